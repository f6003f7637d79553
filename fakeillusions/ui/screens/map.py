"""The map: a cube for each illusion and one for Shuffle, in pages."""

from functools import partial
from typing import TYPE_CHECKING

from fakeillusions.game.library import Plugin
from fakeillusions.kit import INK, PAPER, Group, Line, Pose, Shape
from fakeillusions.kit.engine_shapes import Text
from fakeillusions.kit.geometry import clamp
from fakeillusions.kit.illusion import LEVELS
from fakeillusions.ui import cubes, icons
from fakeillusions.ui.controls import Control, Glow
from fakeillusions.ui.pages import Pages
from fakeillusions.ui.screen import Screen
from fakeillusions.ui.widgets import NIGHT, badge, picture, pips

if TYPE_CHECKING:
    from fakeillusions.ui.app import App

_BAR = 190  # half the width of the bar towards Shuffle


class Map(Screen):
    def __init__(self, app: "App", last_visited: str | None = None) -> None:
        super().__init__(app)
        self._pages = Pages(app)
        ids = [plugin.id for plugin in app.campaign.plugins]
        if last_visited in ids:
            self._pages.page = ids.index(last_visited) // len(cubes.honeycomb(len(ids) + 1))

    def _tiles(self) -> list[tuple[Plugin | None, Pose]]:
        """This page's. None stands for Shuffle."""
        tiles: list[Plugin | None] = [*self.app.campaign.plugins, None]
        return cubes.page_of(tiles, self._pages)

    def _can_enter(self, plugin: Plugin | None) -> bool:
        campaign = self.app.campaign
        return (
            campaign.is_open(plugin.id)
            if plugin
            else campaign.is_open(None) and bool(campaign.learned)
        )

    def shapes(self) -> list[Shape]:
        campaign, shapes = self.app.campaign, self._progress_bar()
        needed, beaten = campaign.thresholds(), campaign.beaten_count
        for plugin, pose in self._tiles():
            if not self._can_enter(plugin):
                icon, ground = icons.lock if plugin else icons.shuffle, cubes.LOCKED[1]
                left = max(1, needed[plugin.id if plugin else None] - beaten)
                locked: list[Shape] = [
                    cubes.cube(cubes.LOCKED),
                    picture(icon, (0, -22), ground, 1.15, ink=190),
                    Text(str(left), (0, 32), 36, PAPER),
                ]
                shapes.append(Group(locked, pose))
        return shapes + self._pages.shapes()

    def _progress_bar(self) -> list[Shape]:
        campaign = self.app.campaign
        share = (
            1
            if campaign.is_open(None)
            else clamp(campaign.beaten_count / campaign.thresholds()[None])
        )
        start, end = self.bar_middle(-_BAR - 24), self.bar_middle(_BAR - 24)
        goal = icons.trophy if campaign.entry(None).get("won") else icons.shuffle
        return [
            Line(start, end, 12, 100, round=True),
            Line(start, start.towards(end, share), 12.5, PAPER, round=True),
            picture(goal, end + (44, 0), NIGHT),
        ]

    def own_controls(self) -> list[Control]:
        go = self.app.go
        tiles = [
            cubes.tile(
                f"tile:{plugin.id}" if plugin else "shuffle",
                pose,
                partial(self._open_tile, plugin, pose),
                partial(go.visit, plugin) if plugin else go.shuffle,
            )
            for plugin, pose in self._tiles()
            if self._can_enter(plugin)
        ]
        return tiles + self._pages.controls()

    def _open_tile(self, plugin: Plugin | None, pose: Pose, glow: Glow) -> list[Shape]:
        campaign = self.app.campaign
        if plugin is None:
            shapes = [cubes.cube(cubes.OPEN), *self._shuffle_face()]
        else:
            beaten = [level in campaign.beaten(plugin.id) for level in range(1, LEVELS + 1)]
            shapes = [*cubes.illusion_cube(plugin, self.app.calm), pips((0, 57), beaten, INK)]
        if campaign.is_new(plugin.id if plugin else None):
            shapes.append(badge(icons.exclamation, (0, -72), PAPER, 13))
        return [Group(shapes, cubes.swollen(pose, glow))]

    def _shuffle_face(self) -> list[Shape]:
        entry = self.app.campaign.entry(None)
        if not entry.get("won"):
            return [picture(icons.shuffle, (0, 0), PAPER, 2.2)]
        return [
            picture(icons.shuffle, (0, -22), PAPER, 1.7),
            picture(icons.trophy, (-24, 38), PAPER, 0.8),
            Text(str(entry.get("best", 0)), (0, 38), 30, INK, align="left"),
        ]

    def back(self) -> None:
        self.app.go.title()
