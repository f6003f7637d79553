"""Where the user's files are."""

import os
from pathlib import Path
from typing import NamedTuple

import platformdirs

DATA_DIR_VARIABLE = "FAKEILLUSIONS_DATA_DIR"
# Not the displayed title: that may change, and saved progress must not move with it.
APP_NAME = "fakeillusions"


class Places(NamedTuple):
    settings: Path
    progress: Path
    plugins: Path

    @classmethod
    def find(cls, data_dir: str | Path | None = None) -> "Places":
        if chosen := data_dir or os.environ.get(DATA_DIR_VARIABLE):
            config = data = Path(chosen).expanduser().absolute()
        else:
            config = platformdirs.user_config_path(APP_NAME, appauthor=False)
            data = platformdirs.user_data_path(APP_NAME, appauthor=False)
        return cls(config / "settings.toml", data / "progress.json", data / "plugins")
