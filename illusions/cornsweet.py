"""A sharp edge between two fading ramps makes two equal greys look different."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

from fakeillusions import kit
from fakeillusions.kit import ORIGIN, Chance, Disc, Level, Point, Polygon, Pose, Rect, Shape

WIDTH, HEIGHT = 270, 150


@dataclass(frozen=True)
class Slab:
    grey: float
    cusp: float
    pose: Pose
    ramp_width: float = 84
    ramp_curve: float = 2


def arrange(chance: Chance, level: Level) -> Slab:
    return Slab(
        grey=chance.around(150, 16),
        cusp=chance.around(19, 2.5),
        pose=chance.pose(turn=4, mirror=True),
    )


def ramps(slab: Slab, error: float) -> tuple[kit.Ramp, kit.Ramp]:
    # The cusps shrink as the plateaus part, so the step at the edge grows by only a little.
    cusp = max(slab.cusp - error * 0.4, slab.cusp / 3)
    light, dark = slab.grey + error / 2, slab.grey - error / 2
    return (
        kit.Ramp((-slab.ramp_width, 0), ORIGIN, light, light + cusp, curve=slab.ramp_curve),
        kit.Ramp((slab.ramp_width, 0), ORIGIN, dark, dark - cusp, curve=slab.ramp_curve),
    )


def draw(slab: Slab, error: float, time: float) -> kit.Figure:
    rising, falling = ramps(slab, error)
    halves = [
        Rect(ORIGIN, WIDTH, HEIGHT, falling),
        Rect((-WIDTH / 2, 0), WIDTH, HEIGHT + 4, rising),
    ]
    lighter, darker = kit.Patch((-110, 0), 20, rising.first), kit.Patch((110, 0), 20, falling.first)
    return kit.Figure(
        context=halves,
        targets=[Rect(one.at, 46, HEIGHT - 30, one.colour, corner=8) for one in (lighter, darker)],
        claim=kit.SameShade(lighter, darker),
        window=Rect(ORIGIN, WIDTH - 2, HEIGHT - 2, corner=12),
        pose=slab.pose,
    )


# In the pictures the slab is cut to the outline of a thing. `edges(x)` gives its top and bottom.

Edges = Callable[[float], tuple[float, float]]
OVERLAP = 4  # or a seam would show


def strip(edges: Edges, start: float, end: float, paint: kit.Colour | kit.Ramp) -> list[Shape]:
    """In overlapping slices, which are far cheaper to draw than one polygon."""
    cuts = kit.spread(start, end, 1 + math.ceil((end - start) / 33))
    slices = [kit.spread(left, min(right + OVERLAP, end), 4) for left, right in pairwise(cuts)]
    return [
        Polygon([(x, edges(x)[0]) for x in one] + [(x, edges(x)[1]) for x in one[::-1]], paint)
        for one in slices
    ]


def cut(slab: Slab, error: float, edges: Edges, reach: float, under: list[Shape]) -> kit.Figure:
    rising, falling = ramps(slab, error)
    flat, y = slab.ramp_width, sum(edges(slab.ramp_width + 14)) / 2
    lighter = kit.Patch((-flat - 14, y), 9, rising.first)
    darker = kit.Patch((flat + 14, y), 9, falling.first)
    ramped = flat + OVERLAP
    return kit.Figure(
        context=under + strip(edges, -1, ramped, falling) + strip(edges, -ramped, 0, rising),
        targets=strip(edges, -reach, -flat, rising.first)
        + strip(edges, flat, reach, falling.first),
        claim=kit.SameShade(lighter, darker),
        pose=Pose(mirror=slab.pose.mirror),
    )


# The desert, where open books stand about until they learn to fly.

PAGE = 118


@dataclass(frozen=True)
class Book(Slab):
    flies: bool = False


def bind(chance: Chance, level: Level, place: kit.Place) -> Book:
    slab = arrange(chance, level)
    return Book(slab.grey + 14, slab.cusp, slab.pose, 76, flies=level.variant == "flight")


def pages(flies: bool, margin: float, x: float) -> tuple[float, float]:
    out = abs(x) / PAGE
    if flies:
        lift = 46 * math.sin(2.1 * out)
        return -42 - lift - 14 * out - margin / 3, 66 - lift + margin
    curl = 13 * math.sin(2.6 * out)
    return -66 - curl - 12 * out - margin, 66 - curl + 22 * out + margin


def along(edges: Edges, side: int, depth: float, x: float) -> tuple[float, float]:
    return edges(x)[side], edges(x)[side] + depth


def draw_book(book: Book, error: float, time: float) -> kit.Figure:
    ribbon = Polygon([(-5, 60), (5, 60), (5, 100), (-5, 100)], 236)
    binding, edges = 70 if book.flies else 8, partial(pages, book.flies, 12)
    # Only the rim of the boards shows, and the rest would be painted for nothing.
    boards = strip(edges, -PAGE - 12, OVERLAP - PAGE, binding)
    boards += strip(edges, PAGE - OVERLAP, PAGE + 12, binding)
    for rim in (partial(along, edges, 0, 18), partial(along, edges, 1, -18)):
        boards += strip(rim, -PAGE - 12, 1, binding) + strip(rim, 0, PAGE + 12, binding)
    return cut(book, error, partial(pages, book.flies, 0), PAGE, [*boards, ribbon])


def person(at: Point, paint: float) -> Shape:
    coat = Polygon([(-8, 0), (-5, -32), (5, -32), (8, 0)], paint)
    hat = [Rect((0, -42), 17, 2, paint), Disc((0, -44), 5, paint)]
    return kit.Group([coat, Disc((0, -38), 5, paint), *hat], Pose(at))


def glide(phase: float, time: float) -> Pose:
    return Pose((0, 4 * math.sin(0.9 * time + phase)), 1.5 * math.cos(0.9 * time + phase))


def desert(chance: Chance, level: Level) -> kit.Scenery:
    flies, way = level.variant == "flight", chance.sign()
    top = -108 if flies else -101
    outline = Polygon([(-136, top), (136, top), (136, 100), (0, 138), (-136, 100)])
    places, shadows, xs = [], [], kit.spread(-450, 450, level.count)
    for index in [*range(0, level.count, 2), *range(1, level.count, 2)]:
        x, is_near = xs[index], index % 2 == 1
        if flies:
            at = Point(x, (94 if is_near else -170) + chance.around(0, 5))
            place = kit.Place(at, outline, (0, 112), turn=chance.around(0, 7))
            places.append(replace(place, movement=partial(glide, 2 * index)))
            shadows.append(kit.Group([bird(60, 140)], Pose((x, 296 if is_near else 268))))
            continue
        at = Point(x + chance.around(0, 8), 138 if is_near else -104)
        scale = chance.around(1.14 if is_near else 0.92, 0.03)
        places.append(kit.Place(at, outline, (0, 114), scale=scale))
        feet = [Point(-130, 97), Point(0, 30), Point(130, 97)]
        fallen = [foot + (-way * 190, 104) for foot in feet[::-1]]
        shadows.append(kit.Group([Polygon(feet + fallen, 30)], Pose(at, scale=scale)))
    if flies:
        hunter = Point(-560, 298)
        net = [kit.Line(hunter - (0, 24), hunter + (26, -84), 2, 120)]
        hoop = kit.Ring(hunter + (31, -95), 12, 2, 200)
        backdrop = [
            kit.sky(14, 44, 250),
            kit.land(246, 226),
            *shadows,
            *net,
            hoop,
            person(hunter, 10),
        ]
    else:
        sun, walker = Point(way * 250, -216), Point(0, 232)
        pyramid = [Point(-way * x, y) for x, y in ((170, -214), (250, -290), (330, -214))]
        shade = kit.cast_shadow([(-8, 232), (8, 232), (0, 186)], walker.y, (-way * 1.9, 1), 30)
        backdrop = [kit.sky(150, 226, -216, height=200), Disc(sun, 62, 255), Polygon(pyramid, 40)]
        backdrop += [kit.land(-216, 80), *shadows, shade, person(walker, 240)]
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


def bird(reach: float, paint: float) -> Shape:
    """The shadow that a flying book casts."""
    wing = [(0.2, -0.04), (0.5, -0.17), (1, -0.03), (0.5, -0.07), (0, 0.12)]
    points = wing + [(-x, y) for x, y in wing[-2::-1]]
    return Polygon([Point(*point) * reach for point in points], paint)


# Fish, whose gills are the edge: first at sea, and then in a tin.

NOSE = 132


def spawn(chance: Chance, level: Level, place: kit.Place) -> Slab:
    return replace(arrange(chance, level), ramp_width=66)


def flanks(x: float) -> tuple[float, float]:
    girth = 2 + 58 * (1 - (x / NOSE) ** 2)
    return -girth, girth


def draw_fish(fish: Slab, error: float, time: float) -> kit.Figure:
    tail = Polygon([(108, 0), (210, -54), (204, 0), (210, 54)], 96)
    fins = [Polygon([(-26, y * 54), (44, y * 67), (38, y * 50)], 96) for y in (-1, 1)]
    # Whichever half is the lighter, it faces the same way.
    upright = Pose(mirror=fish.pose.mirror)
    eye = kit.Group([Disc((-103, -5), 8, 240), Disc((-104, -5), 4.5, 8)], upright)
    figure = cut(fish, error, flanks, NOSE, [kit.Group([tail, *fins], upright)])
    return replace(figure, covers=[eye])


def fish_place(at: Point, turn: float, scale: float = 1) -> kit.Place:
    back = [(-140, -14), (-70, -58), (44, -72), (216, -60)]
    outline = Polygon(back + [(x, -y) for x, y in back[::-1]])
    return kit.Place(at, outline, (184, 0), turn=turn, scale=scale)


def weed(chance: Chance, x: float) -> Shape:
    tip = Point(x + chance.around(0, 40), chance.between(226, 270))
    left, right = (kit.bend((x + by, 330), (x + by, 280), tip, 4) for by in (-8, 8))
    return Polygon(left + right[-2::-1], 4)


def angler(at: Point, drop: float) -> list[Shape]:
    """His bait is the moon."""
    tip = at + (-62, -50)
    tackle = [kit.Line(at - (0, 20), tip, 2, 8), kit.Line(tip, tip + (0, drop), 1.4, 150)]
    return [*tackle, kit.crescent(tip + (4, drop + 17), 19, 250, turn=140), person(at, 8)]


def sea(chance: Chance, level: Level) -> kit.Scenery:
    columns, turn = math.ceil(level.count / 2), chance.between(-8, -3)
    spots = [Point(x, -104) for x in kit.spread(-370, 380, columns)]
    spots += [Point(x, 110) for x in kit.spread(-430, 330, level.count - columns)]
    places = [
        fish_place(at + (0, chance.around(34 * (-1) ** (index % columns), 8)), turn)
        for index, at in enumerate(spots)
    ]
    waves = [Disc((x, -296), 56, 232) for x in range(-2400, 2400, 80)]
    air = Rect((0, -290 - kit.FAR), 2 * kit.FAR, 2 * kit.FAR, 232)
    hull = Polygon([(-530, -266), (-410, -266), (-430, -234), (-514, -234)], 8)
    backdrop = [kit.sky(52, 28, 300), air, *waves, hull, *angler(Point(-510, -256), 250)]
    backdrop += [weed(chance, chance.around(x, 50)) for x in range(-1100, 1101, 70)]
    backdrop.append(kit.hills(chance, 316, 40, 6))
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


def tin(chance: Chance, level: Level) -> kit.Scenery:
    """The fish lie in two heaps, since one even row of them would count as stripes."""
    pose, half = Pose((-50, 2), -chance.between(3, 4.5)), 88 * level.count - 4
    places = []
    for index in range(level.count):
        way = 1 if index % 2 else -1
        along = index - (level.count - 1) / 2
        at = pose.apply((156 * along + math.copysign(50, along), -way * 41))
        places.append(fish_place(at, pose.turn + 90 * way, 1.1))
    rims = [(Point(16, 20), 26, 176), (ORIGIN, 26, 96), (ORIGIN, 20, 250), (ORIGIN, 8, 24)]
    can = [Rect(at, 2 * (half + by), 430 + 2 * by, grey, corner=60 + by) for at, by, grey in rims]
    roll = Rect((half + 44, 0), 66, 470, kit.Ramp((half + 11, 0), (half + 77, 0), 250, 70))
    key = [kit.Line((half + 44, -250), (half + 44, 256), 10, 24)]
    bow = kit.Ellipse((half + 44, 274), 84, 40, 24, outline=9)
    backdrop = [kit.sky(226, 226), kit.Group([*can, *key, bow, roll], pose)]
    backdrop += angler(pose.apply((-half + 396, -238)), 72)
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


DESERT = kit.Scene(desert, arrange=bind, draw=draw_book)

ILLUSION = kit.Illusion(
    id="cornsweet",
    name="Cornsweet edge",
    family="lightness",
    discoverer="Tom Cornsweet",
    year=1970,
    explanation=(
        "The two ends are the same grey; only a strip at the middle differs. The eye notices the "
        "sharp edge, overlooks the gentle ramps, and spreads the difference over both halves. "
        "Cover the edge with a finger and it goes."
    ),
    source="Cornsweet 1970, Visual Perception; after Craik and O'Brien",
    fake=kit.Fake("levels", trivial=44, default=11, hardest=2, noise=6),
    board=kit.Tiles(WIDTH + 12, HEIGHT + 22),
    levels=[
        Level(4),
        Level(6, [kit.Sway()]),
        Level(6, [kit.Scatter(shrink=0.08), kit.Clutter()]),
        Level(9, [kit.Slide(), kit.Drift(8)]),
        Level(8, [kit.Spin(), kit.Tunnel()]),
        Level(5, board=DESERT, ground=50),
        Level(6, board=DESERT, ground=30, variant="flight"),
        Level(6, board=kit.Scene(sea, arrange=spawn, draw=draw_fish), ground=30),
        Level(6, board=kit.Scene(tin, arrange=spawn, draw=draw_fish), ground=30),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("cusp", "levels", 0, 50),
        kit.Parameter("ramp_width", "units", 6, 86),
        kit.Parameter("ramp_curve", "power", 1, 5),
    ],
    arrange=arrange,
    draw=draw,
    ground=34,
    rank=50,
    kit=2,
)
