"""Reading and writing single files safely."""

import codecs
import itertools
import os
import re
from pathlib import Path

from fakeillusions.errors import UserError

_LARGEST_FILE = 1 << 20  # bytes


def read_bounded(path: Path) -> bytes:
    with path.open("rb") as file:
        content = file.read(_LARGEST_FILE + 1)
    if len(content) > _LARGEST_FILE:
        raise ValueError("it is over 1 MB")
    return content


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


def write_output(path: Path, content: bytes) -> None:
    """To a file that the user has named."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            path.write_bytes(content)
        else:
            write_atomically(path, content)
    except OSError as error:
        remedy = "choose a file in a folder that exists and that you may write to"
        raise UserError(f"cannot write {path}: {error.strerror}; {remedy}") from error


def export(folder: Path, title: str, suffix: str, content: bytes) -> Path:
    """To a file named after `title`. One that holds anything else is never replaced."""
    stem = "-".join(re.findall(r"\w+", title.lower()))[:70]
    names = (f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in itertools.count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path in (folder / name for name in names):
            if not os.path.lexists(path):
                write_atomically(path, content)
                break
            if path.is_file() and path.read_bytes() == content:
                break
    except OSError as error:
        raise UserError(f"cannot write to {folder}: {error.strerror}") from error
    return path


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
