"""A speckled patch looks washed out among bolder speckles."""

from dataclasses import dataclass, replace

from fakeillusions import kit
from fakeillusions.kit import Chance, Disc, Ellipse, Group, Level, Line, Point, Pose, Rect, Shape

GREY, DUSK, BLACK, WHITE = 150, 118, 14, 246


@dataclass(frozen=True)
class Pair:
    amid: Point  # the patch among bold speckles
    alone: Point
    bed: Ellipse  # the outline of the bold speckles
    grey: float = GREY  # that all the speckles mix to
    radius: float = 32
    contrast: float = 66  # between a patch's two greys
    surround: float = 190  # the same, in the bed
    grain: float = 5
    seed: int = 0
    mirror: bool = False


def vary(chance: Chance, pair: Pair) -> Pair:
    contrast, seed = pair.contrast * chance.around(1, 0.2), chance.whole(0, 99_999)
    return replace(pair, radius=chance.around(pair.radius, 2), contrast=contrast, seed=seed)


def arrange(chance: Chance, level: Level) -> Pair:
    amid, mirror = Point(-58, 0), chance.coin()
    return vary(chance, Pair(amid, Point(102, 0), Ellipse(amid, 164, 164, GREY), mirror=mirror))


def draw(pair: Pair, error: float, time: float) -> kit.Figure:
    def speckles(contrast: float, seed: int) -> kit.Noise:
        contrast = min(contrast, 1.35 * pair.grey)  # or a dark grey would need more than black
        return kit.Noise(pair.seed + seed, pair.grain, *kit.greys_around(pair.grey, contrast))

    strong, weak = kit.split(pair.contrast, error)
    alone = Disc(pair.alone, pair.radius, speckles(strong, 0))
    amid = Disc(pair.amid, pair.radius, speckles(weak, 1))
    return kit.Figure(
        context=[replace(pair.bed, paint=speckles(pair.surround, 2))],
        targets=[alone, amid],
        claim=kit.SameContrast(alone, amid),
        pose=Pose(mirror=pair.mirror),
    )


# The guinea fowl. Each has one egg inside her and one outside. Her middle is her origin.

BODY = Ellipse((0, 0), 184, 146, GREY, turn=-12)


def lay(chance: Chance, level: Level, place: kit.Place) -> Pair:
    assert isinstance(place.detail, Pair)
    return vary(chance, place.detail)


def hen(nod: float, tail: Point) -> list[Shape]:
    """All of her but her body and legs. She faces right."""
    head = Point(84 + nod, -132 + abs(nod))
    return [
        kit.Polygon([(-66, -30), tail, (-56, 54)], BLACK),
        kit.Polygon([(22, -60), head + (-8, 0), head + (7, 6), (86, -24)], BLACK),
        kit.Polygon([head + (-9, -6), head + (-13, -32), head + (5, -10)], BLACK),
        kit.Polygon([head + (8, -7), head + (32, 5), head + (8, 8)], BLACK),
        Ellipse(head + (9, 18), 9, 18, WHITE),
        Disc(head, 14, BLACK),
        Disc(head + (3, -2), 3.4, WHITE),
    ]


def legs(length: float, stride: float) -> list[Shape]:
    shapes: list[Shape] = []
    for side in (-1, 1):
        foot, knee = Point(side * stride, length), Point(side * stride - 14, 30 + length / 2)
        shapes.append(kit.Curve([(side * 24, 56), knee, foot, foot + (20, 0)], 4, BLACK))
    return shapes


def egg(at: Point, size: float, paint: float) -> Shape:
    """A plain one, narrower at the top."""
    rim = [kit.polar(size, angle) for angle in range(0, 360, 8)]
    return kit.Polygon([at + (x * (0.76 + 0.13 * y / size), y) for x, y in rim], paint)


def fowl(chance: Chance, level: Level, index: int, way: int) -> tuple[Shape, kit.Place]:
    pitch, is_odd = min(280, 1220 / level.count), index % 2 == 1
    x, scale = (index - (level.count - 1) / 2) * pitch, min(1.08, pitch / 208)
    tail = Point(-124, -46) if level.variant == "flight" else Point(-126, 62)
    shapes, pair = hen(chance.around(0, 8), tail), Pair(kit.ORIGIN, kit.ORIGIN, BODY)
    if level.variant == "roost":  # the eggs are on their way down
        y, drop = 12 - 104 * scale, chance.between(162, 178) + (44 if is_odd else 0)
        shapes += legs(104, 22)
        pair = replace(pair, alone=Point(0, drop), grey=DUSK, contrast=56, surround=150)
        area, number = Rect((0, 96), 192, 356), Point(0, (278 - y) / scale)
    elif level.variant == "moult":  # her speckles lie in a heap, and the outer egg is in it
        y = (-112 if is_odd else -72) + chance.around(0, 10)
        floor = (190 - y) / scale
        shapes += [*legs(floor - 40, 34), replace(BODY, width=192, height=154, paint=BLACK)]
        shapes.append(BODY)
        pair = replace(pair, amid=Point(0, floor), bed=Ellipse((0, floor + 14), 196, 180, GREY))
        area, number = Rect((0, floor / 2 + 16), 202, floor + 184), Point(0, (278 - y) / scale)
    elif level.variant == "flight":  # she hangs from her egg
        y = (160 if is_odd else -26) + chance.around(0, 8)
        balloon = Point(0, -chance.between(172, 196) - (90 if is_odd else 0))
        knot = balloon + (0, 38)
        shapes += [kit.Curve(kit.bend(knot, (-12, -110), (0, -66)), 2, BLACK)]
        shapes += [Line((side, 60), (side - 12, 98), 4, BLACK, round=True) for side in (-34, 46)]
        pair = replace(pair, alone=balloon)
        area, number = Rect((0, balloon.y / 2 + 20), 192, 124 - balloon.y), Point(0, 112)
    else:  # she stands over it on stilts
        y = (-96 if is_odd else -20) + chance.around(0, 12)
        floor = (226 - y) / scale
        shapes += legs(floor, 70)
        pair = replace(pair, alone=Point(0, floor - 44))
        area, number = Rect((0, floor / 2 - 40), 196, floor + 80), Point(0, floor + 42)
    # A place cannot be mirrored, so the figure is.
    pair = replace(pair, mirror=way < 0)
    place = kit.Place((x, y), area, number, scale=scale, detail=pair)
    return Group(shapes, Pose((x, y), 0, scale, way < 0)), place


def cloud(x: float, y: float, size: float) -> Shape:
    puffs = [Disc((-40, -14), 30, WHITE), Disc((12, -28), 44, WHITE)]
    return Group([*puffs, Rect((0, 0), 210, 36, WHITE, corner=18)], Pose((x, y), 0, size))


def farm(chance: Chance, level: Level) -> kit.Scenery:
    way = chance.sign()
    birds, places = zip(*(fowl(chance, level, at, way) for at in range(level.count)), strict=True)
    xs = [place.at[0] for place in places]
    backdrop: list[Shape]
    foreground: list[Shape] = []
    if level.variant == "roost":
        gable = [(-900, 900), (-900, -170), (0, -470), (900, -170), (900, 900)]
        backdrop = [kit.sky(BLACK, BLACK), kit.Polygon(gable, DUSK), kit.land(236, BLACK)]
        backdrop += [Line((-900, 17), (900, 17), 10, BLACK)]
        bulb = Point(xs[1] - way * 40, -236)
        backdrop += [Line(bulb, bulb - (0, 300), 2.4, BLACK), kit.soft_disc(bulb, 70, 190)]
        backdrop.append(egg(bulb, 24, 255))
        for x in xs:  # a cup waits for each egg
            backdrop += [kit.Sector((x, 200), 0, 25, 0, 180, WHITE), Rect((x, 228), 9, 16, WHITE)]
            backdrop += [Rect((x, 235), 38, 5, WHITE, corner=2)]
    elif level.variant == "moult":
        sun = Disc((xs[2] - way * 40, -250), 40, kit.Noise(1, 5, BLACK, 214))  # it has caught them
        backdrop, foreground = [kit.sky(WHITE, WHITE), sun], [kit.land(248, BLACK)]
        falling = kit.scatter(chance, 70, Rect((0, 50), 1200, 150), 16)
        backdrop += [Rect(at, 6, 6, BLACK, turn=at.x) for at in falling]
    elif level.variant == "flight":
        backdrop = [kit.sky(GREY, GREY), cloud(xs[0] - 20, 300, 1.5), cloud(xs[2], 326, 1.2)]
        backdrop += [cloud(xs[1], -236, 0.8), cloud(xs[-1] + 20, -210, 1)]
    else:
        backdrop = [kit.sky(GREY, GREY), kit.land(228, BLACK)]
        backdrop += [egg(Point(xs[0] - way * 40, -226), 62, WHITE)]  # for a sun
    ties = birds if level.variant == "flight" else []  # only her string shows whose egg is whose
    yard = kit.Scenery(1248, 612, birds, places, backdrop=backdrop, foreground=foreground)
    return replace(yard, striped_area=level.count * 28_000 * places[0].scale ** 2, needed=ties)


FARM = kit.Scene(farm, arrange=lay)

ILLUSION = kit.Illusion(
    id="contrast-contrast",
    name="Contrast-contrast",
    family="texture",
    discoverer="Charles Chubb, George Sperling and Joshua Solomon",
    year=1989,
    explanation=(
        "The two round patches have the same contrast. The eye turns down its response wherever a "
        "texture is bold, so the patch among bold speckles looks washed out."
    ),
    source="Chubb, Sperling and Solomon 1989, PNAS 86, 9631",
    fake=kit.Fake("%", trivial=70, default=25, hardest=4, noise=17),
    board=kit.Tiles(290, 172),
    levels=[
        Level(4),
        Level(4, board=FARM),
        Level(5, board=FARM, variant="roost", ground=DUSK),
        Level(5, board=FARM, variant="moult"),
        Level(6, board=FARM, variant="flight"),
    ],
    parameters=[
        kit.Parameter("surround", "levels", 0, 190),
        kit.Parameter("contrast", "levels", 40, 110),
        kit.Parameter("grain", "units", 4, 12),
    ],
    arrange=arrange,
    draw=draw,
    ground=GREY,
    pattern=True,
    rank=95,
    kit=2,
)
