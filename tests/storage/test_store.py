import errno
import json
import os
import random
import signal
import time
import warnings

import pytest

from fakeillusions.storage.progress import open_progress
from fakeillusions.storage.settings_file import SettingsFile
from tests.support import assert_one_plain_line


def put(store, **values):
    store.change(lambda data: data.update(values))


def beat(store, id):
    store.change(lambda data: data.setdefault("illusions", {}).update({id: {"beaten": [1]}}))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "progress.json"


def in_a_child(work):
    with warnings.catch_warnings():  # the child touches none of the renderer's threads
        warnings.simplefilter("ignore", DeprecationWarning)
        if child := os.fork():
            return child
    try:
        work()
        os._exit(0)
    finally:
        os._exit(1)


@pytest.mark.sweep(everyday=1)
@pytest.mark.parametrize("kills", [12, 200])
def test_kills_lose_at_most_the_last_action_and_damage_nothing(tmp_path, path, capfd, kills):
    dice, settings_path = random.Random(1), tmp_path / "settings.toml"
    for _ in range(kills):
        read, write = os.pipe()

        def save_for_ever(write=write):
            progress, settings = open_progress(path), SettingsFile(settings_path)
            while True:
                put(progress, count=(count := progress.data.get("count", 0) + 1))
                settings.change(difficulty=count % 100)
                os.write(write, b"%d\n" % count)

        child = in_a_child(save_for_ever)
        os.close(write)
        with os.fdopen(read) as pipe:
            done = [pipe.readline()]
            time.sleep(dice.uniform(0, 0.015))
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            last = int((done + pipe.readlines())[-1])
        assert json.loads(path.read_bytes())["count"] in (last, last + 1)
        assert SettingsFile(settings_path).values.difficulty in (last % 100, (last + 1) % 100)
    assert not list(tmp_path.glob("*damaged*")) and not capfd.readouterr().err


@pytest.mark.parametrize(
    "damage",
    [
        b"", b'{"version": 1, "illus', b"\0" * 90, b"[]", b"\xff\xfe\x81", b"[" * 100_000,
        b'{"version": 1, "illusions": {"a": {"beaten": "all"}}}', b'{"illusions": {}}',
        b'{"version": 1, "pad": "' + b"x" * 5_000_000 + b'"}',
    ],
    ids=lambda damage: str(damage[:24]),
)  # fmt: skip
def test_a_damaged_file_is_kept_aside_and_the_last_good_copy_used(path, damage, capsys):
    beat(open_progress(path), "ponzo")
    path.write_bytes(damage)
    assert open_progress(path).data["illusions"] == {"ponzo": {"beaten": [1]}}
    assert_one_plain_line(capsys.readouterr().err, "damaged-1.json", "last good copy")
    assert path.with_name("progress.damaged-1.json").read_bytes() == damage
    assert "ponzo" in json.loads(path.read_bytes())["illusions"]


def test_damage_with_no_good_copy_starts_afresh_and_never_overwrites_earlier_damage(path):
    for damage in ("one", "two"):
        path.write_text(damage)
        assert open_progress(path).data == {"version": 1}
    assert [one.read_text() for one in sorted(path.parent.glob("*damaged*"))] == ["one", "two"]


def test_a_newer_file_is_never_overwritten(path, capsys):
    path.write_text(content := '{"version": 2, "illusions": "in a new way"}')
    store = open_progress(path)
    beat(store, "ponzo")
    assert store.failing and "ponzo" in store.data["illusions"]
    assert path.read_text() == content
    assert_one_plain_line(capsys.readouterr().err, "newer release")


def test_unknown_keys_and_absent_illusions_survive(path):
    old = {"version": 1, "hat": [1], "illusions": {"gone": {"beaten": [1, 2], "note": "x"}}}
    path.write_text(json.dumps(old))
    beat(open_progress(path), "ponzo")
    old["illusions"]["ponzo"] = {"beaten": [1]}
    assert json.loads(path.read_text()) == old


def test_a_full_disk_keeps_the_old_file_and_catches_up_later(path, monkeypatch, capsys):
    beat(store := open_progress(path), "first")
    before = path.read_bytes()

    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        beat(store, "second")
        beat(store, "third")
    assert store.failing and path.read_bytes() == before
    assert_one_plain_line(capsys.readouterr().err, "No space left")
    beat(store, "fourth")
    assert not store.failing and len(json.loads(path.read_bytes())["illusions"]) == 4


def test_a_read_only_folder_is_still_read(tmp_path, path):
    beat(open_progress(path), "first")
    before = path.read_bytes()
    tmp_path.chmod(0o555)

    def play():
        os.chdir(tmp_path)
        if os.geteuid() == 0:  # root may write anywhere
            os.setuid(65534)
        store = open_progress(path.relative_to(tmp_path))
        beat(store, "second")
        assert store.failing and set(store.data["illusions"]) == {"first", "second"}

    status = os.waitpid(in_a_child(play), 0)[1]
    tmp_path.chmod(0o755)
    assert status == 0 and path.read_bytes() == before


def test_two_games_at_once_keep_each_others_progress(path):
    def play(name):
        store = open_progress(path)
        for index in range(25):
            beat(store, f"{name}{index}")

    children = [in_a_child(lambda name=name: play(name)) for name in "ab"]
    assert [os.waitpid(child, 0)[1] for child in children] == [0, 0]
    assert len(json.loads(path.read_bytes())["illusions"]) == 50
