"""Installed away from the checkout, it still finds its illusions, lessons and fonts."""

import shutil
import subprocess
import sys

import pytest

from tests.installed import play_a_scene_and_a_lesson
from tests.support import IDS, ROOT, assert_one_plain_line


def pip(*arguments):
    command = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*command, *map(str, arguments)], check=True)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """The working tree, as a repository of its own."""
    copy = tmp_path_factory.mktemp("source")
    for name in ("fakeillusions", "illusions", "settings"):
        shutil.copytree(ROOT / name, copy / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    git = ["git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "All"]):
        subprocess.run([*git, *step], check=True)
    return copy


@pytest.mark.sweep(everyday=1)
@pytest.mark.parametrize("route", ["wheel", "git"])
def test_it_runs_beside_a_stray_settings_py(route, source, tmp_path, desktop):
    site, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    if route == "wheel":
        pip("wheel", "--no-deps", "--wheel-dir", tmp_path, source)
    wanted = next(tmp_path.glob("*.whl"), f"git+{source.as_uri()}")
    pip("install", "--no-deps", "--target", site, wanted)
    assert {path.name for path in site.iterdir() if "." not in path.name} == {
        "bin",
        "fakeillusions",
    }
    elsewhere.mkdir()
    for stray in ("settings.py", "illusions.py"):
        (elsewhere / stray).write_text("raise SystemExit('a stray file was imported')")
    options = {"cwd": elsewhere, "env": desktop.environment | {"PYTHONPATH": str(site)}}

    def output(*command):
        return subprocess.check_output(command, text=True, **options)

    where = "from fakeillusions import bundle; print(bundle.ILLUSIONS)"
    assert output(sys.executable, "-c", where).startswith(str(site))
    for program in ([site / "bin" / "fakeillusions"], [sys.executable, "-m", "fakeillusions"]):
        assert [line.split()[0] for line in output(*program, "list").splitlines()] == IDS
    there = "env", "--chdir", elsewhere, f"PYTHONPATH={site}"
    play_a_scene_and_a_lesson(desktop, tmp_path, [*there, sys.executable, "-m", "fakeillusions"])


def test_the_scripts_name_an_unsuitable_python(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    too_new = tmp_path / "python"
    too_new.write_text('#!/bin/sh\n[ "$1" = --version ] && echo Python 3.14.0\n')
    too_new.chmod(0o755)
    environment = {"PYTHON": str(too_new), "PATH": "/usr/bin:/bin"}
    done = subprocess.run(
        [tmp_path / "scripts/play"], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert_one_plain_line(done.stderr, "3.14.0", "3.11, 3.12 or 3.13")
