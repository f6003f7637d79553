"""The title. Its play button is an Ebbinghaus figure."""

from fakeillusions.kit import PAPER, Disc, Group, Point, Pose, Shape, polar
from fakeillusions.ui import access_icons, icons
from fakeillusions.ui.controls import Control
from fakeillusions.ui.logo import logo
from fakeillusions.ui.screen import Screen
from fakeillusions.ui.widgets import button

_PLAY = Point(640, 596)


class Title(Screen):
    back_icon = staticmethod(icons.power)

    def shapes(self) -> list[Shape]:
        dots = [Disc(_PLAY + polar(82, turn), 7, PAPER) for turn in range(0, 360, 20)]
        return [Group([logo()], Pose((640, 272))), *dots]

    def own_controls(self) -> list[Control]:
        go, session = self.app.go, self.app.session
        controls = [
            button("next", _PLAY, icons.play, go.play, size=128, filled=True),
            self.bar_button("credits", self.bar(-2), icons.info, go.credits),
        ]
        if len(session.places.profiles()) > 1:
            avatar = access_icons.AVATARS[session.profile - 1]
            controls.append(button("profiles", _PLAY - (260, 0), avatar, go.profiles, size=88))
        return controls

    def back(self) -> None:
        self.app.quit()

    def escape(self) -> None:
        """There is nothing to go back to, and a stray key should not close the game."""
