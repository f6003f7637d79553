"""Choosing the boards of a worksheet."""

from typing import TYPE_CHECKING

from fakeillusions.classroom import paper
from fakeillusions.errors import UserError
from fakeillusions.game.library import Plugin, PluginError
from fakeillusions.game.puzzle import SHORT_SEEDS, Puzzle
from fakeillusions.kit.geometry import Box
from fakeillusions.kit.illusion import LEVELS
from fakeillusions.storage.files import export
from fakeillusions.ui.classroom import card
from fakeillusions.ui.classroom.base import columns, cut_bottom, labelled
from fakeillusions.ui.classroom.listing import Picker
from fakeillusions.ui.controls import Control

if TYPE_CHECKING:
    from fakeillusions.ui.app import App


class Printing(Picker):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "Worksheet: choose its boards", self._tick)
        self._paper, self._level = "a4", 1

    @property
    def note(self) -> str:
        return paper.left_out(super().offered())

    def offered(self) -> list[Plugin]:
        return list(filter(paper.works_on_paper, super().offered()))

    def grid(self) -> Box:
        return cut_bottom(self.body, self.target, 10)[0]

    def _tick(self, plugin: Plugin) -> None:
        others = [id for id in self.ticked if id != plugin.id]
        self.ticked = others if plugin.id in self.ticked else [*others, plugin.id]
        self.app.rest()

    def _chosen(self) -> list[Plugin]:
        """In the order of their ticks. With none ticked, all."""
        offered = {one.id: one for one in self.offered()}
        return [offered[id] for id in self.ticked if id in offered] or list(offered.values())

    def body_controls(self) -> list[Control]:
        size, level, make = columns(cut_bottom(self.body, self.target)[1], 3, 8)
        label = f"Make PDF of {'' if self.ticked else 'all '}{len(self._chosen())}"
        return [
            *super().body_controls(),
            labelled("paper", size, f"Paper: {self._paper.title()}", self._next_paper),
            labelled("level", level, f"Level {self._level}", self._next_level),
            *[labelled("next", make, label, self._make, filled=True)] * bool(self._chosen()),
        ]

    def _next_paper(self) -> None:
        self._paper = "letter" if self._paper == "a4" else "a4"

    def _next_level(self) -> None:
        self._level = self._level % LEVELS + 1

    def _make(self) -> None:
        from fakeillusions.classroom.worksheet import worksheet  # its PDF library loads slowly

        app = self.app
        boards = [
            (
                one,
                Puzzle(
                    one.id, self._level, app.settings.difficulty, app.dice.randrange(SHORT_SEEDS)
                ),
            )
            for one in self._chosen()
        ]
        try:
            content = worksheet(boards, self._paper)
            path = export(app.session.places.exports, "worksheet", ".pdf", content)
        except PluginError:
            raise
        except UserError as error:
            card.notice(app, "The worksheet was not saved", str(error))
        else:
            advice = "Print it at actual size. The answer key is at the end, on a page of its own."
            card.notice(app, "The worksheet is ready", card.where(path), advice)
