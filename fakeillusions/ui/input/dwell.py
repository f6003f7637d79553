"""Resting the pointer on a control presses it."""

import math
from typing import TYPE_CHECKING

from fakeillusions.kit import Point, Ring, Sector, Shape
from fakeillusions.ui.controls import Control

if TYPE_CHECKING:
    from fakeillusions.ui.app import App

PAUSE = "pause-dwell"  # the one control that still works while dwelling is paused


class Dwell:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.paused = False
        self._target: Control | None = None
        self._anchor = Point(0, 0)
        self._waited = 0.0
        self._spent: Control | None = None  # pressed, and not yet left

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def spend(self, control: Control, at: Point) -> None:
        """It has been pressed, so the pointer must leave before it presses anything there again."""
        self._target, self._spent, self._anchor = None, control, at

    def _is_near(self, control: Control | None, point: Point) -> bool:
        if control is None:
            return False
        if math.dist(point, self._anchor) <= self._app.settings.dwell_tolerance:
            return True
        return control.slide is None and control.box.contains(point)

    def tick(self, seconds: float) -> bool:
        app, point = self._app, self._app.mouse.point
        if not app.settings.dwell or point is None:
            self._target = self._spent = None
            return False
        if self._is_near(self._spent, point) or app.resting:
            self._target = None
            return False
        self._spent = None
        kept = self._target and self._is_near(self._target, point)
        if kept and self._target and (control := app.focus.control(self._target.key)):
            self._waited += seconds
        else:
            control, self._anchor, self._waited = app.focus.control_at(point), point, 0
            if control and (control.aside or (self.paused and control.key != PAUSE)):
                control = None
        self._target = control
        if control is None:
            return False
        app.focus.key = control.key
        if self._waited >= app.settings.dwell_time:
            self.spend(control, self._anchor)
            if control.slide is not None:
                control.slide(self._anchor)
            app.focus.activate(control)
        return True

    def shapes(self) -> list[Shape]:
        if (target := self._target) is None:
            return []
        at = (self._anchor.x, target.box.centre.y) if target.slide else target.box.centre
        radius = min(52, target.box.height / 2) + 2
        sweep = 360 * self._waited / self._app.settings.dwell_time
        return [
            Ring(at, radius, 14, 0),
            Ring(at, radius, 9, 90),
            Sector(at, radius - 5, radius + 5, -90, sweep, 255),
        ]
