"""A control is anything that can be pointed at. Screens list them; input and focus do the rest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fakeillusions.kit import Point, Shape
from fakeillusions.kit.geometry import Box

Action = Callable[[], None]


class Glow(NamedTuple):
    lit: float = 0  # 0 to 1, as the focus arrives
    held: bool = False


@dataclass(frozen=True)
class Control:
    key: str  # the same from frame to frame, and unique on its screen
    box: Box
    look: Callable[[Glow], Sequence[Shape]]
    press: Action | None = None
    slide: Callable[[Point], None] | None = None  # a track takes the place that is pointed at
    number: int | None = None  # a candidate's
