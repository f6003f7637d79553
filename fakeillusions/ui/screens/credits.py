"""The credits, the accessibility features and the illusions' sources, in pages."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from fakeillusions import TITLE, about
from fakeillusions.kit import PAPER, Disc, Group, Pose, Shape
from fakeillusions.kit.engine_shapes import Text
from fakeillusions.ui import prose
from fakeillusions.ui.controls import Control
from fakeillusions.ui.logo import logo
from fakeillusions.ui.pages import Pages
from fakeillusions.ui.screen import Screen

if TYPE_CHECKING:
    from fakeillusions.ui.app import App

_LEFT, _WIDTH, _TOP, _BOTTOM = 150, 1020, 178, 700
_SIZE = prose.SMALLEST
_LINE = _SIZE * prose.LEADING


class Credits(Screen):
    opens_settings = False

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        illusions = [plugin.illusion for plugin in app.session.library]
        sources = [f"{one.name}: {one.source}" for one in illusions]
        self._sheets = [
            _first_page(),
            *_listed("Accessibility", list(about.FEATURES)),
            *_listed(about.NOT_OFFERED_TITLE, list(about.NOT_OFFERED)),
            *_listed("The illusions", [*sources, about.SOURCES_NOTE]),
        ]
        self._pages = Pages(app, len(self._sheets))

    def shapes(self) -> list[Shape]:
        return [self._sheets[self._pages.page], *self._pages.shapes()]

    def own_controls(self) -> list[Control]:
        return self._pages.controls()


def _first_page() -> Group:
    lines = prose.wrap(f"{about.CREDIT}\n\n{about.MADE_WITH}", 940, 28)
    words = prose.block(lines, (640, 410), 28, centred=True)
    return Group([Group([logo(TITLE)], Pose((640, 210), scale=0.62)), *words])


def _listed(heading: str, items: list[str]) -> Iterator[Group]:
    title = Text(heading, (_LEFT - 24, 118), 42, PAPER, align="left")
    shapes: list[Shape] = [title]
    y: float = _TOP
    for item in items:
        lines = prose.wrap(item, _WIDTH, _SIZE)[:4]
        if y + (len(lines) - 0.5) * _LINE > _BOTTOM:
            yield Group(shapes)
            shapes, y = [title], _TOP
        shapes += [Disc((_LEFT - 18, y), 4.5, PAPER), *prose.block(lines, (_LEFT, y), _SIZE)]
        y += len(lines) * _LINE + 9
    yield Group(shapes)
