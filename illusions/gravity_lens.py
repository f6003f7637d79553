"""Four dots seem pulled out of a parallelogram by the discs beside them."""

import math
from dataclasses import dataclass, replace
from functools import partial

from fakeillusions import kit
from fakeillusions.kit import ORIGIN, Chance, Disc, Group, Level, Point, Pose, Rect, Shape, polar

BLACK, WHITE, DOT = 16, 244, 5.5
SPAN = Point(60, 0)  # the way that one diagonal is pulled, and the yardstick of the fake


@dataclass(frozen=True)
class Lens:
    corners: tuple[Point, Point]  # the other two lie opposite
    # Each disc has a size and a bearing of its own, so the discs are no guide to the dots.
    sizes: tuple[float, ...]
    bearings: tuple[float, ...]
    pose: Pose
    mass: float = 23  # the radius of a disc
    gap: float = 4  # between a dot and its disc
    dot_grey: float = BLACK
    disc_grey: float = 84


def arrange(chance: Chance, level: Level) -> Lens:
    half, lie = chance.around(31, 6), chance.sign() * chance.around(90, 6)
    return Lens(
        corners=(Point(half, chance.around(98, 5)), Point(half, chance.around(-30, 4))),
        sizes=tuple(chance.around(1, 0.14) for _ in range(4)),
        bearings=tuple(chance.around(0, 10) for _ in range(4)),
        pose=Pose(ORIGIN, lie, chance.between(0.86, 1), chance.coin()),
    )


def draw(lens: Lens, error: float, time: float) -> kit.Figure:
    first, second = lens.corners
    dots, discs = [], []
    pulls = ((first, 1), (-first, 1), (second, -1), (-second, -1))
    for (corner, way), size, bearing in zip(pulls, lens.sizes, lens.bearings, strict=True):
        # The disc moves with its dot, or the gap would tell.
        at, radius = corner + SPAN * (way * error / 200), lens.mass * size
        dots.append(Disc(at, DOT, lens.dot_grey))
        discs.append(
            Disc(at + polar(way * (DOT + lens.gap + radius), bearing), radius, lens.disc_grey)
        )
    claim = kit.SameCentre(dots[:2], dots[2:], SPAN)
    sides = kit.Curve([dots[at].at for at in (0, 2, 1, 3)], 1.6, 128, closed=True)
    return kit.Figure(context=discs, targets=dots, claim=claim, proof=[sides], pose=lens.pose)


# The gentlemen. The dots are the buttons of an overcoat, in which planets hang.

FACE, SOLES = Point(0, -204), 236


def button(chance: Chance, level: Level, place: kit.Place) -> Lens:
    dot, disc = (BLACK, 104) if level.variant == "night" else (255, 168)
    pose = chance.pose(shift=2, turn=3, scale=0.03, mirror=True)
    return replace(arrange(chance, level), pose=pose, dot_grey=dot, disc_grey=disc)


def hat(pose: Pose, paint: float) -> Shape:
    crown = [kit.Sector((0, -12), 0, 32, 180, 180, paint), Rect((0, -7), 64, 14, paint)]
    return Group([*crown, Rect(ORIGIN, 100, 8, paint, corner=4)], pose)


def gentleman(paint: float, collar: float, *, hatted: bool = True) -> list[Shape]:
    """His coat has no straight edge to measure the buttons by."""
    side = [*kit.bend((20, -174), (96, -164), (106, -110), 7)]
    side += kit.bend((106, -110), (130, 30), (120, 160), 7)[1:]
    shapes: list[Shape] = [kit.Polygon([*side, *((-x, y) for x, y in reversed(side))], paint)]
    for way in (-1, 1):
        leg = [(way * 8, 150), (way * 56, 150), (way * 40, SOLES), (way * 14, SOLES)]
        shapes += [kit.Polygon(leg, paint), Rect((way * 40, SOLES - 6), 54, 13, paint, corner=6)]
    shapes.append(Disc(FACE, 33, paint))
    shapes += [
        kit.Polygon([(0, -162), (way * 17, -170), (way * 17, -153)], collar) for way in (-1, 1)
    ]
    return [*shapes, hat(Pose(FACE - (0, 26)), paint)] if hatted else shapes


def passer_by(at: Point, size: float, paint: float) -> Shape:
    coat = Rect(ORIGIN, 20, 36, paint, corner=7)
    head = [Rect((0, -25), 8, 14, paint, corner=4), Rect((0, -26), 14, 2, paint)]
    return Group([coat, *head, Rect((0, 22), 9, 14, paint)], Pose(at, 0, size))


def blown_hats(heads: list[Point], way: int, size: float, time: float) -> list[Shape]:
    """Each hovers just downwind of its owner."""
    hats = []
    for head in heads:
        bob, rock = math.sin(time + head.x), math.sin(1.4 * time + head.x)
        at = head + (way * 76, -56 + 7 * bob + 22 * math.sin(head.x))
        hats.append(hat(Pose(at, way * 34 + 9 * rock, size), BLACK))
    return hats


def cloud(x: float, y: float, size: float) -> Shape:
    puffs = [Disc((-40, -14), 30, 255), Disc((12, -28), 44, 255)]
    return Group([*puffs, Rect(ORIGIN, 210, 36, 255, corner=18)], Pose((x, y), 0, size))


def promenade(chance: Chance, level: Level) -> kit.Scenery:
    way, variant = chance.sign(), level.variant
    pitch = min(290, (1150 if variant == "wind" else 1236) / level.count)
    poses = []
    for index in range(level.count):
        scale = min(0.88 if variant == "rain" else 1.02, pitch / 252) * chance.between(0.93, 1)
        x, turn = (index - (level.count - 1) / 2) * pitch, 0.0
        at = Point(x, 268 - SOLES * scale)
        if variant == "wind":
            turn = -way * chance.around(9, 1)
        elif variant == "rain":
            at = Point(x, (-70 if index % 2 else 56) + chance.around(0, 10))
        elif variant == "night" and index % 2:
            at, turn = Point(x, SOLES * scale - 272), 180
        poses.append(Pose(at, turn, scale))
    coat, collar = (WHITE, BLACK) if variant == "night" else (BLACK, WHITE)
    men = [Group(gentleman(coat, collar, hatted=variant != "wind"), pose) for pose in poses]
    area, number = Rect((0, -36), 240, 400, corner=30), FACE + (0, 2)
    places = [kit.Place(pose.at, area, number, turn=pose.turn, scale=pose.scale) for pose in poses]
    gap = (poses[1].at[0] + poses[2].at[0]) / 2
    backdrop: list[Shape | kit.Moving]
    if variant == "night":
        backdrop = [kit.sky(8, 8), kit.stars(chance, 900), kit.land(266, 70)]
        backdrop.append(Group([kit.land(270, 70)], Pose(turn=180)))
    elif variant == "rain":
        drops = [
            Point(
                column * 170 + row % 2 * 85 + chance.around(0, 16),
                row * 190 - 30 + chance.around(0, 30),
            )
            for column in range(-6, 6)
            for row in range(-5, 2)
        ]
        backdrop = [
            kit.sky(190, 240, 300),
            *(passer_by(at, chance.between(0.6, 1.2), 140) for at in drops),
        ]
        for x in range(-1900, 1901, 190):
            roof = [(x - 110, 342), (x, chance.between(274, 300)), (x + 110, 342)]
            backdrop.append(kit.Polygon(roof, 110))
        backdrop.append(kit.land(340, 110))
    elif variant == "wind":
        heads = [pose.apply(FACE) for pose in poses]
        backdrop = [kit.sky(96, 200, 240), kit.hills(chance, 236, 90, 226), kit.land(236, WHITE)]
        backdrop.append(kit.Moving(partial(blown_hats, heads, way, poses[0].scale)))
    else:
        backdrop = [
            kit.sky(196, 240, 90),
            cloud(-way * 300, -220, 0.8),
            cloud(way * 560, -170, 0.6),
        ]
        backdrop += [kit.land(110, 120), kit.land(196, 226)]
        moon = Point(gap, -190)  # it is properly dressed too
        backdrop += [Disc(moon, 40, 255), hat(Pose(moon + (8, -32), 14, 0.8), BLACK)]
        backdrop += [kit.Ellipse((pose.at[0], 268), 210, 22, 170) for pose in poses]
    return kit.Scenery(1248, 612, men, places, backdrop=backdrop, needed=[])


PROMENADE = kit.Scene(promenade, arrange=button)

ILLUSION = kit.Illusion(
    id="gravity-lens",
    name="Gravity lens",
    family="position",
    discoverer="Naito and Cole",
    year=1994,
    explanation=(
        "The four small dots are the corners of a parallelogram. Each is seen a little nearer to "
        "the disc beside it, as if pulled by its gravity, so opposite sides do not look parallel."
    ),
    source=(
        "Naito and Cole 1994, in Contributions to Mathematical Psychology, Psychometrics, and "
        "Methodology"
    ),
    fake=kit.Fake("%", trivial=36, default=10, hardest=2, noise=7),
    board=kit.Tiles(300, 250),
    levels=[
        Level(4),
        Level(4, board=PROMENADE, ground=30),
        Level(5, board=PROMENADE, ground=30, variant="wind"),
        Level(5, board=PROMENADE, variant="night"),
        Level(6, board=PROMENADE, ground=30, variant="rain"),
    ],
    parameters=[
        kit.Parameter("mass", "units", 5, 25),
        kit.Parameter("gap", "units", 3, 14),
        kit.Parameter("disc_grey", "levels", 16, 220),
    ],
    arrange=arrange,
    draw=draw,
    rank=205,
    kit=2,
)
