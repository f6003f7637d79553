"""A table top that runs into the distance looks longer and thinner than its twin lying across."""

import math
from dataclasses import dataclass, replace

from fakeillusions import kit
from fakeillusions.kit import Chance, Curve, Figure, Level, Point, Polygon, Pose, Shape, bend

CROWN = (210, -150, 170), (530, -170, 96), (520, -40, 90), (390, 110, 140), (220, 100, 160)
FIR = (-30, 4), (-12, -34), (-22, -32), (0, -84), (22, -32), (12, -34), (30, 4)
LIFT = [(-1500, -900), (2500, 380)], [(500, -260), (500, -200)]  # its cable and hanger
FORK = Point(0, 112)  # where the legs of a pair grow from their bough
PLAIN = 280  # where the stilts stand
HIDE = 186  # of the deer


@dataclass(frozen=True)
class Pair:
    length: float
    breadth: float
    skew: float  # how far one long edge is slid along the other, in breadths
    headings: tuple[float, float]  # of the long edges
    reach: float  # from the tile's middle to either side
    pose: Pose
    legs: float = 46
    thickness: float = 9
    greys: tuple[int, int, int] = 168, 76, 36  # of the top, the lit side and the shaded one
    life: str = ""  # the scene whose legs it has


def arrange(chance: Chance, level: Level) -> Pair:
    size, slimness = chance.around(92, 10), math.sqrt(chance.around(2.05, 0.24))
    return Pair(
        length=size * slimness,
        breadth=size / slimness,
        skew=chance.around(0.42, 0.04),
        headings=(chance.around(-71, 2), chance.around(-7, 2)),
        reach=size * chance.around(1.57, 0.05),
        pose=chance.pose(mirror=True),
    )


def top(pair: Pair, heading: float, slimness: float) -> list[Point]:
    """Stretched at equal area. The first corner is the nearest, and a long edge follows it."""
    stretch = math.sqrt(slimness)
    long = Point(pair.length * stretch, 0).turned(heading) * 0.5
    short = Point(-pair.skew * stretch, -1 / stretch).turned(heading) * (pair.breadth / 2)
    return [-long - short, long - short, long + short, short - long]


def leg(pair: Pair, hip: Point, way: float) -> list[Shape]:
    if pair.life == "tree":
        return [Curve([hip, *bend((hip.x, hip.y / 2 + 46), (hip.x, 106), FORK, 8)], 6, 140)]
    if pair.life == "stilts":
        foot = Point(hip.x * 0.9 + way * 12, pair.legs + way * 8)
        knee = hip.towards(foot, 0.55) + (-9 * way, 0)
        thigh = Polygon([hip - (6, 4), hip + (6, -4), knee + (1.5, 0), knee - (1.5, 0)])
        return [thigh, kit.Disc(knee, 4.5), Curve([knee, foot], 2.6)]
    if pair.life == "ski":
        foot = hip + (0, pair.legs)
        ski = [foot - (22, 9), *bend(foot + (12, 5), foot + (28, 12), foot + (30, 0), 5)]
        return [Curve([hip, hip + (12, 24), foot], 6), Curve(ski, 4)]
    outline = [hip + at for at in ((-4, -2), (4, -2), (2.6, pair.legs), (-2.6, pair.legs))]
    return [Polygon(outline, HIDE if pair.life else kit.INK)]


def frame(pair: Pair, corners: list[Point]) -> list[Shape]:
    near, right, far, left = corners
    middle, down = near.towards(far, 0.5), (0, pair.thickness)
    hips = [corner.towards(middle, 0.16) + down for corner in corners]
    return [  # the sides reach under the top, so that no seam shows
        *(one for n, hip in enumerate(hips) for one in leg(pair, hip, (1, 1, -1, -1)[n])),
        Polygon([middle, left, left + down, near + down, right + down, right], pair.greys[1]),
        Polygon([middle, near, near + down, right + down, right], pair.greys[2]),
    ]


def deer(nape: Point, pose: Pose, antlers: bool) -> list[Shape]:
    face = [(-10, 4), (-9, -7), (-24, -26), (-2, -12), (8, -12), (35, 1), (33, 8), (4, 10)]
    beams = [bend((2, -10), (2 + x, -18), (2 + x, -62), 9) for x in (-38, 38) if antlers]
    tines = [[beam[n], beam[n] + ((2 - beam[n].x) / 3, -22)] for beam in beams for n in (2, 4)]
    head = [*(Curve(line, 3.4, HIDE) for line in beams + tines), Polygon(face, HIDE)]
    neck = Curve(bend(nape, (nape.towards(pose.at, 0.7).x, nape.y - 8), pose.at, 7), 17, HIDE)
    return [neck, kit.Group([*head, kit.Disc((9, -3), 2.6)], pose)]


def draw(pair: Pair, error: float, time: float) -> Figure:
    # Whichever top is the slimmer sets the outline, so it takes less of the change.
    slim, stout = kit.split(1, error, share=0.22 if error > 0 else 0.75)
    left, right = top(pair, pair.headings[0], slim), top(pair, pair.headings[1], stout)
    # The outer corners stay put, or the pair's width would tell.
    reach = max(pair.reach, max(left).x + max(right).x + 4)
    receding = [corner + (max(left).x - reach, -21) for corner in left]
    across = [corner + (reach - max(right).x, -12) for corner in right]
    if pair.life == "stilts":  # the calf walks under its mother
        receding = [corner + (-84 - min(left).x, -90 - left[2].y) for corner in left]
        across = [corner + (98 - max(right).x, 146) for corner in right]
    context = [*frame(pair, receding), *frame(pair, across)]
    if pair.life == "herd":
        stag, doe = across[1].towards(across[2], 0.6) + (-26, 14), receding[3] + (12, 2)
        context[:0] = deer(stag, Pose(stag + (16, -52)), antlers=True)
        context[:0] = deer(doe, Pose(doe + (-36, 28), -64, 0.9, mirror=True), antlers=False)
    tops = Polygon(receding, pair.greys[0]), Polygon(across, pair.greys[0])
    claim = kit.SameShape(*tops, aspect=True)
    return Figure(context=context, targets=tops, claim=claim, pose=pair.pose)


def come_alive(chance: Chance, level: Level, place: kit.Place) -> Pair:
    greys = (252, HIDE, 140) if level.variant in ("herd", "tree") else (50, 164, 112)
    pair = replace(arrange(chance, level), thickness=13, greys=greys, life=level.variant)
    if level.variant == "stilts":
        pair = replace(pair, legs=(PLAIN - place.at[1]) / place.scale)
    return replace(pair, pose=Pose()) if level.variant in ("ski", "stilts") else pair


def chair(pose: Pose, paint: float) -> Shape:  # it follows the tables, and is always left out
    lines = [(-14, 0), (-14, -36), (-19, -78)], [(-14, -32), (18, -32), (18, 0)]
    return kit.Group([Curve(line, 5, paint) for line in [*lines, [(-14, -14), (18, -14)]]], pose)


def herd(chance: Chance, level: Level) -> kit.Scenery:
    spots = (-390, -162, 1.0), (100, -168, 0.96), (-290, 142, 1.24), (335, 140, 1.26)
    places = [kit.Place((x, y), kit.Rect((0, -2), 436, 266), (0, 94), scale=s) for x, y, s in spots]
    night = [kit.sky(6, 6), kit.Disc((470, -170), 128, 244), kit.Disc((-200, 2780), 3000, 58)]
    night += [kit.Disc((400, 2620), 2640, 26), chair(Pose((470, -143), 13, mirror=True), 6)]
    return kit.Scenery(1248, 612, [], places[: level.count], backdrop=night, needed=[])


def piste(chance: Chance, level: Level) -> kit.Scenery:
    spots = (-404, -172, 1.12), (48, -96, 1.12), (-396, 130, 1.16), (396, 170, 1.1)
    area = kit.Rect((2, 5), 380, 236)
    places = [kit.Place((x, y), area, (-14, 104), scale=size) for x, y, size in spots]
    snow = [kit.sky(10, 10), Polygon([(-4000, -1970), (4000, 1370), (0, 9000)], 248)]
    snow += [Curve(wire, 3, 248) for wire in LIFT] + [chair(Pose((519, -130)), 248)]
    for x, y, _ in spots:
        track = [Point(x - 130 - n * 12, y + 76 - n * 3 - 14 * math.sin(n / 4)) for n in range(26)]
        fading = kit.Ramp(track[0], track[-1], 180, 248)
        snow += [Curve([at + (0, apart) for at in track], 4, fading) for apart in (0, 14)]
    snow += [kit.Group([Polygon(FIR, 248)], Pose((x, x * 0.4175 - 288))) for x in (310, 380, 600)]
    return kit.Scenery(1248, 612, [], places[: level.count], backdrop=snow, needed=[])


def stilts(chance: Chance, level: Level) -> kit.Scenery:
    places = []
    for x, y in [(-468, -136), (-156, -176), (156, -110), (468, -164)][: level.count]:
        area = kit.Rect((0, (PLAIN - y) / 2.4 - 48), 250, (PLAIN - y) / 1.2 + 120)
        places.append(kit.Place((x, y), area, (68, 44), scale=1.2))
    dusk = [kit.sky(204, 204), kit.Disc((0, 150), 450, 253), kit.land(236, 104)]
    seat = chair(Pose((0, 238), scale=0.7), 16)
    return kit.Scenery(1248, 612, [seat], places, backdrop=dusk, needed=[])


def tree(chance: Chance, level: Level) -> kit.Scenery:
    spots = [(-400, -160), (0, -176), (400, -160), (-290, 112), (290, 112)][-level.count :]
    places = [kit.Place(at, kit.Rect((0, 6), 360, 236), FORK, scale=1.08) for at in spots]
    wood = [kit.sky(226, 226), kit.land(292, 140), chair(Pose((580, 277), -87), 20)]
    wood += [kit.Disc(at, 200, 20) for at in ((-400, -130), (0, -170), (400, -130), (0, 70))]
    wood += [kit.Disc((x * way, y), r, 20) for x, y, r in CROWN for way in (-1, 1)]
    for tip in (FORK * 1.08 + at for at in spots):
        bough = bend((tip.x / 16, 380), (tip.x / 30, tip.y - 30), tip, 21)
        wood += [Curve(bough[n : n + 2], 44 - 1.7 * n, 140) for n in range(20)]
    return kit.Scenery(1248, 612, [], places, backdrop=wood, needed=[])


ILLUSION = kit.Illusion(
    id="shepard-tables",
    name="Shepard tables",
    family="shape",
    discoverer="Roger Shepard",
    year=1990,
    explanation=(
        "The two table tops are exactly the same shape on the screen; one is just turned. We see "
        "them as solid tables, and edges that run away from us look shorter than they are, so the "
        "brain stretches them back. That makes one table long and the other wide."
    ),
    source="Shepard 1990, Mind Sights",
    fake=kit.Fake("%", trivial=80, default=17, hardest=3, noise=12),
    board=kit.Tiles(332, 210),
    levels=[
        Level(4),
        Level(6, [kit.Slide()]),
        Level(6, [kit.Drift(8), kit.Clutter()]),
        Level(8, [kit.Decoys(1), kit.Lure()]),
        Level(9, [kit.Tunnel()]),
        Level(4, board=kit.Scene(herd, arrange=come_alive), ground=30, variant="herd"),
        Level(4, board=kit.Scene(piste, arrange=come_alive), ground=236, variant="ski"),
        Level(4, board=kit.Scene(stilts, arrange=come_alive), ground=220, variant="stilts"),
        Level(5, board=kit.Scene(tree, arrange=come_alive), ground=30, variant="tree"),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("legs", "units", 0, 52),
        kit.Parameter("thickness", "units", 1, 18),
        kit.Parameter("skew", "breadths", 0, 0.6),
    ],
    arrange=arrange,
    draw=draw,
    rank=170,
    kit=2,
)
