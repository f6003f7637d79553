"""Notched discs conjure up a shape that looks lighter than the ground it is made of."""

import math
from dataclasses import dataclass, replace

import numpy as np

from fakeillusions import kit
from fakeillusions.kit import ORIGIN, Chance, Disc, Figure, Level, Point, Pose, Rect, Shape, polar

GROUND, NIGHT, RADIUS = 204, 52, 124


@dataclass(frozen=True)
class Ghost:
    sides: int
    support: float  # the share of each side that the discs supply
    pose: Pose
    ink: float = kit.INK
    askew: float = 0  # how far each notch is turned out of line


def arrange(chance: Chance, level: Level) -> Ghost:
    sides = 3 if level.variant == "triangle" else 4
    return Ghost(sides, chance.around(0.68, 0.04), chance.pose(turn=22))


def draw(ghost: Ghost, error: float, time: float) -> Figure:
    step = 360 / ghost.sides
    angles = [90 + step * (corner + 0.5) for corner in range(ghost.sides)]
    side, half = polar(1, step / 2)  # a side's distance and half its length, as shares of reach
    reach = RADIUS / (1 + ghost.support * half)
    disc, opening = RADIUS - reach, 180 - step
    start = 180 + opening / 2 + ghost.askew
    inside = kit.Patch(ORIGIN, 12, GROUND + error)
    outside = kit.Patch((0, reach * side + 28), 5, GROUND)
    return Figure(
        # Bare ground, so that no scenery runs up to the shape and draws its edge.
        context=[Disc(ORIGIN, RADIUS - 6, GROUND, soft=12)],
        # Feathered, or a crisp edge in the gaps would tell.
        targets=[kit.Polygon([polar(reach + 2, angle) for angle in angles], inside.colour, soft=7)],
        covers=[
            kit.Sector(polar(reach, angle), 0, disc, angle + start, 360 - opening, ghost.ink)
            for angle in angles
        ],
        claim=kit.SameShade(inside, outside, swatch=(0, reach * side)),
        pose=ghost.pose,
    )


def shades(by_night: bool, error: float, beside: Point) -> tuple[float, float, kit.Claim]:
    """The ground, the shape's grey and the claim. Among white discs a shape looks darker."""
    ground, grey = (NIGHT, NIGHT - error) if by_night else (GROUND, GROUND + error)
    inside, outside = kit.Patch(ORIGIN, 12, grey), kit.Patch(beside, 5, ground)
    lighter, darker = (outside, inside) if by_night else (inside, outside)
    return ground, grey, kit.SameShade(lighter, darker)


# Washing day. The sheets are the colour of the sky, and show only by the snow that they hide.


@dataclass(frozen=True)
class Sheet:
    corners: tuple[Point, ...]  # clockwise from the top left
    by_night: bool

    @property
    def beside(self) -> Point:
        """Bare sky just below the hem."""
        return self.corners[2].towards(self.corners[3], 0.5) + (0, 13)


def peg_out(chance: Chance, level: Level, place: kit.Place) -> Sheet:
    assert isinstance(place.detail, Sheet)
    return place.detail


def draw_sheet(sheet: Sheet, error: float, time: float) -> Figure:
    ground, inside, claim = shades(sheet.by_night, error, sheet.beside)
    inner = [corner.towards(ORIGIN, 0.05) for corner in sheet.corners]
    return Figure(
        context=[kit.Polygon(sheet.corners, ground)],
        targets=[kit.Polygon(inner, inside, soft=7)],
        claim=claim,
    )


def snow(chance: Chance, places: list[kit.Place], paint: float, lee: Point) -> list[Shape]:
    """Large flakes hold each sheet's corners and long sides. The rest dwindle away from them."""
    flakes, clearings = [], [Disc(lee + (0, -36), 64)]
    for place in places:
        assert isinstance(place.detail, Sheet) and place.number
        pose, corners = Pose(place.at, place.turn, place.scale), place.detail.corners
        held = [(corner, chance.between(33, 38)) for corner in corners]
        held += [
            (a.towards(b, 0.5), chance.between(19, 23)) for a, b in (corners[1:3], corners[::3])
        ]
        flakes += [Disc(pose.apply(at), radius * place.scale, paint) for at, radius in held]
        clear = (place.detail.beside, 30), (place.number, 44), ((0, -40), 56), ((0, 40), 56)
        clearings += [Disc(pose.apply(at), radius) for at, radius in clear]
    centres = np.array([complex(*disc.at) for disc in flakes + clearings])
    radii = np.array([disc.radius for disc in flakes + clearings])
    middles = np.array([complex(*place.at) for place in places])
    for _ in range(800):
        spot = complex(chance.around(0, 860), chance.around(-110, 470))
        size = 1.8 + 17 * math.exp(-((np.abs(middles - spot).min() / 150) ** 2))
        radius = min(size, (np.abs(centres - spot) - radii).min() - max(7, 28 - 2 * size))
        if radius > size * 0.6:
            flakes.append(Disc((spot.real, spot.imag), radius, paint))
            centres, radii = np.append(centres, spot), np.append(radii, radius)
    return [*flakes]


def washerwoman(pose: Pose, paint: float) -> Shape:
    dress = kit.Polygon([(-15, 0), (-4, -42), (4, -42), (15, 0)], paint)
    arm = kit.Curve([(0, -38), (14, -34), (14, -78)], 2.4, paint)
    umbrella = kit.Sector((14, -70), 0, 32, 180, 180, paint)
    legs = [kit.Line((x, -2), (x, 22), 3, paint) for x in (-5, 5)]
    return kit.Group([dress, Disc((0, -49), 6.5, paint), arm, umbrella, *legs], pose)


def washing(chance: Chance, level: Level) -> kit.Scenery:
    is_gale, way, places = level.variant == "gale", chance.sign(), []
    ground, ink = (NIGHT, kit.PAPER) if is_gale else (GROUND, kit.INK)
    scale, pegs = min(1, 4.9 / level.count), []
    for x in kit.spread(-476, 476, level.count):
        half, tall, flap = chance.around(66, 3), chance.around(86, 6), chance.between(3, 8)
        y, turn = tall - 150 - 44 * (x / 476) ** 2, -x / 70
        if is_gale:
            x, y, flap = x * 0.94 - way * 36, tall - 90 - way * x * 0.24, way * (flap + 5)
            turn = -way * chance.between(11, 17)
        top = Point(-half - flap, -tall), Point(half - flap, -tall)
        sheet = Sheet((*top, Point(half + flap, tall), Point(flap - half, tall)), is_gale)
        area, hem = kit.hull([kit.Polygon(sheet.corners)], 8), sheet.beside
        place = kit.Place((x, y), area, hem + (0, 72), tie=hem + (0, 25), detail=sheet)
        places.append(replace(place, turn=turn, scale=scale))
        pegs += [Pose((x, y), turn, scale).apply(corner + (0, -24)) for corner in top]
    ends, woman = [Point(-616, -232), Point(616, -232)], Pose((way * 360, 256))
    if is_gale:  # the line has snapped, and she has caught its end
        ends = [Point(-way * 616, 46), Point(way * 562, -216)][::way]
        woman = Pose((way * 548, -186), way * 24)
    flakes = snow(chance, places, ink, Point(*woman.at))
    holding = flakes[: 6 * level.count]  # the large ones come first
    backdrop = [kit.land(-kit.FAR, ground), *flakes]
    backdrop += [washerwoman(woman, ink), kit.hills(chance, 292, 30, ink, width=1100)]
    backdrop += [kit.Line((x, 300), (x, y - 24), 9, ink) for x, y in ends if abs(x) > 600]
    line = [ends[0], *pegs, ends[1]]
    return kit.Scenery(
        1248, 612, [kit.Curve(line, 3, ink)], places, backdrop=backdrop, needed=holding
    )


# The lily pond, from above. The notches of the pads line up.


@dataclass(frozen=True)
class Raft:
    sides: int
    by_night: bool
    support: float


def float_out(chance: Chance, level: Level, place: kit.Place) -> Raft:
    by_night = level.variant == "night"
    return Raft(3 if by_night else 4, by_night, chance.around(0.68, 0.04))


def pad(at: Point, radius: float, facing: float, notch: float, by_night: bool) -> Shape:
    leaf, vein = (kit.PAPER, 196) if by_night else (kit.INK, 72)
    angles = kit.spread(facing + notch / 2 + 40, facing - notch / 2 + 320, 5)
    veins = [kit.Line(at + polar(7, a), at + polar(radius * 0.8, a), 1.4, vein) for a in angles]
    return kit.Group([kit.Sector(at, 0, radius, facing + notch / 2, 360 - notch, leaf), *veins])


def draw_raft(raft: Raft, error: float, time: float) -> Figure:
    step = 360 / raft.sides
    angles = [90 + step * (corner + 0.5) for corner in range(raft.sides)]
    side, half = polar(1, step / 2)
    reach = RADIUS / (1 + raft.support * half)
    _, inside, claim = shades(raft.by_night, error, polar(reach * side + 20, 90 + step))
    return Figure(
        targets=[kit.Polygon([polar(reach + 2, angle) for angle in angles], inside, soft=7)],
        covers=[
            pad(polar(reach, a), RADIUS - reach, a + 180, 180 - step, raft.by_night) for a in angles
        ],
        claim=claim,
    )


def boat() -> list[Shape]:
    """The moon's reflection lies in it, and not in the water."""
    rim = kit.bend((-104, -26), (30, -66), (124, 0), 9)
    rim += [Point(x, -y) for x, y in rim[-2::-1]]
    wake = [kit.Ellipse((-10, 0), 300 + d, 110 + d, 168, outline=2) for d in (0, 44)]
    oar = [kit.Line((20, 10), (-70, 66), 4), kit.Ellipse((-84, 75), 50, 14, turn=-32)]
    seats = [Rect((x, 0), 15, 66) for x in (-58, 44)]
    hull = [kit.Polygon(rim), kit.Polygon([point * 0.84 for point in rim], 96), *seats]
    return [*wake, *oar, *hull, kit.crescent((0, 0), 22, 252, turn=160)]


def fish(time: float) -> list[Shape]:
    """They circle the moon."""
    tail = kit.Polygon([(-16, 0), (-36, -6), (-31, 2), (-35, 12)], 150)
    body = kit.Ellipse(ORIGIN, 46, 14, 150)
    angles = [start + 14 * time for start in (0, 100, 230)]
    return [kit.Group([body, tail], Pose(polar(64, a) + (0, -20), a + 90)) for a in angles]


def bank(chance: Chance, water: float, near: float, far: float) -> list[Shape]:
    """Tufts of rushes lean over the water from all sides."""
    shapes = [kit.land(-kit.FAR, near), kit.Ellipse((0, -24), 1440, 880, water)]
    for index, angle in enumerate([*range(0, 360, 12), *range(6, 360, 12)]):
        out = polar(1, angle + chance.around(0, 3))
        root, paint = Point(732 * out.x, 452 * out.y - 24), far if index < 30 else near
        for lean in (-44, -22, 0, 22, 44):
            blade = polar(
                chance.between(70, 112) - abs(lean) / 2, angle + lean + chance.around(180, 7)
            )
            side = blade.turned(90) * 0.07
            leaf = [root, root + blade * 0.4 + side, root + blade, root + blade * 0.4 - side]
            shapes.append(kit.Polygon(leaf, paint))
    return shapes


# Where each raft lies, and in which direction its number.
SQUARES = [(-215, -168, 190), (190, -172, -10), (-462, 16, 80), (466, -10, 100)]
SQUARES += [(-220, 168, 0), (236, 164, 180)]
TRIANGLES = [(-180, -176, 190), (180, -176, -10), (-484, -76, 100), (484, -76, 80)]
TRIANGLES += [(-310, 150, -70), (0, 182, 0), (310, 150, -110)]


def pond(chance: Chance, level: Level) -> kit.Scenery:
    by_night, places = level.variant == "night", []
    for x, y, facing in (TRIANGLES if by_night else SQUARES)[: level.count]:
        at, turn = (x + chance.around(0, 5), y), facing - 90 + chance.around(0, 12)
        area, scale = Disc(ORIGIN, RADIUS + 3), chance.between(0.86, 0.94)
        places.append(kit.Place(at, area, (0, 134), tie=(0, 84), turn=turn, scale=scale))
    backdrop: list[Shape | kit.Moving]
    if by_night:
        backdrop = [
            *bank(chance, NIGHT, 6, 104),
            kit.crescent((8, -20), 34, turn=20),
            kit.Moving(fish),
        ]
    else:
        backdrop = [*bank(chance, GROUND, 30, 124), kit.Group(boat(), Pose(turn=-8, scale=0.85))]
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


WASHING = kit.Scene(washing, arrange=peg_out, draw=draw_sheet)
POND = kit.Scene(pond, arrange=float_out, draw=draw_raft)


ILLUSION = kit.Illusion(
    id="kanizsa",
    name="Kanizsa square",
    family="contour",
    discoverer="Gaetano Kanizsa",
    year=1955,
    explanation=(
        "There is no square or triangle, only discs with notches. The notches line up as if a "
        "shape lay on top of them, so the brain supplies its edges and makes it look lighter than "
        "the ground, or darker among white discs. Cover the discs and it goes."
    ),
    source="Kanizsa 1955, Rivista di Psicologia 49, 7",
    fake=kit.Fake("levels", trivial=28, default=4, hardest=1, noise=2.6),
    board=kit.Tiles(2 * RADIUS, 2 * RADIUS, round=True),
    levels=[
        Level(6),
        Level(8, [kit.Spin(7)]),
        Level(8, [kit.Clutter()], variant="triangle"),
        Level(12, [kit.Decoys(3), kit.Lure()]),
        Level(15, [kit.Spin(), kit.Tunnel()], variant="triangle"),
        Level(5, board=WASHING),
        Level(6, board=WASHING, ground=NIGHT, variant="gale"),
        Level(6, board=POND),
        Level(7, board=POND, ground=NIGHT, variant="night"),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("support", "sides", 0.2, 0.9),
        kit.Parameter("askew", "degrees", 0, 90),
        kit.Parameter("ink", "levels", 0, 190),
    ],
    arrange=arrange,
    draw=draw,
    ground=GROUND,
    rank=45,
    kit=2,
)
