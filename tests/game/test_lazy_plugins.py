"""A launch runs no plugin that an index knows, and a broken one is still named and left out."""

import subprocess
import sys

import pytest

from fakeillusions.errors import UsageError
from fakeillusions.game import plugin_index
from fakeillusions.ui.requests import Go
from tests.game.test_plugins import GOOD, install
from tests.player import Player
from tests.support import BUILT_IN, ROOT, assert_one_plain_line

# It notes each run of its file, and fails to load while a file named `missing` stands beside it.
WATCHED = f"""{GOOD}
import pathlib
here = pathlib.Path(__file__).parent
with (here / "runs").open("a") as runs:
    runs.write("x")
assert not (here / "missing").exists(), "my helper is gone"
"""


def launch(folder):
    return Player(folder, skip_warning=True)


def show_its_tile(player):
    player.app.send(Go.MAP)
    player.wait()
    assert player.find_on_map("tile:my-illusion")
    player.pixels()


def test_the_built_in_index_is_true_of_its_files():
    true = {one.path.name: one.summary for one in BUILT_IN}
    index = plugin_index.read(plugin_index.BUILT_IN)
    untrue = [name for name, entry in index.items() if entry.summary != true.get(name)]
    assert index and not untrue, "run `python -m scripts.index_illusions`"


def test_the_title_needs_no_plugin_and_no_screen_beyond_it(tmp_path):
    script = f"""
import sys
from fakeillusions import cli
from fakeillusions.platform import desktop

def look(game, size):
    game.resize(1280, 720), game.start(), game.tick(1), game.frame()
    print(*sys.modules)

desktop.run_in_window = look
cli.main(["--skip-warning", "--data-dir", {str(tmp_path)!r}])
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "fakeillusions.ui.screens.title" in loaded
    later = "_plugin_", ".classroom", ".fairness", ".layouts", ".views", ".screens.settings"
    assert [one for one in loaded if one.startswith("fake") and any(x in one for x in later)] == []


def test_a_known_plugin_runs_only_when_it_is_first_drawn(tmp_path):
    runs = install(tmp_path, WATCHED).with_name("runs")
    launch(tmp_path)
    player = launch(tmp_path)
    assert "my-illusion" in player.app.session.library and runs.read_text() == "x"
    show_its_tile(player)
    player.beat_next_level("my-illusion")
    assert runs.read_text() == "xx"


def test_an_edit_is_seen_at_the_next_launch_and_a_mistake_at_every_one(tmp_path, capsys):
    install(tmp_path, GOOD)
    launch(tmp_path)
    install(tmp_path, GOOD.replace("my-illusion", "renamed"))
    assert "renamed" in launch(tmp_path).app.session.library
    install(tmp_path, "def broken(:")
    for _ in range(2):
        assert "renamed" not in launch(tmp_path).app.session.library
        assert_one_plain_line(capsys.readouterr().err, "mine.py", "line 1", "SyntaxError")


def test_a_known_plugin_that_no_longer_loads_is_left_out_with_its_line(tmp_path, capsys):
    path = install(tmp_path, WATCHED)
    launch(tmp_path)
    path.with_name("missing").touch()
    words = "mine.py", f"line {WATCHED.count(chr(10))}", "my helper is gone"
    player, other = launch(tmp_path), launch(tmp_path)
    show_its_tile(player)
    assert player.at == "Map" and not player.find_on_map("tile:my-illusion")
    assert_one_plain_line(capsys.readouterr().err, *words)
    with pytest.raises(UsageError, match="there is no illusion 'my-illusion'"):
        other.app.session.library.puzzle("my-illusion-1-50-1")
    assert_one_plain_line(capsys.readouterr().err, *words)
    assert "my-illusion" not in launch(tmp_path).app.session.library
    assert_one_plain_line(capsys.readouterr().err, *words)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda path: path.unlink(), "FileNotFoundError"),
        (lambda path: path.write_text(GOOD.replace("my-illusion", "new"), "utf-8"), "game again"),
    ],
)
def test_a_plugin_that_changes_under_the_game_is_left_out(change, words, tmp_path, capsys):
    path = install(tmp_path, GOOD)
    launch(tmp_path)
    player = launch(tmp_path)
    change(path)
    show_its_tile(player)
    assert player.at == "Map" and "my-illusion" not in player.app.session.library
    assert_one_plain_line(capsys.readouterr().err, "mine.py", words)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:30],
        lambda text: "[]",
        lambda text: '{"mine.py": 3}',
        lambda text: text.replace('"my-illusion"', "7"),
    ],
)
def test_a_damaged_index_is_made_again_without_a_word(damage, tmp_path, capsys):
    index = plugin_index.beside(install(tmp_path, GOOD).parent)
    launch(tmp_path)
    index.write_text(damage(good := index.read_text()))
    assert "my-illusion" in launch(tmp_path).app.session.library
    assert index.read_text() == good and capsys.readouterr().err == ""


def test_plugins_play_from_a_folder_that_can_hold_no_index(tmp_path, capsys):
    install(tmp_path, GOOD).with_name("__pycache__").touch()
    assert "my-illusion" in launch(tmp_path).app.session.library
    assert capsys.readouterr().err == ""
