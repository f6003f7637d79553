"""Wrapped text, for the few screens that have words."""

from collections.abc import Iterator

from fakeillusions.kit import PAPER, Colour, Shape
from fakeillusions.kit.engine_shapes import Text
from fakeillusions.kit.geometry import XY
from fakeillusions.render.glyphs import text_width

SMALLEST = 26
LEADING = 1.32


def wrap(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _pieces(paragraph, width, size, bold):
            if line and text_width(f"{line} {word}", size, bold) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}".strip()
        lines.append(line)
    return lines


def _pieces(paragraph: str, width: float, size: float, bold: bool) -> Iterator[str]:
    """Its words, with any that is wider than a line, such as a path, broken up."""
    for word in paragraph.split():
        start, used = 0, 0.0
        for index, letter in enumerate(word):
            used += (step := text_width(letter, size, bold))
            if used > width:
                yield word[start:index]
                start, used = index, step
        yield word[start:]


def block(
    lines: list[str],
    at: XY,
    size: float,
    paint: Colour = PAPER,
    *,
    centred: bool = False,
    bold: bool = False,
) -> list[Shape]:
    """`at` is on the first line, at its left end or its middle."""
    x, y = at
    return [
        Text(
            line,
            (x, y + row * size * LEADING),
            size,
            paint,
            align="centre" if centred else "left",
            bold=bold,
        )
        for row, line in enumerate(lines)
    ]
