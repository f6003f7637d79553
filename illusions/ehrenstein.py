"""Where spokes stop short of their hub, a bright disc seems to cover them."""

import math
from dataclasses import dataclass, replace
from itertools import product

from fakeillusions import kit
from fakeillusions.kit import ORIGIN, Chance, Disc, Level, Line, Point, Pose, Rect, Shape, polar

GROUND, NIGHT = 210, 52
RADIUS, STROKE = 110, 6.5


@dataclass(frozen=True)
class Wheel:
    spokes: int
    gap: float
    inverse: bool
    pose: Pose
    stroke: float = STROKE
    length: float = RADIUS  # from the middle to a spoke's outer end


def arrange(chance: Chance, level: Level) -> Wheel:
    spokes, gap = chance.whole(12, 14), chance.around(38, 3)
    return Wheel(spokes, gap, inverse=level.variant == "inverse", pose=chance.pose(turn=180))


def draw(wheel: Wheel, error: float, time: float) -> kit.Figure:
    ground, ink = (NIGHT, kit.PAPER) if wheel.inverse else (GROUND, kit.INK)
    angles = [360 * (spoke + 0.5) / wheel.spokes for spoke in range(wheel.spokes)]
    hub = kit.Patch(ORIGIN, 12, ground + (-error if wheel.inverse else error))
    between = kit.Patch((RADIUS - 28, 0), 5, ground)
    claim = kit.SameShade(between, hub) if wheel.inverse else kit.SameShade(hub, between)
    # Bare ground, so that no scenery runs up to the disc and draws its rim.
    bare = Disc(ORIGIN, RADIUS - 5, ground, soft=12)
    # Feathered, or a crisp rim between the spokes would tell.
    disc = Disc(ORIGIN, wheel.gap + 1, hub.colour, soft=8)
    lines = [Line(polar(wheel.gap, a), polar(wheel.length, a), wheel.stroke, ink) for a in angles]
    return kit.Figure(context=[bare], targets=[disc], covers=lines, claim=claim, pose=wheel.pose)


# The tea house. Twelve laths meet at each knot of its hemp-leaf lattice, and some knots are gone.

PITCH, LATH = 186, 5.5
EARS = (-6, -3), (16, 31)  # the cat's: where each begins, and its tip


@dataclass(frozen=True)
class Knot:
    gap: float
    inverse: bool


def untie(chance: Chance, level: Level, place: kit.Place) -> Knot:
    return Knot(chance.around(35, 3), level.ground == NIGHT)


def draw_knot(knot: Knot, error: float, time: float) -> kit.Figure:
    ground = NIGHT if knot.inverse else GROUND
    hub = kit.Patch(ORIGIN, 12, ground + (-error if knot.inverse else error))
    between = kit.Patch(polar(66, 195), 6, ground)
    claim = kit.SameShade(between, hub) if knot.inverse else kit.SameShade(hub, between)
    disc = Disc(ORIGIN, knot.gap - 3, hub.colour, soft=7)
    return kit.Figure(context=[Disc(ORIGIN, knot.gap, ground)], targets=[disc], claim=claim)


def lattice(knot: Point, pane: Disc | Rect, paint: float) -> list[Shape]:
    """Long laths run half way to the next knots, and short ones to the middles between three."""
    knots = [knot + knot_at(c + r % 2 / 2, r) for r, c in product(range(-2, 3), range(-3, 6))]
    reaches = [polar(PITCH / (1.72 if a % 60 else 1.98), a) for a in range(0, 180, 30)]
    laths = [Line(at - way, at + way, LATH, paint) for at, way in product(knots, reaches)]
    return [replace(pane, paint=paint, outline=20), pane, kit.Group(laths, clip=pane)]


def knot_at(column: float, row: float) -> Point:
    return Point(PITCH * column, PITCH * row * math.sqrt(0.75))


def missing(at: Point, facing: float, away: float) -> kit.Place:
    """Its number is tied on along the lath that leaves in the direction `facing`."""
    return kit.Place(at, Disc(ORIGIN, 80), (away, 0), tie=(70, 0), turn=facing)


def cat(at: Point, paint: float, eyes: float, mirror: bool) -> Shape:
    body = [kit.Ellipse((0, -38), 68, 80, paint), kit.Ellipse((10, -66), 40, 80, paint)]
    ears = [kit.Polygon([(x, -116), (tip, -142), (x + 18, -116)], paint) for x, tip in EARS]
    tail = kit.Curve(kit.bend((-20, -5), (-96, 4), (-70, -62)), 9, paint)
    face = [kit.Ellipse((14, -110), 46, 38, paint), *(Disc((x, -112), 3.4, eyes) for x in (7, 25))]
    return kit.Group([tail, *body, *ears, *face], Pose(at, mirror=mirror))


def window(chance: Chance, level: Level) -> kit.Scenery:
    """By night it has come out of its wall, and rolls away."""
    rolls, way = level.variant == "rolling", chance.sign()
    paper, ink = (NIGHT, kit.PAPER) if rolls else (GROUND, kit.INK)
    pose = Pose((way * 190, 0 if rolls else -26), way * 17 if rolls else 0)
    context: list[Shape] = [kit.Group(lattice(ORIGIN, Disc(ORIGIN, 280, paper), ink), pose)]
    angles = [angle + pose.turn for angle in (240, 300, 180, 0, 120, 60)[: level.count]]
    places = [missing(polar(PITCH, a) + pose.at, a, 116) for a in angles]
    if rolls:
        slope = [kit.land(290, 14), cat(Point(-way * 560, 292), 14, 240, way < 0)]
        moon = Disc((-way * 390, 70), 190, 226)
        backdrop = [kit.land(-kit.FAR, 112), moon, kit.Group(slope, Pose(pose.at, way * 7))]
    else:
        rods = [Rect((0, y), 144, 10) for y in (-240, 58)]
        scroll = [Rect((0, -90), 124, 290, 132), *rods, kit.Sector((0, -130), 32, 42, 130, 320)]
        light = kit.Polygon([(490, 218), (710, 218), (4610, 3238), (-5410, 3238)], 120)
        toy = Disc((110, 254), 35, GROUND)  # the cat has one of the discs that are not there
        room = [kit.land(218, 30), light, cat(Point(0, 284), 4, 240, False), toy]
        side = Pose((-way * 410, 0), mirror=way < 0)
        backdrop = [kit.land(-kit.FAR, 64), kit.Group(scroll, side)]
        context.append(kit.Group(room, side))
    whole = kit.Scenery(1100, 656, context, places, backdrop=backdrop, needed=context[:1])
    return replace(whole, striped_area=math.pi * 280**2)


def panel(count: int, pane: Rect, paint: float, pose: Pose) -> tuple[Shape, list[kit.Place]]:
    """Its missing knots zigzag between two rows."""
    gone = [knot_at(index / 2 - (count - 1) / 4, 0.5 - index % 2) for index in range(count)]
    by_rows = gone[1::2] + gone[::2]
    places = [missing(pose.apply(at), pose.turn + math.copysign(90, at.y), 128) for at in by_rows]
    return kit.Group(lattice(gone[0], pane, paint), pose), places


def screen(chance: Chance, level: Level) -> kit.Scenery:
    """It has slid aside, and outside it is night."""
    way, pane = chance.sign(), Rect(ORIGIN, 4 * PITCH - LATH, 340, GROUND)
    sliding, places = panel(level.count, pane, kit.INK, Pose((-way * 190, -50)))
    mountain = [(210, 110), (380, -50), (424, -50), (560, 80), (560, 230), (210, 230)]
    snow = [(327, 0), (380, -50), (424, -50), (476, 0), (432, -14), (404, 10), (372, -14)]
    view = [Rect((375, 0), 400, 460, 14), kit.Polygon(mountain, 84), kit.Polygon(snow, 236)]
    room: list[Shape] = [*view, Disc((490, -150), 35, GROUND), Rect((385, 0), 364, 446, outline=20)]
    room += [Rect((-190, 178), 758, 104, 70), Rect((0, -232), 2 * kit.FAR, 20)]
    room += [kit.land(226, 226), cat(Point(420, 280), 4, 240, True)]
    backdrop = [kit.land(-kit.FAR, 150), kit.Group(room, Pose(mirror=way < 0))]
    whole = kit.Scenery(1180, 612, [sliding], places, backdrop=backdrop, needed=[sliding])
    return replace(whole, striped_area=744 * 340)


def carp(chance: Chance, level: Level) -> kit.Scenery:
    """The screen has swum off as the cat's dream."""
    way, pane = chance.sign(), Rect(ORIGIN, 900, 340, NIGHT, corner=130)
    pose = Pose((0, -46), -way * 5)
    body, places = panel(level.count, pane, kit.PAPER, pose)
    tail = [(-440, -50), (-610, -160), (-556, 0), (-610, 160), (-440, 50)]
    cheek = kit.bend((400, -152), (540, -110), (604, -14), 8)
    gill = kit.bend((400, 152), (470, 0), (400, -152), 8)[1:-1]
    head = [*cheek, Point(566, 4), *(Point(x, -y) for x, y in cheek[::-1]), *gill]
    face = [kit.Polygon(head, kit.PAPER), Disc((506, -42), 22), Disc((512, -47), 6, kit.PAPER)]
    facing = replace(pose, mirror=way < 0)
    bubbles = [kit.Ring((way * x, y), r, 2.5, 200) for x, y, r in ((470, 160, 5), (450, 128, 9))]
    tail_fin = kit.Group([kit.Polygon(tail, kit.PAPER)], facing)
    backdrop = [kit.land(-kit.FAR, 12), *bubbles, kit.land(290, 96), tail_fin]
    backdrop.append(kit.Group([cat(ORIGIN, 96, 250, way > 0)], Pose((way * 520, 294), scale=0.9)))
    context = [body, kit.Group(face, facing)]
    whole = kit.Scenery(1248, 612, context, places, backdrop=backdrop, needed=[body])
    return replace(whole, striped_area=860 * 340)


WINDOW = kit.Scene(window, arrange=untie, draw=draw_knot)

ILLUSION = kit.Illusion(
    id="ehrenstein",
    name="Ehrenstein disc",
    family="contour",
    discoverer="Walter Ehrenstein",
    year=1941,
    explanation=(
        "There is no disc: the middle is the same grey as the ground. Lines that all stop at once "
        "usually have something in front of them, so the brain draws its rim. It looks extra "
        "light among black lines and extra dark among white ones, for reasons still debated."
    ),
    source="Ehrenstein 1941, Zeitschrift für Psychologie 150, 83",
    fake=kit.Fake("levels", trivial=28, default=5, hardest=1, noise=3),
    board=kit.Tiles(2 * RADIUS + 2, 2 * RADIUS + 2, round=True),
    levels=[
        Level(6),
        Level(8, [kit.Drift(8), kit.Lure()]),
        Level(8, [kit.Slide()], variant="inverse", ground=NIGHT),
        Level(15, [kit.Spin()]),
        Level(15, [kit.Tunnel()], variant="inverse", ground=NIGHT),
        Level(6, board=WINDOW, ground=GROUND),
        Level(6, board=WINDOW, ground=NIGHT, variant="rolling"),
        Level(7, board=replace(WINDOW, build=screen), ground=GROUND),
        Level(8, board=replace(WINDOW, build=carp), ground=NIGHT),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("gap", "units", 20, 58),
        kit.Parameter("stroke", "units", 1, 12),
        kit.Parameter("length", "units", 60, RADIUS),
    ],
    arrange=arrange,
    draw=draw,
    ground=GROUND,
    pattern=True,
    rank=160,
    kit=2,
)
