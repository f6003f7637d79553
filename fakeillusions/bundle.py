"""The folders that ship with the game: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

ILLUSIONS = _ROOT / "illusions"
SETTINGS = _ROOT / "settings"
