"""A versioned JSON file of a known shape."""

import json
from typing import Any, NamedTuple

from fakeillusions.storage.files import decode
from fakeillusions.storage.store import Document, check_version

_LARGEST_NUMBER = 10**9


class JsonFormat(NamedTuple):
    """In `shape`, a dict gives its keys' shapes, `str` standing for any key; a list, its items'."""

    version: int
    shape: dict[Any, Any]

    def fresh(self) -> Document:
        return {"version": self.version}

    def parse(self, content: bytes) -> Document:
        document = json.loads(decode(content))
        if not isinstance(document, dict):
            raise ValueError("it is not a JSON object")
        check_version(document.get("version"), self.version)
        _verify(document, self.shape, "")
        return document

    def dump(self, document: Document) -> bytes:
        return json.dumps(document, indent=1).encode() + b"\n"

    def is_cut_short(self, content: bytes, last_good: bytes) -> bool:
        return False  # half a JSON object does not parse


def _fits(value: Any, kind: type) -> bool:
    if kind is float:
        return type(value) in (int, float) and abs(value) <= _LARGEST_NUMBER
    if kind is int:
        return type(value) is int and 0 <= value <= _LARGEST_NUMBER
    return type(value) is kind


def _verify(value: Any, shape: Any, place: str) -> None:
    """Keys that the shape doesn't name are let through, and so survive a save."""
    if not _fits(value, shape if isinstance(shape, type) else type(shape)):
        raise ValueError(f"{place.strip('.')} holds {value!r:.30}")
    if isinstance(shape, dict):
        for key, item in value.items():
            if (inner := shape.get(key, shape.get(str))) is not None:
                _verify(item, inner, f"{place}.{key}")
    elif isinstance(shape, list):
        for item in value:
            _verify(item, shape[0], place)
