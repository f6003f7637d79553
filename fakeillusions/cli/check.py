"""`fakeillusions check`"""

import sys
import tempfile
from argparse import Namespace
from functools import cache
from pathlib import Path

from fakeillusions.cli.arguments import Parser, add_preset, library, preset_settings
from fakeillusions.cli.render import save_picture
from fakeillusions.errors import UsageError
from fakeillusions.fairness.check import Check, Failure
from fakeillusions.game.library import Plugin, PluginError, load_file
from fakeillusions.kit.engine_shapes import Picture
from fakeillusions.render.renderer import render
from fakeillusions.render.viewport import Viewport
from fakeillusions.ui.session import display_for


def add_arguments(parser: Parser) -> None:
    parser.add_argument("names", nargs="*", metavar="ID|FILE", help="default: every illusion")
    parser.add_argument("--thorough", action="store_true", help="sweep, where the default samples")
    add_preset(parser)


def run(options: Namespace) -> int:
    display = display_for(preset_settings(options), 1, 50)
    plugins, broken = _chosen(options)
    render(Picture(0, []), Viewport(1, 1))  # missing graphics is no plugin's fault
    for error in broken:
        print(f"FAIL loads: {error}")
    checks = [Check(plugin, options.thorough, display) for plugin in plugins]
    bar = _Bar(sum(len(check.steps) for check in checks), shown=options.thorough)
    failed = len(broken)
    for check in checks:
        failures = check.run(bar.step)
        bar.clear()
        failed += bool(failures)
        print(f"{'FAIL' if failures else 'ok  '} {check.plugin.id}", flush=True)
        for failure in failures:
            _report(failure)
    print(f"{len(checks) + len(broken) - failed} fair, {failed} not")
    return 1 if failed else 0


def _chosen(options: Namespace) -> tuple[list[Plugin], list[PluginError]]:
    installed = cache(lambda: library(options))
    if not options.names:
        return list(installed()), installed().left_out
    plugins, broken = [], []
    for name in options.names:
        if not name.lower().endswith(".py") and Path(name).name == name:
            plugins.append(installed().find(name))
        elif not Path(name).is_file():
            raise UsageError(f"there is no file {name}; give a plugin's path or an illusion's id")
        else:
            try:
                plugins.append(load_file(Path(name)))
            except PluginError as error:
                broken.append(error)
    return plugins, broken


@cache
def _picture_folder() -> Path:
    return Path(tempfile.mkdtemp(prefix="fakeillusions-check-"))


def _report(failure: Failure) -> None:
    print(f"  {failure.rule}: {failure.detail}")
    print(f"    on {failure.puzzle.code} {failure.view.flags}")
    if failure.picture is not None:
        path = _picture_folder() / f"{failure.puzzle.code}-{failure.rule}.png"
        save_picture(failure.picture, path)
        print(f"    picture: {path}")


class _Bar:
    """Redrawn in place on a terminal. In a log, it gets a line after each illusion."""

    def __init__(self, total: int, shown: bool) -> None:
        self._total, self._done, self._shown = total, 0, shown

    def __str__(self) -> str:
        share = self._done / self._total
        return f"[{'#' * int(30 * share):.<30}] {share:.0%}"

    def step(self) -> None:
        self._done += 1
        if self._shown and sys.stderr.isatty():
            print(f"\r{self}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._shown:
            wipe = f"\r{' ' * len(str(self))}\r"
            print(wipe if sys.stderr.isatty() else f"{self}\n", end="", file=sys.stderr, flush=True)
