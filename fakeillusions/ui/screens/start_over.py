"""Asks before progress is wiped: full pips become empty ones, yes or no."""

from fakeillusions.game import marks
from fakeillusions.kit import INK, PAPER, Group, Point, Pose, Shape
from fakeillusions.ui import cubes, icons
from fakeillusions.ui.controls import Control
from fakeillusions.ui.screen import Screen
from fakeillusions.ui.widgets import NIGHT, button, picture, pips

_MIDDLE = Point(640, 270)


class StartOver(Screen):
    opens_settings = False

    def shapes(self) -> list[Shape]:
        before = [
            cubes.cube(cubes.OPEN),
            picture(icons.trophy, (0, -10), PAPER, 1.8),
            pips((0, 52), [True] * 5, INK),
        ]
        after = [
            cubes.cube(cubes.LOCKED),
            picture(icons.lock, (0, -10), NIGHT, 1.6, ink=190),
            pips((0, 52), [False] * 5, PAPER),
        ]
        return [
            Group(before, Pose(_MIDDLE - (270, 0), scale=1.6)),
            picture(icons.onward, _MIDDLE, NIGHT, 2.6),
            Group(after, Pose(_MIDDLE + (270, 0), scale=1.6)),
        ]

    def own_controls(self) -> list[Control]:
        return [
            button("no", (540, 560), lambda brush: [marks.cross((0, 0), 22)], self.back, size=112),
            button(
                "yes", (740, 560), lambda brush: [marks.check((0, 0), 22)], self._wipe, size=112
            ),
        ]

    def _wipe(self) -> None:
        self.app.session.start_over()
        self.app.go.title()
