"""Finding the installed plugins: built-in files, the plugin folder's, and packages."""

import sys
from collections.abc import Callable
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fakeillusions import bundle
from fakeillusions.errors import tell
from fakeillusions.game import plugin_index
from fakeillusions.game.library import (
    Library,
    Plugin,
    PluginError,
    Summary,
    blaming,
    illusion_in,
    load_file,
    with_warnings,
)
from fakeillusions.kit import Illusion

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

ENTRY_POINTS = "fakeillusions.illusions"
TryOut = Callable[[Plugin], None]  # raises a PluginError for a plugin that cannot be played


def installed(folder: Path | None, try_out: TryOut, *, lazily: bool = False) -> Library:
    """`lazily` leaves each file that an index knows unread, until its illusion is asked for."""
    library = built_in(lazily=lazily)
    if folder is not None and lazily:
        _add_by_index(library, folder, try_out)
    elif folder is not None:
        for path in _files_in(folder):
            library.admit(partial(load_file, path, cached=True), try_out)
    from importlib.metadata import entry_points  # only now, since a browser has no packages

    for entry in entry_points(group=ENTRY_POINTS):
        library.admit(partial(_load_entry_point, entry), try_out)
    return library


def built_in(*, lazily: bool = False) -> Library:
    library, index = Library(), plugin_index.read(plugin_index.BUILT_IN) if lazily else {}
    for path in _files_in(bundle.ILLUSIONS):
        if (entry := index.get(path.name)) is None:
            library.admit(partial(_load_built_in, path))
        else:
            library.admit(partial(_waiting_built_in, path, entry.summary))
    return library


class _Waiting(Plugin):
    """It runs its file when its illusion is first asked for, which may raise a PluginError."""

    _load: Callable[[], Plugin]

    def __init__(self, summary: Summary, path: Path, load: Callable[[], Plugin], *, built_in: bool):
        vars(self).update(summary=summary, path=path, built_in=built_in, _load=load)

    @cached_property
    def illusion(self) -> Illusion[Any]:
        loaded = self._load()
        if loaded.id != self.id:
            remedy = f"mend {plugin_index.BUILT_IN}" if self.built_in else "start the game again"
            raise PluginError(self.path, f"its id is no longer {self.id!r}; {remedy}")
        vars(self).update(summary=loaded.summary)
        return loaded.illusion

    # A dataclass would load the illusion for each of these.
    __eq__, __hash__, __repr__ = object.__eq__, object.__hash__, object.__repr__


@cache
def _load_built_in(path: Path) -> Plugin:
    return load_file(path, built_in=True, cached=True)


@cache
def _waiting_built_in(path: Path, summary: Summary) -> Plugin:
    return _Waiting(summary, path, partial(_load_built_in, path), built_in=True)


def _add_by_index(library: Library, folder: Path, try_out: TryOut) -> None:
    """Only a file that works is indexed, so a broken one is named at every launch."""
    place = plugin_index.beside(folder)
    known, now = plugin_index.read(place), dict[str, plugin_index.Entry]()

    def load_late(path: Path) -> Plugin:
        try:
            try_out(plugin := load_file(path, cached=True))
        except PluginError:
            plugin_index.forget(place)
            raise
        return plugin

    def add(path: Path) -> None:
        try:
            stamp = plugin_index.stamp_of(path)
        except OSError:  # loading it will name the cause
            stamp = "unreadable"
        if (entry := known.get(path.name)) is not None and entry.stamp == stamp:
            load = partial(load_late, path)
            plugin = library.admit(partial(_Waiting, entry.summary, path, load, built_in=False))
        else:
            plugin = library.admit(partial(load_file, path, cached=True), try_out)
        if plugin is not None:
            now[path.name] = plugin_index.Entry(stamp, plugin.summary)

    for path in _files_in(folder):
        add(path)
    if now != known:
        plugin_index.save(place, now)


def _load_entry_point(entry: "EntryPoint") -> Plugin:
    path = Path(*entry.module.split(".")).with_suffix(".py")
    if entry.dist is not None and Path(str(entry.dist.locate_file(path))).exists():
        path = Path(str(entry.dist.locate_file(path)))
    with blaming(path):
        loaded = entry.load()
        illusion = loaded if isinstance(loaded, Illusion) else illusion_in(loaded)
        path = Path(sys.modules[entry.module].__file__ or path)
        return with_warnings(Plugin(illusion, path, packaged=True))


def _files_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.glob("*.py") if path.name[0] not in "._")
    except OSError as error:
        tell(f"cannot read the plugin folder {folder}: {error.strerror}")
        return []
