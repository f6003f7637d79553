"""Dots that form one group seem to outnumber as many in four small groups."""

import math
from dataclasses import dataclass
from functools import partial

from fakeillusions import kit
from fakeillusions.kit import ORIGIN, Chance, Disc, Ellipse, Group, Level, Point, Pose, Shape, polar

DOT, SHELL, GREY, BLACK, WHITE = 6, 104, 138, 14, 250


@dataclass(frozen=True)
class Crowd:
    each: int  # dots of each kind
    middle: tuple[Point, ...]  # seats in steps of a lattice, in the order in which they fill
    corners: tuple[tuple[Point, ...], ...]
    greys: tuple[float, float]
    pose: Pose
    spacing: float = 20  # in the middle group
    huddle: float = 15  # the same, in the small groups
    reach: float = 75  # from the middle to each small group


def cross(chance: Chance) -> tuple[Point, ...]:
    """Its arms are ragged, or a gap in a neat pattern would tell."""
    lattice = [Point(x, y) for x in range(-4, 5) for y in range(-4, 5) if abs(x * y) <= 2]

    def lateness(seat: Point) -> float:
        return seat.length + 2.2 * abs(seat.x * seat.y) + chance.between(0, 0.95)

    return tuple(sorted(lattice, key=lateness))


def clump(chance: Chance) -> tuple[Point, ...]:
    first = chance.between(0, 360)
    return ORIGIN, *(polar(1, first + 60 * step) for step in range(6))


def arrange(chance: Chance, level: Level) -> Crowd:
    return Crowd(
        each=chance.whole(15, 22),
        middle=cross(chance),
        corners=tuple(clump(chance) for _ in range(4)),
        greys=(WHITE, BLACK) if level.variant in ("deep", "sky") else (BLACK, WHITE),
        pose=chance.pose(turn=180) if level.board is None else Pose(),
    )


def draw(crowd: Crowd, error: float, time: float) -> kit.Figure:
    fewer = crowd.each - round(error) // 2
    seats = crowd.middle[: fewer + round(error)]
    inner = [Disc(seat * crowd.spacing, DOT, crowd.greys[0]) for seat in seats]
    outer = [
        Disc(polar(crowd.reach, 45 + 90 * corner) + seat * crowd.huddle, DOT, crowd.greys[1])
        for round_of_seats in zip(*crowd.corners, strict=True)
        for corner, seat in enumerate(round_of_seats)
    ][:fewer]
    return kit.Figure(targets=[*inner, *outer], claim=kit.SameCount(inner, outer), pose=crowd.pose)


# The turtles, seen from above. The dots are on their shells, and they head along x.


def flipper(root: Point, elbow: Point, tip: Point, paint: float) -> list[Shape]:
    """In four overlapping parts, which are far cheaper to draw than one long outline."""
    front = kit.bend(root, elbow, tip, 9)
    back = kit.bend(
        root - (46, 0), elbow.towards(root.towards(tip, 0.5), 0.75) - (22, 0), tip - (1, 0), 9
    )
    return [
        kit.Polygon([*front[at : at + 4], *back[at : at + 4][::-1]], paint) for at in (0, 2, 4, 5)
    ]


def turtle(stroke: float, skin: float, shell: float) -> list[Shape]:
    shapes: list[Shape] = [Ellipse((134, 0), 62, 44, skin), Ellipse((104, 0), 60, 36, skin)]
    for side in (-1, 1):
        root, tip = Point(88, side * 48), Point(-6 + stroke, side * 158)
        shapes += flipper(root, Point(112 + stroke / 2, side * 144), tip, skin)
        shapes.append(Ellipse((-98, side * 70), 68, 28, skin, turn=-side * 32))
        shapes.append(Disc((146, side * 12), 3.2, shell))
    shapes.append(kit.Polygon([(-100, -13), (-100, 13), (-136, 0)], skin))
    return [*shapes, Disc(ORIGIN, SHELL + 6, skin), Disc(ORIGIN, SHELL, shell)]


def tracks(pose: Pose) -> Shape:
    prints = [
        Ellipse((-160 - 30 * step, side * 44), 9, 34, 204, turn=side * 28)
        for step in range(20)
        for side in (-1, 1)
    ]
    return Group(prints, pose)


def boat(at: Point, turn: float, paint: float, inside: float) -> Shape:
    hull = [*kit.bend((-34, -10), (10, -24), (40, 0)), *kit.bend((40, 0), (10, 24), (-34, 10))[1:]]
    oars = [kit.Line((0, 0), (-16, side * 42), 2.4, paint) for side in (-1, 1)]
    return Group([*oars, kit.Polygon(hull, paint), Disc((-4, 0), 7, inside)], Pose(at, turn))


def bubbles(starts: list[Point], time: float) -> list[Shape]:
    risen = [(x + 6 * math.sin(time + y), (y - 24 * time + 900) % 1800 - 900) for x, y in starts]
    return [kit.Ring(at, 3 + index % 4, 1.4, 130) for index, at in enumerate(risen)]


def cloud(chance: Chance, at: Point) -> list[Shape]:
    puffs = [(at + (x, chance.around(0, 20)), 84 - abs(x) * 0.36) for x in range(-130, 131, 65)]
    return [Disc(centre, radius, 228) for centre, radius in puffs]  # a white scrap would be a dot


def voyage(chance: Chance, level: Level) -> kit.Scenery:
    """They travel in two staggered files, so that flippers have room."""
    pitch = min(270, 870 / (level.count - 1))
    scale, way = min(1.02, 0.62 + pitch / 640), chance.sign()
    heading = {"sand": -52, "lagoon": -8, "deep": 24, "sky": -30}[level.variant]
    poses, places = [], []
    for index in range(level.count):
        x = (index - (level.count - 1) / 2) * pitch + chance.around(0, 8)
        y = (-126 if index % 2 else 134) + chance.around(0, 8)
        turn = heading + chance.around(0, 9)
        pose = Pose((x, y), turn if way > 0 else 180 - turn, scale * chance.around(0.98, 0.03))
        shell, tail = Disc(ORIGIN, SHELL + 4), (-SHELL - 40, 0)
        places.append(kit.Place((x, y), shell, tail, turn=pose.turn, scale=pose.scale))
        poses.append(pose)
    strokes = [chance.between(-10, 50) for _ in poses]

    def flock(skin: float, shell: float, offset: Point = ORIGIN) -> list[Shape]:
        herd = [
            Group(turtle(one, skin, shell), pose) for one, pose in zip(strokes, poses, strict=True)
        ]
        return [Group(herd, Pose(offset))]

    clearing = Point(poses[0].at[0] - 50, -190)
    backdrop: list[Shape | kit.Moving]
    if level.variant == "sand":
        tide = [kit.hills(chance, y, 44, grey, width=520) for y, grey in ((300, 255), (320, 30))]
        backdrop = [kit.sky(230, 230), *map(tracks, poses), Group(tide, Pose(turn=180))]
        backdrop += [boat(clearing + (0, 40), 20, 30, 230), *flock(196, 196, Point(8, 10))]
        skin = 30
    elif level.variant == "lagoon":
        ripples = [kit.Ring(clearing, 36 + 14 * ring**1.7, 2, 104) for ring in range(1, 9)]
        backdrop = [kit.sky(58, 92, 400, height=800), *flock(48, 48, Point(30, 44)), *ripples]
        backdrop.append(boat(clearing, -24, WHITE, BLACK))
        skin = 232
    elif level.variant == "deep":
        starts = kit.scatter(chance, 36, kit.Rect(ORIGIN, 1500, 1800), 90)
        lamp = [kit.Line(clearing - (0, 2000), clearing, 2, 110), kit.soft_disc(clearing, 130, 90)]
        lamp += [
            Disc(clearing + (0, 12), 13, 255),
            kit.Sector(clearing + (0, 10), 0, 38, 180, 180, 190),
        ]
        backdrop = [kit.sky(36, 36), *lamp, kit.Moving(partial(bubbles, starts))]
        skin = 76
    else:
        spots = kit.scatter(chance, 11, kit.Rect(ORIGIN, 2300, 1500), 400)
        backdrop = [kit.sky(190, 190), *(puff for at in spots for puff in cloud(chance, at))]
        backdrop.append(boat(clearing, -24, BLACK, WHITE))
        skin = 24
    return kit.Scenery(1248, 612, flock(skin, GREY), places, backdrop=backdrop, needed=[])


VOYAGE = kit.Scene(voyage)

ILLUSION = kit.Illusion(
    id="solitaire",
    name="Solitaire",
    family="number",
    discoverer="Christopher Frith and Uta Frith",
    year=1972,
    explanation=(
        "There are as many white dots as black ones. Dots that form one large group in the middle "
        "seem more numerous than dots that are split into small groups around it."
    ),
    source="Frith and Frith 1972, Perception & Psychophysics 11, 409",
    fake=kit.Fake("dots", trivial=12, default=4, hardest=1, noise=2.7),
    board=kit.Tiles(212, 212, round=True),
    levels=[
        Level(4),
        Level(4, board=VOYAGE, variant="sand"),
        Level(5, board=VOYAGE, variant="lagoon"),
        Level(6, board=VOYAGE, variant="deep"),
        Level(6, board=VOYAGE, variant="sky"),
    ],
    parameters=[
        kit.Parameter("spacing", "units", 14.5, 21),
        kit.Parameter("huddle", "units", 14.5, 18),
        kit.Parameter("reach", "units", 74, 84),
    ],
    arrange=arrange,
    draw=draw,
    ground=GREY,
    rank=135,
    kit=2,
)
