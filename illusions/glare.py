"""A patch seems to shine when ramps of grey rise towards it from every side."""

from dataclasses import dataclass
from functools import partial

from fakeillusions import kit
from fakeillusions.kit import FAR, ORIGIN, Chance, Disc, Level, Line, Polygon, Pose, Rect, Shape

SIZE, HEART = 250, 62


@dataclass(frozen=True)
class Cross:
    grey: float
    pose: Pose
    tip_grey: float
    ramp_length: float = 72
    flatness: float = 0  # at 1 the arms are dark all along, and nothing shines


def arrange(chance: Chance, level: Level) -> Cross:
    return Cross(chance.around(196, 10), chance.pose(turn=45, scale=0.04), chance.around(16, 12))


def claim(grey: float, error: float, wall: kit.Point) -> kit.SameShade:
    return kit.SameShade(kit.Patch(ORIGIN, 12, grey + error), kit.Patch(wall, 7, grey))


def draw(cross: Cross, error: float, time: float) -> kit.Figure:
    # Each ramp ends at its own heart's grey, or a step there would tell.
    lit, length = cross.grey + error, cross.ramp_length
    root = kit.mix(lit, cross.tip_grey, cross.flatness)
    ramp = kit.Ramp((HEART / 2, 0), (HEART / 2 + length, 0), root, cross.tip_grey)
    arm = Rect(((HEART + length) / 2, 0), length, HEART, ramp)
    return kit.Figure(
        targets=[Disc(ORIGIN, 119, cross.grey), Rect(ORIGIN, HEART + 2, HEART + 2, lit)],
        covers=[kit.Group([arm], Pose(turn=turn)) for turn in (0, 90, 180, 270)],
        claim=claim(cross.grey, error, kit.Point(66, 66)),
        pose=cross.pose,
    )


# The house of moths. They crowd round lamps that are not there, and the wall shows between them.

WALLS = {"hall": 214, "candles": 210, "flood": 200, "attic": 212}
LAMPS = {"hall": 5, "candles": 5, "flood": 6, "attic": 7}
DARK, REACH = 14, 112


@dataclass(frozen=True)
class Swarm:
    grey: float
    tip_grey: float
    turns: tuple[float, ...]
    swims: bool
    heart: float  # its radius


def gather(chance: Chance, level: Level, place: kit.Place) -> Swarm:
    swims, phase = level.variant == "flood", chance.between(0, 360)
    turns = tuple(phase + 72 * k + chance.around(0, 1.2) for k in range(5))
    return Swarm(WALLS[level.variant], chance.around(14, 9), turns, swims, chance.around(26, 3))


def moth(paint: float | kit.Ramp, marking: float) -> list[Shape]:
    """It faces the origin from the right."""
    fore = [(22, 0), (24, 14), (44, 30), (68, 45), (77, 45), (79, 36), (72, 14), (62, 0)]
    shapes: list[Shape] = []
    for way in (-1, 1):
        shapes.append(kit.Ellipse((86, way * 17), 50, 25, paint, turn=way * 26))
        shapes.append(Polygon([(x, way * y) for x, y in fore], paint))
        vein = Line((58, way * 3), (80, way * 27), 1.4, marking, opacity=0.5)
        shapes += [Disc((95, way * 21), 4.5, marking), vein]
    return [*shapes, kit.Ellipse((68, 0), 66, 10, paint)]


def fish(paint: float | kit.Ramp, eye: float) -> list[Shape]:
    fins = [(24, 13), (64, 41), (84, 44), (72, 20), (72, -20), (84, -44), (64, -41), (24, -13)]
    tail = Polygon([(84, 0), (110, 21), (103, 0), (110, -21)], paint)
    body = kit.Ellipse((56, 0), 72, 54, paint)
    return [Polygon(fins, paint), body, tail, Disc((48, -9), 3.4, eye)]


def draw_swarm(swarm: Swarm, error: float, time: float) -> kit.Figure:
    lit = swarm.grey + error
    ramp = kit.Ramp((swarm.heart, 0), (84, 0), lit, swarm.tip_grey)
    creature = fish(ramp, 60) if swarm.swims else moth(ramp, swarm.grey)
    # The heart fades out under the wings, so that the faker has no rim.
    heart, wall = Disc(ORIGIN, 52, lit, soft=52), kit.polar(REACH + 10, -135)
    creatures = [kit.Group(creature, Pose(turn=turn)) for turn in swarm.turns]
    return kit.Figure(targets=[heart], covers=creatures, claim=claim(swarm.grey, error, wall))


def stray(x: float, y: float, turn: float, paint: float = DARK) -> Shape:
    """A moth on its way there."""
    feelers = [Line((26, 0), (-2, 16 * way), 3, paint) for way in (-1, 1)]
    return kit.Group([*moth(paint, 255 - paint), *feelers], Pose((x, y), turn, 0.5))


def pendant(place: kit.Place) -> Shape:
    """It ends in an empty socket. High up the flexes join, or upright they would be stripes."""
    x, y = place.at[0], place.at[1] - (REACH + 14) * place.scale
    flex = [kit.Point(x, y), *kit.bend((x, -400), (x, -620), (0, -760), 9)]
    return kit.Group([kit.Curve(flex, 3, DARK), Rect((x, y - 8), 18, 26, DARK, corner=4)])


def candle(place: kit.Place) -> Shape:
    x, y = place.at[0], place.at[1] + (REACH + 22) * place.scale
    cup, fork = y + 96, 236 + abs(x) / 8
    branch = kit.bend((x, cup), (x, fork + 16), (0, fork), 17)
    wax = [Line((x, y - 14), (x, y), 3, DARK), Rect((x, y + 46), 52, 92, 250, corner=4)]
    return kit.Group([*wax, kit.Curve(branch, 12, DARK), Rect((x, cup), 84, 12, DARK, corner=6)])


def chair(x: float, y: float, turn: float, paint: float) -> Shape:
    bars = [(-22, 0, -22, -104), (22, 0, 22, -46), (-24, -46, 24, -46), (-22, -20, 22, -20)]
    return kit.Group([Line(bar[:2], bar[2:], 6, paint) for bar in bars], Pose((x, y), turn))


def bubbles(starts: list[kit.Point], time: float) -> list[Shape]:
    return [kit.Ring((x, (y - 22 * time) % 560 - 290), 4 + x % 4, 1.5, 250) for x, y in starts]


def room(chance: Chance, level: Level, places: list[kit.Place]) -> list[Shape | kit.Moving]:
    variant, wall = level.variant, WALLS[level.variant]
    if variant == "candles":
        niche = [kit.land(-FAR, 44), Rect((0, FAR - 420), 1330, 2 * FAR, wall, corner=480)]
        stem = [Rect((0, 230 + FAR), 26, 2 * FAR, DARK), Disc((0, 240), 24, DARK)]
        return [*niche, *map(candle, places), *stem, stray(-380, -262, 200), stray(560, 200, 70)]
    hung = places[::2] if variant == "flood" else places  # six long flexes would be stripes
    cords = [*map(pendant, hung), Line((0, -FAR), (0, -760), 5, DARK), Disc((0, -760), 12, DARK)]
    if variant == "attic":
        gable = Polygon([(0, -330), (610, -96), (610, 296), (-610, 296), (-610, -96)], wall)
        # The missing bulb has risen in place of the moon.
        bulb = [Disc((0, 0), 30, 250), Polygon([(-24, 18), (24, 18), (12, 44), (-12, 44)], 250)]
        bulb += [Rect((0, y), 22, 4, 170, corner=2) for y in (49, 55, 61)]
        night = [kit.land(-FAR, DARK), kit.stars(chance, 100), Rect((-400, -210), 56, 130, 70)]
        moon = [kit.Group(bulb, Pose((548, -246), 24)), stray(420, -250, 170, 190)]
        return [*night, gable, *cords, *moon]
    if variant == "flood":
        swell = [Disc((x, -322), 40, 250) for x in range(-2400, 2401, 66)]
        starts = [kit.Point(-600 + chance.around(-14, 10), y) for y in range(0, 560, 80)]
        water = [kit.land(-FAR, 250), kit.land(-322, wall), *swell, kit.hills(chance, 320, 50, 60)]
        return [*water, *cords, chair(-470, 236, -34, DARK), kit.Moving(partial(bubbles, starts))]
    boards = [Line((x, 264), (x * 9, 1064), 1.5, 70) for x in range(-1400, 1401, 100)]
    floor = [kit.land(252, 250), kit.land(264, 36), *boards]
    below = places[2].at[0]  # a lamp that hangs high
    strays = [stray(below - 24, 110, 105), stray(below + 30, 170, 60), stray(-570, 80, 130)]
    return [kit.land(-FAR, wall), *floor, *cords, chair(-480, 266, 0, DARK), *strays]


def house(chance: Chance, level: Level) -> kit.Scenery:
    places = []
    for index, x in enumerate(kit.spread(-484, 484, level.count)):
        y = chance.around(-128 if index % 2 == 0 else 70, 12)
        scale, number = chance.around(min(1.04, 5.9 / level.count), 0.05), (0, REACH + 32)
        if level.variant == "candles":
            y, number = chance.around(-170 + x**2 / 2000, 8), (0, REACH + 70)
            scale = chance.around(min(1, 4.7 / level.count), 0.03)
        elif level.variant == "attic":
            x = -484 + 484 * index / (level.count // 2)  # no high lamp hangs at the eaves
            y = chance.around(-130 + abs(x) / 6 if index % 2 else 128, 8)
            scale = chance.around(0.85, 0.03)
        places.append(kit.Place((x, y), Disc(ORIGIN, REACH + 6), number, scale=scale))
    return kit.Scenery(1248, 612, [], places, backdrop=room(chance, level, places), needed=[])


def house_level(count: int, variant: str) -> Level:
    """All hearts share the wall's grey, so a smaller fake shows."""
    fake = kit.Fake("levels", trivial=36, default=10, hardest=2, noise=7)
    board = kit.Scene(house, arrange=gather, draw=draw_swarm)
    return Level(count, variant=variant, ground=WALLS[variant], board=board, fake=fake)


ILLUSION = kit.Illusion(
    id="glare",
    name="Glare",
    family="lightness",
    discoverer="Daniele Zavagno",
    year=1999,
    explanation=(
        "The middle is the same grey as the background. A real lamp spills light over the things "
        "around it, so that they pale towards it. These shapes pale in the same way, and the "
        "brain supplies the lamp."
    ),
    source="Zavagno 1999, Perception 28, 835",
    fake=kit.Fake("levels", trivial=45, default=14, hardest=3, noise=9),
    board=kit.Tiles(SIZE, SIZE, round=True),
    levels=[Level(4), *(house_level(count, variant) for variant, count in LAMPS.items())],
    parameters=[
        kit.Parameter("tip_grey", "levels", 0, 180),
        kit.Parameter("ramp_length", "units", 15, 82),
        kit.Parameter("flatness", "shares", 0, 1),
    ],
    arrange=arrange,
    draw=draw,
    ground=60,
    rank=65,
    kit=2,
)
