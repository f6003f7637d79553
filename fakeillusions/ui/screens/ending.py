"""The ending: a trophy among the illusions that the player has seen through."""

from typing import TYPE_CHECKING

from fakeillusions.kit import Group, Point, Pose, Shape, polar
from fakeillusions.kit.geometry import clamp, ease
from fakeillusions.ui import cubes, icons
from fakeillusions.ui.controls import Control
from fakeillusions.ui.fireworks import burst
from fakeillusions.ui.screen import Screen
from fakeillusions.ui.sounds import Sound
from fakeillusions.ui.widgets import NIGHT, button, picture

if TYPE_CHECKING:
    from fakeillusions.ui.app import App

_MIDDLE = Point(640, 376)
_TIME = 3
_MOST = 14


class Ending(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._progress = float(app.calm)
        app.sounds.append(Sound.ENDING)

    def tick(self, seconds: float) -> bool:
        self._progress = clamp(self._progress + seconds / _TIME)
        return self._progress < 1

    def shapes(self) -> list[Shape]:
        learned = self.app.campaign.learned[:_MOST]
        shapes = [burst(_MIDDLE - (0, 60), 110, 330, self._progress)]
        for index, plugin in enumerate(learned):
            arrived = ease(self._progress * 3 - 2 * index / len(learned))
            turn = 360 * index / len(learned) - 90
            x, y = polar(1, turn + 8.5 * polar(1, 2 * turn).y)  # evenly along the oval
            pose = Pose(_MIDDLE + (470 * x, 258 * y), scale=0.8 * arrived)
            shapes.append(Group(cubes.illusion_cube(plugin, self.app.calm), pose))
        return [*shapes, picture(icons.trophy, _MIDDLE - (0, 60), NIGHT, 5)]

    def own_controls(self) -> list[Control]:
        onward = self.app.go.closing_credits
        return [button("next", _MIDDLE + (0, 112), icons.play, onward, size=96, filled=True)]

    def back(self) -> None:
        self.app.go.map()
