"""One switch: the focus walks the rows, and then the items of the chosen row."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fakeillusions.ui.app import App


class Scanner:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._row, self._item = 0, -1  # -1 while it walks the rows
        self._waited = 0.0

    def restart(self) -> None:
        self._row, self._item, self._waited = 0, -1, 0

    def tick(self, seconds: float) -> bool:
        """Whether the focus has moved."""
        app = self._app
        if not app.settings.scanning:
            return False
        self._waited += 0 if app.resting else seconds
        if self._waited < app.settings.scan_time and app.focus.ringed:
            return False
        if app.focus.ringed:
            self._waited = 0
            self._row, self._item = (
                (self._row + 1, -1) if self._item < 0 else (self._row, self._item + 1)
            )
        self._show()
        return True

    def press(self) -> None:
        app = self._app
        if app.resting:
            return
        self._waited = 0
        if (control := app.focus.control(app.focus.key)) is None:
            self._item = 0
        else:
            before = [one.key for one in app.controls()]
            app.focus.activate(control)
            if before != [one.key for one in app.controls()]:
                self.restart()  # otherwise it stays, so that a slider can be stepped again
        if app.settings.scanning:
            self._show()
        else:
            app.focus.clear()

    def _show(self) -> None:
        rows = self._app.focus.rows()
        self._row %= len(rows)
        row = rows[self._row]
        if self._item >= len(row):  # passing a row's last item is the way back out of it
            self._item = -1
        self._app.focus.ring(row if self._item < 0 else [row[self._item]])
