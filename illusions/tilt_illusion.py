"""Parallel stripes lean away from the slanted stripes round them."""

import math
from dataclasses import dataclass, replace

from fakeillusions import kit
from fakeillusions.kit import Chance, Disc, Ellipse, Group, Level, Line, Point, Pose, Rect, Shape

DARK, LIGHT = 24, 232
STRIPES, SPOT = 6, 78  # how many stripes a spot has, and how far it lies from the middle


@dataclass(frozen=True)
class Pair:
    radius: float  # of a spot
    phases: tuple[float, float]
    pose: Pose
    slant: float  # of each surround, from its spot's stripes
    contrast: float = LIGHT - DARK  # of the surrounds, in levels
    gap: float = 0  # a plain ring between a spot and its surround
    fur: float = DARK  # of the moth that wears it


def arrange(chance: Chance, level: Level) -> Pair:
    radius, phases = chance.around(34, 1.5), (chance.between(0, 1), chance.between(0, 1))
    # Well off the pixel grid, so that no stripe's steps give its angle away.
    pose = Pose(turn=chance.sign() * chance.between(9, 14))
    return Pair(radius, phases, pose, slant=chance.around(19, 1))


def surround(pair: Pair, side: int) -> kit.Grating:
    """The two surrounds close towards the top, so the spots seem to open there."""
    period, half = 2 * pair.radius / STRIPES, pair.contrast / 2
    at = period * pair.phases[max(0, side)], 0
    return kit.Grating(period, 128 - half, 128 + half, at=at, turn=-side * pair.slant, square=True)


def spotted(pair: Pair, error: float, context: list[Shape]) -> kit.Figure:
    """Lays a spot on each of the two surrounds in `context`."""
    radius, period = pair.radius, 2 * pair.radius / STRIPES
    below, stripes, rims = list(context), [], []
    for side in (-1, 1):
        pose = Pose((side * SPOT, 0), side * error / 2)
        for step in range(STRIPES):
            x = side * period * (step - (STRIPES - 1) / 2)
            half = math.sqrt(radius**2 - (abs(x) - period / 4) ** 2)
            stripes.append(Line(pose.apply((x, half)), pose.apply((x, -half)), period / 2, 64))
        below.append(Disc(pose.at, radius + 1, 208))
        # The surround is painted again round the spot, to trim the square ends of its stripes.
        rims.append(kit.Ring(pose.at, radius + 4, 8, surround(pair, side)))
        rims.append(kit.Ring(pose.at, radius + pair.gap / 2, pair.gap + 2, 128))
    claim = kit.Parallel([stripes[1], stripes[STRIPES + 1]])
    return kit.Figure(context=below, targets=stripes, covers=rims, claim=claim, pose=pair.pose)


def draw(pair: Pair, error: float, time: float) -> kit.Figure:
    discs: list[Shape] = [Disc((side * SPOT, 0), 76, surround(pair, side)) for side in (-1, 1)]
    return spotted(pair, error, discs)


# The moths. Each forewing is a surround, with a spot in it.

WING = kit.bend((3, -34), (50, -92), (128, -84), 7)
WING += kit.bend(WING[-1], (152, -80), (147, -46), 5)[1:]
WING += kit.bend(WING[-1], (142, 30), (118, 56), 5)[1:]
WING += kit.bend(WING[-1], (70, 84), (3, 34), 7)[1:]


def forewing(side: int, paint: kit.Grating | float) -> list[Shape]:
    """In overlapping slices, which are far cheaper to draw than one polygon."""
    edge = [(side * x, y) for x, y in WING * 2]
    return [kit.Polygon([(side * SPOT, 0), *edge[at : at + 7]], paint) for at in range(0, 21, 5)]


def hatch(chance: Chance, level: Level, place: kit.Place) -> Pair:
    fur = LIGHT if level.variant == "lamp" else DARK
    return replace(arrange(chance, level), pose=Pose(), fur=fur)


def body(paint: float) -> list[Shape]:
    feeler = kit.bend((2, -56), (8, -92), (34, -102), 6)
    half: list[Shape] = [kit.Curve(feeler, 2.4, paint), Ellipse((25, -98), 28, 8, paint, turn=-30)]
    trunk = [Ellipse((0, 22), 25, 100, paint), Disc((0, -28), 17, paint), Disc((0, -50), 10, paint)]
    return [*half, Group(half, Pose(mirror=True)), *trunk]


def draw_moth(pair: Pair, error: float, time: float) -> kit.Figure:
    context: list[Shape] = []
    for side in (-1, 1):
        context.append(Ellipse((side * 48, 62), 104, 76, 128, turn=side * 42))
        context.append(Disc((side * 62, 86), 7, pair.fur))
        context.append(Group(forewing(side, surround(pair, side))))
        context.append(kit.Curve([(side * x, y) for x, y in WING], 4, 128, closed=True))
    return spotted(pair, error, [*context, *body(pair.fur)])


def halo(at: Point, greys: tuple[float, ...]) -> list[Shape]:
    rings = zip((650, 460, 285, 140), greys[1:], strict=True)
    return [kit.land(-kit.FAR, greys[0]), *(Disc(at, radius, grey) for radius, grey in rings)]


def lamp(places: list[kit.Place]) -> list[Shape]:
    """A small moon has come to it with the moths."""
    neck = kit.Polygon([(-38, -178), (-18, -216), (18, -216), (38, -178)], 255)
    fitting = [Line((0, -220), (0, -kit.FAR), 4, 10), Rect((0, -230), 40, 34, 10, corner=5)]
    lights = [neck, Disc((0, -150), 48, 255), kit.crescent((96, -212), 17, 240, turn=20)]
    return [*halo(Point(0, -150), (12, 22, 34, 54, 96)), *lights, *fitting]


def cabinet(places: list[kit.Place]) -> list[Shape]:
    """A collector's case. One specimen has slipped its pin, and left its shadow."""
    shapes = [kit.land(-kit.FAR, 40), Rect((0, -6), 1236, 620, 12, corner=10)]
    shapes += [Rect((0, -6), 1196, 580, 190), Rect((6, 1), 1184, 566, 238)]
    shapes += [shadow(Pose(Point(9, 11) + one.at, one.turn, one.scale), 196) for one in places]
    pin = [Line((0, -170), (16, -200), 2.4, 40), Disc((16, -200), 6, 20)]
    trail = [Disc(at, 2.4, 130) for at in kit.bend((40, -190), (150, -190), (204, -306))]
    wings = [kit.Polygon([(212, -321), (x, -327), (x, -307)], 244) for x in (196, 228)]
    return [*shapes, shadow(Pose((0, -150), 8, 0.8), 214), *pin, *trail, *wings]


def shadow(pose: Pose, paint: float) -> Shape:
    half: list[Shape] = [*forewing(1, paint), Ellipse((48, 62), 104, 76, paint, turn=42)]
    return Group([*half, Group(half, Pose(mirror=True)), Ellipse((0, 6), 26, 130, paint)], pose)


def candle(places: list[kit.Place]) -> list[Shape]:
    """It burns with a black flame, and darkens the air round it."""
    at = Point(0, 110)
    edge = kit.bend(at + (4, -70), at + (44, 30), at + (0, 36), 9)
    flame = kit.Polygon([*edge, *kit.bend(edge[-1], at + (-42, 26), edge[0], 9)[1:-1]], 10)
    wax = [Rect(at + (0, 250), 58, 400, 252, corner=6), Line(at + (0, 20), at + (0, 54), 3, 252)]
    return [*halo(at, (246, 232, 214, 188, 150)), flame, *wax, kit.land(500, 20)]


def bouquet(places: list[kit.Place]) -> list[Shape]:
    """The moths are its flowers, and two of its leaves are flying off."""
    mouth = Point(0, 150)
    shapes = [kit.land(-kit.FAR, 168), kit.land(256, 244), Ellipse((70, 284), 230, 20, 190)]
    for place in places:
        tail = Point(0, 64).turned(place.turn) + place.at
        stem = kit.bend(mouth, (tail.x * 0.16, tail.y * 0.3 + 16), tail)
        course = kit.polar(30, (stem[6] - stem[5]).angle - math.copysign(44, -tail.x))
        leaf = Ellipse(stem[5] + course, 62, 18, DARK, turn=course.angle)
        shapes += [kit.Curve(stem, 5, DARK), leaf]
    vase = [Rect(mouth + (0, 24), 34, 60, DARK), Rect(mouth, 56, 12, DARK, corner=6)]
    leaves = [Ellipse(kit.polar(20, turn), 42, 14, DARK, turn=turn) for turn in (-30, -150)]
    return [*shapes, *vase, Ellipse((0, 236), 132, 106, DARK), Group(leaves, Pose((578, -60), 24))]


PERCHES = {
    "lamp": [(-436, -150), (436, -150), (-215, 150), (215, 150)],
    "cabinet": [(-390, -150), (390, -150), (-390, 128), (0, 128), (390, 128)],
    "candle": [(-410, -150), (0, -164), (410, -150), (-330, 150), (330, 150)],
    "bouquet": [(-374, -160), (0, -162), (374, -160), (-400, 120), (400, 120)],
}
CROWD = [(x, y) for y in (-150, 134) for x in (-400, 0, 400)]


def moths(chance: Chance, level: Level) -> kit.Scenery:
    perches = PERCHES[level.variant]
    places, area = [], kit.hull([shadow(Pose(), DARK), *body(DARK)], margin=8)
    for x, y in (perches if level.count <= len(perches) else CROWD)[: level.count]:
        # Each is turned off the pixel grid, and towards the middle of the picture.
        way = -math.copysign(1, x) if x and level.variant != "cabinet" else chance.sign()
        at, turn = (chance.around(x, 8), chance.around(y, 4)), way * chance.between(9, 13)
        places.append(kit.Place(at, area, (0, 100), turn=turn, scale=chance.around(1.04, 0.04)))
    backdrops = {"lamp": lamp, "cabinet": cabinet, "candle": candle, "bouquet": bouquet}
    backdrop, wings = backdrops[level.variant](places), level.count * 46_000
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, striped_area=wings, needed=[])


MOTHS = kit.Scene(moths, arrange=hatch, draw=draw_moth)
OUTINGS = [Level(len(PERCHES[name]), board=MOTHS, ground=226, variant=name) for name in PERCHES]

ILLUSION = kit.Illusion(
    id="tilt-illusion",
    name="Tilt illusion",
    family="tilt",
    discoverer="James Gibson",
    year=1937,
    explanation=(
        "The stripes in the two small discs are parallel. The eye exaggerates a small difference "
        "of direction, so each disc seems turned away from the slanted stripes round it."
    ),
    source="Gibson 1937, Adaptation, after-effect and contrast in… tilted lines, II",
    fake=kit.Fake("degrees", trivial=14, default=5, hardest=0.8, noise=3),
    board=kit.Tiles(314, 198),
    levels=[Level(4), *OUTINGS],
    parameters=[
        kit.Parameter("slant", "degrees", 0, 90),
        kit.Parameter("contrast", "levels", 0, 240),
        kit.Parameter("gap", "units", 0, 30),
    ],
    arrange=arrange,
    draw=draw,
    ground=200,
    pattern=True,
    rank=115,
    kit=2,
)
