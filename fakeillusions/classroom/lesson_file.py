"""A lesson's TOML as tables that know their lines, so that each mistake has a place."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from fakeillusions.errors import UsageError, loose, nearest
from fakeillusions.storage.files import decode, read_bounded

MOST_STEPS = 500
_HEADER = re.compile(r"\s*\[\s*(\[\s*)?steps?\s*\]\s*(\]\s*)?(#.*)?", re.IGNORECASE)
_SYNONYMS = {"steps": "step", "notes": "note", "type": "kind"}
_CURLY = re.compile("[\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb]")
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")


def _key(typed: str) -> str:
    return _SYNONYMS.get(loose(typed), loose(typed))


class Table:
    def __init__(self, raw: Mapping[str, Any], path: Path, name: str, lines: Mapping[int, str]):
        self._path, self._name, self._lines = path, name, lines
        self.values: dict[str, Any] = {}
        self._typed = {_key(key): key for key in raw}
        for typed, value in raw.items():
            with self.about(key := _key(typed)):
                if key in self.values:
                    raise UsageError(f"{key} is given twice; remove one")
            self.values[key] = value

    @contextmanager
    def about(self, key: str | None) -> Iterator[None]:
        """Adds the key's place to a complaint."""
        try:
            yield
        except UsageError as error:
            found = [n for n, line in self._lines.items() if _key(line.split("=")[0]) == key]
            line = [f"line {number}" for number in (found or list(self._lines))[:1]]
            place = ", ".join(filter(None, [str(self._path), *line, self._name]))
            raise UsageError(f"{place}: {error}") from None

    def allow_only(self, keys: Sequence[str], what: str) -> None:
        for key in self.values:
            with self.about(key):
                if key not in keys:
                    typed, closest = self._typed[key], nearest(key[:40], keys)
                    raise UsageError(f"{what} has no key {typed!r:.40}; the nearest is {closest}")


class LessonFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        lines = ["[[step]]" if _HEADER.fullmatch(line) else line for line in self._lines()]
        starts = [index for index, line in enumerate(lines) if line == "[[step]]"]
        self._limit(len(starts))
        document = self._parse(lines)
        numbered = list(enumerate(lines, 1))
        self.top = Table(document, path, "", dict(numbered))
        steps = self.top.values.get("step", [])
        with self.top.about("step"):
            if not isinstance(steps, list) or not all(isinstance(step, dict) for step in steps):
                raise UsageError("each step starts with a line that says [[step]]")
        self._limit(len(steps))
        ends = [*starts[1:], len(lines)]
        own = [dict(numbered[start:end]) for start, end in zip(starts, ends, strict=False)]
        self.steps = [
            Table(step, path, f"step {index + 1}", own[index] if len(own) == len(steps) else {})
            for index, step in enumerate(steps)
        ]

    def _lines(self) -> list[str]:
        try:
            text = decode(read_bounded(self._path))
        except OSError as error:
            raise UsageError(f"cannot read the lesson {self._path}: {error.strerror}") from error
        except UnicodeError as error:
            raise UsageError(f"{self._path} is not text; save it as plain text") from error
        except ValueError as error:
            raise UsageError(f"{self._path} is not a lesson: {error}") from error
        if "\0" in text or text.startswith("{\\rtf"):
            raise UsageError(f"{self._path} is not plain text; save it as plain text")
        return _ODD_SPACES.sub(" ", unicodedata.normalize("NFC", text)).split("\n")

    def _limit(self, steps: int) -> None:
        if steps > MOST_STEPS:
            raise UsageError(f"{self._path} has {steps} steps; a lesson holds {MOST_STEPS} at most")

    def _parse(self, lines: list[str]) -> dict[str, Any]:
        try:
            return tomllib.loads("\n".join(lines))
        except tomllib.TOMLDecodeError as error:
            cause, _, where = str(error).partition(" (at ")
            found = re.match(r"line (\d+)", where)
            number = int(found[1]) if found else len(lines)
            remedy = _remedy(lines[number - 1].strip(), cause)
            raise UsageError(f"{self._path}, line {number}: {remedy}") from error
        except (RecursionError, ValueError) as error:
            raise UsageError(f"{self._path} is not a lesson: a value is too large") from error


def _remedy(line: str, cause: str) -> str:
    key, is_pair, value = (part.strip() for part in line.partition("="))
    if value and (_CURLY.match(value) or (_CURLY.match(value[-1]) and value.count('"') < 2)):
        words = _CURLY.sub("'", value).strip("\"' ")
        return f'curly quotes cannot enclose a value; type straight ones: {key} = "{words:.60}"'
    if cause == "Cannot overwrite a value":
        return f"{key:.40} is given twice; remove one, or start a new step with [[step]]"
    if line.startswith("["):
        return f"{line:.40} does not start a step; the nearest is [[step]]"
    if value and value[0] not in "\"'[{":
        return f'words need straight quotes round them: {key:.40} = "{value:.60}"'
    if not is_pair and line:
        return f'{line!r:.40} should read key = "value"; text of several lines goes between """'
    if value.count('"') == 1:
        return f'the closing quote is missing: {key:.40} = {value:.60}"'
    return f"{cause.lower()}; check its quotes and backslashes"
