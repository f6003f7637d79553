"""Still wheels of black, dark, white and light seem to turn in the corner of the eye."""

import math
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import pairwise

from fakeillusions import kit
from fakeillusions.kit import ORIGIN, Chance, Disc, Group, Level, Line, Point, Pose, Shape, polar

RADIUS, RINGS, REPEATS, SHRINK = 100, 5, 14, 0.76


@dataclass(frozen=True)
class Wheel:
    phase: float
    mirror: bool
    dark_grey: float = 112
    light_grey: float = 203
    repeats: float = REPEATS


def arrange(chance: Chance, level: Level) -> Wheel:
    return Wheel(phase=chance.between(0, 360), mirror=chance.coin())


@lru_cache(maxsize=4 * RINGS)
def ring(index: int, dark: float, light: float, repeats: int) -> Group:
    """Clockwise it runs black, dark, white, light, which is the way that it seems to turn."""
    outer, step = RADIUS * SHRINK**index, 360 / repeats
    inner, middle = outer * SHRINK, outer * (1 + SHRINK) / 2
    angles = [step * (repeat + index / 2) for repeat in range(repeats)]
    darks = [kit.Sector(ORIGIN, inner - 1, outer, angle, step / 2, dark) for angle in angles]
    width = middle * 0.125 * (REPEATS / repeats)
    scales = [
        kit.Ellipse(polar(middle, turn), outer - inner, width, shade, turn=turn)
        for angle in angles
        for turn, shade in ((angle, 0), (angle + step / 2, 255))
    ]
    return Group([kit.Sector(ORIGIN, inner - 1, outer, 0, 360, light), *darks, *scales])


def draw(wheel: Wheel, error: float, time: float) -> kit.Figure:
    spun, hub = Pose(turn=wheel.phase + error * time), RADIUS * SHRINK**RINGS
    pattern = wheel.dark_grey, wheel.light_grey, round(wheel.repeats)
    rim, *inner = (ring(index, *pattern) for index in range(RINGS))
    # A wheel has no context. Its inner rings fade all the same, to make room for the needle.
    return kit.Figure(
        targets=[Group([rim], spun)],
        covers=[Group([*inner, Disc(ORIGIN, hub, 150)], spun), Disc(ORIGIN, hub * 0.4)],
        claim=kit.Still(ORIGIN, RADIUS, turned=error * time),
        pose=Pose(mirror=wheel.mirror),
    )


def picture(places: list[kit.Place], backdrop: list[Shape], striped: float = 0) -> kit.Scenery:
    """`striped` is the area of any stripes besides the wheels."""
    striped += sum(math.pi * (1.03 * RADIUS * place.scale) ** 2 for place in places)
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, striped_area=striped, needed=[])


# The clockwork. Teeth turn with their wheel, and mesh with nothing.


@cache
def cog(radius: float, teeth: int, paint: float, spokes: int = 0) -> Group:
    half = 1.7 * radius / teeth
    tooth = [(radius - 3, -half), (radius + 1.9 * half, -0.55 * half)]
    tooth += [(x, -y) for x, y in tooth[::-1]]
    shapes: list[Shape] = [kit.Ring(ORIGIN, 0.92 * radius, 0.16 * radius, paint)]
    for step in range(teeth):
        shapes.append(kit.Polygon([Point(*at).turned(360 * step / teeth) for at in tooth], paint))
    for step in range(spokes):
        shapes.append(Line(ORIGIN, polar(0.9 * radius, 360 * step / spokes), radius / 11, paint))
    return Group([*shapes, Disc(ORIGIN, radius / 5, paint)])


def cast(chance: Chance, level: Level, place: kit.Place) -> Wheel:
    # Neighbours seem to turn opposite ways, as they would if they meshed.
    return Wheel(chance.between(0, 360), place.detail == 1)


def draw_cog(wheel: Wheel, error: float, time: float) -> kit.Figure:
    teeth = Group([cog(RADIUS + 6, REPEATS + 4, 20)], Pose(turn=wheel.phase + error * time))
    return replace(draw(wheel, error, time), context=[teeth])


def bird(at: Point, paint: float) -> Shape:
    body = kit.Polygon([(-30, -26), (2, -24), (14, -36), (27, -31), (16, -27), (6, -9), (-8, -10)])
    legs = [Line((x, -12), (x, 2), 1.6, paint) for x in (-3, 3)]
    return Group([replace(body, paint=paint), Disc((12, -31), 7, paint), *legs], Pose(at))


def works(chance: Chance, level: Level) -> kit.Scenery:
    """Each wheel carries its number on a weight, and the pendulum has stopped in mid-swing."""
    places, weights = [], list[Shape]()
    for index, x in enumerate(kit.spread(-480, 350, level.count)):
        is_low = index % 2 == 1
        at, scale = Point(x, 52 if is_low else -162), chance.around(5.1 / max(5, level.count), 0.04)
        drop = chance.between(180, 195) if is_low else chance.between(250, 350)
        number = Point(0, drop)
        rim = [polar(130, angle) for angle in range(105, 436, 15)]
        room = kit.Polygon([*rim, number + (28, 30), number + (-28, 30)])
        places.append(kit.Place(at, room, number, scale=scale, detail=index % 2))
        weight = [Line(ORIGIN, number, 4, 20), kit.Rect(number, 54, 92, 20, corner=14)]
        weights.append(Group(weight, Pose(at, scale=scale)))
    ghosts = [(-700, 250, 330, 30), (-60, -330, 300, 28), (470, 330, 320, 30), (980, -200, 380, 36)]
    backdrop: list[Shape] = [kit.sky(242, 242)]
    for x, y, radius, teeth in ghosts:
        backdrop.append(Group([cog(radius, teeth, 231, 5)], Pose((x, y), chance.between(0, 72))))
    axles = [Point(*place.at) for place in places]
    backdrop += [Line(*pair, 22, 200) for pair in pairwise(axles)]
    bob = Point(548, 150)
    backdrop += [Line(bob + polar(kit.FAR, -99), bob, 6, 20), Disc(bob, 58, 20)]
    return picture(places, [*backdrop, *weights, bird(bob + polar(58, -62), 20)])


def dial(chance: Chance, level: Level) -> kit.Scenery:
    """The face of a tower clock, which has too many hands and a wheel on each."""
    centre, reach = Point(0, 300), 630
    backdrop: list[Shape] = [kit.sky(14, 14), kit.Ring(centre, reach + 22, 8, 70)]
    backdrop.append(Disc(centre, reach, 238))
    for minute in range(60):
        length, width = (54, 16) if minute % 5 == 0 else (20, 4)
        start, end = (centre + polar(reach - by, 6 * minute) for by in (8, length))
        backdrop.append(Line(start, end, width, 14))
    places = []
    for index, angle in enumerate(kit.spread(-165, -15, level.count)):
        at, inwards = centre + polar(470, angle), polar(160, angle + 180)
        room = kit.hull([Disc(ORIGIN, 128), Disc(inwards, 18)], 1)
        places.append(kit.Place(at, room, inwards, scale=0.92, detail=index % 2))
        backdrop.append(Line(at, centre - (0, 20), 7, 14))
    backdrop += [Group([cog(84, 14, 14)], Pose(centre - (0, 20))), Disc(centre - (0, 20), 74, 14)]
    perch = Pose(centre + polar(reach + 25, -132), -42)
    return picture(places, [*backdrop, Group([bird(ORIGIN, 238)], perch)], striped=44_000)


# Snails, whose shells are the wheels. A body is plain where it meets its shell.

SOLE = 122  # below the shell's centre


def body(paint: float, way: int) -> Shape:
    back = kit.bend((-140, SOLE), (-98, 108), (-60, 70), 6)
    nape = kit.bend((70, 60), (112, 66), (112, 6), 6)
    chest = kit.bend((152, 6), (176, SOLE), (100, SOLE), 8)
    shapes: list[Shape] = [kit.Polygon(back + nape + chest, paint), Disc((132, 6), 20, paint)]
    for tip in (Point(124, -58), Point(160, -46)):
        shapes += [Line((132, 0), tip, 4, paint), Disc(tip, 6, paint)]
    return Group([*shapes, Disc(ORIGIN, RADIUS + 3, paint)], Pose(mirror=way < 0))


def snail(
    foot: Point, turn: float, way: int, scale: float, paint: float
) -> tuple[kit.Place, Shape]:
    at = foot + polar((SOLE - 2) * scale, turn - 90)
    number = Point(way * 124, 82)
    room = kit.hull([Disc(ORIGIN, RADIUS + 3), Disc(number, 24), Disc((way * 132, 0), 20)], 2)
    place = kit.Place(at, room, number, turn=turn, scale=scale)
    return place, Group([body(paint, way)], Pose(at, turn, scale))


def cottage(foot: Point, turn: float, paint: float) -> Shape:
    """The smallest snail has a proper house."""
    walls = [(-96, 90), (-96, -60), (-124, -60), (-8, -190), (108, -60), (80, -60), (80, 90)]
    house = [kit.Polygon(walls, paint), kit.Rect((46, -160), 30, 80, paint)]
    window = kit.Rect((-8, -10), 56, 70, 255 - paint)
    at = foot + polar(0.3 * SOLE - 1, turn - 90)
    return Group([body(paint, 1), *house, window], Pose(at, turn, 0.3))


def blade(start: Point, bow: Point, tip: Point, width: float, paint: float) -> Shape:
    under = kit.bend(tip, bow + (0, width), start + (0, width), 25)
    return kit.Polygon(kit.bend(start, bow, tip, 25) + under[1:], paint)


def garden(chance: Chance, level: Level) -> kit.Scenery:
    backdrop: list[Shape] = [kit.sky(196, 238, 300), Disc((520, -120), 118, 255)]
    places, upper = [], level.count // 2
    rows = [(1, upper, -10, -450, 210), (-1, level.count - upper, 286, -330, 400)]
    for way, count, y, left, right in rows:
        start, bow, tip = Point(-way * 900, y + 110), Point(0, y - 150), Point(way * 640, y + 20)
        course = kit.bend(start, bow, tip, 200)
        backdrop.append(blade(start, bow, tip, 44, 128))
        backdrop.append(Line(start + (way * 6, 20), start + (-way * 4000, 1200), 41, 128))
        for x in kit.spread(left, right, count):
            step = min(range(199), key=lambda step: abs(course[step].x - x))
            turn = ((course[step + 1] - course[step]) * way).angle
            place, shape = snail(course[step] + (0, 3), turn, way, chance.around(0.99, 0.04), 24)
            places.append(place)
            backdrop.append(shape)
        if way > 0:
            backdrop.append(cottage(course[180], 10, 24))
    return picture(places, backdrop)


def stairs(chance: Chance, level: Level) -> kit.Scenery:
    """Black snails climb the black stairs, and white ones go down the white, upside down."""
    treads = math.ceil(level.count / 2)
    run, rise, scale = 1216 / treads, 180 / (treads - 1), 0.92
    feet = [Point(run * (step + 0.5) - 608, 90 - rise * step) for step in range(-8, treads + 8)]
    backdrop: list[Shape] = [kit.sky(238, 238)]
    backdrop += [kit.Rect(foot + (0, 2000), run + 2, 4000, 24) for foot in feet]
    flight = feet[8 : 8 + treads]
    snails = [snail(foot - (24, 0), 0, 1, scale, 24) for foot in flight]
    snails += [snail(foot + (24, 0), 180, 1, scale, 238) for foot in flight[treads - level.count :]]
    backdrop += [shape for _, shape in snails]
    if level.count % 2:
        backdrop.append(cottage(flight[0] - (70, 0), 180, 238))
    return picture([place for place, _ in snails], backdrop)


# Teeth that pass a rod show a slow turn sooner than a smooth rim does.
TOOTHED = kit.Fake("degrees/s", trivial=8, default=0.65, hardest=0.1, noise=0.45)

ILLUSION = kit.Illusion(
    id="rotating-snakes",
    name="Rotating snakes",
    family="motion",
    discoverer="Akiyoshi Kitaoka and Hiroshi Ashida",
    year=2003,
    explanation=(
        "The wheels are still. After each blink or eye movement the pattern seems to slip from "
        "black towards dark grey, perhaps because strong contrasts reach the brain a little "
        "sooner than weak ones. Stare at one wheel and it stops."
    ),
    source="Kitaoka and Ashida 2003, Vision 15, 261; after Fraser and Wilcox 1979",
    fake=kit.Fake("degrees/s", trivial=8, default=0.8, hardest=0.1, noise=0.55),
    board=kit.Tiles(2 * RADIUS + 2, 2 * RADIUS + 2, round=True),
    levels=[
        Level(4),
        Level(4, [kit.Lure()]),
        Level(6, [kit.Clutter(), kit.Scatter(shrink=0.2)]),
        Level(6, [kit.Decoys(2), kit.Slide()]),
        Level(8, [kit.Drift(8), kit.Lure()]),
        Level(5, board=kit.Scene(works, arrange=cast, draw=draw_cog), fake=TOOTHED),
        Level(6, board=kit.Scene(dial, arrange=cast, draw=draw_cog), fake=TOOTHED),
        Level(6, board=kit.Scene(garden)),
        Level(7, board=kit.Scene(stairs)),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("dark_grey", "levels", 20, 235),
        kit.Parameter("light_grey", "levels", 20, 235),
        kit.Parameter("repeats", "a ring", 6, 20),
    ],
    arrange=arrange,
    draw=draw,
    motion=True,
    pattern=True,
    rank=60,
    kit=2,
)
