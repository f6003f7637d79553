"""Buttons, sliders and small indicators, drawn with the same shapes as the boards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from fakeillusions.game import marks
from fakeillusions.kit import (
    INK,
    ORIGIN,
    Colour,
    Disc,
    Group,
    Line,
    Point,
    Pose,
    Rect,
    Ring,
    Shape,
    mix,
)
from fakeillusions.kit.colour import contrasting
from fakeillusions.kit.geometry import XY, Box, clamp
from fakeillusions.ui import icons
from fakeillusions.ui.controls import Action, Control, Glow
from fakeillusions.ui.icons import Brush, Icon

NIGHT = INK  # the menus' backdrop
TARGET = 64  # the least width and height of a control
EASY, HARD = 35, 65


@lru_cache(maxsize=256)
def _drawn(icon: Icon, brush: Brush) -> Group:
    return Group(icon(brush))


def picture(
    icon: Icon, at: XY, ground: Colour, scale: float = 1, ink: Colour | None = None
) -> Group:
    brush = Brush(contrasting(ground) if ink is None else ink, ground)
    return Group([_drawn(icon, brush)], Pose(at, scale=scale))


def badge(icon: Icon, at: XY, ground: Colour, radius: float = 16) -> Group:
    """A small filled disc on the rim of something else."""
    ink = contrasting(ground)
    rim = [Disc(at, radius + 3, ground), Disc(at, radius, ink)]
    return Group([*rim, picture(icon, at, ink, radius / 27)])


def mood(difficulty: float) -> Icon | None:
    return icons.smiley if difficulty < EASY else icons.frowny if difficulty > HARD else None


def button(
    key: str,
    at: XY,
    icon: Icon,
    press: Action,
    ground: Colour = NIGHT,
    *,
    size: float = TARGET,
    filled: bool = False,
    square: bool = False,
    note: Icon | None = None,
) -> Control:
    """`filled` marks the way onward, or a square switch that is on. `note` is a badge."""
    ink = contrasting(ground)

    def look(glow: Glow) -> list[Shape]:
        face = ink if filled else mix(ground, ink, 0.2 * glow.lit)
        side, corner = TARGET - 4, 14 if square else TARGET
        shapes: list[Shape] = [
            Rect(ORIGIN, side, side, face, corner=corner),
            Rect(ORIGIN, side, side, ink, corner=corner, outline=2.5 * (TARGET / size) ** 0.5),
            picture(icon, ORIGIN, face, ink=ground if filled else ink),
        ]
        if note is not None:
            shapes.append(badge(note, (23, 22), ground, 14))
        return [Group(shapes, Pose(at, scale=glow.swell(0.075) * size / TARGET))]

    return Control(key, Box.around(at, size, size), look, press)


@dataclass(frozen=True)
class Slider:
    """A click on the track sets it and its end buttons step it, so no drag is needed."""

    key: str
    value: float
    change: Callable[[float], None]
    ends: tuple[Icon, Icon]
    span: tuple[float, float] = (0, 100)
    step: float = 5
    grain: float = 1
    notches: Sequence[float] = ()
    knob: Icon | None = None
    ground: Colour = NIGHT
    shows_fill: bool = True
    size: float = TARGET  # of its end buttons

    def controls(self, left: float, right: float, y: float) -> list[Control]:
        start, end = left + self.size + 28, right - self.size - 28
        low, high = self.span
        ink = contrasting(self.ground)

        def x(value: float) -> float:
            return start + (end - start) * (value - low) / (high - low)

        def slide(point: Point) -> None:
            value = low + (high - low) * clamp((point.x - start) / (end - start))
            near = [notch for notch in self.notches if abs(x(notch) - point.x) < 7]
            self.change(near[0] if near else round(round(value / self.grain) * self.grain, 6))

        def look(glow: Glow) -> list[Shape]:
            at, radius = (x(self.value), y), 17 + 3 * glow.lit + 4 * (self.knob is not None)
            rail = mix(self.ground, ink, 0.42)
            shapes: list[Shape] = [
                *(
                    Line((x(one), y - 16), (x(one), y + 16), 3, rail, round=True)
                    for one in self.notches
                ),
                Line((start, y), (end, y), 8, rail, round=True),
                *[Line((start, y), at, 8.5, ink, round=True)] * self.shows_fill,
            ]
            return [*shapes, badge(self.knob or _blank, at, self.ground, radius)]

        half = self.size / 2
        track = Box(left + self.size + 4, y - half, right - self.size - 4, y + half)
        less, more = (
            button(
                f"{self.key}{sign}",
                (x, y),
                icon,
                partial(self._nudge, way),
                self.ground,
                size=self.size,
            )
            for sign, way, x, icon in zip(
                "-+", (-1, 1), (left + half, right - half), self.ends, strict=True
            )
        )
        return [less, Control(self.key, track, look, slide=slide), more]

    def _nudge(self, way: int) -> None:
        """One step, or as far as a notch on the way."""
        goal = round(clamp(round(self.value / self.step + way) * self.step, *self.span), 6)
        passed = [
            one for one in self.notches if 1e-6 < (one - self.value) * way < abs(goal - self.value)
        ]
        self.change(min([goal, *passed], key=lambda value: abs(value - self.value)))


def _blank(brush: Brush) -> list[Shape]:
    return []


def pips(at: XY, filled: Sequence[bool], ink: Colour, radius: float = 5.5) -> Group:
    places = [
        Point(*at) + ((k - (len(filled) - 1) / 2) * radius * 2.7, 0) for k in range(len(filled))
    ]
    weight = radius * 0.36
    return Group(
        [
            Disc(place, radius, ink) if full else Ring(place, radius - weight / 2, weight, ink)
            for place, full in zip(places, filled, strict=True)
        ]
    )


def check_row(at: XY, goal: int, checks: float, ground: Colour) -> Group:
    """A fraction in `checks` is a mark on its way in or out."""
    pitch, radius = (52, 19) if goal <= 5 else (37, 15)
    shapes: list[Shape] = []
    for index in range(goal):
        place, landed = Point(*at) + ((index - (goal - 1) / 2) * pitch, 0), clamp(checks - index)
        shapes.append(Ring(place, radius - 2, 3, contrasting(ground)))
        if landed:
            shapes.append(marks.check(place, radius * marks.bounce(landed)))
    return Group(shapes)
