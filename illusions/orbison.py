"""A circle that lies on a fan of rays looks squashed towards their hub."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from fakeillusions import kit
from fakeillusions.kit import ORIGIN, Chance, Disc, Figure, Level, Line, Point, Pose, Shape, polar

BLACK, NIGHT, WHITE = 12, 24, 246


@dataclass(frozen=True)
class Fan:
    size: float  # the ring's diameter
    pose: Pose
    rays: float = 52  # in a full turn
    gap: float = 24  # between the hub and the ring
    ray_grey: float = 96


def arrange(chance: Chance, level: Level) -> Fan:
    return Fan(chance.around(116, 10), chance.pose(turn=5, mirror=True))


def rays(hub: Point, reach: float, angles: list[float], width: float, paint: float) -> list[Shape]:
    """They taper towards the hub, which would otherwise clot."""
    shapes: list[Shape] = []
    for angle in angles:
        side, end = polar(width / 2, angle + 90), hub + polar(reach, angle)
        corners = [hub - side * 0.2, hub + side * 0.2, end + side, end - side]
        shapes.append(kit.Polygon(corners, paint))
    return shapes


def all_round(count: int) -> list[float]:
    return [360 * (ray + 0.5) / count for ray in range(count)]


def ring(size: float, error: float, paint: float) -> kit.Ellipse:
    """The hub lies along x. Crossing rays seem to turn the ring square to them, and so widen it."""
    return kit.Ellipse(ORIGIN, *kit.split(size, error), paint, turn=90, outline=4)


def draw(fan: Fan, error: float, time: float) -> Figure:
    hub, oval = Point(-fan.size / 2 - fan.gap, 0), ring(fan.size, error, BLACK)
    lines = rays(hub, 300, all_round(round(fan.rays)), 4, fan.ray_grey)
    card = kit.Rect((-12, 0), 250, 168, corner=30)
    return Figure(context=lines, targets=[oval], claim=kit.Round(oval), window=card, pose=fan.pose)


# The circus. The rays belong to the scenery, and each place is turned away from its hub.


@dataclass(frozen=True)
class Hoop:
    size: float
    paint: float


def toss(chance: Chance, level: Level, place: kit.Place) -> Hoop:
    assert isinstance(place.detail, Hoop)
    return Hoop(place.detail.size * chance.around(1, 0.07), place.detail.paint)


def draw_hoop(hoop: Hoop, error: float, time: float) -> Figure:
    oval = ring(hoop.size, error, hoop.paint)
    return Figure(targets=[oval], claim=kit.Round(oval))


def hoop_at(hub: Point, away: Point, hoop: Hoop, number: float) -> kit.Place:
    """Its number stands so far beyond its centre, on the line from the hub."""
    area = Disc(ORIGIN, hoop.size * 0.6 + 4)
    return kit.Place(hub + away, area, (number, 0), turn=away.angle, detail=hoop)


def acrobat(pose: Pose, paint: float) -> Shape:
    """Her hands meet at her origin, above her head, and her foot is 100 below."""
    limbs = [kit.bend(ORIGIN, (side * 30, 20), (0, 37), 6) for side in (-1, 1)]
    limbs += [[Point(0, 62), Point(0, 100)], kit.bend((0, 64), (24, 72), (42, 54), 5)]
    shapes: list[Shape] = [kit.Curve(limb, 3.2, paint) for limb in limbs]
    shapes += [kit.Polygon([(-8, 34), (8, 34), (0, 60)], paint), Disc((0, 23), 7, paint)]
    return kit.Group([*shapes, kit.Sector((0, 46), 0, 26, 35, 110, paint)], pose)


def tightrope(chance: Chance, level: Level) -> kit.Scenery:
    pitch = min(304, 1230 / level.count)
    size, way = pitch / 304, chance.sign()

    def rope(x: float) -> Point:
        return Point(x, 104 + way * x * 0.11 - x * x / 12_000)

    backdrop: list[Shape] = [kit.sky(BLACK, 120, 330, height=520), kit.land(330, BLACK)]
    for x in range(-1600, 1601, 64):  # the audience
        head = Point(x + chance.around(0, 8), chance.around(280, 8))
        backdrop += [Disc(head, 15, BLACK), kit.Ellipse(head + (0, 52), 66, 80, BLACK)]
    backdrop.append(kit.Curve([rope(x) for x in kit.spread(-2400, 2400, 61)], 2.4, WHITE))
    places, fans, hoop = [], list[Shape](), Hoop(124 * size, BLACK)
    for index in range(level.count):
        hub, lean = rope((index - (level.count - 1) / 2) * pitch) - (0, 110), chance.around(-90, 5)
        backdrop += [acrobat(Pose(hub, 0, 1.1, chance.coin()), WHITE)]
        ribs = rays(hub, 182 * size, kit.spread(lean - 48, lean + 48, 18), 3.4, 96)
        fans += [kit.Sector(hub, 0, 182 * size, lean - 51, 102, WHITE), *ribs]
        places.append(hoop_at(hub, polar(98 * size, lean), hoop, -98 * size - 146))
    backdrop, striped = backdrop + fans, level.count * 33_000 * size**2
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, striped_area=striped, needed=fans)


def rosette(count: int, hub: Point, reach: float, paint: float, props: list[Shape]) -> kit.Scenery:
    """Hoops all round one hub, equally far from it, so that it bends them alike."""
    distance = reach * (0.56 if count < 6 else 0.61)
    room = (polar(distance, 180 / count).y - 5) / 0.6
    hoop = Hoop(min(room, 1.55 * (reach - distance)), paint)
    first = -90 + (90 if count % 2 else 180) / count
    aways = [polar(distance, first + 360 * step / count) for step in range(count)]
    places = [hoop_at(hub, away, hoop, reach - distance + 6) for away in aways]
    return kit.Scenery(640, 612, [], places, backdrop=props, striped_area=3.3 * reach**2)


def big_top(chance: Chance, level: Level) -> kit.Scenery:
    """Looking up at its crown."""
    reach, bar = 272, Point(chance.sign() * 470, -60)
    canvas = [kit.Sector(ORIGIN, 0, kit.FAR, angle, 15, 58) for angle in range(0, 360, 30)]
    scallops = [Disc(polar(reach - 6, angle), 36, WHITE) for angle in all_round(24)]
    crown = [*scallops, Disc(ORIGIN, reach, WHITE), *rays(ORIGIN, reach, all_round(80), 4, 96)]
    ropes = [Line(bar + (x, 0), bar + (x, -kit.FAR), 2, WHITE) for x in (-30, 30)]
    swing = [*ropes, kit.Rect(bar, 68, 4, WHITE), acrobat(Pose(bar + (0, 34), 0, 1.2), WHITE)]
    backdrop = [kit.sky(26, 26), *canvas, *crown, Disc(ORIGIN, 16, BLACK), *swing]
    return replace(rosette(level.count, ORIGIN, reach, BLACK, backdrop), needed=crown)


def limelight(chance: Chance, level: Level) -> kit.Scenery:
    """Lamps take turns to stand on the stage and to hang from above."""
    pitch = min(240, 900 / (level.count - 1))
    backdrop: list[Shape] = [kit.sky(BLACK, BLACK), kit.land(262, 60)]
    size, places, beams = min(1, pitch / 180), [], list[Shape]()
    for index in range(level.count):
        hangs = index % 2 == 1
        hub = Point((index - (level.count - 1) / 2) * pitch, -196 if hangs else 204)
        aim = chance.around(90 if hangs else -90, 9)
        beam = rays(hub, 215 * size, kit.spread(aim - 54, aim + 54, 19), 3.6, 170)
        beams += beam
        stand = Line(hub, (hub.x, -kit.FAR if hangs else 264), 4, 110)
        backdrop += [stand, *beam, kit.Sector(hub, 0, 24, aim + 90, 180, 110), Disc(hub, 8, 255)]
        places.append(hoop_at(hub, polar(102 * size, aim), Hoop(134 * size, 255), -102 * size - 48))
    backdrop.append(acrobat(Pose((places[1].at[0], 262), 180), WHITE))
    striped = level.count * 48_000 * size**2
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, striped_area=striped, needed=beams)


def big_wheel(chance: Chance, level: Level) -> kit.Scenery:
    hub, reach, way = Point(0, -14), 264, chance.sign()
    backdrop: list[Shape] = [kit.sky(170, WHITE, 290), kit.land(290, BLACK)]
    for x, width in ((-way * 470, 136), (way * 520, 90)):
        peak, eaves = Point(x, 290 - 1.3 * width), 290 - 0.45 * width
        roof = [*kit.bend((x - width, eaves), (x - 20, eaves - 30), peak, 7)]
        roof += [*kit.bend(peak, (x + 20, eaves - 30), (x + width, eaves), 7)[1:]]
        tent = kit.Polygon([*roof, (x + width - 8, 292), (x - width + 8, 292)], BLACK)
        flag = [peak + (0, 8), peak - (0, 26), peak + (26, -17), peak - (-2, 9)]
        door = kit.Polygon([(x, eaves), (x + 16, 290), (x - 16, 290)], WHITE)
        backdrop += [tent, kit.Polygon(flag, BLACK), door]
    backdrop += [Line(hub, (x, 310), 14, BLACK) for x in (-250, 250)]
    backdrop += [Disc(hub + polar(reach + 14, angle), 8, BLACK) for angle in all_round(36)]
    rim, axle = Disc(hub, reach + 8, BLACK), Disc(hub, 14, WHITE)
    wheel = [rim, *rays(hub, reach, all_round(80), 3.6, 170), axle]
    stray = Point(way * 480, -170)  # one hoop has left, and taken somebody along
    runaway = [kit.Ring(stray, 34, 3, BLACK), acrobat(Pose(stray + (0, 34), way * 8, 0.7), BLACK)]
    return replace(rosette(level.count, hub, reach, 255, backdrop + wheel + runaway), needed=wheel)


def act(build: Callable[..., kit.Scenery], count: int, ground: float | None = None) -> Level:
    return Level(count, board=kit.Scene(build, arrange=toss, draw=draw_hoop), ground=ground)


CIRCUS = [act(tightrope, 4), act(big_top, 5), act(limelight, 6, NIGHT), act(big_wheel, 6, NIGHT)]

ILLUSION = kit.Illusion(
    id="orbison",
    name="Orbison",
    family="shape",
    discoverer="William Orbison",
    year=1939,
    explanation=(
        "The ring is a true circle. Each sharp angle at which a ray crosses it may look wider "
        "than it is, so the ring seems squashed on the side where the rays meet."
    ),
    source="Orbison 1939, Shape as a function of the vector field",
    fake=kit.Fake("%", trivial=25, default=6, hardest=1.5, noise=4),
    board=kit.Tiles(290, 194),
    levels=[Level(4), *CIRCUS],
    parameters=[
        kit.Parameter("rays", "rays", 4, 72),
        kit.Parameter("gap", "units", 8, 70),
        kit.Parameter("ray_grey", "levels", 60, 230),
    ],
    arrange=arrange,
    draw=draw,
    pattern=True,
    rank=175,
    kit=2,
)
