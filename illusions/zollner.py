"""Parallel lines, hatched alternately one way and the other, seem to lean."""

import math
from dataclasses import dataclass
from functools import partial

from fakeillusions import kit
from fakeillusions.kit import Chance, Disc, Group, Level, Line, Point, Polygon, Pose, Rect, Shape

RADIUS, LINES, SPACING, STROKE = 130, 4, 53, 4.6
HATCH, PITCH, SLANT = 34, 21, 24  # half a hatch's length, their spacing, their angle


@dataclass(frozen=True)
class Sheaf:
    middles: tuple[Point, ...]  # where a hatch crosses each line
    pose: Pose
    slant: float = SLANT
    hatch_length: float = 2 * HATCH
    hatch_grey: float = kit.INK


def arrange(chance: Chance, level: Level) -> Sheaf:
    """Uneven gaps and a round window leave nothing to compare at the lines' ends."""
    rows = kit.spread(-SPACING * (LINES - 1) / 2, SPACING * (LINES - 1) / 2, LINES)
    middles = tuple(Point(chance.around(0, PITCH / 2), chance.around(y, 3)) for y in rows)
    turn = chance.around(45 * chance.sign(), 9)  # the effect is strongest on the diagonal
    return Sheaf(middles, Pose(turn=turn, mirror=chance.coin()))


def draw(sheaf: Sheaf, error: float, time: float) -> kit.Figure:
    lines, hatches = [], []
    for index, (phase, y) in enumerate(sheaf.middles):
        way = -1 if index % 2 else 1
        frame = Pose((0, y), -way * error / 2)  # away from its hatches
        reach = math.sqrt(RADIUS**2 - y**2) + 10
        half = kit.polar(sheaf.hatch_length / 2, way * sheaf.slant)
        lines.append(Line(frame.apply((-reach, 0)), frame.apply((reach, 0)), STROKE))
        crossings = [Point(phase + PITCH * step, 0) for step in range(-8, 9)]
        strokes = [Line(at - half, at + half, 3, sheaf.hatch_grey, round=True) for at in crossings]
        hatches.append(Group(strokes, frame))
    return kit.Figure(
        context=[Disc(kit.ORIGIN, RADIUS + 2, 255), *hatches],
        targets=lines,
        claim=kit.Parallel(lines),
        window=Disc(kit.ORIGIN, RADIUS),
        pose=sheaf.pose,
    )


# The giraffes. Their necks are herringbone, and each runs along the x axis of its place.

APART, NECK = 38, 190  # the lines' spacing, and half their greatest length
HERDS = {  # the hide's grey, the neck's angle, the head's, the row's height and half its width
    "sun": (16, -58, 50, 78, 430),
    "tea": (250, 58, 24, -98, 430),
    "moon": (250, -58, 36, 40, 524),
    "bath": (16, -58, 44, 0, 524),
}


@dataclass(frozen=True)
class Coat:
    lines: tuple[tuple[float, float, float], ...]  # the start, end and offset of each
    paint: float


def weave(chance: Chance, level: Level, place: kit.Place) -> Coat:
    """Uneven gaps and ragged ends leave nothing to compare."""
    rows = [chance.around(APART * row, 2.5) for row in (-1, 0, 1)]
    lines = [(chance.between(0, 30) - NECK, NECK - chance.between(0, 30), y) for y in rows]
    return Coat(tuple(lines), 250 if HERDS[level.variant][0] < 128 else kit.INK)


def draw_coat(coat: Coat, error: float, time: float) -> kit.Figure:
    lines, hatches = [], []
    for index, (start, end, y) in enumerate(coat.lines):
        way = -1 if index % 2 else 1
        frame, reach = Pose(((start + end) / 2, y), -way * error / 2), (end - start) / 2
        lines.append(Line(frame.apply((-reach, 0)), frame.apply((reach, 0)), 5.6, coat.paint))
        half = kit.polar(31, way * SLANT)
        crossings = [Point(x, 0) for x in kit.spread(30 - reach, reach - 30, round(reach / 11))]
        hairs = [Line(at - half, at + half, 2.5, coat.paint, round=True) for at in crossings]
        hatches.append(Group(hairs, frame))
    return kit.Figure(context=hatches, targets=lines, claim=kit.Parallel(lines))


def giraffe(pose: Pose, nod: float, hide: float) -> Shape:
    """The neck's edges curve, so that neither is a ruler."""
    edge = [Point(-2600, 80), *kit.bend((-400, 80), (-100, 66), (150, 68), 7)]
    edge += kit.bend((170, 67), (210, 62), (NECK + 106, 24), 6)
    neck = Polygon([*edge, *((x, -y) for x, y in reversed(edge))], hide)
    mane = kit.Curve([(x, -y) for x, y in edge], 18, 112)
    ear = [kit.Ellipse((0, 0), 66, 26, hide), kit.Ellipse((-2, 0), 38, 9, 112)]
    head: list[Shape] = [Group(ear, Pose((-48, -46), 42)), Disc((4, 0), 43, hide)]
    for root, tip in (((-8, -30), (-16, -84)), ((14, -30), (16, -82))):
        head += [Line(root, tip, 10, hide), Disc(tip, 11, 112)]
    head += [Polygon([(18, -41), (112, -12), (112, 32), (8, 43)], hide), Disc((114, 10), 25, 112)]
    head += [Disc((124, 1), 4, 8), Line((102, 21), (136, 21), 3), Disc((24, -12), 11, 255)]
    head += [Disc((27, -10), 7, 8), kit.Sector((24, -13), 0, 13, 172, 180, 112)]
    return Group([mane, neck, Group(head, Pose((NECK + 106, 0), nod, 0.88))], pose)


def haunt(chance: Chance, variant: str, animals: list[Shape]) -> list[Shape]:
    if variant == "tea":  # they stoop to one small cup
        cup = [kit.Sector((0, -44), 0, 42, 0, 180, 250), kit.Ring((46, -26), 13, 6, 250)]
        cup += [kit.Ellipse((0, -2), 110, 10, 250), kit.Ellipse((0, -44), 84, 14, 150)]
        return [kit.sky(56, 56), kit.land(292, 8), *animals, Group(cup, Pose((-510, 302)))]
    if variant == "moon":  # they have been browsing on it
        bites = [Disc((612 + x, 44 - x), 22, 8) for x in (0, 24, 42)]
        puffs = [Disc((x, 346), chance.between(64, 96), 150) for x in range(-2400, 2400, 110)]
        night = [kit.sky(8, 8), kit.stars(chance, 200, 200), Disc((664, 66), 66, 250), *bites]
        return [*night, *animals, *puffs, kit.land(340, 150)]
    if variant == "bath":
        foam = [Disc((x, 250), chance.between(16, 40), 222) for x in range(-820, 500, 36)]
        tub = [Rect((x, 362), 34, 50, 250, corner=17) for x in (-640, 540)]
        tub += [Rect((-80, 298), 1520, 104, 250, corner=52), Rect((-80, 270), 1520, 50, 250)]
        tub.append(Rect((-80, 252), 1590, 24, 255, corner=12))
        tap = kit.Curve([(670, 244), *kit.bend((670, 130), (636, 60), (596, 130))], 16, 250)
        duck = [kit.Sector((580, 214), 0, 32, 0, 180), Disc((558, 202), 16)]
        duck += [Polygon([(548, 194), (526, 206), (548, 211)]), Disc((555, 198), 3, 250)]
        return [kit.sky(170, 170), *animals, kit.land(290, 60), *foam, tap, *duck, *tub]
    tree: list[Shape] = [Line((560, 290), (560 + x, 226), 5) for x in (-24, 4, 26)]
    tree += [kit.Ellipse((560, 222), 130, 22), kit.Ellipse((550, 208), 70, 20)]
    return [kit.sky(246, 246), Disc((0, 90), 370, 200), *animals, kit.land(284, 16), *tree]


def herd(chance: Chance, level: Level) -> kit.Scenery:
    hide, lean, nod, y, reach = HERDS[level.variant]
    way, reach = chance.sign(), max(reach, 131 * (level.count - 1))
    view, area = Pose(mirror=way < 0), Rect((36, 0), 2 * NECK + 92, 152)
    places, animals = [], []
    for x in kit.spread(-reach, reach, level.count):
        at = Point(x - 44, y) + kit.polar(chance.around(0, 12), lean)
        animals.append(giraffe(Pose(at, lean), chance.around(nod, 7), hide))
        places.append(kit.Place(view.apply(at), area, (NECK + 48, 0), turn=90 + way * (lean - 90)))
    places.sort(key=lambda place: place.at[0])
    backdrop, striped = [Group(haunt(chance, level.variant, animals), view)], level.count * 46_000
    return kit.Scenery(
        2 * reach + 456, 640, [], places, backdrop=backdrop, striped_area=striped, needed=[]
    )


# A neck is longer than a card's lines, so a smaller angle opens a gap as far.
herd_level = partial(
    Level,
    board=kit.Scene(herd, arrange=weave, draw=draw_coat),
    fake=kit.Fake("degrees", trivial=9, default=2.3, hardest=0.4, noise=1.8),
)

ILLUSION = kit.Illusion(
    id="zollner",
    name="Zöllner",
    family="tilt",
    discoverer="Johann Karl Friedrich Zöllner",
    year=1860,
    explanation=(
        "The long lines are parallel. We see sharp angles as a little wider than they are, so "
        "each line seems to lean away from the short strokes that cross it. One likely reason "
        "is that brain cells tuned to similar slopes hold one another back."
    ),
    source="Zöllner 1860, Annalen der Physik 186, 500",
    fake=kit.Fake(
        "degrees",
        trivial=12,
        default=3,
        hardest=0.5,
        noise=2.4,
        noise_source="Makowski et al. 2023",
    ),
    board=kit.Tiles(2 * RADIUS, 2 * RADIUS, round=True),
    levels=[
        Level(4),
        Level(4, [kit.Drift()]),
        Level(6, [kit.Lure()]),
        Level(6, [kit.Decoys(2), kit.Clutter()]),
        Level(6, [kit.Sway(), kit.Slide()]),  # not Spin: the effect fades off the diagonal
        herd_level(4, ground=30, variant="sun"),
        herd_level(4, ground=224, variant="tea"),
        herd_level(5, ground=224, variant="moon"),
        herd_level(5, ground=30, variant="bath"),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("slant", "degrees", 12, 90),
        kit.Parameter("hatch_length", "units", 16, 80),
        kit.Parameter("hatch_grey", "levels", 16, 230),
    ],
    arrange=arrange,
    draw=draw,
    ground=215,
    pattern=True,
    rank=80,
    kit=2,
)
