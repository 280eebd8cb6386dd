"""Dice: thrown from a source that is passed in, or typed from real ones."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from rules.refusal import Refusal
from rules.schema import Model, plain

T = TypeVar("T")


class Throw(Model):
    faces: list[int]
    typed: bool = False


def read_faces(typed: str, count: int, sides: int, owner: str = "This roll") -> list[int]:
    """Real dice as people type them: `3 5`, `3, 5`, `3x5`, and `35` where every face is one digit."""
    words = [word for word in re.split(r"[\s,;/x×*+、]+", plain(typed).lower()) if word]
    if not all(word.isascii() and word.isdigit() for word in words):
        raise Refusal(f"“{typed[:40]}” are not dice faces. Type numbers, like {' '.join('3524'[:count])}.")
    if sides < 10 and count > 1 and len(words) == 1:
        words = list(words[0])
    for word in words:
        if len(word) > 9 or not 1 <= int(word) <= sides:
            raise Refusal(f"A d{sides} has no {word[:40]}. Its faces are 1 to {sides}.")
    if len(words) != count:
        raise Refusal(f"{owner} needs {count} {'die' if count == 1 else 'dice'}, and you typed {len(words)}.")
    return [int(word) for word in words]


@dataclass(frozen=True)
class Dice:
    source: Random

    def throw(self, count: int, sides: int, typed: str = "", owner: str = "This roll") -> Throw:
        if typed.strip():
            return Throw(faces=read_faces(typed, count, sides, owner), typed=True)
        return Throw(faces=[self.source.randint(1, sides) for _ in range(count)])

    def pick(self, options: Sequence[T]) -> T:
        return self.source.choice(options)

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return self.source.sample(options, len(options))
