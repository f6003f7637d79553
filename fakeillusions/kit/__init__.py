"""Everything an illusion plugin may use. Names outside `__all__` are private."""

from fakeillusions.kit.chance import Chance
from fakeillusions.kit.claims import (
    Aligned,
    Claim,
    Parallel,
    Patch,
    SameColour,
    SameDistance,
    SameLength,
    SameShade,
    SameShape,
    SameSize,
    SteadySize,
    Still,
    Straight,
)
from fakeillusions.kit.colour import INK, PAPER, Colour, dimmed, mix, tint
from fakeillusions.kit.distractions import (
    Clutter,
    Decoys,
    Distraction,
    Drift,
    Lure,
    Mirror,
    Scatter,
    Slide,
    Spin,
    Sway,
    Tunnel,
)
from fakeillusions.kit.geometry import ORIGIN, Point, Pose, polar, spread
from fakeillusions.kit.illusion import (
    KIT_VERSION,
    Fake,
    Figure,
    Illusion,
    Level,
    Place,
    Scene,
    Setting,
    Tiles,
    split,
)
from fakeillusions.kit.shapes import (
    Curve,
    Disc,
    Ellipse,
    Group,
    Line,
    Polygon,
    Ramp,
    Rect,
    Ring,
    Sector,
    Shape,
)

__all__ = [
    "INK", "KIT_VERSION", "ORIGIN", "PAPER", "Aligned", "Chance", "Claim", "Clutter", "Colour",
    "Curve", "Decoys", "Disc", "Distraction", "Drift", "Ellipse", "Fake", "Figure", "Group",
    "Illusion", "Level", "Line", "Lure", "Mirror", "Parallel", "Patch", "Place", "Point",
    "Polygon", "Pose", "Ramp", "Rect", "Ring", "SameColour", "SameDistance", "SameLength",
    "SameShade", "SameShape", "SameSize", "Scatter", "Scene", "Sector", "Setting", "Shape",
    "Slide", "Spin", "SteadySize", "Still", "Straight", "Sway", "Tiles", "Tunnel", "dimmed", "mix",
    "polar", "split", "spread", "tint",
]  # fmt: skip
