"""Named sets of settings, from `settings/presets/`."""

import tomllib
from functools import cache
from typing import Any

from fakeillusions import bundle
from fakeillusions.errors import UsageError, loose, nearest
from fakeillusions.storage.settings import read_values


@cache
def presets() -> dict[str, dict[str, Any]]:
    paths = sorted((bundle.SETTINGS / "presets").glob("*.toml"))
    return {path.stem: read_values(tomllib.loads(path.read_text("utf-8")))[0] for path in paths}


def preset(typed: str | None) -> dict[str, Any]:
    if typed is None:
        return {}
    for name, values in presets().items():
        if loose(name) == loose(typed):
            return values
    known = f"the nearest is {nearest(typed, presets())}, of {', '.join(presets())}"
    raise UsageError(f"there is no preset {typed!r}; {known}")
