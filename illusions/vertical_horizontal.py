"""An upright looks longer than the equal line that it stands on."""

import math
from dataclasses import dataclass, replace

from fakeillusions import kit
from fakeillusions.kit import Chance, Disc, Ellipse, Figure, Group, Level, Line, Point, Pose, Shape

STROKE, BRIM = 10, 11  # the thickness of a plain line, and of a hat's brim
ROOM = 98  # how far the figure may reach from its tile's middle


@dataclass(frozen=True)
class Tee:
    length: float
    foot: float  # off the base's middle, as a share of the base
    place: Point  # each way, a share of the slack: keeps tops and ends from lining up along a row
    pose: Pose
    turn: float = 0  # on its side, only the cut in the base still deceives
    stroke: float = STROKE


def arrange(chance: Chance, level: Level) -> Tee:
    return Tee(
        length=chance.around(144, 34),
        foot=chance.around(0, 0.05),
        place=Point(chance.around(0, 0.6), chance.around(0, 0.6)),
        pose=chance.pose(turn=3),  # any more, and the upright stops being one
    )


def draw(tee: Tee, error: float, time: float) -> Figure:
    tall, wide = kit.split(tee.length, error, share=0.55)
    fit = min(1, 2 * ROOM / max(tall, wide))  # only the largest fakes outgrow the tile
    tall, wide = tall * fit, wide * fit
    middle = Point(tee.place.x * (ROOM - wide / 2), tee.place.y * (ROOM - tall / 2) + tall / 2)
    base = Line(middle - (wide / 2, 0), middle + (wide / 2, 0), tee.stroke, 112)
    # It stands on the base, in another shade, so there is no doubt where its length begins.
    foot = middle + (tee.foot * wide, -tee.stroke / 2)
    upright = Line(foot, foot - (0, tall), tee.stroke)
    seam = Line(foot - (0, 2), foot + (0, 2), tee.stroke)
    pose = replace(tee.pose, turn=tee.pose.turn + tee.turn)
    claim = kit.SameLength(upright, base)
    return Figure(context=[seam], targets=[base, upright], claim=claim, pose=pose)


# The theatre. Each top hat is as tall as its brim is wide, and the brim's middle is its origin.


@dataclass(frozen=True)
class Hat:
    length: float
    foot: float
    stroke: float  # the crown's width
    greys: tuple[int, int]


def fit_hat(chance: Chance, level: Level, place: kit.Place) -> Hat:
    greys = (246, 172) if level.variant == "dark" else (10, 72)
    return Hat(chance.around(140, 33), chance.around(0, 0.02), chance.around(42, 4), greys)


def draw_hat(hat: Hat, error: float, time: float) -> Figure:
    tall, wide = kit.split(hat.length, error, share=0.46)
    brim = Line((-wide / 2, 0), (wide / 2, 0), BRIM, hat.greys[1])
    foot = Point(hat.foot * wide, -BRIM / 2)
    crown = Line(foot, foot - (0, tall), hat.stroke, hat.greys[0])
    seam = Line(foot - (0, 2), foot + (0, 2), hat.stroke, hat.greys[0])
    return Figure(context=[seam], targets=[brim, crown], claim=kit.SameLength(crown, brim))


def head(way: float, skin: float) -> Shape:
    face = [(-25, 0), (24, 0), (24, 19), (38, 43), (24, 46), (23, 64), (12, 69), (11, 84)]
    nape = [(-16, 84), (-16, 58), *kit.bend((-17, 56), (-31, 38), (-26, 8), 6)]
    return Group([kit.Polygon(face + nape, skin), Disc((13, 24), 2.8, 10)], Pose(mirror=way < 0))


def coat(length: float, cloth: float) -> list[Shape]:
    shoulders = kit.Rect((0, 150), 136, 140, cloth, corner=58)
    skirt = kit.Polygon([(-68, 140), (68, 140), (76, length), (-76, length)], cloth)
    bow = [kit.Polygon([(0, 92), (side * 17, 83), (side * 17, 101)], 250) for side in (-1, 1)]
    return [shoulders, skirt, *bow]


def gentleman(variant: str, way: float, cloth: float) -> list[Shape]:
    if variant == "flood":
        rings = [Ellipse((0, 60), w, w / 5, 232, outline=2) for w in (96, 160)]
        return [*rings, Group([head(way, 250)], clip=kit.Rect((0, 20), 120, 84))]
    if variant == "dark":  # nobody is there but his clothes and his monocle
        cord = kit.Curve(kit.bend((way * 21, 36), (way * 42, 60), (way * 34, 92), 6), 1.4, 200)
        return [*coat(kit.FAR, cloth + 22), kit.Ring((way * 13, 32), 9, 2.4, 200), cord]
    if variant == "ascent":
        legs = [Line((x, 230), (x, 292), 20, cloth) for x in (-15, 15)]
        shoes = [Ellipse((x, 297), 40, 15, cloth, turn=x) for x in (-24, 24)]
        return [head(way, 236), Group([*coat(244, cloth), *legs, *shoes], Pose((0, 20), 0, 0.72))]
    return [head(way, 168), *coat(kit.FAR, cloth)]


def rabbit(at: Point, fur: float, turn: float = 0) -> Shape:
    ears = [Ellipse((side * 11, -40), 14, 58, fur, turn=side * 9) for side in (-1, 1)]
    eyes = [Disc((side * 8, -3), 2.4, 255 - fur) for side in (-1, 1)]
    body = [Ellipse((0, 0), 44, 38, fur), Ellipse((0, 40), 50, 62, fur)]
    return Group([*ears, *body, *eyes], Pose(at, turn))


def curtains(velvet: float) -> list[Shape]:
    """Each is tied back at its waist, and its folds lie from the innermost outwards."""
    folds: list[Shape] = []
    for fold in range(5):
        top, waist = 470 + 40 * fold, 612 + 8 * fold
        hem, shade = 582 + 20 * fold, velvet + 14 * (fold % 2)
        edge = [*kit.bend((top, -420), (top + 40, -150), (waist, 40))]
        edge += kit.bend((waist, 44), (waist - 40 + 14 * fold, 200), (hem, 420), 7)
        folds.append(kit.Polygon([*edge, (720, 420), (720, -420)], shade))
        # Boxes carry it on, because a huge polygon of many corners is slow to draw.
        for left, way in ((top, -1), (hem, 1)):
            middle = (left + 720) / 2, way * (418 + kit.FAR / 2)
            folds.append(kit.Rect(middle, 720 - left, kit.FAR, shade))
    folds.append(kit.Rect((700 + kit.FAR, 0), 2 * kit.FAR, 2 * kit.FAR, velvet))
    folds.append(Line((612, 46), (690, 26), 11, 190, round=True))
    return [Group(folds, Pose(mirror=mirror)) for mirror in (False, True)]


def stage(chance: Chance, variant: str, gap: float) -> list[Shape]:
    """`gap` lies between two seats, where the conjurer's rabbit has turned up."""
    if variant == "dark":
        beam = kit.Polygon([(gap, -1200), (gap + 110, 2000), (gap - 110, 2000)], 44)
        return [kit.sky(8, 8), beam, *curtains(28)]
    if variant == "flood":
        sea = kit.land(-276, kit.Ramp((0, -276), (0, 320), 206, 160))
        sun = Disc((math.copysign(240, gap), -276), 64, 30)
        return [kit.sky(250, 250), sun, sea, *curtains(70)]
    if variant == "ascent":  # the clouds keep below the hats, whose ends they would mark
        puffs = [Disc((x, 310), chance.between(46, 104), 226) for x in range(-660, 700, 110)]
        return [kit.sky(132, 176, 300), *puffs, kit.land(290, 226), *curtains(234)]
    return [kit.sky(214, 214), Disc((0, 110), 440, 248), *curtains(40)]


def theatre(chance: Chance, level: Level) -> kit.Scenery:
    pitch, first = min(210, 1090 / level.count), chance.whole(0, 1)
    rows = {"flood": (-18, 142), "ascent": (-46, 56)}.get(level.variant, (-18, 84))
    number = (0, 106) if level.variant == "flood" else (0, 140)
    tallest, widest = kit.Rect((0, -110), 54, 210), kit.Rect((0, 0), 174, BRIM)
    area = kit.hull([tallest, widest, Disc(number, 22)], margin=5)
    places: list[kit.Place] = []
    audience: list[Shape] = []
    for index in range(level.count):
        row = (index + first) % 2
        at = Point((index - (level.count - 1) / 2) * pitch, chance.around(rows[row], 18))
        pose = Pose(at, chance.sign() * chance.between(1, 2.2), pitch / 196)
        places.append(kit.Place(at, area, number, turn=pose.turn, scale=pose.scale))
        audience.append(Group(gentleman(level.variant, chance.sign(), 44 - 26 * row), pose))
    gap = places[chance.whole(1, level.count - 2)].at[0] - pitch / 2
    if level.variant == "flood":
        seat = Point(places[first].at[0], 262)
        ears = Group([rabbit(seat, 250)], clip=kit.Rect(seat - (0, 46), 80, 100))
        audience += [Ellipse(seat + (0, 3), 90, 18, 232, outline=2), ears]
    elif level.variant == "ascent":
        audience.append(rabbit(Point(places[1 - first].at[0], -266), 250, turn=110))
    else:
        stool = Line((gap, 350), (gap, kit.FAR), 44, 110)
        pit = kit.land(450, 18)  # or the long coats would stripe an upright window
        audience += [stool, rabbit(Point(gap, 284), 250 if level.variant else 84), pit]
    backdrop = stage(chance, level.variant, gap)
    return kit.Scenery(1248, 612, audience, places, backdrop=backdrop, needed=[])


THEATRE = kit.Scene(theatre, arrange=fit_hat, draw=draw_hat)
STUDY = "Makowski et al. 2023"

ILLUSION = kit.Illusion(
    id="vertical-horizontal",
    name="Vertical-horizontal",
    family="length",
    discoverer="Adolf Fick",
    year=1851,
    explanation=(
        "The upright is exactly as long as the line it stands on. Two effects add up: upright "
        "lines look longer than level ones, and a line cut in two looks shorter than a whole one. "
        "Why we stretch upright lines is still debated."
    ),
    source="Fick 1851, De errore quodam optico…",
    fake=kit.Fake("%", trivial=50, default=11, hardest=2, noise=8.6, noise_source=STUDY),
    board=kit.Tiles(206, 220),
    levels=[
        Level(4),
        Level(6, [kit.Drift()]),
        Level(8, [kit.Mirror(), kit.Clutter()]),
        Level(10, [kit.Decoys(2), kit.Lure()]),
        Level(12, [kit.Tunnel()]),
        Level(5, board=THEATRE, ground=232),
        Level(5, board=THEATRE, ground=20, variant="dark"),
        Level(6, board=THEATRE, ground=214, variant="flood"),
        Level(6, board=THEATRE, ground=214, variant="ascent"),
    ],
    course=[1, 6, 7, 8, 9],
    parameters=[
        kit.Parameter("foot", "bases", -0.45, 0.45),
        kit.Parameter("turn", "degrees", 0, 90),
        kit.Parameter("stroke", "units", 4, 18),
    ],
    arrange=arrange,
    draw=draw,
    rank=140,
    kit=2,
)
