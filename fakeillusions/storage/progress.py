"""The format of `progress.json`. What its values mean is the campaign's business."""

from pathlib import Path

from voluptuous import Required

from fakeillusions.errors import UserError
from fakeillusions.storage.files import read_bounded
from fakeillusions.storage.json_format import COUNT, NUMBER, JsonFormat
from fakeillusions.storage.store import Document, NewerFormat, Store

SUFFIX = ".json"
_ILLUSION = {
    "open": bool,
    "seen": bool,
    "taught": bool,
    "beaten": [COUNT],
    "checks": {str: COUNT},
    "drift": NUMBER,
    "tunes": [{"date": str, Required("fooled"): NUMBER}],
}
_DAILY = {"days": {str: {str: bool}}, "shown": [str]}
_TOGETHER = {"scores": [COUNT], "round": COUNT, "code": str, "marks": [COUNT]}
_SHUFFLE = {
    "open": bool,
    "seen": bool,
    "checks": COUNT,
    "won": bool,
    "streak": COUNT,
    "best": COUNT,
}
_FORMAT = JsonFormat(
    1,
    {
        "warned": bool,
        "illusions": {str: _ILLUSION},
        "shuffle": _SHUFFLE,
        "daily": _DAILY,
        "together": _TOGETHER,
    },
)


def open_progress(path: Path) -> Store:
    return Store.open(path, _FORMAT)


def dumped(document: Document) -> bytes:
    """An exported file has the format of the saved one, so either can be brought in."""
    return _FORMAT.dump(document)


def read_exported(path: Path) -> Document:
    """Raises a UserError that gives the cause."""
    try:
        document = _FORMAT.parse(read_bounded(path))
    except NewerFormat as error:
        raise UserError(error.strerror) from error
    except OSError as error:
        raise UserError(f"it cannot be read: {error.strerror}") from error
    except ValueError as error:
        raise UserError(f"it is damaged, or is not progress ({error!s:.200})") from error
    if not any(document.get(key) for key in ("illusions", "shuffle", "daily", "together")):
        raise UserError("it holds no progress in this game")
    return document
