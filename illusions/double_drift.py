"""A patch that moves straight seems to veer the way that its stripes drift."""

from dataclasses import dataclass, replace

from fakeillusions import kit
from fakeillusions.kit import Chance, Disc, Ellipse, Group, Level, Point, Polygon, Pose, Rect, Shape

GREY, RADIUS, REACH = 150, 52, 98


@dataclass(frozen=True)
class Bounce:
    phase: float
    pose: Pose
    swing: float  # seconds, down and up again
    grey: float = GREY  # of the ground, into which the patch must melt
    rate: float = 2.5  # stripes a second
    period: float = 31
    contrast: float = 124  # in levels, from a dark stripe to a light one


def arrange(chance: Chance, level: Level) -> Bounce:
    return Bounce(chance.between(0, 1), chance.pose(shift=8, mirror=True), chance.around(4.8, 0.2))


def draw(bounce: Bounce, error: float, time: float) -> kit.Figure:
    depth = 4 * abs((bounce.phase + time / bounce.swing) % 1 - 0.5) - 1
    at = kit.polar(REACH * depth, 90 + error)
    # The stripes turn back when the patch does. Leftwards on the way down is clockwise.
    crest = at - (depth * bounce.rate * bounce.swing / 4 * bounce.period, 0)
    # Round a dark grey, stronger stripes would have to be darker than black.
    greys = kit.greys_around(bounce.grey, min(bounce.contrast, 1.35 * bounce.grey))
    patch = kit.soft_disc(at, RADIUS, kit.Grating(bounce.period, *greys, at=crest))
    claim = kit.OnCourse(patch, (0, -REACH), (0, REACH))
    return kit.Figure(targets=[patch], claim=claim, pose=bounce.pose)


# The conjuring show. A spirit rises from each hat and sinks again. Nothing on the stage is upright,
# since a plumb edge would be a ruler for its course.

BACKCLOTHS = {"matinee": 168, "seance": 150, "house": 104, "topsy-turvy": 184}
BLACK, WHITE = 14, 244
BRIM = 194  # how far a hat lies from the middle of its spirit's course


def conjure(chance: Chance, level: Level, place: kit.Place) -> Bounce:
    return replace(arrange(chance, level), grey=BACKCLOTHS[level.variant])


def hat(pose: Pose, felt: float, band: float) -> Shape:
    """It stands on its crown, with its mouth at the origin."""
    crown = Polygon([(-40, 0), (40, 0), (46, 84), (-46, 84)], felt)
    ribbon = Polygon([(-40.6, 8), (40.6, 8), (42, 25), (-42, 25)], band)
    brim = [Ellipse((0, 0), 140, 28, felt), Ellipse((0, -1), 76, 13, band)]
    return Group([crown, Ellipse((0, 84), 92, 16, felt), ribbon, *brim], pose)


def rabbit(chance: Chance, pose: Pose, fur: float) -> Shape:
    """Seen from behind, with its head at the origin."""
    turns = [side * chance.between(5, 24) for side in (-1, 1)]
    ears = [
        Ellipse(kit.polar(46, turn - 90) + (turn / 4, 0), 17, 66, fur, turn=turn) for turn in turns
    ]
    return Group([*ears, Ellipse((0, 0), 52, 46, fur), Ellipse((0, 62), 86, 100, fur)], pose)


def curtains(cloth: float, fold: float) -> list[Shape]:
    """Two drapes that are tied back, under a row of swags."""
    knot = Point(622, 70)
    edge = [*kit.bend((440, -400), (490, -90), knot), *kit.bend(knot, (590, 150), (586, 250))[1:]]
    outline = [(440, -kit.FAR), *edge, (kit.FAR, 250), (kit.FAR, -kit.FAR)]
    drape: list[Shape] = [Polygon(outline, cloth)]
    for step in (1, 2, 3):
        start, end = Point(440 + 52 * step, -400), knot + (8 * step, -4)
        drape.append(kit.Curve(kit.bend(start, (start.x + 26, -110), end), 3, fold))
    drape.append(Rect(knot + (24, 0), 60, 12, 255 - cloth, turn=-14, corner=6))
    swags: list[Shape] = []
    for width, paint in ((250, fold), (240, cloth)):
        swags += [Ellipse((x, -350), width, width - 110, paint) for x in range(-400, 401, 200)]
    pelmet = Rect((0, -350 - kit.FAR / 2), 1100, kit.FAR, cloth)
    return [Group(drape), Group(drape, Pose(mirror=True)), *swags, pelmet]


def boards(top: float, paint: float, joint: float, width: int = 100) -> list[Shape]:
    joints = [kit.Line((x, top), (x * 3, top + 700), 2, joint) for x in range(-1350, 1351, width)]
    return [kit.land(top, paint), *joints]


def sheet(chance: Chance, at: Point, grey: float) -> Shape:
    """A ghost in full dress. Its heart goes up and down in it, about `at`."""
    gaze = chance.around(0, 26)
    skirt = Polygon([(-99, -128), (99, -128), (112, 156), (-112, 156)], grey)
    hem = [Ellipse((x, 155), 56, 34, grey) for x in (-84, -28, 28, 84)]
    eyes = [Ellipse((gaze + x, -182), 17, 28, BLACK) for x in (-20, 20)]
    return Group([Disc((0, -122), 99, grey), skirt, *hem, *eyes], Pose(at, chance.around(0, 2)))


def show(chance: Chance, level: Level) -> kit.Scenery:
    act, grey = level.variant, BACKCLOTHS[level.variant]
    pitch = min(240, (960 if act in ("matinee", "house") else 1200) / level.count)
    stage = {"house": 98, "matinee": 156}.get(act, 176)
    felt, band = (WHITE, 60) if act in ("house", "seance") else (BLACK, 120)
    places, mouths, hats = [], [], []
    for index in range(level.count):
        is_hanging = act == "topsy-turvy" and index % 2 == 1
        x, turn = (index - (level.count - 1) / 2) * pitch, 180 if is_hanging else 0
        middle = Point(x, (BRIM - 204 if is_hanging else stage - BRIM) + chance.around(0, 10))
        # The hat stands a little aside, so that it does not mark where an honest one comes down.
        seat = Point(chance.around(0, 9), BRIM)
        mouth = middle + seat.turned(turn)
        area = Rect((0, 60), min(pitch - 1, 200), 446)
        places.append(kit.Place(middle, area, seat + (0, 56), turn=turn))
        mouths.append(mouth)
        hats.append(hat(Pose(mouth, turn + chance.around(0, 4)), felt, band))
    backdrop = [kit.land(-kit.FAR, grey)]
    if act == "seance":
        backdrop = [kit.land(-kit.FAR, BLACK), *boards(220, 44, BLACK)]
        backdrop += [sheet(chance, Point(*place.at), grey) for place in places]
        hats.append(rabbit(chance, Pose((places[1].at[0] + pitch / 2, 252), 0, 0.42), WHITE))
    elif act == "house":
        backdrop += [*boards(140, 40, 20), *curtains(BLACK, 52), kit.land(204, BLACK)]
        for x in range(-1050, 1051, 100):
            at = x + chance.around(0, 14), chance.around(290, 8)
            hats.append(rabbit(chance, Pose(at, chance.around(0, 8), 0.9), 170))
    elif act == "matinee":
        backdrop += [*boards(196, 236, 196), *curtains(BLACK, 70)]
        backdrop += [Ellipse(mouth + (26, 88), 150, 20, 176) for mouth in mouths]
        hats.append(rabbit(chance, Pose((-540, 236), 0, 0.5), BLACK))
    else:
        floor = Group(boards(222, WHITE, 200, width=300))  # narrow ones would count as stripes
        backdrop += [floor, Group([floor], Pose((0, -28), 180))]
        hats.append(rabbit(chance, Pose((mouths[2].x, -246), 180, 0.45), BLACK))
    striped = level.count * 3.2 * RADIUS**2
    return kit.Scenery(1248, 612, hats, places, backdrop=backdrop, striped_area=striped, needed=[])


SHOW = kit.Scene(show, arrange=conjure)

ILLUSION = kit.Illusion(
    id="double-drift",
    name="Double drift",
    family="motion",
    discoverer="Peter Tse and Po-Jang Hsieh",
    year=2006,
    explanation=(
        "The patch moves straight up and down. Seen from the corner of the eye, the sideways "
        "drift of its stripes is added to its own motion, and its course looks slanted."
    ),
    source="Tse and Hsieh 2006, Vision Research 46, 3881",
    fake=kit.Fake("degrees", trivial=20, default=6, hardest=1.2, noise=4),
    board=kit.Tiles(192, 320),
    levels=[
        Level(4),
        *(
            Level(count, board=SHOW, ground=grey, variant=act)
            for count, (act, grey) in zip((5, 5, 5, 6), BACKCLOTHS.items(), strict=True)
        ),
    ],
    parameters=[
        kit.Parameter("rate", "Hz", 0, 2.8),
        kit.Parameter("swing", "seconds", 2.5, 8),
        kit.Parameter("contrast", "levels", 80, 170),
    ],
    arrange=arrange,
    draw=draw,
    ground=GREY,
    motion=True,
    pattern=True,
    rank=85,
    kit=2,
)
