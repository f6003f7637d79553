"""How claims and amounts are said to a class."""

from typing import NamedTuple

from fakeillusions import kit


class Phrases(NamedTuple):
    goal: str  # "Adjust it until ..."
    truth: str  # what an honest figure is


_PHRASES: dict[type, Phrases] = {
    kit.SameLength: Phrases("the two lengths look equal", "equal"),
    kit.SameDistance: Phrases("the two gaps look equally wide", "equal"),
    kit.SameSize: Phrases("the two discs look the same size", "equal"),
    kit.SameShape: Phrases("the two shapes look the same", "equal"),
    kit.SameShade: Phrases("the two greys look the same", "equal"),
    kit.SameColour: Phrases("you see no tint", "untinted"),
    kit.Parallel: Phrases("the lines look parallel", "parallel"),
    kit.Aligned: Phrases("the two pieces look like one straight line", "in line"),
    kit.Straight: Phrases("the lines look straight", "straight"),
    kit.Still: Phrases("the wheel looks still", "still"),
    kit.SteadySize: Phrases("the shape seems to keep its size", "steady"),
}
_UNITS = {
    "%": "%",
    "levels": " grey levels",
    "degrees": "°",
    "degrees/s": "° a second",
    "chroma": " chroma units",
}


def phrases(claim: kit.Claim, in_scene: bool) -> Phrases:
    found = next(words for kind, words in _PHRASES.items() if isinstance(claim, kind))
    if in_scene and isinstance(claim, kit.SameShade):
        return found._replace(goal="the marked place matches its surroundings")
    return found


def figure(value: float, signed: bool = False) -> str:
    """To a tenth, or a hundredth if it is small, and with a true minus sign."""
    rounded = round(value, 1 if abs(value) >= 2 else 2) + 0
    return format(rounded, "+g" if signed and rounded else "g").replace("-", "\u2212")


def amount(value: float, unit: str, signed: bool = False) -> str:
    return figure(value, signed) + _UNITS[unit]


def unit_name(unit: str) -> str:
    return _UNITS[unit].strip().replace("°", "degrees")


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"
