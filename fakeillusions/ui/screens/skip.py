"""Choosing illusions to leave out. A skipped one keeps only a trace of its picture."""

from functools import partial
from typing import TYPE_CHECKING

from fakeillusions.errors import loose
from fakeillusions.game.library import Plugin
from fakeillusions.kit import PAPER, Group, Line, Pose, Shape
from fakeillusions.kit.engine_shapes import Faded
from fakeillusions.ui import cubes
from fakeillusions.ui.controls import Control, Glow
from fakeillusions.ui.pages import Pages
from fakeillusions.ui.screen import Screen
from fakeillusions.ui.session import skipped_by_kind

if TYPE_CHECKING:
    from fakeillusions.ui.app import App


class Skip(Screen):
    zooms = opens_settings = False

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._pages = Pages(app)

    def shapes(self) -> list[Shape]:
        return self._pages.shapes()

    def own_controls(self) -> list[Control]:
        app = self.app
        plugins = [one for one in app.session.library if not skipped_by_kind(app.settings, one)]
        tiles = [
            cubes.tile(
                f"tile:{plugin.id}",
                pose,
                partial(self._tile, plugin, pose),
                partial(self._toggle, plugin),
            )
            for plugin, pose in cubes.page_of(plugins, self._pages)
        ]
        return tiles + self._pages.controls()

    def _tile(self, plugin: Plugin, pose: Pose, glow: Glow) -> list[Shape]:
        shapes = cubes.illusion_cube(plugin, comfort=True)
        if self.app.campaign.skipped(plugin):
            bar = Line((-52, 52), (52, -52), 8, PAPER, round=True)
            shapes = [Faded(shapes, towards=34, share=0.82), bar]
        return [Group(shapes, cubes.swollen(pose, glow))]

    def _toggle(self, plugin: Plugin) -> None:
        app = self.app
        others = [name for name in app.settings.skip if loose(name) != loose(plugin.id)]
        if app.campaign.skipped(plugin):
            app.change(skip=tuple(others))
        elif len(app.campaign.plugins) > 1:  # one must be left to play
            app.change(skip=(*others, plugin.id))
        app.rest()
