"""Quiz: a board, a tally of hands, and then the proof beside a chart of the votes."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from fakeillusions.classroom import words
from fakeillusions.classroom.sitting import Question
from fakeillusions.game.puzzle import Puzzle
from fakeillusions.kit import Shape
from fakeillusions.kit.engine_shapes import panel
from fakeillusions.kit.geometry import Box
from fakeillusions.ui import icons, prose
from fakeillusions.ui.board_view import BoardView
from fakeillusions.ui.classroom import charts
from fakeillusions.ui.classroom.activity import Activity
from fakeillusions.ui.classroom.base import (
    SLATE,
    Occasion,
    columns,
    cut_bottom,
    cut_right,
    labelled,
)
from fakeillusions.ui.controls import Control, Glow

if TYPE_CHECKING:
    from fakeillusions.ui.app import App


def _faintly_lit(control: Control) -> Control:
    """A parked pointer must look like neither a choice nor a hint."""
    return replace(control, look=lambda glow: control.look(glow._replace(lit=0.08 * glow.lit)))


class Quiz(Activity):
    kind = "quiz"

    def __init__(self, app: "App", puzzle: Puzzle, occasion: Occasion) -> None:
        super().__init__(app, puzzle, occasion)
        self.title = puzzle.code
        self.chosen, self._typed = 1, ""
        self._view = BoardView(app, self.plugin, puzzle)
        self._view.insists = {"fewer": False, "keypad": False, "large": True}

    @property
    def view(self) -> BoardView:
        self._view.options["area"] = self._layout()[0].inset(10)
        return self._view

    @property
    def question(self) -> Question:
        board = self.view.board
        return super().question._replace(candidates=board.level.count, faker=board.faker or 0)

    def _layout(self) -> tuple[Box, Box, Box, Box]:
        """The board, the tally, and two rows of buttons."""
        board, side = cut_right(self.body, 276)
        above, last = cut_bottom(side, self.target, 10)
        return board, *cut_bottom(above, self.target, 10), last

    def _tally_box(self) -> tuple[Box, Box]:
        """Its heading, and its rows."""
        _, tally, stepper, _ = self._layout()
        if self.view.judged:
            tally = tally._replace(bottom=stepper.bottom)
        heading = tally._replace(bottom=tally.top + (108 if self.view.judged else 48))
        return heading, tally._replace(top=heading.bottom)

    def tick(self, seconds: float) -> bool:
        return self.view.tick(seconds)

    def content(self) -> list[Shape]:
        view, votes = self.view, self.sitting.votes(self.question)
        heading, listed = self._tally_box()
        faker = view.board.faker if view.judged else None
        if faker is None:
            summary = words.counted(sum(votes), "hand")
        else:
            amount = words.amount(view.board.amount, self.question.unit)
            summary = f"{votes[faker - 1]} of {sum(votes)} right\nFaked by {amount}"
        return [
            panel(self._layout()[0], view.backdrop, 24),
            view.drawn(),
            panel(listed._replace(top=heading.top), SLATE, 16),
            prose.fitted(summary, heading, 28, centred=True, bold=True),
            charts.tally(tuple(votes), listed.inset(6), None if faker else self.chosen, faker),
        ]

    def overlay(self) -> list[Shape]:
        """The chosen number is lit only once hands are being counted, or it would sway them."""
        if self.view.judged or not (self._typed or any(self.sitting.votes(self.question))):
            return []
        return self.view.lit(self.view.board.candidates[self.chosen - 1], Glow(1))

    def body_controls(self) -> list[Control]:
        view, (*_, stepper, last) = self.view, self._layout()
        if view.judged:
            label, icon = ("Illusion", icons.eye) if view.proving else ("Proof", icons.ruler)
            return [labelled("toggle", last, label, view.toggle_proof, icon)]
        cells = charts.cells(
            self.sitting.votes(self.question), self._tally_box()[1].inset(6), self.chosen
        )
        less, more, five = columns(stepper, 3, 8)
        return [
            *map(_faintly_lit, view.candidates(self._choose)),
            *(
                Control(f"row{n}", cell, lambda glow: [], partial(self._choose, n), aside=True)
                for n, cell in cells.items()
            ),
            labelled("hands-", less, "", partial(self._count, -1), icons.minus),
            labelled("hands+", more, "", partial(self._count, 1), icons.plus),
            labelled("hands+5", five, "+5", partial(self._count, 5)),
            labelled("reveal", last, "Reveal", self._reveal, icons.ruler, filled=True),
        ]

    def key(self, name: str) -> bool:
        if self.view.judged or name not in list("0123456789+=-"):
            return super().key(name)
        if not name.isdigit():
            self._count(-1 if name == "-" else 1)
            return True
        for digits in (self._typed + name, name):
            if 1 <= int(digits) <= self.view.board.level.count:
                self.chosen, self._typed = int(digits), digits
                break
        return True

    def _choose(self, number: int) -> None:
        self.chosen, self._typed = number, "0"

    def _count(self, hands: int) -> None:
        self._typed = "0"  # the next digit starts a new number
        self.sitting.vote(self.question, self.chosen, hands)

    def _reveal(self) -> None:
        self.view.judge(None)
        self.app.cut()
