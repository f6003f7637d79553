"""The left button. A control acts on release, so a slip can be taken back by moving away."""

from typing import TYPE_CHECKING

from fakeillusions.kit import Point
from fakeillusions.kit.geometry import XY

if TYPE_CHECKING:
    from fakeillusions.ui.app import App


class Mouse:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.pixel: XY | None = None

    @property
    def point(self) -> Point | None:
        return None if self.pixel is None else self._app.viewport.to_stage(self.pixel)

    def move(self, pixel: XY | None) -> None:
        self.pixel = pixel
        if self._app.settings.scanning:  # a switch's mouse points at nothing in particular
            return
        focus, point = self._app.focus, self.point
        held = focus.control(focus.held) if focus.held else None
        if held is not None and held.slide is not None:
            if point is not None:
                held.slide(point)
        else:
            under = None if point is None else focus.control_at(point)
            focus.key, focus.ringed = under.key if under else None, ()

    def look_again(self) -> None:
        """For when the screen has changed under a pointer that has not moved."""
        if self.pixel is not None:
            self.move(self.pixel)

    def press(self, pixel: XY) -> None:
        focus = self._app.focus
        focus.held = None
        self.move(pixel)
        if not self._app.resting:
            focus.held = focus.key
            self.move(pixel)

    def release(self, pixel: XY) -> None:
        focus = self._app.focus
        self.move(pixel)
        control, focus.held = focus.control(focus.held), None
        if control is not None and control.key == focus.key:
            self._app.dwell.spend(control, self._app.viewport.to_stage(pixel))
            focus.activate(control)
