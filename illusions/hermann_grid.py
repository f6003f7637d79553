"""Ghostly spots appear at a grid's crossings, except at the one that you look at."""

import math
from dataclasses import dataclass, replace
from functools import cache

from fakeillusions import kit
from fakeillusions.kit import ORIGIN, Chance, Figure, Level, Point, Polygon, Pose, Rect, Shape

PITCH, STREET = 100, 20
LIGHT, DARK = 226, 40  # the streets; short of white and black, so that a spot can oppose the ghost


@dataclass(frozen=True)
class Crossing:
    street: float
    inverse: bool
    street_width: float = STREET
    rounding: float = 2  # of the blocks' corners
    block_grey: float = 10  # counted from white where the greys are inverted


def build(chance: Chance, level: Level) -> kit.Scenery:
    """Any crossings beyond the count stay unnumbered."""
    rows = min(5, max(2, math.isqrt(level.count)))
    columns = max(3, math.ceil(level.count / rows))
    paint = 244 if level.variant == "inverse" else 10
    side = PITCH - STREET
    blocks = [
        Rect((x * PITCH, y * PITCH), side, side, paint, corner=2)
        for y in kit.spread(-rows / 2, rows / 2, rows + 1)
        for x in kit.spread(-columns / 2, columns / 2, columns + 1)
    ]
    places = [
        kit.Place((x * PITCH, y * PITCH), PITCH, number=(-42, -40), tie=(-14, -14))
        for y in kit.spread((1 - rows) / 2, (rows - 1) / 2, rows)
        for x in kit.spread((1 - columns) / 2, (columns - 1) / 2, columns)
    ]
    width, height = (PITCH * (count + 1) - STREET for count in (columns, rows))
    return kit.Scenery(width, height, blocks, places[: level.count])


def arrange(chance: Chance, level: Level) -> Crossing:
    inverse = level.variant == "inverse"
    return Crossing(street=DARK if inverse else LIGHT, inverse=inverse)


def draw_spot(
    crossing: Crossing, error: float, time: float, swatch: tuple[int, int] = (-48, 48)
) -> Figure:
    shade, side = crossing.street + (error if crossing.inverse else -error), crossing.street_width
    spot, street = kit.Patch(ORIGIN, 4, shade), kit.Patch((36, 0), 4, crossing.street)
    lighter, darker = (spot, street) if crossing.inverse else (street, spot)
    # Soft, or it would pop out; inside the crossing, or it would smear the blocks' corners.
    return Figure(
        targets=[Rect(ORIGIN, side - 2, side - 2, shade, corner=7, soft=7)],
        claim=kit.SameShade(lighter, darker, swatch=swatch),
    )


def quarter(crossing: Crossing, count: int) -> list[Shape]:
    """So many blocks each way, round the crossing."""
    side, steps = PITCH - crossing.street_width, kit.spread(1 - count, count - 1, count)
    paint = 254 - crossing.block_grey if crossing.inverse else crossing.block_grey
    block = Rect(ORIGIN, side, side, paint, corner=crossing.rounding)
    blocks = [replace(block, at=(x * PITCH / 2, y * PITCH / 2)) for y in steps for x in steps]
    return [Rect(ORIGIN, count * PITCH, count * PITCH, crossing.street), *blocks]


def draw_in_grid(crossing: Crossing, error: float, time: float) -> Figure:
    """The grid's blocks are shared, so a crossing whose parameters are set repaints its own."""
    figure = draw_spot(crossing, error, time, swatch=(29, 29))
    if crossing == Crossing(crossing.street, crossing.inverse):
        return figure
    return replace(figure, context=quarter(crossing, 2), window=Rect(ORIGIN, PITCH, PITCH))


def draw_card(crossing: Crossing, error: float, time: float) -> Figure:
    window = Rect(ORIGIN, 360, 360, corner=16)
    return replace(draw_spot(crossing, error, time), context=quarter(crossing, 4), window=window)


def crossings(chance: Chance, count: int, pose: Pose) -> list[kit.Place]:
    """Each number stands in a block, and its thread points into the corner by its crossing."""
    chosen = [at for at in lattice(5, 4) if count > 10 or (at.x + at.y + 0.5) % 2 == 0]
    while len(chosen) > count:
        chosen.remove(chance.pick(chosen))
    area, number, tie = kit.Disc(ORIGIN, 46), (-52, -60), (-17, -17)
    return [
        kit.Place(pose.apply(at * PITCH), area, number, tie=tie, turn=pose.turn) for at in chosen
    ]


def lattice(columns: int, rows: int) -> list[Point]:
    """In pitches, and in reading order."""
    xs, ys = (kit.spread((1 - count) / 2, (count - 1) / 2, count) for count in (columns, rows))
    return [Point(x, y) for y in ys for x in xs]


# The tower. Its windows are the blocks, and the walls between them the streets.

PANE = PITCH - STREET


def skyline(chance: Chance, top: float, paint: float, lamp: float) -> list[Shape]:
    shapes: list[Shape] = [kit.land(top + 110, paint)]
    for x in range(-1500, 1500, 76):
        roof = top + chance.between(-70, 90)
        shapes.append(Rect((x, roof + 150), chance.between(56, 90), 300, paint))
        shapes.append(Rect((x + chance.around(0, 18), roof + chance.between(16, 70)), 7, 9, lamp))
    return shapes


def bird(at: Point, size: float, spread: float, turn: float) -> Shape:
    """A window pane at a `spread` of 0, which has folded into wings at 1."""
    pane = [(-1, -1), (0, -1), (1, -1), (1, 1), (0, 1), (-1, 1)]
    wings = [(-1.7, -0.8), (0, 0), (1.7, -0.8), (0.6, 0.1), (0, 0.6), (-0.6, 0.1)]
    points = [Point(*one).towards(other, spread) for one, other in zip(pane, wings, strict=True)]
    return kit.Group([Polygon(points, 10)], Pose(at, turn, size))


def tower(chance: Chance, level: Level) -> kit.Scenery:
    by_night, pose = level.variant == "inverse", Pose((0, 40))
    wall, glass = (DARK, 244) if by_night else (LIGHT, 10)
    cells = lattice(6, 5)
    gone = cells.pop(5)  # the top right window has left
    panes = [Rect(at * PITCH, PANE, PANE, glass) for at in cells]
    roof = [Rect((0, -272), 660, 12, wall), Rect((-200, -292), 70, 40, wall)]
    aerial = kit.Line((-216, -300), (-216, -390), 2.5, wall)
    body = Rect((0, kit.FAR / 2 - 270), 640, kit.FAR, wall)
    hole = Rect(gone * PITCH, PANE, PANE, 96 if by_night else 150)
    front: list[Shape] = []
    backdrop: list[Shape]
    if by_night:
        moon = Rect((490, -190), PANE, PANE, glass, turn=17)
        halo = kit.soft_disc(moon.at, 150, 130)
        backdrop = [kit.sky(62, 140, 260), halo, moon, *skyline(chance, 170, 74, 200)]
        front += skyline(chance, 392, 6, 170)
    else:
        path = kit.bend((386, -40), (590, 10), (560, -268), 5)
        flock = [bird(at, 30 - 4 * k, min(1, 0.2 + k / 3), 14 - 9 * k) for k, at in enumerate(path)]
        backdrop = [kit.sky(120, 176, 260), *flock]
        for paint, y, layer in ((200, 210, backdrop), (250, 330, front)):
            for x in range(-1600, 1600, 90):
                lift = min(110, max(0, abs(x) - 380) / 2)
                layer.append(
                    kit.Disc(
                        (x, y + 30 - lift + chance.around(0, 8)), chance.between(56, 78), paint
                    )
                )
            layer += [
                kit.land(y + 30, paint),
                *(Rect((x, y + 40), 2000, 200, paint) for x in (-1600, 1600)),
            ]
    grid = kit.Group([*panes, hole], pose)
    building = kit.Group([kit.Group([body, *roof, aerial], pose), grid])
    places = crossings(chance, level.count, pose)
    return kit.Scenery(
        1000,
        612,
        [building, *front],
        places,
        backdrop=backdrop,
        striped_area=30 * PITCH**2,
        needed=[grid],
    )


# The city from above. Its streets open into the desert or, after the flood, into the sea.


def house(pose: Pose, length: float, width: float, greys: tuple[int, int, int]) -> Shape:
    slope = Rect((0, -width / 4), length, width / 2, greys[2])
    chimney = Rect((length / 4, width / 5), width / 6, width / 6, greys[2])
    return kit.Group([Rect(ORIGIN, length, width, greys[1]), slope, chimney], pose)


def block(chance: Chance, pose: Pose, greys: tuple[int, int, int]) -> Shape:
    """Houses round a yard. They are too close to it in shade to weaken the ghosts."""
    parts = [house(Pose((0, -25)), PANE, 30, greys), house(Pose((-26, 16), -90), 48, 28, greys)]
    if chance.coin():
        parts.append(house(Pose((16, 27)), 48, 26, greys))
    else:
        parts += [kit.Disc(at, 11, greys[2]) for at in ((10, 12), (23, 21), (9, 25))]
    turned = Pose(turn=90 * chance.whole(0, 3), mirror=chance.coin()).inside(pose)
    return kit.Group([Rect(ORIGIN, PANE, PANE, greys[0]), *parts], turned)


def aeroplane(pose: Pose) -> Shape:
    """Folded from paper, with the shadow of a real one."""
    half = [(0, -62), (7, -50), (8, -16), (66, 14), (66, 24), (7, 10), (4, 44), (24, 58), (0, 58)]
    shadow = Polygon([*half, *((-x, y) for x, y in half[-2:0:-1])], 150)
    dart = [
        Polygon([(0, -46), (-32, 34), (0, 20), (32, 34)], 255),
        Polygon([(0, -46), (-6, 23), (0, 36), (6, 23)], 110),
    ]
    return kit.Group([shadow, kit.Group(dart, Pose((-26, -104)))], pose)


@cache
def whale() -> Shape:
    """It passes under a rowing boat."""
    flank = kit.bend((0, -150), (52, -150), (44, -60), 7) + kit.bend(
        (42, -44), (30, 50), (8, 90), 5
    )
    flank += [Point(38, 110), Point(54, 142), Point(0, 124)]
    body = Polygon([*flank, *((-x, y) for x, y in flank[-2:0:-1])], 12)
    fins = [kit.Ellipse((side * 52, -30), 64, 18, 12, turn=side * 42) for side in (-1, 1)]
    return kit.Group([body, *fins])


def swim(time: float) -> list[Shape]:
    pose = Pose((-528, 30 + 24 * math.sin(time / 3)), 8 + 3 * math.sin(time / 2))
    boat = [kit.Ellipse((-518, -40), 17, 46, 244), kit.Line((-538, -36), (-498, -42), 2, 244)]
    return [kit.Group([whale()], pose), *boat]


def city(chance: Chance, level: Level) -> kit.Scenery:
    flooded = level.variant == "inverse"
    pose = Pose((20, 0), -4) if flooded else Pose((-40, 0), 4)
    street, greys = (DARK, (212, 234, 254)) if flooded else (LIGHT, (2, 30, 58))
    cells = [*lattice(6, 5), Point(-3.5, -1), Point(3.5, 1), Point(3.5, 2), Point(-3.5, -2)]
    roofs = [block(chance, Pose(at * PITCH).inside(pose), greys) for at in cells]
    backdrop: list[Shape | kit.Moving] = [kit.sky(street, street)]
    if flooded:  # the outskirts have come adrift
        for at in kit.scatter(chance, 7, Rect((550, 30), 170, 600), 92):
            backdrop += [kit.Ring(at, radius, 1.6, grey) for radius, grey in ((34, 92), (46, 62))]
            backdrop.append(house(Pose(at, chance.between(0, 180)), 42, 26, greys))
        backdrop.append(kit.Moving(swim))
    else:
        for side in (-1, 1):
            for step, paint in enumerate((204, 178)):
                dune = kit.hills(chance, 620 + 70 * step, 90, paint, width=900)
                backdrop.append(kit.Group([dune], Pose((-40, 0), side * 90 + 22)))
        for area in (Rect((-470, 130), 170, 260), Rect((390, -190), 180, 190)):
            for at in kit.scatter(chance, 6, area, 58):
                backdrop.append(house(Pose(at, chance.pick([4, 94])), 40, 26, greys))
        backdrop.append(aeroplane(Pose((520, 130), -20)))
    places, striped = crossings(chance, level.count, pose), len(cells) * PITCH**2
    return kit.Scenery(
        1000, 600, roofs, places, backdrop=backdrop, striped_area=striped, needed=roofs
    )


TOWER, CITY = kit.Scene(tower, draw=draw_spot), kit.Scene(city, draw=draw_spot)

ILLUSION = kit.Illusion(
    id="hermann-grid",
    name="Hermann grid",
    family="ghost spots",
    discoverer="Ludimar Hermann",
    year=1870,
    explanation=(
        "Grey spots seem to sit where the streets cross, but each one vanishes when you look "
        "straight at it. They are made by your own visual system, which sees less finely away "
        "from the centre of your gaze."
    ),
    source="Hermann 1870, Pflügers Archiv 3, 13; reported earlier by Brewster 1844",
    fake=kit.Fake("levels", trivial=70, default=14, hardest=3, noise=7),
    board=kit.Scene(build, draw=draw_in_grid),
    levels=[
        Level(12),
        Level(16, [kit.Lure()]),
        Level(20, [kit.Clutter()], variant="inverse", ground=DARK),
        Level(24, [kit.Slide()]),
        Level(30, [kit.Tunnel(), kit.Lure()], variant="inverse", ground=DARK),
        Level(4, board=kit.Tiles(360, 360)),
        Level(6, board=TOWER, variant="inverse", ground=DARK),
        Level(7, board=TOWER),
        Level(8, board=CITY),
        Level(9, board=CITY, variant="inverse", ground=DARK),
    ],
    course=[6, 7, 8, 9, 10],
    parameters=[
        kit.Parameter("street_width", "units", 18, 48),
        kit.Parameter("rounding", "units", 0, 40),
        kit.Parameter("block_grey", "levels", 0, 190),
    ],
    arrange=arrange,
    draw=draw_card,
    ground=LIGHT,
    pattern=True,
    rank=30,
    kit=2,
)
