"""From difficulty, level and display to the one amount by which a faker is off."""

import math
from typing import NamedTuple

from fakeillusions.kit import (
    Aligned,
    Claim,
    Fake,
    Parallel,
    Point,
    SameDistance,
    SameLength,
    SameShape,
    SameSize,
    SteadySize,
    Still,
    Straight,
)
from fakeillusions.kit.illusion import LEVELS

FINEST_SHIFT = 0.25  # pixels
FINEST_CHROMA = 0.7  # CIELAB units: enough to change a channel of a light colour by one level
WATCHING_TIME = 3  # seconds in which a motion must show


class Amount(NamedTuple):
    shown: float  # on the display; what is reported and checked
    error: float  # what the plugin is asked for, before brightness scales its colours


def nominal(fake: Fake, level: int, difficulty: float) -> float:
    """Geometric from trivial, through the level's fair amount at 50, to the hardest."""
    fair = min(fake.trivial, fake.default * math.pow(2, (LEVELS - level) / (LEVELS - 1)))
    end = fake.trivial if difficulty < 50 else fake.hardest
    return fair * math.pow(end / fair, abs(difficulty - 50) / 50)


def effective(
    wanted: float, fake: Fake, gain: float, smallest: float, pixels_per_error: float
) -> Amount:
    """Never less than the display shows. Calibration raises it to `smallest`, up to trivial."""
    if fake.unit == "levels":
        shown: float = max(1, round(min(max(wanted * gain, smallest), fake.trivial * gain)))
        return Amount(shown, shown / gain)
    if fake.unit == "chroma":
        shown = max(
            FINEST_CHROMA, wanted * gain, min(FINEST_CHROMA * smallest, fake.trivial * gain)
        )
        return Amount(shown, shown / gain)
    shown = max(wanted, FINEST_SHIFT / pixels_per_error)
    return Amount(shown, shown)


def leverage(claim: Claim) -> float:
    """How far one unit of error moves an edge, in the figure's units."""
    match claim:
        case SameLength(_, line):
            return math.dist(line.start, line.end) / 100
        case SameDistance(_, (one, other)):
            return math.dist(one.at, other.at) / 100
        case SameSize(_, disc):
            return 2 * disc.radius / 100
        case SameShape(_, polygon):
            length = math.dist(*(polygon.points[index] for index in claim.along))
            return length / (200 if claim.aspect else 100)
        case Parallel(lines):
            return math.radians(min(math.dist(line.start, line.end) for line in lines))
        case Aligned(first, second):
            return math.dist(first.end, second.start) / 100
        case Straight(curves):
            return min((Point(*one.points[-1]) - one.points[0]).length for one in curves) / 100
        case Still(_, radius):
            return math.radians(radius) * WATCHING_TIME
        case SteadySize(_, radius):
            return 2 * radius / 100
    return math.inf  # a claim about colour moves no edge
