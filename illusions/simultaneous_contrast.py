"""A grey on a dark surround looks lighter than its twin on a light one."""

import math
from dataclasses import dataclass, replace
from functools import partial

from fakeillusions import kit
from fakeillusions.kit import ORIGIN, Chance, Disc, Figure, Level, Point, Polygon, Pose, Rect, Shape

WIDTH, HEIGHT = 290, 164


@dataclass(frozen=True)
class Panel:
    grey: float
    black: float
    white: float
    radius: float
    graded: bool
    pose: Pose


def arrange(chance: Chance, level: Level) -> Panel:
    return Panel(
        # Wide, or scanning the discs on black would find the faker.
        grey=chance.around(132, 20),
        black=chance.around(12, 8),
        white=chance.around(249, 4),
        radius=chance.around(22, 1.5),
        graded=level.variant == "graded",
        pose=chance.pose(mirror=True),
    )


def surrounds(panel: Panel) -> list[Shape]:
    """They overreach the window, which alone makes the outline."""
    width, height = WIDTH + 8, HEIGHT + 8
    if panel.graded:
        ramp = kit.Ramp((-WIDTH * 0.36, 0), (WIDTH * 0.36, 0), panel.black, panel.white)
        return [Rect(ORIGIN, width, height, ramp)]
    return [
        Rect((width / 4 - 1, 0), width / 2 + 2, height, panel.white),
        Rect((-width / 4, 0), width / 2, height, panel.black),
    ]


def draw(panel: Panel, error: float, time: float) -> Figure:
    x = WIDTH * (0.32 if panel.graded else 0.25)
    on_black = kit.Patch((-x, 0), 12, panel.grey + error / 2)
    on_white = kit.Patch((x, 0), 12, panel.grey - error / 2)
    return Figure(
        context=surrounds(panel),
        targets=[Disc(one.at, panel.radius, one.colour) for one in (on_black, on_white)],
        claim=kit.SameShade(on_black, on_white),
        window=Rect(ORIGIN, WIDTH, HEIGHT, corner=14),
        pose=panel.pose,
    )


# Between night and day. A cloud, or a chimney's smoke, reaches from the one into the other.


@dataclass(frozen=True)
class Vapour:
    puffs: tuple[Disc | Rect, ...]
    by_night: Point
    by_day: Point
    grey: float = 128


def condense(chance: Chance, level: Level, place: kit.Place) -> Vapour:
    assert isinstance(place.detail, Vapour)
    return replace(place.detail, grey=chance.whole(116, 144))


def draw_vapour(vapour: Vapour, error: float, time: float) -> Figure:
    light = kit.Patch(vapour.by_night, 11, vapour.grey + error / 2)
    dark = kit.Patch(vapour.by_day, 11, vapour.grey - error / 2)
    inset = kit.polar(14, (vapour.by_day - vapour.by_night).angle)  # the patches must be flat
    paint = kit.Ramp(vapour.by_night + inset, vapour.by_day - inset, light.colour, dark.colour)
    puffs = [replace(puff, paint=paint) for puff in vapour.puffs]
    return Figure(targets=puffs, claim=kit.SameShade(light, dark))


def bird(at: Point, size: float, paint: float) -> Shape:
    wings = [*kit.bend((-16, -2), (-6, -10), ORIGIN, 5), *kit.bend(ORIGIN, (6, -12), (17, -6), 5)]
    return kit.Group([kit.Curve(wings, 2.6, paint)], Pose(at, scale=size))


def house(at: Point, wall: float, window: float) -> Shape:
    """`at` is the top of its chimney."""
    gable = Polygon([(-52, 96), (-52, 44), (-14, 8), (24, 44), (24, 96)], wall)
    pane = Rect((-14, 52), 13, 17, window)
    return kit.Group([gable, Rect((0, 20), 13, 40, wall), pane], Pose(at))


def dusk(chance: Chance, level: Level) -> kit.Scenery:
    way, pitch, places = chance.sign(), 456 / level.count, []
    for index in range(level.count):
        reach, tall = chance.between(305, 355), min(1, pitch / 112)
        puffs: list[Disc | Rect] = [Rect((0, 0), 2 * reach, 36, corner=18)]
        crest = chance.between(0.2, 0.5) * reach * (-1) ** index
        for x, radius in ((crest - 58, 27), (crest, 42), (crest + 56, 30), (-1.3 * crest, 28)):
            puffs.append(Disc((x, 12 - radius * tall), radius * tall))
        end = Point(way * (reach - 22), 0)
        at = chance.around(0, 20), -232 + pitch * index + 34 * tall
        area = Rect((0, -30 * tall + 2), 2 * reach + 12, 84 * tall + 14, corner=20)
        detail = Vapour(tuple(puffs), -end, end)
        places.append(kit.Place(at, area, (-reach - 74, 0), tie=(-reach - 16, 0), detail=detail))
    # The land runs the other way, from snow under the moon to darkness under the sun.
    sky, land = kit.Ramp((-420, 0), (420, 0), 4, 250), kit.Ramp((-420, 0), (420, 0), 236, 12)
    specks = kit.scatter(
        chance, 70, Rect((-720, -260), 560, 920), 40, avoiding=[Disc((-530, -180), 56)]
    )
    world = [
        kit.land(-kit.FAR, sky),
        *(Disc(at, chance.between(0.7, 1.7), 200) for at in specks),
        kit.crescent((-530, -180), 46, turn=160),
        *(bird(Point(x, y), 1.3, 20) for x, y in ((510, -150), (560, -206), (570, -102))),
        kit.hills(chance, 284, 26, land, width=900),
        house(Point(540, 184), 12, 250),
    ]
    backdrop, needed = ([kit.Group(part, Pose(mirror=way < 0))] for part in (world, world[:1]))
    return kit.Scenery(1180, 612, [], places, backdrop=backdrop, needed=needed)


def village(chance: Chance, level: Level) -> kit.Scenery:
    way, places, houses = chance.sign(), [], []
    for x in kit.spread(-450, 450, level.count):
        at, phase = Point(x - way * 24, chance.around(178, 6)), chance.between(0, math.tau)
        height, puffs = chance.between(370, 408), []
        for share in kit.spread(0, 1, 24):
            drift = way * 44 * share**2 + 20 * share**0.5 * math.sin(7 * share + phase)
            billow = chance.around(0, 9 * share)
            radius = 8 + 24 * share**0.6 + chance.around(0, 5 * share)
            puffs.append(Disc((drift + billow, -12 - height * share**1.15), radius))
        smoke = Vapour(tuple(puffs), Point(*puffs[-1].at), Point(*puffs[3].at))
        area = kit.hull([*puffs[::2], puffs[-1], Disc((-14, 60), 38)], 16)
        places.append(kit.Place(at, area, (-14, 92), detail=smoke))
        houses.append(house(at, 14, 244))
    gap = Point(*places[1].at).towards(places[2].at, 0.5)
    backdrop = [kit.sky(2, 252, 130, height=380), kit.hills(chance, 268, 16, 14), *houses]
    # One house has gone up with its smoke.
    backdrop.append(kit.Group([house(ORIGIN, 236, 14)], Pose((gap.x + way * 30, -250), 160, 0.42)))
    return kit.Scenery(1180, 612, [], places, backdrop=backdrop, needed=backdrop[:1])


# Doors that open on the night. One moon is in the doorway, and its twin is on the white door.

SEA = 74


@dataclass(frozen=True)
class Door:
    grey: float
    radius: float
    height: float
    pose: Pose
    afloat: bool


def hang(chance: Chance, level: Level, place: kit.Place) -> Door:
    afloat = level.variant == "flood"
    pose = Pose(turn=chance.sign() * chance.between(3, 8) if afloat else 0, mirror=chance.coin())
    return Door(
        chance.around(132, 20), chance.around(20, 1.5), chance.around(156, 14), pose, afloat
    )


def draw_door(door: Door, error: float, time: float) -> Figure:
    on_black = kit.Patch((-45, -door.height), 12, door.grey + error / 2)
    on_white = kit.Patch((46, -door.height), 12, door.grey - error / 2)
    leaf = Polygon([(0, -226), (90, -244), (90, 14), (0, 0)], 250)
    panel = Polygon([(18, -78), (68, -76), (68, -22), (18, -28)], 190, outline=2)
    level = door.pose.turn if door.pose.mirror else -door.pose.turn
    ripples = [Rect((-45, 4), 76, 6, 8, corner=3), Rect((46, 4), 84, 6, 220, corner=3)]
    ripples += [Rect((-38, 20), 42, 5, 8, corner=2), Rect((52, 20), 48, 5, 190, corner=2)]
    water = kit.Group([Rect((0, 6), 204, 48, SEA), *ripples], Pose(turn=level))
    return Figure(
        context=[Rect((-45, -113), 92, 226, 8), leaf, panel, Disc((80, -98), 4.5)],
        targets=[Disc(one.at, door.radius, one.colour) for one in (on_black, on_white)],
        covers=[water] if door.afloat else [],
        claim=kit.SameShade(on_black, on_white),
        pose=door.pose,
    )


def sleepwalker(pose: Pose) -> Shape:
    gown = Polygon([(-13, 0), (-5, -50), (5, -50), (11, 0)])
    return kit.Group([gown, Disc((1, -59), 7.5), Polygon([(7, -64), (-20, -76), (-6, -57)])], pose)


def stairs(chance: Chance, level: Level) -> kit.Scenery:
    """A door stands on each landing, and somebody walks on the underside."""
    way, pitch, places, steps = chance.sign(), 1236 / max(6, level.count), [], []
    drop = 290 / (level.count - 1)
    for index in range(-12, level.count + 12):
        along = index - (level.count - 1) / 2
        x, y = pitch * along, 96 + way * drop * along
        steps.append(Rect((x, y + drop / 2 + 18), pitch + 1, drop + 36, 52))
        if 0 <= index < level.count:
            area, scale = Rect((0, -114), 194, 272), pitch / 206 * chance.between(0.88, 1)
            places.append(kit.Place((x, y), area, (0, 46), scale=scale))
    under = Point(*places[0 if way > 0 else -1].at) + (0, drop + 35)
    lamp = Point(way * 420, -196)
    cord = kit.Line((lamp.x, -kit.FAR), lamp + (0, -34), 1.6, 40)
    backdrop = [kit.sky(132, 196, 300), *steps, cord, kit.crescent(lamp, 46, 250, turn=-20)]
    backdrop.append(sleepwalker(Pose(under, 180, 1.5, mirror=way > 0)))
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


def bob(phase: float, time: float) -> Pose:
    return Pose((0, 3 * math.sin(0.9 * time + phase)))


def flood(chance: Chance, level: Level) -> kit.Scenery:
    places = []
    for index, x in enumerate(kit.spread(-490, 490, level.count)):
        y, scale = (-66, chance.between(0.76, 0.86)) if index % 2 else (226, chance.between(0.9, 1))
        area = Polygon([(-132, -264), (132, -264), (108, 38), (-108, 38)])
        at = x + chance.around(0, 8), y - chance.between(0, 8)
        places.append(kit.Place(at, area, (0, 50), scale=scale, movement=partial(bob, x / 90)))
    boat = Point(chance.sign() * 530, -170)  # the lamp has come down, and serves
    backdrop = [
        kit.sky(120, 206, -130, height=280),
        sleepwalker(Pose(boat + (0, 30), mirror=boat.x > 0)),
    ]
    backdrop += [kit.crescent(boat, 52, 250, turn=90), kit.land(-124, SEA)]
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


ILLUSION = kit.Illusion(
    id="simultaneous-contrast",
    name="Simultaneous contrast",
    family="lightness",
    discoverer="Michel-Eugène Chevreul",
    year=1839,
    explanation=(
        "The two discs are the same grey. We judge a shade against what surrounds it, so the disc "
        "on black looks light and the disc on white looks dark. How much of this happens in the "
        "eye, and how much in the brain, is still debated."
    ),
    source="Chevreul 1839, De la loi du contraste simultané des couleurs",
    fake=kit.Fake(
        "levels", trivial=84, default=22, hardest=3, noise=8.6, noise_source="Makowski et al. 2023"
    ),
    board=kit.Tiles(WIDTH, HEIGHT),
    levels=[
        Level(4),
        Level(6, [kit.Drift(10)]),
        Level(9, [kit.Slide()], variant="graded"),
        Level(9, [kit.Sway(6), kit.Lure()]),
        Level(12, [kit.Tunnel()], variant="graded"),
        Level(4, board=kit.Scene(dusk, arrange=condense, draw=draw_vapour), ground=30),
        Level(5, board=kit.Scene(village, arrange=condense, draw=draw_vapour), ground=226),
        Level(6, board=kit.Scene(stairs, arrange=hang, draw=draw_door), ground=226),
        Level(7, board=kit.Scene(flood, arrange=hang, draw=draw_door), ground=226, variant="flood"),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("black", "levels", 0, 130),
        kit.Parameter("white", "levels", 135, 255),
        kit.Parameter("radius", "units", 14, 60),
    ],
    arrange=arrange,
    draw=draw,
    ground=222,
    rank=14,
    kit=2,
)
