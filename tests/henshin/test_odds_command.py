import json
import subprocess
import sys

import pytest
from django.conf import settings

from henshin.odds import main

FINALE = "--hero 20/2,mega --hero 12/12,mega --hero 5/12,mega --foe 100,mega,damage=total"


def test_the_command_prints_json_and_makes_no_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HENSHIN_DATA", str(tmp_path / "data"))
    command = [sys.executable, "-m", "henshin", "odds", "--hero", "20/2", "--foe", "15/12", "--json"]
    found = json.loads(subprocess.check_output(command, cwd=settings.BASE_DIR))
    assert found.pop("rounds") == pytest.approx(2.43, abs=0.005)
    assert found == pytest.approx({"win": 0.382276, "lose": 0.468426, "both_fall": 0.149298, "stalemate": 0}, abs=5e-7)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("more", "win"), [("", "7.8618%"), ("--merged 5", "59.5878%")])
def test_it_prints_the_finale_in_words(capsys, more, win):
    main(f"{FINALE} {more}".split())
    assert capsys.readouterr().out.splitlines()[0].split() == ["Heroes", "win", win]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--hero twenty --foe 5", "A score must be a whole number, not “twenty”"),
        ("--hero 5/ --foe 5", "A score must be a whole number"),
        ("--hero 1/2/3 --foe 5", "not “2/3”"),
        ("--hero 5 --foe 1000001", "at most 1,000,000"),
        ("--hero 5 --foe 5,stamina=0", "Stamina must be at least 1"),
        ("--hero 5 --foe 5,damage=most", "lower, higher or total, not “most”"),
        ("--hero 5 --foe 5,mega=no", "“mega=no” is not an option"),
        ("--hero 5 --foe 5,stamina=2,stamina=3", "stamina twice"),
        ("--hero 5", "--foe"),
        ("--hero 5,mega --hero 5 --foe 5 --merged 5", "two or more mega heroes"),
        (f"{FINALE} --merged 0", "from 1 to"),
        ("--hero 5 --foe 5,stamina=999999", "too large"),
        ("--hero 5" + " --foe 5" * 60, "at most 60 fighters"),
    ],
)
def test_a_bad_fight_exits_with_status_2_and_says_why(capsys, arguments, reason):
    with pytest.raises(SystemExit) as stopped:
        main(arguments.split())
    assert stopped.value.code == 2
    assert reason in capsys.readouterr().err.splitlines()[-1]
