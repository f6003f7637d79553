"""Level rows of offset bricks look like wedges."""

import math
from dataclasses import dataclass

from fakeillusions.kit import (
    ORIGIN,
    Chance,
    Clutter,
    Decoys,
    Drift,
    Fake,
    Figure,
    Illusion,
    Level,
    Line,
    Lure,
    Mirror,
    Parallel,
    Point,
    Polygon,
    Pose,
    Rect,
    Shape,
    Slide,
    Sway,
    Tiles,
)

WIDTH, HEIGHT, BRICK, MORTAR, ROWS = 276, 206, 25, 2.2, 5
DARK, LIGHT = 8, 250


@dataclass(frozen=True)
class Wall:
    heights: tuple[float, ...]
    phase: float
    pose: Pose


def arrange(chance: Chance, level: Level) -> Wall:
    return Wall(
        heights=tuple(chance.around(BRICK, 1.5) for _ in range(ROWS)),
        phase=chance.between(0, 2 * BRICK),
        # Well off the pixel grid, so that no wall's steps tell a tilted line from a level one.
        pose=Pose(turn=chance.sign() * chance.between(6, 8), mirror=chance.coin()),
    )


def draw(wall: Wall, error: float, time: float) -> Figure:
    slope = math.tan(math.radians(error / 2))
    heights = (BRICK + 18, *wall.heights, BRICK + 18)  # the outer rows fade out half way
    top, reach = -sum(heights) / 2, WIDTH / 2 - 8

    def joint(row: int, x: float) -> Point:
        """Odd rows lie to the right of their neighbours, and seem to widen to the right."""
        return Point(x, top + sum(heights[:row]) + x * slope * (-1 if row % 2 else 1))

    bricks: list[Shape] = []
    for row in range(ROWS + 2):
        start = -reach - wall.phase - (0 if row % 2 else BRICK / 2)
        for step in range(int(2 * reach / BRICK) + 4):
            left, right = max(start + BRICK * step, -reach), min(start + BRICK * (step + 1), reach)
            if left < right:
                upper = [joint(row, left), joint(row, right)]
                lower = [joint(row + 1, right), joint(row + 1, left)]
                bricks.append(Polygon(upper + lower, LIGHT if step % 2 else DARK))
    mortar = [
        Line(joint(row, -reach), joint(row, reach), MORTAR, 112) for row in range(1, ROWS + 2)
    ]
    return Figure(
        context=bricks,
        targets=mortar,
        claim=Parallel(mortar),
        # A faded edge hides the wall's outline and the heights of its last bricks.
        window=Rect(ORIGIN, 2 * reach - 18, 168, corner=34, soft=18),
        pose=wall.pose,
    )


ILLUSION = Illusion(
    id="cafe-wall",
    name="Café wall",
    family="tilt",
    discoverer="Richard Gregory and Priscilla Heard",
    year=1979,
    explanation=(
        "The grey lines are parallel. Where dark and light bricks meet across the thin mortar, "
        "the eye finds many tiny slopes, and joins them into long wedges."
    ),
    source="Gregory and Heard 1979, Perception 8, 365",
    fake=Fake("degrees", trivial=7, default=2, hardest=0.4),
    board=Tiles(WIDTH, HEIGHT),
    levels=[
        Level(4),
        Level(4, [Drift()]),
        Level(6, [Mirror(), Clutter()]),
        Level(6, [Decoys(2), Lure()]),
        Level(6, [Sway(3), Slide()]),  # any further would rock it onto the pixel grid
    ],
    arrange=arrange,
    draw=draw,
    ground=190,
    pattern=True,
    rank=40,
)
