"""Cut a grey ring where it crosses from black to white, and its halves look unlike."""

import math
from dataclasses import dataclass
from functools import partial

from fakeillusions import kit
from fakeillusions.kit import ORIGIN, Chance, Disc, Figure, Level, Point, Polygon, Pose, Rect, Shape

WIDTH, HEIGHT = 280, 210
BLACK, SKIN, WHITE = 10, 132, 248


@dataclass(frozen=True)
class Hoop:
    grey: float
    radius: float  # to the middle of the band
    pose: Pose
    thickness: float = 28
    slide: float = 14  # of one half along the cut
    cut: float = 4  # the gap between the halves


def arrange(chance: Chance, level: Level) -> Hoop:
    # The greys vary widely, or scanning the halves on black would find the faker.
    return Hoop(chance.around(132, 18), chance.around(54, 4), chance.pose(mirror=True))


def draw(hoop: Hoop, error: float, time: float) -> Figure:
    inner, outer = hoop.radius - hoop.thickness / 2, hoop.radius + hoop.thickness / 2
    right = Point(hoop.cut / 2, hoop.slide / 2)
    on_black = kit.Patch(-right - (hoop.radius, 0), 6, hoop.grey + error / 2)
    on_white = kit.Patch(right + (hoop.radius, 0), 6, hoop.grey - error / 2)
    return Figure(
        # They overreach the window, which alone makes the outline.
        context=[
            Rect(ORIGIN, WIDTH + 8, HEIGHT + 8, WHITE),
            Rect((-WIDTH / 4 - 2, 0), WIDTH / 2 + 4, HEIGHT + 8, BLACK),
        ],
        targets=[
            kit.Sector(-right, inner, outer, 90, 180, on_black.colour),
            kit.Sector(right, inner, outer, -90, 180, on_white.colour),
        ],
        claim=kit.SameShade(on_black, on_white),
        window=Rect(ORIGIN, WIDTH, HEIGHT, corner=14),
        pose=hoop.pose,
    )


# The sea serpent. Each of its humps makes a ring with its reflection.


@dataclass(frozen=True)
class Sea:
    globe: float  # its radius, which bends the waterline
    pitch: float  # from hump to hump
    top: float  # where the waterline is highest
    by_night: bool = False
    turn: float = 0  # how far round it the serpent has swum

    def bent(self, x: float, y: float) -> Point:
        """The point `x` along the waterline from the origin, and `y` below it."""
        return kit.polar(self.globe - y, math.degrees(x / self.globe) - 90) + (0, self.globe)

    def pose(self, x: float) -> Pose:
        """Of something that floats `x` along the waterline."""
        turn = self.turn + math.degrees(x / self.globe)
        return Pose(kit.polar(self.globe, turn - 90) + (0, self.top + self.globe), turn)


SEAS = {
    "noon": Sea(6000, 196, 0),
    "night": Sea(6000, 166, -30, by_night=True),
    "swell": Sea(1000, 168, -100),
    "globe": Sea(206, 148, -206, by_night=True, turn=90),
}


@dataclass(frozen=True)
class Hump:
    sea: Sea
    grey: float
    radius: float
    thickness: float
    slide: float


def surface(chance: Chance, level: Level, place: kit.Place) -> Hump:
    sea = SEAS[level.variant]
    radius = sea.pitch * chance.around(0.31, 0.015)
    return Hump(sea, chance.around(132, 14), radius, radius * 0.48, chance.sign() * radius * 0.28)


def draw_hump(hump: Hump, error: float, time: float) -> Figure:
    def half(side: int, grey: float) -> tuple[Polygon, kit.Patch]:
        """The upper half is side -1."""
        arc = [kit.polar(1, side * angle) for angle in kit.spread(0, 180, 23)]
        outer = [way * (hump.radius + hump.thickness / 2) for way in arc]
        inner = [way * (hump.radius - hump.thickness / 2) for way in arc[::-1]]
        shift = side * hump.slide / 2
        points = [hump.sea.bent(x + shift, y + side * 1.5) for x, y in outer + inner]
        return Polygon(points, grey), kit.Patch(hump.sea.bent(shift, side * hump.radius), 6, grey)

    dark_side = -1 if hump.sea.by_night else 1
    lighter, on_black = half(dark_side, hump.grey + error / 2)
    darker, on_white = half(-dark_side, hump.grey - error / 2)
    return Figure(targets=[lighter, darker], claim=kit.SameShade(on_black, on_white))


def head(eye: float) -> list[Shape]:
    neck = kit.bend((0, -16), (16, -150), (-30, -156))
    skull = kit.Ellipse((-52, -154), 78, 40, SKIN, turn=-12)
    horns = [kit.Line((x, -166), (x + 8, -188), 6, SKIN, round=True) for x in (-44, -28)]
    smile = kit.Curve(kit.bend((-90, -143), (-66, -138), (-52, -147), 5), 2.4, eye)
    return [
        kit.Curve(neck, 28, SKIN),
        Rect((0, -9), 28, 18, SKIN),
        skull,
        *horns,
        smile,
        Disc((-56, -161), 4, eye),
    ]


def tail() -> list[Shape]:
    stem = [
        *kit.bend((-13, 0), (-12, -44), (14, -70), 5),
        *kit.bend((24, -64), (10, -36), (13, 0), 5),
    ]
    flukes = [(14, -62), (-4, -112), (24, -88), (58, -96), (24, -60)]
    return [Polygon(stem, SKIN), Polygon(flukes, SKIN)]


def angler(pose: Pose, line: float, paint: float) -> Shape:
    hull = Polygon([(-34, -13), (38, -15), (24, 2), (-24, 2)], paint)
    coat = Polygon([(-12, -12), (-8, -36), (0, -36), (6, -12)], paint)
    rod = kit.Curve([(0, -24), (62, -58), (62, line)], 1.4, paint)
    return kit.Group([hull, coat, Disc((-4, -42), 5.5, paint), rod], pose)


def weather(
    chance: Chance, variant: str, air: float, water: float
) -> tuple[list[Shape], list[Shape]]:
    """What is in the air, and what is on the water."""
    if variant == "globe":  # the angler has left the sea, and still fishes
        dots = kit.scatter(chance, 130, Rect(ORIGIN, 1900, 1700), 60, avoiding=[Disc(ORIGIN, 350)])
        stars = [Disc(at, chance.between(0.7, 1.8), 190) for at in dots]
        moon = kit.crescent((440, 150), 22, water, turn=90)
        return [*stars, moon, angler(Pose((527, -130), scale=1.4, mirror=True), 204, water)], []
    spots = kit.scatter(
        chance,
        6,
        Rect((0, 256), 1100, 100),
        90,
        avoiding=[Disc((x, 250), 110) for x in (280, -200)],
    )
    ripples: list[Shape] = [
        kit.Curve(kit.bend(at, at + (22, 10), at + (44, 0), 5), 2, 110) for at in spots
    ]
    if variant == "swell":
        drops = kit.scatter(chance, 80, Rect((0, -560), 1700, 720), 70)
        rain: list[Shape] = [kit.Line(at, at + (-10, 30), 2, 90) for at in drops]
        return rain, [*ripples, angler(Pose((-200, 256), -16, 1.3), 0, air)]
    # The sun is reflected as a moon, and the moon as a sun.
    above, below = (-190, 225) if variant == "noon" else (225, -210)
    lights = [Disc((300, above), 52, BLACK), kit.crescent((310, below), 52, WHITE)]
    return [], [*ripples, *lights, angler(Pose((-200, 262), scale=1.3), 0, air)]


def loch(chance: Chance, level: Level) -> kit.Scenery:
    sea, places = SEAS[level.variant], []
    air, water = (BLACK, WHITE) if sea.by_night else (WHITE, BLACK)
    is_globe, reach = level.variant == "globe", sea.pitch * (level.count - 1) / 2
    corners = (-1, -1), (0, -1), (1, -1), (1, 1), (0, 1), (-1, 1)
    area = Polygon([sea.bent(x * sea.pitch * 0.49, y * sea.pitch * 0.45) for x, y in corners])
    shift = 0 if is_globe else 26  # the head needs more room than the tail
    number = (0, -98) if is_globe else (0, sea.pitch * 0.4 + 50)
    for x in kit.spread(shift - reach, shift + reach, level.count):
        pose = sea.pose(x)
        places.append(kit.Place(pose.at, area, number, turn=pose.turn))
    end = reach + sea.pitch / 2 + 20
    front, back = sea.pose(shift - end), sea.pose(shift + end)
    overhead, afloat = weather(chance, level.variant, air, water)
    sky, deep = kit.land(-kit.FAR, air), Disc((0, sea.top + sea.globe), sea.globe, water)
    backdrop = [
        sky,
        *overhead,
        kit.Group(head(air), front),
        kit.Group(tail(), back),
        deep,
        *afloat,
    ]
    if not is_globe:
        for shapes, pose in ((head(water), front), (tail(), back)):
            backdrop.append(kit.Group(shapes, Pose((0, 8), 180, mirror=True).inside(pose)))
    size = (1100, 664) if is_globe else (1248, 612)
    return kit.Scenery(*size, [], places, backdrop=backdrop, needed=[sky, deep])


loch_level = partial(Level, board=kit.Scene(loch, arrange=surface, draw=draw_hump))

ILLUSION = kit.Illusion(
    id="koffka-ring",
    name="Koffka's ring",
    family="lightness",
    discoverer="Kurt Koffka",
    year=1935,
    explanation=(
        "The two halves of the ring are the same grey. A whole ring is seen as one thing of one "
        "shade. Cut it, and each half is judged against its own background, so the half on black "
        "looks light and the half on white looks dark."
    ),
    source="Koffka 1935, Principles of Gestalt Psychology",
    fake=kit.Fake("levels", trivial=80, default=14, hardest=3, noise=9),
    board=kit.Tiles(WIDTH, HEIGHT),
    levels=[
        Level(4),
        loch_level(5, variant="noon", ground=226),
        loch_level(6, variant="night", ground=30),
        loch_level(6, variant="swell", ground=226),
        loch_level(7, variant="globe", ground=30),
    ],
    parameters=[
        kit.Parameter("cut", "units", 0, 40),
        kit.Parameter("slide", "units", 0, 40),
        kit.Parameter("thickness", "units", 16, 50),
    ],
    arrange=arrange,
    draw=draw,
    ground=222,
    rank=135,
    kit=2,
)
