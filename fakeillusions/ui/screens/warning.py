"""The photosensitivity warning: plain, and shown before any pattern."""

from typing import TYPE_CHECKING

from fakeillusions import about
from fakeillusions.kit import PAPER, Shape
from fakeillusions.kit.engine_shapes import Text
from fakeillusions.ui import icons, prose
from fakeillusions.ui.controls import Action, Control
from fakeillusions.ui.screen import Screen
from fakeillusions.ui.widgets import NIGHT, button, picture

if TYPE_CHECKING:
    from fakeillusions.ui.app import App


class WarningScreen(Screen):
    back_icon = staticmethod(icons.power)

    def __init__(self, app: "App", accept: Action) -> None:
        super().__init__(app)
        self._accept = accept

    def shapes(self) -> list[Shape]:
        lines = prose.wrap("\n\n".join(about.WARNING), 960, 30)
        return [
            picture(icons.warning, (640, 110), NIGHT, 2.4),
            Text(about.WARNING_TITLE, (640, 206), 46, PAPER),
            *prose.block(lines, (640, 276), 30, centred=True),
        ]

    def own_controls(self) -> list[Control]:
        return [button("next", (640, 606), icons.play, self._accept, size=112, filled=True)]

    def back(self) -> None:
        self.app.quit()

    def escape(self) -> None:
        """There is nothing to go back to, and a stray key should not close the game."""
