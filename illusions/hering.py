"""Two straight lines across a burst of rays seem to bow away from its hub."""

import math
from dataclasses import dataclass, replace
from functools import cache, partial

from fakeillusions import kit
from fakeillusions.kit import Chance, Curve, Disc, Group, Level, Line, Point, Polygon, Pose, Shape

RADIUS, RAYS, STROKE = 130, 44, 5


@dataclass(frozen=True)
class Burst:
    offsets: tuple[float, float]  # of the lines from the hub
    phase: float
    turn: float
    ray_count: float = RAYS
    ray_grey: float = 72
    ray_width: float = 2.4


def arrange(chance: Chance, level: Level) -> Burst:
    apart = chance.around(30, 4)
    return Burst(
        offsets=(chance.around(apart, 1), chance.around(apart, 1)),
        phase=chance.between(0, 360 / RAYS),
        # Off the pixel grid and the card's edges, which would serve as rulers.
        turn=(90 if chance.coin() else 0) + chance.sign() * chance.between(14, 32),
    )


@cache
def rays(pairs: int, width: float, grey: float) -> Group:
    tips = [kit.polar(RADIUS - 2, 180 * step / pairs) for step in range(pairs)]
    return Group([Line(tip * -1, tip, width, grey, round=True) for tip in tips])


def bowed(offset: float, error: float, turn: float, radius: float = RADIUS) -> Curve:
    """The ends move in as the middle moves out, so the lines stay as far apart on average."""
    reach = math.sqrt(radius**2 - offset**2) - 5
    bow = 2 * reach * error / 100
    points = [Point(reach * x, offset + bow * (2 / 3 - x * x)) for x in kit.spread(-1, 1, 25)]
    return Curve([point.turned(turn) for point in points], STROKE)


def draw(burst: Burst, error: float, time: float) -> kit.Figure:
    lines = [bowed(offset, error, 180 * side) for side, offset in enumerate(burst.offsets)]
    star = rays(round(burst.ray_count / 2), burst.ray_width, burst.ray_grey)
    return kit.Figure(
        context=[Group([star], Pose(turn=burst.phase))],
        targets=lines,
        claim=kit.Straight(lines),
        pose=Pose(turn=burst.turn),
    )


# Eyes, which turn into leaves, fish and flames. Each has a hub of its own, because lines at
# different distances from one shared hub would not bow alike.

LONG, HIGH = 178, 100  # from the pupil to a corner, and to a lid


def lid(x: float, side: float = 1) -> Point:
    return Point(x, side * HIGH * (1 - (x / LONG) ** 2))


def almond(paint: float) -> Polygon:
    xs = kit.spread(-LONG, LONG, 21)
    return Polygon([lid(x * side, side) for side in (1, -1) for x in xs[1:]], paint)


@cache
def iris() -> Group:
    """Its rays run out to the lids."""
    spokes: list[Shape] = []
    for step in range(RAYS // 2):
        cos, sin = kit.polar(1, 360 * (step + 0.5) / RAYS)
        tip = Point(cos, sin) * (2 * HIGH / (sin + math.hypot(sin, 2 * HIGH * cos / LONG)))
        spokes.append(Line(tip * -1, tip, 2.3, 84))
    rim = Curve(almond(0).points, 5, 24, closed=True)
    return Group([almond(250), *spokes, rim, Disc((0, 0), 17, 8), Disc((-6, -6), 4.5, 250)])


def draw_eye(burst: Burst, error: float, time: float) -> kit.Figure:
    lines = [bowed(offset, error, 180 * side, 136) for side, offset in enumerate(burst.offsets)]
    lines = [replace(line, width=6) for line in lines]
    return kit.Figure(context=[iris()], targets=lines, claim=kit.Straight(lines))


def lashes(side: float, paint: float) -> list[Shape]:
    roots = [lid(x, side) for x in kit.spread(-144, 144, 11)]
    curls = [
        kit.bend(at, at + (at.x / 16, 22 * side), at + (at.x / 5, 30 * side), 5) for at in roots
    ]
    return [Curve(points, 4.5, paint) for points in curls]


def curtain(chance: Chance, eyes: list[Pose]) -> list[Shape]:
    """They watch a stage on which stands nothing but a chair."""
    shapes = [kit.sky(20, 20)]
    for x in range(-1680, 1680, 112):
        fold = kit.Ramp((x - 56, 0), (x + 56, 0), 12, chance.between(40, 58))
        shapes.append(kit.Rect((x, 278 - kit.FAR / 2), 113, kit.FAR, fold))
    shapes += [kit.land(272, 64), kit.Ellipse((0, 293), 170, 24, 150)]
    chair = [[(-11, 0), (-11, -46)], [(-11, -20), (12, -20), (12, 0)]]
    shapes.append(Group([Curve(part, 4.5, 255) for part in chair], Pose((0, 292))))
    return shapes + [Group(lashes(-1, 226), eye) for eye in eyes]


def bough(chance: Chance, eyes: list[Pose]) -> list[Shape]:
    """One leaf has closed, and falls."""
    shapes = [kit.sky(222, 222), Disc((-170, 30), 400, 186)]
    wood = [Point(x, 14 * math.sin(x / 170)) for x in range(-900, 561, 20)]
    thick = [Point(0, min(22, (570 - at.x) / 62)) for at in wood]
    edges = [[at + half * side for at, half in zip(wood, thick, strict=True)] for side in (1, -1)]
    shapes.append(Polygon(edges[0] + edges[1][::-1], 24))
    shapes.append(Line((-kit.FAR, wood[0].y), wood[0] + (2, 0), 44, 24))
    for eye in eyes:
        base = eye.apply((-LONG, 0))
        fork = base.x - 70, 14 * math.sin((base.x - 70) / 170)
        shapes.append(Curve(kit.bend(fork, eye.apply((-LONG - 30, 0)), base), 8, 24))
    asleep: list[Shape] = [
        almond(24),
        Group(lashes(1, 24), Pose(scale=1.05)),
        Line((-LONG, 0), (-LONG - 70, -20), 16, 24),
    ]
    return [*shapes, Group(asleep, Pose((560, 200), 24, 0.28))]


def sea(chance: Chance, eyes: list[Pose]) -> list[Shape]:
    """Somebody is fishing for them with a pair of spectacles."""
    shapes = [kit.sky(150, 22, 330, height=800), kit.hills(chance, 310, 34, 10, width=500)]
    tail = Polygon([(-164, 0), (-236, -58), (-216, 0), (-236, 58)], 196)
    fins = [Polygon([(30, 90 * way), (-66, 128 * way), (-60, 80 * way)], 196) for way in (-1, 1)]
    for eye in eyes:
        shapes.append(Group([tail, *fins], eye))
        for step in range(3):
            at = eye.apply((LONG + 4, 0)) + (chance.around(0, 7), -26 - 22 * step)
            shapes.append(kit.Ring(at, 3 + 1.8 * step, 1.6, 210))
    hook = Line((eyes[-1].at[0] + 286, -kit.FAR), (eyes[-1].at[0] + 286, 150), 1.6, 200)
    lenses = [kit.Ring(Point(*hook.end) + (x, 4), 16, 3.5, 240) for x in (-21, 21)]
    return [shapes[0], hook, *shapes[1:], *lenses, kit.Sector(hook.end, 5, 8, 180, 180, 240)]


def vigil(chance: Chance, eyes: list[Pose]) -> list[Shape]:
    """They burn as candles. One very small candle has an ordinary flame."""
    shapes = [kit.sky(4, 46, 260, height=460)]
    for eye in eyes:
        wick = eye.apply((-LONG, 0))
        shapes.append(Line(wick, wick + (0, 24), 5, 150))
        shapes.append(kit.Rect(wick + (0, 18 + kit.FAR / 2), 76, kit.FAR, 214, corner=9))
        drips = [(wick + (x, 26), wick + (x, chance.between(36, 100))) for x in (-38, 38)]
        shapes += [Line(*drip, 14, 214, round=True) for drip in drips]
    x = eyes[2].at[0] + 106
    return [*shapes, Line((x, 280), (x, kit.FAR), 12, 214), kit.Ellipse((x, 264), 11, 25, 255)]


WORLDS = {  # with where an eye's number stands
    "curtain": (curtain, (0, HIGH + 24)),
    "bough": (bough, (-LONG - 8, 0)),
    "sea": (sea, (-LONG - 12, 0)),
    "vigil": (vigil, (-LONG - 74, 0)),
}


def poses(chance: Chance, level: Level) -> list[Pose]:
    """No eye lies level or upright, since the pixel grid would serve as a ruler."""
    count, upper = level.count, (level.count + 1) // 2
    if level.variant == "vigil":
        draught, xs = chance.sign(), [212 * (index - (count - 1) / 2) for index in range(count)]
        ys = [chance.around(-92 + 64 * (index % 2), 20) for index in range(count)]
        return [
            Pose(at, draught * chance.between(4, 7) - 90, 0.94) for at in zip(xs, ys, strict=True)
        ]
    eyes, pitch = [], 520 if upper < 3 else 416
    for side, number in ((-1, upper), (1, count - upper)):
        for index in range(number):
            x = (index - (number - 1) / 2) * pitch + (0 if count % 2 else side * 16)
            y, turn = 142 * side - 22 + chance.around(0, 10), chance.sign() * chance.between(7, 15)
            if level.variant == "bough":
                y, turn = 168 * side, side * chance.between(24, 32)
            elif level.variant == "sea":
                y, turn = y + 14, -abs(turn)
            eyes.append(Pose((x, y), turn, chance.around(0.96, 0.04)))
    return eyes


def watchers(chance: Chance, level: Level) -> kit.Scenery:
    eyes, (world, number) = poses(chance, level), WORLDS[level.variant]
    outline = kit.hull([almond(0), Disc(number, 8)], margin=5)
    places = [kit.Place(eye.at, outline, number, turn=eye.turn, scale=eye.scale) for eye in eyes]
    width = 2 * max(abs(eye.at[0]) for eye in eyes) + (240 if world is vigil else 500)
    backdrop, area = world(chance, eyes), level.count * LONG * HIGH * (3.6 if world is vigil else 3)
    return kit.Scenery(width, 632, [], places, backdrop=backdrop, striped_area=area, needed=[])


eye_level = partial(Level, board=kit.Scene(watchers, draw=draw_eye), ground=214)

ILLUSION = kit.Illusion(
    id="hering",
    name="Hering",
    family="curvature",
    discoverer="Ewald Hering",
    year=1861,
    explanation=(
        "The two bold lines are straight. The usual account is that we see each sharp angle with "
        "a ray as a little wider than it is, and these small tilts add up to a curve. Some "
        "researchers think instead that the brain takes the rays as a sign of moving forwards."
    ),
    source="Hering 1861, Beiträge zur Physiologie",
    fake=kit.Fake("%", trivial=5, default=1.5, hardest=0.3, noise=1),
    board=kit.Tiles(2 * RADIUS, 2 * RADIUS, round=True),
    levels=[
        Level(4),
        Level(4, [kit.Drift()]),
        Level(6, [kit.Scatter(angle=10, shrink=0.12)]),
        Level(6, [kit.Decoys(2), kit.Lure()]),
        Level(6, [kit.Spin(6), kit.Clutter()]),
        eye_level(5, variant="curtain"),
        eye_level(5, variant="bough"),
        eye_level(5, variant="sea"),
        eye_level(6, variant="vigil"),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("ray_count", "rays", 4, 64),
        kit.Parameter("ray_grey", "levels", 60, 230),
        kit.Parameter("ray_width", "units", 1, 3.5),
    ],
    arrange=arrange,
    draw=draw,
    pattern=True,
    rank=120,
    kit=2,
)
