"""An order for a frame's runs of rows that needs few draw calls, and changes no pixel.

Runs that lie apart may change places, so the like parts of several figures can share a call.
Finding the order is slow. It is kept for as long as every row stays in the room reserved for it.
"""

from bisect import bisect_left
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fakeillusions.platform.graphics import Table
from fakeillusions.render.row import column, columns

Extents = NDArray[np.float32]  # for each row: its least x and y, and less its greatest x and y

_ROOM = 12  # pixels, by which a row may move before the order is looked at again
_EDGE = 4  # pixels that anti-aliasing may reach beyond a shape, however it leans


class Run(NamedTuple):
    """Rows that follow one another, and can be drawn by the same calls."""

    start: int
    end: int
    key: Hashable  # runs with equal keys can share those calls
    is_layered: bool  # if so, it shares them only with runs that it does not touch


def extents(rows: Table) -> Extents:
    """One line for each of the four numbers, so that a smaller number is always further out."""
    x, y = rows[:, columns("origin")].T
    xx, xy, yx, yy = rows[:, columns("x_axis", "y_axis")].T.copy()
    left, top, right, bottom = rows[:, columns("bounds")].T.copy()
    shear, margin = rows[:, column("shear")], rows[:, column("outline")] + rows[:, column("soft")]
    lean, down = np.abs(shear), (top + bottom) / 2
    across = (left + right) / 2 + shear * down
    height = (np.abs(bottom - top) + np.abs(margin)) / 2
    width = (np.abs(right - left) + np.abs(margin) * (1 + lean)) / 2 + lean * height
    x, y = x + xx * across + yx * down, y + xy * across + yy * down
    wide = np.abs(xx) * width + np.abs(yx) * height
    tall = np.abs(xy) * width + np.abs(yy) * height
    return np.array([x - wide, y - tall, -x - wide, -y - tall])


def reserve(now: Extents, before: Extents | None) -> Extents:
    """Room only grows, so that whatever goes to and fro soon has all that it needs."""
    return now - _ROOM if before is None else np.minimum(now - _ROOM, before)


def room_of_runs(room: Extents, runs: Sequence[Run]) -> Extents:
    """Each row may use all the room of its run."""
    whole = np.minimum.reduceat(room, [run.start for run in runs], axis=1)
    return whole.repeat([run.end - run.start for run in runs], axis=1)


def gathered(runs: Sequence[Run], room: Extents) -> list[list[Run]]:
    """Each run joins the first of its like that is drawn no earlier than all that it covers."""
    left, top, right, bottom = room[:, [run.start for run in runs]] - _EDGE
    ahead = (left[:, None] < -right) & (top[:, None] < -bottom)
    touching = ahead & ahead.T
    lots: list[list[Run]] = []
    lots_by_key: dict[Hashable, list[int]] = {}
    lot_of = np.full(len(runs), -1)
    for index, run in enumerate(runs):
        covered = int(lot_of[touching[index]].max(initial=-1))
        own = lots_by_key.setdefault(run.key, [])
        at = bisect_left(own, covered + 1 if run.is_layered else covered)
        if at == len(own):
            own.append(len(lots))
            lots.append([])
        lots[own[at]].append(run)
        lot_of[index] = own[at]
    return lots
