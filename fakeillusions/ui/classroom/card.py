"""A page of words: a lesson's card, an illusion's story, or where a file went."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from fakeillusions.game.library import Plugin
from fakeillusions.kit import PAPER, Shape
from fakeillusions.kit.engine_shapes import panel
from fakeillusions.kit.geometry import Box
from fakeillusions.ui import prose
from fakeillusions.ui.classroom.base import (
    SLATE,
    SOFT,
    ClassScreen,
    Occasion,
    columns,
    cut_bottom,
    labelled,
)
from fakeillusions.ui.controls import Action, Control

if TYPE_CHECKING:
    from fakeillusions.ui.app import App


class Choice(NamedTuple):
    key: str
    label: str
    press: Action


class Card(ClassScreen):
    """The last of its `choices` is the way onward."""

    def __init__(
        self,
        app: "App",
        heading: str,
        text: str,
        small_print: str = "",
        choices: Sequence[Choice] = (),
        occasion: Occasion | None = None,
    ) -> None:
        super().__init__(app, occasion)
        self.heading, self.text, self.small_print = heading, text, small_print
        self.title = occasion.sitting.heading("title") if occasion else ""
        self._choices = choices

    def content(self) -> list[Shape]:
        sheet = cut_bottom(self.body, self.target + 12)[0] if self._choices else self.body
        room = Box.around(sheet.centre, sheet.width - 130, sheet.height - 50)
        shapes: list[Shape] = [panel(sheet, SLATE, 22)]
        if self.small_print:
            room, foot = cut_bottom(room, 106 + 34 * ("\n" in self.small_print))
            shapes.append(prose.fitted(self.small_print, foot, 26, SOFT))
        above = 96 * bool(self.heading)
        size, lines = prose.fit(self.text, room.width, room.height - above, 42)
        top = room.centre.y - (above + len(lines) * size * prose.LEADING) / 2
        heading = room._replace(top=top, bottom=top + 72)
        return [
            *shapes,
            prose.fitted(self.heading, heading, 54, PAPER, bold=True),
            *prose.block(lines, (room.left, top + above + size * prose.LEADING / 2), size),
        ]

    def turn(self, way: int) -> None:
        """Outside a lesson's steps, a remote's forward button takes the way onward."""
        if self.occasion is None and way > 0 and self._choices:
            self._choices[-1].press()
        super().turn(way)

    def body_controls(self) -> list[Control]:
        if not self._choices:
            return []
        strip, count = cut_bottom(self.body, self.target + 12)[1], len(self._choices)
        boxes = columns(Box.around(strip.centre, 380 * count, strip.height), count)
        return [
            labelled(key, box, label, press, filled=box is boxes[-1])
            for (key, label, press), box in zip(self._choices, boxes, strict=True)
        ]


def notice(app: "App", heading: str, text: str, small_print: str = "") -> None:
    app.push(Card(app, heading, text, small_print, [Choice("next", "Close", app.pop)]))


def about(app: "App", plugin: Plugin) -> None:
    one = plugin.illusion
    notice(app, one.name, one.explanation, f"{one.discoverer}, {one.year}\nSource: {one.source}")


def where(path: Path) -> str:
    return f"The file is {path.name}\nin the folder {path.parent}"
