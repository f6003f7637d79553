"""Loading illusions. A bad plugin is left out with one line, and the rest go on."""

import inspect
import itertools
import re
import sys
import traceback
import types
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass
from functools import cached_property
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from fakeillusions.errors import UsageError, UserError, loose, nearest, tell
from fakeillusions.game.course import level_of
from fakeillusions.game.puzzle import Puzzle, readings
from fakeillusions.kit import KIT_VERSION, Distraction, Illusion

T = TypeVar("T")
_module_numbers = itertools.count()


class PluginError(UserError):
    """A plugin's mistake, with its file and line."""

    def __init__(self, path: Path, cause: str, line: int | None = None) -> None:
        super().__init__(f"{path}, line {line}: {cause}" if line else f"{path}: {cause}")
        self.path, self.cause, self.line = path, cause, line


class UnknownIllusion(UsageError):
    def __init__(self, typed: str, closest: str) -> None:
        self.cause = f"there is no illusion {typed!r}; the nearest is {closest}"
        super().__init__(f"{self.cause}, and `fakeillusions list` shows them all")


class Summary(NamedTuple):
    """What a list of illusions needs to know of each."""

    id: str
    name: str
    family: str
    rank: int
    colour: bool
    motion: bool
    pattern: bool
    source: str


@dataclass(frozen=True)
class Plugin:
    """In play, asking for its `illusion` may load its file, and asking for the rest never does."""

    illusion: Illusion[Any]
    path: Path
    built_in: bool = False
    packaged: bool = False  # imported through an entry point, not loaded by its path

    @property
    def id(self) -> str:
        return self.summary.id

    @cached_property
    def summary(self) -> Summary:
        one = self.illusion
        needs = bool(one.colour), bool(one.motion), bool(one.pattern)
        return Summary(one.id, one.name, one.family, int(one.rank), *needs, one.source)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Whatever goes wrong in here is the fault of the plugin in `path`.

    What it prints goes to standard error, since standard output may be JSON for another program.
    """
    try:
        with redirect_stdout(sys.stderr):
            yield
    except UserError:
        raise
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        cause = f"{type(error).__name__}: {error}"
        if isinstance(error, SyntaxError) and error.filename == str(path):
            lines, cause = [error.lineno], f"{type(error).__name__}: {error.msg}"
        elif isinstance(error, SystemExit):
            cause = f"it tried to exit ({error.code})"
        elif isinstance(error, ImportError) and error.name == "fakeillusions.kit":
            cause = f"{str(error).split(' (')[0]}; it may need a newer kit than {KIT_VERSION}"
        raise PluginError(path, cause[:300], lines[-1] if lines else None) from error


def load_file(path: Path, built_in: bool = False, cached: bool = False) -> Plugin:
    """`cached` uses bytecode as an import does, which can miss an edit within the same second."""
    module = types.ModuleType(f"fakeillusions_plugin_{next(_module_numbers)}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up by name
    with blaming(path):
        loader, name = SourceFileLoader(module.__name__, str(path)), module.__name__
        code = loader.get_code(name) if cached else loader.source_to_code(path.read_bytes(), path)
        exec(code or "", vars(module))
        return with_warnings(Plugin(illusion_in(module), path, built_in))


def ignored_distraction(plugin: Plugin) -> PluginError | None:
    """A plugin's own kind of distraction does nothing. The rest of that plugin still works."""
    kinds = (type(one) for level in plugin.illusion.levels for one in level.distractions)
    for kind in kinds:
        bases = [base for base in kind.__mro__ if base is not Distraction]
        if not any(base.__module__ == Distraction.__module__ for base in bases):
            cause = (
                f"{kind.__name__} is ignored, as a plugin cannot add a kind of Distraction; "
                "use one of the kit's, or a scene with Moving scenery"
            )
            with suppress(OSError, TypeError):
                return PluginError(plugin.path, cause, inspect.getsourcelines(kind)[1])
            return PluginError(plugin.path, cause)
    return None


def with_warnings(plugin: Plugin) -> Plugin:
    if (warning := ignored_distraction(plugin)) is not None:
        tell(str(warning))
    return plugin


def illusion_in(module: object) -> Illusion[Any]:
    illusion = getattr(module, "ILLUSION", None)
    if not isinstance(illusion, Illusion):
        raise ValueError("it must define ILLUSION = Illusion(...)")
    return illusion


class Library:
    """The illusions in play, built-in ones first and each kind by rank."""

    def __init__(self, plugins: Iterable[Plugin] = ()) -> None:
        self._plugins = {plugin.id: plugin for plugin in plugins}
        self.left_out: list[PluginError] = []

    def admit(
        self, load: Callable[[], Plugin], try_out: Callable[[Plugin], None] = lambda plugin: None
    ) -> Plugin | None:
        """It is left out if either function raises a PluginError."""
        try:
            plugin = load()
            if plugin.id in self._plugins:
                holder = self._plugins[plugin.id].path
                raise PluginError(plugin.path, f"the id {plugin.id!r} is taken by {holder}")
            try_out(plugin)
        except PluginError as error:
            self._report(error)
            return None
        self._plugins[plugin.id] = plugin
        return plugin

    def drop(self, error: PluginError) -> None:
        """Leaves out a plugin that has failed in play."""
        self._plugins = {id: one for id, one in self._plugins.items() if one.path != error.path}
        self._report(error)

    def _report(self, error: PluginError) -> None:
        self.left_out.append(error)
        tell(f"left out {error}")

    def __iter__(self) -> Iterator[Plugin]:
        plugins = self._plugins.values()
        return iter(sorted(plugins, key=lambda one: (not one.built_in, one.summary.rank, one.id)))

    def __contains__(self, id: str) -> bool:
        return id in self._plugins

    def __getitem__(self, id: str) -> Plugin:
        return self._plugins[id]

    def puzzle(self, code: str) -> Puzzle:
        """A typed code, with its illusion's proper id."""
        puzzles, errors = {}, []
        for reading in readings(code):
            try:
                illusion = self.find(reading.illusion).illusion
                level_of(illusion, reading.level)
                puzzle = Puzzle(*reading._replace(illusion=illusion.id))
                puzzles[puzzle.code] = puzzle
            except UsageError as error:
                errors.append(error)
        if not puzzles:
            raise errors[0]
        return self._only(code, puzzles, lambda one: self[one.illusion].built_in)

    def find(self, typed: str) -> Plugin:
        """By id or name, in any case and with or without accents and spaces. The closest wins.

        It is loaded now, so that one which fails is simply not there.
        """
        plugin = self._closest(typed)
        try:
            _ = plugin.illusion
        except PluginError as error:
            self.drop(error)
            return self.find(typed)
        return plugin

    def _closest(self, typed: str) -> Plugin:
        hyphenated = "-".join(filter(None, map(loose, re.split(r"[\s_-]", typed))))
        if hyphenated in self._plugins:
            return self._plugins[hyphenated]
        by_id = {one.id: one for one in self if loose(one.id) == loose(typed)}
        by_name = {one.id: one for one in self if loose(one.summary.name) == loose(typed)}
        if not (by_id or by_name):
            raise UnknownIllusion(typed, nearest(typed, self._plugins))
        return self._only(typed, by_id or by_name, lambda one: one.built_in)

    def may_mean(self, typed: str, plugin: Plugin) -> bool:
        """Whether it is the plugin's id, however loosely, and not exactly another's."""
        return typed == plugin.id if typed in self else loose(typed) == loose(plugin.id)

    @staticmethod
    def _only(typed: str, meanings: dict[str, T], is_built_in: Callable[[T], bool]) -> T:
        """A built-in illusion comes first, so that adding a plugin breaks no lesson."""
        built_in = [one for one in meanings.values() if is_built_in(one)]
        first, *others = built_in or meanings.values()
        if others:
            raise UsageError(f"{typed!r} could be {' or '.join(meanings)}; type one of those")
        return first
