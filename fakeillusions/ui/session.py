"""One player's files, opened."""

from fakeillusions.game.campaign import Campaign
from fakeillusions.game.library import Library
from fakeillusions.storage.places import Places
from fakeillusions.storage.progress import open_progress
from fakeillusions.storage.settings import SettingsFile


class Session:
    def __init__(self, places: Places, library: Library) -> None:
        self.places, self.library = places, library
        self.settings = SettingsFile(places.settings)
        self.progress = open_progress(places.progress)
        self.campaign = Campaign(library, self.progress)

    @property
    def cannot_save(self) -> bool:
        return self.settings.store.failing or self.progress.failing

    def start_over(self) -> None:
        """Nothing is erased unless its copy is safe."""
        if self.progress.keep_copy("before-start-over"):
            self.campaign.start_over()
