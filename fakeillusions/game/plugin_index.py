"""What the menus know of each plugin file, written down so that a launch need not run them all."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from fakeillusions import bundle, platform
from fakeillusions.game.library import Summary

BUILT_IN = bundle.ILLUSIONS / "index.json"
_KINDS = list(Summary.__annotations__.values())


class Entry(NamedTuple):
    stamp: str  # of the file that it is true of; a built-in one needs none, as a test holds it true
    summary: Summary


Index = Mapping[str, Entry]  # by file name


def beside(folder: Path) -> Path:
    """The plugin folder's index lies with its bytecode, and is as safe to delete."""
    return folder / "__pycache__" / "index.json"


def stamp_of(path: Path) -> str:
    status = path.stat()
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def read(path: Path) -> Index:
    """A missing or damaged index is an empty one, which costs only time."""
    try:
        return {
            name: Entry(stamp, Summary(*values))
            for name, (stamp, values) in json.loads(path.read_bytes()).items()
            if list(map(type, values)) == _KINDS
        }
    except (OSError, ValueError, TypeError, AttributeError, RecursionError):
        return {}


def text_of(index: Index) -> str:
    lines = [f"{json.dumps(name)}: {json.dumps(entry)}" for name, entry in index.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def save(path: Path, index: Index) -> None:
    with suppress(OSError):  # in a read-only folder, every launch loads every plugin
        platform.current().files.write(path, text_of(index).encode())


def forget(path: Path) -> None:
    with suppress(OSError):
        platform.current().files.remove(path)
