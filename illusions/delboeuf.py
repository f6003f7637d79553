"""A disc in a snug ring looks wider than its twin in a roomy one."""

from dataclasses import dataclass
from functools import cache, partial

from fakeillusions import kit
from fakeillusions.kit import Chance, Disc, Group, Level, Line, Point, Pose, Rect, Ring, Shape

STROKE = 5


@dataclass(frozen=True)
class Pair:
    radius: float
    snug: float  # each ring's radius, in radii of its disc
    roomy: float
    rise: float  # keeps the discs' edges from lining up
    pose: Pose
    rim: float = STROKE


def arrange(chance: Chance, level: Level) -> Pair:
    return Pair(
        radius=chance.around(27, 3.5),
        snug=chance.around(1.38, 0.03),
        roomy=chance.around(3.2, 0.15),
        rise=chance.between(14, 40) * chance.sign(),
        pose=chance.pose(mirror=True),
    )


def plate(
    at: Point, radius: float, rim: float, china: float = 252, ink: float = kit.INK
) -> list[Shape]:
    return [Disc(at, radius, china), Ring(at, radius, rim, ink)]


def draw(pair: Pair, error: float, time: float) -> kit.Figure:
    wide, narrow = kit.split(pair.radius, error)
    # The snug ring grows with its disc, or the gap would tell. The roomy one follows its disc only
    # half way, or the figure's outline would.
    snug, roomy = wide * pair.snug, (narrow + pair.radius) / 2 * pair.roomy
    left, right = Point(-roomy - 11, pair.rise), Point(snug + 11, 0)
    hugged, lost = Disc(left, wide, 96), Disc(right, narrow, 96)
    return kit.Figure(
        context=[*plate(left, snug, pair.rim), *plate(right, roomy, pair.rim)],
        targets=[hugged, lost],
        claim=kit.SameSize(hugged, lost),
        pose=pair.pose,
    )


# The table, from above. Each guest has a plate and a cup, and sits towards positive y.

PLATE, CUP = Point(-34, 0), Point(104, -40)
Room = tuple[list[Pose], list[Shape | kit.Moving]]  # the seats and the scenery


@dataclass(frozen=True)
class Cover:
    radius: float
    snug: float
    roomy: float
    handle: float  # the way that the cup's handle points
    greys: tuple[float, float, float]  # of the china, its rims and the helpings


def serve(chance: Chance, level: Level, place: kit.Place) -> Cover:
    helping = chance.around(0, 10)
    greys = (14, 240, 170 + helping) if level.variant == "night" else (252, 16, 96 + helping)
    sizes = chance.around(24.5, 2.6), chance.around(1.38, 0.03), chance.around(3.2, 0.08)
    return Cover(*sizes, chance.between(-20, 50), greys)


def draw_cover(cover: Cover, error: float, time: float) -> kit.Figure:
    wide, narrow = kit.split(cover.radius, error)
    snug, roomy = wide * cover.snug, (narrow + cover.radius) / 2 * cover.roomy
    china, ink, helping = cover.greys
    grip = [CUP + kit.polar(snug + out, cover.handle) for out in (0, 12)]
    crockery = plate(CUP, snug, 4.5, china, ink) + plate(PLATE, roomy, 4.5, china, ink)
    hugged, lost = Disc(CUP, wide, helping), Disc(PLATE, narrow, helping)
    return kit.Figure(
        context=[Line(grip[0], grip[1], 10, ink, round=True), *crockery],
        targets=[hugged, lost],
        claim=kit.SameSize(hugged, lost),
    )


def fork(pose: Pose, paint: float) -> Shape:
    return Group([upright_fork(paint)], pose)


@cache
def upright_fork(paint: float) -> Shape:
    tines = [Line((x, -36), (x, -62), 2.6, paint, round=True) for x in (-7.5, -2.5, 2.5, 7.5)]
    stem = Line((0, -30), (0, 62), 5, paint, round=True)
    return Group([*tines, kit.Sector((0, -37), 0, 9, 0, 180, paint), stem])


def knife(pose: Pose, paint: float) -> Shape:
    blade = kit.Polygon([(3, -62), (3, 12), (-8, 8), (-8, -36), (-4, -54)], paint)
    return Group([blade, Line((0, 10), (0, 62), 6, paint, round=True)], pose)


def rows(count: int, across: float, table: Pose) -> list[Pose]:
    """The seats along both sides of a long table."""
    seats, far = [], (count + 1) // 2
    for side, number in ((-1, far), (1, count - far)):
        for index in range(number):
            x = (index - (number - 1) / 2) * 376 + (0 if count % 2 else 30 * side)
            seats.append(Pose((x, across * side), 90 - 90 * side).inside(table))
    return seats


def laid(seats: list[Pose], top: Shape, steel: float, wood: float) -> list[Shape]:
    """The chairs, the table's top and the cutlery."""
    chair = [Rect((0, 132), 112, 84, wood, corner=16), Rect((0, 182), 128, 11, wood, corner=5)]
    cutlery = [fork(Pose((-142, 8)), steel), knife(Pose((118, 56), 70, 0.8), steel)]
    return [*(Group(chair, seat) for seat in seats), top, *(Group(cutlery, seat) for seat in seats)]


def banquet(chance: Chance, count: int) -> Room:
    """It has no end. A fish has left its plate, and swims off through the cloth."""
    table = Pose(turn=chance.sign() * 4)
    seats = rows(count, 116, table)
    cloth: list[Shape] = [Rect((0, 0), 2 * kit.FAR, 452, 206)]
    cloth += [Rect((0, y), 2 * kit.FAR, 3, 150) for y in (-216, 216)]
    tail = kit.Polygon([(-22, 0), (-52, -14), (-45, 0), (-52, 14)], 40)
    fish = [kit.Ellipse((0, 0), 66, 22, 40), tail, Disc((21, -2), 2.5, 206)]
    ripples = [kit.Sector((-10, 0), r, r + 2, 140, 80, 150) for r in (56, 72, 88)]
    cloth.append(Group([*fish, *ripples], Pose((570, 90), -20)))
    return seats, [kit.sky(26, 26), *laid(seats, Group(cloth, table), 70, 132)]


def hands(time: float) -> list[Shape]:
    """They go backwards."""
    hour = fork(Pose((0, -36), scale=0.8).inside(Pose(turn=-50 - time / 4)), 240)
    minute = knife(Pose((0, -44), scale=0.9).inside(Pose(turn=70 - 3 * time)), 240)
    return [hour, minute, Disc((0, 0), 8, 240)]


def clock(chance: Chance, count: int) -> Room:
    seats = []
    for index in range(count):
        angle = 360 * (index + 0.5) / count - 90
        x, y = kit.polar(1, angle + kit.polar(9, 2 * angle).y)  # evenly spaced round an oval
        seats.append(Pose((395 * x, 196 * y), Point(x / 385, y / 240).angle - 90, 0.92))
    face: list[Shape] = [kit.Ellipse((0, 0), 1170, 680, 120), kit.Ellipse((0, 0), 1140, 650, 30)]
    for minute in range(60):
        (x, y), inward = kit.polar(1, 6 * minute), 10 if minute % 5 else 26
        outer = Point(x * 558, y * 314)
        face.append(Line(outer, outer - (x * inward, y * inward), 2 + inward / 7, 170))
    mats = [Group([Rect((16, 0), 300, 190, 150, corner=30)], seat) for seat in seats]
    crown = [Rect((596, 0), 40, 26, 120), Rect((622, 0), 28, 84, 30, corner=10)]
    return seats, [kit.sky(232, 232), *crown, *face, *mats, kit.Moving(hands)]


def night(chance: Chance, count: int) -> Room:
    """The room is in daylight, but the table's top is the night sky."""
    table = Pose(turn=chance.sign() * 3)
    seats, top = rows(count, 116, table), Rect((0, 0), 1230, 452, 34, corner=40)
    crockery = [Disc(seat.apply(at), 96) for seat in seats for at in (PLATE, CUP)]
    spots = kit.scatter(chance, 70, Rect((0, 0), 1190, 420), 12, avoiding=crockery)
    stars = [Disc(at, chance.between(0.8, 2), 230) for at in spots]
    moon = kit.crescent((566, -130), 32, 250, turn=-20)
    return seats, [kit.sky(226, 226), *laid(seats, Group([top, *stars, moon], table), 150, 120)]


def shoal(starts: list[Point], time: float) -> list[Shape]:
    """The forks swim off under the leaves."""
    poses = [
        Pose(((x + 24 * time) % 1800 - 900, y), 90 + kit.polar(7, 90 * time + x).y, 0.7)
        for x, y in starts
    ]
    return [fork(pose, 190) for pose in poses]


def pond(chance: Chance, count: int) -> Room:
    """The table has sunk, and each cover floats on a lily pad."""
    spots = [Point(*seat.at) for seat in rows(count, 154, Pose())]
    seats = [Pose(at + (at.y / 4, chance.around(0, 8)), chance.around(8, 48), 0.9) for at in spots]
    leaf = [kit.Ring((16, 0), 170, 2, 76), Disc((16, 0), 156, 150)]
    leaf.append(kit.Polygon([(20, 100), (46, 158), (0, 159)], 40))
    taken = [Disc(seat.at, 205) for seat in seats]
    small = kit.scatter(chance, 26, Rect((0, 0), 1900, 1300), 130, avoiding=taken)
    pads = [
        kit.Sector(at, 0, chance.between(20, 46), chance.between(0, 360), 332, 96) for at in small
    ]
    forks = kit.Moving(partial(shoal, kit.scatter(chance, 9, Rect((0, 0), 1800, 90), 110)))
    return seats, [kit.sky(40, 40), forks, *pads, *(Group(leaf, seat) for seat in seats)]


ROOMS = {"banquet": banquet, "clock": clock, "night": night, "pond": pond}


def table(chance: Chance, level: Level) -> kit.Scenery:
    seats, backdrop = ROOMS[level.variant](chance, level.count)
    number = Point(0, 142) if level.variant in ("banquet", "night") else Point(92, 52)
    outline = kit.hull([Disc(PLATE, 92), Disc(CUP, 64), Disc(number, 20)], margin=3)
    places = [kit.Place(one.at, outline, number, turn=one.turn, scale=one.scale) for one in seats]
    return kit.Scenery(1248, 640, [], places, backdrop=backdrop, needed=[])


table_level = partial(Level, board=kit.Scene(table, arrange=serve, draw=draw_cover))

ILLUSION = kit.Illusion(
    id="delboeuf",
    name="Delboeuf",
    family="size",
    discoverer="Joseph Delboeuf",
    year=1865,
    explanation=(
        "The two grey discs are the same size, like equal helpings on a small plate and a large "
        "one. A close ring seems to draw the disc's edge out towards it, while a distant ring "
        "makes its disc look small. Why the brain does this is still debated."
    ),
    source="Delboeuf 1865, Bulletins de l'Académie Royale de Belgique 19:195",
    fake=kit.Fake(
        "%", trivial=45, default=10, hardest=2, noise=10.1, noise_source="Makowski et al. 2023"
    ),
    board=kit.Tiles(318, 210),
    levels=[
        Level(4),
        Level(6, [kit.Sway()]),
        Level(6, [kit.Slide(), kit.Drift()]),
        Level(8, [kit.Decoys(1), kit.Clutter()]),
        Level(9, [kit.Tunnel(), kit.Lure()]),
        table_level(5, ground=214, variant="banquet"),
        table_level(5, ground=226, variant="clock"),
        table_level(6, ground=24, variant="night"),
        table_level(6, ground=200, variant="pond"),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("snug", "radii", 1.2, 2),
        kit.Parameter("roomy", "radii", 1.4, 3.6),
        kit.Parameter("rim", "units", 1, 8),
    ],
    arrange=arrange,
    draw=draw,
    rank=110,
    kit=2,
)
