"""Reading and writing single files safely."""

import codecs
import itertools
import os
from pathlib import Path


def write_atomically(path: Path, content: bytes) -> None:
    """Whenever the process dies, `path` holds all of the old content or all of the new."""
    path = path.resolve()  # a link stays a link
    draft = path.with_name(f".{path.name}.draft")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        if draft.is_file():
            draft.unlink()
        raise


def unused_name(path: Path, label: str) -> Path:
    """`progress.LABEL-1.json`, or the next number that is free."""
    names = (path.with_name(f"{path.stem}.{label}-{n}{path.suffix}") for n in itertools.count(1))
    return next(name for name in names if not name.exists())


def decode(content: bytes) -> str:
    """Text as any editor saves it: UTF-8, UTF-16 or Windows-1252, with any line ending."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = content.decode("utf-16")
    elif b"\0" in content[:2] and content.strip(b"\0"):
        text = content.decode("utf-16-be" if content[0] == 0 else "utf-16-le")
    else:
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = content.decode("cp1252")
    return text.replace("\r\n", "\n").replace("\r", "\n")
