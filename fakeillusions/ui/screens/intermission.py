"""Between levels: go on, choose another level, go back to the map, or change the difficulty."""

from functools import partial
from typing import TYPE_CHECKING

from fakeillusions.game import marks
from fakeillusions.game.library import Plugin
from fakeillusions.kit import PAPER, Group, Line, Point, Pose, Shape
from fakeillusions.kit.geometry import clamp
from fakeillusions.kit.illusion import LEVELS
from fakeillusions.ui import cubes, icons
from fakeillusions.ui.controls import Control
from fakeillusions.ui.fireworks import burst
from fakeillusions.ui.screen import Screen
from fakeillusions.ui.sounds import Sound
from fakeillusions.ui.widgets import NIGHT, button, picture

if TYPE_CHECKING:
    from fakeillusions.ui.app import App

_CUBE = Point(640, 236)
_CHEER_TIME = 1.4


def _stop(level: int) -> Point:
    return Point(640 + (level - 3) * 136, 480)


class Intermission(Screen):
    def __init__(self, app: "App", plugin: Plugin, just_beaten: int | None = None) -> None:
        super().__init__(app)
        self._plugin, self._just_beaten = plugin, just_beaten
        self._cheer = 0.0 if just_beaten and not app.calm else 1.0
        if just_beaten:
            app.sounds.append(Sound.LEVEL)

    @property
    def plugin(self) -> Plugin:
        return self._plugin

    @property
    def _next_level(self) -> int | None:
        if self._just_beaten and self._just_beaten < LEVELS:
            return self._just_beaten + 1
        return self.app.campaign.next_level(self._plugin.id)

    def tick(self, seconds: float) -> bool:
        self._cheer = clamp(self._cheer + seconds / _CHEER_TIME)
        return self._cheer < 1

    def shapes(self) -> list[Shape]:
        shapes = [burst(_CUBE, 150, 250, self._cheer)]
        shapes.append(
            Group(cubes.illusion_cube(self._plugin, self.app.calm), Pose(_CUBE, scale=1.85))
        )
        for level in range(1, LEVELS + 1):
            playable = self.app.campaign.can_play(self._plugin.id, level)
            if level > 1:
                link = _stop(level - 1) + (52, 0), _stop(level) - (52, 0)
                shapes.append(Line(link[0], link[1], 4, PAPER if playable else 70, round=True))
            if not playable:
                shapes.append(picture(icons.lock, _stop(level), NIGHT, ink=130))
        return shapes

    def overlay(self) -> list[Shape]:
        landed = clamp(self._cheer * 3 - 1)
        size = {self._just_beaten: marks.bounce(landed)}
        beaten = self.app.campaign.beaten(self._plugin.id) & set(range(1, LEVELS + 1))
        return [marks.check(_stop(level) + (28, 28), 15 * size.get(level, 1)) for level in beaten]

    def own_controls(self) -> list[Control]:
        go, campaign, plugin, onward = (
            self.app.go,
            self.app.campaign,
            self._plugin,
            self._next_level,
        )
        news = any(campaign.is_new(id) for id in campaign.thresholds())
        note = icons.exclamation if news else None
        controls = [
            button(
                "map",
                _CUBE - (320, 0),
                icons.honeycomb,
                go.map,
                size=112,
                filled=not onward,
                note=note,
            )
        ]
        if onward:
            play = partial(go.level, plugin, onward)
            controls.insert(
                0, button("next", _CUBE + (320, 0), icons.play, play, size=128, filled=True)
            )
        controls += [
            button(
                f"level{level}",
                _stop(level),
                icons.digits(str(level), 34),
                partial(go.level, plugin, level),
                size=80,
                filled=level == onward,
            )
            for level in range(1, LEVELS + 1)
            if campaign.can_play(plugin.id, level)
        ]
        return controls + self.difficulty_slider().controls(328, 952, 620)

    def back(self) -> None:
        self.app.go.map()
