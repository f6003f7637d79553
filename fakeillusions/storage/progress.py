"""The format of `progress.json`. What its values mean is the campaign's business."""

import json
from pathlib import Path
from typing import Any

from fakeillusions.storage.files import decode
from fakeillusions.storage.store import Document, Store, check_version

VERSION = 1
_LARGEST_NUMBER = 10**9
# A dict gives its keys' shapes, `str` standing for any key. A list gives its items' shape.
_SHAPE: dict[Any, Any] = {
    "warned": bool,
    "illusions": {
        str: {"open": bool, "seen": bool, "taught": bool, "beaten": [int], "checks": {str: int}}
    },
    "shuffle": {"open": bool, "seen": bool, "checks": int, "won": bool, "streak": int, "best": int},
}


class ProgressFormat:
    def fresh(self) -> Document:
        return {"version": VERSION}

    def parse(self, content: bytes) -> Document:
        document = json.loads(decode(content))
        if not isinstance(document, dict):
            raise ValueError("it is not a JSON object")
        check_version(document.get("version"), VERSION)
        _verify(document, _SHAPE, "")
        return document

    def dump(self, document: Document) -> bytes:
        return json.dumps(document, indent=1).encode() + b"\n"

    def is_cut_short(self, content: bytes, last_good: bytes) -> bool:
        return False  # half a JSON object does not parse


def _verify(value: Any, shape: Any, place: str) -> None:
    """Keys that the shape doesn't name are let through, and so survive a save."""
    kind: Any = shape if isinstance(shape, type) else type(shape)
    if type(value) is not kind or (kind is int and not 0 <= value <= _LARGEST_NUMBER):
        raise ValueError(f"{place.strip('.')} holds {value!r:.30}")
    if isinstance(shape, dict):
        for key, item in value.items():
            if (inner := shape.get(key, shape.get(str))) is not None:
                _verify(item, inner, f"{place}.{key}")
    elif isinstance(shape, list):
        for item in value:
            _verify(item, shape[0], place)


def open_progress(path: Path) -> Store:
    return Store(path, ProgressFormat())
