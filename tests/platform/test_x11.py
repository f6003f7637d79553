"""Starting and stopping on a real X11 desktop."""

import json
import select
import signal
import sys

import pytest

from tests.desktop import Desktop, until
from tests.platform.listener import ICON, ListeningWindow
from tests.player import Player

# The first save fails, so the game is behind when it is closed.
FULL_ONCE = """
import sys
from fakeillusions import cli
from fakeillusions.platform.desktop import files

def full_once(path, content, write=files.write_atomically):
    files.write_atomically = write
    raise OSError(28, "No space left on device")

files.write_atomically = full_once
sys.exit(cli.main())
"""
# Tests that run in the background or under nohup would pass on their deafness to these.
UNDISTURBED_SIGNALS = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
"""


def start_and_fall_behind(desktop, folder, python=(sys.executable,), before=""):
    """The warning has been passed, and that is not yet saved."""
    arguments = "--data-dir", folder, "--size", "640x360"
    game = desktop.start(*python, "-c", before + FULL_ONCE, *arguments)
    until(lambda: (desktop.pixels() == 240).any(), "the warning")
    onward = Player(folder.with_name("twin"), (640, 360)).pixel("next")
    until(lambda: select.select([game.stderr], [], [], 0.3)[0] or desktop.click(onward), "a save")
    assert "No space left" in game.stderr.readline()
    assert not (folder / "progress.json").exists()
    return game


def has_caught_up(folder):
    return json.loads((folder / "progress.json").read_text())["warned"]


@pytest.mark.sweep(everyday=2)
@pytest.mark.parametrize(
    ("dpi", "width"),
    [("120.5", 1600), ("96.000000", 1280), ("120,5", 1280), ("0", 1280), ("-1", 1280), ("", 1280)],
)
def test_it_starts_whatever_the_resources_give_as_dpi(dpi, width, tmp_path):
    with Desktop(dpi=dpi) as desktop:
        window = ListeningWindow(desktop, tmp_path / "log", "the first size")
        assert desktop.box[2] == width and window.heard("resize")[-1][0] == width


def test_the_icon_is_opaque(desktop, tmp_path):
    ListeningWindow(desktop, tmp_path / "log")
    icon = desktop.ask("xprop", "-id", desktop.window, "-notype", "32c", "_NET_WM_ICON")
    width, height, *pixels = map(int, icon.partition("=")[2].split(","))
    assert len(pixels) == width * height and set(pixels) == {int.from_bytes([255, *ICON])}


@pytest.mark.parametrize("way", ["alt+F4", signal.SIGTERM, signal.SIGHUP, signal.SIGINT], ids=repr)
def test_each_way_of_closing_makes_up_for_a_failed_save(desktop, tmp_path, way):
    game = start_and_fall_behind(desktop, tmp_path / "data", before=UNDISTURBED_SIGNALS)
    if isinstance(way, str):
        desktop.ask("xdotool", "key", way)
    else:
        game.send_signal(way)
    assert game.wait(30) == (0 if isinstance(way, str) else 128 + way)
    assert has_caught_up(tmp_path / "data") and game.stderr.read() == ""


def test_so_does_losing_the_display(tmp_path):
    with Desktop((800, 600)) as desktop:
        game = start_and_fall_behind(desktop, tmp_path / "data")
        desktop.ask("xdotool", "windowkill", desktop.window)
        game.wait(30)
        assert has_caught_up(tmp_path / "data")
        assert game.stderr.read() == "fakeillusions: the display has closed\n"
