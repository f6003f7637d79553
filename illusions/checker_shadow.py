"""A light check in shadow looks far lighter than a dark check of the same grey in the open."""

import math
from dataclasses import dataclass, replace

from fakeillusions import kit
from fakeillusions.kit import ORIGIN, Chance, Ellipse, Level, Point, Polygon, Pose, Shape

CHECK, TURN, SQUASH, THICKNESS = 44, 38, 0.6, 11
# In checks from the middle of the board.
LIT, SHADED, CASTER = Point(-2, -1), Point(0, 0), Point(0.75, -1.6)
GIRTH, TALL = 0.88 * CHECK, 60


@dataclass(frozen=True)
class Table:
    grey: float
    ratio: float  # of the light from a dark check to that from a light one
    pose: Pose
    shadow_blur: float = 20
    shadow_width: float = 2.4  # in checks


def arrange(chance: Chance, level: Level) -> Table:
    # Both vary, or a pale shadow would tell.
    return Table(chance.around(116, 11), chance.around(0.33, 0.03), chance.pose(mirror=True))


def seen(at: Point) -> Point:
    x, y = at.turned(TURN) * CHECK
    return Point(x, y * SQUASH)


def corners(at: Point, size: float = 1) -> list[Point]:
    return [seen(at + Point(x, y) * (size / 2)) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def shadow(table: Table) -> kit.Rect:
    """A band from the cylinder, wide enough that all of the marked check is in full shade."""
    course = seen(SHADED - CASTER)
    side = (
        seen(kit.polar(table.shadow_width / 2, (SHADED - CASTER).angle + 90))
        .turned(-course.angle)
        .y
    )
    middle = seen(CASTER) + kit.polar(125, course.angle)
    return kit.Rect(middle, 290, 2 * side, turn=course.angle, corner=side, soft=table.shadow_blur)


def slab() -> list[Shape]:
    """The two sides that show. They lap over the top, which hides its seams."""
    _, right, front, left = (point - (0, 0.7) for point in corners(ORIGIN, 5))
    down, under = (0, THICKNESS), front.towards(left, 0.004)
    return [
        Polygon([under, right, right + down, under + down], 138),
        Polygon([left, front, front + down, left + down], 58),
    ]


def cylinder() -> list[Shape]:
    foot, size = seen(CASTER), (2 * GIRTH, 2 * GIRTH * SQUASH)
    shading = kit.Ramp(foot - (GIRTH, 0), foot + (GIRTH, 0), 52, 186, curve=1.3)
    top = foot - (0, TALL)
    return [
        Ellipse(foot, *size, shading),
        kit.Line(foot, top, 2 * GIRTH, shading),
        Ellipse(top, *size, 178),
    ]


def draw(table: Table, error: float, time: float) -> kit.Figure:
    light = kit.dimmed(table.grey, 1 / table.ratio)
    # The whole shadow weakens as every dark check deepens: no check is unlike its siblings.
    shaded, dark = table.grey + error / 2, table.grey - error / 2
    deepest = kit.dimmed(dark, (shaded / light) ** 2.2)
    top = corners(ORIGIN, 5)
    odd = [corners(Point(x, y)) for x in range(-2, 3) for y in range(-2, 3) if (x + y) % 2]
    dot = Point(14, 0)  # the patches lie beside the marks
    return kit.Figure(
        context=[
            Polygon(top, light),
            kit.Group([Polygon(top, shaded)], clip=shadow(table)),
            *(Polygon(check, dark) for check in odd),
            kit.Group([Polygon(check, deepest) for check in odd], clip=shadow(table)),
            *slab(),
            *cylinder(),
        ],
        targets=[
            Polygon(corners(SHADED), shaded),
            Polygon(corners(LIT), dark),
            *(Ellipse(seen(at), 11, 11 * SQUASH, kit.INK) for at in (SHADED, LIT)),
        ],
        claim=kit.SameShade(
            kit.Patch(seen(SHADED) + dot, 4, shaded),
            kit.Patch(seen(LIT) + dot, 4, dark),
            swatch=(-70, 10),
        ),
        pose=table.pose,
    )


# A country of chessboards, each with a rook for its tower. They stand in the sea, on pillars once
# it has drained, and then on nothing. One light falls on them all, so none is mirrored.

_, RIGHT, FRONT, LEFT = (point + (0, THICKNESS - 1) for point in corners(ORIGIN, 5))
NUMBER = FRONT + (0, 26)
# The lit check lies at the board's edge, where a dark sea or sky would make it look lighter.
KERB = Polygon(corners(Point(-0.12, -0.12), 5.22), 212)


def settle(chance: Chance, level: Level, place: kit.Place) -> Table:
    return replace(arrange(chance, level), pose=Pose())


def battlements() -> list[Shape]:
    foot = seen(CASTER)
    top = foot - (0, TALL)
    inside = kit.Ramp(top - (GIRTH, 0), top + (GIRTH, 0), 170, 70)
    outside = kit.Ramp(top - (GIRTH, 0), top + (GIRTH, 0), 52, 186, curve=1.3)
    shapes: list[Shape] = [Ellipse(top, 2 * GIRTH, 2 * GIRTH * SQUASH, inside)]
    shapes.append(Ellipse(top + (0, 5), 2 * GIRTH - 4, 2 * GIRTH * SQUASH - 10, 26))
    for angle in (-150, -90, -30, 150, 90, 30):
        rim = [kit.polar(GIRTH, angle + turn) for turn in kit.spread(-19, 19, 4)]
        base = [top + (x, y * SQUASH + 2) for x, y in rim]
        merlon = base + [point - (0, 16) for point in base[::-1]]
        shapes.append(Polygon(merlon, outside if angle > 0 else inside))
    return [*shapes, kit.Rect(foot + (12, 8), 13, 27, 20, corner=6)]


def rock(chance: Chance, shade: float) -> list[Shape]:
    tip, ledge = Point(chance.around(10, 14), chance.between(150, 168)), FRONT.towards(RIGHT, 0.45)
    crags = [LEFT + (16, 44), LEFT + (44, 56), LEFT + (62, chance.between(104, 124)), (-48, 112)]
    return [
        Polygon([LEFT, FRONT + (3, 0), tip, *crags[::-1]], shade),
        Polygon([ledge, RIGHT, RIGHT + (-14, 56), RIGHT + (-34, 70), (92, 128), tip], shade + 62),
        Polygon([FRONT, ledge + (2, -1), (66, 118), tip], shade + 30),
    ]


def stem() -> list[Shape]:
    """It flares like a chessman's, and has no foot."""
    shapes: list[Shape] = []
    for corner, x, grey in ((LEFT, -24, 14), (RIGHT, 24, 62)):
        flare = kit.bend(corner, (FRONT.x + x, 90), (FRONT.x + x, 210), 12)
        shapes.append(Polygon([*flare, (FRONT.x - 1, 210), FRONT - (1, 0)], grey))
        shapes.append(kit.Rect((FRONT.x + x / 2 - 0.5, 208 + kit.FAR / 2), 25, kit.FAR, grey))
    return shapes


def draw_keep(table: Table, error: float, time: float) -> kit.Figure:
    figure = draw(table, error, time)
    return replace(figure, context=[KERB, *figure.context], covers=battlements())


def pawn(at: Point, paint: float) -> Shape:
    skirt = Polygon([(-12, 0), (-4, -12), (-3, -26), (3, -26), (4, -12), (12, 0)], paint)
    return kit.Group(
        [skirt, kit.Rect((0, -25), 16, 3, paint), kit.Disc((0, -33), 7, paint)], Pose(at)
    )


def cloud(at: Point, paint: float) -> list[Shape]:
    puffs = [kit.Disc(at + (-50, -16), 34, paint), kit.Disc(at + (14, -32), 50, paint)]
    return [*puffs, kit.Rect(at, 260, 40, paint, corner=20)]


def surroundings(chance: Chance, variant: str, gap: Point) -> list[Shape]:
    """The pawn that travels between the boards is at `gap`."""
    if variant == "sea":
        spots = kit.scatter(chance, 90, kit.Rect((0, 620), 2200, 1200), 90)
        waves = [kit.Line(at, at + (chance.between(20, 60), 0), 2, 58, round=True) for at in spots]
        boat = Polygon([gap + point for point in ((-40, -8), (40, -8), (26, 10), (-28, 10))], 236)
        heaven = [kit.sky(170, 226, -284, height=140), kit.Disc((330, -284), 54, 255)]
        return [*heaven, kit.land(-284, 22), *waves, boat, pawn(gap - (0, 6), 236)]
    if variant == "pillars":
        return [kit.sky(244, 150, 420, height=320)]
    strings = [kit.Line(gap - (0, 20), gap + (x, -72), 1.2, 128) for x in (-33, 0, 33)]
    if variant == "night":
        moon = kit.crescent(gap - (0, 74), 36, 236, turn=-90)
        return [kit.sky(10, 10), kit.stars(chance, 700), *strings, moon, pawn(gap, 236)]
    spots = [Point(-300, -300), Point(590, -96), Point(330, -520), Point(-200, 620)]
    spots += [Point(x, chance.around(316, 10)) for x in range(-1500, 1501, 230)]
    clouds = [shape for at in spots for shape in cloud(at, 255)]
    canopy = kit.Sector(gap - (0, 72), 0, 35, 180, 180, 20)
    return [kit.sky(218, 218), *clouds, *strings, canopy, pawn(gap, 20)]


def country(chance: Chance, level: Level) -> kit.Scenery:
    variant, behind = level.variant, math.ceil(level.count / 2)
    pitch = 1232 / behind if level.count % 2 else 1232 / (behind + 0.5)
    scale = min(1.1, pitch / 338)
    spots = [Point(pitch * (step + 0.5) - 616, -146) for step in range(behind)]
    spots += [Point(pitch * (step + 1) - 616, 126) for step in range(level.count - behind)]
    room = kit.hull([KERB, *slab(), *battlements()], 4)
    room = kit.hull([room, kit.Disc(NUMBER, 22)], 1)
    gap = Point(-540, 236)
    places, backdrop = [], surroundings(chance, variant, gap)
    for at in spots:
        turn = chance.sign() * chance.between(8, 15) if variant == "night" else 0
        pose = Pose(at + (0, chance.around(0, 10)), turn, scale * chance.around(0.97, 0.03))
        places.append(kit.Place(pose.at, room, NUMBER, turn=turn, scale=pose.scale))
        if variant == "sea":
            rings = [corners(Point(0.1, 0.1), size) for size in (5.9, 6.5)]
            around = [Polygon(rings[0], 110, outline=2), Polygon(rings[1], 56, outline=2)]
            backdrop.append(kit.Group(around, pose))
        elif variant == "pillars":
            backdrop.append(kit.Group(stem(), pose))
        else:
            backdrop.append(kit.Group(rock(chance, 56 if variant == "night" else 18), pose))
    if variant == "pillars":
        start, end = (Pose(one.at, 0, one.scale) for one in places[:2])
        rope = kit.bend(start.apply(RIGHT), start.apply(RIGHT + (30, 40)), end.apply(LEFT))
        backdrop += [kit.Curve(rope, 2, 20), pawn(rope[7], 20)]
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


COUNTRY = kit.Scene(country, arrange=settle, draw=draw_keep)

ILLUSION = kit.Illusion(
    id="checker-shadow",
    name="Checker shadow",
    family="lightness",
    discoverer="Edward Adelson",
    year=1995,
    explanation=(
        "The two marked checks are the same grey. The brain wants to know how a surface is "
        "painted, not how much light comes from it, so it allows for the shadow. It also compares "
        "each check with its neighbours, which are darker for one and lighter for the other."
    ),
    source="Adelson 1995, the checker shadow demonstration",
    fake=kit.Fake("levels", trivial=66, default=20, hardest=4, noise=11),
    board=kit.Tiles(312, 210),
    levels=[
        Level(4),
        Level(6, [kit.Drift(8)]),
        Level(6, [kit.Sway(6), kit.Slide()]),
        Level(6, [kit.Tunnel()]),
        Level(9, [kit.Clutter(), kit.Lure()]),
        Level(5, board=COUNTRY, ground=30, variant="sea"),
        Level(5, board=COUNTRY, variant="pillars"),
        Level(6, board=COUNTRY, variant="adrift"),
        Level(7, board=COUNTRY, ground=30, variant="night"),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("ratio", "of the light", 0.26, 0.95),
        kit.Parameter("shadow_blur", "units", 0, 30),
        kit.Parameter("shadow_width", "checks", 2, 2.8),
    ],
    arrange=arrange,
    draw=draw,
    rank=100,
    kit=2,
)
