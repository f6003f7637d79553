"""A wordless lesson on one illusion, made from its plugin alone. The first is the tutorial.

Under three copies stands what the eye says of each and what a ruler says. The eye finds all
three unequal; the ruler finds only one, and that is the one to pick.
"""

import math
from dataclasses import replace
from enum import IntEnum
from typing import TYPE_CHECKING

from fakeillusions.game import layout, marks
from fakeillusions.game.board import plain_level
from fakeillusions.game.library import Plugin
from fakeillusions.game.painter import CORNER
from fakeillusions.game.puzzle import Puzzle
from fakeillusions.kit import Colour, Group, Line, Point, Pose, Ring, Shape, mix
from fakeillusions.kit.colour import contrasting
from fakeillusions.kit.engine_shapes import Text, panel
from fakeillusions.kit.geometry import Box, clamp, ease
from fakeillusions.ui import icons, widgets
from fakeillusions.ui.board_view import BoardView
from fakeillusions.ui.controls import Action, Control
from fakeillusions.ui.screen import Screen
from fakeillusions.ui.sounds import Sound

if TYPE_CHECKING:
    from fakeillusions.ui.app import App

_COPIES, _DIFFICULTY = 3, 10
_CAPTION_HEIGHT = 156
_STEP_TIME, _POINTING_TIME = 1.7, 4.8  # the pointer rests within five seconds


class Step(IntEnum):
    LOOK = 0  # all three look off
    MEASURE = 1  # and none is
    CHEAT = 2  # one grows into a faker
    PICK = 3  # the context returns, and the player picks it
    JUDGED = 4


class Demonstration(Screen):
    def __init__(
        self, app: "App", plugin: Plugin, done: Action, leave: Action, tutorial: bool = False
    ) -> None:
        super().__init__(app)
        self._done, self._leave, self._tutorial = done, leave, tutorial
        puzzle = Puzzle(plugin.id, 1, _DIFFICULTY, 3)
        self.faker = app.dice.randint(1, _COPIES)
        area = layout.AREA._replace(bottom=layout.AREA.bottom - _CAPTION_HEIGHT - 14)
        self.view = BoardView(
            app, plugin, puzzle, level=plain_level(plugin.illusion, _COPIES), area=area
        )
        self._enter(Step.LOOK)

    def _enter(self, step: Step) -> None:
        self.step, self._age = step, 0.0
        view = self.view
        view.options["faker"] = self.faker if step >= Step.CHEAT else None
        view.proving = step not in (Step.LOOK, Step.PICK)
        view.judged = step == Step.JUDGED
        if step == Step.CHEAT:
            view.moment = replace(view.moment, time=0)
        self.app.rest()

    @property
    def backdrop(self) -> Colour:
        return self.view.backdrop

    @property
    def _progress(self) -> float:
        return clamp(self._age / _STEP_TIME)

    def tick(self, seconds: float) -> bool:
        self._age += seconds
        return self.view.tick(seconds) or self._age < (
            _POINTING_TIME if self._tutorial else _STEP_TIME
        )

    def shapes(self) -> list[Shape]:
        board = self.view.board
        board.strength = ease(self._progress) if self.step == Step.CHEAT else 1
        steps = [step <= self.step for step in list(Step)[:-1]]
        captions = [shape for number in range(1, _COPIES + 1) for shape in self._caption(number)]
        dots = widgets.pips(self.bar_middle(), steps, contrasting(self.backdrop), 9)
        return [self.view.drawn(), *captions, dots]

    def _caption(self, number: int) -> list[Shape]:
        board, step = self.view.board, self.step
        pitch = (board.area.width + 14) / _COPIES
        top = max(
            board.area.bottom if board.setting else 0,
            *(one.slot.box.bottom for one in board.figures),
        )
        middle = Point(board.area.centre.x + (number - 2) * pitch, top + 14 + _CAPTION_HEIGHT / 2)
        box, fakes = Box.around(middle, pitch - 14, _CAPTION_HEIGHT), number == board.faker
        ink = contrasting(board.ground)
        ground = mix(board.ground, ink, 0.07 if board.setting else 0)
        seen, measured = middle - (0, 38), middle + (0, 38)
        shapes: list[Shape] = [
            panel(box, ground, CORNER),
            Text(str(number), (box.left + 29, box.top + 30), 38, ink),
            widgets.picture(icons.eye, seen - (48, 0), ground, 1.4),
            marks.equality(seen + (48, 0), False, ink, 1.5 + 0.7 * fakes * board.strength),
        ]
        if step == Step.LOOK:
            return shapes
        verdict: Shape = marks.equality(measured + (48, 0), not fakes, ink, 1.5)
        row = [widgets.picture(icons.ruler, measured - (48, 0), ground, 1.3), verdict]
        rule = Line(middle - (110, 0), middle + (110, 0), 2, mix(ground, ink, 0.25))
        shown = ease(self._progress * 3 - 2) if step == Step.MEASURE else 1
        shapes.append(Group([rule, *row], opacity=shown))
        if fakes:
            ring = panel(Box.around(measured, 208, 66), ink, 33, outline=4)
            shapes.append(Group([ring], opacity=board.strength))
        if step >= Step.CHEAT:
            mark = (marks.check if fakes else marks.cross)(measured + (142, 0), 21)
            shapes.append(Group([mark], opacity=ease(board.strength * 4 - 3)))
        return shapes

    def overlay(self) -> list[Shape]:
        """A pointer travels to whatever should be clicked next, and taps it."""
        if not self._tutorial or self._age < _STEP_TIME:
            return []
        goal = self.bar_middle(150) + (10, 14)
        if self.step == Step.PICK:
            box = self.view.board.candidates[self.faker - 1].slot.box
            goal = box.centre.towards((box.right, box.bottom), 0.62)
        age = min(self._age, _POINTING_TIME) - _STEP_TIME
        at, tap = (goal + (110, 130)).towards(goal, ease(age / 0.8)), max(0, age - 1.1) % 1
        ink = contrasting(self.backdrop)
        ripple = Ring(goal, 10 + 40 * tap, 4, ink, opacity=math.sin(math.pi * tap) ** 2)
        arrow = icons.pointer(icons.Brush(255, 0))
        return [ripple, Group(arrow, Pose(at, scale=1.6), opacity=ease(age / 0.3))]

    def own_controls(self) -> list[Control]:
        controls = self.view.candidates(self._pick) if self.step == Step.PICK else []
        if self.step != Step.PICK:
            controls.append(
                self.bar_button("next", self.bar_middle(150), icons.play, self._next, filled=True)
            )
        if self.step != Step.LOOK:
            controls.append(
                self.bar_button("again", self.bar_middle(-150), icons.again, self._again)
            )
        return controls

    def _pick(self, number: int) -> None:
        self._enter(Step.JUDGED)
        self.view.judge(number)
        self.app.sounds.append(Sound.RIGHT if number == self.faker else Sound.WRONG)

    def _next(self) -> None:
        if self.step != Step.JUDGED:
            self._enter(Step(self.step + 1))
        elif self.view.moment.picked == self.faker:
            self._done()
        else:
            self._enter(Step.PICK)

    def _again(self) -> None:
        self._enter(Step.LOOK)
        self.view.moment = replace(self.view.moment, reveal=0, verdict=0, picked=None)
        self.app.cut()

    def back(self) -> None:
        self._leave()
