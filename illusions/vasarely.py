"""Nested squares, each of one grey, seem to have rays along their diagonals."""

import math
from dataclasses import dataclass, replace
from itertools import accumulate

from fakeillusions import kit
from fakeillusions.kit import FAR, ORIGIN, Chance, Disc, Level, Line, Point, Pose, Rect, Shape

HALF = 110  # of the outermost square's side
RAY = 12  # about half the width of a painted one


@dataclass(frozen=True)
class Nest:
    rim_grey: float
    core_grey: float
    core: Point  # where the squares close in
    pose: Pose
    steps: float = 20
    contrast: float = 1


def arrange(chance: Chance, level: Level) -> Nest:
    core = Point(chance.between(-16, 0), chance.between(-16, 0))
    pose = Pose(scale=chance.between(0.94, 1), mirror=chance.coin())
    return Nest(chance.around(46, 9), chance.around(208, 10), core, pose)


def squares(nest: Nest, painted: float) -> list[Rect]:
    """From the rim inwards, with their corners `painted` levels lighter."""
    count, rise = round(nest.steps), (nest.core_grey - nest.rim_grey) * nest.contrast
    # The second band is broad enough to take swatches from, and the rest narrow from there.
    widths = [1, *(1 + count / 9 * 0.55**step for step in range(count - 1))]
    depths = [depth / sum(widths) for depth in accumulate(widths, initial=0.0)]
    shapes = []
    for step in range(count):
        at, side = nest.core * depths[step], 2 * HALF * (1 - depths[step])
        grey = round(nest.rim_grey + rise * (depths[step] + step / (count - 1)) / 2)
        # A square's corners lie furthest from its middle, so a steep ramp reaches them alone.
        reach = math.sqrt(2) * HALF * max(0.01, 1 - depths[step + 1])
        ramp = kit.Ramp(at, at + (reach, 0), grey, grey + painted, curve=side / RAY, radial=True)
        shapes.append(Rect(at, side, side, ramp))
    return shapes


def draw(nest: Nest, error: float, time: float) -> kit.Figure:
    """Rays are light round a light core, and dark round a dark one."""
    has_light_rays = nest.core_grey > nest.rim_grey
    nested = squares(nest, error if has_light_rays else -error)
    outer, inner = nested[1:3]
    at, side = Point(*outer.at).towards(inner.at, 0.5), (outer.width + inner.width) / 2
    paint = outer.paint
    assert isinstance(paint, kit.Ramp)
    corner = kit.Patch(at + (side / 2, side / 2), 5, paint.last)
    middle = kit.Patch(at + (0, side / 2), 5, paint.first)
    lighter, darker = (corner, middle) if has_light_rays else (middle, corner)
    return kit.Figure(
        context=nested,
        targets=[Rect(middle.at, side + 8, 8, paint)],
        claim=kit.SameShade(lighter, darker, swatch=(0, 30)),
        # One band alone, as bands left side by side would go on deceiving.
        proof=[Rect(at, side, side, paint, outline=8)],
        pose=nest.pose,
    )


# The valley of stepped pyramids: from above, in flood, from inside, and under its roof.

PLOT = 2 * HALF + 8
SPOTS = {
    "desert": [(-480, -150), (-70, -160), (335, -150), (-330, 150), (90, 160), (440, 160)],
    "flood": [(-455, -131), (-90, -135), (275, -131), (-272, 118), (92, 112), (455, 118)],
    "tombs": [(-500, -176), (-300, 110), (-100, -150), (100, 110), (300, -184), (500, 110)],
}


def quarry(chance: Chance, level: Level, place: kit.Place) -> Nest:
    nest = replace(arrange(chance, level), pose=Pose(mirror=chance.coin()))
    if level.variant == "tombs":
        return replace(nest, rim_grey=nest.core_grey + 10, core_grey=nest.rim_grey - 2)
    return nest


def man(at: Point, turn: float, paint: float) -> Shape:
    legs = [Line((x, 0), (x / 3, -22), 3.4, paint) for x in (-8, 8)]
    coat = kit.Polygon([(-9, -16), (-6, -42), (6, -42), (9, -16)], paint)
    head = [Disc((0, -48), 5, paint), Rect((0, -52), 19, 2.4, paint), Disc((0, -54), 4.6, paint)]
    return kit.Group([*legs, coat, *head], Pose(at, turn))


def desert(chance: Chance, level: Level, spots: list[tuple[int, int]]) -> kit.Scenery:
    places, backdrop = [], [kit.land(-FAR, 214)]
    for at in spots:
        pose = Pose(at, -8, chance.around(1.01, 0.08))
        places.append(kit.Place(at, PLOT, (HALF + 62, 56), turn=-8, scale=pose.scale))
        shares = kit.spread(0.04, 0.94, 14)
        tiers = [(Point(250, 84) * share, 2 * HALF * (1.04 - share)) for share in shares]
        backdrop.append(kit.Group([Rect(one, side, side, 10) for one, side in tiers], pose))
    trail = kit.bend((-720, 330), (-540, 300), (-520, 130), 26)
    backdrop += [Disc(at + (3 * (-1) ** step, 0), 1.8, 120) for step, at in enumerate(trail)]
    # From above, only his shadow shows what he is, and it falls towards the sun.
    backdrop += [man(trail[-1] - (0, 12), -80, 10), Disc(trail[-1] - (0, 12), 6, 255)]
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


def flood(chance: Chance, level: Level, spots: list[tuple[int, int]]) -> kit.Scenery:
    places, backdrop = [], [kit.land(-FAR, 10)]
    for at in spots:
        scale = chance.around(0.96, 0.04)
        places.append(kit.Place(at, PLOT, (0, 36 - HALF), turn=45, scale=scale))
        for gap, grey in ((10, 130), (25, 62)):
            side = 2 * (HALF * scale + gap)
            backdrop.append(Rect(at, side, side, grey, turn=45, corner=gap * 1.4, outline=1.6))
    fading = kit.Ramp((-30, 0), (-260, 0), 130, 10)
    wake = [Line((-30, 0), (-260, y), 1.6, fading) for y in (-50, 50)]
    hull = kit.bend((-38, 0), (0, -20), (44, 0), 5)
    hull += kit.bend((44, 0), (0, 20), (-38, 0), 5)[1:-1]
    boat = [*wake, kit.Polygon(hull, 240), Line((-8, -30), (-8, 30), 2, 240), Disc((-2, 0), 5, 10)]
    backdrop.append(kit.Group(boat, Pose((-520, 200), -40)))
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


def tombs(chance: Chance, level: Level, spots: list[tuple[int, int]]) -> kit.Scenery:
    floor = 220
    places, backdrop = [], [kit.land(-FAR, 240), kit.land(floor, 18)]
    for x, y in spots:
        places.append(kit.Place((x, y), PLOT, (0, HALF + 40)))
        if y < 0:  # a ladder leads up to it
            backdrop += [Line((x + way, y + HALF), (x + way, floor), 3, 18) for way in (-13, 13)]
            backdrop += [Rect((x, rung), 26, 2.4, 18) for rung in range(y + 190, floor - 10, 26)]
    backdrop.append(man(Point(236, floor), 180, 240))  # he walks on the underside of the floor
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


def vault(chance: Chance, level: Level) -> kit.Scenery:
    """A coffered roof, in which a few are lit and one is open to the sky."""
    tilt, pitch = Pose(turn=-7 * chance.sign()), PLOT
    cells = [(x, y) for y in kit.spread(-2.5, 2.5, 6) for x in range(-3, 4)]
    lit = [(x, y) for x, y in cells if abs(x) < 3 and abs(y) < 1]
    hole = lit.pop(chance.whole(0, len(lit) - 1))
    while len(lit) > level.count:
        lit.remove(chance.pick(lit))
    places, backdrop = [], [kit.land(-FAR, 12)]
    for x, y in cells:
        pose = Pose((x * pitch, y * pitch)).inside(tilt)
        if (x, y) in lit:
            places.append(kit.Place(pose.at, PLOT, (0, 38 - HALF), turn=pose.turn))
        elif (x, y) == hole:
            opening = [Rect(ORIGIN, 220, 220, 40), Rect(ORIGIN, 190, 190, 150)]
            puffs = [Disc((-22, 2), 20, 250), Disc((10, -8), 28, 250)]
            cloud = [*puffs, Rect((0, 12), 120, 24, 250, corner=12)]
            backdrop.append(kit.Group([*opening, *cloud], pose))
        else:
            rise = 14 - 4 * abs(y)
            tiers = [Rect(ORIGIN, 220 - 44 * k, 220 - 44 * k, 18 + k * rise) for k in range(5)]
            backdrop.append(kit.Group(tiers, pose))
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


def valley(chance: Chance, level: Level) -> kit.Scenery:
    if level.variant == "vault":
        return vault(chance, level)
    build = {"desert": desert, "flood": flood, "tombs": tombs}[level.variant]
    return build(chance, level, SPOTS[level.variant][: level.count])


VALLEY = kit.Scene(valley, arrange=quarry)

ILLUSION = kit.Illusion(
    id="vasarely",
    name="Vasarely's squares",
    family="lightness",
    discoverer="Victor Vasarely",
    year=1966,
    explanation=(
        "Each square is one grey all the way round, and nobody has painted a cross. A corner has "
        "more of the next square around it than a side has, so it stands out more. The corners "
        "line up, and we see rays."
    ),
    source="Troncoso, Macknik and Martinez-Conde 2005, Perception 34, 409; after Arcturus II",
    fake=kit.Fake("levels", trivial=34, default=8, hardest=1.5, noise=5),
    board=kit.Tiles(2 * HALF + 4, 2 * HALF + 4),
    levels=[
        Level(4),
        Level(5, board=VALLEY, ground=214, variant="desert"),
        Level(6, board=VALLEY, ground=190, variant="flood"),
        Level(6, board=VALLEY, ground=30, variant="tombs"),
        Level(7, board=VALLEY, ground=190, variant="vault"),
    ],
    parameters=[
        kit.Parameter("steps", "squares", 8, 30),
        kit.Parameter("contrast", "shares", 0.1, 1),
    ],
    arrange=arrange,
    draw=draw,
    ground=150,
    rank=85,
    kit=2,
)
