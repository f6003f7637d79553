"""An orange lining inside a dark outline seems to wash the whole shape with its colour."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from fakeillusions import kit
from fakeillusions.kit import FAR, ORIGIN, Chance, Disc, Level, Point, Polygon, Pose, Rect, Shape

PURPLE, ORANGE = (84, 28, 128), (255, 180, 24)
GROUND, BEND = 240, 10.5  # the radius of the coast's curves

Coast = tuple[Point, ...]  # the centres of touching circles, alternately inside and outside


@dataclass(frozen=True)
class Atoll:
    coast: Coast
    lagoon: Coast
    stroke: float = 3
    lining: float = 1  # its width, in strokes
    fading: float = 0  # of the dark line, towards the paper


def shore(chance: Chance, width: float, height: float, wobble: float, droop: float = 0) -> Coast:
    angles = np.linspace(0, math.tau, 90) + chance.between(0, math.tau)
    swell = 1 + wobble * (np.sin(angles * chance.whole(3, 5) + chance.between(0, math.tau)) - 1)
    path = swell * (width * np.cos(angles) + 1j * height * np.sin(angles))
    path += 1j * droop * (path.real / width) ** 2
    along = np.append(0, np.abs(np.diff(path)).cumsum())
    stops = np.linspace(0, along[-1], math.ceil(along[-1] / (3.45 * BEND)) + 1)
    capes = [Point(z.real, z.imag) for z in np.interp(stops, along, path).tolist()]
    centres = []
    for one, other in pairwise(capes):
        step = other - one
        bay = kit.polar(2 * BEND, step.angle - math.degrees(math.acos(step.length / (4 * BEND))))
        centres += [one, one + bay]
    return tuple(centres)


def arrange(chance: Chance, level: Level) -> Atoll:
    # Narrow and never twice the same, so that there is no broad middle to compare. Thin lines
    # spread best, so they are as thin as the level's scale allows.
    stroke = 3 if level.count < 8 else 3.9
    return Atoll(shore(chance, 142, 92, 0.07), shore(chance, 74, 33, 0.08), stroke)


def arcs(centres: Coast) -> Iterator[tuple[Point, float, float]]:
    """Each bend's centre, start and sweep. Arcs stay smooth at a fraction of a curve's points."""
    for index, at in enumerate(centres):
        start, end = ((centres[(index + s) % len(centres)] - at).angle for s in (-1, 1))
        yield at, start, (end - start) % 360 - 360 * (index % 2)


def filled(centres: Coast, paint: kit.Colour) -> Polygon:
    """Coarse, as the outline hides its corners."""
    points = [
        at + kit.polar(BEND, angle)
        for at, start, sweep in arcs(centres)
        for angle in kit.spread(start, start + sweep, math.ceil(abs(sweep) / 66) + 1)[1:]
    ]
    return Polygon(points, paint)


def outline(centres: Coast, shift: float, width: float, paint: kit.Colour) -> list[Shape]:
    """`shift` is outwards."""
    bends: list[Shape] = []
    for at, start, sweep in arcs(centres):
        inner, first = BEND + (shift if sweep > 0 else -shift) - width / 2, start + min(sweep, 0)
        bends.append(kit.Sector(at, inner, inner + width, first - 4, abs(sweep) + 8, paint))
    return bends


def inked(atoll: Atoll, centres: Coast, outwards: int) -> list[Shape]:
    stroke, lining, dark = atoll.stroke, atoll.lining, kit.mix(PURPLE, GROUND, atoll.fading)
    inner = outline(
        centres, outwards * stroke * (0.5 - lining) / 2, stroke * (lining + 0.5), ORANGE
    )
    return inner + outline(centres, outwards * stroke / 2, stroke, dark if atoll.fading else PURPLE)


def draw(atoll: Atoll, error: float, time: float) -> kit.Figure:
    wash, cape = kit.tint(GROUND, ORANGE, error), atoll.coast[0]
    land = cape.towards(min(atoll.lagoon[::2], key=lambda at: math.dist(at, cape)), 0.3)
    patches = kit.Patch(land, 4, wash), kit.Patch(ORIGIN, 8, GROUND)
    return kit.Figure(
        targets=[filled(atoll.coast, wash), filled(atoll.lagoon, GROUND)],
        covers=inked(atoll, atoll.coast, 1) + inked(atoll, atoll.lagoon, -1),
        claim=kit.SameColour(*patches, ORANGE, swatch=ORIGIN),
    )


# The chart. Its islands have no lagoon, so each is compared with the water in one of its bays.

SEA, RULING, OFFING = 22, 196, 58
SPOTS: dict[str, list[tuple[float, ...]]] = {  # each island's berth
    "sheet": [(-400, -155, -24), (-30, -175, 8), (380, -150, 34),
              (-350, 125, 16), (30, 105, -30), (400, 120, -6)],
    "spill": [(-310, -205, 8), (20, -205, -10), (340, -212, 4),
              (-430, 130, 24), (-90, 152, -10), (250, 152, 6)],
    "globes": [(-446, -110, -50, -58), (-134, -80, 64, -36), (134, -80, -64, 36),
               (446, -110, 50, 58), (-325, 188, 188, -60), (325, 188, 172, 60)],
    "whale": [(-430, -120, -20), (-135, -142, 2), (160, -85, 22),
              (-424, 98, 10), (-100, 98, -8), (200, 118, -16)],
}  # fmt: skip
WHALE = [  # a point of its outline, then one that the outline bends towards, and so on
    (-615, 20), (-640, -262), (-330, -256), (150, -262), (370, -70), (490, 20), (490, -110),
    (390, -140), (394, -238), (480, -240), (514, -190), (540, -250), (618, -250), (622, -150),
    (552, -110), (590, 250), (120, 268), (-100, 276), (-400, 262), (-600, 250), (-615, 20),
]  # fmt: skip


def survey(chance: Chance, level: Level, place: kit.Place) -> Atoll:
    assert isinstance(place.detail, Atoll)
    return place.detail


def draw_island(island: Atoll, error: float, time: float) -> kit.Figure:
    wash, bay = kit.tint(GROUND, ORANGE, error), min(island.coast[1::2], key=lambda at: at.y)
    patches = kit.Patch(ORIGIN, 8, wash), kit.Patch(bay, 5, GROUND)
    return kit.Figure(
        context=[Disc(bay, BEND, GROUND)],
        targets=[filled(island.coast, wash)],
        covers=inked(island, island.coast, 1),
        claim=kit.SameColour(*patches, ORANGE, swatch=(0, -6)),
    )


def berth(chance: Chance, x: float, y: float, turn: float, aside: float = 0) -> kit.Place:
    """Its number lies just offshore, and `aside` from its middle."""
    width, droop = chance.between(104, 134), chance.between(5, 55)
    coast = shore(chance, width, 6600 / width, chance.between(0.13, 0.22), droop)
    if any(abs(sweep) > 250 for _, _, sweep in arcs(coast)):  # a tight bay has made a loop
        return berth(chance, x, y, turn, aside)
    capes = [at - (aside, 0) for at in coast[::2] if abs(at.x - aside) < OFFING]
    number = aside, max(at.y + math.sqrt(OFFING**2 - at.x**2) for at in capes)
    area, turn = kit.hull([Polygon(coast)], 13), chance.around(turn, 5)
    return kit.Place((x, y), area, number, turn=turn, detail=Atoll(coast, ()))


def boat(x: float, y: float, turn: float, paint: float) -> Shape:
    keel = Polygon([(-40, -20), (0, -13), (40, -20), (22, 0), (-22, 0)], paint)
    sail = Polygon([(-17, -19), (0, -48), (17, -19), (0, -16)], paint)
    return kit.Group([keel, sail], Pose((x, y), turn))


def sheet() -> list[Shape]:
    rose, edges = Point(-185, -10), (-290, 290)
    shapes: list[Shape] = [Rect((x, y), 108, 8, SEA) for x in range(-538, 541, 215) for y in edges]
    shapes += [Rect(ORIGIN, 1200 - less, 588 - less, SEA, outline=1.6) for less in (0, 16)]
    rhumbs = [kit.Line(rose, rose + kit.polar(900, 45 * k + 22), 1, RULING) for k in range(8)]
    shapes += [kit.Group(rhumbs, clip=Rect(ORIGIN, 1184, 572)), kit.Ring(rose, 38, 2, SEA)]
    for angle in (45, 135, 225, 315, 0, 90, 180, 270):
        tip = rose + kit.polar(44 if angle % 90 else 70, angle)
        for way, grey in ((-45, SEA), (45, 160)):
            shapes.append(Polygon([rose, tip, rose + kit.polar(14, angle + way)], grey))
    paper = kit.Group([Rect(ORIGIN, 1230, 616, GROUND), *shapes], Pose((0, -6), -1, 0.985))
    return [kit.land(-FAR, 70), paper, boat(200, -10, 0, SEA)]


def spill() -> list[Shape]:
    """A river of ink runs from its bottle to the sea."""
    xs = kit.spread(-490, 700, 48)
    flow = [(x, 24 * math.sin(x / 78) - 8, 24 + x / 44 + 1.021 ** (x - 330)) for x in xs]
    banks = [[(x, y + way * half) for x, y, half in flow] for way in (-1, 1)]
    glass = [Rect(ORIGIN, 96, 92, SEA, corner=18), Rect((60, 0), 40, 34, SEA)]
    glass += [Rect((80, 0), 10, 48, SEA, corner=4), Rect((-4, 0), 40, 56, GROUND)]
    river = [Polygon(banks[0] + banks[1][::-1], SEA), Rect((696 + FAR, 0), 2 * FAR, 2 * FAR, SEA)]
    bottle = kit.Group([*glass, Disc((-4, 0), 9, SEA)], Pose((-566, -38), 20))
    return [kit.land(-FAR, GROUND), *river, bottle, boat(548, 36, -8, GROUND)]


def globes() -> list[Shape]:
    shapes = [kit.land(-FAR, SEA), boat(84, -208, -44, GROUND)]
    for x in (-300, 300):
        shapes += [kit.Ring((x, 0), 303, 2, 130), Disc((x, 0), 296, GROUND)]
        shapes += [kit.Ellipse((x, 0), wide, 590, RULING, outline=1) for wide in (130, 370, 530)]
        shapes += [
            Rect((x, y), 2 * (295**2 - y**2) ** 0.5, 1, RULING) for y in range(-220, 221, 110)
        ]
    return shapes


def whale() -> list[Shape]:
    skin = [
        at for k in range(0, 20, 2) for at in kit.bend(WHALE[k], WHALE[k + 1], WHALE[k + 2], 19)[1:]
    ]
    swell = [Disc((x, -318), 44, 104) for x in range(-2400, 2401, 72)]
    mouth = kit.Curve(kit.bend((-580, 174), (-480, 256), (-290, 222)), 5, SEA)
    body = [Polygon(skin, GROUND), mouth, Disc((-262, 196), 9, SEA)]
    return [kit.land(-FAR, 104), kit.land(-320, SEA), *swell, *body, boat(290, -272, -6, GROUND)]


def chart(chance: Chance, level: Level) -> kit.Scenery:
    spots = list(SPOTS[level.variant])
    while len(spots) > level.count:
        spots.remove(chance.pick(spots))
    backdrop = {"sheet": sheet, "spill": spill, "globes": globes, "whale": whale}[level.variant]()
    return kit.Scenery(
        1248, 612, [], [berth(chance, *spot) for spot in spots], backdrop=backdrop, needed=[]
    )


CHART = kit.Scene(chart, arrange=survey, draw=draw_island)

ILLUSION = kit.Illusion(
    id="watercolour",
    name="Watercolour",
    family="colour",
    discoverer="Baingio Pinna",
    year=1987,
    explanation=(
        "The island is the same white as the sea; only its thin lining is orange. The brain "
        "seems to fill in a surface from its edges, so the orange spreads inwards while the dark "
        "line holds it back. Exactly how is still debated."
    ),
    source="Pinna, Brelstaff and Spillmann 2001, Vision Research 41, 2669",
    fake=kit.Fake("chroma", trivial=9, default=2, hardest=0.7, noise=1.4),
    board=kit.Tiles(312, 212),
    levels=[
        Level(4),
        Level(6, [kit.Drift(8)]),
        Level(6, [kit.Sway(6), kit.Lure()]),
        Level(6, [kit.Slide()]),
        Level(9, [kit.Clutter()]),
        Level(5, board=CHART, variant="sheet"),
        Level(6, board=CHART, variant="spill"),
        Level(6, board=CHART, variant="globes"),
        Level(6, board=CHART, variant="whale"),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("stroke", "units", 1.5, 4.5),
        kit.Parameter("lining", "strokes", 0.2, 1.5),
        kit.Parameter("fading", "shares", 0, 1),
    ],
    arrange=arrange,
    draw=draw,
    ground=GROUND,
    colour=True,
    rank=190,
    kit=2,
)
