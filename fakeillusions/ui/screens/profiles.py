"""Who is playing? Each picture has its own progress and settings."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from fakeillusions.kit import Shape
from fakeillusions.storage.places import MOST_PROFILES
from fakeillusions.ui import access_icons, icons
from fakeillusions.ui.controls import Control
from fakeillusions.ui.screen import Screen
from fakeillusions.ui.widgets import NIGHT, button, picture

if TYPE_CHECKING:
    from fakeillusions.ui.app import App


class Profiles(Screen):
    opens_settings = False

    def __init__(self, app: "App", choose: Callable[[int], None], at_launch: bool) -> None:
        super().__init__(app)
        self._choose, self._at_launch = choose, at_launch
        self._numbers = app.session.places.profiles()
        self.back_icon = icons.power if at_launch else icons.back

    def shapes(self) -> list[Shape]:
        return [picture(access_icons.people, (640, 120), NIGHT, 2)]

    def own_controls(self) -> list[Control]:
        free = [n for n in range(1, MOST_PROFILES + 1) if n not in self._numbers]
        entries = [(f"profile{n}", n, access_icons.AVATARS[n - 1]) for n in self._numbers]
        entries += [("add", n, icons.plus) for n in free[:1]]
        controls = []
        for index, (key, number, icon) in enumerate(entries):
            row, column = divmod(index, 4)
            x = 640 + (column - (min(4, len(entries) - 4 * row) - 1) / 2) * 220
            y = (300 if len(entries) > 4 else 390) + 220 * row
            mine, size = number == self.app.session.profile, 110 if key == "add" else 170
            controls.append(
                button(key, (x, y), icon, partial(self._choose, number), size=size, filled=mine)
            )
        return controls

    def back(self) -> None:
        if self._at_launch:
            self.app.quit()
        else:
            super().back()

    def escape(self) -> None:
        if not self._at_launch:
            self.back()
