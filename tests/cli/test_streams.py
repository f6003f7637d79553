"""Full disks, closed pipes and plugins that print. Output is buffered, as it is for users."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from fakeillusions.cli import main
from tests.desktop import SEEDED, RealPlayer
from tests.game.test_plugins import GOOD, SPLIT, install
from tests.support import IDS, assert_one_plain_line, run

COMMANDS = [
    "--help",
    "list",
    "list --json",
    "where",
    "new mine",
    "render ponzo -o a.png --json",
    "worksheet ponzo -o a.pdf",
    "check broken.py",
]
LOUD = GOOD.replace("ILLUSION =", "print('loading')\nILLUSION =").replace(
    SPLIT, f"print('drawing') or {SPLIT}"
)


@pytest.fixture
def full():
    with Path("/dev/full").open("w") as file:
        yield file


@pytest.fixture
def closed_pipe():
    read, write = os.pipe()
    os.close(read)
    yield write
    os.close(write)


@pytest.fixture
def shell(tmp_path):
    def shell(command, unbuffered="", stdout=subprocess.PIPE, stderr=subprocess.PIPE):
        words = [sys.executable, "-m", "fakeillusions", *command.split()]
        own = {"PYTHONUNBUFFERED": unbuffered, "FAKEILLUSIONS_DATA_DIR": str(tmp_path)}
        return subprocess.run(
            words, stdout=stdout, stderr=stderr, text=True, cwd=tmp_path, env=os.environ | own
        )

    (tmp_path / "broken.py").write_text("(")
    return shell


@pytest.mark.sweep(everyday=3)
@pytest.mark.parametrize(
    ("command", "unbuffered"), [*((one, "") for one in COMMANDS), ("--help", "1"), ("list", "1")]
)
def test_output_to_a_full_disk_fails_in_one_line(shell, full, command, unbuffered):
    done = shell(command, unbuffered, stdout=full)
    assert done.returncode == 1
    assert_one_plain_line(done.stderr, "cannot write the output", "No space left")


@pytest.mark.sweep(everyday=2)
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(("command", "status"), [("--help", 0), ("list", 0), (COMMANDS[-1], 1)])
def test_a_reader_that_leaves_changes_no_status(shell, closed_pipe, command, status, unbuffered):
    done = shell(command, unbuffered, stdout=closed_pipe)
    assert (done.returncode, done.stderr) == (status, "")


def test_errors_that_cannot_be_written_change_nothing_else(shell, full, closed_pipe, tmp_path):
    install(tmp_path, LOUD)
    install(tmp_path, "(", "broken.py")
    for stderr in (full, closed_pipe):
        done = shell("list --json", stderr=stderr)
        assert done.returncode == 0
        assert [one["id"] for one in json.loads(done.stdout)] == [*IDS, "my-illusion"]
        assert shell("lsit", stderr=stderr).returncode == 2


def test_the_game_goes_on_when_it_can_neither_save_nor_say_so(desktop, tmp_path):
    (data := tmp_path / "data").mkdir()
    (data / "progress.json").mkdir()
    program = "sh", "-c", 'exec "$@" 2>/dev/full', "sh", sys.executable, "-c", SEEDED
    player = RealPlayer(desktop, data, "--size", "640x360", program=program)
    player.click("next")
    assert player.at == "Title" and player.app.cannot_save


def test_what_a_plugin_prints_stays_out_of_the_json(tmp_path):
    install(tmp_path, LOUD)
    for command in (["list"], ["render", "my-illusion", "--proof", "-o", tmp_path / "a.png"]):
        done = run(*command, "--json", "--data-dir", tmp_path)
        assert json.loads(done.stdout) and set(done.stderr.split()) == {"loading", "drawing"}


@pytest.mark.parametrize("command", ["", "where", "list", "new mine", "render ponzo -o a.png"])
def test_a_data_folder_in_nobodys_home(command, capsys, monkeypatch):
    assert main([*command.split(), "--data-dir", "~no-such-user/game"]) == 2
    assert_one_plain_line(capsys.readouterr().err, "~no-such-user is nobody's home")
    monkeypatch.setenv("FAKEILLUSIONS_DATA_DIR", "~no-such-user")
    assert main(command.split()) == 2


def test_a_data_folder_inside_a_deleted_one(tmp_path, monkeypatch, capsys):
    (gone := tmp_path / "gone").mkdir()
    monkeypatch.chdir(gone)
    gone.rmdir()
    assert main(["where", "--data-dir", "here"]) == 2
    assert_one_plain_line(capsys.readouterr().err, "is gone")


@pytest.mark.parametrize("command", ["check", "preview"])
def test_too_long_a_file_name(command, tmp_path, capsys):
    assert main([*command.split(), str(tmp_path / f"{'a' * 300}.py")]) == 1
    assert_one_plain_line(capsys.readouterr().err, "cannot use", "File name too long")


def test_a_new_plugins_name_that_is_not_utf_8(tmp_path):
    assert main(["new", os.fsdecode(b"caf\xe9"), "--data-dir", str(tmp_path)]) == 0
    assert 'name="Caf?"' in (tmp_path / "plugins/caf.py").read_text("utf-8")
