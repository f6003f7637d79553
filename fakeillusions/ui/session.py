"""The present player's files, opened."""

from fakeillusions.game.campaign import Campaign
from fakeillusions.game.library import Library, Plugin
from fakeillusions.game.mode import map_modes
from fakeillusions.storage.places import Places
from fakeillusions.storage.progress import open_progress
from fakeillusions.storage.settings import Settings
from fakeillusions.storage.settings_file import SettingsFile


class Session:
    def __init__(self, places: Places, library: Library) -> None:
        self.places, self.library = places, library
        self._open(places.latest_profile())

    def _open(self, profile: int) -> None:
        own = self.places.of_profile(profile)
        self.profile = profile
        self.settings = SettingsFile(own.settings)
        self.progress = open_progress(own.progress)
        self.campaign = Campaign(self.library, self.progress, map_modes(), self._is_skipped)

    def switch_to(self, profile: int) -> None:
        if profile != self.profile:
            self._open(profile)
            self.progress.change(lambda data: None)  # a save makes it the latest

    def settings_of(self, profile: int) -> Settings:
        if profile == self.profile:
            return self.settings.values
        return SettingsFile(self.places.of_profile(profile).settings).values

    def _is_skipped(self, plugin: Plugin) -> bool:
        settings = self.settings.values
        by_name = any(self.library.may_mean(name, plugin) for name in settings.skip)
        return by_name or skipped_by_kind(settings, plugin)

    @property
    def cannot_save(self) -> bool:
        return self.settings.store.failing or self.progress.failing

    def start_over(self) -> None:
        """Nothing is erased unless its copy is safe."""
        if self.progress.keep_copy("before-start-over"):
            self.campaign.start_over()


def skipped_by_kind(settings: Settings, plugin: Plugin) -> bool:
    illusion = plugin.summary
    return (
        (settings.skip_colour and illusion.colour)
        or (settings.skip_motion and illusion.motion)
        or (settings.skip_stripes and illusion.pattern)
    )
