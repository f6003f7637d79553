"""The real window: it passes events to the App, and draws only when something has changed."""

import gc
import time
from typing import Any

import arcade
import pyglet

from fakeillusions import TITLE
from fakeillusions.render import graphics
from fakeillusions.render.compositor import Compositor
from fakeillusions.render.renderer import Renderer
from fakeillusions.render.viewport import SMALLEST, Viewport
from fakeillusions.ui import logo
from fakeillusions.ui.app import App
from fakeillusions.ui.fullscreen import set_fullscreen
from fakeillusions.ui.speaker import Speaker

_FRAME = 1 / 60
_NEVER = 1e7  # seconds; arcade's own updates and draws would keep a core busy
_KEYS = {
    arcade.key.ESCAPE: "escape",
    arcade.key.ENTER: "enter",
    arcade.key.NUM_ENTER: "enter",
    arcade.key.SPACE: "space",
    arcade.key.LEFT: "left",
    arcade.key.RIGHT: "right",
    arcade.key.UP: "up",
    arcade.key.DOWN: "down",
    arcade.key.PAGEUP: "page up",
    arcade.key.PAGEDOWN: "page down",
    arcade.key.BACKSPACE: "backspace",
}


def first_size(screen: tuple[int, int], scaling: float) -> tuple[int, int]:
    """1280x720 at the desktop's scaling, or less, to leave room for its bars."""
    scale = min(scaling, 0.94 * screen[0] / 1280, 0.86 * screen[1] / 720)
    return round(1280 * scale), round(720 * scale)


class Window(arcade.Window):
    def __init__(self, app: App, size: tuple[int, int] | None) -> None:
        self._app, self._ready = app, False
        self.failure: Exception | None = None
        screen = pyglet.display.get_display().get_default_screen()
        super().__init__(
            *size or first_size((screen.width, screen.height), max(1, screen.get_scale())),
            TITLE,
            resizable=True,
            antialiasing=False,
            vsync=True,
            enable_polling=False,
            update_rate=_NEVER,
            draw_rate=_NEVER,
            fixed_rate=_NEVER,
        )
        self.set_minimum_size(*SMALLEST)
        self._compositor, self._speaker = Compositor(Renderer(self.ctx)), Speaker()
        self._set_icon()
        self._ready, self._hidden, self._scheduled = True, False, False
        self._stale = self._own_pointer = self._filling = False
        self._last_tick: float | None = None  # None while nothing moves
        if app.watch is not None:
            pyglet.clock.schedule_interval(self._poll, 0.3)
        self._wake()

    def dispatch_event(self, event_type: str, *arguments: Any) -> None:
        """Windows calls this through C, where an exception would be printed and then ignored."""
        try:
            super().dispatch_event(event_type, *arguments)
        except Exception as error:
            self.failure = self.failure or error
            pyglet.clock.schedule_once(lambda _: pyglet.app.exit(), 0)

    def _poll(self, _: float) -> None:
        if self._app.watch is not None and self._app.watch():
            self._wake()

    def _set_icon(self) -> None:
        renderer = self._compositor.renderer
        renderer.draw(logo.icon(), Viewport(64, 64))
        rows = renderer.pixels()[::-1]
        self.set_icon(pyglet.image.ImageData(64, 64, "RGB", rows.tobytes()))

    def _wake(self) -> None:
        self._stale = True
        self._schedule(0)

    def _schedule(self, delay: float) -> None:
        if self._ready and not self._scheduled:
            self._scheduled = True
            pyglet.clock.schedule_once(self._step, delay)

    def _step(self, _: float) -> None:
        app, now = self._app, time.perf_counter()
        self._scheduled = False
        if app.closed:
            self.on_close()
            return
        if app.fullscreen != self._filling:
            self._filling = app.fullscreen
            set_fullscreen(self, app.fullscreen)
        while app.sounds:
            self._speaker.play(app.sounds.pop(0), app.settings.volume)
        size = self.get_framebuffer_size()
        if self._hidden or min(size) < 1:
            self._last_tick = None
            return
        app.resize(*size)
        moving = app.tick(0 if self._last_tick is None else now - self._last_tick)
        if moving or self._stale:
            self._show_frame()
        # Scanning needs the clock to run while there is nothing new to draw.
        self._stale, ticking = moving, moving or app.settings.scanning
        self._last_tick = now if ticking else None
        if ticking:
            self._schedule(max(0.001, now + _FRAME - time.perf_counter()))

    def _show_frame(self) -> None:
        if (own_pointer := self._app.settings.pointer != "system") != self._own_pointer:
            self._own_pointer = own_pointer
            self.set_mouse_visible(not own_pointer)
        self.switch_to()
        self._compositor.present(self._app.frame())
        self.flip()

    def _pixel(self, x: float, y: float) -> tuple[float, float]:
        """Pyglet counts rows from the bottom, in the window's units."""
        (width, height), (across, down) = self.get_framebuffer_size(), self.get_size()
        self._app.resize(width, height)
        return (x + 0.5) * width / max(1, across), (down - y + 0.5) * height / max(1, down)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if self._app.move(self._pixel(x, y)):
            self._wake()

    def on_mouse_enter(self, x: int, y: int) -> None:
        self.on_mouse_motion(x, y, 0, 0)

    def on_mouse_leave(self, x: int, y: int) -> None:
        if self._app.move(None):
            self._wake()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._app.press(self._pixel(x, y))
            self._wake()

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._app.release(self._pixel(x, y))
            self._wake()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if symbol in _KEYS:
            self._app.key(_KEYS[symbol])
            self._wake()

    def on_text(self, text: str) -> None:
        """Characters come from here, so that they follow the keyboard's layout."""
        if text.isprintable() and not text.isspace():
            self._app.key(text)
            self._wake()

    def on_resize(self, width: int, height: int) -> None:
        self._wake()

    def on_expose(self) -> None:
        self._wake()

    def on_hide(self) -> None:
        self._hidden = True

    def on_show(self) -> None:
        self._hidden = False
        self._wake()

    def on_close(self) -> None:
        self._ready = False
        pyglet.clock.unschedule(self._step)
        self.close()
        pyglet.app.exit()

    def draw(self, dt: float) -> None:
        """Windows calls this while a window is being dragged to a new size."""
        self._wake()


def run(app: App, size: tuple[int, int] | None) -> None:
    with graphics.plain_errors():
        window = Window(app, size)
    gc.freeze()  # or each full collection would go through all that is loaded, and drop a frame
    pyglet.app.run(None)
    if window.failure is not None:
        raise window.failure
