"""Three rows of fading dots. The player clicks the faintest that they can see in each."""

from functools import partial
from typing import TYPE_CHECKING

from fakeillusions.game import calibration
from fakeillusions.game.calibration import GROUNDS, STEPS
from fakeillusions.kit import Disc, Point, Polygon, Shape
from fakeillusions.kit.colour import contrasting
from fakeillusions.kit.engine_shapes import panel
from fakeillusions.kit.geometry import Box
from fakeillusions.ui import icons
from fakeillusions.ui.controls import Control, Glow
from fakeillusions.ui.screen import Screen
from fakeillusions.ui.widgets import picture

if TYPE_CHECKING:
    from fakeillusions.ui.app import App

_PITCH, _HEIGHT = 96, 168


def _place(row: int, column: float) -> Point:
    return Point(204 + column * _PITCH, 222 + row * (_HEIGHT + 22))


class Calibration(Screen):
    zooms = opens_settings = False
    toned = False

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._chosen: dict[int, int] = {}

    def shapes(self) -> list[Shape]:
        shapes: list[Shape] = []
        for row, ground in enumerate(GROUNDS):
            strip = Box.around((640, _place(row, 0).y), 1200, _HEIGHT)
            shapes += [panel(strip.inset(-2), 110, 20), panel(strip, ground, 18)]
            shapes.append(picture(icons.eye, _place(row, -1.05), ground, 1.4))
            for column, step in enumerate(STEPS):
                shapes.append(Disc(_place(row, column), 26, calibration.dot(ground, step)))
        return shapes

    def own_controls(self) -> list[Control]:
        controls = [
            Control(
                f"dot{row}:{step}",
                Box.around(_place(row, column), _PITCH - 8, _HEIGHT - 20),
                partial(self._marker, row, column),
                partial(self._chosen.__setitem__, row, step),
            )
            for row in range(len(GROUNDS))
            for column, step in enumerate(STEPS)
        ]
        if len(self._chosen) == len(GROUNDS):
            controls.append(
                self.bar_button("next", self.bar_middle(), icons.tick, self._done, filled=True)
            )
        return controls

    def _marker(self, row: int, column: int, glow: Glow) -> list[Shape]:
        """Below the dot, since an outline would make any dot visible."""
        tip, chosen = _place(row, column) + (0, 44), self._chosen.get(row) == STEPS[column]
        corners = [tip, tip + (15, 22), tip + (-15, 22)]
        ink, opacity = contrasting(GROUNDS[row]), 1 if chosen else glow.lit
        return [Polygon(corners, ink, outline=0 if chosen else 3, opacity=opacity)]

    def _done(self) -> None:
        self.app.change(**calibration.calibrate(*(self._chosen[row] for row in range(3)))._asdict())
        self.app.pop()
