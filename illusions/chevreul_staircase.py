"""In a staircase of flat greys, each band seems lighter beside its darker neighbour."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from fakeillusions import kit
from fakeillusions.kit import FAR, ORIGIN, Chance, Level, Point, Polygon, Pose, Rect, Shape

WIDTH, HEIGHT = 316, 190
EDGE = 15  # a real grade stops this far from each edge, to leave a flat strip for the swatches


def graded(grey: float, error: float, half: float) -> tuple[kit.Ramp, kit.SameShade]:
    """For a band round x = 0 that has its darker neighbour on the left."""
    light = round(grey) + error // 2  # whole levels, which need no dither
    dark, flat = light - error, half - EDGE
    patches = kit.Patch((-flat - 6, 0), 5, light), kit.Patch((flat + 6, 0), 5, dark)
    return kit.Ramp((-flat, 0), (flat, 0), light, dark), kit.SameShade(*patches)


@dataclass(frozen=True)
class Flight:
    grey: float  # of the middle band
    rise: float  # from each band to the next
    pose: Pose
    band_width: float = 64
    gap: float = 0  # a dark line between the bands undoes the illusion


def arrange(chance: Chance, level: Level) -> Flight:
    return Flight(chance.around(134, 12), chance.around(21, 3), Pose(mirror=chance.coin()))


def draw(flight: Flight, error: float, time: float) -> kit.Figure:
    width, reach = flight.band_width, round(WIDTH / 2 / flight.band_width)
    bands, lines = [], []
    for step in range(-reach, reach + 1):
        grey = min(238, max(16, flight.grey + flight.rise * step))
        paint, _ = graded(grey, error, width / 2)
        bands.append(kit.Group([Rect((2, 0), width + 4, HEIGHT, paint)], Pose((step * width, 0))))
        if flight.gap:
            lines.append(Rect(((step + 0.5) * width, 0), flight.gap, HEIGHT, 10))
    paint, claim = graded(flight.grey, error, width / 2)
    return kit.Figure(
        context=[*bands, *lines],
        targets=[Rect(ORIGIN, width - 6, HEIGHT - 20, paint)],
        claim=claim,
        window=Rect(ORIGIN, WIDTH, HEIGHT - 4, corner=8),
        pose=flight.pose,
    )


# The stairs. One flight fills the picture, and each numbered step is a candidate.


@dataclass(frozen=True)
class Step:
    """It lies along the y axis, with its darker neighbour on the left."""

    grey: float
    outline: tuple[tuple[float, float], ...]
    half: float  # of its width where it is compared, which is at its origin
    shown: float  # the length of it that stays in the proof


def mason(chance: Chance, level: Level, place: kit.Place) -> Step:
    assert isinstance(place.detail, Step)
    return place.detail


def draw_step(step: Step, error: float, time: float) -> kit.Figure:
    paint, claim = graded(step.grey, error, step.half)
    # Targets keep apart, or they would go on deceiving in the proof.
    target = Rect(ORIGIN, 2 * step.half - 16, step.shown, paint, corner=6)
    return kit.Figure(context=[Polygon(step.outline, paint)], targets=[target], claim=claim)


def greys(chance: Chance, count: int, low: float, high: float) -> list[int]:
    return [round(chance.around(grey, 1.5)) for grey in kit.spread(low, high, count)]


def flight(
    steps: list[tuple[Pose, Step, Point]], numbered: slice
) -> tuple[list[Shape], list[kit.Place]]:
    """Each step is underlaid a little wider, or seams would show."""
    under: list[Shape] = [
        kit.Group([Polygon([(x + 2 if x > 0 else x, y) for x, y in step.outline], step.grey)], pose)
        for pose, step, _ in steps
    ]
    places = [
        kit.Place(pose.at, Polygon(step.outline), number, turn=pose.turn, detail=step)
        for pose, step, number in steps[numbered]
    ]
    return under, places


def box(half: float, top: float, bottom: float) -> tuple[tuple[float, float], ...]:
    return (-half, top), (half, top), (half, bottom), (-half, bottom)


def man(at: tuple[float, float], turn: float, paint: float) -> Shape:
    legs = [kit.Line((x, 0), (x / 3, -22), 3.4, paint) for x in (-7, 7)]
    coat = Polygon([(-8, -16), (-5, -42), (5, -42), (8, -16)], paint)
    hat = [
        kit.Disc((0, -48), 5, paint),
        Rect((0, -52), 17, 2, paint),
        kit.Disc((0, -54), 4.6, paint),
    ]
    return kit.Group([*legs, coat, *hat], Pose(at, turn, 1.3))


def dusk(start: tuple[float, float], end: tuple[float, float], low: float, high: float) -> Shape:
    """A background that lightens the same way as the steps makes the illusion far stronger."""
    return Rect(ORIGIN, 2 * FAR, 2 * FAR, kit.Ramp(start, end, low, high))


def ascent(chance: Chance, level: Level) -> kit.Scenery:
    """From the side. It climbs to a door that has night behind it."""
    total, foot, steps = level.count + 4, 290, []
    half = 480 / total
    for index, grey in enumerate(greys(chance, total, 44, 240)):
        x, top = (2 * index + 1 - total) * half - 50, 190 - 350 * index / (total - 1)
        y = (top + 70 + foot) / 2
        step = Step(grey, box(half, top - y, foot - y), half, foot - top - 92)
        steps.append((Pose((x, y)), step, Point(0, top - y + 36)))
    under, places = flight(steps, slice(2, -2))
    leaf = Polygon([(30, -120), (66, -134), (66, 12), (30, 0)], 250)
    door = [Rect((0, -60), 60, 120, 8), kit.crescent((0, -84), 14, turn=140), leaf]
    landing = [Rect((420 + FAR, 65), 2 * FAR, 450, steps[-1][1].grey), kit.land(foot, 8)]
    things = [kit.Group(door, Pose((450, -160))), man((half - 530, 190), 0, 236)]
    needed = [dusk((-460, 0), (460, 0), 4, 184), *under, *landing]
    backdrop = [*needed, *things]
    return kit.Scenery(1060, 612, [], places, backdrop=backdrop, needed=needed)


def cellar(chance: Chance, level: Level) -> kit.Scenery:
    """From the front. It comes down out of the dark, where something waits."""
    total, steps = level.count + 2, []
    half = 292 / total
    for index, grey in enumerate(greys(chance, total, 50, 216)):
        y, reach = (2 * index + 1 - total) * half + 58, 110 + 500 * (index + 1) / total
        step = Step(grey, box(half, -reach, reach), half, 220)
        steps.append((Pose((0, y), 90), step, Point(0, (56 - reach) * (-1) ** index)))
    under, places = flight(steps, slice(1, -1))
    eyes = [kit.Ellipse((60 + x, -262), 17, 9, 250, turn=-x) for x in (-14, 14)]
    needed = [dusk((0, -220), (0, 320), 4, 164), kit.land(348, 238), *under]
    backdrop = [*needed, *eyes]
    return kit.Scenery(1120, 612, [], places, backdrop=backdrop, needed=needed)


def spiral(chance: Chance, level: Level) -> kit.Scenery:
    """From above. It winds like a shell."""
    hub, sweep, steps, rail = Point(-190, 178), 15, [], []
    slope = math.tan(math.radians(sweep / 2))
    shades = [*kit.spread(14, 50, 15), *greys(chance, level.count + 3, 64, 246)]
    for index, grey in enumerate(shades):
        angle = 20 + sweep * index
        far = 425 * 1.08 ** ((angle - 270) / sweep)
        middle, corners = 0.66 * far, ((-1, far), (1, far), (1, 46), (-1, 46))
        outline = tuple((way * slope * out, middle - out) for way, out in corners)
        step = Step(grey, outline, slope * middle, 0.16 * far)
        steps.append(
            (Pose(hub + kit.polar(middle, angle), angle + 90), step, Point(0, middle - far + 40))
        )
        rail += [
            hub + kit.polar(1.06 * far * 1.08**k, angle + sweep * k) for k in (-1 / 3, 0, 1 / 3)
        ]
    under, places = flight(steps, slice(16, -2))
    needed = [dusk((-420, 0), (620, 0), 4, 170), *under, kit.Disc(hub, 47, 4)]
    backdrop = [*needed, kit.Curve(rail, 5, 246), kit.crescent(hub, 24, turn=140)]
    return kit.Scenery(960, 612, [], places, backdrop=backdrop, needed=needed)


def adrift(chance: Chance, level: Level) -> kit.Scenery:
    """It has neither foot nor head, and is walked on both sides."""
    total, steps, tilt = level.count + 4, [], Pose(turn=9)
    half = 560 / total
    for index, grey in enumerate(greys(chance, total, 14, 222)):
        pose = Pose(((2 * index + 1 - total) * half, (total / 2 - index) * 42)).inside(tilt)
        steps.append((pose, Step(grey, box(half, -130, 130), half, 110), Point(0, -96)))
    under, places = flight(steps, slice(2, -2))
    men = [man(steps[1][0].apply((0, -130)), 9, 10), man(steps[-2][0].apply((0, 130)), 189, 10)]
    needed = [dusk((-640, 0), (440, 0), 70, 254), *under]
    backdrop = [*needed, *men]
    return kit.Scenery(980, 612, [], places, backdrop=backdrop, needed=needed)


def stairs(count: int, build: Callable[[Chance, Level], kit.Scenery], ground: float) -> Level:
    return Level(count, ground=ground, board=kit.Scene(build, arrange=mason, draw=draw_step))


ILLUSION = kit.Illusion(
    id="chevreul-staircase",
    name="Chevreul's staircase",
    family="lightness",
    discoverer="Michel-Eugène Chevreul",
    year=1839,
    explanation=(
        "Each band is one flat grey from edge to edge. Vision exaggerates every step, so a band "
        "looks lighter beside its darker neighbour and darker beside its lighter one, like the "
        "groove of a column. Cover both neighbours and it goes flat."
    ),
    source="Chevreul 1839, De la loi du contraste simultané des couleurs; Geier and Hudák 2011",
    fake=kit.Fake("levels", trivial=28, default=6, hardest=1.5, noise=4),
    board=kit.Tiles(WIDTH + 4, HEIGHT),
    levels=[
        Level(4),
        stairs(5, ascent, 14),
        stairs(6, cellar, 14),
        stairs(7, spiral, 14),
        stairs(8, adrift, 246),
    ],
    parameters=[
        kit.Parameter("rise", "levels", 0, 44),
        kit.Parameter("band_width", "units", 40, 110),
        kit.Parameter("gap", "units", 0, 6),
    ],
    arrange=arrange,
    draw=draw,
    ground=20,
    rank=115,
    kit=2,
)
