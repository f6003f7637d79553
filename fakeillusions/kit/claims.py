"""What is true of an honest figure. A claim yields both the proof and the measurement.

Each claim says what a positive error means. Shapes in a claim must be among the figure's targets.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, Literal, TypeAlias

from fakeillusions.kit.colour import Colour
from fakeillusions.kit.geometry import XY
from fakeillusions.kit.shapes import Curve, Disc, Line, Polygon, Rect, Shape, freeze

Unit: TypeAlias = Literal["%", "levels", "degrees", "degrees/s", "chroma"]


class Claim:
    """The base of the claims below. Plugins cannot add kinds of their own."""

    unit: ClassVar[Unit]


@dataclass(frozen=True)
class Patch:
    """A round area of the picture that is all one colour. It draws nothing."""

    at: XY
    radius: float
    colour: Colour


@dataclass(frozen=True)
class SameLength(Claim):
    """`longer` is `error` percent longer than `shorter`."""

    longer: Line
    shorter: Line
    unit = "%"


@dataclass(frozen=True)
class SameDistance(Claim):
    """The centres of the `wider` pair are `error` percent further apart than the other's."""

    wider: tuple[Disc, Disc]
    narrower: tuple[Disc, Disc]
    unit = "%"


@dataclass(frozen=True)
class SameSize(Claim):
    """`larger` is `error` percent wider than `smaller`."""

    larger: Disc
    smaller: Disc
    unit = "%"


@dataclass(frozen=True)
class SameShape(Claim):
    """Two polygons whose points correspond; one turns and slides onto the other.

    `longer` is `error` percent longer in the direction between the two points numbered `along`.
    With `aspect`, it is the ratio of that length to the breadth that differs by so much.
    """

    longer: Polygon
    shorter: Polygon
    _: KW_ONLY
    along: tuple[int, int] = (0, 1)
    aspect: bool = False
    unit = "%"

    def __post_init__(self) -> None:
        if len(self.longer.points) != len(self.shorter.points):
            raise ValueError("SameShape needs two polygons with equally many points")


@dataclass(frozen=True)
class SameShade(Claim):
    """`lighter` is `error` levels lighter than `darker`.

    The proof lays them side by side at `swatch`, or else midway between them.
    """

    lighter: Patch
    darker: Patch
    _: KW_ONLY
    swatch: XY | None = None
    unit = "levels"


@dataclass(frozen=True)
class SameColour(Claim):
    """`tinted` lies `error` CIELAB chroma units from `plain`, towards the hue of `hue`."""

    tinted: Patch
    plain: Patch
    hue: Colour
    _: KW_ONLY
    swatch: XY | None = None
    unit = "chroma"


@dataclass(frozen=True)
class Parallel(Claim):
    """Neighbouring lines, all drawn the same way round, are `error` degrees apart.

    The first gap widens towards the lines' ends, the second towards their starts, and so on.
    """

    lines: Sequence[Line]
    unit = "degrees"

    def __post_init__(self) -> None:
        freeze(self, "lines")
        if len(self.lines) < 2:
            raise ValueError("Parallel needs at least 2 lines")


@dataclass(frozen=True)
class Aligned(Claim):
    """`second` starts where `first` would arrive if it went on.

    It lies to the right of that course by `error` percent of the gap between them.
    """

    first: Line
    second: Line
    unit = "%"


@dataclass(frozen=True)
class Straight(Claim):
    """Each curve bows, as a parabola, to the right of its course by `error` percent of it."""

    curves: Sequence[Curve]
    unit = "%"

    def __post_init__(self) -> None:
        freeze(self, "curves")
        if not self.curves:
            raise ValueError("Straight needs at least 1 curve")


@dataclass(frozen=True)
class Still(Claim):
    """The wheel at `at` turns clockwise by `error` degrees a second; by now it has `turned`."""

    at: XY
    radius: float
    turned: float
    unit = "degrees/s"


@dataclass(frozen=True)
class SteadySize(Claim):
    """`shape` is `error` percent wider when `swell` is 1 than when it is 0.

    `swell` says how swollen it looks just now. Honest, it would reach `radius` from its centre.
    """

    shape: Disc | Rect
    radius: float
    swell: float
    unit = "%"


def claimed_shapes(claim: Claim) -> Sequence[Shape]:
    """The shapes whose geometry the claim is about."""
    match claim:
        case SameLength(a, b) | Aligned(a, b):
            return a, b
        case SameDistance(wider, narrower):
            return *wider, *narrower
        case SameSize(larger, smaller):
            return larger, smaller
        case SameShape(longer, shorter):
            return longer, shorter
        case Parallel(lines):
            return lines
        case Straight(curves):
            return curves
        case SteadySize(shape):
            return (shape,)
        case SameShade() | SameColour() | Still():
            return ()
    raise ValueError(f"{claim!r} is not one of the kit's claims")
