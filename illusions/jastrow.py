"""Of two equal curved pieces, the one that lies inside the other's curve looks longer."""

import math
from dataclasses import dataclass, replace

from fakeillusions import kit
from fakeillusions.kit import Chance, Ellipse, Figure, Group, Level, Point, Polygon, Pose, Shape

STEPS = 25  # points along each arc


@dataclass(frozen=True)
class Pair:
    radius: float  # to the middle of a piece
    thickness: float
    sweep: float
    stagger: float  # degrees away from flush, so that the overhang is no measure
    pose: Pose
    gap: float = 4
    grey: float = 128


def arrange(chance: Chance, level: Level) -> Pair:
    radius = chance.around(158, 23)
    thickness = radius * chance.around(0.33, 0.02)
    sweep, stagger = chance.around(70, 4), chance.around(0, 2)
    return Pair(radius, thickness, sweep, stagger, chance.pose(turn=4, mirror=True))


def piece(pair: Pair, hub: Point, radius: float, start: float) -> list[Point]:
    angles = kit.spread(start - 90, start - 90 + pair.sweep, STEPS)
    outer = [hub + kit.polar(radius + pair.thickness / 2, angle) for angle in angles]
    return outer + [hub + kit.polar(radius - pair.thickness / 2, angle) for angle in angles[::-1]]


def draw(pair: Pair, error: float, time: float) -> Figure:
    # Only the radius changes: the thickness and the slant of the ends would tell.
    long, short = kit.split(pair.radius, error, share=0.35)  # the long one sets the outline
    hollow, back = short - pair.thickness / 2, long + pair.thickness / 2 + pair.gap
    # The upper piece rests on the lower one's back: by its corners, unless it is the flatter.
    corner = kit.polar(hollow, pair.sweep / 2 - 90)
    rest = math.asin(corner.x / back)
    hub = Point(0, max(corner.y + back * math.cos(rest), back - hollow))
    upper = piece(pair, kit.ORIGIN, short, -pair.sweep / 2)
    lower = piece(pair, hub, long, pair.stagger - math.degrees(rest))
    overhang = pair.sweep - 2 * math.degrees(rest)
    pieces = [Polygon(points, pair.grey) for points in centred(-overhang / 2, lower, upper)]
    claim = kit.SameShape(pieces[0], pieces[1], along=(0, STEPS - 1))
    return Figure(targets=pieces, claim=claim, pose=pair.pose)


def centred(turn: float, *pieces: list[Point]) -> list[list[Point]]:
    """Turned, and moved to put the middle of its outline at the origin."""
    level = [[point.turned(turn) for point in points] for points in pieces]
    xs, ys = zip(*(point for points in level for point in points), strict=True)
    middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return [[point - middle for point in points] for points in level]


# The Cheshire cats. A grin is two rows of teeth, and the middle of the face is its origin.

FACE = Ellipse((0, 0), 316, 232)
TAG = Point(0, 148)  # it hangs from the collar, and bears the number
AIR = {"": (220, 220), "balloons": (226, 150), "dark": (8, 8), "ceiling": (20, 60)}


def grin(chance: Chance, level: Level, place: kit.Place) -> Pair:
    radius = chance.around(126, 16)
    thickness = radius * chance.around(0.29, 0.02)
    sweep, stagger = chance.around(74, 4), chance.around(0, 2)
    pose = Pose((0, 30), chance.around(180, 4), mirror=chance.coin())
    grey = chance.around(28 if level.variant == "ceiling" else 240, 8)
    return Pair(radius, thickness, sweep, stagger, pose, grey=grey)


def draw_grin(pair: Pair, error: float, time: float) -> Figure:
    """The cracks between teeth are faint, and stop short of the edges, so a row stays one piece."""
    figure, cracks = draw(pair, error, time), []
    for row in figure.targets:
        assert isinstance(row, Polygon)
        for step in range(4, STEPS - 1, 4):
            outer, inner = Point(*row.points[step]), Point(*row.points[-1 - step])
            ends = outer.towards(inner, 0.12), inner.towards(outer, 0.12)
            cracks.append(kit.Line(*ends, 2, kit.mix(pair.grey, 128, 0.45)))
    return replace(figure, covers=cracks)


def features(glance: float, bright: float, fur: float) -> list[Shape]:
    almond = Group([kit.Disc((0, 24), 40, bright)], clip=kit.Disc((0, -24), 40))
    shapes: list[Shape] = [Polygon([(-12, -52), (12, -52), (0, -38)], kit.mix(bright, fur, 0.4))]
    for side in (-1, 1):
        pupil = Ellipse((glance * 10, -1), 9, 28, fur)
        shapes.append(Group([almond, pupil], Pose((side * 60, -68), -side * 10)))
        for row in (-1, 0, 1):
            shapes.append(kit.Line((side * 136, 16 + 9 * row), (side * 178, 16 + 24 * row), 2, 140))
    return shapes


def head(fur: float) -> list[Shape]:
    ear = Polygon([(156, -16), (132, -156), (44, -106)], fur)
    return [ear, Group([ear], Pose(mirror=True)), replace(FACE, paint=fur)]


def cat(variant: str, fur: float, glance: float) -> list[Shape]:
    """Step by step there is less of it, until it comes back on the ceiling."""
    collar = kit.Curve(kit.bend((-66, 112), (0, 146), (66, 112), 7), 11, 140)
    if variant == "dark":
        return [replace(collar, paint=72), *features(glance, 170, 8)]
    if variant == "balloons":
        knot = Polygon([(0, 104), (14, 140), (-14, 140)], 24)
        return [knot, *head(24), *features(glance, 200, 24)]
    fur, eyes = (264 - fur, 60) if variant == "ceiling" else (fur, 200)
    flank = [Point(66, 90), Point(126, 520), Point(126, kit.FAR)]
    body = Polygon(flank + [Point(-x, y) for x, y in reversed(flank)], fur)
    return [body, collar, *head(fur), *features(glance, eyes, fur)]


def mouse(at: Point, way: float, fur: float) -> Shape:
    """It sits up on its haunches, with a paw held out."""
    snout = Polygon([(-4, -46), (24, -39), (0, -27)], fur)
    tail = kit.Curve(kit.bend((-8, -2), (-48, 4), (-38, -30)), 2, fur)
    ear, paw = kit.Disc((-6, -49), 9, fur), kit.Line((0, -20), (30, -20), 3, fur, round=True)
    trunk, eye = Ellipse((-2, -17), 25, 38, fur, turn=10), kit.Disc((8, -38), 1.7, 10)
    return Group([tail, trunk, snout, ear, paw, eye], Pose(at, mirror=way < 0))


def perches(chance: Chance, level: Level, way: float) -> list[Pose]:
    """In two staggered rows, in reading order."""
    upper, poses = (level.count + 1) // 2, []
    shift, pitch = (80, 366) if level.count % 2 == 0 else (0, 420)
    turn, middle = (180, 14) if level.variant == "ceiling" else (0, -14)
    for side, count in ((-1, upper), (1, level.count - upper)):
        for index in range(count):
            x = (index - (count - 1) / 2) * pitch + side * way * shift
            at = x, side * 140 + chance.around(middle, 5)
            poses.append(Pose(at, chance.around(turn, 7), chance.around(0.94, 0.04)))
    return poses


def cats(chance: Chance, level: Level) -> kit.Scenery:
    way = chance.sign()
    poses, hangs = perches(chance, level, way), level.variant == "ceiling"
    spot = Point(-way * 556, 296)
    if level.variant in ("", "balloons"):
        spot = Point(poses[-2].at[0] / 2 + poses[-1].at[0] / 2 - way * 22, 304)
    paw, shapes = spot + (way * 28, -20), [kit.sky(*AIR[level.variant], 300)]
    if level.variant == "balloons":
        for tag in (pose.apply(TAG) for pose in poses):
            shapes.append(kit.Curve(kit.bend(tag, (tag.towards(paw, 0.5).x, 250), paw), 1.6, 40))
    elif level.variant == "dark":
        flame = paw + (way * 4, -26)
        shapes += [kit.Disc(flame, 76, 26), kit.Disc(flame, 48, 52), Ellipse(flame, 8, 16, 255)]
        shapes.append(kit.Line(flame + (0, 30), flame + (0, 10), 5, 230))
    for pose in reversed(poses) if hangs else poses:
        fur = chance.around(84 if (pose.at[1] > 0) == hangs else 18, 8)  # the far row is greyer
        glance = math.tanh((spot.x - pose.at[0]) / (-200 if hangs else 200))  # at the mouse
        shapes.append(Group(cat(level.variant, fur, glance), pose))
    places = [kit.Place(pose.at, FACE, TAG, turn=pose.turn, scale=pose.scale) for pose in poses]
    return kit.Scenery(1248, 612, [mouse(spot, way, 250)], places, backdrop=shapes, needed=[])


CATS = kit.Scene(cats, arrange=grin, draw=draw_grin)

ILLUSION = kit.Illusion(
    id="jastrow",
    name="Jastrow",
    family="shape",
    discoverer="Joseph Jastrow",
    year=1892,
    explanation=(
        "The two curved pieces are exactly the same size and shape. The short edge of one lies "
        "against the long edge of the other, and the likeliest explanation is that we compare "
        "those two edges instead of the whole pieces. Try it with two curves of toy train track."
    ),
    source="Jastrow 1892, American Journal of Psychology 4, 381; earlier, Müller-Lyer 1889",
    fake=kit.Fake("%", trivial=40, default=10, hardest=2, noise=7),
    board=kit.Tiles(338, 186),
    levels=[
        Level(4),
        Level(6, [kit.Sway()]),
        Level(6, [kit.Mirror(), kit.Slide()]),
        Level(8, [kit.Decoys(1), kit.Clutter()]),
        Level(8, [kit.Spin(), kit.Lure()]),
        Level(5, board=CATS, ground=44),
        Level(5, board=CATS, ground=44, variant="balloons"),
        Level(6, board=CATS, ground=14, variant="dark"),
        Level(6, board=CATS, ground=220, variant="ceiling"),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("gap", "units", 2, 40),
        kit.Parameter("sweep", "degrees", 40, 85),
        kit.Parameter("stagger", "degrees", -14, 6),
        kit.Parameter("thickness", "units", 16, 66),
    ],
    arrange=arrange,
    draw=draw,
    rank=220,
    kit=2,
)
