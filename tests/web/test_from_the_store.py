"""The store page leads to the game, and its trailer waits to be asked."""

import shutil

import pytest

from scripts.store import FOLDER, trailer
from tests.web.host import Host
from tests.web.visitor import SMALL_DESK, Visitor

pytestmark = pytest.mark.slow


def test_the_trailer_plays_when_asked_and_the_play_button_starts_the_game(site, browser, tmp_path):
    shutil.copytree(site, tmp_path / "play")
    for name in ("index.html", trailer.FILE):
        shutil.copy(FOLDER / name, tmp_path)
    with Host(tmp_path) as host, browser.new_context(**SMALL_DESK) as context:
        visitor = Visitor(context, host).go()
        video = visitor.page.locator("video")
        assert video.evaluate("video => video.paused && video.loop")
        video.press("Space")
        visitor.page.wait_for_function("document.querySelector('video').currentTime > 0.5")
        assert 15 < video.evaluate("video => video.duration") < 30
        visitor.page.get_by_role("link", name="Play in your browser").click()
        assert visitor.started().at == "WarningScreen" and not visitor.errors
