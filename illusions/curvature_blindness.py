"""A smooth wave looks like a zigzag if it changes from light to dark at its peaks."""

import math
from dataclasses import dataclass, replace

from fakeillusions import kit
from fakeillusions.kit import Chance, Disc, Group, Level, Line, Point, Pose, Rect, Shape

GREY, BLACK, WHITE = 140, 14, 246
STAGGER = 140  # every other lock starts so much later, to keep close numbers apart
STEPS = 16  # points in half a wave


@dataclass(frozen=True)
class Wave:
    length: float
    height: float  # its amplitude, in percent of its length
    pose: Pose
    halves: int = 9
    width: float = 3.4
    contrast: float = 190  # between its two greys
    strands: tuple[float, ...] = ()  # how far aside its copies run


def arrange(chance: Chance, level: Level) -> Wave:
    # Many short waves deceive better than a few long ones.
    return Wave(chance.around(106, 8), chance.around(8.4, 0.8), chance.pose(turn=9, mirror=True))


def course(wave: Wave, zigzag: float) -> list[Point]:
    """From peak to peak. A zigzag has the same peaks, so their height does not tell."""
    points = []
    for half in kit.spread(0, wave.halves, wave.halves * STEPS + 1):
        smooth, sharp = math.cos(math.pi * half), 2 * abs(half % 2 - 1) - 1
        rise = (smooth + (sharp - smooth) * zigzag) * wave.height / 100
        points.append(Point((half - wave.halves / 2) / 2, rise) * wave.length)
    return points


def dashes(wave: Wave, points: list[Point]) -> list[kit.Curve]:
    greys = (GREY - wave.contrast / 2, GREY + wave.contrast / 2)
    return [
        kit.Curve(points[start : start + STEPS + 1], wave.width, greys[index % 2])
        for index, start in enumerate(range(0, len(points) - STEPS, STEPS))
    ]


def draw(wave: Wave, error: float, time: float) -> kit.Figure:
    pieces = dashes(wave, course(wave, error / 100))
    claim = kit.Follows(pieces, course(wave, 0), course(wave, 1))
    copies = [Group(pieces, Pose((0, aside))) for aside in wave.strands]
    return kit.Figure(context=copies, targets=pieces, claim=claim, pose=wave.pose)


# A very small barber calls on giants. Their hair is the grey, and each wave is a lock of it.


def comb(chance: Chance, level: Level, place: kit.Place) -> Wave:
    """A lock runs along x from its number, and is two strands thick."""
    assert isinstance(place.detail, int)
    length, halves = chance.around(107, 6), place.detail
    pose = Pose((length * halves / 4 + 32, 0), mirror=chance.coin())
    return Wave(length, chance.around(8.4, 0.8), pose, halves, 5.5, 220, strands=(15,))


def lock(at: Point, turn: float, halves: int) -> kit.Place:
    area = Rect((halves * 28.5 + 20, 7), halves * 57 + 40, 65)
    number = -14 if 45 < turn < 135 else -30  # a level lock leaves room for the sign beside it
    return kit.Place(at, area, (number, 6), turn=turn, detail=halves)


def cut(paint: float, outline: str) -> kit.Polygon:
    """A paper cut-out from "x,y" points. It rounds off each, but for those given twice."""
    pairs = (pair.split(",") for pair in outline.split())
    corners = [Point(float(x), float(y)) for x, y in pairs]
    points: list[Point] = []
    for index, last in enumerate(corners):
        first, middle = corners[index - 2], corners[index - 1]
        points += kit.bend(middle.towards(first, 0.5), middle, middle.towards(last, 0.5), 10)[1:]
    return kit.Polygon(points, paint)


def barber(x: float, y: float, paint: float) -> Shape:
    """He stands on the point, and holds up his shears."""
    limbs = [((-5, -24), (-9, -2)), ((5, -24), (9, -2)), ((0, -48), (26, -62))]
    shapes: list[Shape] = [Line(*limb, 5, paint, round=True) for limb in limbs]
    shapes += [Disc((0, -64), 8, paint), Rect((0, -37), 20, 36, paint, corner=7)]
    blade = [kit.Ring((-27, 0), 7, 3, paint), kit.Polygon([(-20, -3), (56, 0), (0, 5)], paint)]
    shapes += [Group(blade, Pose((44, -86), turn)) for turn in (-74, -30)]
    return Group(shapes, Pose((x, y)))


def face(pose: Pose) -> Shape:
    """Asleep, about 200 across."""
    lids = [kit.Sector((x, -22), 20, 27, 20, 140, BLACK) for x in (-46, 46)]
    nose = kit.Curve([(4, -14), (-14, 36), (6, 38)], 6, BLACK)
    return Group([Disc((0, 0), 104, WHITE), *lids, nose, Disc((0, 66), 11, BLACK)], pose)


def beard(count: int) -> kit.Scenery:
    hair = "-9,-230 -9,-230 110,-240 220,-150 400,-130 400,-130 330,-70 330,-70 390,0 490,10 490,10"
    hair += " 390,70 390,70 460,150 600,150 600,150 540,220 430,220 430,220 470,340 -9,800 -9,800"
    whisker = "0,-172 0,-172 70,-200 170,-150 260,-170 270,-270 270,-270 320,-150 170,-98 20,-140"
    half = [cut(GREY, hair), Disc((104, -226), 20, WHITE)]
    backdrop = [kit.sky(BLACK, BLACK), Group(half), Group(half, Pose(mirror=True))]
    backdrop += [face(Pose((0, -208), scale=0.98)), barber(-570, 150, WHITE)]
    moustache = [cut(BLACK, whisker), replace(cut(WHITE, whisker), outline=4)]
    backdrop += [Group(moustache), Group(moustache, Pose(mirror=True))]
    places = [lock(Point(x, -80), 90 - x / 22, 6) for x in kit.spread(-216, 216, count)]
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


def yak(count: int) -> kit.Scenery:
    coat = "-400,190 -400,190 -430,-120 -250,-350 40,-250 440,-290 520,-40 500,190 500,190"
    backdrop = [kit.sky(WHITE, WHITE), kit.land(290, BLACK), barber(-590, 290, BLACK)]
    backdrop += [Rect((x, 240), 56, 120, BLACK) for x in (-290, -190, 320, 420)]
    backdrop += [cut(BLACK, "400,-190 580,-170 570,-20 630,60 580,150 580,150 530,50 556,-140")]
    backdrop += [kit.Ellipse((x, 186), 60, 120, GREY) for x in kit.spread(-370, 470, 16)]
    horn = "40,-110 150,-110 170,-170 120,-230 120,-230 230,-180 180,-50 40,-60"
    half = [cut(BLACK, horn), kit.Ellipse((112, -20), 90, 36, BLACK, turn=20)]
    half += [Disc((48, -14), 15, WHITE), Disc((44, -10), 7, BLACK), Disc((24, 112), 8, WHITE)]
    head: list[Shape] = [cut(BLACK, "-120,-130 120,-130 70,60 80,160 -80,160 -70,60")]
    head += [Group(half, Pose(mirror=side)) for side in (False, True)]
    backdrop += [cut(GREY, coat), Group(head, Pose((-420, -40), 8))]
    places = [lock(Point(x, -204), 90 - x / 90, 6) for x in kit.spread(-110, 400, count)]
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


def comet(count: int) -> kit.Scenery:
    pose = Pose((-450, 110), -12)
    tail = cut(GREY, "-170,-120 300,-230 2400,-560 2400,560 300,230 -170,120")
    backdrop = [kit.sky(BLACK, BLACK), Group([tail, face(Pose(scale=1.45))], pose)]
    backdrop += [Disc((-520, -130), 44, WHITE), barber(-520, -172, WHITE)]
    places = []
    for index, turn in enumerate(kit.spread(-12, 12, count)):
        root = Point(300, turn * 12.5) + kit.polar(STAGGER * (index % 2), turn * 0.6)
        places.append(lock(pose.apply(root), turn * 0.6 - 12, 9))
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


def gale(count: int) -> kit.Scenery:
    hair = "500,-170 430,-330 150,-250 -200,-200 -520,-330 -900,-200 -2400,-300 -2400,-300 "
    hair += "-2400,200 -900,320 -560,200 -150,310 240,290 400,120"
    skin = "480,-200 480,-200 520,-130 508,-80 570,10 570,10 516,28 536,58 536,58 510,70 510,70 "
    skin += "530,84 506,102 520,170 410,160 400,270 560,330 640,1500 640,1500 40,1500 40,1500 "
    skin += "90,340 270,280 290,60 280,-70 420,-100"
    backdrop = [kit.sky(WHITE, WHITE), cut(GREY, hair), cut(BLACK, skin)]
    backdrop.append(Disc((322, 70), 17, WHITE))
    backdrop += [kit.Sector((456, -72), 26, 33, 30, 120, WHITE), barber(-230, -223, BLACK)]
    rows = enumerate(kit.spread(-160, 196, count))
    places = [lock(Point(190 - STAGGER * (row % 2), y), 180, 9) for row, y in rows]
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


def giant(chance: Chance, level: Level) -> kit.Scenery:
    return {"beard": beard, "yak": yak, "comet": comet, "gale": gale}[level.variant](level.count)


GIANT = kit.Scene(giant, arrange=comb)

ILLUSION = kit.Illusion(
    id="curvature-blindness",
    name="Curvature blindness",
    family="curvature",
    discoverer="Kohske Takahashi",
    year=2017,
    explanation=(
        "The line is a smooth wave. Because it turns from light to dark just at each peak, the eye "
        "takes it for separate straight pieces that meet at corners."
    ),
    source="Takahashi 2017, i-Perception 8(6)",
    fake=kit.Fake("%", trivial=100, default=45, hardest=10, noise=30),
    board=kit.Tiles(524, 116),
    levels=[
        Level(4),
        Level(4, board=GIANT, variant="beard"),
        Level(5, board=GIANT, variant="yak"),
        Level(5, board=GIANT, variant="comet"),
        Level(6, board=GIANT, variant="gale"),
    ],
    parameters=[
        kit.Parameter("height", "%", 6, 24),
        kit.Parameter("width", "units", 3, 5.5),
        kit.Parameter("contrast", "levels", 70, 220),
    ],
    arrange=arrange,
    draw=draw,
    ground=GREY,
    rank=115,
    kit=2,
)
