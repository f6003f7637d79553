"""A light and a dark bar glide across stripes, and seem to take turns like two feet."""

import math
from dataclasses import dataclass, replace
from functools import cache, partial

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
    Pose,
    Rect,
    Shape,
)

PAIR = 36  # the width of a dark and a light stripe
WIDTH, HEIGHT = 8.5 * PAIR, 96
TRAVEL = 172


@dataclass(frozen=True)
class Walk:
    speed: float  # about a step a second
    head_start: float
    leader: int  # 1 if the light foot is a stripe pair ahead, and -1 if the dark one is
    upper: int  # likewise
    contrast: float = 95  # of the stripes
    foot_length: float = 2  # in stripe pairs; a whole number puts both ends on like stripes
    hat: float | None = None  # the grey of its walker's hat, if it has one
    has_umbrella: bool = False


def arrange(chance: Chance, level: Level) -> Walk:
    """No two keep step with each other."""
    return Walk(chance.between(31, 39), chance.between(0, 2 * TRAVEL), chance.sign(), chance.sign())


def draw(walk: Walk, error: float, time: float) -> Figure:
    """A foot looks slow while its ends cross stripes of its own shade. The faker's really is."""
    steady = abs((walk.head_start + walk.speed * time) % (2 * TRAVEL) - TRAVEL) - TRAVEL / 2
    length, runners = walk.foot_length * PAIR, []
    for shade, grey in ((1, 218), (-1, 44)):
        pacer = Point(steady + shade * walk.leader * PAIR / 2, shade * walk.upper * -23)
        phase = math.tau * (pacer.x + length / 2) / PAIR
        lead = shade * error / 100 * PAIR / math.tau * math.sin(phase)
        foot = Rect(pacer + (lead, 0), length, 22, grey, corner=3)
        runners.append(kit.Runner(foot, shade * math.cos(phase), pacer))
    swing = 1.27 * walk.contrast
    stripes = kit.Grating(PAIR, 129 - swing, 129 + swing, square=True)
    context: list[Shape] = [Rect(ORIGIN, WIDTH, HEIGHT, stripes)]
    if walk.hat is not None:
        head = Pose((steady, -122 + 2 * math.sin(0.9 * time)))
        context.append(Group([walker(walk.hat, walk.has_umbrella)], head))
    return Figure(
        context=context,
        targets=[runner.shape for runner in runners],
        claim=kit.SteadySpeed(runners, stride=PAIR),
    )


# The rugs in the desert. Of each walker, only the shoes, the hat and the tie can be seen.


@cache
def walker(paint: float, has_umbrella: bool) -> Shape:
    tie = [kit.Polygon([(0, 46), (way * 13, 39), (way * 13, 53)], paint) for way in (-1, 1)]
    shapes: list[Shape] = [*tie, Disc((0, 46), 3.4, paint)]
    if has_umbrella:
        shapes += [kit.Sector((16, 4), 0, 42, 188, 180, paint), Line((16, 0), (8, 30), 2.4, paint)]
    else:
        crown = [Disc((0, -14), 19, paint), Rect((0, -4), 38, 20, paint)]
        shapes += [*crown, Line((-29, 6), (29, 6), 5, paint, round=True)]
    return Group(shapes)


def dress(chance: Chance, level: Level, place: kit.Place) -> Walk:
    hat = 236 if level.variant == "night" else 14
    return replace(arrange(chance, level), hat=hat, has_umbrella=level.variant == "rain")


def furnish(place: kit.Place, level: Level) -> Shape:
    """The rug's fringes and shadow, and the lamp or balloon that bears its number."""
    foot, head = Point(-WIDTH / 2 - 30, 44), Point(-WIDTH / 2 - 30, -96)
    ink = 190 if level.variant == "night" else 40
    shapes: list[Shape]
    if level.variant == "sky":
        puffs = (-110, 66, 30), (-52, 66, 40), (20, 70, 34), (78, 72, 24)
        shapes = [Disc((x, y), radius, 240) for x, y, radius in puffs]
        shapes.append(kit.Curve(kit.bend(head, head + (-4, 50), (-WIDTH / 2, -44)), 1.6, ink))
    elif level.variant == "night":
        shapes = [
            kit.Ellipse((-12, 10), 400, 150, 44),
            replace(kit.soft_disc(head, 64, 240), opacity=0.16),
        ]
        shapes.append(Line(foot, head, 4, ink))
    else:
        shapes = [Rect((-7, 7), WIDTH, HEIGHT, 164), Line(foot, foot + (-44, 30), 4, 164)]
        shapes.append(Line(foot, head, 4, ink))
    for way in (-1, 1):
        roots = [Point(way * (WIDTH / 2 - 1), y) for y in kit.spread(-44, 44, 9)]
        shapes += [Line(at, at + (way * 12, at.y / 20), 2, ink, round=True) for at in roots]
    return Group(shapes, Pose(place.at, place.turn, place.scale))


DROP = [Group([Line(ORIGIN, (0, 16), 1.6, 232)])]


def rain(starts: list[Point], time: float) -> list[Shape]:
    """It rains upwards, and only in the sky."""
    drops = [(x, (y + 60 * time) % 420) for x, y in starts]
    return [Group(DROP, Pose((x, -130 - up)), opacity=min(0.7, up / 90)) for x, up in drops]


def rugs(chance: Chance, level: Level) -> kit.Scenery:
    near, places = level.count // 2, []
    for count, y, scale in ((level.count - near, -52, 0.88), (near, 226, 1.0)):
        for index in range(count):
            x = (index - (count - 1) / 2) * (406 if count > 2 else 540) + 22 + chance.around(0, 4)
            turn = chance.around(0, 5) if level.variant == "sky" else 0
            outline = Rect((0, -58), WIDTH + 12, 226, corner=14)
            at, number = (x, y + chance.around(0, 9) - (26 if turn else 0)), (-WIDTH / 2 - 30, -96)
            places.append(kit.Place(at, outline, number, turn=turn, scale=scale))
    sun = Point(chance.sign() * chance.between(170, 230), -250)
    backdrop: list[Shape | kit.Moving]
    if level.variant == "night":
        backdrop = [
            kit.sky(6, 48, -130, height=300),
            kit.stars(chance, -60),
            kit.crescent(sun, 32, turn=30),
        ]
        backdrop.append(kit.land(-130, 22))
    elif level.variant == "sky":
        backdrop = [kit.sky(128, 214, 320, height=720), Disc(sun, 36, 250)]
    else:
        top = 96 if level.variant == "rain" else 176
        backdrop = [kit.sky(top, 236, -130, height=300), Disc(sun, 40, 252)]
        backdrop += [
            kit.hills(chance, -130, 22, 196),
            kit.land(-130, kit.Ramp((0, -130), (0, 320), 218, 184)),
        ]
    if level.variant == "rain":
        starts = kit.scatter(chance, 70, Rect((0, 210), 1900, 420), 44)
        backdrop.insert(2, kit.Moving(partial(rain, starts)))
    stripes = sum(WIDTH * HEIGHT * place.scale**2 for place in places)
    context = [furnish(place, level) for place in places]
    return kit.Scenery(
        1248, 612, context, places, backdrop=backdrop, striped_area=stripes, needed=[]
    )


RUGS = kit.Scene(rugs, arrange=dress)

ILLUSION = kit.Illusion(
    id="stepping-feet",
    name="Stepping feet",
    family="motion",
    discoverer="Stuart Anstis",
    year=2001,
    explanation=(
        "Both bars glide at one steady speed. We see motion more slowly where contrast is low, so "
        "the dark bar seems to stall as its ends cross a dark stripe, and the light bar on a light "
        "one. That makes them seem to take turns."
    ),
    source="Anstis 2001, Perception 30, 785",
    fake=kit.Fake("%", trivial=90, default=35, hardest=6, noise=24),
    board=kit.Tiles(WIDTH + 4, HEIGHT + 4),
    levels=[
        Level(4),
        Level(4, board=RUGS, ground=176),
        Level(5, board=RUGS, ground=104, variant="night"),
        Level(6, board=RUGS, ground=176, variant="rain"),
        Level(6, board=RUGS, ground=176, variant="sky"),
    ],
    parameters=[
        kit.Parameter("contrast", "%", 0, 100),
        kit.Parameter("foot_length", "stripe pairs", 1, 2.5),
        kit.Parameter("speed", "units/s", 20, 60),
    ],
    arrange=arrange,
    draw=draw,
    ground=170,
    motion=True,
    pattern=True,
    rank=75,
    kit=2,
)
