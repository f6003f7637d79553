"""Holds what Chromium puts on its screen against what the desktop draws."""

from pathlib import Path

import numpy as np
from scipy import ndimage

from fakeillusions.kit.colour import to_light
from tests.web.boards import frame_of


def both(visitor, player, code, amount=None):
    """The browser's pixels and the desktop's. The visitor must stand on a still screen."""
    faker = visitor.python(
        Path(__file__).with_name("boards.py").read_text()
        + f"frame, faker = frame_of(app, {code!r}, {amount})\n"
        "app.compositor.present(frame)\n"
        "from fakeillusions import platform\n"
        "platform.current().graphics().flush()\n"
        "faker"
    )
    frame, own_faker = frame_of(player.app, code, amount)
    assert faker == own_faker, code
    return visitor.pixels(), player.app.compositor.pixels(frame).astype(int)


def assert_alike(theirs, ours, name):
    """Drivers round corners differently, so an edge may lie a tenth of a pixel off."""
    light, window = to_light(ours), (3, 3, 1)
    contrast = ndimage.maximum_filter(light, window) - ndimage.minimum_filter(light, window)
    is_off = (np.abs(theirs - ours) > 2) & (np.abs(to_light(theirs) - light) > contrast / 10)
    assert is_off.any(axis=2).mean() < 0.0002, (name, is_off.any(axis=2).sum())
    assert abs((theirs - ours).mean()) < 0.25, (name, (theirs - ours).mean())


def assert_one_level_shows(visitor, player, code):
    honest, faked = (both(visitor, player, code, amount) for amount in (0, 1))
    theirs, ours = (after - before for before, after in zip(honest, faked, strict=True))
    changed = np.abs(ours) == 1
    assert changed.sum() > 100, code
    assert (theirs == ours)[changed].mean() > 0.9, (code, (theirs == ours)[changed].mean())
    assert (theirs != ours).sum() < 0.2 * changed.sum(), code
