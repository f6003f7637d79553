"""What scripts/web makes."""

import re
import subprocess
import sys
import urllib.request
import zipfile

import pytest

from scripts.website import HERE, files_in
from tests.support import ROOT, assert_one_plain_line
from tests.web.host import Host, build
from tests.web.visitor import SMALL_DESK, Visitor

COMMAND = [sys.executable, "-m", "scripts.website"]


def test_someones_own_folder_is_not_written_in(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    done = subprocess.run([*COMMAND, tmp_path], cwd=ROOT, capture_output=True, text=True)
    assert_one_plain_line(done.stderr, "holds other files")
    assert done.returncode == 1 and files_in(tmp_path) == {"index.html": b"mine"}


@pytest.mark.slow
def test_every_library_and_font_has_its_licence(site):
    names = re.findall(r"^([\w-]+)==", (HERE / "requirements.txt").read_text(), re.MULTILINE)
    names = [one.replace("-", "_") for one in names] + [
        "gifenc",
        "dejavu-fonts-ttf",
        "noto-sans-sc",
    ]
    for name in names:
        texts = b"".join(files_in(site / "licences" / name).values())
        assert re.search(rb"(?i)permission|redistribution", texts), name
    listed = re.findall(r"Under (\S+?)\.? ", (site / "licences/README.txt").read_text())
    assert "MPL-2.0" in listed
    assert all((site / f"licences/texts/{one}.txt").stat().st_size > 200 for one in listed)


@pytest.mark.slow
def test_the_zip_plays_in_a_frame_of_another_site_as_on_itch(site, visit, tmp_path):
    build(tmp_path / "again", "--zip", archive := tmp_path / "web.zip")
    with zipfile.ZipFile(archive) as packed:
        packed.extractall(tmp_path / "unpacked")
    assert files_in(tmp_path / "unpacked") == files_in(site)
    (tmp_path / "store").mkdir()
    with Host(tmp_path / "unpacked") as game, Host(tmp_path / "store") as store:
        frame = f'<iframe src="{game.url}index.html" width=600 height=340></iframe>'
        (store.site / "index.html").write_text(frame)
        page = Visitor(visit(SMALL_DESK).page.context, store).go().page
        inside = page.frame_locator("iframe")
        inside.locator("[data-key=comfort]").wait_for()
        onward = inside.locator("[data-key=next]")
        page.wait_for_timeout(1000)  # input rests after a screen has changed
        box = onward.bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        inside.locator("[data-key=comfort]").wait_for(state="detached")
        assert inside.locator("#cover").is_hidden() and onward.count() == 1


@pytest.mark.slow
def test_it_serves_what_it_built(tmp_path):
    command = [*COMMAND, tmp_path, "--serve", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(line for line in server.stdout if line.startswith("Open ")).split()[1]
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert opener.open(url).read() == (tmp_path / "index.html").read_bytes()
        finally:
            server.terminate()
