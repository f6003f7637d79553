"""Rows of identical shaded diamonds look darker and darker."""

from dataclasses import dataclass, replace

from fakeillusions import kit
from fakeillusions.kit import ORIGIN, Chance, Disc, Level, Line, Point, Polygon, Pose, Rect, Shape

ROWS = 5
HEART = 5  # a diamond is measured at its middle, which is flat for too short a way to be seen
LAP = 1.012  # diamonds overlap by this much, or seams would show


@dataclass(frozen=True)
class Heap:
    grey: float
    shading: float  # from a diamond's dark tip to its light one
    width: float  # of a diamond
    height: float


def arrange(chance: Chance, level: Level) -> Heap:
    return Heap(
        grey=chance.around(160, 16),
        shading=chance.around(34, 3),
        width=chance.around(42, 1.5),
        height=chance.around(102, 3),
    )


def diamond(heap: Heap, at: Point, grey: float, shading: float) -> list[Shape]:
    across, down = Point(heap.width / 2 * LAP, 0), Point(0, heap.height / 2 * LAP)
    ramp = kit.Ramp(at - down, at + down, grey - shading / 2, grey + shading / 2)
    outline = [at - down, at + across, at + down, at - across]
    return [Polygon(outline, ramp), Disc(at, HEART + 4, grey, soft=4)]


def draw(heap: Heap, error: float, time: float) -> kit.Figure:
    # The shading fades as the rows part, so the steps between them grow by only a little.
    shading = max(heap.shading - 0.22 * error, heap.shading / 3)
    rows, patches = [], []
    for row, share in enumerate(kit.spread(-0.5, 0.5, ROWS)):
        y, grey = share * (ROWS - 1) * heap.height / 2, heap.grey - share * error
        spots = [Point((step - row / 2) * heap.width, y) for step in range(row + 1)]
        rows.append([shape for at in spots for shape in diamond(heap, at, grey, shading)])
        patches.append(kit.Patch(spots[row // 2], HEART, grey))
    return kit.Figure(
        context=[shape for shapes in rows[1:-1] for shape in shapes],
        targets=rows[0] + rows[-1],
        claim=kit.SameShade(patches[0], patches[-1], swatch=ORIGIN),
    )


# A troupe of harlequins. The heap is a cloak, and the rest of each belongs to the scenery.

NECK, HEM, SOLE = -145, 106, 216


def dress(chance: Chance, level: Level, place: kit.Place) -> Heap:
    return replace(arrange(chance, level), width=chance.around(35.5, 0.7), height=100)


def harlequin(chance: Chance, paint: float) -> list[Shape]:
    """The collar stops short of the cloak, and the legs come out between its points."""
    way = chance.sign()
    ruff = [Disc((x, NECK - 12 - abs(x) / 6), 8, paint) for x in (-24, -12, 0, 12, 24)]
    hat = kit.bend((-50, -6), (0, -62), (50, -6), 7)
    head: list[Shape] = [Disc(ORIGIN, 21, paint), Polygon([*hat, (0, -15)], paint)]
    head.append(Rect((way * 3, -1), 36, 11, 255 - paint, corner=5.5))
    head += [Disc((way * 3 + x, -1), 2.4, paint) for x in (-8, 8)]
    legs: list[Shape] = []
    for side in (-1, 1):
        ankle = Point(side * 7, SOLE - 4)
        shoe = [ankle + (-side * 3, -9), ankle + (side * 30, -3), ankle + (-side * 3, 4)]
        legs += [Line((side * 18, HEM), ankle, 4, paint), Polygon(shoe, paint)]
    return [*legs, *ruff, kit.Group(head, Pose((0, NECK - 38), chance.around(0, 14)))]


def cast(chance: Chance, poses: list[Pose], paint: float) -> tuple[list[kit.Place], list[Shape]]:
    """Each stands on a ball that bears its number."""
    side = [(26, -224), (54, -186), (26, -120), (96, 98), (78, 156), (26, 264)]
    room = Polygon(side + [(-x, y) for x, y in side[::-1]])
    places = [
        kit.Place(pose.at, room, (0, SOLE + 24), turn=pose.turn, scale=pose.scale) for pose in poses
    ]
    return places, [kit.Group(harlequin(chance, paint), pose) for pose in poses]


def row_of(count: int, width: float) -> list[float]:
    return [width / count * (index - (count - 1) / 2) for index in range(count)]


def curtain(side: int) -> Shape:
    folds: list[Shape] = [Rect((640 + kit.FAR, 0), 2 * kit.FAR, 2 * kit.FAR, 74)]
    for step, grey in enumerate((74, 52, 84, 52)):
        top, waist = 470 + 42 * step, 596 + 10 * step
        drape = kit.bend((top, -400), (top + 30, -90), (waist, 60), 9)
        hang = [(waist - 30 + 8 * step, 280), (660, 280), (660, -kit.FAR), (top, -kit.FAR)]
        folds.append(Polygon(drape + hang, grey))
    return kit.Group([*folds, Line((592, 63), (650, 52), 8, 226)], Pose(mirror=side < 0))


def stage(chance: Chance, level: Level) -> kit.Scenery:
    xs, scale = row_of(level.count, 1090), 5.2 / max(5, level.count)
    places, troupe = cast(chance, [Pose((x, 232 - scale * (SOLE + 24)), 0, scale) for x in xs], 236)
    spots = [kit.Ellipse((x, 256), 150, 24, 150) for x in xs]
    backdrop = [kit.sky(18, 18), curtain(-1), curtain(1), kit.land(226, 84), *spots, *troupe]
    # The whole audience is one hare.
    seat = Point(xs[0] + 545 / level.count, 316)
    ears = [kit.Ellipse(seat + (x, -50), 11, 54, 4, turn=x * 1.3) for x in (-9, 9)]
    backdrop += [kit.land(296, 4), Disc(seat - (0, 16), 19, 4), *ears]
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


def tightrope(chance: Chance, level: Level) -> kit.Scenery:
    """High above the big top. One end of the rope is held by a bird."""

    def rope(x: float) -> Point:
        return Point(x, 246 - 50 * (x / 560) ** 2)

    poses = []
    for x in row_of(level.count, 1190):
        turn = chance.around(0, 0.8)
        poses.append(Pose(rope(x) + kit.polar(0.96 * (SOLE + 47), turn - 90), turn, 0.96))
    places, troupe = cast(chance, poses, 14)
    line = kit.Curve([rope(x) for x in kit.spread(-2400, 560, 60)], 3, 14)
    wings = [(-3, 0), (14, -8), (16, -50), (30, -14), (50, -24), (44, -4), (28, 4), (12, 5)]
    bird = [Polygon([rope(560) + at for at in wings], 14), Disc(rope(560) + (11, -2), 7, 14)]
    roof = kit.bend((-260, 350), (-60, 340), (0, 290), 4)
    roof += kit.bend((0, 290), (60, 340), (260, 350), 4)[1:]
    flag = Polygon([(0, 262), (26, 269), (0, 276)], 150)
    tent = [Polygon(roof, 150), Line((0, 294), (0, 262), 2, 150), flag]
    backdrop = [kit.sky(240, 240), kit.land(348, 150), *tent, line, *bird, *troupe]
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


def puppets(chance: Chance, level: Level) -> kit.Scenery:
    """They turn out to hang on strings, and so does a pair of scissors."""
    xs = row_of(level.count, 1220)
    heights = [chance.around(36 * (-1) ** index - 4, 6) for index in range(level.count)]
    poses = [Pose(at, 0, 0.94) for at in zip(xs, heights, strict=True)]
    places, troupe = cast(chance, poses, 236)
    scissors = Point(xs[0] + 92, -196)
    ends = [*(Point(*pose.at) - (0, 196) for pose in poses), scissors]
    strings = [Line(end, (end.x, -320), 1.6, 190) for end in ends]
    half = [
        kit.Ring((0, 34), 9, 4, 236),
        Polygon([(-3, 26), (-4, -4), (0, -50), (4, 0), (2, 26)], 236),
    ]
    blades = [kit.Group(half, Pose(scissors, turn - 80)) for turn in (-20, 20)]
    frills = [Disc((x, -312), 42, 8) for x in range(-2400, 2401, 80)]
    valance = Rect((0, -310 - kit.FAR), 2 * kit.FAR, 2 * kit.FAR, 8)
    booth = [kit.sky(62, 62), *strings, *blades, valance, *frills, kit.land(304, 8)]
    return kit.Scenery(1248, 612, [], places, backdrop=[*booth, *troupe], needed=[])


def acrobats(chance: Chance, level: Level) -> kit.Scenery:
    """Every other one walks on the ceiling. They part, since one even row would be stripes."""
    poses = [
        Pose((x + (54 if x > 0 else -54), 16 if index % 2 == 0 else -16), 180 * (index % 2), 1)
        for index, x in enumerate(row_of(level.count, 1080))
    ]
    places, troupe = cast(chance, poses, 236)
    floor = kit.land(280, 226)
    backdrop = [kit.sky(22, 22), floor, kit.Group([floor], Pose(turn=180)), *troupe]
    return kit.Scenery(1248, 612, [], places, backdrop=backdrop, needed=[])


ILLUSION = kit.Illusion(
    id="shaded-diamonds",
    name="Shaded diamonds",
    family="lightness",
    discoverer="Isao Watanabe, Patrick Cavanagh and Stuart Anstis",
    year=1995,
    explanation=(
        "All the diamonds are alike, with one dark tip and one light. Where two rows meet, a light "
        "half lies against a dark half. We notice that step, but seem to put the gentle shading "
        "down to the lighting, so each row looks darker than the last."
    ),
    source="Watanabe, Cavanagh, Anstis and Shrira 1995, ARVO annual meeting",
    fake=kit.Fake("levels", trivial=60, default=15, hardest=3, noise=10),
    board=kit.Tiles(224, 322),
    levels=[
        Level(4),
        Level(5, board=kit.Scene(stage, arrange=dress)),
        Level(6, board=kit.Scene(tightrope, arrange=dress), ground=240),
        Level(6, board=kit.Scene(puppets, arrange=dress)),
        Level(7, board=kit.Scene(acrobats, arrange=dress)),
    ],
    parameters=[
        kit.Parameter("shading", "levels", 0, 100),
        kit.Parameter("width", "units", 28, 44),
        kit.Parameter("height", "units", 40, 106),
    ],
    arrange=arrange,
    draw=draw,
    ground=30,
    rank=115,
    kit=2,
)
