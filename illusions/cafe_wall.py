"""Level rows of offset bricks look like wedges."""

import math
from dataclasses import dataclass, replace
from functools import partial

from fakeillusions import kit
from fakeillusions.kit import (
    ORIGIN,
    Chance,
    Disc,
    Figure,
    Group,
    Level,
    Line,
    Point,
    Polygon,
    Pose,
    Rect,
    Shape,
)

WIDTH, HEIGHT, BRICK, MORTAR, ROWS = 276, 206, 25, 2.2, 5
DARK, LIGHT = 8, 250


@dataclass(frozen=True)
class Wall:
    heights: tuple[float, ...]
    phase: float
    pose: Pose
    shift: float = 0.5  # of a brick, between neighbouring rows
    mortar_grey: float = 112
    mortar_width: float = MORTAR


def arrange(chance: Chance, level: Level) -> Wall:
    return Wall(
        heights=tuple(chance.around(BRICK, 1.5) for _ in range(ROWS)),
        phase=chance.between(0, 2 * BRICK),
        # Well off the pixel grid, so that no wall's steps tell a tilted line from a level one.
        pose=Pose(turn=chance.sign() * chance.between(6, 8), mirror=chance.coin()),
    )


def draw(wall: Wall, error: float, time: float) -> Figure:
    slope = math.tan(math.radians(error / 2))
    heights = (BRICK + 18, *wall.heights, BRICK + 18)  # the outer rows fade out half way
    top, reach = -sum(heights) / 2, WIDTH / 2 - 8

    def joint(row: int, x: float) -> Point:
        """Odd rows lie to the right of their neighbours, and seem to widen to the right."""
        return Point(x, top + sum(heights[:row]) + x * slope * (-1 if row % 2 else 1))

    wedges: list[Shape] = []
    for row in range(ROWS + 2):
        start = -reach - wall.phase - (0 if row % 2 else BRICK * wall.shift)
        for step in range(int(2 * reach / BRICK) + 4):
            left, right = max(start + BRICK * step, -reach), min(start + BRICK * (step + 1), reach)
            if left < right:
                upper = [joint(row, left), joint(row, right)]
                lower = [joint(row + 1, right), joint(row + 1, left)]
                wedges.append(Polygon(upper + lower, LIGHT if step % 2 else DARK))
    lines = [
        Line(joint(row, -reach), joint(row, reach), wall.mortar_width, wall.mortar_grey)
        for row in range(1, ROWS + 2)
    ]
    return Figure(
        context=wedges,
        targets=lines,
        claim=kit.Parallel(lines),
        # A faded edge hides the wall's outline and the heights of its last bricks.
        window=Rect(ORIGIN, 2 * reach - 18, 168, corner=34, soft=18),
        pose=wall.pose,
    )


# The bricked-up gate. Plain courses belong to the scenery, with a numbered one between each two.

STONE, JOINT = 34, 2.6


@dataclass(frozen=True)
class Course:
    reach: float  # to either end
    height: float
    mirror: bool


def lay(chance: Chance, level: Level, place: kit.Place) -> Course:
    assert isinstance(place.size, Rect)
    return Course(place.size.width / 2 - 2, chance.around(STONE, 2), chance.coin())


def bricks(reach: float, shift: float, top: Line, bottom: Line) -> list[Shape]:
    """Between two lines. A dark one is centred on `shift`."""

    def on(line: Line, x: float) -> Point:
        return Point(*line.start).towards(line.end, (x + reach) / (2 * reach))

    def between(left: float, right: float, paint: float) -> Polygon:
        return Polygon([on(top, left), on(top, right), on(bottom, right), on(bottom, left)], paint)

    lefts = [shift + STONE * (step - 0.5) for step in range(-10, 11, 2)]
    spans = [(max(left, -reach), min(left + STONE, reach)) for left in lefts]
    return [between(-reach, reach, LIGHT), *(between(a, b, DARK) for a, b in spans if a < b)]


def mortar(reach: float, y: float, rise: float = 0) -> Line:
    return Line((-reach, y + rise), (reach, y - rise), JOINT, 128)


def draw_course(course: Course, error: float, time: float) -> Figure:
    reach, rise = course.reach, course.reach * math.tan(math.radians(error / 2))
    top, bottom = mortar(reach, -course.height / 2, rise), mortar(reach, course.height / 2, -rise)
    return Figure(
        context=bricks(reach, STONE / 2, top, bottom),
        targets=[top, bottom],
        claim=kit.Parallel([top, bottom]),
        pose=Pose(mirror=course.mirror),
    )


def gate(
    count: int, reach: float, extra: int, pose: Pose, frame: float = 84
) -> tuple[Group, list[kit.Place]]:
    """`extra` pairs of courses fill its arch. It leans, to keep its mortar off the pixel grid."""
    ys = [STONE * (2 * index - count + 1) for index in range(-extra, count)]
    top, foot = ys[0] - 1.5 * STONE, ys[-1] + 1.5 * STONE
    wall = bricks(reach, 0, mortar(reach, top), mortar(reach, foot + STONE))
    for index, y in enumerate([*ys[:extra], ys[-1] + 2 * STONE]):
        upper, lower = mortar(reach, y - STONE / 2), mortar(reach, y + STONE / 2)
        wall += [*bricks(reach, STONE / 2 * (-1) ** index, upper, lower), upper, lower]
    if extra:  # an arch, whose square foot is sunk in the ground
        corner, foot = min(reach, (2 * extra + 1.7) * STONE), foot + 240
    else:
        corner = STONE / 2
    middle, height = (0, (top + foot) / 2), foot - top
    opening = Rect(middle, 2 * reach, height, corner=corner)
    jamb = Rect(middle, 2 * reach + 36, height + 36, frame, corner=corner + 18)
    places = []
    for index, y in enumerate(ys[extra:]):
        side = 1 if index % 2 else -1
        area, tie = Rect(ORIGIN, 2 * reach + 4, 2 * STONE), (side * (reach + 9), 0)
        number = side * (reach + 68), 0
        places.append(kit.Place(pose.apply((0, y)), area, number, tie=tie, turn=pose.turn))
    return Group([jamb, Group(wall, clip=opening)], pose), places


def wanderer(at: Point, paint: float) -> Shape:
    coat = Polygon([(-7, 0), (-4, -30), (4, -30), (7, 0)], paint)
    return Group([coat, Disc((0, -36), 5, paint)], Pose(at))


def clouds(starts: list[Point], time: float) -> list[Shape]:
    shapes: list[Shape] = []
    for x, y in starts:
        at = Point((x + (9 + y / 60) * time + 1400) % 2800 - 1400, y)
        puffs = [Disc(at + (-40, -14), 30, 244), Disc(at + (12, -28), 44, 244)]
        shapes += [*puffs, Rect(at, 210, 36, 244, corner=18)]
    return shapes


def desert(chance: Chance, level: Level) -> kit.Scenery:
    way, reach, foot = chance.sign(), 200, 256
    lean = way * chance.between(4.5, 5.5)
    if level.variant == "adrift":
        wall, places = gate(level.count, 176, 0, Pose((0, -4), lean - 90))
        starts = kit.scatter(chance, 12, Rect((0, -40), 2800, 620), 300)
        backdrop = [kit.sky(120, 226, 330), kit.Moving(partial(clouds, starts))]
        # Somebody is flying it as a kite.
        hand, knot = Point(way * 452, 284), Point(way * STONE * level.count, 130)
        string = kit.Curve(kit.bend(hand, (way * 350, 280), knot), 1.4, 40)
        far = [kit.hills(chance, 322, 26, 150), string, wanderer(hand + (way * 6, 24), 20)]
        area = 400 * (2 * level.count + 1) * STONE
        return kit.Scenery(
            790, 612, [*far, wall], places, backdrop=backdrop, striped_area=area, needed=[wall]
        )
    middle = foot - STONE * (level.count + 1.1)
    wall, places = gate(level.count, reach, 1 if level.count > 5 else 2, Pose((0, middle), lean))
    sun = Point(way * 392, -196)
    if level.variant == "night":
        sand, shade = 68, 26
        backdrop = [
            kit.sky(6, 44, 150),
            kit.stars(chance, 150),
            kit.crescent(sun, 52, turn=90 - 60 * way),
        ]
    else:
        sand, shade = 214, 120
        backdrop = [kit.sky(36, 206, 170, height=560), Disc(sun, 60, 244)]
    backdrop += [kit.hills(chance, 176, 44, sand * 0.8, width=1100), kit.land(176, sand)]
    left, right = (
        (side * (reach + 18) - math.tan(math.radians(lean)) * (foot - middle), foot)
        for side in (-1, 1)
    )
    outline = [left, right, (right[0], foot - 520), (left[0], foot - 520)]
    walker = Point(way * 372, 228)
    shadows = [
        kit.cast_shadow(outline, foot, (-way * 1.1, 0.26), shade),
        # The one thing amiss: this shadow falls towards the light.
        kit.cast_shadow(
            [walker + (-6, 0), walker + (6, 0), walker - (0, 42)], 228, (way * 1.5, 0.9), shade
        ),
    ]
    return kit.Scenery(
        640,
        612,
        [wall],
        places,
        backdrop=backdrop,
        foreground=[kit.land(foot, sand), *shadows, wanderer(walker, 255 - sand)],
        striped_area=2 * reach * 15 * STONE,
        needed=[wall],
    )


def cafe(chance: Chance, level: Level) -> kit.Scenery:
    """The wall is a mug on a tilting table, and somebody is about to dive in."""
    way, foot = chance.sign(), STONE * (level.count + 0.5) + 18
    pose = Pose((0, 22), way * chance.between(4.5, 5.5))
    wall, places = gate(level.count, 200, 0, pose, frame=20)
    low, high = Point(-500, foot - 104), Point(-380, -foot - 16)
    saucer = Polygon([(-370, foot - 12), (370, foot - 12), (250, foot + 26), (-250, foot + 26)], 20)
    sugar = [Rect(low + at, 64, 64, 252, corner=6) for at in ((0, 96), (12, 30))]
    rungs = [low.towards(high, share) for share in kit.spread(0.06, 0.94, 12)]
    ladder = [Line(low + (x, 0), high + (x, 0), 3.4) for x in (0, 24)]
    ladder += [Line(at, at + (24, 0), 2.4) for at in rungs]
    diver = [Line(high, high + (240, 0), 5), wanderer(high + (226, -2), 20)]
    steam = [Disc((60 + r * r / 3, 7 * math.sin(r) - foot - r - 8), r, 252) for r in range(6, 38)]
    things = [kit.land(foot + 24, 96), kit.Ring((250, 0), foot * 0.68, 36, 20), saucer]
    things += [*sugar, *ladder, *diver, *steam]
    backdrop = [kit.land(-kit.FAR, 200), Group(things, replace(pose, mirror=way < 0))]
    return kit.Scenery(
        1080, 680, [wall], places, backdrop=backdrop, striped_area=840 * foot, needed=[wall]
    )


# A course is longer than a card's rows, so a smaller angle opens it as far.
gate_level = partial(
    Level,
    board=kit.Scene(desert, arrange=lay, draw=draw_course),
    fake=kit.Fake("degrees", trivial=4.5, default=1.2, hardest=0.25, noise=0.85),
)

ILLUSION = kit.Illusion(
    id="cafe-wall",
    name="Café wall",
    family="tilt",
    discoverer="Hugo Münsterberg",
    year=1897,
    explanation=(
        "The grey lines are parallel. Where dark and light bricks meet across the thin mortar, "
        "the eye probably finds many tiny slopes, and joins them into long wedges."
    ),
    source="Münsterberg 1897; named by Gregory and Heard 1979, Perception 8, 365",
    fake=kit.Fake("degrees", trivial=7, default=2, hardest=0.4, noise=1.4),
    board=kit.Tiles(WIDTH, HEIGHT),
    levels=[
        Level(4),
        Level(4, [kit.Drift()]),
        Level(6, [kit.Mirror(), kit.Clutter()]),
        Level(6, [kit.Decoys(2), kit.Lure()]),
        Level(6, [kit.Sway(3), kit.Slide()]),  # any further would rock it onto the pixel grid
        gate_level(5, ground=214),
        gate_level(6, ground=36, variant="night"),
        gate_level(8, ground=214, variant="adrift"),
        gate_level(7, ground=214, board=kit.Scene(cafe, arrange=lay, draw=draw_course)),
    ],
    course=[1, 6, 7, 9, 8],
    parameters=[
        kit.Parameter("shift", "bricks", 0, 1),
        kit.Parameter("mortar_grey", "levels", 40, 220),
        kit.Parameter("mortar_width", "units", 1.5, 8),
    ],
    arrange=arrange,
    draw=draw,
    ground=190,
    pattern=True,
    rank=16,
    kit=2,
)
