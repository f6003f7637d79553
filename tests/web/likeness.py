"""Holds what Chromium puts on its screen against what the desktop draws."""

from pathlib import Path

import numpy as np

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
    """Two drivers round an edge a little differently, and nothing else."""
    gaps = np.abs(theirs - ours).max(axis=2)
    figures = name, gaps.mean(), (gaps > 2).mean(), (gaps > 24).mean()
    assert figures[1] < 0.4 and figures[2] < 0.01 and figures[3] < 0.0001, figures


def assert_one_level_shows(visitor, player, code):
    honest, faked = (both(visitor, player, code, amount) for amount in (0, 1))
    theirs, ours = (after - before for before, after in zip(honest, faked, strict=True))
    changed = np.abs(ours) == 1
    assert changed.sum() > 100, code
    assert (theirs == ours)[changed].mean() > 0.9, (code, (theirs == ours)[changed].mean())
    assert (theirs != ours).sum() < 0.2 * changed.sum(), code
