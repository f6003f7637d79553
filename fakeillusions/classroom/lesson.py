"""A lesson and its steps, read from a file that a teacher has typed."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

from fakeillusions.classroom.lesson_file import LessonFile, Table
from fakeillusions.errors import UsageError, loose, nearest
from fakeillusions.game.library import Library
from fakeillusions.game.puzzle import LARGEST_SEED, SHORT_SEEDS, Puzzle
from fakeillusions.kit import Chance
from fakeillusions.kit.illusion import LEVELS

VERSION = 1
SHIPPED = Path(__file__).parent / "lessons"
_FIGURE = "illusion", "level", "seed", "code", "note"
_KEYS = {
    "show": _FIGURE,
    "quiz": (*_FIGURE, "difficulty"),
    "measure": _FIGURE,
    "card": ("title", "text"),
}
_LONGEST = {"title": 60, "note": 160, "text": 600}  # characters that fit the screen
_RANGES = {"level": (1, LEVELS), "difficulty": (0, 100), "seed": (0, LARGEST_SEED)}


@dataclass(frozen=True)
class Step:
    kind: str
    illusion: str = ""
    level: int = 1
    difficulty: float = 50.0
    seed: int | None = None
    note: str = ""
    title: str = ""
    text: str = ""

    def puzzle(self, name: str) -> Puzzle:
        """With no seed, a quiz has a new board for each `name`, and the others a fixed figure."""
        dealt = Chance(name).whole(0, SHORT_SEEDS - 1) if self.kind == "quiz" else 1
        seed = dealt if self.seed is None else self.seed
        return Puzzle(self.illusion, self.level, self.difficulty, seed)


@dataclass(frozen=True)
class Lesson:
    title: str
    steps: Sequence[Step]

    @property
    def fingerprint(self) -> str:
        """Equal for lessons that put the same questions, however they are worded."""
        questions = [astuple(step)[:5] for step in self.steps]
        return hashlib.sha256(repr([self.title, questions]).encode()).hexdigest()[:16]


def shipped_lessons(library: Library) -> list[Lesson]:
    lessons = []
    for path in sorted(SHIPPED.glob("*.toml")):
        try:
            lessons.append(read_lesson(path, library))
        except UsageError:  # one of its illusions has been left out, which was told at the time
            continue
    return lessons


def read_lesson(path: Path, library: Library) -> Lesson:
    """Raises a UsageError that names the place and the remedy."""
    file = LessonFile(path)
    top = file.top
    with top.about("version"):
        version = _number(top.values.get("version", VERSION), "version", 1, 10**6)
        if version > VERSION:
            raise UsageError(f"a newer release wrote it (format {version:g}); update the game")
    top.allow_only(["version", "title", "step"], "a lesson")
    with top.about("title"):
        title = _text(top.values.get("title", ""), "title") or path.stem[: _LONGEST["title"]]
    if not file.steps:
        raise UsageError(f"{path} has no steps; start each with a line that says [[step]]")
    return Lesson(title, [_step(table, library) for table in file.steps])


def _step(table: Table, library: Library) -> Step:
    if "kind" not in table.values:
        table.allow_only(["kind", *(key for keys in _KEYS.values() for key in keys)], "a step")
    with table.about("kind"):
        kind = _kind(table.values.get("kind"))
    table.allow_only(["kind", *_KEYS[kind]], f"a {kind} step")
    fields: dict[str, Any] = {}
    # The code comes first, so that any other key overrides its part.
    for key in sorted(table.values.keys() - {"kind"}, key=lambda key: (key != "code", key)):
        with table.about(key):
            fields |= _fields(key, table.values[key], fields, library)
    with table.about(None):
        if kind == "card" and not (fields.get("title") or fields.get("text")):
            raise UsageError('a card needs some words; add text = "..."')
        if kind != "card" and "illusion" not in fields:
            raise UsageError(f'a {kind} step needs an illusion; add illusion = "ebbinghaus"')
    return Step(kind, **fields)


def _kind(typed: object) -> str:
    kinds = ", ".join(_KEYS)
    if typed is None:
        raise UsageError(f'it has no kind; add kind = "show", or another of {kinds}')
    if (kind := loose(str(typed))) in ("text", "textcard"):
        return "card"
    if kind not in _KEYS:
        closest = nearest(str(typed), _KEYS)
        raise UsageError(
            f"there is no kind {typed!r:.40}; the nearest is {closest} (the kinds are {kinds})"
        )
    return kind


def _fields(key: str, value: Any, known: Mapping[str, Any], library: Library) -> dict[str, Any]:
    if key == "code":
        id, level, difficulty, seed = astuple(library.puzzle(str(value)[:200]))
        return {"illusion": id, "level": level, "difficulty": float(difficulty), "seed": seed}
    if key == "illusion":
        id = library.find(str(value).strip()[:80]).id
        if known.get("illusion", id) != id:
            raise UsageError(f"the code is for {known['illusion']}, not {id}; remove one of them")
        return {key: id}
    if key in _RANGES:
        number = _number(value, key, *_RANGES[key])
        return {key: number if key == "difficulty" else int(number)}
    return {key: _text(value, key)}


def _number(value: object, key: str, low: int, high: int) -> float:
    typed, whole = str(value).strip(), key != "difficulty"
    valid = f"the {key} is a {'whole ' * whole}number from {low} to {high}, not {value!r:.30}"
    if not re.fullmatch(r"[+-]?\d{1,20}([.,]\d{1,2})?", typed, re.ASCII):
        raise UsageError(valid)
    number = float(typed.replace(",", "."))
    if not low <= number <= high or (whole and not number.is_integer()):
        raise UsageError(f"{valid}; try {round(max(low, min(high, number)))}")
    return number


def _text(value: object, key: str) -> str:
    if isinstance(value, list | dict):
        raise UsageError(f'the {key} must be words in quotes, as in {key} = "..."')
    lines = [" ".join(line.split()) for line in str(value).strip().split("\n")]
    text = re.sub(r"\n{3,}", "\n\n", ("\n" if key == "text" else " ").join(lines))
    if len(text) > _LONGEST[key] or text.count("\n") > 11:
        most = f"{_LONGEST[key]} characters{' and 12 lines' * (key == 'text')}"
        raise UsageError(f"the {key} is too long for the screen; keep to {most}, or add a card")
    return text
