"""A board on screen: its clocks, its proof, and its candidates as controls."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from fakeillusions.game import painter
from fakeillusions.game.board import Board, Candidate
from fakeillusions.game.library import Plugin, blaming
from fakeillusions.game.painter import Moment
from fakeillusions.game.puzzle import Puzzle
from fakeillusions.kit import Colour, Group, Shape
from fakeillusions.kit.colour import contrasting
from fakeillusions.kit.engine_shapes import panel
from fakeillusions.render.batch import flatten
from fakeillusions.ui.controls import Control, Glow
from fakeillusions.ui.motion import approach

if TYPE_CHECKING:
    from fakeillusions.ui.app import App

_REVEAL_TIME, _HIDE_TIME, _VERDICT_TIME = 1.5, 0.7, 0.4


class BoardView:
    """`options` go to the Board, which is dealt afresh whenever the display changes."""

    def __init__(self, app: "App", plugin: Plugin, puzzle: Puzzle, **options: Any) -> None:
        self.app, self.plugin, self.puzzle, self.options = app, plugin, puzzle, options
        self.moment = Moment()
        self.proving = self.judged = False
        self._dealt: tuple[object, Board] | None = None
        self._painted: tuple[object, Group] | None = None

    @property
    def board(self) -> Board:
        key = self.puzzle, self.app.display, dict(self.options)
        if self._dealt is None or self._dealt[0] != key:
            with blaming(self.plugin.path):
                board = Board(self.plugin.illusion, self.puzzle, self.app.display, **self.options)
            self._dealt = key, board
        return self._dealt[1]

    @property
    def backdrop(self) -> Colour:
        return painter.page_colour(self.board)

    def judge(self, picked: int | None) -> None:
        self.moment = replace(self.moment, picked=picked)
        self.proving = self.judged = True

    def toggle_proof(self) -> None:
        self.proving = not self.proving
        self.app.rest()

    def tick(self, seconds: float) -> bool:
        board, was = self.board, self.moment
        pace = seconds / (_REVEAL_TIME if self.proving else _HIDE_TIME)
        # Distractions ease to a stop under the proof, so that its guides can be read.
        drifting = board.distracted_by_motion * (1 - was.fade)
        self.moment = replace(
            was,
            time=was.time + seconds * board.illusion.motion,
            drift=was.drift + seconds * drifting,
            reveal=approach(was.reveal, self.proving, pace),
            verdict=approach(was.verdict, self.judged, seconds / _VERDICT_TIME),
        )
        settled = (self.moment.reveal, self.moment.verdict) == (self.proving, self.judged)
        return board.illusion.motion or drifting > 0 or not settled

    def drawn(self, numbered: bool = True) -> Group:
        board, moment = self.board, self.moment
        key = board, board.strength, moment, numbered
        if self._painted is None or self._painted[0] != key:
            with blaming(self.plugin.path):
                group = Group(painter.paint(board, moment, numbered).shapes)
                flatten([group])  # here, where a bad shape can still be traced to its plugin
            self._painted = key, group
        return self._painted[1]

    def candidates(self, pick: Callable[[int], None]) -> list[Control]:
        return [
            Control(
                f"pick{number}",
                one.slot.box,
                partial(self.lit, one),
                partial(pick, number),
                number=number,
            )
            for number, one in enumerate(self.board.candidates, 1)
        ]

    def lit(self, candidate: Candidate, glow: Glow) -> list[Shape]:
        """Only the number and the frame, since any change to the figure changes the illusion."""
        board = self.board
        if not glow.lit:
            return []
        shapes = [painter.number(board, candidate, self.moment, glow.lit)]
        if board.setting is None:
            ink, weight = contrasting(board.ground), 6 if glow.held else 3
            frame = panel(candidate.slot.box, ink, painter.CORNER, outline=weight)
            shapes.append(Group([frame], opacity=glow.lit))
        return shapes
