"""Arrows and dots for a screen that has more than fits."""

from typing import TYPE_CHECKING

from fakeillusions.kit import PAPER, Group, Pose, Shape
from fakeillusions.ui import icons
from fakeillusions.ui.controls import Control
from fakeillusions.ui.widgets import button, pips

if TYPE_CHECKING:
    from fakeillusions.ui.app import App


class Pages:
    def __init__(self, app: "App", count: int = 1) -> None:
        self._app, self.count, self._page = app, count, 0

    @property
    def page(self) -> int:
        return min(self._page, self.count - 1)

    @page.setter
    def page(self, page: int) -> None:
        self._page = page

    def turn(self, way: int) -> None:
        self.page = (self.page + way) % self.count
        self._app.cut()

    def controls(self) -> list[Control]:
        arrows = [
            button("page-", (46, 400), icons.previous, lambda: self.turn(-1)),
            button("page+", (1234, 400), icons.following, lambda: self.turn(1)),
        ]
        return arrows if self.count > 1 else []

    def shapes(self) -> list[Shape]:
        here = [page == self.page for page in range(self.count)]
        dots = pips((0, 0), here, PAPER, min(6, 80 / self.count))
        return (
            [Group([dots], Pose((1234, 456 + 8 * min(self.count, 13)), 90))]
            if self.count > 1
            else []
        )
