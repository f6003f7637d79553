"""How far each candidate is from its claim, read off rendered pixels.

A claim only says where to look. Shades and turning are read from the board as the player sees
it. Geometry is read from each claimed shape drawn alone in its place, as fins and bricks would
otherwise merge with it.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fakeillusions.fairness.camera import Camera, Ink, Values, luminance
from fakeillusions.game.amounts import WATCHING_TIME, leverage
from fakeillusions.game.board import Candidate
from fakeillusions.kit import (
    Aligned,
    Claim,
    Curve,
    Line,
    Parallel,
    Patch,
    Point,
    Polygon,
    Pose,
    SameColour,
    SameDistance,
    SameLength,
    SameShade,
    SameShape,
    SameSize,
    SteadySize,
    Still,
    Straight,
)
from fakeillusions.kit.colour import to_lab
from fakeillusions.kit.geometry import XY
from fakeillusions.render.renderer import Pixels

SHIFT_TOLERANCE = 0.2  # pixels
LEVEL_TOLERANCE = 0.3
CHROMA_TOLERANCE = 0.5  # rounding three channels to whole levels can cost this much
SHARE_TOLERANCE = 0.05  # of the amount, on top of the above
_LARGEST_STEP = 4  # degrees between two looks at a wheel, well under its pattern's period


class Reading(NamedTuple):
    """In the fake's unit. A claim about several lines gives a value for each."""

    values: Sequence[float]
    tolerance: float
    also_zero: Sequence[float] = ()  # what else must be nothing, if the candidate is honest

    def furthest_from(self, expected: float) -> float:
        values = [*self.values, *(() if expected else self.also_zero)]
        return max(
            values, key=lambda value: math.inf if math.isnan(value) else abs(value - expected)
        )

    def allowed(self, expected: float) -> float:
        return self.tolerance + SHARE_TOLERANCE * abs(expected)

    def agrees_with(self, expected: float) -> bool:
        return abs(self.furthest_from(expected) - expected) <= self.allowed(expected)


def measure(camera: Camera) -> list[Reading]:
    """One reading for each candidate, in the order of their numbers."""
    candidates = camera.board.candidates
    match camera.figure(candidates[0]).claim:
        case SameShade() | SameColour():
            pixels = camera.shoot()
            return [
                _colours(camera.figure(one).claim, camera.lens(one), pixels) for one in candidates
            ]
        case Still():
            return _turning(camera)
        case SteadySize():
            return _swelling(camera)
    return [
        _geometry(camera.figure(one).claim, inks, _tolerance(camera, one))
        for one, inks in zip(candidates, camera.inks(), strict=True)
    ]


def _tolerance(camera: Camera, candidate: Candidate) -> float:
    return SHIFT_TOLERANCE / (
        leverage(camera.figure(candidate).claim) * camera.lens(candidate).scale
    )


def _colours(claim: Claim, lens: Pose, pixels: Pixels) -> Reading:
    if isinstance(claim, SameShade):
        step = _mean(claim.lighter, lens, pixels) - _mean(claim.darker, lens, pixels)
        return Reading([float(step.mean())], LEVEL_TOLERANCE, step.tolist())
    assert isinstance(claim, SameColour)
    tinted, plain = (tuple(_mean(one, lens, pixels)) for one in (claim.tinted, claim.plain))
    step, hue = to_lab(tinted) - to_lab(plain), to_lab(claim.hue)[1:]
    chroma = float(step[1:] @ hue / np.hypot(*hue))
    return Reading([chroma], CHROMA_TOLERANCE, [float(np.linalg.norm(step)) * 4])


def _mean(patch: Patch, lens: Pose, pixels: Pixels) -> Values:
    """Of the pixels wholly inside the patch, or of the one at its centre if it is that small."""
    (x, y), radius = lens.apply(patch.at), max(0, patch.radius * lens.scale - 0.71)
    reach = np.arange(-int(radius) - 1, int(radius) + 2)
    xs, ys = np.meshgrid(int(x) + reach, int(y) + reach)
    distances = np.hypot(xs + 0.5 - x, ys + 0.5 - y)
    inside = distances <= max(radius, distances.min())
    height, width, _ = pixels.shape
    mean: Values = pixels[ys[inside].clip(0, height - 1), xs[inside].clip(0, width - 1)].mean(0)
    return mean


def _geometry(claim: Claim, inks: list[Ink], tolerance: float) -> Reading:
    if any(len(ink.weights) < 3 for ink in inks):
        return Reading([math.nan], tolerance)
    match claim:
        case SameLength(longer, shorter):
            return Reading(
                [_percent(_length(inks[0], longer), _length(inks[1], shorter))], tolerance
            )
        case SameDistance():
            wide, narrow = (math.dist(inks[n].centre, inks[n + 1].centre) for n in (0, 2))
            return Reading([_percent(wide, narrow)], tolerance)
        case SameSize():
            large, small = (math.sqrt(np.trace(ink.spread)) for ink in inks)
            return Reading([_percent(large, small)], tolerance)
        case SameShape(longer, shorter):
            first, second = (
                _proportions(inks[0], longer, claim),
                _proportions(inks[1], shorter, claim),
            )
            along, *others = map(_percent, first, second)
            return Reading([along], tolerance, others)
        case Parallel(lines):
            return Reading(_openings(inks, lines), tolerance)
        case Aligned(first_line, second_line):
            course = _axis(inks[0], first_line) + _axis(inks[1], second_line)
            across = np.array([-course[1], course[0]]) / np.hypot(*course)
            gap = float(
                _direction(first_line.start, first_line.end)
                @ (Point(*second_line.start) - first_line.end)
            )
            return Reading(
                [100 * float((inks[1].centre - inks[0].centre) @ across) / gap], tolerance
            )
        case Straight(curves):
            return Reading([_bow(*pair) for pair in zip(inks, curves, strict=True)], tolerance)
    raise ValueError("every candidate of a board must make the same kind of claim")


def _percent(first: float, second: float) -> float:
    return 100 * (first / second - 1)


def _direction(start: XY, end: XY) -> Values:
    return np.subtract(end, start) / math.dist(start, end)


def _axis(ink: Ink, line: Line) -> Values:
    """The direction in which the ink is longest, the same way round as its line."""
    axis: Values = np.linalg.eigh(ink.spread)[1][:, 1]
    return axis if axis @ _direction(line.start, line.end) > 0 else -axis


def _length(ink: Ink, line: Line) -> float:
    """A bar of length L has a variance of L²/12. Round ends count as the bar of equal area."""
    caps = line.width * math.pi / 4 if line.round else 0
    return math.sqrt(12 * np.linalg.eigvalsh(ink.spread)[1]) - caps


def _proportions(ink: Ink, polygon: Polygon, claim: SameShape) -> tuple[float, float]:
    """What the claim is about, and the size, which also matches in an honest pair."""
    along = _direction(*(polygon.points[index] for index in claim.along))
    length, size = math.sqrt(along @ ink.spread @ along), np.linalg.det(ink.spread) ** 0.25
    return (length / size) ** 2 if claim.aspect else length, size


def _openings(inks: list[Ink], lines: Sequence[Line]) -> list[float]:
    axes = [complex(*_axis(ink, line)) for ink, line in zip(inks, lines, strict=True)]
    openings = []
    for index, (one, other) in enumerate(pairwise(axes)):
        side = (complex(*(inks[index + 1].centre - inks[index].centre)) / one).imag
        turn = float(np.angle(other / one, deg=True))
        openings.append(turn * math.copysign(1, side) * (-1) ** index)
    return openings


def _bow(ink: Ink, curve: Curve) -> float:
    start, end = curve.points[0], curve.points[-1]
    (x, y), length = _direction(start, end), math.dist(start, end)
    along, across = ((ink.points - Point(*start).towards(end, 0.5)) @ [[x, -y], [y, x]]).T / length
    # Tapered to nothing before the ends, where a cut through the pixel grid would bias the fit.
    weights = ink.weights * np.clip((0.49 - np.abs(along)) * 12, 0, 1)
    return float(-25 * np.polyfit(along, across, 2, w=np.sqrt(weights))[0])


def _turning(camera: Camera) -> list[Reading]:
    candidates = camera.board.candidates
    steps = max(1, math.ceil(abs(camera.board.amount) * WATCHING_TIME / _LARGEST_STEP))
    looks = []
    for step in range(steps + 1):
        later = camera.later(WATCHING_TIME * step / steps)
        pixels = later.shoot()
        looks.append([_rings(later, one, pixels) for one in candidates])
    shifts = np.linspace(-2 * _LARGEST_STEP, 2 * _LARGEST_STEP, 3201)
    phases = np.exp(1j * np.outer(np.radians(shifts), np.arange(looks[0][0].shape[1])))
    readings = []
    for index, candidate in enumerate(candidates):
        turned = 0.0
        for before, after in pairwise(look[index] for look in looks):
            match = (phases @ (after * before.conj()).sum(axis=0)).real
            turned += float(shifts[match.argmax()])
        readings.append(Reading([turned / WATCHING_TIME], _tolerance(camera, candidate)))
    return readings


def _rings(camera: Camera, candidate: Candidate, pixels: Pixels) -> NDArray[np.complex128]:
    """The coarser harmonics of the light round some rings of a wheel."""
    claim, lens = camera.figure(candidate).claim, camera.lens(candidate)
    assert isinstance(claim, Still)
    radii = np.linspace(0.5, 0.92, 24)[:, None] * claim.radius * lens.scale
    angles = np.linspace(0, math.tau, 720, endpoint=False) * (-1 if lens.mirror else 1)
    centre = lens.apply(claim.at)
    xs, ys = centre.x - 0.5 + radii * np.cos(angles), centre.y - 0.5 + radii * np.sin(angles)
    light = sum(
        (1 - abs(x - xs)) * (1 - abs(y - ys)) * luminance(pixels[y.astype(int), x.astype(int)])
        for x in (np.floor(xs), np.floor(xs) + 1)
        for y in (np.floor(ys), np.floor(ys) + 1)
    )
    return np.fft.rfft(light, axis=1)[:, :48]


def _swelling(camera: Camera) -> list[Reading]:
    """A straight line through sizes against swell, over a few seconds."""
    looks = [camera.later(seconds) for seconds in np.linspace(0, WATCHING_TIME, 8).tolist()]
    inks = [look.inks() for look in looks]
    readings = []
    for index, candidate in enumerate(camera.board.candidates):
        claims = [look.figure(candidate).claim for look in looks]
        swells = [claim.swell for claim in claims if isinstance(claim, SteadySize)]
        sizes = np.sqrt([found[index][0].weights.sum() for found in inks])
        growth, rest = np.polyfit(swells, sizes, 1) if np.ptp(swells) else (math.nan, 1)
        wobble = float(100 * np.ptp(sizes) / rest)
        readings.append(Reading([100 * growth / rest], _tolerance(camera, candidate), [wobble]))
    return readings
