"""A square that turns behind four covers seems to swell and shrink."""

import math
from dataclasses import dataclass, replace
from functools import cache

from fakeillusions import kit
from fakeillusions.kit import ORIGIN, Chance, Disc, Level, Line, Point, Polygon, Pose, Rect, Shape

SIZE = 220


@dataclass(frozen=True)
class Square:
    radius: float  # to a corner
    phase: float
    speed: float
    slit: float = 26
    cover_grey: float = 160
    pace: float = 1  # times the speed
    grey: float = kit.INK


def arrange(chance: Chance, level: Level) -> Square:
    """No two reach equally far or keep time with each other."""
    return Square(
        radius=chance.around(84, 8),
        phase=chance.between(0, 90),
        speed=chance.sign() * chance.between(32, 42),
    )


def turning(square: Square, error: float, time: float, covers: list[Shape]) -> kit.Figure:
    turn = square.phase + square.speed * square.pace * time
    swell = math.sin(math.radians(2 * turn)) ** 2  # 1 as the corners pass the slits
    full, rest = kit.split(square.radius, error)
    side = math.sqrt(2) * (rest + (full - rest) * swell)
    shape = Rect(ORIGIN, side, side, square.grey, turn=turn)
    return kit.Figure(targets=[shape], covers=covers, claim=kit.SteadySize(shape, rest, swell))


def draw(square: Square, error: float, time: float) -> kit.Figure:
    side = (SIZE - square.slit) / 2
    middles = [Point(x, y) * ((side + square.slit) / 2) for x in (-1, 1) for y in (-1, 1)]
    covers: list[Shape] = [Rect(at, side, side, square.cover_grey, corner=5) for at in middles]
    return turning(square, error, time, covers)


# The windmills. Their sails stand still, and a square turns behind them.

# A sail and its darker frame keep clear of the sky's grey, or they would seem to be holes.
# Nor may the sky's lie between theirs and the square's, as the edge where those two meet does.
GREYS = {  # of the sky, the square, the sails, and a tower's lit and shaded sides
    "noon": (206, 16, 124, 250, 176),
    "flood": (244, 16, 164, 220, 194),
    "night": (14, 244, 124, 56, 34),
    "aloft": (92, 252, 176, 50, 28),
}
HILL = 1900  # the radius of the one that they stand on at noon


@cache
def sails(slit: float, grey: float) -> Shape:
    """Their sides run parallel for as far as a corner can reach, so the slits are a card's."""
    gap, wood = slit / 2, grey - 44
    corners = [(gap, gap), (98, gap), (142, 78), (78, 142), (gap, 98)]
    ends = [(56, gap), (98, gap), (113, 35), (127, 56)]
    sail: list[Shape] = [Polygon(corners, grey)]
    sail += [Line((x, y), (y, x), 1.6, wood) for x, y in ends]
    sail += [Line((38, gap), (126, 94), 1.6, wood), Line((gap, 38), (94, 126), 1.6, wood)]
    sail.append(Line((gap + 3, gap + 3), (112, 112), 5, wood))
    return kit.Group([kit.Group(sail, Pose(turn=turn)) for turn in (0, 90, 180, 270)])


def rig(chance: Chance, level: Level, place: kit.Place) -> Square:
    _, grey, cloth, _, _ = GREYS[level.variant]
    return replace(arrange(chance, level), grey=grey, cover_grey=cloth, slit=28)


def draw_mill(square: Square, error: float, time: float) -> kit.Figure:
    return turning(square, error, time, [sails(square.slit, square.cover_grey)])


def tower(chance: Chance, height: float, variant: str) -> list[Shape]:
    """Its origin is the hub."""
    _, pane, _, lit, shaded = GREYS[variant]
    foot = 32 + height / 12
    shapes: list[Shape] = []
    if variant == "flood":  # its reflection
        for row in range(6):
            at = (chance.around(0, 9), height + 10 + 14 * row)
            shapes.append(Rect(at, 2 * foot - 15 * row, 5, 130, corner=2.5))
    elif variant == "night":  # the light from its door
        fan = [(-14, height), (14, height), (70, height + 150), (-70, height + 150)]
        shapes.append(Polygon(fan, kit.Ramp((0, height), (0, height + 150), 190, 28)))
    elif variant == "aloft":  # its roots
        for x in kit.spread(-36, 36, 5):
            tip = (x * 1.5 + chance.around(-14, 12), height + chance.between(34, 64))
            shapes.append(kit.Curve(kit.bend((x, height), (x, height + 30), tip, 6), 3, 40))
    shapes.append(Polygon([(-26, 0), (26, 0), (foot, height), (-foot, height)], lit))
    shapes.append(Polygon([(16, 0), (26, 0), (foot, height), (foot / 2, height)], shaded))
    floors = range(180, int(height) - 100, 80)
    return [*shapes, *(Rect((-4, y), 11, 20, pane, corner=5) for y in floors)]


def knight(at: tuple[float, float], turn: float, paint: float) -> Shape:
    """He has come to tilt at them."""
    thin = [(-15, 0, -12, -20), (-9, 0, -12, -20), (9, 0, 11, -20), (18, -4, 11, -20)]
    thin += [(-14, -22, -22, -10), (-6, -30, 40, -66), (-7, -49, 5, -49)]
    thick = [(-12, -21, 11, -21), (11, -22, 19, -33), (19, -33, 26, -27), (-1, -24, -1, -46)]
    lines = [Line(one[:2], one[2:], 2, paint) for one in thin]
    lines += [Line(one[:2], one[2:], 7, paint, round=True) for one in thick]
    return kit.Group(lines, Pose(at, turn))


def site(chance: Chance, level: Level, x: float, is_tall: bool) -> tuple[Pose, float]:
    """The pose of a mill's hub, and how far below that its foot is. Tall and short take turns."""
    scale = max(0.8, min(1, 4.4 / level.count))
    y = chance.around(-142 if is_tall else 80, 6)
    if level.variant == "noon":
        turn, rise = math.degrees(x / HILL) * 0.86, (330 if is_tall else 236) + chance.around(0, 8)
        at = kit.polar(HILL + rise, turn * 0.96 - 90) + (0, HILL + 184)
        return Pose(at, turn, 0.94 * scale), (rise + 6) / (0.94 * scale)
    if level.variant == "aloft":
        return Pose((x, y), chance.between(3, 6), scale), chance.around(222, 8)
    foot = (226 if is_tall else 274) if level.variant == "flood" else (250 if is_tall else 286)
    return Pose((x, y), 0, scale), (foot - y) / scale


def country(chance: Chance, variant: str) -> list[Shape]:
    if variant == "noon":
        return [Disc((0, HILL + 184), HILL, 20), knight((-10, 186), 0, 20)]
    if variant == "flood":
        return [kit.land(212, 24), knight((-590, 213), 0, 24)]  # he rides on the water
    if variant == "night":
        return [kit.stars(chance, 200), kit.land(226, 28), knight((-388, 290), 0, 244)]
    bank = [(x, chance.around(350, 30), chance.around(90, 24)) for x in range(-2400, 2401, 110)]
    clouds = [Disc((x, y), radius, 222) for x, y, radius in bank]
    return [*clouds, kit.land(370, 222), knight((-520, 170), 150, 16)]


def mills(chance: Chance, level: Level) -> kit.Scenery:
    rim = [Point(*at).turned(way) for way in (0, 90, 180, 270) for at in [(147, 84), (84, 147)]]
    towers: list[Shape] = []
    places = []
    for index, x in enumerate(kit.spread(-466, 466, level.count)):
        hub, height = site(chance, level, x, is_tall=index % 2 == 0)
        towers.append(kit.Group(tower(chance, height, level.variant), hub))
        number = 0, height - 38
        places.append(kit.Place(hub.at, Polygon(rim), number, turn=hub.turn, scale=hub.scale))
    backdrop = [kit.land(-kit.FAR, GREYS[level.variant][0]), *country(chance, level.variant)]
    return kit.Scenery(1248, 612, towers, places, backdrop=backdrop, needed=backdrop[:1])


MILLS = kit.Scene(mills, arrange=rig, draw=draw_mill)

ILLUSION = kit.Illusion(
    id="breathing-square",
    name="Breathing square",
    family="motion",
    discoverer="G. E. Meyer and T. J. Dougherty",
    year=1990,
    explanation=(
        "The dark square only turns, and never changes size. Through the slits we mostly see "
        "short pieces of its edges, which move outwards and then inwards. With the corners "
        "often hidden, the brain takes that for swelling and shrinking."
    ),
    source=(
        "Meyer and Dougherty 1990, Perception 19, 491; Shiffrar and Pavel 1991, Journal of "
        "Experimental Psychology: Human Perception and Performance 17, 749"
    ),
    fake=kit.Fake("%", trivial=40, default=10, hardest=1.5, noise=7),
    board=kit.Tiles(SIZE, SIZE),
    levels=[
        Level(4),
        Level(6, [kit.Drift()]),
        Level(6, [kit.Scatter(angle=15, shrink=0.1), kit.Clutter()]),
        Level(6, [kit.Decoys(2), kit.Lure()]),
        Level(8, [kit.Slide()]),
        Level(4, board=MILLS, ground=214, variant="noon"),
        Level(5, board=MILLS, ground=244, variant="flood"),
        Level(6, board=MILLS, ground=24, variant="night"),
        Level(6, board=MILLS, ground=180, variant="aloft"),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("slit", "units", 10, 110),
        kit.Parameter("cover_grey", "levels", 70, 210),
        kit.Parameter("pace", "times", 0.4, 2),
    ],
    arrange=arrange,
    draw=draw,
    motion=True,
    rank=150,
    kit=2,
)
