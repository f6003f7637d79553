"""Where in a picture light and dark follow one another evenly, along a line or round a bend."""

import math

import numpy as np
from PIL import Image, ImageFilter

from fakeillusions.fairness.camera import Mask
from fakeillusions.fairness.swings import Light, swings
from fakeillusions.kit.measuring import Values

MOST_PAIRS = 5  # of light and dark; more make a striped pattern
_WIDEST_PAIR, _UNEVEN = 170, 1.45  # in a run: design units, and the ratio of neighbouring pairs
_BREADTHS = (60, 4), (100, 6), (_WIDEST_PAIR, 12)  # for pairs up to so wide, so many lines abreast
_SHARPEST_BEND = 0.7  # radians in eight steps of a walk
_LONG = 11  # design units that an edge must run on either way
_CELL = 8  # runs are marked on a grid of this pitch, in design units
_WALK, _STRIDE = 420, 1.5  # design units that a walk across stripes goes either way, and each step

Indices = np.typing.NDArray[np.int_]
Directions = np.typing.NDArray[np.complex64]


def blurred(light: Light, radius: float = 0.7) -> Image.Image:
    """A little, or a line that grazes an edge would count its pixel steps as stripes."""
    return Image.fromarray(np.uint8(light * 255)).filter(ImageFilter.GaussianBlur(radius))


def _runs(turns: Mask, stride: float, widest: float, turned: Values | None = None) -> Mask:
    """Along each column of `turns`, where over MOST_PAIRS of light and dark follow evenly.

    `turned` is how far each walk has bent so far, in radians. A run may go round once at most.
    """
    lines, steps = np.nonzero(turns.T)
    pairs = (steps[2:] - steps[:-2]) * stride  # from each edge to the next of its kind
    fits = (lines[2:] == lines[:-2]) & (pairs <= widest)
    ratios = pairs[1:] / np.where(fits[:-1], pairs[:-1], 1)
    even = fits[1:] & fits[:-1] & (ratios < _UNEVEN) & (ratios > 1 / _UNEVEN)
    needed, marks = 2 * MOST_PAIRS - 1, np.zeros((len(turns) + 1, turns.shape[1]), np.int16)
    totals = np.append(0, even.cumsum())
    firsts = np.flatnonzero(totals[needed:] - totals[:-needed] == needed)
    if turned is not None:
        so_far = turned[steps, lines]
        firsts = firsts[so_far[firsts + needed + 2] - so_far[firsts] < math.tau]
    np.add.at(marks, (steps[firsts], lines[firsts]), 1)
    np.add.at(marks, (steps[firsts + needed + 2] + 1, lines[firsts]), -1)
    return marks.cumsum(axis=0)[:-1] > 0


def in_straight_runs(light: Light) -> Mask:
    """A run counts where it is broad for its pitch, which a chance row of dots is not."""
    shades, found = blurred(light), np.zeros(light.shape, bool)
    whole = Image.new("1", shades.size, 1)
    for angle in {*range(0, 180, 30), *_commonest_slopes(np.asarray(shades, np.float32))}:
        turned = shades.rotate(angle, Image.Resampling.BILINEAR, expand=True)
        lines = np.asarray(turned, np.float32)[:, ::4] / np.float32(255)
        inside = np.asarray(whole.rotate(angle, expand=True))[:, ::4]
        turns = swings(lines) & np.roll(inside, 4, axis=0) & np.roll(inside, -4, axis=0)
        runs = np.logical_or.reduce(
            [_broad(_runs(turns, 1, widest), count) for widest, count in _BREADTHS]
        )
        if runs.any():
            back = Image.fromarray(runs).resize(turned.size).rotate(-angle, expand=True)
            left, top = (back.width - shades.width) // 2, (back.height - shades.height) // 2
            found |= np.asarray(back.crop((left, top, left + shades.width, top + shades.height)))
    return found


def _commonest_slopes(shades: Light) -> list[int]:
    """In degrees, of the picture's edges. Checks line up only for a line that runs with them."""
    down, right = np.gradient(np.asarray(Image.fromarray(shades).reduce(2)))
    slopes = np.rint(np.degrees(np.arctan2(down, right)) + 90).astype(int) % 180
    weights = np.bincount(slopes.ravel(), (down**2 + right**2).ravel(), 180)
    weights = np.sum([np.roll(weights, shift) for shift in range(-3, 4)], axis=0)
    found: list[int] = []
    for slope in np.argsort(-weights).tolist():
        if all(abs(math.remainder(slope - other, 180)) > 4 for other in found):
            found.append(slope)
    return found[:6]


def _broad(runs: Mask, count: int) -> Mask:
    """Only where so many neighbouring columns agree."""
    shifts = range(count)
    core = np.logical_and.reduce([np.roll(runs, -shift, axis=1) for shift in shifts])
    broad: Mask = np.logical_or.reduce([np.roll(core, shift, axis=1) for shift in shifts])
    return broad


def in_curved_runs(light: Light) -> Mask:
    """Walks set out from a grid, always straight across the nearest edges, and so round a hub."""
    shades = np.asarray(blurred(light), np.float32) / np.float32(255)
    across, is_clear = _across_edges(shades)
    ys, xs = np.nonzero(is_clear[:: 2 * _CELL, :: 2 * _CELL])
    starts, halves = (xs + 1j * ys) * 2 * _CELL, []
    for way in (-1, 1):
        at, heading = starts, way * across[ys * 2 * _CELL, xs * 2 * _CELL]
        path = []
        for _ in range(round(_WALK / _STRIDE)):
            path.append(at)
            here = across[_pixels_at(at, light)]
            heading = np.where((here * heading.conj()).real < 0, -here, here)
            at = at + heading * _STRIDE
        halves.append(path)
    walks = np.array([*halves[0][:0:-1], *halves[1]])
    rows, columns = _pixels_at(walks, light)
    turns = swings(shades[rows, columns]) & _near_a_long_edge(shades, across)[rows, columns]
    # A walk that doubles back, or laps a hub with few rays, would count the same edges twice.
    moves = np.diff(walks[::8], axis=0)
    bends = np.abs(np.angle(moves[1:] * moves[:-1].conj()))
    bends = np.where(bends > _SHARPEST_BEND, math.tau, bends).repeat(8, axis=0) / 8
    turned = np.pad(bends, ((4, len(walks) - len(bends) - 4), (0, 0))).cumsum(axis=0)
    found = np.zeros(light.shape, bool)
    runs = _runs(turns, _STRIDE, _WIDEST_PAIR, turned)
    found[rows[runs], columns[runs]] = True
    return found


def _pixels_at(places: Directions, picture: Light) -> tuple[Indices, Indices]:
    """The rows and columns of places that are given as complex numbers."""
    height, width = picture.shape
    rows, columns = np.rint(places.imag).astype(int), np.rint(places.real).astype(int)
    return rows.clip(0, height - 1), columns.clip(0, width - 1)


def _near_a_long_edge(shades: Light, across: Directions) -> Mask:
    """One that runs on nearly straight to both sides, as a stripe's does and a dot's does not."""
    steepness = np.hypot(*np.gradient(shades))
    ys, xs = np.nonzero(steepness > 0.015)
    is_long = np.ones(len(ys), bool)
    for way in (-1j, 1j):
        rows, columns = _pixels_at(xs + 1j * ys + across[ys, xs] * way * _LONG, shades)
        is_parallel = np.abs((across[rows, columns] * across[ys, xs].conj()).imag) < 0.25
        is_long &= is_parallel & (steepness[rows, columns] > 0.015)
    found = np.zeros(shades.shape, np.uint8)
    found[ys[is_long], xs[is_long]] = 255
    return np.asarray(Image.fromarray(found).filter(ImageFilter.BoxBlur(2))) > 0


def closed(mask: Mask) -> Mask:
    """With the gaps of a few cells filled in, and without lone threads."""
    height, width = mask.shape
    cells = Image.fromarray(np.uint8(mask) * 255).reduce(_CELL).point([0] + [255] * 255)
    for kind, side in (
        (ImageFilter.MaxFilter, 5),
        (ImageFilter.MinFilter, 7),
        (ImageFilter.MaxFilter, 3),
    ):
        cells = cells.filter(kind(side))
    whole: Mask = np.asarray(cells).repeat(_CELL, axis=0).repeat(_CELL, axis=1)[:height, :width] > 0
    return whole


def _across_edges(shades: Light) -> tuple[Directions, Mask]:
    """At each pixel, the direction across the edges nearby, and whether they agree on one."""
    down, right = np.gradient(shades)
    doubled = np.square(
        right + 1j * down, dtype=np.complex64
    )  # an edge's two sides then count alike
    mean, energy = _smoothed(doubled), _smoothed(np.abs(doubled)).real
    is_clear = (np.abs(mean) > 0.6 * energy) & (energy > 2e-6)
    return np.exp(0.5j * np.angle(mean)).astype(np.complex64), is_clear


def _smoothed(values: Directions) -> Directions:
    """Mostly over a few pixels, with a faint wide skirt that bridges the gaps between stripes."""
    padded = np.pad(values, 40)
    waves = np.add.outer(*(np.fft.fftfreq(side) ** 2 for side in padded.shape)) * 2 * np.pi**2
    kernel = (np.exp(-waves * 5**2) + 0.05 * np.exp(-waves * 16**2)).astype(np.float32)
    return np.fft.ifft2(np.fft.fft2(padded) * kernel)[40:-40, 40:-40].astype(np.complex64)
