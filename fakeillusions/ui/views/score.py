"""What a mode has to show in the middle of the top bar."""

from collections.abc import Sequence
from functools import lru_cache

from fakeillusions.game import marks
from fakeillusions.game.mode import Mode, Streak
from fakeillusions.kit import Colour, Group, Point, Ring, Shape
from fakeillusions.kit.colour import contrasting
from fakeillusions.kit.engine_shapes import Text, panel
from fakeillusions.kit.geometry import XY, Box
from fakeillusions.ui.art import icons
from fakeillusions.ui.widgets.difficulty import drift_gauge
from fakeillusions.ui.widgets.indicators import check_row, check_row_width, picture


def score(mode: Mode, at: Point, checks: float, drift: float | None, ground: Colour) -> list[Shape]:
    """It has a plate, since any grey of a picture may lie under it."""
    return [_score(mode.streak, tuple(mode.results), mode.goal, at, checks, drift, ground)]


@lru_cache(maxsize=1)
def _score(
    streak: Streak | None,
    results: Sequence[bool | None],
    goal: int,
    at: Point,
    checks: float,
    drift: float | None,
    ground: Colour,
) -> Group:
    shapes: list[Shape]
    if streak is not None:
        ink, width = contrasting(ground), 290.0
        shapes = [
            marks.check(at + (-122, 0), 19),
            Text(str(streak.present), at + (-92, 0), 38, ink, align="left"),
            picture(icons.trophy, at + (40, 0), ground),
            Text(str(streak.best), at + (72, 0), 38, ink, align="left"),
        ]
    elif results:
        width, shapes = 52.0 * len(results) + 20, [result_row(at, results, ground)]
    elif goal:
        width, shapes = check_row_width(goal) + 20, [check_row(at, goal, checks, ground)]
    else:
        return Group([])
    plate = Box.around(at, width, 56)
    if drift is not None:
        plate = plate._replace(bottom=plate.bottom + 16)
        shapes.append(drift_gauge(at + (0, 32), drift, ground))
    return Group([panel(plate, ground, 28), *shapes])


def result_row(at: XY, results: Sequence[bool | None], ground: Colour, radius: float = 19) -> Group:
    """A check or a cross for each answer, and a ring for each that is still to come."""
    shapes: list[Shape] = []
    for index, result in enumerate(results):
        place = Point(*at) + ((index - (len(results) - 1) / 2) * 2.74 * radius, 0)
        if result is None:
            shapes.append(Ring(place, 0.9 * radius, 0.16 * radius, contrasting(ground)))
        else:
            shapes.append(marks.check(place, radius) if result else marks.cross(place, radius))
    return Group(shapes)
