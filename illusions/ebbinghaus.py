"""A disc among small neighbours looks wider than its twin among large ones."""

from dataclasses import dataclass

from fakeillusions.kit import (
    Chance,
    Clutter,
    Decoys,
    Disc,
    Drift,
    Fake,
    Figure,
    Illusion,
    Level,
    Lure,
    Point,
    Pose,
    SameSize,
    Scatter,
    Shape,
    Tiles,
    Tunnel,
    polar,
    split,
)


@dataclass(frozen=True)
class Pair:
    radius: float
    snug: float  # how far out each ring lies, in radii of its disc
    distant: float
    phases: tuple[float, float]
    pose: Pose


def arrange(chance: Chance, level: Level) -> Pair:
    return Pair(
        radius=chance.around(17.5, 2),
        snug=chance.around(1.52, 0.04),
        distant=chance.around(3.5, 0.1),
        phases=(chance.between(0, 360), chance.between(0, 360)),
        pose=chance.pose(turn=6, mirror=True),
    )


def ring(at: Point, count: int, distance: float, radius: float, phase: float) -> list[Shape]:
    return [Disc(at + polar(distance, phase + 360 * step / count), radius) for step in range(count)]


def draw(pair: Pair, error: float, time: float) -> Figure:
    wide, narrow = split(pair.radius, error)
    left, right = Point(-114, 0), Point(50, 0)
    crowded, dwarfed = Disc(left, wide, 128), Disc(right, narrow, 128)
    return Figure(
        # The snug ring grows with its disc, or the gap would tell. The distant one does not, or
        # the figure's outline would.
        context=[
            *ring(left, 12, wide * pair.snug, wide * 0.33, pair.phases[0]),
            *ring(right, 5, pair.radius * pair.distant, pair.radius * 1.7, pair.phases[1]),
        ],
        targets=[crowded, dwarfed],
        claim=SameSize(crowded, dwarfed),
        pose=pair.pose,
    )


ILLUSION = Illusion(
    id="ebbinghaus",
    name="Ebbinghaus",
    family="size",
    discoverer="Hermann Ebbinghaus",
    year=1902,
    explanation=(
        "The two grey discs are the same size. We judge size by comparing with what is nearby, so "
        "the disc among small, close neighbours looks big, and the one among large, distant "
        "neighbours looks small."
    ),
    source="Ebbinghaus 1902, Grundzüge der Psychologie",
    fake=Fake("%", trivial=50, default=12, hardest=2),
    board=Tiles(322, 220),
    levels=[
        Level(4),
        Level(6, [Drift()]),
        Level(6, [Clutter(), Scatter(angle=25, shrink=0.1)]),
        Level(7, [Decoys(2), Lure()]),
        Level(9, [Tunnel()]),
    ],
    arrange=arrange,
    draw=draw,
    rank=10,
)
