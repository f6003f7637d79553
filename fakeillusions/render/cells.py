"""A polygon of many corners, cut into a grid, so that each pixel meets only the edges near it."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from fakeillusions.kit.geometry import XY, Box

_ALONG = 12  # cells along the longer side


class Cell(NamedTuple):
    box: Box
    points: Sequence[XY]  # the polygon as it looks from within the box; none if it fills the box


@lru_cache(maxsize=32)
def cells(points: Sequence[XY], reach: float) -> list[Cell]:
    """Those that it touches. `reach` is how far its paint goes beyond an edge."""
    xs, ys = zip(*points, strict=True)
    side = max(max(xs) - min(xs), max(ys) - min(ys))
    margin = reach + side / 40  # which leaves room for anti-aliasing
    across, down = (_cuts(min(one) - margin, max(one) + margin, side / _ALONG) for one in (xs, ys))
    found = []
    for left, right, column in _strips(points, 0, across, margin):
        for top, bottom, part in _strips(column, 1, down, margin):
            inner = [
                (x, y)
                for x, y in part
                if left - margin < x < right + margin and top - margin < y < bottom + margin
            ]
            share = _area(part) / ((right - left + 2 * margin) * (bottom - top + 2 * margin))
            if inner or share > 1e-9:
                full = not inner and abs(share - 1) < 1e-9
                found.append(Cell(Box(left, top, right, bottom), () if full else part))
    return sorted(found, key=lambda cell: len(cell.points))


def _cuts(low: float, high: float, pitch: float) -> list[float]:
    count = max(1, min(_ALONG, round((high - low) / max(pitch, 1e-9))))
    return [low + (high - low) * index / count for index in range(count + 1)]


def _strips(
    points: Sequence[XY], axis: int, cuts: list[float], margin: float
) -> Iterator[tuple[float, float, Sequence[XY]]]:
    if len(points) < 3:
        return
    if len(cuts) == 2:
        yield cuts[0], cuts[1], points
        return
    half = len(cuts) // 2
    yield from _strips(_kept(points, axis, cuts[half] + margin, -1), axis, cuts[: half + 1], margin)
    yield from _strips(_kept(points, axis, cuts[half] - margin, 1), axis, cuts[half:], margin)


def _kept(points: Sequence[XY], axis: int, limit: float, way: int) -> list[XY]:
    """The part on one side of a line."""
    kept: list[XY] = []
    before = points[-1]
    was_in = (before[axis] - limit) * way > 0
    for point in points:
        if (is_in := (point[axis] - limit) * way > 0) != was_in:
            share = (limit - before[axis]) / (point[axis] - before[axis])
            other = before[1 - axis] + (point[1 - axis] - before[1 - axis]) * share
            kept.append((other, limit) if axis else (limit, other))
        if is_in:
            kept.append(point)
        before, was_in = point, is_in
    return kept


def _area(points: Sequence[XY]) -> float:
    pairs = zip(points, [*points[1:], points[0]], strict=True)
    return abs(math.fsum(a[0] * b[1] - a[1] * b[0] for a, b in pairs)) / 2
