"""The credits, the accessibility features and the illusions' sources, in pages."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from fakeillusions import about
from fakeillusions.game.library import Library
from fakeillusions.kit import PAPER, Disc, Group, Pose, Shape
from fakeillusions.kit.engine_shapes import Text
from fakeillusions.kit.geometry import Box
from fakeillusions.render.direction import is_right_to_left
from fakeillusions.ui.art import logo
from fakeillusions.ui.layout import at_most, stack
from fakeillusions.ui.screen import Context, Screen
from fakeillusions.ui.speech.spoken import Spoken
from fakeillusions.ui.widgets import prose
from fakeillusions.ui.widgets.control import Control
from fakeillusions.ui.widgets.pages import Pages

_SIZE = prose.SMALLEST
_LINE = _SIZE * prose.LEADING
_INDENT = 24


class Credits(Screen):
    opens_settings = False

    def __init__(self, context: Context, library: Library) -> None:
        super().__init__(context)
        self._sources = tuple(f"{one.summary.name}: {one.summary.source}" for one in library)
        self._pages = Pages(context.effects)

    def _sheet(self) -> Group:
        room = at_most(Pages.room_in(self.page, self.target), 1044, self.page.height)
        [(sheet, _)] = self._pages.fill(_sheets(room, self._sources), [room])
        return sheet

    def shapes(self) -> list[Shape]:
        return [self._sheet(), *self._pages.shapes(self.page, self.target)]

    def own_controls(self) -> list[Control]:
        self._sheet()  # which counts the pages
        return self._pages.controls(self.page, self.target)

    def spoken(self) -> Spoken:
        return Spoken("Credits", status=self._pages.in_words)


@lru_cache(maxsize=1)
def _sheets(room: Box, sources: tuple[str, ...]) -> list[Group]:
    return [
        _first_sheet(room),
        *_listed(room, "Accessibility", about.FEATURES),
        *_listed(room, about.NOT_OFFERED_TITLE, about.NOT_OFFERED),
        *_listed(room, "The illusions", [*sources, about.SOURCES_NOTE]),
    ]


def _first_sheet(room: Box) -> Group:
    size, scale = 28, 0.62
    lines = prose.wrap(f"{about.CREDIT}\n\n{about.MADE_WITH}", min(940, room.width), size)
    above, below = stack(room, [logo.SIZE.y * scale, len(lines) * size * prose.LEADING], gap=50)
    first_line = below.centre.x, below.top + size * prose.LEADING / 2
    words = prose.block(lines, first_line, size, centred=True)
    return Group([Group([logo.logo()], Pose(above.centre, scale=scale)), *words])


def _listed(room: Box, heading: str, items: Sequence[str]) -> Iterator[Group]:
    """As many sheets as the items need."""
    title = Text(heading, (room.left, room.top + 26), 42, PAPER, align="left")
    top, width = room.top + 86, room.width - _INDENT
    shapes: list[Shape] = [title]
    y = top
    for item in items:
        lines = prose.wrap(item, width, _SIZE)
        left, bullet = room.left + _INDENT, room.left + 6
        if is_right_to_left(item):
            left, bullet = room.left, room.right - 6
        for row, line in enumerate(lines):
            # An item starts a new sheet rather than break, but it may be longer than a sheet.
            kept_together = len(lines) if row == 0 else 1
            if y > top and y + (kept_together - 0.5) * _LINE > room.bottom:
                yield Group(shapes)
                shapes, y = [title], top
            if row == 0:
                shapes.append(Disc((bullet, y), 4.5, PAPER))
            shapes += prose.block([line], (left, y), _SIZE, width=width)
            y += _LINE
        y += 9
    yield Group(shapes)
