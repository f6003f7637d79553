"""A board, and after each answer its proof."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from fakeillusions.game import marks
from fakeillusions.game.runs import Practice, Run, ShuffleRun
from fakeillusions.kit import Colour, Shape
from fakeillusions.kit.colour import contrasting
from fakeillusions.kit.engine_shapes import Text
from fakeillusions.kit.geometry import ease
from fakeillusions.ui import access_icons, icons, widgets
from fakeillusions.ui.board_view import BoardView
from fakeillusions.ui.controls import Action, Control, Glow
from fakeillusions.ui.screen import Screen
from fakeillusions.ui.sounds import Sound

if TYPE_CHECKING:
    from fakeillusions.ui.app import App


class BoardScreen(Screen):
    def __init__(self, app: "App", run: Run, finished: Action) -> None:
        super().__init__(app)
        self.run, self._finished = run, finished
        self._slider_was = app.settings.difficulty
        self._deal(self._slider_was)

    def _deal(self, difficulty: float) -> None:
        puzzle = self.run.deal(self.app.dice, difficulty)
        self._view = BoardView(self.app, self.app.session.library[puzzle.illusion], puzzle)
        if isinstance(self.run, Practice) and puzzle is self.run.first:
            self._view.insists = {"fewer": False}  # a code fixes the count
        self._checks_before = self.run.checks
        self._chosen: int | None = None  # picked, and waiting to be confirmed

    @property
    def view(self) -> BoardView:
        """A board opened by its code keeps the code's difficulty until the slider moves."""
        if (difficulty := self.app.settings.difficulty) != self._slider_was:
            self._slider_was = difficulty
            self._view.puzzle = replace(self._view.puzzle, difficulty=difficulty)
        return self._view

    @property
    def board_view(self) -> BoardView:
        return self.view

    @property
    def backdrop(self) -> Colour:
        return self.view.backdrop

    def tick(self, seconds: float) -> bool:
        return self.view.tick(seconds)

    def shapes(self) -> list[Shape]:
        return [self.view.drawn(), *self._score()]

    def _score(self) -> list[Shape]:
        run, middle, ground = self.run, self.bar_middle(), self.backdrop
        if isinstance(run, ShuffleRun) and not run.goal:
            streak, best = (str(count) for count in run.streaks)
            return [
                marks.check(middle + (-122, 0), 19),
                Text(streak, middle + (-92, 0), 38, contrasting(ground), align="left"),
                widgets.picture(icons.trophy, middle + (40, 0), ground),
                Text(best, middle + (72, 0), 38, contrasting(ground), align="left"),
            ]
        landed = ease(self.view.moment.verdict)
        checks = self._checks_before + (run.checks - self._checks_before) * landed
        return [widgets.check_row(middle, run.goal, checks, ground)]

    def own_controls(self) -> list[Control]:
        view = self.view
        help = self.bar_button("help", self.bar(-2), icons.question, self._explain)
        reach = 150 if self.run.goal == 3 else 250
        if not view.judged:
            return [*view.candidates(self._choose), help, *self._answering_aids(reach)]
        icon = icons.eye if view.proving else icons.ruler
        return [
            self.bar_button("next", self.bar_middle(reach), icons.play, self._next, filled=True),
            self.bar_button("toggle", self.bar_middle(-reach), icon, view.toggle_proof),
            help,
        ]

    def _answering_aids(self, reach: float) -> list[Control]:
        controls = []
        if self.app.settings.hints and self.view.can_hint():
            controls.append(
                self.bar_button("hint", self.bar(-3), access_icons.bulb, self.view.hint)
            )
        if (chosen := self._waiting) is not None:
            confirm = partial(self._pick, chosen)
            controls.append(
                self.bar_button("confirm", self.bar_middle(reach), icons.tick, confirm, filled=True)
            )
        return controls

    @property
    def _waiting(self) -> int | None:
        view = self.view
        possible = set(range(1, view.board.level.count + 1)) - view.moment.ruled_out
        return self._chosen if self._chosen in possible and not view.judged else None

    def overlay(self) -> list[Shape]:
        if (chosen := self._waiting) is None:
            return []
        return self.view.lit(self.view.board.candidates[chosen - 1], Glow(1, held=True))

    def _choose(self, number: int) -> None:
        if self.app.settings.confirm:
            self._chosen = number
        else:
            self._pick(number)

    def _explain(self) -> None:
        self.app.go.explain(self.view.plugin)

    def _pick(self, number: int) -> None:
        right = number == self.view.board.faker
        self.run.answer(right)
        self.view.judge(number)
        self.app.sounds.append(Sound.RIGHT if right else Sound.WRONG)
        self.app.rest()

    def _next(self) -> None:
        if self.run.finished:
            self._finished()
        else:
            self._deal(self.view.puzzle.difficulty)
            self.app.cut()

    def back(self) -> None:
        # The ending is too good to lose by leaving from the last proof.
        if self.run.finished and isinstance(self.run, ShuffleRun):
            self._finished()
        elif len(self.app.screens) > 1:
            self.app.pop()
        else:
            self.app.go.map()
