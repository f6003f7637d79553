"""The settings, and `settings.toml`, which people also edit by hand."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from pathlib import Path
from typing import Any

import tomlkit

from fakeillusions import bundle
from fakeillusions.errors import loose, nearest, tell
from fakeillusions.storage.files import decode
from fakeillusions.storage.store import Document, Store, check_version

VERSION = 1


def _ruled(**rule: Any) -> Any:
    return field(metadata=rule)


def _between(low: float, high: float) -> Any:
    return _ruled(range=(low, high))


def _switch() -> Any:
    return _ruled()


@dataclass(frozen=True)
class Settings:
    """`settings/defaults.toml` has their defaults and meanings."""

    difficulty: float = _between(0, 100)
    brightness: float = _between(0, 100)
    zoom: float = _between(0, 100)
    volume: float = _between(0, 100)
    fullscreen: bool = _switch()
    comfort: bool = _switch()
    distraction_speed: float = _between(0, 100)
    skip: tuple[str, ...] = _ruled(names=True)
    skip_colour: bool = _switch()
    skip_motion: bool = _switch()
    skip_stripes: bool = _switch()
    confirm: bool = _switch()
    cooldown: float = _between(0, 3)
    dwell: bool = _switch()
    dwell_time: float = _between(0.4, 4)
    dwell_tolerance: float = _between(10, 100)
    scanning: bool = _switch()
    scan_time: float = _between(0.4, 4)
    keyboard: bool = _switch()
    large: bool = _switch()
    fewer: bool = _switch()
    pointer: str = _ruled(choices=("system", "black", "white"))
    magnifier: bool = _switch()
    hints: bool = _switch()
    smallest_fake: float = _between(1, 60)


_FIELDS = {loose(one.name): one for one in fields(Settings)}
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def limits(name: str) -> tuple[float, float]:
    low, high = _FIELDS[loose(name)].metadata["range"]
    return low, high


@cache
def _default_text() -> str:
    return (bundle.SETTINGS / "defaults.toml").read_text(encoding="utf-8")


def read_values(table: Mapping[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """The good values by their proper names, and a complaint about each of the others."""
    values, complaints = {}, []
    for key, value in table.items():
        if (known := _FIELDS.get(loose(key))) is not None:
            try:
                values[known.name] = _converted(value, known.metadata)
            except ValueError as valid:
                complaints.append(f"{key} = {value!r:.40} is not {valid}, so it is ignored")
        elif loose(key) != "version":
            closest = nearest(key, (one.name for one in _FIELDS.values()))
            complaints.append(f"{key} is not a setting; the nearest is {closest}")
    return values, complaints


def _converted(value: Any, rule: Mapping[str, Any]) -> Any:
    word = str(value).strip().casefold()
    if "names" in rule:
        names = re.findall(r"[\w -]+", value) if isinstance(value, str) else value
        if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            raise ValueError('a list of ids, such as ["zollner"]')
        return tuple(name.strip() for name in names if name.strip())
    if "choices" in rule:
        if word not in rule["choices"]:
            raise ValueError(f"one of {', '.join(rule['choices'])}")
        return word
    if "range" not in rule:
        if word not in _TRUTHS:
            raise ValueError("true or false")
        return _TRUTHS[word]
    low, high = rule["range"]
    if not re.fullmatch(r"\+?\d+([.,]\d{1,2}|\.\d*)?", word, re.ASCII) or not (
        low <= (number := float(word.replace(",", "."))) <= high
    ):
        raise ValueError(f"a number from {low} to {high}")
    return number


@cache
def defaults() -> Settings:
    return Settings(**read_values(tomllib.loads(_default_text()))[0])


class SettingsFormat:
    """Comments, order and unknown keys all survive a save."""

    def fresh(self) -> Document:
        return tomlkit.parse(_default_text())

    def parse(self, content: bytes) -> Document:
        text = "\n".join(_mended_lines(decode(content)))
        table = tomllib.loads(text)  # stricter than tomlkit, and it names the line
        version = str(next((table[key] for key in table if loose(key) == "version"), 1))
        check_version(int(version) if version.isdecimal() else None, VERSION)
        return tomlkit.parse(text)

    def dump(self, document: Document) -> bytes:
        if not any(loose(key) == "version" for key in document):
            document["version"] = VERSION
        return tomlkit.dumps(document).encode()

    def is_cut_short(self, content: bytes, last_good: bytes) -> bool:
        has_version = re.search(rb"(?im)^version\s*=", content)
        return content != last_good and last_good.startswith(content) and not has_version


def _mended_lines(text: str) -> Iterator[str]:
    """Quotes a setting's value where TOML would choke on it, so one slip costs one setting."""
    for line in text.replace("\u00a0", " ").split("\n"):
        found = re.fullmatch(r"\s*([\w -]+?)\s*=\s*([^#]*?)\s*(#.*)?", line)
        if found and loose(found[1]) in _FIELDS:
            try:
                if not found[2].startswith("[") or "]" in found[2]:  # a list may go on below
                    tomllib.loads(line)
            except tomllib.TOMLDecodeError:
                value = tomlkit.string(found[2].strip("\"'\u2018\u2019\u201c\u201d")).as_string()
                line = f"{_FIELDS[loose(found[1])].name} = {value} {found[3] or ''}".rstrip()
        yield line


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.store = Store(path, SettingsFormat())
        values, complaints = read_values(tomllib.loads(tomlkit.dumps(self.store.data)))
        for complaint in complaints:
            tell(f"{path}: {complaint}")
        self.values, self._borrowed = replace(defaults(), **values), False

    def change(self, **changes: Any) -> None:
        """Only these keys are written, so a second game's changes to others are kept."""

        def edit(document: Document) -> None:
            for name, value in changes.items():
                whole = isinstance(value, float) and value.is_integer()
                for key in [key for key in document if loose(key) == loose(name)] or [name]:
                    document[key] = int(value) if whole else value

        if replace(self.values, **changes) != self.values or self._borrowed:
            self.values = replace(self.values, **changes)
            self.store.change(edit)

    def borrow(self, **changes: Any) -> None:
        """In force from now on, but not saved."""
        self.values, self._borrowed = replace(self.values, **changes), True
