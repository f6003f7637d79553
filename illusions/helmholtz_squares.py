"""A square of level stripes looks tall, and one of upright stripes looks wide."""

import math
from dataclasses import dataclass, replace

from fakeillusions import kit
from fakeillusions.kit import Chance, Disc, Ellipse, Group, Level, Line, Point, Pose, Rect, Shape


@dataclass(frozen=True)
class Pair:
    side: float
    drop: float  # how much lower the second square lies, so that neither is the other's ruler
    pose: Pose
    ink: float = kit.INK
    cloth: float = kit.PAPER
    stripes: float = 10
    weight: float = 0.26  # the share of ink, from one stripe to the next


def arrange(chance: Chance, level: Level) -> Pair:
    drop = chance.sign() * chance.between(30, 42)
    return Pair(chance.around(100, 6), drop, chance.pose(turn=3, mirror=True))


def middles(pair: Pair) -> tuple[Point, Point]:
    return Point(-80, -pair.drop / 2), Point(80, pair.drop / 2)


def square(pair: Pair, pose: Pose, stretch: float) -> tuple[kit.Polygon, list[Shape]]:
    """A solid block, and the bands of cloth that cut it into stripes. The proof lifts them off."""
    across, along = pair.side / 2 * stretch, pair.side / 2 / stretch
    count = round(pair.stripes)
    pitch = 2 * across / (count - 1 + pair.weight)
    bands: list[Shape] = []
    for step in range(count - 1):
        y = pitch * (step - (count - 2) / 2)
        ends = pose.apply((-along - 1, y)), pose.apply((along + 1, y))
        bands.append(Line(*ends, pitch * (1 - pair.weight), pair.cloth))
    corners = (-along, -across), (-along, across), (along, across), (along, -across)
    return kit.Polygon([pose.apply(corner) for corner in corners], pair.ink), bands


def draw(pair: Pair, error: float, time: float) -> kit.Figure:
    # Each block grows across its stripes and shrinks along them, so its area stays the same.
    stretch, (left, right) = math.pow(1 + error / 100, 0.25), middles(pair)
    tall, level_bands = square(pair, Pose(left), stretch)
    wide, upright_bands = square(pair, Pose(right, 90), stretch)
    wide = replace(wide, points=[*wide.points[1:], wide.points[0]])  # to start at the same corner
    return kit.Figure(
        targets=[tall, wide],
        covers=[*level_bands, *upright_bands],
        claim=kit.SameShape(tall, wide, aspect=True),
        pose=pair.pose,
    )


# The bathers. They go in couples, hand in hand, and the squares are their costumes.


@dataclass(frozen=True)
class Hour:
    ground: float
    ink: float
    cloth: float
    skin: float


HOURS = {
    "beach": Hour(ground=236, ink=16, cloth=250, skin=104),
    "tide": Hour(ground=176, ink=16, cloth=190, skin=250),
    "dance": Hour(ground=20, ink=244, cloth=28, skin=150),
    "aloft": Hour(ground=196, ink=16, cloth=208, skin=80),
}
FEET = 120


@dataclass(frozen=True)
class Couple:
    pair: Pair
    hour: str
    steps: tuple[float, ...]  # how each of the four legs is set, from -1 to 1


def introduce(chance: Chance, level: Level, place: kit.Place) -> Couple:
    hour = HOURS[level.variant]
    pair = replace(arrange(chance, level), ink=hour.ink, cloth=hour.cloth)
    return Couple(pair, level.variant, tuple(chance.around(0, 1) for _ in range(4)))


def leg(hip: Point, side: int, step: float, hour: str) -> list[Shape]:
    skin, foot = HOURS[hour].skin, Point(hip.x + 4 * side + 5 * step, FEET)
    if hour in ("tide", "aloft"):
        foot -= Point(0, 12)
    if hour == "tide":
        return [Ellipse(foot, 34, 9, 226, outline=2), Line(hip, foot, 5, skin)]
    knee = hip.towards(foot, 0.5)
    if hour == "dance" and side * hip.x > 0:
        knee = hip + kit.polar(30, 90 - side * (68 + 10 * step))
        foot = knee + kit.polar(23, 90 - side * 40 * step)
    toe = foot + kit.polar(13, 90 - side * (30 if hour == "aloft" else 90))
    return [kit.Curve([hip, knee, foot, toe], 5, skin)]


def bather(couple: Couple, at: Point, outward: int, half: Point) -> list[Shape]:
    """`half` reaches a corner of the costume. The limbs leave its edge bare."""
    hour = HOURS[couple.hour]
    head = at - (0, half.y + 20)
    shapes: list[Shape] = [Disc(head, 15, hour.skin)]
    if outward < 0:
        shapes += [kit.Sector(head - (0, 7), 0, 15, 180, 180, hour.ink)]
        shapes += [Rect(head - (0, 7), 42, 3.5, hour.ink)]
    else:
        shapes += [Disc(head + (11, -15), 7, hour.ink), kit.Sector(head, 0, 16, 205, 170, hour.ink)]
    for side, step in zip((-1, 1), couple.steps[outward + 1 :], strict=False):
        shapes += leg(at + (side * 17, half.y + 5), side, step, couple.hour)
    inner, outer = (at + (way * (half.x + 5), -22) for way in (-outward, outward))
    hands = Point(0, -44 if couple.hour == "aloft" else 22)
    free = outer + ((outward * 14, -50) if couple.hour == "dance" else (outward * 10, 50))
    arms = [
        kit.bend(inner, (inner.x * 0.3, max(inner.y, hands.y)), hands, 6),
        kit.bend(outer, outer + (outward * 18, 4), free, 6),
    ]
    return [*shapes, *(kit.Curve(points, 4.5, hour.skin) for points in arms)]


def draw_couple(couple: Couple, error: float, time: float) -> kit.Figure:
    figure, (left, right) = draw(couple.pair, error, time), middles(couple.pair)
    stretch, half = math.pow(1 + error / 100, 0.25), couple.pair.side / 2
    long, short = half * stretch, half / stretch
    him = bather(couple, left, -1, Point(short, long))
    her = bather(couple, right, 1, Point(long, short))
    held = [umbrella(Pose((0, -44), 0, 0.7), 16)] if couple.hour == "aloft" else []
    return replace(figure, context=[*him, *her, *held])


def umbrella(pose: Pose, paint: float) -> Shape:
    """Its handle is at the origin."""
    canopy = kit.Sector((0, -58), 0, 56, 180, 180, paint)
    return Group([Line((0, 12), (0, -124), 4, paint), canopy], pose)


def shore(y: float, offset: float, paint: float) -> list[Shape]:
    """Water down to a scalloped edge."""
    laps = [Ellipse((x + offset, y - 22), 190, 44, paint) for x in range(-1500, 1501, 150)]
    return [Rect((0, y - 18 - kit.FAR / 2), 2 * kit.FAR, kit.FAR, paint), *laps]


def door(at: Point, paint: float) -> Shape:
    """It follows the bathers everywhere, and is always ajar."""
    leaf = kit.Polygon([(-19, 0), (-19, -68), (4, -74), (4, 6)], 130)
    return Group([Rect((0, -34), 38, 68, paint), leaf, Disc((-1, -32), 2, paint)], Pose(at))


def cloud(x: float, y: float, scale: float) -> Shape:
    puffs = [Disc((-44, -14), 32, 252), Disc((12, -28), 46, 252), Disc((62, -10), 26, 252)]
    return Group([*puffs, Rect((0, 2), 230, 36, 252, corner=18)], Pose((x, y), scale=scale))


def surroundings(chance: Chance, hour: str, couples: list[Point]) -> list[Shape]:
    shapes = [kit.land(-kit.FAR, HOURS[hour].ground)]
    floors = [at + (0, FEET + 2) for at in couples]
    if hour == "beach":
        shapes += [*shore(-226, 60, 200), *shore(-250, 0, 24), door(Point(330, -284), 250)]
        shapes += [Ellipse(at + (x, 0), 130, 13, 204) for at in floors for x in (-54, 106)]
        shapes += [Ellipse((-480, -16), 170, 18, 204), umbrella(Pose((-540, -32), 9, 1.35), 24)]
    elif hour == "tide":
        sky = Rect((0, -258 - kit.FAR / 2), 2 * kit.FAR, kit.FAR, 30)
        shapes += [sky, kit.Sector((-340, -258), 0, 76, 180, 180, 250), door(Point(330, -250), 250)]
        clear = [Disc(at + (x, 10), 150) for at in couples for x in (-80, 80)]
        clear.append(Disc((-530, -130), 110))
        for at in kit.scatter(chance, 44, Rect((0, 250), 1700, 960), 90, avoiding=clear):
            shapes += [kit.Sector(at + (x, 0), 13, 16, 25, 130, 236) for x in (-13, 13)]
        shapes.append(umbrella(Pose((-530, -190), 172, 1), 24))  # the parasol has put to sea
    elif hour == "dance":
        shapes += [door(Point(530, -70), 250), *(Ellipse(at, 330, 36, 48) for at in floors)]
        for x in (-1280, -640, 0, 640):
            wire = kit.bend((x, -350), (x + 320, -200), (x + 640, -350), 11)
            lanterns = [Disc(at + (0, 10), 9, 250) for at in wire[2:-2]]
            shapes += [kit.Curve(wire, 1.6, 110), *lanterns]
    else:
        clouds = (-540, -130, 1), (540, -190, 0.9), (0, -250, 0.6), (-200, -560, 1.5), (260, 620, 2)
        shapes += [*(cloud(*one) for one in clouds), door(Point(480, -214), 16)]
        shapes += [Disc((x, 374 + x % 23), 86, 252) for x in range(-1500, 1501, 120)]
        shapes.append(kit.land(360, 252))
    return shapes


def seaside(chance: Chance, level: Level) -> kit.Scenery:
    """The couples stand in two rows, each in a gap of the other."""
    pitch = min(250, 880 / (level.count - 1))
    couples = [
        Point((index - (level.count - 1) / 2) * pitch, -120 if index % 2 else 155)
        for index in range(level.count)
    ]
    places = [kit.Place(at, Rect((0, 0), 344, 272, corner=8), (0, 116)) for at in couples]
    backdrop = surroundings(chance, level.variant, couples)
    return kit.Scenery(
        1248, 612, [], places, backdrop=backdrop, striped_area=level.count * 26_000, needed=[]
    )


SEASIDE = kit.Scene(seaside, arrange=introduce, draw=draw_couple)

ILLUSION = kit.Illusion(
    id="helmholtz-squares",
    name="Helmholtz's squares",
    family="shape",
    discoverer="Hermann von Helmholtz",
    year=1867,
    explanation=(
        "Both blocks are perfect squares. A distance seems longer when it is filled with things "
        "to cross, so level stripes make a square look tall, and upright ones make it look wide."
    ),
    source="Helmholtz 1867; Thompson and Mikellidou 2011, i-Perception 2, 69",
    fake=kit.Fake("%", trivial=40, default=9, hardest=1.5, noise=6),
    board=kit.Tiles(288, 176),
    levels=[
        Level(4),
        *(
            Level(count, board=SEASIDE, ground=hour.ground, variant=name)
            for count, (name, hour) in zip((4, 5, 5, 5), HOURS.items(), strict=True)
        ),
    ],
    parameters=[
        kit.Parameter("stripes", "count", 7, 16),
        kit.Parameter("weight", "share", 0.2, 0.9),
    ],
    arrange=arrange,
    draw=draw,
    pattern=True,
    rank=165,
    kit=2,
)
