"""Files as editors and operating systems leave them, and files that are not to be trusted."""

import json
import struct
import tracemalloc
from html import unescape
from io import BytesIO
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_STORED, ZipFile

import pytest

from campaign.models import Campaign
from rules import limits
from tests.archive.files import content_of, edited, exported, files_in, import_campaign, send, zipped
from tests.archive.worlds import World, webp
from tests.playing import Person, everything


@pytest.fixture
def export(db, browser_of):
    world = World(2, ["shojo"], moves=6)
    return exported(Person(world.referee, browser_of(world.referee)))


@pytest.fixture
def refusal(owner):
    def refused(content):
        before = everything()
        response = send(owner, content)
        assert (response.status_code, everything()) == (422, before)
        return unescape(response.text.partition('role="alert">')[2].partition("</p>")[0])

    return refused


def test_a_file_that_was_saved_or_zipped_again_imports_the_same(owner, export):
    files = files_in(export)
    part = json.loads(files["henshin.json"])
    spread = json.dumps(part, indent="\t", sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    clutter = {"__MACOSX/Neon Guard/._henshin.json": b"\0\5", "Neon Guard/.DS_Store": b"", "Neon Guard/": b""}
    for variant in (
        zipped({**files, "henshin.json": spread.encode("utf-8-sig")}),
        zipped({**files, "henshin.json": spread.encode("utf-16")}, ZIP_STORED),
        zipped({**files, "henshin.json": json.dumps(part, separators=(",", ":"))}),
        zipped(clutter | {f"Neon Guard/{name}": data for name, data in reversed(files.items())}),
        zipped({f"戦隊/copy/{name}".replace("/", "\\"): data for name, data in files.items()}),
    ):
        assert content_of(exported(Person(import_campaign(owner, variant), owner))) == content_of(export)


def test_the_json_alone_imports_where_it_needs_no_other_file(owner, as_referee, mika):
    alone = files_in(exported(as_referee))["henshin.json"]
    assert import_campaign(owner, b"\xef\xbb\xbf" + alone).campaign.characters.get().name == "Mika"


def test_a_second_tap_on_import_makes_no_second_copy(owner, export):
    assert send(owner, export, key="a").url == send(owner, export, key="a").url != send(owner, export, key="b").url
    assert Campaign.objects.count() == 3


def test_a_truncated_foreign_or_newer_file_is_refused_by_its_cause(export, refusal):
    files = files_in(export)
    text = files["henshin.json"]
    locked = bytearray(export)
    locked[export.rindex(b"PK\1\2") + 8] |= 1
    causes = [
        (b"", "empty"),
        (export[:-40], "damaged or cut short"),
        (export[: len(export) // 2], "damaged or cut short"),
        (zipped(files, ZIP_STORED).replace(b"Neon Guard", b"Neon Guarb"), "damaged or cut short"),
        (zipped({**files, "henshin.json": text[:300]}), "henshin.json is cut short"),
        (zipped({**files, "henshin.json": text.replace("ō".encode(), b"\xf4")}), "not in UTF-8"),
        (edited(export, lambda part: part.update(continued=True)), "henshin-2.json is missing"),
        (text, "needs pictures/1.webp too"),
        (webp(), "not a Henshin export"),
        (b'{"name": "A sheet from elsewhere"}', "not a Henshin export"),
        (zipped({"campaign.xml": "<campaign/>"}), "not a Henshin export"),
        (b"SQLite format 3\0", "henshin restore"),
        (edited(export, lambda part: part.update(format="one")), "“format”: input should be a valid integer"),
        (edited(export, lambda part: part.update(format=2)), "newer Henshin, in format 2"),
        (edited(export, lambda part: part["members"][0].update(hat="tall")), "“hat” is unknown here"),
        (edited(export, lambda part: part["foes"][0].update(rule_set="chess")), "no game called “chess”"),
        (bytes(locked), "has a password"),
        (zipped(files, ZIP_BZIP2), "unusual compression"),
        (zipped({"a/henshin.json": text, "b/henshin.json": text}), "several exports"),
        (zipped({**files, "pictures/1.webp": b"<svg onload=x>"}), "pictures/1.webp is damaged"),
        (zipped({**files, "pictures/1.webp": webp()[:-9]}), "pictures/1.webp is damaged"),
        (zipped({**files, "pictures/1.webp": webp(size=(4097, 4096))}), "16 megapixels"),
        (b'{"a":' + b"[" * 100_000, "cannot be stored"),
        *((text.replace(b'"Neon Guard"', odd), "cannot be stored") for odd in (rb'"\u0000"', rb'"\ud800"', b"NaN")),
    ]
    for content, cause in causes:
        assert cause in refusal(content)


def test_rows_that_are_wrong_or_do_not_fit_together_are_refused_by_their_place(export, refusal, monkeypatch):
    def row(table, index=0, **columns):
        return refusal(edited(export, lambda part: part[table][index].update(columns)))

    assert "row 2 of “characters” is wrong: “colour”" in row("characters", 1, colour="red;background:url(x)")
    assert "sheets.attack" in row("characters", sheets={"shojo": {"attack": "lots"}})
    assert "at most 200000 characters" in row("notes", text="x" * 200_001)
    assert "the id 99 in “members”" in row("entries", author=99)
    assert "the id 9999 in “entries”" in row("entries", data={"reply": {"entry": 9999, "speaker": "", "words": ""}})
    assert "Two rows of “members”" in row("members", 1, id=1)
    assert "same episode twice" in row("episodes", 1, number=1)
    assert "later version" in row("entries", version=10**6)
    assert "a move cannot set" in row("moves", changes=[{"model": "Character", "pk": 1, "path": ["player_id"]}])
    wounds = {"model": "Character", "pk": 1, "path": ["conditions", "shojo", "wounds"], "after": "many"}
    assert "“moves” is wrong: “wounds”" in row("moves", 1, keyframe=[], changes=[wounds])
    assert "which of its members" in refusal(edited(export, lambda part: part.update(made_by=99)))
    monkeypatch.setattr(limits, "MEMBERS", 2)
    assert "at most 2 members" in refusal(export)
    monkeypatch.setattr(limits, "IMPORT_ROWS", 20)
    assert "up to 20 rows" in refusal(export)


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)


def test_a_file_with_any_one_value_changed_is_refused_or_gives_a_campaign_that_opens(owner, export):
    random, imported = Random(0), 0

    def spoil(part):
        table = random.choice([value for value in part.values() if isinstance(value, list)])
        holder, key = random.choice(list(places(random.choice([table, part]))))
        holder[key] = random.choice([None, True, -1, 0, 2, 10**30, 1.5, "", "h9", "x" * 400, [], [[]], {}, {"a": 1}])

    for _ in range(60):
        response = send(owner, edited(export, spoil))
        assert response.status_code in (302, 422)
        if response.status_code == 302:
            imported += 1
            for page in ("", "log/", "episodes/1/"):
                assert owner.get(response.url.replace("members/", page)).status_code in (200, 404)
    assert 0 < imported < 60


def bomb(megabytes, declared=None):
    with ZipFile(content := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open("henshin.json", "w") as file:
            for _ in range(megabytes):
                file.write(b" " * 2**20)
        archive.filelist[0].file_size = declared or megabytes * 2**20
    return content.getvalue()


def test_an_archive_that_unpacks_too_far_is_refused_in_little_memory(refusal):
    crowd = b"PK\3\4" + b"\0" * 6_000_000
    causes = [
        (bomb(1, declared=501 * 2**20), "up to 500 MB"),
        (bomb(120), "henshin.json is too large"),
        (bomb(120, declared=1000), "damaged"),
        (crowd + struct.pack("<4s4H2LH", b"PK\5\6", 0, 0, 65535, 65535, len(crowd) - 4, 4, 0), "too many files"),
    ]
    refusal(b"")  # so that the page's templates are loaded
    for content, cause in causes:
        tracemalloc.start()
        try:
            assert cause in refusal(content)
            assert tracemalloc.get_traced_memory()[1] < 40 * 2**20
        finally:
            tracemalloc.stop()
