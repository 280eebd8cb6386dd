"""Coverage-guided fuzzing of `/roll`, with atheris: `python -m tests.rules.fuzz_notation -max_total_time=120`."""

import sys
import tempfile
from pathlib import Path
from random import Random

from rules import limits, notation
from rules.dice import Dice
from rules.refusal import Refusal

SEEDS = ["2d6+3", "4d6kh3 x 10 - d% for the door", "２Ｄ２０ＫＬ − 1 = 18 4", "d6×d4 (kick) = 34", "1000d1000000"]


def check(typed):
    """Any text is refused in a sentence, or is a roll that keeps the limits, stores, and reads back as itself."""
    try:
        result = notation.roll(typed, Dice(Random(0)))
    except Refusal as refusal:
        sentence = str(refusal)
    else:
        thrown = [term for term in result.terms if term.sides]
        assert 0 < sum(term.number for term in thrown) <= limits.DICE
        assert all(len(t.faces) == t.number and all(1 <= face <= t.sides for face in t.faces) for t in thrown)
        assert notation.FreeRoll.model_validate_json(result.model_dump_json()).tell(False) == result.tell(False)
        written = "".join(term.sign + term.notation for term in result.terms)
        faces = " ".join(str(face) for term in thrown for face in term.faces)
        if len(again := f"{written} = {faces}") <= limits.LINE:
            assert notation.roll(again, Dice(Random(1))).terms == result.terms
        return
    assert sentence.endswith(".")
    assert len(sentence) < limits.LINE


if __name__ == "__main__":
    import atheris

    atheris.instrument_all()
    corpus = Path(tempfile.gettempdir(), "henshin-fuzz-corpus")
    corpus.mkdir(exist_ok=True)
    for number, seed in enumerate(SEEDS):
        (corpus / str(number)).write_text(seed, "utf-8")
    options = ["-max_len=400", "-timeout=5", "-rss_limit_mb=1024", str(corpus)]
    atheris.Setup([*sys.argv, *options], lambda data: check(data.decode(errors="ignore")))
    atheris.Fuzz()
