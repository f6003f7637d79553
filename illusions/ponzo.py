"""A bar far down a railway track looks longer than its twin in the foreground."""

import math
from dataclasses import dataclass
from functools import partial

from fakeillusions import kit
from fakeillusions.kit import ORIGIN, Chance, Disc, Figure, Level, Line, Point, Polygon, Pose, Shape

BAR = 8
HORIZON, FRONT = -94, 116


@dataclass(frozen=True)
class Track:
    length: float
    widening: float  # the gauge at a depth of 1 below the horizon
    snug: float  # the gauge at the far bar, in lengths of that bar
    near: Point  # off the middle, so that the ends don't line up
    first_sleeper: float
    pose: Pose
    rail_grey: float = 84


def arrange(chance: Chance, level: Level) -> Track:
    length = chance.around(60, 8)
    return Track(
        length=length,
        widening=chance.around(0.94, 0.06),
        snug=chance.around(1.2, 0.03),
        near=Point(chance.between(8, 18), chance.around(91, 8)),
        first_sleeper=chance.between(1.03, 1.12),
        pose=chance.pose(mirror=True),
    )


def across(track: Track, share: float, distance: float) -> Point:
    """In perspective: `share` of the way from the middle to a rail, the front being 1 away."""
    depth = (FRONT - HORIZON) / distance
    return Point(share * depth * track.widening / 2, HORIZON + depth)


def slab(track: Track, left: float, right: float, near: float, far: float, grey: float) -> Polygon:
    corners = (left, near), (right, near), (right, far), (left, far)
    return Polygon([across(track, *corner) for corner in corners], grey)


def railway(track: Track) -> list[Shape]:
    # The sleepers are too close to their bed in shade to count as stripes.
    distances = [track.first_sleeper + 0.26 * step for step in range(30)]
    return [
        kit.Sector((0, HORIZON), 0, 23, 180, 180, 176),
        slab(track, -1.26, 1.26, 1, 200, 212),
        *(slab(track, -1.16, 1.16, at, at + 0.1, 197) for at in distances),
        *(slab(track, side * 0.96, side * 1.05, 1, 200, track.rail_grey) for side in (-1, 1)),
        kit.Curve(
            [across(track, -1, 1.02), (0, HORIZON), across(track, 1, 1.02)], 4.4, track.rail_grey
        ),
        Line((-124, HORIZON), (124, HORIZON), 4.4, 84, round=True),
    ]


def bar(middle: Point, length: float, paint: float = kit.INK) -> Line:
    return Line(middle - (length / 2, 0), middle + (length / 2, 0), BAR, paint)


def draw(track: Track, error: float, time: float) -> Figure:
    long, short = kit.split(track.length, error)
    # The far bar lies wherever the rails fit it, or its gaps would tell.
    far = bar(Point(0, HORIZON + long * track.snug / track.widening), long)
    near = bar(track.near, short)
    claim = kit.SameLength(far, near)
    return Figure(context=railway(track), targets=[far, near], claim=claim, pose=track.pose)


# The tunnel. Each wall is a lane, drawn like the floor: down from the vanishing point.

WALLS = 8
WIDENING = 2 * math.tan(math.pi / WALLS)
END = [kit.polar(58, 22.5 + turn) for turn in range(0, 360, 45)]
LANES = (-45, 45, -135, 135, -90, 90, 180, 0)  # their turns, in the order that they are filled


@dataclass(frozen=True)
class Lane:
    length: float
    snug: float
    near: Point
    paint: float


def furnish(chance: Chance, level: Level, place: kit.Place) -> Lane:
    near = Point(chance.sign() * chance.between(9, 20), chance.around(278, 12))
    paint = 250 if level.variant in ("night", "web") else 10
    return Lane(chance.around(68, 8), chance.around(1.22, 0.03), near, paint)


def draw_lane(lane: Lane, error: float, time: float) -> Figure:
    long, short = kit.split(lane.length, error)
    far = bar(Point(0, long * lane.snug / WIDENING), long, lane.paint)
    near = bar(lane.near, short, lane.paint)
    return Figure(targets=[far, near], claim=kit.SameLength(far, near))


def panel(left: float, right: float, far: float, near: float, paint: float | kit.Ramp) -> Polygon:
    """The lane runs from -1 to 1 across."""
    corners = (left, near), (right, near), (right, far), (left, far)
    return Polygon([(share * depth * WIDENING / 2, depth) for share, depth in corners], paint)


def all_round(shapes: list[Shape]) -> list[Shape]:
    return [kit.Group(shapes, Pose(turn=turn)) for turn in LANES]


def edges(width: float, paint: float) -> list[Shape]:
    thread = Line(ORIGIN, kit.polar(400, 67.5), 2, paint)  # so that none thins to nothing
    return all_round([panel(1 - width, 1 + width, 0, kit.FAR, paint), thread])


def ribs(lit: float, shaded: float, count: int = WALLS) -> list[Shape]:
    """They are too close to their walls in shade to count as stripes."""
    shapes: list[Shape] = []
    for turn in LANES[:count]:
        grey = lit + (shaded - lit) * (1 - math.cos(math.radians(turn + 50))) / 2
        wall = [panel(-1.01, 1.01, 0, kit.FAR, grey)]
        wall += [panel(-1, 1, 2000 / rib, 2000 / (rib - 0.36), grey - 11) for rib in range(1, 36)]
        shapes.append(kit.Group(wall, Pose(turn=turn)))
    return shapes


def by_day() -> list[Shape]:
    """It is night at the far end."""
    end = Polygon(END, 12)
    rails = [panel(side * 0.36, side * 0.42, 50, kit.FAR, 96) for side in (-1, 1)]
    return [*ribs(244, 176), *rails, *edges(0.035, 50), end, kit.crescent((4, 0), 22, turn=150)]


def by_night() -> list[Shape]:
    """Somebody stands in the daylight at the far end."""
    light = panel(-1, 1, 52, kit.FAR, kit.Ramp((0, 50), (0, 420), 236, 110))
    coat = Polygon([(-7, 0), (-4, -30), (4, -30), (7, 0)], 14)
    walker = kit.Group([coat, Disc((0, -36), 5, 14)], Pose((0, 54), scale=1.2))
    shadow = [panel(-0.2, 0.2, 53, 236, 70), kit.Ellipse((0, 258), 36, 46, 70)]
    return [*ribs(58, 22), light, *edges(0.03, 150), Polygon(END, 250), *shadow, walker]


def clouds(pose: Pose, time: float) -> list[Shape]:
    """They come out of the sun, above and below."""
    puffs: list[Shape] = [Disc((-30, -12), 24, 250), Disc((10, -22), 35, 250)]
    puffs.append(kit.Rect(ORIGIN, 150, 30, 250, corner=15))
    cloud, shapes = kit.Group(puffs), list[Shape]()
    for index in range(14):
        depth = 30 * 60 ** ((index / 14 + time / 110) % 1)
        at = Point(0.17 * math.sin(2.4 * index), (-1) ** index) * depth
        shapes.append(kit.Group([cloud], Pose(at, scale=depth / 330).inside(pose)))
    return shapes


def as_a_web() -> list[Shape]:
    """Only its edges are left, and a spider has moved in and caught the moon."""
    threads: list[Shape] = []
    for step in range(17):
        depth = 36 * 1.25**step
        end = Point(depth * WIDENING / 2, depth)
        threads.append(kit.Curve(kit.bend((-end.x, depth), (0, depth * 0.86), end, 6), 1.4, 84))
    legs = [
        kit.Curve([ORIGIN, kit.polar(26, 90 + way * knee), kit.polar(44, 90 + way * toe)], 2.4, 210)
        for way in (-1, 1)
        for knee, toe in ((42, 20), (76, 58), (104, 122), (136, 160))
    ]
    spider = [Disc(ORIGIN, 54, 14), *legs, kit.Ellipse((0, -9), 21, 28, 210), Disc((0, 10), 7, 210)]
    moon = kit.crescent((540, -40), 58, 220, turn=140)
    return [kit.sky(14, 14), moon, *all_round(threads), *edges(0.012, 190), *spider]


def tunnel(chance: Chance, level: Level) -> kit.Scenery:
    roll = chance.sign() * {"sky": 8, "web": 22.5}.get(level.variant, 0)
    turns = sorted(LANES[: level.count], key=lambda turn: (turn + 179) % 360)
    area = Polygon([(-21, 56), (21, 56), (70, 176), (70, 310), (-70, 310), (-70, 176)])
    places = [kit.Place(ORIGIN, area, (0, 344), turn=turn + roll) for turn in turns]
    pose = Pose(turn=roll)
    backdrop: list[Shape | kit.Moving]
    if level.variant == "sky":  # the roof and the floor have fallen away
        walls = [*ribs(226, 190, max(6, level.count)), *edges(0.035, 24), Disc(ORIGIN, 52, 255)]
        sky = kit.sky(40, 110, 400, height=800)
        backdrop = [sky, kit.Moving(partial(clouds, pose)), kit.Group(walls, pose)]
    else:
        world = {"day": by_day, "night": by_night, "web": as_a_web}[level.variant]
        backdrop = [kit.Group(world(), pose)]
    is_dark = level.variant in ("night", "web")
    walls = [*ribs(58, 22), *edges(0.03, 150)] if is_dark else [*ribs(244, 176), *edges(0.035, 50)]
    bare = kit.Group([*walls, Polygon(END, 128)], pose)
    lowest = max(abs(kit.polar(344, turn + roll).x) for turn in turns)
    return kit.Scenery(800, max(612, 2 * lowest + 76), [], places, backdrop=backdrop, needed=[bare])


TUNNEL = kit.Scene(tunnel, arrange=furnish, draw=draw_lane)

ILLUSION = kit.Illusion(
    id="ponzo",
    name="Ponzo",
    family="length",
    discoverer="Mario Ponzo",
    year=1912,
    explanation=(
        "The two bars are the same length. The usual explanation is that the rails suggest "
        "distance, and a far thing must be bigger to look as wide as a near one. Others think we "
        "simply compare each bar with the space around it."
    ),
    source="Ponzo 1912, Archives Italiennes de Biologie 58, 327",
    fake=kit.Fake(
        "%", trivial=55, default=13, hardest=2, noise=7.9, noise_source="Makowski et al. 2023"
    ),
    board=kit.Tiles(266, 236),
    levels=[
        Level(4),
        Level(6, [kit.Drift(8)]),
        Level(6, [kit.Sway(6), kit.Clutter()]),
        Level(7, [kit.Decoys(1), kit.Lure()]),
        Level(8, [kit.Tunnel()]),
        Level(5, board=TUNNEL, ground=222, variant="day"),
        Level(6, board=TUNNEL, ground=30, variant="night"),
        Level(6, board=TUNNEL, ground=222, variant="sky"),
        Level(7, board=TUNNEL, ground=30, variant="web"),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("widening", "gauges", 0.62, 1),
        kit.Parameter("snug", "bars", 1.1, 1.9),
        kit.Parameter("rail_grey", "levels", 50, 212),
    ],
    arrange=arrange,
    draw=draw,
    rank=70,
    kit=2,
)
