"""A patch that stands still seems displaced the way that its stripes drift."""

from dataclasses import dataclass, replace

from fakeillusions import kit
from fakeillusions.kit import Chance, Disc, Group, Level, Point, Polygon, Pose, Rect, Shape

GREY, RADIUS = 150, 52


@dataclass(frozen=True)
class Row:
    gap: float
    phases: tuple[float, ...]
    pose: Pose
    grey: float = GREY  # of the ground, into which the patches must melt
    rate: float = 2.5  # stripes a second
    period: float = 26
    contrast: float = 124  # in levels, from a dark stripe to a light one


def arrange(chance: Chance, level: Level) -> Row:
    gap = chance.around(98, 4)
    phases = tuple(chance.between(0, 1) for _ in range(3))
    pose = Pose((chance.around(0, 5), 0), chance.around(0, 12), mirror=chance.coin())
    return Row(gap, phases, pose)


def draw(row: Row, error: float, time: float) -> kit.Figure:
    # Round a dark grey, stronger stripes would have to be darker than black.
    greys = kit.greys_around(row.grey, min(row.contrast, 1.35 * row.grey))
    shift = row.gap * error / 100

    def patch(index: int, x: float, way: int) -> Disc:
        at = Point(x, (index - 1) * row.gap)
        crest = at + (way * row.period * ((row.phases[index] + row.rate * time) % 1), 0)
        return kit.soft_disc(at, RADIUS, kit.Grating(row.period, *greys, at=crest))

    middle, outer = patch(1, shift / 2, 1), [patch(index, -shift / 2, -1) for index in (0, 2)]
    claim = kit.SameCentre([middle], outer, span=(row.gap, 0))
    return kit.Figure(targets=[middle, *outer], claim=claim, pose=row.pose)


# The street. Each chimney lets out three puffs of smoke, and its mouth is their origin.


@dataclass(frozen=True)
class Weather:
    sky: float
    roof: float
    wall: float
    window: float
    lean: float  # of the smoke


WATER, STREET_LEVEL = 226, 420  # the street is out of sight, but for an upright window
PLUME = Rect((0, -146), 142, 420)
WEATHERS = {
    "noon": Weather(sky=164, roof=20, wall=240, window=20, lean=6),
    "snow": Weather(sky=104, roof=244, wall=14, window=226, lean=9),
    "flood": Weather(sky=184, roof=20, wall=240, window=20, lean=6),
    "voyage": Weather(sky=128, roof=20, wall=240, window=20, lean=21),
}


def puff(chance: Chance, level: Level, place: kit.Place) -> Row:
    pose = Pose((chance.around(0, 6), chance.around(-192, 4)), mirror=chance.coin())
    return replace(arrange(chance, level), pose=pose, grey=WEATHERS[level.variant].sky)


def house(chance: Chance, mouth: Point, side: int, width: float, weather: Weather) -> list[Shape]:
    """Its chimney stands on one slope of its gable."""
    ridge = mouth + (side * 30, chance.between(66, 72))
    left, right = (ridge + (way * width / 2, 56) for way in (-1, 1))
    chimney = [Rect(mouth + (0, y), w, h, weather.roof) for y, w, h in ((54, 54, 100), (7, 68, 12))]
    front = [ridge, right, (right.x, STREET_LEVEL), (left.x, STREET_LEVEL), left]
    roof = kit.Curve([left, ridge, right], 15, weather.roof)
    bays = [ridge + (x, y) for y in (76, 138, 200) for x in (-width / 4, 0, width / 4)]
    glazed = [at for at in bays if chance.between(0, 1) < 0.7]
    windows = [Rect(at, 19, 34, weather.window, corner=2) for at in glazed]
    return [*chimney, Polygon(front, weather.wall), roof, *windows]


def terrace(chance: Chance, foot: float, paint: float) -> list[Shape]:
    """The rest of the town, far off and too low to reach the smoke."""
    shapes = [kit.land(foot, paint)]
    for x in range(-1400, 1401, 70):
        eaves, peak = foot - chance.between(10, 50), chance.pick([0, 22, 30, 58])
        points = [(x - 36, foot + 2), (x - 36, eaves), (x, eaves - peak), (x + 36, eaves)]
        shapes.append(Polygon([*points, (x + 36, foot + 2)], paint))
    return shapes


def paper_boat(at: Point, turn: float) -> Shape:
    hull = Polygon([(-42, -22), (0, -14), (42, -22), (24, 0), (-24, 0)], 250)
    return Group([Polygon([(-20, -12), (0, -48), (20, -12)], 214), hull], Pose(at, turn))


def swell(y: float, offset: float, paint: float) -> list[Shape]:
    """Water whose edge is a row of round billows."""
    billows = [Disc((x + offset, y + 56), 66, paint) for x in range(-1500, 1501, 84)]
    return [*billows, kit.land(y + 10, paint)]


def flood(chance: Chance, mouths: list[Point], way: float) -> list[Shape]:
    shapes = [kit.land(WATER, 44)]
    for x, _ in mouths:
        for depth, width in enumerate((140, 96, 58, 24)):
            at = x + 30 * way + chance.around(0, 12), WATER + 12 + 17 * depth
            shapes.append(Rect(at, width, 7 - depth, 184, corner=2))
    between = mouths[1].towards(mouths[2], 0.5).x + 30 * way
    return [*shapes, paper_boat(Point(between, WATER + 68), 4 * way)]


def liner(way: float) -> list[Shape]:
    """The whole street has put to sea, and the wind lays its smoke astern."""
    hull = Polygon([(-620, 180), (-530, 214), (540, 214), (510, 330), (-540, 330)], 14)
    ports = [Disc((x, 240), 7, 240) for x in range(-450, 500, 52)]
    ship = Group([hull, *ports], Pose(mirror=way < 0))
    return [ship, *swell(278, 0, 206), paper_boat(Point(way * 580, 290), -8), *swell(298, 42, 246)]


def snowfall(chance: Chance, places: list[kit.Place]) -> list[Shape]:
    """It keeps clear of the smoke."""
    puffs = [kit.polar(far, one.turn - 90) + one.at for one in places for far in (90, 190, 290)]
    area = Rect((0, -300), 1700, 1100)
    flakes = kit.scatter(chance, 150, area, 44, avoiding=[Disc(at, 92) for at in puffs])
    return [Disc(at, chance.between(2, 4.4), 240) for at in flakes]


def street(chance: Chance, level: Level) -> kit.Scenery:
    weather, way = WEATHERS[level.variant], chance.sign()
    is_afloat = level.variant == "voyage"
    pitch = min(250, (1060 if is_afloat else 1200) / level.count)
    drop, stagger = (42, 0) if is_afloat else (74, 24)
    places, mouths, houses = [], [], []
    for index in range(level.count):
        x = (index - (level.count - 1) / 2) * pitch - way * (30 if is_afloat else 20)
        mouth = Point(x, drop + index % 2 * stagger + chance.around(0, 8))
        lean = way * chance.around(weather.lean, 1)
        places.append(kit.Place(mouth, PLUME, Point(0, 42).turned(-lean), turn=lean))
        mouths.append(mouth)
        houses += house(chance, mouth, int(way), pitch - 42, weather)
        for at, radius in (((-5, -11), 6), ((7, -26), 9)):
            houses.append(Disc(mouth + Point(*at).turned(lean), radius, weather.sky + 44))
    backdrop = [kit.land(-kit.FAR, weather.sky)]
    if level.variant == "flood":
        backdrop.append(Disc((mouths[-2].x - pitch / 2, 208), 124, 252))
        front = flood(chance, mouths, way)
    elif is_afloat:
        backdrop += swell(236, 20, 84)
        front = liner(way)
    else:
        backdrop += terrace(chance, 210, weather.sky * 0.68)
        front = [kit.land(STREET_LEVEL, weather.roof)]
        # The boat is stranded on a steeple, waiting for the flood.
        tip = Point(mouths[1].x + pitch / 2, 116)
        steeple = Polygon([tip - (0, 4), tip + (16, 100), tip + (-16, 100)], weather.sky * 0.68)
        backdrop += [steeple, paper_boat(tip, -8 * way)]
    if level.variant == "snow":
        backdrop += snowfall(chance, places)
        front.append(kit.hills(chance, 312, 30, 244, width=500))
    height, area, town = 660 if is_afloat else 612, 9.6 * level.count * RADIUS**2, houses + front
    return kit.Scenery(1248, height, town, places, backdrop=backdrop, striped_area=area, needed=[])


STREET = kit.Scene(street, arrange=puff)
STREETS = [
    Level(count, board=STREET, ground=weather.sky, variant=name)
    for count, (name, weather) in zip((5, 5, 6, 6), WEATHERS.items(), strict=True)
]

ILLUSION = kit.Illusion(
    id="drifting-patch",
    name="Drifting patch",
    family="motion",
    discoverer="Vilayanur Ramachandran and Stuart Anstis",
    year=1990,
    explanation=(
        "The three patches stand still, in a straight row. The stripes in the middle one drift "
        "against the others, and we see each patch a little way along its drift, so the row looks "
        "bent. It bends most when you look beside it."
    ),
    source="Ramachandran and Anstis 1990, Perception 19, 611; De Valois and De Valois 1991",
    fake=kit.Fake("%", trivial=22, default=6, hardest=1.5, noise=3.8),
    board=kit.Tiles(176, 316),
    levels=[Level(4), *STREETS],
    parameters=[
        kit.Parameter("rate", "Hz", 0, 2.8),
        kit.Parameter("period", "units", 14, 36),
        kit.Parameter("contrast", "levels", 80, 170),
    ],
    arrange=arrange,
    draw=draw,
    ground=GREY,
    motion=True,
    pattern=True,
    rank=135,
    kit=2,
)
