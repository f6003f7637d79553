"""The instruments that a proof lays on a figure, worked out from its claim."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from fakeillusions.kit import (
    ORIGIN,
    Aligned,
    Claim,
    Colour,
    Curve,
    Disc,
    Group,
    Line,
    Parallel,
    Patch,
    Point,
    Pose,
    Rect,
    Ring,
    SameColour,
    SameDistance,
    SameLength,
    SameShade,
    SameShape,
    SameSize,
    Sector,
    Shape,
    SteadySize,
    Still,
    Straight,
    mix,
    polar,
    spread,
)
from fakeillusions.kit.claims import claimed_shapes
from fakeillusions.kit.colour import contrasting, rgb
from fakeillusions.kit.geometry import XY, clamp

PLAIN_STEP = 12  # levels; swatches that differ by less are shown exaggerated
_NOISE = 1e-6  # levels; a tint of nothing comes back from CIELAB not quite equal


class Pen(NamedTuple):
    """Draws in the figure's units, at a weight that does not depend on the figure's scale."""

    ground: Colour
    unit: float  # figure units per design unit
    zoom: float = 1  # inside a lens, strokes stay thin while everything else grows

    @property
    def ink(self) -> Colour:
        return contrasting(self.ground)

    @property
    def weight(self) -> float:
        return 2 * self.unit / math.pow(self.zoom, 0.75)

    def stroke(self, *points: XY, closed: bool = False) -> Group:
        """Edged with the ground, so that it shows on a target of any shade."""
        line = Curve(points, self.weight, self.ink, closed=closed)
        return Group([replace(line, width=self.weight * 1.8, paint=self.ground), line])

    def ring(self, at: XY, radius: float) -> Group:
        edge = Ring(at, radius, self.weight * 1.8, self.ground)
        return Group([edge, Ring(at, radius, self.weight, self.ink)])


class Guides(NamedTuple):
    shapes: Sequence[Shape]
    focus: XY = ORIGIN  # where a faker gives itself away
    gap: float = math.inf  # how large the giveaway is, in the figure's units


def guides(claim: Claim, pen: Pen, travel: float) -> Guides:
    """As `travel` goes from 0 to 1, the instrument moves from one target to the other."""
    match claim:
        case SameLength():
            return _ruler(claim, pen, travel)
        case SameDistance(wider, narrower):
            long, short = (
                Line(a.at, b.at, 2 * max(a.radius, b.radius)) for a, b in (wider, narrower)
            )
            return _ruler(SameLength(long, short), pen, travel)
        case SameSize():
            return _rails(claim, pen, travel)
        case SameShape():
            return _overlay(claim, pen, travel)
        case SameShade(first, second) | SameColour(first, second):
            return _swatches(first, second, claim.swatch, pen, travel)
        case Parallel():
            return _gauges(claim, pen, travel)
        case Aligned():
            return _extension(claim, pen, travel)
        case Straight():
            return _straightedges(claim, pen, travel)
        case Still():
            return _needle(claim, pen)
        case SteadySize():
            return _hoop(claim, pen)
    raise ValueError(f"{claim!r} is not one of the kit's claims")


def landmarks(claim: Claim) -> list[XY]:
    """The places that a player should compare."""
    match claim:
        case SameShade(first, second) | SameColour(first, second):
            return [first.at, second.at]
        case Still(at, radius):
            return [Point(*at) + (0, 0.88 * radius)]
    return [_middle(shape) for shape in claimed_shapes(claim)[:2]]


def _middle(shape: Shape) -> XY:
    if isinstance(shape, Disc | Rect):
        return shape.at
    points = (shape.start, shape.end) if isinstance(shape, Line) else getattr(shape, "points", ())
    return sum((Point(*point) for point in points), ORIGIN) * (1 / len(points))


def _to_its_tips(line: Line) -> Line:
    cap = polar(line.width / 2 * line.round, (Point(*line.end) - line.start).angle)
    return replace(line, start=-cap + line.start, end=cap + line.end)


def _ruler(claim: SameLength, pen: Pen, travel: float) -> Guides:
    long, short, unit = _to_its_tips(claim.longer), _to_its_tips(claim.shorter), pen.unit
    course, start, end = Point(*long.end) - long.start, Point(*short.start), Point(*short.end)
    if abs(math.remainder((end - start).angle - course.angle, 360)) > 90:
        start, end = end, start
    length, angle = (end - start).length, (end - start).angle
    near, far = max(long.width, short.width) / 2 + 4 * unit, 13 * unit
    body = Rect((length / 2, near + far / 2), length, far, pen.ground)
    ruler: list[Shape] = [body, replace(body, paint=pen.ink, outline=pen.weight * 0.75)]
    for step, x in enumerate(spread(0, length, 11)):
        tick = near + far * (0.4 if step % 5 else 0.65)
        ruler.append(Line((x, near), (x, tick), pen.weight * 0.75, pen.ink))
    ruler += [pen.stroke((x, -near - 6 * unit), (x, near + far)) for x in (0, length)]
    turn = angle + math.remainder(course.angle - angle, 360) * travel
    laid = Pose(start.towards(long.start, travel), turn)
    gap = course.length - length
    focus = polar(length + gap / 2, course.angle) + long.start
    return Guides([Group(ruler, Pose(start, angle)), Group(ruler, laid)], focus, abs(gap))


def _rails(claim: SameSize, pen: Pen, travel: float) -> Guides:
    """Both discs rest on one rail, so all of the difference shows at the other."""
    large, small = claim.larger, claim.smaller
    course, extra = Point(*large.at) - small.at, large.radius - small.radius
    angle = course.angle + math.degrees(math.asin(clamp(extra / course.length, -1, 1)))
    way, radius = course.turned(-angle).x, small.radius + pen.weight / 2
    over = small.radius + 10 * pen.unit
    rails = [pen.stroke((-over, y), (way * travel + over, y)) for y in (-radius, radius)]
    frame = Pose(small.at, angle)
    focus = frame.apply((way, -large.radius))
    return Guides([Group(rails, frame)], focus, 2 * abs(extra))


def _overlay(claim: SameShape, pen: Pen, travel: float) -> Guides:
    onto, moved = ([complex(*p) for p in one.points] for one in (claim.longer, claim.shorter))
    goal, home = sum(onto) / len(onto), sum(moved) / len(moved)
    pairs = list(zip(onto, moved, strict=True))
    turn = cmath.phase(sum((a - goal) * (b - home).conjugate() for a, b in pairs))

    def carried(point: complex, share: float) -> Point:
        to = (point - home) * cmath.rect(1, turn * share) + home + (goal - home) * share
        return Point(to.real, to.imag)

    ends = [(Point(a.real, a.imag), carried(b, 1)) for a, b in pairs]
    real, traced = max(ends, key=lambda pair: math.dist(*pair))
    tracings = [
        pen.stroke(*(carried(p, share) for p in moved), closed=True) for share in (0, travel)
    ]
    return Guides(tracings, real.towards(traced, 0.5), math.dist(real, traced))


def _swatches(first: Patch, second: Patch, at: XY | None, pen: Pen, travel: float) -> Guides:
    """Half a disc from each patch. A handle shows that their difference is magnified."""
    size = 19 if at else 26  # a plugin names the place where room is short
    home, radius = Point(*(at or Point(*first.at).towards(second.at, 0.5))), size * pen.unit
    step = max(abs(a - b) for a, b in zip(rgb(first.colour), rgb(second.colour), strict=True))
    boost = 1 + (PLAIN_STEP / step - 1) * travel if _NOISE < step < PLAIN_STEP else 1
    facing = (Point(*first.at) - second.at).angle
    meeting = [Point(*patch.at).towards(home, travel) for patch in (first, second)]
    shapes: list[Shape] = []
    if boost > 1:
        neck, tip = (home + polar(reach * pen.unit, 45) for reach in (size, size * 1.65))
        shapes.append(Line(neck, tip, 3 * pen.weight, pen.ink, round=True, opacity=travel))
    if travel == 1:  # solid under the two halves, or their seam would show
        shapes.append(Disc(home, radius, second.colour))
    shapes += [
        Sector(meeting[1], 0, radius, facing + 90, 180, second.colour),
        Sector(meeting[0], 0, radius, facing - 90, 180, mix(second.colour, first.colour, boost)),
    ]
    rims = [Group([pen.ring(home, radius)], opacity=travel)]
    return Guides([*shapes, *rims])


def _gauges(claim: Parallel, pen: Pen, travel: float) -> Guides:
    """A ball that just fits one end of each gap rolls to the other."""
    shapes: list[Shape] = []
    found = Guides(shapes, ORIGIN, 0)
    for one, other in pairwise(claim.lines):
        (narrow, inward, width), (wide, _, widest) = sorted(
            (_across(one, other, share) for share in _shared_stretch(one, other)),
            key=lambda place: round(place[2], 6),
        )
        radius = (width - (one.width + other.width) / 2) / 2
        for share in (0, travel):
            centre = narrow.towards(wide, share) + inward * (radius + one.width / 2)
            shapes += [Disc(centre, radius, _steel(pen)), Disc(centre, radius / 5, pen.ground)]
        if widest - width > found.gap:
            focus = wide + inward * ((width + widest - other.width) / 2)
            found = Guides(shapes, focus, widest - width)
    return found


def _shared_stretch(one: Line, other: Line) -> tuple[float, float]:
    """Two shares of the way along `one`, near the ends of the part that faces `other`."""
    course = Point(*one.end) - one.start
    start, end = ((Point(*p) - one.start).turned(-course.angle).x for p in (other.start, other.end))
    low, high = max(0, start / course.length), min(1, end / course.length)
    return low + (high - low) * 0.12, high - (high - low) * 0.12


def _across(one: Line, other: Line, share: float) -> tuple[Point, Point, float]:
    """A point on `one`, the direction from there to `other`, and the distance."""
    at = Point(*one.start).towards(one.end, share)
    offset = (Point(*other.start) - at).turned(-(Point(*other.end) - other.start).angle).y
    inward = polar(math.copysign(1, offset), (Point(*one.end) - one.start).angle + 90)
    return at, inward, abs(offset)


def _extension(claim: Aligned, pen: Pen, travel: float) -> Guides:
    """Rails along the first line run on, and an honest second line lies between them."""
    first, second = claim.first, claim.second
    frame = Pose(first.end, (Point(*first.end) - first.start).angle)
    start, end = ((Point(*p) - first.end).turned(-frame.turn) for p in (second.start, second.end))
    back = -math.dist(first.start, first.end) - 8 * pen.unit
    reach, side = (end.x + 8 * pen.unit) * travel, first.width / 2 + pen.weight / 2
    rails = [Line((back, y), (reach, y), pen.weight, _steel(pen)) for y in (-side, side)]
    chink = start.x + second.width, (start.y - math.copysign(second.width, start.y)) / 2
    return Guides([Group(rails, frame)], frame.apply(chink), abs(start.y))


def _straightedges(claim: Straight, pen: Pen, travel: float) -> Guides:
    """A ruler slides up to each curve's ends. Light shows between it and one that bows."""
    shapes: list[Shape] = []
    for curve in claim.curves:
        start, end = Point(*curve.points[0]), Point(*curve.points[-1])
        length, depth = (end - start).length, 12 * pen.unit
        frame = Pose(start.towards(end, 0.5), (end - start).angle)
        edge = -curve.width / 2 - (1 - travel) * 8 * pen.unit
        ticks = [
            Line((x, edge - depth), (x, edge - depth * 0.55), pen.weight * 0.75, pen.ground)
            for x in spread(-length / 2, length / 2, 13)[1:-1]
        ]
        shapes.append(
            Group([Rect((0, edge - depth / 2), length, depth, _steel(pen)), *ticks], frame)
        )
    crest = min(curve.points, key=lambda point: math.dist(point, frame.at))
    gap = (Point(*crest) - start).turned(-frame.turn).y
    return Guides(shapes, frame.apply((0, (gap - curve.width) / 2)), abs(gap))


def _steel(pen: Pen) -> Colour:
    """For a guide that touches an inked target and must not merge with it."""
    return mix(pen.ground, pen.ink, 0.42)


def _needle(claim: Still, pen: Pen) -> Guides:
    """One hand is fixed to the wheel and one to the page; a wedge opens between them."""
    rim, turned = claim.radius + 7 * pen.unit, math.fmod(claim.turned, 360)
    wedge = Sector(ORIGIN, 0, rim, -90, turned, pen.ink, opacity=0.85)
    hands = [
        Line(ORIGIN, polar(rim, angle - 90), pen.weight * weight, paint, round=True)
        for weight, paint in ((5, pen.ground), (2, pen.ink))
        for angle in (0, turned)
    ]
    shapes = [*hands[:2], wedge, *hands[2:], Disc(ORIGIN, 3.5 * pen.weight, pen.ink)]
    focus = polar(rim, turned / 2 - 90) + claim.at
    return Guides([Group(shapes, Pose(claim.at))], focus, abs(math.radians(claim.turned)) * rim)


def _hoop(claim: SteadySize, pen: Pen) -> Guides:
    shape = claim.shape
    corner = polar(shape.radius, 0) if isinstance(shape, Disc) else _corner(shape)
    hoop = pen.ring(shape.at, claim.radius + pen.weight / 2)
    return Guides([hoop], corner + shape.at, abs(corner.length - claim.radius))


def _corner(rect: Rect) -> Point:
    return Point(rect.width / 2, rect.height / 2).turned(rect.turn)
