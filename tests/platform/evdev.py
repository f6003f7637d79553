"""An Xbox 360 controller for a machine that has none.

Pyglet's own manager, mappings and event loop all run. Only the kernel is a fake: its devices are
pipes in a folder, and their ioctls are answered here.
"""

import contextlib
import errno
import os
import struct
import sys
import types
from pathlib import Path

KEY, ABS = 1, 3
BUTTONS = dict(
    zip(
        ["a", "b", "x", "y", "l1", "r1", "select", "start"],
        (304, 305, 307, 308, 310, 311, 314, 315),
        strict=True,
    )
)
AXES = {"x": 0, "y": 1, "rx": 3, "ry": 4, "hat x": 16, "hat y": 17}
_CODES = {0: [KEY, ABS], KEY: [*BUTTONS.values(), 316, 317, 318], ABS: [*AXES.values(), 2, 5]}


class Kernel:
    """The test's end of it."""

    def __init__(self, folder):
        (folder / "input").mkdir(parents=True)
        os.mkfifo(folder / "devices")
        self.folder, self._node = folder, folder / "input" / "event3"
        self._news = os.open(folder / "devices", os.O_RDWR)

    @property
    def program(self):
        return sys.executable, "-m", "tests.platform.evdev", self.folder

    def plug_in(self):
        os.mkfifo(self._node)
        self._events = os.open(self._node, os.O_RDWR)
        os.write(self._news, b"!")

    def unplug(self):
        self._node.unlink()
        os.write(self._news, b"!")
        self._send(0, 0, 0)

    def _send(self, *event):
        os.write(self._events, struct.pack("qqHHi", 0, 0, *event) + bytes(24))  # and SYN_REPORT

    def press(self, button):
        for value in (1, 0):
            self._send(KEY, BUTTONS[button], value)

    def move(self, axis, *values):
        for value in values:
            self._send(ABS, AXES[axis], value)


def _stand_in_for_the_kernel(folder):
    from pyglet.input.linux import evdev

    from fakeillusions.platform.desktop import controllers

    news = os.open(folder / "devices", os.O_RDWR | os.O_NONBLOCK)

    def moved(path):
        return path.replace("/dev/input", str(folder / "input"))

    def list_devices(path):
        with contextlib.suppress(BlockingIOError):
            os.read(news, 64)
        return [one.name for one in Path(moved(path)).iterdir()]

    def read(descriptor, buffers):
        if os.fstat(descriptor).st_nlink == 0:
            raise OSError(errno.ENODEV, "No such device")
        return os.readv(descriptor, [buffers])

    def set_bits(_, kind, buffer):
        for code in _CODES[kind]:
            buffer[code // 8] |= 1 << code % 8

    def axis(_, code):
        low, high = (-1, 1) if code >= 16 else (0, 255) if code in (2, 5) else (-32768, 32767)
        return evdev.InputABSInfo(0, low, high)

    paths = types.SimpleNamespace(join=lambda *parts: moved("/".join(parts)), exists=os.path.exists)
    evdev.os = types.SimpleNamespace(**vars(os) | {"path": paths, "listdir": list_devices})
    evdev.open = lambda _: os.fdopen(news)
    evdev._readv, evdev.EVIOCGBIT, evdev.EVIOCGABS = read, set_bits, axis
    evdev.EVIOCGID = lambda _: evdev.InputID(3, 0x45E, 0x28E, 0x114)
    evdev.EVIOCGNAME = lambda _: b"Microsoft X-Box 360 pad"
    controllers.LINUX_NEEDS = folder / "input", folder / "devices"


if __name__ == "__main__":
    from fakeillusions.platform.desktop import startup
    from tests.desktop import SEEDED

    startup.load_arcade(needs_window=True)
    _stand_in_for_the_kernel(Path(sys.argv.pop(1)))
    exec(SEEDED)
