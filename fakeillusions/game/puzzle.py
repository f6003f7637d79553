"""A puzzle and its code, `ID-LEVEL-DIFFICULTY-SEED`."""

import re
from dataclasses import dataclass

from fakeillusions.errors import UsageError
from fakeillusions.kit import Chance
from fakeillusions.kit.illusion import LEVELS

LARGEST_SEED = 2**32 - 1
SHORT_SEEDS = 10_000  # the game deals from these, so that a code is easy to copy
_DASHES = re.compile("[\u2010-\u2015\u2212]")  # what word processors make of a hyphen
_CODE = re.compile(r"(.+)-(\d{1,20})-(\d{1,20}(?:\.\d{1,20})?)-(\d{1,20})", re.ASCII)


@dataclass(frozen=True)
class Puzzle:
    illusion: str
    level: int
    difficulty: float
    seed: int

    def __post_init__(self) -> None:
        for name, value, low, high in (
            ("level", self.level, 1, LEVELS),
            ("difficulty", self.difficulty, 0, 100),
            ("seed", self.seed, 0, LARGEST_SEED),
        ):
            if not low <= value <= high:
                closest = high if value > high else low
                raise UsageError(
                    f"the {name} runs from {low} to {high}, not {value}; try {closest}"
                )
        object.__setattr__(self, "difficulty", round(self.difficulty, 2) + 0)

    @classmethod
    def parse(cls, code: str) -> "Puzzle":
        """The id comes back as typed; the library matches it loosely."""
        words = _DASHES.sub("-", code).split()
        found = _CODE.fullmatch("".join(words)) or _CODE.fullmatch("-".join(words))
        if found is None:
            raise UsageError(
                f"{code!r} is not a puzzle code; one reads ID-LEVEL-DIFFICULTY-SEED, "
                "such as ebbinghaus-3-50-4821"
            )
        return cls(found[1], int(found[2]), float(found[3]), int(found[4]))

    @property
    def code(self) -> str:
        return f"{self.illusion}-{self.level}-{self.difficulty:g}-{self.seed}"

    def faker_among(self, count: int) -> int:
        return self.chance("faker").whole(1, count)

    def chance(self, purpose: str) -> Chance:
        """A stream for one purpose. Difficulty is left out, so changing it keeps the board."""
        return Chance(f"{self.illusion}/{self.level}/{self.seed}/{purpose}")
