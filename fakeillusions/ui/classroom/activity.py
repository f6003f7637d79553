"""A screen about one puzzle: what Show, Quiz and Measure have in common."""

from dataclasses import replace
from typing import TYPE_CHECKING

from fakeillusions.classroom.sitting import Question, Sitting
from fakeillusions.game.library import Plugin
from fakeillusions.game.puzzle import SHORT_SEEDS, Puzzle
from fakeillusions.kit.geometry import Box
from fakeillusions.kit.illusion import LEVELS
from fakeillusions.ui import icons
from fakeillusions.ui.classroom.base import ClassScreen, Occasion, labelled
from fakeillusions.ui.controls import Control

if TYPE_CHECKING:
    from fakeillusions.ui.app import App


class Activity(ClassScreen):
    kind = ""

    def __init__(self, app: "App", puzzle: Puzzle, occasion: Occasion) -> None:
        super().__init__(app, occasion)
        self.puzzle, self._occasion = puzzle, occasion
        self._plugin = app.session.library[puzzle.illusion]
        self.title = self._plugin.illusion.name

    @property
    def plugin(self) -> Plugin:
        return self._plugin

    @property
    def sitting(self) -> Sitting:
        return self._occasion.sitting

    @property
    def question(self) -> Question:
        illusion, step = self.plugin.illusion, self._occasion.step
        return Question(
            step, self.kind, illusion.name, self.puzzle.code, self.note, illusion.fake.unit
        )

    def bar_controls(self) -> list[Control]:
        at, size = self.bar(-3), self.target
        box = Box(at.x + size / 2 - 140, at.y - size / 2, at.x + size / 2, at.y + size / 2)
        level = self.puzzle.level
        return [
            labelled("level", box, f"Level {level}", lambda: self._deal(level % LEVELS + 1)),
            self.bar_button("deal", self.bar(-2), icons.dice, lambda: self._deal(level)),
        ]

    def _deal(self, level: int) -> None:
        puzzle = replace(self.puzzle, level=level, seed=self.app.dice.randrange(SHORT_SEEDS))
        self.app.swap(type(self)(self.app, puzzle, self._occasion))
