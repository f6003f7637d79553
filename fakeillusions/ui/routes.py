"""Which screen leads to which. Screens ask for a place by name, and so never import each other."""

from typing import TYPE_CHECKING

from fakeillusions.game.library import Plugin
from fakeillusions.game.puzzle import Puzzle
from fakeillusions.game.runs import LevelRun, Practice, Run, ShuffleRun
from fakeillusions.ui.controls import Action
from fakeillusions.ui.screens.board import BoardScreen
from fakeillusions.ui.screens.credits import Credits
from fakeillusions.ui.screens.demonstration import Demonstration
from fakeillusions.ui.screens.ending import Ending
from fakeillusions.ui.screens.intermission import Intermission
from fakeillusions.ui.screens.map import Map
from fakeillusions.ui.screens.settings import SettingsScreen
from fakeillusions.ui.screens.start_over import StartOver
from fakeillusions.ui.screens.title import Title
from fakeillusions.ui.screens.warning import WarningScreen

if TYPE_CHECKING:
    from fakeillusions.ui.app import App


class Routes:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._last_visited: str | None = None

    def start(self, first: Action | None = None, skip_warning: bool = False) -> None:
        app, onward = self._app, first or self.title
        if skip_warning or app.campaign.warned:
            with app.surviving_plugins():
                onward()
            return

        def accept() -> None:
            app.campaign.accept_warning()
            onward()

        app.show(WarningScreen(app, accept))

    def title(self) -> None:
        self._app.show(Title(self._app))

    def play(self) -> None:
        """A first game goes straight to the tutorial."""
        campaign = self._app.campaign
        if campaign.begun or not campaign.plugins:
            self.map()
        else:
            self.visit(campaign.plugins[0])

    def map(self) -> None:
        self._app.show(Map(self._app, self._last_visited))

    def visit(self, plugin: Plugin) -> None:
        app, id = self._app, plugin.id
        self._last_visited = id
        app.campaign.mark(id, "seen")

        def taught() -> None:
            app.campaign.mark(id, "taught")
            self.level(plugin, 1)

        if app.campaign.beaten(id):
            app.show(Intermission(app, plugin))
        elif app.campaign.entry(id).get("taught"):
            self.level(plugin, 1)
        else:
            tutorial = not app.campaign.begun
            leave = self.title if tutorial else self.map
            app.show(Demonstration(app, plugin, taught, leave, tutorial=tutorial))

    def explain(self, plugin: Plugin) -> None:
        self._app.push(Demonstration(self._app, plugin, self._app.pop, self._app.pop))

    def level(self, plugin: Plugin, level: int) -> None:
        app = self._app
        run = LevelRun(app.campaign, plugin.id, level)
        self._run(run, lambda: app.show(Intermission(app, plugin, just_beaten=level)))

    def shuffle(self) -> None:
        self._app.campaign.mark(None, "seen")
        self._run(ShuffleRun(self._app.campaign), lambda: self._app.show(Ending(self._app)))

    def practise(self, puzzle: Puzzle) -> None:
        self._run(Practice(puzzle), self.map)

    def _run(self, run: Run, finished: Action) -> None:
        self._app.show(BoardScreen(self._app, run, finished))

    def settings(self) -> None:
        self._app.push(SettingsScreen(self._app, self._app.screen))

    def credits(self) -> None:
        self._app.push(Credits(self._app))

    def closing_credits(self) -> None:
        self.map()
        self.credits()

    def start_over(self) -> None:
        self._app.push(StartOver(self._app))
