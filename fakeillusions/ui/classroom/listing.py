"""Screens that list more than may fit, and the one that lists the illusions."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from fakeillusions.game import emblem
from fakeillusions.game.library import Plugin
from fakeillusions.kit import INK, PAPER, Group, Pose, Shape, mix
from fakeillusions.kit.engine_shapes import panel
from fakeillusions.kit.geometry import Box
from fakeillusions.ui import cubes, icons, prose
from fakeillusions.ui.classroom.base import SLATE, ClassScreen, columns, rows
from fakeillusions.ui.controls import Control, Glow
from fakeillusions.ui.pages import Pages
from fakeillusions.ui.widgets import badge

if TYPE_CHECKING:
    from fakeillusions.ui.app import App

T = TypeVar("T")


class Listing(ClassScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.pages = Pages(app)

    def page_of(self, items: Sequence[T], places: Sequence[Box]) -> list[tuple[T, Box]]:
        self.pages.count = max(1, math.ceil(len(items) / len(places)))
        return list(zip(items[self.pages.page * len(places) :], places, strict=False))

    def turn(self, way: int) -> None:
        if self.pages.count > 1:
            self.pages.turn(way)

    def bar_controls(self) -> list[Control]:
        arrows = [
            self.bar_button("page-", self.bar(-3), icons.previous, partial(self.turn, -1)),
            self.bar_button("page+", self.bar(-2), icons.following, partial(self.turn, 1)),
        ]
        return arrows if self.pages.count > 1 else []


class Picker(Listing):
    """Locks don't count here, but an illusion that is skipped in the settings stays out."""

    def __init__(self, app: "App", title: str, pick: Callable[[Plugin], None]) -> None:
        super().__init__(app)
        self.title, self._pick = title, pick
        self.ticked: list[str] = []

    def offered(self) -> list[Plugin]:
        return [one for one in self.app.session.library if not self.app.campaign.skipped(one)]

    def grid(self) -> Box:
        return self.body

    def body_controls(self) -> list[Control]:
        down = min(6, int((self.grid().height + 8) // 72))
        places = [cell for row in rows(self.grid(), down, 8) for cell in columns(row, 4, 8)]
        return [
            Control(f"tile:{one.id}", box, partial(self._tile, one, box), partial(self._pick, one))
            for one, box in self.page_of(self.offered(), places)
        ]

    def _tile(self, plugin: Plugin, box: Box, glow: Glow) -> list[Shape]:
        ticked = plugin.id in self.ticked
        face = PAPER if ticked else mix(SLATE, PAPER, 0.16 * glow.lit)
        frame = box.inset(6)._replace(right=box.left + 112)
        scale = min((frame.width - 8) / emblem.WIDTH, (frame.height - 4) / emblem.HEIGHT)
        room = box._replace(left=frame.right + 10, right=box.right - 2)
        shapes: list[Shape] = [
            panel(box, face, 14),
            panel(frame, PAPER, 10),
            Group([cubes.picture_of(plugin, self.app.calm)], Pose(frame.centre, scale=scale)),
            prose.fitted(plugin.illusion.name, room, 26, INK if ticked else PAPER, bold=True),
        ]
        return shapes + [badge(icons.tick, (box.left + 18, box.top + 18), PAPER, 15)] * ticked
