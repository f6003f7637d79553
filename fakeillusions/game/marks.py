"""The signs that boards and screens share. Check and cross are the game's only colours."""

from fakeillusions.kit import Colour, Curve, Disc, Group, Line, Pose, Shape
from fakeillusions.kit.geometry import XY

GREEN: Colour = (18, 140, 74)
RED: Colour = (204, 44, 36)
_WHITE = 255


def _badge(at: XY, radius: float, paint: Colour, sign: list[Shape]) -> Group:
    return Group(
        [Disc((0, 0), 22, _WHITE), Disc((0, 0), 20, paint), *sign], Pose(at, 0, radius / 20)
    )


def check(at: XY, radius: float = 20) -> Group:
    return _badge(at, radius, GREEN, [Curve([(-9.5, 0.5), (-3, 7.5), (9.5, -7)], 5, _WHITE)])


def cross(at: XY, radius: float = 20) -> Group:
    arms: list[Shape] = [Line((-8, -y), (8, y), 5, _WHITE, round=True) for y in (-8, 8)]
    return _badge(at, radius, RED, arms)


def equality(at: XY, equal: bool, paint: Colour, scale: float = 1) -> Group:
    """An equals sign, or one struck through."""
    bars: list[Shape] = [Line((-11, y), (11, y), 4, paint, round=True) for y in (-5.5, 5.5)]
    if not equal:
        bars.append(Line((6, -14), (-6, 14), 4, paint, round=True))
    return Group(bars, Pose(at, scale=scale))


def bounce(progress: float) -> float:
    """The size of a mark as it lands: from nothing, a little past full, and back."""
    return progress * (1 + 2 * progress * (1 - progress))
