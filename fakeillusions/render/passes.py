"""A batch as draw calls that shade few pixels, since without a graphics card each one costs."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from fakeillusions.render import rows as columns
from fakeillusions.render.batch import Table
from fakeillusions.render.rows import Kind

# With a shape's kind, these make the number of its program.
RAMPS, CLIP_A, CLIP_B, SOFT, ROUNDED = 16, 32, 64, 128, 256
_PROGRAM, _CLIPS = 511, CLIP_A | CLIP_B
_LARGE, _OPAQUE, _HOLLOW = 512, 1024, 2048
_LARGE_AREA, _DEEP = 12_000, 30  # in pixels; a smaller or thinner box is not worth two calls
CONTOUR = 28  # points round a large box

Pixels = tuple[int, int, int, int]  # left, top, right, bottom


class Mesh(IntEnum):
    """The vertex shader's numbers. A large box is a rim, and a core that needs no distances."""

    QUAD = 0
    RIM = 1
    CORE = 2


VERTICES = {Mesh.QUAD: 4, Mesh.RIM: 2 * CONTOUR + 2, Mesh.CORE: CONTOUR}


class Pass(NamedTuple):
    rows: Table
    program: int
    mesh: Mesh
    blends: bool
    within: Pixels | None


def passes(rows: Table) -> Iterator[Pass]:
    if not len(rows):
        return
    features = _features(rows)
    large = (features & _LARGE) > 0
    # Rims are drawn before cores, which keeps the order only among rows of one flat colour.
    paint, clips = rows[:, columns.COLOURS[0]], rows[:, _CLIP_COLUMNS]
    repainted = (paint[1:] != paint[:-1]).any(axis=1) | (features[1:] & RAMPS > 0)
    apart = repainted & large[1:] & (features[1:] & _HOLLOW == 0)
    apart |= (features[1:] != features[:-1]) | (clips[1:] != clips[:-1]).any(axis=1)
    for start, end in pairwise([0, *(np.flatnonzero(apart) + 1).tolist(), len(rows)]):
        run, own = rows[start:end], int(features[start])
        within = _clip_box(run[0].tolist()) if own & _CLIPS else None
        if not own & _LARGE:
            yield Pass(run, own & _PROGRAM, Mesh.QUAD, not own & _OPAQUE, within)
            continue
        yield Pass(run, own & _PROGRAM, Mesh.RIM, True, within)
        if not own & _HOLLOW:
            core = Kind.FILL | own & (RAMPS | _CLIPS | SOFT)
            yield Pass(run, core, Mesh.CORE, not own & _OPAQUE, within)


_CLIP_COLUMNS = np.r_[tuple(part for clip in columns.CLIPS for part in clip)]


def _features(rows: Table) -> np.typing.NDArray[np.int64]:
    kinds = rows[:, columns.KIND].astype(np.int64)
    clip_a, clip_b = (rows[:, size.start] > 0 for *_, size in columns.CLIPS)
    soft = rows[:, [columns.SOFT, *(size.stop - 1 for *_, size in columns.CLIPS)]].any(axis=1)
    scale, outline = np.hypot(*rows[:, columns.X_AXIS].T), rows[:, columns.OUTLINE]
    width, height, corner = rows[:, columns.GEOMETRY : columns.GEOMETRY + 3].T
    depth = (np.minimum(width, height) - (outline + rows[:, columns.SOFT]) / 2) * scale
    large = (kinds == Kind.BOX) & (4 * width * height * scale**2 > _LARGE_AREA) & (depth > _DEEP)
    opaque = (rows[:, columns.OPACITY] >= 1) & ~(clip_a | clip_b) & (large | (kinds == Kind.FILL))
    flags = (
        (rows[:, columns.CURVE] != 0, RAMPS),
        (clip_a, CLIP_A),
        (clip_b, CLIP_B),
        (soft, SOFT),
        (large, _LARGE),
        (large & ((corner > 0) | (outline > 0)), ROUNDED),
        (large & (outline > 0), _HOLLOW),
        (opaque, _OPAQUE),
    )
    for present, flag in flags:
        kinds |= present * flag
    return kinds


def _clip_box(row: list[float]) -> Pixels:
    boxes = []
    for centre, axis, size in columns.CLIPS:
        (x, y), (cos, sin), (width, height, _, soft) = row[centre], map(abs, row[axis]), row[size]
        if width > 0:
            spare = 2 + soft * (cos + sin)
            across, down = width * cos + height * sin + spare, width * sin + height * cos + spare
            boxes.append((int(x - across), int(y - down), int(x + across), int(y + down)))
    return common(*boxes)


def common(*boxes: Pixels) -> Pixels:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return max(lefts), max(tops), min(rights), min(bottoms)
