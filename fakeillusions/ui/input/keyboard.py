"""Arrows move the focus, a typed number jumps to its candidate, and Enter presses."""

from typing import TYPE_CHECKING

from fakeillusions.ui.controls import Control

if TYPE_CHECKING:
    from fakeillusions.ui.app import App

_WAYS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}


class Keyboard:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._typed = ""

    def key(self, name: str) -> None:
        focus = self._app.focus
        if name not in (*_WAYS, "enter", "space", *"0123456789"):
            return
        self._app.mouse.pixel = None  # or a resting pointer would take the focus back
        current, typed, self._typed = focus.control(focus.key), self._typed, ""
        if name in _WAYS:
            focus.ring([self._neighbour(current, *_WAYS[name])])
        elif name.isdigit():
            if not self._jump(typed + name):
                self._jump(name)
        elif current is not None:
            focus.activate(current)
        self.settle()

    def settle(self) -> None:
        """With nothing in focus, take the way onward. Never a candidate: Enter must not guess."""
        app = self._app
        if (
            app.settings.keyboard
            and app.mouse.pixel is None
            and not app.focus.control(app.focus.key)
        ):
            onward = app.focus.control("confirm") or app.focus.control("next")
            app.focus.ring([onward] if onward else [])

    def _jump(self, digits: str) -> bool:
        found = [one for one in self._app.controls() if one.number == int(digits)]
        if found:
            self._typed = digits
            self._app.focus.ring(found[:1])
        return bool(found)

    def _neighbour(self, current: Control | None, down: int, across: int) -> Control:
        rows = self._app.focus.rows()
        order = [one for row in rows for one in row]
        keys = [one.key for one in order]
        if current is None or current.key not in keys:
            return rows[min(1, len(rows) - 1)][0]  # the first thing under the top bar
        if across:
            return order[(keys.index(current.key) + across) % len(order)]
        here = next(n for n, row in enumerate(rows) if current.key in (one.key for one in row))
        row = rows[(here + down) % len(rows)]
        return min(row, key=lambda one: abs(one.box.centre.x - current.box.centre.x))
