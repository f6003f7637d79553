"""Where the user's files are."""

import os
from pathlib import Path
from typing import NamedTuple

import platformdirs

DATA_DIR_VARIABLE = "FAKEILLUSIONS_DATA_DIR"
# Not the displayed title: that may change, and saved progress must not move with it.
APP_NAME = "fakeillusions"
MOST_PROFILES = 8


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

    def of_profile(self, number: int) -> "Places":
        """The first profile's files stay where they are. All share the plugins."""
        if number == 1:
            return self
        settings, progress = (
            path.parent / "profiles" / str(number) / path.name
            for path in (self.settings, self.progress)
        )
        return Places(settings, progress, self.plugins)

    def profiles(self) -> list[int]:
        later = range(2, MOST_PROFILES + 1)
        return [1, *(n for n in later if os.path.lexists(self.of_profile(n).progress))]

    def latest_profile(self) -> int:
        def last_saved(number: int) -> float:
            try:
                return self.of_profile(number).progress.stat().st_mtime
            except OSError:
                return 0

        return max(self.profiles(), key=last_saved)
