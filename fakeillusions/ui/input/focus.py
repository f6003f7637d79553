"""Which control is about to be pressed."""

from typing import TYPE_CHECKING

from fakeillusions.kit import Point, Shape
from fakeillusions.kit.geometry import ease
from fakeillusions.ui.controls import Control, Glow
from fakeillusions.ui.motion import approach
from fakeillusions.ui.sounds import Sound

if TYPE_CHECKING:
    from fakeillusions.ui.app import App

_GLOW_TIME = 0.12


class Focus:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.key: str | None = None
        self.held: str | None = None
        self._glows: dict[str, float] = {}

    def clear(self) -> None:
        self.key, self.held, self._glows = None, None, {}

    def control_at(self, point: Point) -> Control | None:
        return next((one for one in self._app.screen.controls() if one.box.contains(point)), None)

    def control(self, key: str | None) -> Control | None:
        return next((one for one in self._app.screen.controls() if one.key == key), None)

    def activate(self, control: Control) -> None:
        if control.press is not None and not self._app.resting:
            control.press()
            if not self._app.sounds:
                self._app.sounds.append(Sound.TAP)

    def tick(self, seconds: float) -> bool:
        glows = {self.key: 0.0} | self._glows if self.key else self._glows
        step = seconds / _GLOW_TIME
        moved = {key: approach(glow, key == self.key, step) for key, glow in glows.items()}
        self._glows = {key: glow for key, glow in moved.items() if glow or key == self.key}
        return any(glow != (key == self.key) for key, glow in self._glows.items())

    def drawn(self, controls: list[Control]) -> list[Shape]:
        return [
            shape
            for one in controls
            for shape in one.look(
                Glow(ease(self._glows.get(one.key, 0)), self.held == one.key == self.key)
            )
        ]
