"""The map's tiles: hexagons shaded as cubes, which the eye can turn inside out."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from fakeillusions.game.emblem import emblem
from fakeillusions.game.library import Plugin, blaming
from fakeillusions.kit import ORIGIN, Group, Point, Polygon, Pose, Shape, polar
from fakeillusions.kit.geometry import Box
from fakeillusions.render.batch import flatten
from fakeillusions.ui.controls import Action, Control, Glow, Look
from fakeillusions.ui.pages import Pages

T = TypeVar("T")

RADIUS = 92  # as drawn; a pose scales it
OPEN, LOCKED = (246, 234, 214), (58, 46, 36)  # top, left and right faces
_AREA = Box(82, 106, 1198, 704)
_GAP = 1.05
_MOST_ROWS = 4


@lru_cache
def cube(faces: tuple[int, int, int]) -> Group:
    corners = [polar(RADIUS, angle) for angle in range(-150, 210, 60)]
    top, left, right = faces
    sides = [
        Polygon(corners, left),
        Polygon([ORIGIN, *corners[0:3]], top),
        Polygon([ORIGIN, *corners[2:5]], right),
    ]
    return Group(sides)


def picture_of(plugin: Plugin, comfort: bool) -> Group:
    with blaming(plugin.path):
        picture = emblem(plugin, comfort)
        flatten([picture])
    return picture


def illusion_cube(plugin: Plugin, comfort: bool) -> list[Shape]:
    return [cube(OPEN), Group([picture_of(plugin, comfort)], Pose((0, -6)))]


def honeycomb(count: int) -> list[Pose]:
    """Places for as many of `count` tiles as fit one page, as large as they can be."""
    for rows in range(2, _MOST_ROWS + 1):
        radius = min(158, _AREA.height / (1.5 * rows + 0.5))
        across = int(_AREA.width / (math.sqrt(3) * radius))
        if across * rows - rows // 2 >= count:
            break
    while (across - 1) * rows - rows // 2 >= count and across > 2:
        across -= 1
    cells = [
        Point((column - (width - 1) / 2) * math.sqrt(3), 1.5 * row) * radius
        for row in range(rows)
        for width in [across - row % 2]
        for column in range(width)
    ][:count]
    middle = _AREA.centre - (0, cells[-1].y / 2)
    return [Pose(middle + cell, scale=radius / RADIUS / _GAP) for cell in cells]


def page_of(tiles: Sequence[T], pages: Pages) -> list[tuple[T, Pose]]:
    """The tiles on the present page, each with its place. It also tells `pages` how many it has."""
    places = honeycomb(max(1, len(tiles)))
    pages.count = max(1, math.ceil(len(tiles) / len(places)))
    return list(zip(tiles[pages.page * len(places) :], places, strict=False))


def tile(key: str, pose: Pose, look: Look, press: Action) -> Control:
    ring = Box.around(pose.at, 146 * pose.scale, 126 * pose.scale)
    return Control(key, _reach(pose), look, press, ring=ring)


def swollen(pose: Pose, glow: Glow) -> Pose:
    return Pose(pose.at, scale=pose.scale * glow.swell(0.04))


def _reach(pose: Pose) -> Box:
    """A tile's click area. In a honeycomb these lie like bricks."""
    radius = RADIUS * pose.scale * _GAP - 0.01
    return Box.around(pose.at, math.sqrt(3) * radius, 1.5 * radius)
