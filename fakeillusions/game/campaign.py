"""What is open, beaten and new. Once something is open it is recorded, and so stays open."""

import math
from collections.abc import Callable, MutableMapping
from typing import Any, Protocol

from fakeillusions.game.library import Library, Plugin
from fakeillusions.kit.illusion import LEVELS

OPEN_AT_FIRST = 3
LEVELS_PER_UNLOCK = 2
Entry = MutableMapping[str, Any]


class Record(Protocol):
    """Where progress is kept. An edit may be replayed on a newer state than it first met."""

    data: Entry

    def change(self, edit: Callable[[Entry], None]) -> None: ...


class Campaign:
    def __init__(
        self,
        library: Library,
        record: Record,
        skipped: Callable[[Plugin], bool] = lambda plugin: False,
    ) -> None:
        self.library, self.record, self.skipped = library, record, skipped
        self.settle()

    @property
    def plugins(self) -> list[Plugin]:
        """In the map's order: built-in ones as they open, then the others. None is skipped."""
        rest, first = [one for one in self.library if not self.skipped(one)], list[Plugin]()
        for plugin in (one for one in rest if one.built_in):
            families = [one.illusion.family for one in first]
            if len(first) < OPEN_AT_FIRST and plugin.illusion.family not in families:
                first.append(plugin)
        return first + [plugin for plugin in rest if plugin not in first]

    def entry(self, id: str | None) -> Entry:
        """An illusion's saved state, or with None, Shuffle's."""
        data = self.record.data
        entry: Entry = data.get("illusions", {}).get(id, {}) if id else data.get("shuffle", {})
        return entry

    def change(self, id: str | None, edit: Callable[[Entry], None]) -> None:
        """Edits one entry and opens whatever that earns, in one save."""

        def whole(data: Entry) -> None:
            edit(_entry_in(data, id))
            for earned in self._earned(data):
                _entry_in(data, earned)["open"] = True

        self.record.change(whole)

    def mark(self, id: str | None, flag: str) -> None:
        if not self.entry(id).get(flag):
            self.change(id, lambda entry: entry.update({flag: True}))

    def settle(self) -> None:
        """Opens what is due, for when the set of illusions has changed."""
        if not self._is_blank and not all(map(self.is_open, self._earned(self.record.data))):
            self.change(None, lambda entry: None)

    def thresholds(self) -> dict[str | None, int]:
        """How many beaten levels open each illusion, and Shuffle."""
        plugins = self.plugins
        needed: dict[str | None, int] = {
            plugin.id: max(0, 1 + LEVELS_PER_UNLOCK * (place - OPEN_AT_FIRST)) * plugin.built_in
            for place, plugin in enumerate(plugins)
        }
        needed[None] = max(1, math.ceil(sum(plugin.built_in for plugin in plugins) * LEVELS / 2))
        return needed

    def _earned(self, data: Entry) -> list[str | None]:
        beaten = _beaten_in(data)
        return [id for id, needed in self.thresholds().items() if beaten >= needed]

    @property
    def beaten_count(self) -> int:
        return _beaten_in(self.record.data)

    def beaten(self, id: str) -> set[int]:
        return set(self.entry(id).get("beaten", ()))

    def is_open(self, id: str | None) -> bool:
        return (
            self.thresholds().get(id) == 0 if self._is_blank else bool(self.entry(id).get("open"))
        )

    @property
    def _is_blank(self) -> bool:
        """Nothing is written before play begins, so a launch for the classroom leaves no trace."""
        return "illusions" not in self.record.data

    def is_new(self, id: str | None) -> bool:
        return self.is_open(id) and not self.entry(id).get("seen")

    def can_play(self, id: str, level: int) -> bool:
        return self.is_open(id) and (level == 1 or bool({level - 1, level} & self.beaten(id)))

    def next_level(self, id: str) -> int | None:
        return next((level for level in range(1, LEVELS + 1) if level not in self.beaten(id)), None)

    @property
    def learned(self) -> list[Plugin]:
        return [plugin for plugin in self.plugins if 1 in self.beaten(plugin.id)]

    @property
    def begun(self) -> bool:
        """Whether the tutorial is behind the player."""
        entries = self.record.data.get("illusions", {}).values()
        return any(entry.get("taught") or entry.get("beaten") for entry in entries)

    @property
    def warned(self) -> bool:
        return bool(self.record.data.get("warned"))

    def accept_warning(self) -> None:
        self.record.change(lambda data: data.update(warned=True))

    def start_over(self) -> None:
        self.record.change(lambda data: data.update(illusions={}, shuffle={}))
        self.settle()


def _entry_in(data: Entry, id: str | None) -> Entry:
    parent = data.setdefault("illusions", {}) if id else data
    entry: Entry = parent.setdefault(id or "shuffle", {})
    return entry


def _beaten_in(data: Entry) -> int:
    """Every level counts, even of an illusion that is no longer installed."""
    return sum(len(set(entry.get("beaten", ()))) for entry in data.get("illusions", {}).values())
