"""A line whose fins reach outwards looks longer than its twin whose fins fold back."""

import math
from dataclasses import dataclass
from functools import partial

from fakeillusions import kit
from fakeillusions.kit import Chance, Curve, Disc, Figure, Level, Line, Point, Polygon, Pose, Shape

STROKE = 4


@dataclass(frozen=True)
class Pair:
    length: float
    fin_angle: float
    stagger: float  # keeps the ends from lining up
    side: int
    pose: Pose
    fin_length: float = 0.32  # in lengths of a shaft


def arrange(chance: Chance, level: Level) -> Pair:
    return Pair(
        length=chance.around(128, 18),
        fin_angle=chance.around(38, 2),
        stagger=chance.between(9, 17),
        side=chance.sign(),
        pose=chance.pose(turn=7, mirror=True),
    )


def shaft(middle: Point, length: float) -> Line:
    return Line(middle - (length / 2, 0), middle + (length / 2, 0), STROKE)


def fins(line: Line, length: float, angle: float) -> list[Shape]:
    """An angle under 90 reaches outwards."""
    return [
        Curve(
            [kit.polar(way * length, -angle) + tip, tip, kit.polar(way * length, angle) + tip],
            STROKE,
        )
        for tip, way in ((line.start, -1), (line.end, 1))
    ]


def draw(pair: Pair, error: float, time: float) -> Figure:
    fin = pair.length * pair.fin_length
    long, short = kit.split(pair.length, error, share=0.3)  # the long one sets the outline
    parted = max(0, kit.polar(fin, pair.fin_angle).y - 37)  # so that steep fins don't meet
    reaching = shaft(Point(-pair.stagger / 3, (-40 - parted) * pair.side), long)
    folded = shaft(Point(pair.stagger, (44 + parted) * pair.side), short)
    return Figure(
        context=[*fins(reaching, fin, pair.fin_angle), *fins(folded, fin, 180 - pair.fin_angle)],
        targets=[reaching, folded],
        claim=kit.SameLength(reaching, folded),
        pose=pair.pose,
    )


# Both worlds stand one shaft on the other, so that the two share their middle fins.

JOINT = 6  # parts the two shafts


@dataclass(frozen=True)
class Stack:
    length: float
    fin_angle: float
    flare: int  # 1 if the second shaft's fins reach outwards, -1 if the first one's do
    by_night: bool


def stack(length: float, angle: float, chance: Chance, level: Level, place: kit.Place) -> Stack:
    assert isinstance(place.detail, int)
    by_night = level.variant == "night"
    return Stack(chance.around(length, 13), chance.around(angle, 2), place.detail, by_night)


def shafts(one: Stack, error: float, paint: float) -> tuple[Line, Line, kit.SameLength]:
    """They rise from the origin, the second beyond the first."""
    first, second = kit.split(one.length, error)[:: -one.flare]
    lower = Line((0, 0), (0, -first), STROKE, paint)
    upper = Line((0, -first - JOINT), (0, -first - JOINT - second), STROKE, paint)
    return lower, upper, kit.SameLength(*(upper, lower)[:: one.flare])


# The mobile. Each rod carries three pairs of wings, and is turned over to hang from its hook.


def wings(pose: Pose, span: float, angle: float, paint: float) -> Shape:
    """They sweep downwards."""
    tip = kit.polar(span, 90 - angle)
    edge = kit.bend((-0.5, -3), tip * 0.5 + (13, -9), tip, 5)
    wing = Polygon([*edge, tip * 0.55 + (0, 1), tip * 0.2 + (-1, 3), (-0.5, 3)], paint)
    return kit.Group([wing, kit.Group([wing], Pose(mirror=True))], pose)


def draw_rod(rod: Stack, error: float, time: float) -> Figure:
    paint, rivet = (244, 120) if rod.by_night else (14, 130)
    lower, upper, claim = shafts(rod, error, paint)
    joints = JOINT / 2, lower.end[1] - JOINT / 2, upper.end[1] - JOINT / 2
    context: list[Shape] = []
    for y, way in zip(joints, (rod.flare, -rod.flare, rod.flare), strict=True):
        context.append(wings(Pose((0, y), 90 + 90 * way), rod.length * 0.48, rod.fin_angle, paint))
        context.append(Disc((0, y), JOINT / 2, rivet))
    return Figure(context=context, targets=[lower, upper], claim=claim)


def swing(phase: float, time: float) -> Pose:
    return Pose(turn=2.2 * math.sin(1.1 * time + phase))


def arms(hooks: list[Point], paint: float) -> tuple[Point, list[Shape]]:
    """The point from which the hooks all hang, and the wires that balance them two by two."""
    if len(hooks) == 1:
        return hooks[0] - (0, 44), [Line(hooks[0], hooks[0] - (0, 44), 1.3, paint)]
    half = len(hooks) // 2
    (left, these), (right, those) = arms(hooks[:half], paint), arms(hooks[half:], paint)
    start, end = left - (0, 20), right - (0, 20)
    bow = kit.bend(start, ((start.x + end.x) / 2, min(start.y, end.y) - 32), end, 17)
    threads = [Line(start, left, 1.3, paint), Line(end, right, 1.3, paint)]
    knots = [Disc(at, 5, paint) for at in (start, end)]
    return bow[8], [*these, *those, *threads, Curve(bow, 2.8, paint), *knots]


def escape(paint: float) -> list[Shape]:
    """An empty cage on the floor, and the one pair of wings that has become a bird."""
    bars = [[(x, 0), *kit.bend((x, -62), (x, -96), (0, -98), 6)] for x in kit.spread(-30, 30, 6)]
    hoops = [Line((-32, y), (32, y), width, paint) for y, width in ((-2, 6), (-62, 2))]
    parts = [wings(Pose(), 46, 64, paint), wings(Pose((0, 14)), 26, 16, paint)]
    bird = kit.Group([*parts, kit.Ellipse((0, 2), 9, 30, paint)], Pose((10, -500), 40))
    return [
        *(Curve(bar, 1.8, paint) for bar in bars),
        *hoops,
        kit.Ring((0, -104), 6, 2, paint),
        bird,
    ]


def nursery(chance: Chance, level: Level) -> kit.Scenery:
    way, first = chance.sign(), chance.sign()
    room: list[Shape]
    if level.variant == "night":  # a child has come in with a torch
        wire, torch, spot = 160, Point(540, 246), Disc((-150, -10), 380, 62)
        beam = Polygon([torch, (-108, 368), (133, -264)], 36)
        child = [
            Polygon([(548, 294), (553, 238), (563, 238), (572, 294)], 220),
            Disc((557, 228), 9, 220),
        ]
        room = [
            kit.sky(12, 12),
            beam,
            spot,
            kit.land(292, 0),
            *child,
            Line(torch, (556, 252), 5, 220),
        ]
    else:
        wire, window = 56, kit.Rect((30, 330), 600, 1400, 246, turn=-30, corner=300)
        cage = kit.Group(escape(wire), Pose((545, 292)))
        room = [kit.sky(188, 188), window, kit.land(292, wire), cage]
    places = []
    for index, x in enumerate(kit.spread(-430, 430, level.count)):
        flare = first * (-1) ** index
        hook = x + chance.around(0, 6), chance.around(-108, 9) - 16 * flare
        sways = partial(swing, x / 170) if level.variant == "night" else None
        area, number = kit.Rect((0, -156), 140, 436, corner=24), (0, -358 - 20 * flare)
        places.append(kit.Place(hook, area, number, turn=180, movement=sways, detail=flare))
    top, wires = arms([Point(*place.at) - (0, 5) for place in places], wire)
    wires.append(Line(top, (top.x, -kit.FAR), 1.6, wire))
    return kit.Scenery(
        1170, 612, wires, places, backdrop=[kit.Group(room, Pose(mirror=way < 0))], needed=[]
    )


# The towers. One storey shows the outer corner of a house, and the other the inner one of a room.

WALL = 64  # from a corner to either side
ARCH = [(0.32, 0.2), *kit.bend((0.32, 0.6), (0.52, 0.88), (0.72, 0.6), 6), (0.72, 0.2)]


def storey(corner: Line, flare: int, fin_angle: float) -> list[Shape]:
    foot, head = corner.start[1] + JOINT / 2, corner.end[1] - JOINT / 2
    rise = flare * WALL / math.tan(math.radians(fin_angle))

    def on(across: float, up: float) -> Point:
        low, high = foot + rise * abs(across), head - rise * abs(across)
        return Point(across * WALL, low + (high - low) * up)

    shapes: list[Shape] = []
    for side, paint in ((flare, 246), (-flare, 142)):
        shapes.append(Polygon([on(0, 0), on(side, 0), on(side, 1), on(0, 1)], paint))
    shapes.append(Polygon([on(flare * x, y) for x, y in ARCH], 52))
    return [*shapes, *(Curve([on(-1, up), on(0, up), on(1, up)], JOINT, 52) for up in (0, 1))]


def draw_tower(tower: Stack, error: float, time: float) -> Figure:
    lower, upper, claim = shafts(tower, error, 4)
    below = storey(lower, -tower.flare, tower.fin_angle)
    above = storey(upper, tower.flare, tower.fin_angle)
    return Figure(context=[*below, *above], targets=[lower, upper], claim=claim)


def piazza(chance: Chance, level: Level) -> kit.Scenery:
    """By night the ground has shrunk to a small world, on which the towers fan out."""
    by_night, first, core = level.variant == "night", chance.sign(), Point(0, 1260)
    places, shadows = [], list[Shape]()
    for index, share in enumerate(kit.spread(-1, 1, level.count)):
        flare = first * (-1) ** index
        foot, turn = Point(share * 500, chance.around(166, 14) + 36 * flare), 0.0
        if by_night:
            turn = share * 19.4
            foot = core + kit.polar(chance.around(1114, 7) - 24 * flare, turn - 90)
        top, bottom = (-456, 12) if flare > 0 else (-390, 70)
        area = kit.Rect((0, (top + bottom) / 2), 2 * WALL + 14, bottom - top, corner=8)
        places.append(kit.Place(foot, area, (0, 50 - 4 * flare), turn=turn, detail=flare))
        left, right = (foot + (side * WALL, -48 * flare) for side in (-1, 1))
        shadows.append(Polygon([left, foot, right, right + (3000, 2400), left + (3000, 2400)], 120))
    backdrop: list[Shape]
    if by_night:
        craters = [
            kit.Ellipse(at, 84, 20, 168, turn=at[0] / 18) for at in ((-230, 290), (170, 276))
        ]
        door = Polygon([(x * 110 - 57, 318 - y * 100) for x, y in ARCH], 20)
        backdrop = [
            kit.sky(14, 70, 300),
            kit.stars(chance, 300),
            Disc(core, 1192, 200),
            *craters,
            door,
        ]
    else:
        # The sun has come down, and rolls about the square.
        ball = [kit.Ellipse((26, 18), 70, 12, 120), Disc((0, 0), 21, 255)]
        backdrop = [kit.sky(70, 112, 96), kit.land(96, 214), *shadows]
        backdrop.append(kit.Group(ball, Pose((-585, 250))))
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


MOBILE = kit.Scene(nursery, arrange=partial(stack, 136, 40), draw=draw_rod)
TOWERS = kit.Scene(piazza, arrange=partial(stack, 168, 53), draw=draw_tower)

ILLUSION = kit.Illusion(
    id="muller-lyer",
    name="Müller-Lyer",
    family="length",
    discoverer="Franz Carl Müller-Lyer",
    year=1889,
    explanation=(
        "The two lines are the same length. One idea is that we take in the whole figure, so fins "
        "that reach outwards stretch their line, and fins that fold back shorten it."
    ),
    source="Müller-Lyer 1889, Archiv für Anatomie und Physiologie, Supplement, 263",
    fake=kit.Fake(
        "%", trivial=50, default=12, hardest=2, noise=10.6, noise_source="Makowski et al. 2023"
    ),
    board=kit.Tiles(256, 172),
    levels=[
        Level(4),
        Level(6, [kit.Sway()]),
        Level(8, [kit.Slide()]),
        Level(8, [kit.Scatter(), kit.Clutter()]),
        Level(8, [kit.Spin(), kit.Tunnel()]),
        Level(5, board=MOBILE, ground=232),
        Level(6, board=MOBILE, ground=26, variant="night"),
        Level(6, board=TOWERS, ground=206),
        Level(6, board=TOWERS, ground=206, variant="night"),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("fin_angle", "degrees", 15, 90),
        kit.Parameter("fin_length", "shafts", 0.05, 0.45),
    ],
    arrange=arrange,
    draw=draw,
    rank=20,
    kit=2,
)
