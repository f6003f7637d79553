"""A span filled with ticks looks longer than the equal, empty span beside it."""

from dataclasses import dataclass
from functools import partial

from fakeillusions import kit
from fakeillusions.kit import Disc, Ellipse, Group, Line, Point, Polygon, Pose, Rect, Shape

STROKE = 4.5
REACH = 190  # from the tile's middle to either side


@dataclass(frozen=True)
class Spans:
    length: float
    ticks: int  # varied, or their spacing would give the length away
    height: float
    place: float  # a share of the slack: keeps the divider off the tile's middle
    pose: Pose
    tick_height: float = 1  # of the filling ticks, as a share of the three that mark the spans
    filled: float = 1  # the share of its span over which they are spread


def arrange(chance: kit.Chance, level: kit.Level) -> Spans:
    length = chance.around(156, 22)
    return Spans(
        length=length,
        ticks=chance.whole(9, 12),
        height=length * chance.around(0.34, 0.02),
        place=chance.around(0, 1),
        pose=chance.pose(turn=2.5, mirror=True),
    )


def draw(spans: Spans, error: float, time: float) -> kit.Figure:
    long, short = kit.split(spans.length, error)
    half = (long + short) / 2
    left = spans.place * (REACH - half) - half
    divider, right = left + long, left + long + short

    def tick(x: float, share: float = 1) -> Line:
        reach = share * spans.height / 2
        return Line((x, -reach), (x, reach), STROKE, round=True)

    # Pale, so that the empty span still looks empty.
    filled, empty = (Line((divider, 0), (end, 0), STROKE, 176) for end in (left, right))
    fillers = kit.spread(left + (1 - spans.filled) * long, divider, round(spans.ticks) + 2)[1:-1]
    return kit.Figure(
        covers=[tick(x, spans.tick_height) for x in fillers],
        targets=[filled, empty, tick(left), tick(divider), tick(right)],
        claim=kit.SameLength(filled, empty),
        pose=spans.pose,
    )


# The penguins' voyage. They all crowd into one room of each cabin, and leave the other empty.

FLOOR, JAMB = 48, 7  # from a cabin's middle down to its floor, and half the thickness of a wall
FRAME, PLATE = 70, Point(0, 79)  # the walls' grey, and where the number hangs from them


@dataclass(frozen=True)
class Cabin:
    length: float
    penguins: int
    pose: Pose


def crowd(chance: kit.Chance, level: kit.Level, place: kit.Place) -> Cabin:
    return Cabin(chance.around(205, 21), chance.whole(6, 7), Pose(mirror=chance.coin()))


def penguin(feet: Point) -> Shape:
    """Slim and upright, so that it serves as a tick."""
    coat = [Ellipse((0, -34), 22, 64, 8), Polygon([(-8, -24), (-13, -1), (2, -6)], 8)]
    head = [Disc((1, -69), 8.5, 8), Polygon([(6, -74), (19, -68), (6, -65)], 8)]
    front = [Ellipse((4, -32), 11, 46, 255), Disc((3.5, -71), 2.2, 255)]
    return Group([*coat, *head, *front, Ellipse((5, -2), 17, 4, 8)], Pose(feet))


def draw_cabin(cabin: Cabin, error: float, time: float) -> kit.Figure:
    """The targets are handrails: the numbers would cover a floor in an upright window."""
    long, short = kit.split(cabin.length, error, share=0.36)
    spans = (-JAMB, -JAMB - long), (JAMB, JAMB + short)
    rails = [Line((near, -14), (far, -14), 5, 150) for near, far in spans]
    frame = Line((-long - 3 * JAMB, 0), (short + 3 * JAMB, 0), 2 * FLOOR + 12, FRAME)
    rooms = [Line((near, 0), (far, 0), 2 * FLOOR - 2, 226) for near, far in spans]
    xs = kit.spread(-JAMB - long + 19, -JAMB - 22, cabin.penguins)
    birds = [penguin(Point(x, FLOOR - 2)) for x in xs]
    context, claim = [frame, *rooms], kit.SameLength(*rails)
    return kit.Figure(context=context, targets=rails, covers=birds, claim=claim, pose=cabin.pose)


def straggler(at: tuple[float, float], paint: float) -> list[Shape]:
    """One penguin travels by balloon."""
    balloon = [Line((8, -44), (26, -100), 1.6, paint), Ellipse((31, -118), 34, 42, paint, turn=16)]
    return [Group([*balloon, penguin(kit.ORIGIN)], Pose(at))]


def iceberg(view: Pose) -> list[Shape]:
    peaks = [(-560, -96), (-440, -200), (-350, -170), (-210, -330), (-60, -190), (30, -240)]
    keel = [(-560, -98), (540, -98), (620, -50), (604, 120), (616, 230), (470, 316), (260, 296)]
    keel += [(40, 440), (-190, 310), (-420, 330), (-610, 240), (-604, 90), (-618, -20)]
    shade = Polygon([(-210, -330), (-60, -190), (30, -96), (-170, -96), (-236, -200)], 206)
    ice = [Polygon(keel, 180), Polygon([*peaks, (150, -160), (400, -160), (540, -96)], 255), shade]
    return [kit.sky(120, 120), kit.land(-96, 10), Group([*ice, *straggler((310, -160), 8)], view)]


def liner(view: Pose) -> list[Shape]:
    hull = [(-626, -104), (440, -104), (664, -160), (616, 90), (590, 420), (-600, 420)]
    ship: list[Shape] = [Polygon(hull, 14), Rect((0, -132), 680, 220, 14, corner=30)]
    for x in (-250, -160, 170, 260):
        ship += [Line((x, -230), (x - 14, -322), 56, 14), Rect((x - 10, -294), 58, 14, 246)]
    waves = [Disc((x, 350), 64, 150) for x in range(-2400, 2400, 96)]
    ship += [Disc((604, -104), 11, 246), *straggler((-560, -150), 14)]
    return [kit.sky(246, 246), Group(ship, view), *waves, kit.land(340, 150)]


def airship(view: Pose) -> list[Shape]:
    fins = [(-380, -70), (-560, -316), (-690, -316), (-640, -70), (-690, 176), (-560, 176)]
    stays = [Line((x * 1.3, 100), (x, 190), 4, 180) for x in (-290, -180, 180, 290)]
    rim = [kit.polar(1, angle) for angle in range(0, 360, 4)]
    skin = [(680 * x * (1 + y * y / 5), 226 * y * (1 + x * x / 5) - 70) for x, y in rim]
    ship = [Polygon(fins, 180), *stays, Rect((0, 248), 620, 172, 180, corner=44)]
    ship += [Polygon(skin, 252)]
    return [kit.sky(62, 62), Group([*ship, *straggler((520, 300), 252)], view)]


def suitcase(view: Pose) -> list[Shape]:
    case: list[Shape] = [Rect((0, -240), 300, 170, 14, corner=56, outline=26)]
    case += [Rect((x, -254), 90, 40, 250, corner=8) for x in (-400, 400)]
    corners = [Disc((x, y), 60, 210) for x in (-625, 625) for y in (-250, 320)]
    lid = Rect((0, 35), 1250, 570, 14, corner=44)
    case += [lid, Group(corners, clip=lid), *straggler((-690, 320), 250)]
    return [kit.sky(176, 176), kit.land(240, 110), Group(case, view)]


# Each vessel, with its tilt, its scale, and the heights of its decks in the order that they fill.
VESSELS = {
    "iceberg": (iceberg, 0, 1, (180, 0, -180)),
    "liner": (liner, -3, 0.95, (164, -2, -168)),
    "airship": (airship, 3, 0.88, (10, -156, 226)),
    "suitcase": (suitcase, 0, 0.88, (206, 26, -154)),
}


def voyage(chance: kit.Chance, level: kit.Level) -> kit.Scenery:
    vessel, tilt, scale, decks = VESSELS[level.variant]
    view = Pose(turn=(way := chance.sign()) * tilt, scale=scale, mirror=way < 0)
    shifts = zip((-20, 20, -20), decks, strict=True)  # so that no cabin is a ruler for the next
    berths = [Point(x + shift, y) for shift, y in shifts for x in (-292, 292)][: level.count]
    if level.count % 2:
        berths[-1] = Point(0, berths[-1].y)
    berths.sort(key=lambda at: (at.y, way * at.x))
    place = partial(kit.Place, size=Rect((0, 22), 582, 160), turn=view.turn, scale=scale)
    places = [place(view.apply(at), number=PLATE) for at in berths]
    plates = [Group([Rect(at + (0, 66), 68, 86, FRAME, corner=34)], view) for at in berths]
    ship = vessel(view)
    return kit.Scenery(1248, 612, plates, places, backdrop=ship, striped_area=150_000, needed=[])


VOYAGE = kit.Scene(voyage, arrange=crowd, draw=draw_cabin)

ILLUSION = kit.Illusion(
    id="oppel-kundt",
    name="Oppel-Kundt",
    family="length",
    discoverer="Johann Joseph Oppel and August Kundt",
    year=1855,
    explanation=(
        "The stretch filled with ticks is exactly as long as the empty one beside it. A space "
        "divided into many parts looks longer than one with nothing in it. People have studied "
        "this since the 1850s and still disagree about why."
    ),
    source="Oppel 1855; Kundt 1863",
    fake=kit.Fake("%", trivial=50, default=12, hardest=2, noise=9),
    board=kit.Tiles(386, 86),
    levels=[
        kit.Level(4),
        kit.Level(6, [kit.Drift()]),
        kit.Level(8, [kit.Clutter()]),
        kit.Level(9, [kit.Sway(), kit.Lure()]),
        kit.Level(9, [kit.Tunnel()]),
        kit.Level(4, board=VOYAGE, ground=24, variant="iceberg"),
        kit.Level(5, board=VOYAGE, ground=232, variant="liner"),
        kit.Level(5, board=VOYAGE, ground=24, variant="airship"),
        kit.Level(6, board=VOYAGE, ground=232, variant="suitcase"),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("ticks", "ticks", 0, 16),
        kit.Parameter("tick_height", "shares", 0.2, 1.3),
        kit.Parameter("filled", "spans", 0.5, 1),
    ],
    arrange=arrange,
    draw=draw,
    pattern=True,
    rank=240,
    kit=2,
)
