"""Parallel cords of twisted black and white seem to lean the way of their strands."""

import math
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import pairwise

from fakeillusions import kit
from fakeillusions.kit import Chance, Disc, Group, Level, Line, Point, Polygon, Pose, Rect, Shape

RADIUS, CORDS, SPACING = 130, 4, 53
PITCH, STRAND = 25, 4.4  # each strand climbs its own width in one pitch: 10 degrees
BARB = 11  # the height of the triangle at each end of a strand
GREY, WHITE = 150, 250


@dataclass(frozen=True)
class Hank:
    middles: tuple[Point, ...]  # of a dark strand in each cord
    pose: Pose
    barb: float = BARB
    pitch: float = PITCH
    ground_grey: float = GREY


def arrange(chance: Chance, level: Level) -> Hank:
    """Uneven gaps and a round window leave nothing to compare at the cords' ends."""
    rows = kit.spread(-SPACING * (CORDS - 1) / 2, SPACING * (CORDS - 1) / 2, CORDS)
    middles = tuple(Point(chance.around(0, PITCH), chance.around(y, 3)) for y in rows)
    turn = chance.sign() * chance.between(20, 30)  # keeps cords and strands off the pixel grid
    return Hank(middles, Pose(turn=turn, mirror=chance.coin()))


@cache
def cord(way: int, barb: float, pitch: float, reach: float) -> Group:
    """The triangles at a strand's ends carry its slope further."""
    edge = STRAND / 2 + 0.2  # overlaps its neighbour
    half = [(pitch + barb, -edge), (pitch, edge + barb), (pitch - barb, edge)]
    sheared = [Point(x, way * (y + x * STRAND / pitch)) for x, y in half]
    outline = [point * side for side in (1, -1) for point in sheared]
    steps, strands = math.ceil(reach / pitch), []
    for step in range(-steps, steps + 1):
        paint = WHITE if step % 2 else kit.INK
        strands.append(Polygon([point + (pitch * step, 0) for point in outline], paint))
    return Group(strands)


def cords(hank: Hank, error: float, reaches: list[float], run: float) -> kit.Figure:
    """Each is a plain line of its own reach, under strands that `run` further either way."""
    lines, strands = [], []
    for index, (phase, y) in enumerate(hank.middles):
        way, reach = 1 if index % 2 else -1, reaches[index]
        frame = Pose((0, y), way * error / 2)  # with its strands
        lines.append(Line(frame.apply((-reach, 0)), frame.apply((reach, 0)), STRAND, WHITE))
        twist = cord(way, hank.barb, hank.pitch, run)
        strands.append(Group([twist], Pose((phase, 0)).inside(frame)))
    return kit.Figure(targets=lines, covers=strands, claim=kit.Parallel(lines))


def draw(hank: Hank, error: float, time: float) -> kit.Figure:
    figure = cords(hank, error, [math.sqrt(RADIUS**2 - y**2) + 10 for _, y in hank.middles], 175)
    ground = Disc(kit.ORIGIN, RADIUS + 2, hank.ground_grey)
    return replace(figure, context=[ground], window=Disc(kit.ORIGIN, RADIUS), pose=hank.pose)


# The lyre, strung in pairs. Whatever lies behind its strings is mid grey, as the illusion needs.

YOKE, REACH = -214, 195  # the height of the strings' tops, and half their length
WOOD = {"stage": 246, "voyage": 18, "wreck": 240, "ox": 18}


def string(chance: Chance, level: Level, place: kit.Place) -> Hank:
    apart = chance.around(24, 2.5)
    return Hank(tuple(Point(chance.around(0, PITCH), y) for y in (-apart, apart)), Pose())


def draw_pair(hank: Hank, error: float, time: float) -> kit.Figure:
    """The strands run on into the wood, which hides their ends."""
    figure = cords(hank, error, [REACH - 30, REACH - 30], REACH + PITCH)
    return replace(figure, window=Rect(kit.ORIGIN, 2 * REACH, 160))


@cache
def woodwork(variant: str) -> Group:
    """Its arms end in scrolls, or in points when they are horns."""
    paint, is_ox = WOOD[variant], variant == "ox"
    path = kit.bend((300, 214), (636, 176), (504, -66), 30)
    path += kit.bend(path[-1], (408, -242), (496, -270), 26)[1:]
    widths = kit.spread(92, 3 if is_ox else 16, len(path) - 1)
    pieces = zip(pairwise(path), widths, strict=True)
    half: list[Shape] = [Line(a, b, width, paint, round=True) for (a, b), width in pieces]
    if is_ox:
        half += [kit.Ellipse((318, 300), 190, 54, paint, turn=14)]
    else:
        half += [kit.Ring((504, -246), 25, 16, paint), Disc((504, -246), 7, paint)]
    bowl = Polygon([(-330, 164), *kit.bend((-306, 259), (0, 322), (306, 259)), (330, 164)], paint)
    yoke = Rect((0, YOKE), 910, 26, paint)
    shapes: list[Shape] = [Group(half), Group(half, Pose(mirror=True)), bowl, yoke]
    if is_ox:
        face = Polygon([(-250, 240), (250, 240), (130, 700), (-130, 700)], paint)
        shapes += [face, Rect((0, 700), 330, 190, paint, corner=90)]
        for x in (-130, 130):
            shapes += [kit.Ellipse((x, 272), 84, 40, 250), Disc((x, 264), 15, paint)]
    return Group(shapes)


@cache
def swell(paint: float) -> Group:
    crests = [kit.Ellipse((x, 14), 130, 44, paint) for x in range(-1980, 1980, 110)]
    return Group([*crests, kit.land(12, paint)])


def waves(time: float) -> list[Shape]:
    rows = (252, 214, 9), (282, 250, -13)
    return [Group([swell(paint)], Pose((speed * time % 110, y))) for y, paint, speed in rows]


def note(at: Point, paint: float) -> Shape:
    stem = kit.Curve([(9, -2), (9, -40), (21, -28)], 3, paint)
    return Group([kit.Ellipse((0, 0), 22, 15, paint, turn=-20), stem], Pose(at))


def surroundings(chance: Chance, variant: str) -> tuple[list[Shape], list[Shape | kit.Moving]]:
    """What lies behind the lyre, and what lies in front of it."""
    if variant == "stage":  # a note has dropped out of the tune
        beam = Polygon([(-290, -2000), (290, -2000), (560, 290), (-560, 290)], 132)
        lit = [kit.sky(10, 10), kit.land(250, 34), beam, kit.Ellipse((0, 290), 1120, 70, 176)]
        return lit, [Group([note(kit.ORIGIN, 246)], Pose((580, 272), 80))]
    if variant == "voyage":  # it sails on the clouds, and the gulls are notes
        gulls = [note(Point(x, y), 18) for x, y in ((-590, -150), (-566, -60), (584, -130))]
        return [kit.sky(84, 184, 240), *gulls], [kit.Moving(waves)]
    if variant == "wreck":  # a candle still burns on it
        behind = [kit.sky(176, 84, 240), kit.hills(chance, 250, 50, 56, width=500)]
        for x in (-690, -640, -600, 596, 634, 680):
            ys = range(chance.whole(-160, 40), 300, 12)
            behind.append(kit.Curve([(x + 12 * math.sin(y / 30 + x), y) for y in ys], 10, 30))
        fish = [kit.Ellipse((0, 0), 42, 17, 30), Polygon([(12, 0), (32, -10), (32, 10)], 30)]
        shoal = kit.scatter(chance, 5, Rect((-130, -278), 400, 36), 58)
        behind += [Group(fish, Pose(at)) for at in shoal]
        behind += [Rect((250, -228), 12, 60, 240), kit.Ellipse((250, -273), 11, 23, 255)]
        return behind, [kit.hills(chance, 300, 44, 22, width=600)]
    return [kit.sky(244, 244), Disc((0, -10), 500, GREY)], []  # it carries the sun in its horns


def lyre(chance: Chance, level: Level) -> kit.Scenery:
    """It leans, to keep the cords and their strands off the pixel grid."""
    lean = 5 if level.variant == "wreck" else 4 * chance.sign()
    pose, pitch = Pose(turn=lean), 790 / level.count
    area, places = Rect((20, 0), 2 * REACH + 56, pitch), []
    for index in range(level.count):
        at = pose.apply(((index - (level.count - 1) / 2) * pitch, YOKE + REACH))
        places.append(kit.Place(at, area, (REACH + 24, 0), turn=90 + lean))
    back, in_front = surroundings(chance, level.variant)
    front = [Group([woodwork(level.variant)], pose), *in_front]
    bare = kit.Scenery(1216, 612, [], places, backdrop=back, foreground=front, needed=[])
    return replace(bare, striped_area=level.count * 90 * 2 * REACH)


LYRE = kit.Scene(lyre, arrange=string, draw=draw_pair)
# A string is longer than a card's cords, so a smaller angle opens a gap as far.
LYRE_FAKE = kit.Fake("degrees", trivial=7.5, default=2.4, hardest=0.35, noise=1.6)
lyre_level = partial(Level, board=LYRE, fake=LYRE_FAKE, ground=64)

ILLUSION = kit.Illusion(
    id="fraser-cords",
    name="Twisted cords",
    family="tilt",
    discoverer="James Fraser",
    year=1908,
    explanation=(
        "The cords are parallel. Each is made of short black and white strands that really do "
        "slope. The brain joins these small slopes up, and gives their tilt to the whole cord."
    ),
    source="Fraser 1908, British Journal of Psychology 2, 307",
    fake=kit.Fake("degrees", trivial=13, default=3.5, hardest=0.5, noise=2.4),
    board=kit.Tiles(2 * RADIUS, 2 * RADIUS, round=True),
    levels=[
        Level(4),
        Level(4, [kit.Drift()]),
        Level(6, [kit.Clutter()]),
        Level(6, [kit.Decoys(2), kit.Lure()]),
        Level(6, [kit.Spin(6), kit.Slide()]),
        lyre_level(4, variant="stage"),
        lyre_level(5, variant="voyage"),
        lyre_level(6, variant="wreck"),
        lyre_level(6, variant="ox"),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("barb", "units", 0, 14),
        kit.Parameter("pitch", "units", 16, 50),
        kit.Parameter("ground_grey", "levels", 60, 210),
    ],
    arrange=arrange,
    draw=draw,
    ground=64,
    pattern=True,
    rank=210,
    kit=2,
)
