"""Progress in the browser's storage, and the copy of the site that is kept there."""

import json
import shutil

import pytest

from fakeillusions.ui.requests import Go
from tests.desktop import until
from tests.player import Player
from tests.support import SAMPLES
from tests.web.visitor import SMALL_DESK, Visitor

pytestmark = pytest.mark.slow

BLOCKED = """Object.defineProperty(globalThis, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); },
});"""
FILL = """() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
        try { localStorage.setItem(`other ${size}`, "x".repeat(size)); } catch {}
    }
}"""


def beat(visitor, id):
    visitor.page.bring_to_front()
    visitor.send(f"PlayLevel(app.session.library[{id!r}], 1)").beat_level()


def beaten(visitor):
    return visitor.python(
        "[one.id for one in app.session.library if app.session.campaign.beaten(one.id)]"
    )


def test_two_tabs_keep_each_others_progress_when_both_are_closed(visit, host):
    first = visit(SMALL_DESK).open("?skip-warning")
    context = first.page.context
    second = Visitor(context, host).open("?skip-warning")
    beat(first, "ebbinghaus")
    beat(second, "ponzo")
    for one in (first, second):
        one.page.close()
    assert beaten(Visitor(context, host).open()) == ["ebbinghaus", "ponzo"]


def test_with_storage_blocked_it_says_so_and_plays_on(visit):
    visitor = visit(SMALL_DESK, BLOCKED).open("?skip-warning")
    assert "storage is blocked" in visitor.page.inner_text("#notice")
    visitor.page.get_by_role("button", name="OK").hover()
    visitor.page.wait_for_selector("#notice", state="hidden")
    beat(visitor, "ebbinghaus")
    assert beaten(visitor) == ["ebbinghaus"] and visitor.python("app.cannot_save")
    assert not visitor.page.is_visible("#notice")


def test_with_storage_full_it_says_so_and_catches_up_once_there_is_room(visit):
    visitor = visit(SMALL_DESK).open("?skip-warning")
    visitor.page.evaluate(FILL)
    visitor.send("PlayLevel(app.session.library['ebbinghaus'], 1)").answer()
    assert "storage is full" in visitor.page.inner_text("#notice")
    visitor.page.get_by_role("button", name="OK").click()
    visitor.click("next").beat_level()
    assert visitor.python("app.cannot_save")
    visitor.page.evaluate("localStorage.removeItem(`other ${1 << 22}`)")
    assert beaten(visitor.reload()) == ["ebbinghaus"]


def test_progress_goes_from_the_desktop_to_the_browser_and_back(visit, tmp_path):
    shutil.copy(SAMPLES / "progress-1.json", tmp_path / "progress.json")
    player = Player(tmp_path, skip_warning=True)
    player.app.send(Go.SETTINGS)
    player.wait()
    player.click("export", "next")
    [exported] = player.app.session.places.exports.iterdir()

    visitor = visit(SMALL_DESK).open("?skip-warning")
    beat(visitor, "ponzo")
    visitor.send("Go.SETTINGS").click("import").choose_file("browse", exported).click("yes", "next")
    assert beaten(visitor) == ["ebbinghaus", "ponzo"]
    name, content = visitor.download("export")
    assert f"{name} in your downloads" in " ".join(visitor.words.split())

    (path := tmp_path / name).write_bytes(content)
    player.app.drop([path])
    player.wait()
    player.click("yes")
    assert json.loads((tmp_path / "progress.json").read_text())["illusions"]["ponzo"]["beaten"]


def test_a_new_release_replaces_the_kept_one_and_python_is_not_downloaded_again(
    visit, host, site, tmp_path
):
    visitor = visit(SMALL_DESK).open().wait_for_offline_copy()
    [first_copy] = visitor.page.evaluate("caches.keys()")
    host.site = shutil.copytree(site, tmp_path / "new")
    [old] = host.site.glob("game-*")
    new = old.rename(old.with_name("game-new"))
    (new / "boot.js").write_text("globalThis.isNew = true;" + (new / "boot.js").read_text())
    for path in (host.site / "index.html", host.site / "worker.js"):
        text = path.read_text().replace(old.name, new.name)
        path.write_text(text.replace('RELEASE = {"name": "', 'RELEASE = {"name": "new'))
    host.asked.clear()
    assert visitor.reload().page.evaluate("globalThis.isNew")
    assert not any("runtime-" in path for path in host.asked)
    until(lambda: first_copy not in visitor.page.evaluate("caches.keys()"), "the new copy")
    host.close()
    assert visitor.reload().page.evaluate("globalThis.isNew")
