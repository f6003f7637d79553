"""The photosensitivity warning: plain, and shown before any pattern."""

from functools import partial
from typing import TYPE_CHECKING

from fakeillusions import about
from fakeillusions.kit import PAPER, Shape
from fakeillusions.kit.engine_shapes import Text
from fakeillusions.ui import access_icons, icons, prose
from fakeillusions.ui.controls import Action, Control
from fakeillusions.ui.screen import Screen
from fakeillusions.ui.widgets import NIGHT, button, picture

if TYPE_CHECKING:
    from fakeillusions.ui.app import App


class WarningScreen(Screen):
    def __init__(self, app: "App", accept: Action, first: bool = True) -> None:
        super().__init__(app)
        self._accept, self._is_first = accept, first
        self.back_icon = icons.power if first else icons.back

    def shapes(self) -> list[Shape]:
        lines = prose.wrap("\n\n".join(about.WARNING), 960, 30)
        return [
            picture(icons.warning, (640, 110), NIGHT, 2.4),
            Text(about.WARNING_TITLE, (640, 206), 46, PAPER),
            Text(about.COMFORT, (540, 678), 26, PAPER, bold=False),
            *prose.block(lines, (640, 276), 30, centred=True),
        ]

    def own_controls(self) -> list[Control]:
        on = self.app.settings.comfort
        comfort = partial(self.app.change, comfort=not on)
        return [
            button(
                "comfort", (540, 596), access_icons.moon, comfort, size=112, filled=on, square=True
            ),
            button("next", (740, 596), icons.play, self._accept, size=112, filled=True),
        ]

    def back(self) -> None:
        if self._is_first:
            self.app.quit()
        else:
            self.app.pop()

    def escape(self) -> None:
        """A stray key should not close the game."""
        if not self._is_first:
            self.app.pop()
