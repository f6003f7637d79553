"""A run deals boards and keeps score: one level, Shuffle, or practice from a puzzle code."""

import random
from abc import ABC, abstractmethod
from dataclasses import replace

from fakeillusions.game.campaign import Campaign, Entry
from fakeillusions.game.puzzle import SHORT_SEEDS, Puzzle

LEVEL_CHECKS, SHUFFLE_CHECKS = 3, 10
SHUFFLE_LEVELS = 4, 5


class Run(ABC):
    goal = 0  # check marks that end it; none if it is endless
    checks = 0

    @property
    def finished(self) -> bool:
        return 0 < self.goal <= self.checks

    @abstractmethod
    def deal(self, dice: random.Random, difficulty: float) -> Puzzle: ...

    def answer(self, right: bool) -> None:
        """A wrong answer takes a mark back, so that guessing does not pay."""
        if self.goal:
            self.checks = self.checks + 1 if right else max(0, self.checks - 1)


class LevelRun(Run):
    goal = LEVEL_CHECKS

    def __init__(self, campaign: Campaign, id: str, level: int) -> None:
        self.campaign, self.id, self.level = campaign, id, level
        self.checks = min(self.goal - 1, campaign.entry(id).get("checks", {}).get(str(level), 0))

    def deal(self, dice: random.Random, difficulty: float) -> Puzzle:
        return Puzzle(self.id, self.level, difficulty, dice.randrange(SHORT_SEEDS))

    def answer(self, right: bool) -> None:
        super().answer(right)
        checks, finished = self.checks, self.finished

        def edit(entry: Entry) -> None:
            entry.setdefault("checks", {})[str(self.level)] = 0 if finished else checks
            if finished:
                entry["beaten"] = sorted({*entry.get("beaten", ()), self.level})

        self.campaign.change(self.id, edit)


class ShuffleRun(Run):
    """Ten marks win the game. After that it is endless, and keeps a streak."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._last: str | None = None
        if not campaign.entry(None).get("won"):
            self.goal = SHUFFLE_CHECKS
            self.checks = min(self.goal - 1, campaign.entry(None).get("checks", 0))

    @property
    def streaks(self) -> tuple[int, int]:
        """The present one and the best."""
        entry = self.campaign.entry(None)
        return entry.get("streak", 0), entry.get("best", 0)

    def deal(self, dice: random.Random, difficulty: float) -> Puzzle:
        learned = [plugin.id for plugin in self.campaign.learned]
        id = self._last = dice.choice([id for id in learned if id != self._last] or learned)
        return Puzzle(id, dice.choice(SHUFFLE_LEVELS), difficulty, dice.randrange(SHORT_SEEDS))

    def answer(self, right: bool) -> None:
        super().answer(right)
        checks, finished, streak = self.checks, self.finished, (self.streaks[0] + 1) * right

        def edit(entry: Entry) -> None:
            if self.goal:
                entry.update(checks=checks, won=finished or entry.get("won", False))
            else:
                entry.update(streak=streak, best=max(streak, entry.get("best", 0)))

        self.campaign.change(None, edit)


class Practice(Run):
    """The board of a code, then more like it. It leaves the campaign alone."""

    def __init__(self, first: Puzzle) -> None:
        self.first, self._dealt = first, False

    def deal(self, dice: random.Random, difficulty: float) -> Puzzle:
        if self._dealt:
            return replace(self.first, difficulty=difficulty, seed=dice.randrange(SHORT_SEEDS))
        self._dealt = True
        return self.first
