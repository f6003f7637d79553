"""A disc among small neighbours looks wider than its twin among large ones."""

import math
from dataclasses import dataclass, replace
from functools import partial

from fakeillusions import kit
from fakeillusions.kit import ORIGIN, Chance, Disc, Figure, Level, Point, Pose, Rect, Shape, polar


@dataclass(frozen=True)
class Pair:
    radius: float
    snug: float  # how far out each ring lies, in radii of its disc
    distant: float
    phases: tuple[float, float]
    pose: Pose
    small_size: float = 0.33  # of the neighbours, in radii of their disc
    large_size: float = 1.7


def arrange(chance: Chance, level: Level) -> Pair:
    return Pair(
        radius=chance.around(17.5, 2),
        snug=chance.around(1.52, 0.04),
        distant=chance.around(3.5, 0.1),
        phases=(chance.between(0, 360), chance.between(0, 360)),
        pose=chance.pose(turn=6, mirror=True),
    )


def ring(at: Point, count: int, distance: float, radius: float, phase: float) -> list[Disc]:
    return [Disc(at + polar(distance, phase + 360 * step / count), radius) for step in range(count)]


def draw(pair: Pair, error: float, time: float) -> Figure:
    wide, narrow = kit.split(pair.radius, error)
    left, right = Point(-114, 0), Point(50, 0)
    crowded, dwarfed = Disc(left, wide, 128), Disc(right, narrow, 128)
    far, large = pair.radius * pair.distant, pair.radius * pair.large_size
    return Figure(
        # The snug ring grows with its disc, or the gap would tell. The distant one does not, or
        # the figure's outline would.
        context=[
            *ring(left, 12, wide * pair.snug, wide * pair.small_size, pair.phases[0]),
            *ring(right, 5, far, large, pair.phases[1]),
        ],
        targets=[crowded, dwarfed],
        claim=kit.SameSize(crowded, dwarfed),
        pose=pair.pose,
    )


# The meadow. Each plant bears both flowers, and its root is its origin.


@dataclass(frozen=True)
class Plant:
    daisy: Point
    poppy: Point
    radius: float = 16
    distant: float = 3.3
    small_size: float = 0.33
    large_size: float = 1.6


def grow(chance: Chance, level: Level, place: kit.Place) -> Plant:
    assert isinstance(place.detail, Plant)
    return replace(place.detail, radius=chance.around(15.2, 1.6), distant=chance.around(3.3, 0.07))


def draw_plant(plant: Plant, error: float, time: float) -> Figure:
    wide, narrow = kit.split(plant.radius, error)
    petal, heart, stalk = 242, 146, 118
    far, large = plant.radius * plant.distant, plant.radius * plant.large_size
    small = ring(plant.daisy, 12, wide * 1.52, wide * plant.small_size, 90)
    big = ring(plant.poppy, 6, far, large, 90)
    stems = [
        kit.bend(ORIGIN, (plant.daisy.x * bow, lowest.at[1] / 2), lowest.at)
        for lowest, bow in ((small[0], 0.9), (big[0], -0.6))
    ]
    course = polar(24, -90 - math.copysign(48, plant.daisy.x))
    leaf = kit.Ellipse(stems[1][3] + course, 50, 13, stalk, turn=course.angle)
    greenery: list[Shape] = [leaf, *(kit.Curve(points, 3.2, stalk) for points in stems)]
    crowded, dwarfed = Disc(plant.daisy, wide, heart), Disc(plant.poppy, narrow, heart)
    return Figure(
        context=[*greenery, *(replace(one, paint=petal) for one in small + big)],
        targets=[crowded, dwarfed],
        claim=kit.SameSize(crowded, dwarfed),
    )


def sway(phase: float, time: float) -> Pose:
    """One gust passes along the row."""
    return Pose(turn=1.1 * math.sin(1.3 * time - phase) + 0.3 * math.sin(2.1 * time - 2 * phase))


def plot(chance: Chance, level: Level, index: int) -> kit.Place:
    """Tall plants take turns with short ones."""
    pitch, way = min(250, 1236 / level.count), chance.sign()
    x, scale = (index - (level.count - 1) / 2) * pitch, pitch / 206
    is_tall = index % 2 == 0
    height = (chance.between(395, 440) if is_tall else chance.between(315, 345)) / max(1, scale)
    poppy = Point(way * 4, -height)
    daisy = Point(-way * 48, -height + chance.between(140, 0.55 * height))
    return kit.Place(
        (x, 262 - chance.between(0, 8)),
        kit.hull(
            [Disc(poppy, 84), Disc(daisy, 38), Disc((0, 4), 18), Disc((way * 40, -100), 16)],
            margin=12,
        ),
        number=(0, 10),
        scale=scale,
        movement=partial(sway, x / 260) if level.variant == "wind" else None,
        detail=Plant(daisy, poppy),
    )


def ladder(foot: Point, top: Point, paint: float) -> list[Shape]:
    side = polar(5, (top - foot).angle + 90)
    rungs = [foot.towards(top, share) for share in kit.spread(0.1, 0.94, 7)]
    rails = [kit.Line(foot + way, top + way, 1.6, paint) for way in (side, -side)]
    return [*rails, *(kit.Line(at - side, at + side, 1.4, paint) for at in rungs)]


def seeds(starts: list[Point], time: float) -> list[Shape]:
    """They blow past below the flowers."""
    blown = [((x + 46 * time + 800) % 1600 - 800, y + 9 * math.sin(time + x)) for x, y in starts]
    return [Disc(at, 2.2, 190, opacity=min(1, (800 - abs(at[0])) / 90)) for at in blown]


def meadow(chance: Chance, level: Level) -> kit.Scenery:
    places = [plot(chance, level, index) for index in range(level.count)]
    moon = Point(places[1].at[0] + 20, -262)
    backdrop: list[Shape | kit.Moving] = [kit.sky(10, 66, 250, height=560), kit.stars(chance, 130)]
    backdrop += [kit.hills(chance, 250, 70, 36, width=900), kit.hills(chance, 280, 36, 6)]
    backdrop.append(kit.crescent(moon, 36, 220, turn=140))
    backdrop += ladder(moon + (-22, 104), moon + (-22, 22), 170)
    if level.variant == "wind":
        starts = kit.scatter(chance, 16, Rect((0, 168), 1600, 70), 50)
        backdrop.append(kit.Moving(partial(seeds, starts)))
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


# The sea. An anglerfish has one disc for its eye, and dangles the other among bubbles.

EYE, LURE = Point(-22, -14), Point(126, -2)
RAYS = -330, -170, 10  # where the sunlight comes in


@dataclass(frozen=True)
class Angler:
    radius: float
    distant: float
    phase: float
    pose: Pose
    in_the_deep: bool
    small_size: float = 0.33
    large_size: float = 1.6


def spawn(chance: Chance, level: Level, place: kit.Place) -> Angler:
    radius, distant = chance.around(15.4, 1.6), chance.around(3.3, 0.07)
    pose = Pose(turn=chance.around(0, 3), mirror=place.detail == -1)
    return Angler(radius, distant, chance.around(15, 12), pose, level.variant == "deep")


def fish(paint: float, teeth: float) -> list[Shape]:
    back = kit.bend((-146, -6), (-96, -70), (-30, -64), 7)
    brow = kit.bend((-20, -63), (22, -54), (30, 4), 6)
    belly = kit.bend((38, 34), (-60, 104), (-146, 10), 9)
    shapes: list[Shape] = []
    for x in (6, 19, 32):
        shapes.append(kit.Polygon([(x - 4, 35), (x + 1, 20), (x + 4, 36)], teeth))
    for x, y in ((-122, -34), (-100, -48), (-76, -58)):
        shapes.append(kit.Polygon([(x, y + 14), (x - 20, y - 18), (x + 22, y + 4)], paint))
    tail = kit.Polygon([(-136, 2), (-190, -40), (-178, 2), (-190, 42)], paint)
    return [*shapes, tail, kit.Polygon([*back, *brow, (-26, 30), *belly], paint)]


def draw_angler(angler: Angler, error: float, time: float) -> Figure:
    wide, narrow = kit.split(angler.radius, error)
    skin, bubble, light = (66, 140, 252) if angler.in_the_deep else (16, 196, 255)
    far, large = angler.radius * angler.distant, angler.radius * angler.large_size
    rod = kit.bend((-24, -60), (40, -118), LURE + polar(far, angler.phase + 210), 9)
    small = ring(EYE, 12, wide * 1.52, wide * angler.small_size, 0)
    big = ring(LURE, 5, far, large, angler.phase + 210)
    beads = [replace(one, paint=bubble) for one in small + big]
    glints = [kit.Sector(one.at, large * 0.62, large * 0.76, 200, 60, bubble + 50) for one in big]
    crowded, dwarfed = Disc(EYE, wide, light), Disc(LURE, narrow, light)
    return Figure(
        context=[kit.Curve(rod, 3, skin), *fish(skin, bubble), *beads, *glints],
        targets=[crowded, dwarfed],
        claim=kit.SameSize(crowded, dwarfed),
        pose=angler.pose,
    )


def hover(phase: float, time: float) -> Pose:
    return Pose((4 * math.sin(0.7 * time + phase), 3 * math.sin(0.9 * time + 2 * phase)))


def shallows(chance: Chance) -> list[Shape]:
    """Somebody up there is fishing with a light bulb."""
    fans = [[(x, -900), (x + 70, -900), (3 * x + 560, 900), (3 * x + 330, 900)] for x in RAYS]
    rays = [kit.Polygon(corners, 255, opacity=0.06) for corners in fans]
    swell = kit.Group([kit.hills(chance, 322, 22, 236, width=260)], Pose(turn=180))
    line = kit.Line((500, -kit.FAR), (500, -10), 1.6, 16)
    bulb: list[Shape] = [kit.soft_disc((500, 30), 96, 210), Disc((500, 30), 21, 255)]
    bulb += [Rect((500, 8), 20, 20, 255), Rect((500, -6), 19, 17, 16, corner=3)]
    water = kit.sky(150, 84, 340, height=640)
    return [water, *rays, swell, line, *bulb, kit.hills(chance, 334, 36, 44)]


def abyss(chance: Chance) -> list[Shape]:
    """A street lamp burns on the sea bed."""
    snow = [Disc(at, 1.3, 84) for at in kit.scatter(chance, 70, Rect(ORIGIN, 1700, 1500), 70)]
    glow = kit.Ramp((0, -150), (0, 30), 130, 30)
    beam = kit.Polygon([(-7, -150), (7, -150), (84, 30), (-84, 30)], glow)
    post = kit.Curve([(40, 30), *kit.bend((40, -140), (34, -200), (0, -160), 8)], 4, 96)
    lamp = kit.Group([beam, post, kit.Sector((0, -148), 0, 14, 180, 180, 230)], Pose((536, 290)))
    return [kit.sky(30, 2, 200), *snow, lamp, kit.hills(chance, 324, 30, 36)]


def sea(chance: Chance, level: Level) -> kit.Scenery:
    """The shoal swims in three ranks. In the deep, two of them turn back."""
    is_deep = level.variant == "deep"
    spots = [(-270, -200), (170, -200), (-410, 0), (0, 0), (410, 0), (-240, 200), (200, 200)]
    while len(spots) > level.count:
        spots.pop(len(spots) // 2 + 1)
    places = []
    for index, (x, y) in enumerate(spots):
        way = -1 if is_deep and y != 0 else 1
        at, area = (x, y + chance.around(0, 3)), Rect((way * 10, -2), 420, 200, corner=30)
        swims = partial(hover, 2.1 * index) if is_deep else None
        places.append(kit.Place(at, area, (way * -108, 4), scale=0.95, movement=swims, detail=way))
    return kit.Scenery(
        1248, 612, [], places, backdrop=(abyss if is_deep else shallows)(chance), needed=[]
    )


MEADOW = kit.Scene(meadow, arrange=grow, draw=draw_plant)
SEA = kit.Scene(sea, arrange=spawn, draw=draw_angler)

ILLUSION = kit.Illusion(
    id="ebbinghaus",
    name="Ebbinghaus",
    family="size",
    discoverer="Hermann Ebbinghaus",
    year=1902,
    explanation=(
        "The two grey discs are the same size. We may judge size against what is nearby, so "
        "the disc among small, close neighbours looks big, and the one among large, distant "
        "neighbours looks small."
    ),
    source="Ebbinghaus 1902, Grundzüge der Psychologie",
    fake=kit.Fake(
        "%", trivial=50, default=12, hardest=2, noise=5.5, noise_source="Makowski et al. 2023"
    ),
    board=kit.Tiles(322, 220),
    levels=[
        Level(4),
        Level(6, [kit.Drift()]),
        Level(6, [kit.Clutter(), kit.Scatter(angle=25, shrink=0.1)]),
        Level(7, [kit.Decoys(2), kit.Lure()]),
        Level(9, [kit.Tunnel()]),
        Level(5, board=MEADOW, ground=30),
        Level(6, board=MEADOW, ground=30, variant="wind"),
        Level(6, board=SEA, ground=84),
        Level(7, board=SEA, ground=24, variant="deep"),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("small_size", "radii", 0.1, 0.45),
        kit.Parameter("large_size", "radii", 0.3, 2),
        kit.Parameter("distant", "radii", 3, 4.2),
    ],
    arrange=arrange,
    draw=draw,
    rank=10,
    kit=2,
)
