"""Two copies of a tower, seen from below, seem to lean apart."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from fakeillusions import kit
from fakeillusions.kit import Chance, Disc, Group, Level, Line, Point, Polygon, Pose, Rect, Shape

BLACK, WHITE = 14, 248
DUSK = 84  # dark enough that black ladders on it make no glaring stripes


@dataclass(frozen=True)
class Pair:
    height: float
    width: float  # of a foot
    lean: float
    body: Callable[["Pair"], list[Shape]]
    ink: float = BLACK  # of the target, which runs up its back
    bank: float = BLACK  # the cloud, bush or rock that it rises from
    hide: float = 170
    taper: float = 0.42  # the top's width, as a share of the foot's
    apart: float = 1.08  # in widths
    mirror: bool = False

    def at(self, across: float, up: float) -> Point:
        """In perspective, from -1 to 1 across and 0 to 1 up. From below, the sides lie lower."""
        size = 1 / (1 + up * (1 / self.taper - 1))
        y = self.height * (0.5 - (1 - size) / (1 - self.taper))
        return Point(across * self.width * size / 2, y + abs(across) * self.width * size * 0.27)

    def band(self, low: float, high: float, paint: float) -> Shape:
        xs = (-1, 0, 1)
        return Polygon([self.at(x, low) for x in xs] + [self.at(x, high) for x in xs[::-1]], paint)

    def crown(self, shapes: list[Shape]) -> Shape:
        """Sets a head or a lamp on the top. It is drawn for a foot 100 wide."""
        return Group(shapes, Pose(self.at(0, 1), scale=self.width / 100))


def lighthouse(pair: Pair) -> list[Shape]:
    bands = [pair.band(up, up + 0.17, 70) for up in (0.15, 0.53)]
    lamp = [Rect((0, -18), 40, 48, BLACK), Rect((0, -23), 28, 26, WHITE)]
    iron = [Rect((0, 2), 70, 16, BLACK), Polygon([(-32, -40), (0, -70), (32, -40)], BLACK)]
    return [pair.band(0, 1, WHITE), *bands, pair.crown([*lamp, *iron])]


def arrange(chance: Chance, level: Level) -> Pair:
    height, width = chance.around(216, 12), chance.around(92, 7)
    return Pair(height, width, chance.around(19, 3), lighthouse, mirror=chance.coin())


def draw_pair(pair: Pair, error: float, time: float) -> kit.Figure:
    """The origin lies between their feet. Each turns about its middle."""
    middle, gap = kit.polar(pair.height / 2, pair.lean - 90), pair.width * pair.apart
    poses = [Pose(middle + (side * gap / 2, 0), pair.lean + side * error / 2) for side in (-1, 1)]
    foot, top = pair.at(-1, 0.065), pair.at(-1, 1)
    lines = [Line(one.apply(foot), one.apply(top), 7, pair.ink) for one in poses]
    # The bank hides the feet, whose slant would show how far each is turned.
    span, body = pair.width + gap, pair.body(pair)
    context: list[Shape] = [Group(body, pose) for pose in poses]
    for x in (-0.42, -0.22, 0.02, 0.26, 0.44):
        context.append(Disc((x * span, 18), span * (0.19 - x * x / 5), pair.bank))
    context.append(Rect((0, 40), span * 1.16, 44, pair.bank, corner=22))
    pose = Pose(mirror=pair.mirror)
    return kit.Figure(context=context, targets=lines, claim=kit.Parallel(lines), pose=pose)


def draw(pair: Pair, error: float, time: float) -> kit.Figure:
    pose = Pose((30 if pair.mirror else -30, 118), mirror=pair.mirror)
    return replace(draw_pair(pair, error, time), pose=pose)


# Ways to reach the moon, two by two. The giraffes get there, and eat it.


def giraffe(pair: Pair) -> list[Shape]:
    hide, shapes = pair.hide, [pair.band(0, 1, pair.hide)]
    for row in range(7):
        for x in ((-0.42, 0.5), (0.08,))[row % 2]:
            ring = [kit.polar(1, turn + 50 * row + 40 * x) for turn in range(0, 360, 72)]
            spot = [pair.at(x + 0.42 * dx, 0.05 + row * 0.14 + 0.062 * dy) for dx, dy in ring]
            shapes.append(Polygon(spot, hide / 3))
    head: list[Shape] = [Line((x, -20), (x - 8, -54), 6, hide) for x in (-4, 12)]
    head += [Disc((x - 8, -56), 6, 80) for x in (-4, 12)]
    head += [kit.Ellipse((-28, -26), 36, 15, hide, turn=35), Disc((52, -20), 14, hide)]
    head.append(Polygon([(6, -34), (54, -34), (54, -6), (14, 14)], hide))
    head += [Disc((4, -8), 26, hide), Disc((12, -17), 8, WHITE), Disc((14, -18), 5, BLACK)]
    head += [Disc((57, -25), 3, BLACK), Line((40, -11), (62, -14), 2.5, BLACK)]
    return [*shapes, pair.crown(head)]


def ladder(pair: Pair) -> list[Shape]:
    ups = kit.spread(0.1, 0.9, 5)
    rungs = [Line(pair.at(-1, up), pair.at(1, up), 15 - 8 * up, BLACK) for up in ups]
    return [*rungs, *(Line(pair.at(x, 0), pair.at(x, 1), 9, BLACK) for x in (-1, 1))]


def site(chance: Chance, at: Point, plan: Pair, turn: float = 0) -> kit.Place:
    height, width = plan.height * chance.around(1, 0.05), plan.width * chance.around(1, 0.05)
    pair = replace(plan, height=height, width=width, lean=chance.around(plan.lean, 1))
    tips = replace(pair, body=lambda one: pair.body(one)[-2:])  # the rest lies within their hull
    extremes = [shape for error in (0, 11) for shape in draw_pair(tips, error, 0).context]
    area = kit.hull([Group(extremes, Pose(mirror=pair.mirror))], margin=4)
    return kit.Place(at, area, (0, 30), turn=turn, detail=pair)


def planned(chance: Chance, level: Level, place: kit.Place) -> Pair:
    assert isinstance(place.detail, Pair)
    return place.detail


def moonward(chance: Chance, level: Level) -> kit.Scenery:
    xs, sky = kit.spread(-1, 1, level.count), [kit.sky(BLACK, BLACK)]
    if level.variant == "giraffes":
        plan = Pair(410, 376 / max(4, level.count), 15, giraffe)
        places = [site(chance, Point(x * 428 - 68, 230 + 8 * x), plan) for x in xs]
        sky = [kit.sky(WHITE, WHITE), kit.crescent(Point(590, -262), 30, BLACK)]
        sky += [Disc((x, chance.around(330, 12)), 90, BLACK) for x in range(-1800, 1800, 100)]
        sky.append(kit.land(330, BLACK))
    elif level.variant == "ladders":
        plan = Pair(380, 340 / max(4, level.count), 17, ladder, WHITE, WHITE, apart=1.3)
        feet = [Point(x * 390 + (100 if x > 0 else -100), 236) for x in xs]
        places = [site(chance, at, replace(plan, mirror=at.x > 0)) for at in feet]
        craters = ((-170, -250, 58), (30, -180, 32), (200, -300, 74))
        sky = [kit.sky(DUSK, DUSK), Disc((0, -660), 560, 214)]
        sky += [Disc((x, y), radius, 150) for x, y, radius in craters]
        sky.append(Group(giraffe(Pair(64, 44, 0, giraffe, hide=60)), Pose((-170, -236))))
    elif level.variant == "lighthouses":
        plan = Pair(250, 84, 16, lighthouse, mirror=True)
        places = [site(chance, Point(x * 466 + 40, 132 - 100 * x), plan) for x in xs]
        sky = [kit.sky(150, 150), Group([kit.land(160, BLACK)], Pose((36, 0), -12))]
        sail = Polygon(
            [(410, 150), (420, 262), (428, 232), (466, 222)], WHITE
        )  # the moon slips away by sea
        sky += [sail, kit.crescent(Point(420, 226), 54, WHITE, turn=100)]
    else:
        plan, places = Pair(310, 64, 12, giraffe, WHITE, WHITE), []
        for index in range(level.count):
            row, side = index // 2, (-1, 1)[index % 2]
            at = Point(side * 530, row * 200 - 206)
            facing = replace(plan, mirror=side > 0, hide=(205, 135)[(row + index) % 2])
            places.append(site(chance, at, facing, -side * 78))
        bites = [Disc(kit.polar(128, at), 30, BLACK) for at in (-40, -22, -4, 150, 168)]
        sky += [Disc((0, 0), 130, WHITE), *bites]
    return kit.Scenery(1248, 612, [], places, backdrop=sky, needed=[])


SKY = kit.Scene(moonward, arrange=planned, draw=draw_pair)

ILLUSION = kit.Illusion(
    id="leaning-tower",
    name="Leaning tower",
    family="tilt",
    discoverer="Frederick Kingdom, Ali Yoonessi and Elena Gheorghiu",
    year=2007,
    explanation=(
        "The two towers are exact copies, and lean by the same amount. Real towers that rise side "
        "by side draw together as we look up at them. These do not, so we take them to be "
        "leaning apart."
    ),
    source="Kingdom, Yoonessi and Gheorghiu 2007, Perception 36, 475",
    fake=kit.Fake("degrees", trivial=11, default=3, hardest=0.5, noise=2),
    board=kit.Tiles(380, 366),
    levels=[
        Level(4),
        Level(4, board=SKY, ground=225, variant="giraffes"),
        Level(4, board=SKY, ground=30, variant="ladders"),
        Level(5, board=SKY, ground=225, variant="lighthouses"),
        Level(6, board=SKY, ground=30, variant="supper"),
    ],
    parameters=[
        kit.Parameter("lean", "degrees", 0, 30),
        kit.Parameter("taper", "widths", 0.25, 0.95),
        kit.Parameter("apart", "widths", 1, 1.5),
    ],
    arrange=arrange,
    draw=draw,
    ground=180,
    rank=85,
    kit=2,
)
