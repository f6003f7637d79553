"""A slanting line that passes behind a band seems to come out too high."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

from fakeillusions import kit
from fakeillusions.kit import Chance, Disc, Figure, Level, Line, Point, Pose, Rect, Shape, polar

WIDTH, HEIGHT, STROKE = 204, 300, 4.5
TUCK = 3  # how far the ends reach under the band


@dataclass(frozen=True)
class Crossing:
    gap: float  # between the hidden ends, straight across the band
    angle: float  # to the band; it changes the illusion a lot, so it varies little
    middle: Point
    stubs: tuple[float, float]
    pose: Pose
    band_grey: float = 128


def arrange(chance: Chance, level: Level) -> Crossing:
    # Off centre and with unequal stubs, so that symmetry is no guide.
    longer = chance.sign() * chance.between(4, 12)
    stubs = chance.around(70 + longer, 4), chance.around(70 - longer, 4)
    return Crossing(
        gap=chance.around(60, 4),
        angle=chance.around(39, 1.5),
        middle=Point(chance.around(0, 4), chance.around(-0.8 * longer, 6)),
        stubs=stubs,
        pose=chance.pose(turn=3, mirror=True),
    )


def pieces(crossing: Crossing, error: float, paint: float = kit.INK) -> tuple[Line, Line]:
    cos, sin = polar(1, crossing.angle)
    course, share = Point(-sin, -cos), error / 100
    # The ends slide along the band, which also lengthens the gap that the error is a share of.
    slide = share * crossing.gap / (sin * (sin - share * cos))
    half = (course * (crossing.gap / sin) - (0, slide)) * 0.5
    low, high = crossing.middle - half, crossing.middle + half
    lower = Line(low - course * crossing.stubs[0], low, STROKE, paint, round=True)
    upper = Line(high, high + course * crossing.stubs[1], STROKE, paint, round=True)
    return lower, upper


def draw(crossing: Crossing, error: float, time: float) -> Figure:
    lower, upper = pieces(crossing, error)
    width = crossing.gap + 2 * TUCK
    band = Rect((crossing.middle.x, 0), width, HEIGHT - 12, crossing.band_grey, corner=8)
    return Figure(
        targets=[lower, upper], covers=[band], claim=kit.Aligned(lower, upper), pose=crossing.pose
    )


# The arcade. Something long and straight passes behind each pier.

ROOF, SPRING, HORIZON, FOOT = -272, -166, 186, 226
STONE = {"dusk": 50, "flood": 178, "night": 104, "adrift": 250}
SHAFT = {"dusk": 8, "flood": 250, "night": 250, "adrift": 12}


@dataclass(frozen=True)
class Pier:
    crossing: Crossing
    foot: float
    variant: str


def shoot(chance: Chance, level: Level, place: kit.Place) -> Pier:
    assert isinstance(place.detail, Pier)
    card, gap = arrange(chance, level), place.detail.crossing.gap
    middle = Point(0, card.middle.y + chance.around(place.detail.foot - FOOT, 22))
    crossing = replace(card, gap=gap, middle=middle, pose=Pose(mirror=chance.coin()))
    return replace(place.detail, crossing=crossing)


def fittings(variant: str, tail: Pose, head: Pose) -> list[Shape]:
    """They make an oar, a falling star or an arrow. Each pose faces away from the pier."""
    if variant == "flood":
        return [kit.Group([kit.Ellipse((0, 0), 50, 19, 216)], tail)]
    if variant == "night":
        star = [polar(6 if step % 2 else 15, 36 * step) for step in range(10)]
        return [kit.Group([kit.Polygon(star, 210)], tail)]
    vanes = kit.Polygon([(-22, 0), (-10, 9), (14, 9), (4, 0), (14, -9), (-10, -9)], 70)
    barb = kit.Polygon([(19, 0), (-9, 9), (-4, 0), (-9, -9)], 70)
    return [kit.Group([vanes], tail), kit.Group([barb], head)]


def shaft(pier: Pier, x: float = 0) -> Rect:
    height, width = FOOT - SPRING + 12, pier.crossing.gap + 2 * TUCK
    return Rect((x, pier.foot - height / 2), width, height, STONE[pier.variant])


def draw_pier(pier: Pier, error: float, time: float) -> Figure:
    lower, upper = pieces(pier.crossing, error, SHAFT[pier.variant])
    course = -90 - pier.crossing.angle
    return Figure(
        context=fittings(pier.variant, Pose(lower.start, course + 180), Pose(upper.end, course)),
        targets=[lower, upper],
        covers=[shaft(pier)],
        claim=kit.Aligned(lower, upper),
        pose=pier.crossing.pose,
    )


def masonry(shafts: list[Rect], stone: float) -> list[Shape]:
    """The arches and the cornice. Each arch overlaps the next, or a seam would show."""
    shapes: list[Shape] = [Rect((0, ROOF + 9), 2 * kit.FAR, 22, stone)]
    for one, other in pairwise(shafts):
        left, right = one.at[0] + one.width / 2, other.at[0] - other.width / 2
        hub, radius = Point((left + right) / 2, SPRING), (right - left) / 2
        arc = [polar(radius, angle) for angle in kit.spread(180, 360, 15)]
        curve = [hub + (x, y * 72 / radius) for x, y in arc]
        ends = [(right + 42, SPRING), (right + 42, ROOF), (left - 42, ROOF), (left - 42, SPRING)]
        shapes.append(kit.Polygon([*curve, *ends], stone))
    return [*shapes, Rect((0, ROOF + 12), 2 * kit.FAR, 3, kit.mix(stone, 130, 0.5))]


def boy(x: float) -> list[Shape]:
    """He has an apple on his head, and every arrow has missed."""
    coat = kit.Polygon([(-9, 0), (-5, -38), (5, -38), (9, 0)])
    shadow = kit.Polygon([(-9, 0), (9, 0), (12, 52), (-12, 52)], 84)
    apple = [Disc((0, -57), 5), Line((0, -60), (3, -67), 1.6)]
    shapes = [shadow, Disc((0, 61), 11, 84), coat, Disc((0, -45), 7), *apple]
    return [kit.Group(shapes, Pose((x, 222)))]


def boat(time: float) -> list[Shape]:
    """It is folded from paper, and it sails along the top."""
    hull = kit.Polygon([(-38, -15), (38, -15), (21, 2), (-21, 2)], 250)
    sail = kit.Polygon([(-18, -13), (0, -40), (18, -13)], 205)
    return [kit.Group([sail, hull], Pose(((9 * time + 500) % 1700 - 850, ROOF - 2)))]


def weather(chance: Chance, variant: str, shafts: list[Rect], bay: float) -> list[Shape]:
    """The sky and the ground. `bay` is the middle of one arch."""
    if variant == "adrift":
        shapes = [kit.sky(96, 200, HORIZON), kit.land(232, 72), Disc((bay, 268), 26, 255)]
        return shapes + [kit.Ellipse((one.at[0], 284), 116, 14, 24) for one in shafts]
    if variant == "flood":
        shapes = [kit.sky(8, 104, HORIZON), kit.land(HORIZON, 26)]
        for one in shafts:
            for row in range(7):
                at = one.at[0] + chance.around(0, 2 + 2 * row), FOOT + 9 + 13 * row
                shapes.append(Rect(at, one.width - 7 * row, 7 - row / 2, 170 - 17 * row, corner=3))
        return shapes
    if variant == "night":
        shapes, shade = [kit.sky(4, 30, HORIZON), kit.land(HORIZON, 58)], 16
    else:
        shapes, shade = [kit.sky(130, 214, HORIZON), Disc((bay, 208), 76, 255)], 84
        shapes.append(kit.land(HORIZON, 204))
    for one in shafts:
        feet = [Point(one.at[0] + side * one.width / 2, FOOT - 1) for side in (-1, 1)]
        tips = [foot.towards((bay, 60), -9) for foot in feet[::-1]]
        shapes.append(kit.Polygon(feet + tips, shade))
    return shapes


def arcade(chance: Chance, level: Level) -> kit.Scenery:
    variant, pitch, extra = level.variant, max(222, 1230 / level.count), 6
    places, shafts, twins = [], [], []
    for index in range(-extra, level.count + extra):
        x = (index - (level.count - 1) / 2) * pitch
        foot = chance.between(130, 206) if variant == "adrift" else FOOT
        pier = Pier(replace(arrange(chance, level), gap=chance.around(68, 4)), foot, variant)
        shafts.append(shaft(pier, x))
        if 0 <= index < level.count:
            area = Rect((0, foot - 212), pitch, 440)
            places.append(kit.Place((x, 0), area, (0, foot - 32), detail=pier))
        else:
            twins.append(shafts[-1])
    bay = chance.pick(places[1:]).at[0] - pitch / 2
    stone = STONE[variant]
    context: list[Shape | kit.Moving] = [*twins]
    if variant == "adrift":  # the roof has gone, and the sun has rolled underneath
        for one in shafts:
            ends = [Point(*one.at) + (0, side * one.height / 2) for side in (-1, 1)]
            context += [Rect(at, one.width + 26, 13, stone) for at in ends]
    else:
        context += [Rect((one.at[0], SPRING), one.width + 16, 10, stone) for one in shafts]
        context += masonry(shafts, stone)
    if variant == "dusk":
        context += boy(bay)
    elif variant == "flood":
        context.append(kit.Moving(boat))
    elif variant == "night":  # the moon is hung up as a lamp
        context.append(Line((bay, SPRING - 72), (bay, SPRING - 40), 1.5, 170))
        context.append(kit.crescent((bay + 6, SPRING - 18), 24, 240, turn=160))
    backdrop = weather(chance, variant, shafts, bay)
    return kit.Scenery(pitch * level.count, 612, context, places, backdrop=backdrop, needed=[])


arcade_level = partial(Level, board=kit.Scene(arcade, arrange=shoot, draw=draw_pier))

ILLUSION = kit.Illusion(
    id="poggendorff",
    name="Poggendorff",
    family="alignment",
    discoverer="Johann Christian Poggendorff",
    year=1860,
    explanation=(
        "The two slanting pieces lie on one straight line, yet the upper one seems too high. "
        "The cause is still debated: we may see the sharp angles at the band as wider than they "
        "are, or the hidden stretch as narrower than it is."
    ),
    source="Reported in Zöllner 1860, Annalen der Physik 186, 500",
    fake=kit.Fake("%", trivial=27, default=8, hardest=1.8, noise=5.5),
    board=kit.Tiles(WIDTH, HEIGHT),
    levels=[
        Level(4),
        Level(6, [kit.Drift(8)]),
        Level(8, [kit.Clutter()]),
        Level(8, [kit.Sway(6), kit.Lure()]),
        Level(8, [kit.Tunnel()]),  # not Slide: its bands would lie along the line, like rulers
        arcade_level(5, ground=214, variant="dusk"),
        arcade_level(5, ground=48, variant="flood"),
        arcade_level(6, ground=24, variant="night"),
        arcade_level(6, ground=200, variant="adrift"),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("angle", "degrees", 25, 80),
        kit.Parameter("gap", "units", 16, 90),
        kit.Parameter("band_grey", "levels", 60, 230),
    ],
    arrange=arrange,
    draw=draw,
    rank=90,
    kit=2,
)
