"""The game as static files for a browser."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PAGE = ROOT / "fakeillusions" / "platform" / "web" / "page"

Files = dict[str, bytes]  # by path


def files_in(folder: Path) -> Files:
    paths = sorted(one for one in folder.rglob("*") if "__pycache__" not in one.parts)
    return {one.relative_to(folder).as_posix(): one.read_bytes() for one in paths if one.is_file()}


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def write(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
