"""Entering a puzzle code, by mouse or by typing."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from fakeillusions.errors import UsageError
from fakeillusions.game.library import Plugin
from fakeillusions.game.puzzle import Puzzle
from fakeillusions.kit import INK, PAPER, Shape
from fakeillusions.kit.engine_shapes import panel
from fakeillusions.kit.geometry import Box
from fakeillusions.ui import icons, prose
from fakeillusions.ui.classroom.base import SOFT, ClassScreen, columns, cut_bottom, labelled, rows
from fakeillusions.ui.classroom.listing import Picker
from fakeillusions.ui.controls import Control

if TYPE_CHECKING:
    from fakeillusions.ui.app import App

_HINT = "Choose the illusion, then add the numbers, as in ebbinghaus-3-50-4821. Or type it all."
_LONGEST = 70


class CodeEntry(ClassScreen):
    title = "Enter a code"

    def __init__(self, app: "App", quiz: Callable[[Puzzle], None]) -> None:
        super().__init__(app)
        self.typed, self.complaint, self._quiz = "", "", quiz

    def _layout(self) -> list[Box]:
        """The code, a line of help, and four rows of buttons."""
        whole = Box.around(self.body.centre, 1100, min(self.body.height, 640))
        above, keys = cut_bottom(whole, whole.height - 190, 0)
        return [*cut_bottom(above, 90, 0), *rows(keys, 4)]

    def content(self) -> list[Shape]:
        field, help, *_ = self._layout()
        return [
            panel(field, PAPER, 16),
            prose.fitted(f"{self.typed}_", field.inset(10), 54, INK, centred=True, bold=True),
            prose.fitted(
                self.complaint or _HINT, help, 26, PAPER if self.complaint else SOFT, centred=True
            ),
        ]

    def body_controls(self) -> list[Control]:
        _, _, first, second, third, last = self._layout()
        (choose, erase), (play, quiz) = columns(first, 2), columns(last, 2)
        keys = zip("12345-67890.", [*columns(second, 6), *columns(third, 6)], strict=True)
        return [
            labelled("illusion", choose, "Choose the illusion", self._choose, icons.honeycomb),
            labelled("erase", erase, "Erase", self._erase, icons.back),
            *(
                labelled(f"key{one}", box, "", partial(self._add, one), icons.digits(one, 48))
                for one, box in keys
            ),
            labelled("play", play, "Play it", partial(self._open, self.app.go.practise_over)),
            labelled("next", quiz, "Quiz the class", partial(self._open, self._quiz), filled=True),
        ]

    def key(self, name: str) -> bool:
        if len(name) == 1:
            self._add(name)
        elif name == "space" and not self.app.focus.ringed:
            self._add(" ")
        elif name == "backspace":
            self._erase()
        elif name == "enter" and not self.app.focus.ringed and not self.app.resting:
            self._open(self._quiz)
        else:
            return False
        return True

    def _add(self, letter: str) -> None:
        self.typed, self.complaint = (self.typed + letter)[:_LONGEST], ""

    def _erase(self) -> None:
        self.typed, self.complaint = self.typed[:-1], ""

    def _choose(self) -> None:
        def chosen(plugin: Plugin) -> None:
            self.typed, self.complaint = f"{plugin.id}-", ""
            self.app.pop()

        self.app.push(Picker(self.app, "The code's illusion", chosen))

    def _open(self, onward: Callable[[Puzzle], None]) -> None:
        library = self.app.session.library
        try:
            puzzle = library.puzzle(self.typed)
        except UsageError as error:
            cause = str(error).partition(", and `")[0]  # its advice on the command line
            self.complaint = f"{cause[0].upper()}{cause[1:]}." if self.typed else ""
            return
        if self.app.campaign.skipped(library[puzzle.illusion]):
            self.complaint = "That illusion is skipped in the accessibility settings."
        else:
            onward(puzzle)
