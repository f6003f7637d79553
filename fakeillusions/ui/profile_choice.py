"""Changing to another profile, in a way that cannot strand whoever chose it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from fakeillusions.storage import presets
from fakeillusions.storage.settings import DEFAULTS, Settings
from fakeillusions.ui.requests import TryInput
from fakeillusions.ui.screen import Context
from fakeillusions.ui.screens.profiles import Profiles
from fakeillusions.ui.session import Session
from fakeillusions.ui.ways import Way, for_all_of, input_settings, ways_of, works


class ProfileChoice:
    def __init__(
        self,
        context: Context,
        session: Session,
        onward: Callable[[], None],
        preset: str | None = None,
    ) -> None:
        """A `preset` works on the picker too, but is saved only for whoever is chosen."""
        self._context, self._session, self._onward, self._preset = context, session, onward, preset
        self._players = {
            number: self._with_preset(session.settings_of(number))
            for number in session.places.profiles()
        }

    def _with_preset(self, settings: Settings) -> Settings:
        if self._preset is None:
            return settings
        return replace(settings, **presets.applying(self._preset, settings))

    def picker(self, back_quits: bool = False) -> Profiles:
        """Nobody knows yet who is playing, so it answers to everybody's way of input."""
        shared, present = for_all_of(list(self._players.values())), self._session.profile
        return Profiles(
            self._context, list(self._players), present, self._choose, shared, back_quits
        )

    def _choose(self, profile: int) -> None:
        used, settings = self._context.preferences.way_in_use, self._players.get(profile)
        if settings is None or works(used, settings):
            self.enter(profile)
        else:
            keep, others = partial(self.enter, profile), list(self._players.values())
            self._context.send(TryInput(settings, ways_of(settings), keep, others))

    def enter(self, profile: int) -> None:
        preferences = self._context.preferences
        inherited = {} if profile in self._players else input_settings(self._maker())
        self._session.switch_to(profile)
        others = [one for number, one in self._players.items() if number != profile]
        preferences.others_keys = for_all_of(others).own_keys if others else ()
        preferences.save(**inherited)
        if self._preset is not None:
            preferences.save(**presets.applying(self._preset, preferences.values))
        self._onward()

    def _maker(self) -> Settings:
        """Those of a player who chooses as the new profile was chosen, so its maker can go on."""
        used = self._context.preferences.way_in_use
        if used == Way.MOUSE:
            return DEFAULTS
        players = [self._session.settings.values, *self._players.values()]
        return next((one for one in players if used in ways_of(one)), DEFAULTS)
