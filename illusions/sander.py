"""The diagonal of a large leaning panel looks longer than its twin in a small one."""

import math
from dataclasses import dataclass, replace

from fakeillusions import kit
from fakeillusions.kit import Chance, Curve, Disc, Figure, Level, Line, Point, Polygon, Pose, Shape

STROKE = 6


@dataclass(frozen=True)
class Panels:
    diagonal: float
    height: float  # in diagonals
    slant: float  # of the sides, from the base
    pose: Pose
    frame_grey: float = 150
    cloth: float = 222
    ink: float = kit.INK


def arrange(chance: Chance, level: Level) -> Panels:
    return Panels(
        diagonal=chance.around(150, 17),
        height=chance.around(0.54, 0.02),
        slant=chance.around(55, 2),
        # Askew, or one could check that the V between the diagonals stands upright.
        # No further: near 45 degrees, a line's weight ripples against the pixel grid.
        pose=Pose(turn=chance.between(2, 7) * chance.sign(), mirror=chance.coin()),
    )


def draw(panels: Panels, error: float, time: float) -> Figure:
    height = panels.diagonal * panels.height
    lean = Point(height / math.tan(math.radians(panels.slant)), -height)
    diagonals = kit.split(panels.diagonal, error, 0.45)
    wide, narrow = (math.sqrt(each**2 - height**2) for each in diagonals)
    foot = Point((wide - narrow + lean.x) / 2, height / 2)
    left, head, right = foot + (-wide, -height), foot + lean, foot + (narrow, -height)
    outline = [left, right, right - lean, left - lean]
    long, short = (Line(foot, end, STROKE, panels.ink) for end in (left, right))
    frame = Curve(outline, STROKE, panels.frame_grey, closed=True)
    divider = Line(foot, head, STROKE, panels.frame_grey, round=True)
    # These round the ends, yet fade in the proof, where square ends meet the ruler exactly.
    caps = [Disc(end, STROKE / 2, panels.ink) for end in (left, foot, right)]
    context = [Polygon(outline, panels.cloth), frame, divider, *caps]
    claim = kit.SameLength(long, short)
    return Figure(context=context, targets=[long, short], claim=claim, pose=panels.pose)


# The regatta. A sail is the figure stood on end, and the middle of a boat's deck is its origin.

MAST = 26  # how far forward it stands
DARK_SKIES = "storm", "bottle"
BERTH = kit.Rect((-28, -210), 136, 496, corner=14)


def cut_sail(chance: Chance, level: Level, place: kit.Place) -> Panels:
    diagonal, height = chance.around(166, 19), chance.around(0.54, 0.02)
    pose = Pose((MAST - diagonal * height / 2 - 6, -chance.around(232, 8)), -90)
    sail = Panels(diagonal, height, chance.around(55, 2), pose, frame_grey=164, cloth=250)
    if level.variant in DARK_SKIES:
        return replace(sail, frame_grey=146, cloth=78, ink=252)
    return sail


def boat(timber: float, jib: float) -> list[Shape]:
    deck = kit.bend((-82, -16), (0, 4), (88, -26), 7)
    hull = Polygon(deck + kit.bend((62, 22), (0, 50), (-66, 24), 7), timber)
    foresail = Polygon([(MAST + 8, -210), (82, -38), (MAST + 8, -30)], jib)
    pennant = Polygon([(MAST, -446), (MAST + 40, -438), (MAST, -430)], timber)
    return [foresail, Line((MAST, 0), (MAST, -446), 4.5, timber), pennant, hull]


def waves(y: float, phase: float, paint: float, crest: float) -> list[Shape]:
    """A row of scallops, as a child would cut them. Only the middle ones need to be smooth."""
    shapes = [kit.land(y + 24, paint)]
    for x in kit.spread(phase - 1470, phase + 1260, 14):
        steps = 10 if abs(x) < 850 else 5
        trough = kit.bend((x, y - 14), (x + 130, y + 54), (x + 211, y - 14), steps)
        water = Polygon([*trough, (x + 211, y + 28), (x, y + 28)], paint)
        shapes += [water, Curve(trough, 3, crest)]
    return shapes


def fish(at: Point, paint: float, turn: float = 0) -> Shape:
    tail = Polygon([(-22, 0), (-48, -15), (-48, 15)], paint)
    parts = [tail, kit.Ellipse((0, 0), 66, 26, paint), Disc((20, -3), 2.6, 255 - paint)]
    return kit.Group(parts, Pose(at, turn))


def bottle() -> list[Shape]:
    """It lies on a table with the sea still in it, and the fish outside."""

    def glass(rim: float, paint: float) -> list[kit.Rect]:
        body = kit.Rect((-170, -6), 880 + rim, 566 + rim, paint, corner=70 + rim / 2)
        shoulder = kit.Rect((100, -6), 800 + rim, 566 + rim, paint, corner=230 + rim / 2)
        return [body, shoulder, kit.Rect((520, -6), 140, 110 + rim, paint)]

    inside = glass(0, 34)
    sea = [kit.Group([kit.land(212, 112)], clip=part) for part in inside[:2]]
    cork = Polygon([(548, -56), (622, -64), (622, 52), (548, 44)], 140)
    lip = kit.Rect((586, -6), 20, 146, 210, corner=10)
    gleam = Curve(kit.bend((370, -236), (440, -200), (464, -120)), 8, 210)
    table = [kit.sky(6, 6), kit.land(282, 62), fish(Point(560, 269), 220)]
    return [*table, *glass(12, 210), *inside, *sea, cork, lip, gleam]


def berths(chance: Chance, level: Level) -> list[Pose]:
    """They all heel the same way, and far boats take turns with near ones."""
    span, middle = (990, -70) if level.variant == "bottle" else (1150, 24)
    pitch, first, poses = min(228, span / level.count), chance.whole(0, 1), []
    for index in range(level.count):
        y, scale = (184, 1.0) if (index + first) % 2 else (246, 1.08)
        if level.variant == "bottle":
            y, scale = 204, scale * 0.9
        elif level.variant == "ebb":
            y, scale = y - 56, scale * 0.9
        x = middle + (index - (level.count - 1) / 2) * pitch
        heel = chance.between(6, 8.5) if level.variant == "storm" else -chance.between(2.5, 5)
        poses.append(Pose((x - 5 * max(heel, 0), y + chance.around(0, 6)), heel, scale))
    return poses


def legs(chance: Chance, at: Point) -> list[Shape]:
    """When the sea has gone, a boat must walk."""
    stride = chance.between(0.5, 1.1)
    hind = (-20, 24), (-30, 62), (-66, 90), (-48, 98)
    fore = (16, 24), (50, 56), (44, 98), (70, 96)
    limbs = [Curve([at + (x * stride, y) for x, y in leg], 6, 16) for leg in (hind, fore)]
    return [kit.Ellipse(at + (-24, 100), 170, 12, 196), *limbs]


def regatta(chance: Chance, level: Level) -> kit.Scenery:
    poses = berths(chance, level)
    x, _ = min((pose.at for pose in poses[1:-1]), key=lambda at: at[1])  # room for the fish
    timber, jib = (220, 120) if level.variant in DARK_SKIES else (16, 164)
    far, near = (
        [kit.Group(boat(timber, jib), pose) for pose in poses if (pose.at[1] > 215) == is_near]
        for is_near in (False, True)
    )
    if level.variant == "storm":
        bolt = (-510, -330), (-590, -190), (-562, -186), (-618, -20), (-594, -18), (-622, 160)
        backdrop = [kit.sky(6, 40, 200), Curve([(-300, -kit.FAR), *bolt], 4, 250)]
        backdrop += [*waves(164, 40, 48, 110), *far, *waves(222, 140, 70, 170), *near]
        backdrop += [*waves(288, 60, 22, 240), fish(Point(x, 268), 240, -24)]
    elif level.variant == "ebb":
        backdrop = [kit.sky(84, 128, 130), kit.land(146, 234), fish(Point(x, 280), 70)]
        backdrop += [limb for pose in poses for limb in legs(chance, Point(*pose.at))] + far + near
    elif level.variant == "bottle":
        backdrop = [*bottle(), *far, *near]
    else:
        wakes = [kit.Ellipse(Point(*pose.at) + (-14, 34), 220, 12, 190) for pose in poses]
        # Somebody is fishing with the sun for bait.
        backdrop = [kit.sky(206, 206), kit.land(176, 84), *wakes, *far, *near]
        backdrop += [Line((584, -kit.FAR), (584, -170), 1.5), Disc((584, -170), 34, 255)]
        backdrop.append(fish(Point(576, -84), 16, -76))
    places = [kit.Place(one.at, BERTH, (0, 12), turn=one.turn, scale=one.scale) for one in poses]
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


REGATTA = kit.Scene(regatta, arrange=cut_sail)

ILLUSION = kit.Illusion(
    id="sander",
    name="Sander parallelogram",
    family="length",
    discoverer="Friedrich Sander",
    year=1926,
    explanation=(
        "The two diagonals are the same length, yet the one in the large panel looks longer. "
        "Each may borrow some of its panel's size, or we may read the figure as a rectangle seen "
        "at a slant; the cause is not settled. Matthew Luckiesh printed it before Sander, in 1922."
    ),
    source="Sander 1926, Neue Psychologische Studien 1:159",
    fake=kit.Fake("%", trivial=45, default=12, hardest=2, noise=9),
    board=kit.Tiles(366, 138),
    levels=[
        Level(4),
        Level(6, [kit.Drift()]),
        Level(6, [kit.Mirror(), kit.Slide()]),
        Level(8, [kit.Decoys(1), kit.Clutter()]),
        Level(9, [kit.Tunnel(), kit.Lure()]),
        Level(5, board=REGATTA, ground=200),
        Level(5, board=REGATTA, ground=24, variant="storm"),
        Level(6, board=REGATTA, ground=214, variant="ebb"),
        Level(6, board=REGATTA, ground=24, variant="bottle"),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("slant", "degrees", 45, 90),
        kit.Parameter("height", "diagonals", 0.4, 0.62),
        kit.Parameter("frame_grey", "levels", 70, 222),
    ],
    arrange=arrange,
    draw=draw,
    rank=200,
    kit=2,
)
