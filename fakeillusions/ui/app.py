"""The running game, without a window: events and time go in, frames come out."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from fakeillusions.game.board import Display
from fakeillusions.game.campaign import Campaign
from fakeillusions.game.library import PluginError
from fakeillusions.kit import Shape
from fakeillusions.kit.engine_shapes import Picture
from fakeillusions.kit.geometry import XY, ease
from fakeillusions.kit.tone import Tone
from fakeillusions.render.compositor import Frame
from fakeillusions.render.viewport import Viewport
from fakeillusions.storage.settings import Settings
from fakeillusions.ui import icons, widgets
from fakeillusions.ui.input.focus import Focus
from fakeillusions.ui.input.mouse import Mouse
from fakeillusions.ui.motion import REST, Steadied
from fakeillusions.ui.routes import Routes
from fakeillusions.ui.screen import Screen
from fakeillusions.ui.session import Session
from fakeillusions.ui.sounds import Sound

FADE = 0.4  # seconds


class App:
    def __init__(self, session: Session, dice: random.Random | None = None) -> None:
        self.session, self.dice = session, dice or random.Random()
        self.size = 1280, 720
        self.fullscreen = self.settings.fullscreen
        self.closed = False
        self.watch: Callable[[], bool] | None = None  # polled; true when it needs a new frame
        self.sounds: list[Sound] = []  # for the window to play and clear
        self.go = Routes(self)
        self.focus = Focus(self)
        self.mouse = Mouse(self)
        self._screens: list[Screen] = []
        self._brightness = Steadied(self.settings.brightness)
        self._cuts, self._arrived, self._resting = 0, 1.0, 0.0

    @property
    def settings(self) -> Settings:
        return self.session.settings.values

    @property
    def campaign(self) -> Campaign:
        return self.session.campaign

    def change(self, **settings: Any) -> None:
        self.session.settings.change(**settings)

    def setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self.change(**{name: value})

    @property
    def zoomed(self) -> Viewport:
        return Viewport(*self.size, self.settings.zoom)

    @property
    def viewport(self) -> Viewport:
        return self.zoomed if self.screen.zooms else Viewport(*self.size)

    @property
    def display(self) -> Display:
        return Display(self.zoomed.scale, Tone.at(self._brightness.value))

    # Screens

    @property
    def screen(self) -> Screen:
        return self._screens[-1]

    def show(self, screen: Screen) -> None:
        if self._screens:
            self.cut()
        self._screens = [screen]

    def push(self, screen: Screen) -> None:
        """Over the present screen, which waits as it is."""
        self._screens.append(screen)
        self.cut()

    def pop(self) -> None:
        if len(self._screens) == 1:
            self.go.title()
        else:
            self._screens.pop()
            self.cut()

    def cut(self) -> None:
        """Cross-fade to whatever is drawn next."""
        self._cuts, self._arrived = self._cuts + 1, 0
        self.focus.clear()
        self.rest()

    def rest(self, seconds: float = REST) -> None:
        """Ignore input briefly: no double click lands on a new screen, and none can flash it."""
        self._resting = max(self._resting, seconds)

    @property
    def resting(self) -> bool:
        return self._resting > 0

    def quit(self) -> None:
        self.closed = True

    # Events, with places in pixels from the top left

    def resize(self, width: int, height: int) -> None:
        self.size = max(1, width), max(1, height)

    def move(self, pixel: XY | None) -> bool:
        """Whether that needs a new frame."""
        before = self.focus.key, self.settings, self._cuts
        with self.surviving_plugins():
            self.mouse.move(pixel)
        return before != (self.focus.key, self.settings, self._cuts)

    def press(self, pixel: XY) -> None:
        with self.surviving_plugins():
            self.mouse.press(pixel)

    def release(self, pixel: XY) -> None:
        with self.surviving_plugins():
            self.mouse.release(pixel)

    def key(self, name: str) -> None:
        with self.surviving_plugins():
            if name == "escape" and not self.resting:
                self.screen.escape()

    def tick(self, seconds: float) -> bool:
        """Whether another frame is needed even if nothing more happens."""
        was_resting, self._resting = self.resting, max(0, self._resting - seconds)
        self._arrived = min(1, self._arrived + seconds / FADE)
        with self.surviving_plugins():
            if was_resting and not self.resting:
                self.mouse.look_again()
            busy = [
                self._brightness.follow(self.settings.brightness, seconds),
                self.screen.tick(seconds),
                self.focus.tick(seconds),
            ]
            return any(busy) or self.resting or self._arrived < 1
        return True

    def frame(self) -> Frame:
        while True:
            with self.surviving_plugins():
                picture = Picture(self.screen.backdrop, self._shapes())
                return Frame(
                    picture, self.viewport, self.display.tone, self._cuts, ease(self._arrived)
                )

    def _shapes(self) -> list[Shape]:
        screen = self.screen
        shapes = [*screen.shapes(), *self.focus.drawn(screen.controls()), *screen.overlay()]
        if self.session.cannot_save:
            shapes.append(widgets.picture(_UNSAVED, screen.bar(1), screen.backdrop, 1.15))
        return shapes

    @contextmanager
    def surviving_plugins(self) -> Iterator[None]:
        """A plugin that fails in play is left out, and the player lands on the map."""
        try:
            yield
        except PluginError as error:
            self.session.library.drop(error)
            self.campaign.settle()
            self.go.map()


_UNSAVED = icons.struck(icons.disk)
