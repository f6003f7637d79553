"""Pictograms for the settings of prose."""

from fakeillusions.game.brush import Brush
from fakeillusions.kit import ORIGIN, Group, Pose, Rect, Shape
from fakeillusions.ui.art import icons


def large_text(brush: Brush) -> list[Shape]:
    return [brush.stroke((-13, 15), (0, -16), (13, 15)), brush.stroke((-8, 5), (8, 5))]


small_text = icons.posed(large_text, Pose(scale=0.55))


def dark_text(brush: Brush) -> list[Shape]:
    """It is dark on light whether or not its switch is lit."""
    letter = Group(large_text(Brush(0, 255)), Pose(scale=0.75))
    return [
        Rect(ORIGIN, 38, 38, 255, corner=6),
        Rect(ORIGIN, 38, 38, 0, corner=6, outline=2),
        letter,
    ]
