"""Grey set into black stripes looks lighter than the same grey set into white ones."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from fakeillusions import kit
from fakeillusions.kit import ORIGIN, Chance, Disc, Level, Line, Point, Polygon, Pose, Rect, Shape

BAR, BARS, WIDTH = 12, 15, 264
BLACK, WHITE = 6, 248
LAP = 0.6  # greys reach under the black, or white would show through the seams


@dataclass(frozen=True)
class Grating:
    grey: float
    length: float
    apart: float
    pose: Pose
    black: float = BLACK
    white: float = WHITE


def arrange(chance: Chance, level: Level) -> Grating:
    return Grating(
        # Wide, or matching greys between tiles would find the faker.
        grey=chance.around(134, 16),
        length=chance.around(48, 3),
        apart=chance.around(58, 3),
        pose=chance.pose(mirror=True),
    )


def bar(row: int, left: float, right: float, paint: kit.Colour, width: float = BAR) -> Line:
    return Line((left, row * BAR), (right, row * BAR), width, paint)


def draw(grating: Grating, error: float, time: float) -> kit.Figure:
    light, dark = grating.grey + error / 2, grating.grey - error / 2
    near, far = grating.apart - grating.length / 2, grating.apart + grating.length / 2
    inset, edge = range(-4, 5, 2), WIDTH / 2 + LAP
    stripes = [bar(row, -edge, edge, grating.black) for row in (-6, 6)]
    for row in inset:
        stripes += [bar(row, -edge, -far, grating.black), bar(row, -near, edge, grating.black)]
    return kit.Figure(
        context=[Rect(ORIGIN, WIDTH, BAR * BARS, grating.white, corner=8)],
        targets=[
            *(bar(row, -far - LAP, -near + LAP, light) for row in inset),
            *(bar(row, near, far, dark, BAR + 2 * LAP) for row in range(-5, 6, 2)),
        ],
        covers=stripes,
        claim=kit.SameShade(
            kit.Patch((-grating.apart, 0), 4, light),
            kit.Patch((grating.apart, BAR), 4, dark),
            swatch=ORIGIN,
        ),
        pose=grating.pose,
    )


# Every window has a blind and two clouds. One is seen between the slats, and one on them.

PANE, SLATS, SLAT = 168, 23, 11
TALL = SLATS * SLAT


def glaze(chance: Chance, level: Level, place: kit.Place) -> Grating:
    """`apart` is how far to the side each cloud lies."""
    sides = Pose(turn=chance.pick([0, 180]), mirror=chance.coin())
    return Grating(chance.around(134, 16), chance.around(128, 6), chance.between(3, 9), sides)


def cloud(at: Point, length: float, paint: float) -> list[Shape]:
    puffs = [Disc(at + (-0.2 * length, -4), 27, paint), Disc(at + (0.1 * length, -14), 33, paint)]
    return [*puffs, Rect(at + (0, 19), length, 40, paint, corner=20)]


def draw_window(view: Grating, error: float, time: float) -> kit.Figure:
    down = -1 if view.pose.turn else 1  # towards the cloud between the slats
    between, on = Point(view.apart, down * 6 * SLAT), Point(-view.apart, -down * 5 * SLAT)
    light, dark = view.grey + error / 2, view.grey - error / 2

    def slats(rows: range, width: float, paint: float) -> list[Shape]:
        return [Rect((0, down * row * SLAT), width, SLAT, paint) for row in rows]

    # Half is white with black laid over it, and half black with white, so no seam shows.
    dark_half = Rect((0, -down * TALL / 4), PANE + 8, TALL / 2, view.black)
    return kit.Figure(
        context=[Rect(ORIGIN, PANE, TALL - SLAT, view.white), dark_half],
        targets=cloud(on, view.length, light) + cloud(between, view.length, dark),
        covers=slats(range(-10, 1, 2), PANE, view.white)
        + slats(range(1, 12, 2), PANE + 8, view.black),
        claim=kit.SameShade(kit.Patch(on, 4, light), kit.Patch(between, 4, dark)),
        pose=Pose(mirror=view.pose.mirror),
    )


def window(pose: Pose, drop: float) -> tuple[kit.Place, Shape]:
    """Its number hangs `drop` below it."""
    room = Rect((0, drop / 2 + 8), PANE + 12, TALL + drop + 24)
    sash = [Rect(ORIGIN, PANE + 14, TALL + 4, BLACK), Rect((0, TALL / 2 + 5), PANE + 26, 7, 128)]
    place = kit.Place(pose.at, room, (0, TALL / 2 + drop), turn=pose.turn, scale=pose.scale)
    return place, kit.Group(sash, pose)


def picture(places: list[kit.Place], backdrop: list[Shape]) -> kit.Scenery:
    # The stripes measure up to a fifth more than their panes.
    striped = sum(1.21 * (PANE + 10) * (TALL + 10) * place.scale**2 for place in places)
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, striped_area=striped, needed=[])


def chair(pose: Pose, paint: float) -> Shape:
    bars = [((-16, 0), (-20, -84)), ((18, 0), (18, -40)), ((-18, -40), (20, -40))]
    return kit.Group([Line(*ends, 5, paint) for ends in bars], pose)


def hall(chance: Chance, level: Level) -> kit.Scenery:
    """A cloud has come indoors. Later it has rained there, and the hall is flooded."""
    is_flooded, floor = level.variant == "flood", 150
    wall, boards, glow = (226, 22, 60) if is_flooded else (30, 74, 108)
    backdrop: list[Shape] = [kit.sky(wall, wall), kit.land(floor, boards)]
    places, pitch = [], min(244, 1236 / level.count)
    for index in range(level.count):
        x = pitch * (index - (level.count - 1) / 2)
        pose = Pose((x, -128), scale=min(1.14, pitch / 206))
        place, sash = window(pose, chance.between(46, 74))
        cord = Line((0, 0), place.number or ORIGIN, 2, 128)
        places.append(place)
        backdrop += [kit.Group([cord], pose), sash]
        for step in range(5):
            if is_flooded:
                at = Point(x + chance.around(0, 14), floor + 22 + 9 * step * (1 + step / 2))
                backdrop.append(Rect(at, PANE - 22 * step, 5, glow + 30, corner=2.5))
            else:
                near, far = 1.04 + 0.11 * step, 1.105 + 0.11 * step
                sides = [(-1, near), (1, near), (1, far), (-1, far)]
                pool = [((x + 90 * side) * by, floor + 270 * (by - 1)) for side, by in sides]
                backdrop.append(Polygon(pool, glow))
    seat = Point(chance.sign() * 176, 290)
    if is_flooded:
        ribs = [kit.Sector(ORIGIN, 0, 48, 0, 180, 240), Line((0, 0), (0, -58), 3, 240)]
        handle = kit.Sector((9, -58), 7.5, 10.5, 180, 180, 240)
        backdrop.append(kit.Group([*ribs, handle], Pose((pitch, 246), -14)))
    else:
        sitter = kit.Group(cloud(ORIGIN, 128, 244), Pose(seat + (20, -86), scale=0.56))
        backdrop += [chair(Pose(seat - (10, 0), scale=1.45), 4), sitter]
    return picture(places, backdrop)


def street(chance: Chance, level: Level) -> kit.Scenery:
    """Thin houses, each numbered on its door. The last cloud outdoors is kept on a string."""
    backdrop: list[Shape] = []
    places, pitch = [], 206
    for index in range(-5, level.count + 5):
        x = pitch * (index - (level.count - 1) / 2)
        y, grey = chance.around(-26 if index % 2 else 26, 16), 24 if index % 2 else 48
        eaves, half = y - 156, pitch / 2 + 0.5
        gable = [(-half, 300), (-half, eaves), (0, eaves - 84), (half, eaves), (half, 300)]
        backdrop.append(Polygon([(x + dx, dy) for dx, dy in gable], grey))
        backdrop += [Rect((x, 262), 66, 130, 96, corner=33), Disc((x, eaves - 20), 11, 6)]
        if 0 <= index < level.count:
            place, sash = window(Pose((x, y)), 236 - TALL / 2 - y)
            places.append(place)
            backdrop.append(sash)
    mooring = Point(pitch * (2 - (level.count - 1) / 2), -200)
    string = kit.Curve(kit.bend(mooring, mooring + (0, -50), mooring + (-24, -74)), 1.4, 24)
    balloon = kit.Group(cloud(ORIGIN, 128, 255), Pose(mooring + (-24, -90), scale=0.6))
    return picture(
        places, [kit.sky(150, 240, height=420), string, balloon, *backdrop, kit.land(284, 200)]
    )


def kites(chance: Chance, level: Level) -> kit.Scenery:
    """The houses are gone, and the windows fly like kites. Only a chair is left."""
    backdrop: list[Shape] = [kit.sky(20, 96, 300), kit.hills(chance, 300, 30, 232, width=1000)]
    places, tail = [], kit.bend((0, TALL / 2), (-16, 226), (-56, 256))
    bow = Polygon([(-7, -10), (7, -10), (0, 0), (7, 10), (-7, 10), (0, 0)], 232)
    bows = [kit.Group([bow], Pose(tail[step], turn)) for step, turn in ((8, -62), (11, -42))]
    for index, x in enumerate(kit.spread(-500, 536, level.count)):
        at = Point(x - 30, 30) if index % 2 else Point(x, -156)
        pose = Pose(at + (0, chance.around(0, 6)), chance.between(9, 11), 0.95)
        place, sash = window(pose, 46)
        number = Point(-8, TALL / 2 + 46)
        places.append(replace(place, number=number))
        backdrop += [kit.Group([kit.Curve(tail, 2, 232), *bows], pose), sash]
    return picture(places, [*backdrop, chair(Pose((270, 296), scale=0.8), 4)])


def windows(build: Callable[[Chance, Level], kit.Scenery]) -> kit.Scene:
    return kit.Scene(build, arrange=glaze, draw=draw_window)


ILLUSION = kit.Illusion(
    id="whites-effect",
    name="White's effect",
    family="lightness",
    discoverer="Michael White",
    year=1979,
    explanation=(
        "All the short bars are the same grey. Those set into the black stripes look lighter, "
        "although they touch more white than black, which is the opposite of ordinary contrast. "
        "Scientists still disagree about why."
    ),
    source="White 1979, Perception 8, 413; shown earlier in colour by Munker",
    fake=kit.Fake(
        "levels", trivial=60, default=20, hardest=4, noise=9.4, noise_source="Makowski et al. 2023"
    ),
    board=kit.Tiles(WIDTH + 2, BAR * BARS),
    levels=[
        Level(4),
        Level(6, [kit.Lure()]),
        Level(6, [kit.Scatter(angle=14, shrink=0.06), kit.Clutter()]),
        Level(6, [kit.Drift()]),
        Level(9, [kit.Slide()]),
        Level(5, board=windows(hall)),
        Level(6, board=windows(hall), variant="flood", ground=226),
        Level(6, board=windows(street)),
        Level(6, board=windows(kites)),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("length", "units", 12, 90),
        kit.Parameter("black", "levels", 0, 90),
        kit.Parameter("white", "levels", 180, 255),
    ],
    arrange=arrange,
    draw=draw,
    ground=44,
    pattern=True,
    rank=130,
    kit=2,
)
