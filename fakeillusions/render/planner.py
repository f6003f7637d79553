"""Which rows share a draw call. A moving picture keeps its plan from frame to frame."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from fakeillusions.platform.graphics import Table
from fakeillusions.render import ordering
from fakeillusions.render.passes import (
    CLIPPED,
    NEW_CLIP,
    Mesh,
    Numbers,
    Pass,
    breaks_in,
    clip_box,
    features_of,
    meshes_for,
)

_PLANS_KEPT = 4
_PATIENCE = 4  # frames before a picture is put in order, and between two such times
_FEW_RUNS, _MANY_RUNS = 8, 600  # outside these, a better order is not worth the search
_SHORT_RUN = 4  # rows


class _Step(NamedTuple):
    """A pass, less the rows of any one frame."""

    start: int
    end: int
    features: int
    meshes: Sequence[tuple[int, Mesh, bool]]  # a `Pass`'s features, mesh and blending


class _Plan:
    """For all frames whose rows have the same features, and fall into the same runs."""

    def __init__(self, features: Numbers, breaks: Numbers) -> None:
        self._features, self._breaks = features, breaks
        self._as_they_come = [
            _step(start, end, int(features[start]))
            for start, end in pairwise([0, *(np.flatnonzero(breaks) + 1).tolist(), len(features)])
        ]
        self._age = 0  # in frames, since it was made or last put in order
        self._room: ordering.Extents | None = None
        self._order = np.arange(0)
        self._in_order: list[_Step] = []

    def steps(self, rows: Table) -> tuple[Table, list[_Step]]:
        """Only a picture that stays for some frames is worth putting in order."""
        self._age += 1
        may_order = self._age >= _PATIENCE and _FEW_RUNS < len(self._as_they_come) < _MANY_RUNS
        if self._room is None and not may_order:
            return rows, self._as_they_come
        now = ordering.extents(rows)
        if self._room is None or (now < self._room).any():
            if not may_order:
                return rows, self._as_they_come
            self._put_in_order(now)
        return rows.take(self._order, axis=0), self._in_order

    def _put_in_order(self, now: ordering.Extents) -> None:
        runs = list(self._runs(now))
        self._room = ordering.room_of_runs(ordering.reserve(now, self._room), runs)
        order: list[int] = []
        self._in_order, self._age = [], 0
        for lot in ordering.gathered(runs, self._room):
            start = len(order)
            for run in lot:
                order += range(run.start, run.end)
            self._in_order.append(_step(start, len(order), int(self._features[lot[0].start])))
        self._order = np.array(order)

    def _runs(self, now: ordering.Extents) -> Iterator[ordering.Run]:
        """A short run is cut where it leaps, since it may end one figure and begin the next."""
        leaps = (now[:2, 1:] > -now[2:, :-1]) | (now[:2, :-1] > -now[2:, 1:])
        cuts = (np.flatnonzero(leaps.any(axis=0)) + 1).tolist()
        clip_numbers = [0, *np.cumsum(self._breaks >= NEW_CLIP).tolist()]
        for start, end, features, meshes in self._as_they_come:
            key = features, clip_numbers[start] if features & CLIPPED else 0
            is_layered = len(meshes) > 1
            own = cuts[bisect_right(cuts, start) : bisect_left(cuts, end)]
            if is_layered or end - start > _SHORT_RUN:
                own = []
            for first, last in pairwise([start, *own, end]):
                yield ordering.Run(first, last, key, is_layered)


class Planner:
    """Turns rows into passes, and remembers how for the few pictures that a frame is made of."""

    def __init__(self) -> None:
        self._plans: dict[tuple[bytes, bytes], _Plan] = {}  # the one used last comes last

    def passes(self, rows: Table) -> Iterator[Pass]:
        if not len(rows):
            return
        features = features_of(rows)
        breaks = breaks_in(rows, features)
        key = features.tobytes(), breaks.tobytes()
        plan = self._plans.pop(key) if key in self._plans else _Plan(features, breaks)
        self._plans[key] = plan
        if len(self._plans) > _PLANS_KEPT:
            del self._plans[next(iter(self._plans))]
        rows, steps = plan.steps(rows)
        for start, end, own, meshes in steps:
            run = rows[start:end]
            within = clip_box(run[0].tolist()) if own & CLIPPED else None
            for program, mesh, blends in meshes:
                yield Pass(run, program, mesh, blends, within)


def _step(start: int, end: int, features: int) -> _Step:
    return _Step(start, end, features, meshes_for(features))
