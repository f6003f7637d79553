"""Flashes and stripes, measured on pixels. They lower a risk; they do not remove it."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from fakeillusions.fairness.camera import Mask

STEP = 0.10  # of relative luminance: the least that counts as a change
BRIGHT = 0.80  # a change between two states above this is no flash
MOST_FLASHES = 3  # a second
FLASH_AREA = 0.028  # of the screen
MOST_PAIRS = 5  # of light and dark; more make a striped pattern
_STRIPED_LINES = 0.4  # the share of lines across a figure that must meet so many

Light = NDArray[np.float32]


def swings(sequence: Iterable[Light], ceiling: float = np.inf) -> Mask:
    """Where, at each step, light has turned round by STEP or more since its last extreme."""
    turns: list[Mask] = []
    for light in sequence:
        if not turns:
            low, high, heading = light.copy(), light.copy(), np.zeros(light.shape, np.int8)
        np.minimum(low, light, out=low)
        np.maximum(high, light, out=high)
        rose = (heading <= 0) & (light - low >= STEP) & (low < ceiling)
        fell = (heading >= 0) & (high - light >= STEP) & (light < ceiling)
        heading[rose], heading[fell] = 1, -1
        high[rose], low[fell] = light[rose], light[fell]
        turns.append(rose | fell)
    return np.array(turns)


def flashing_share(frames: Iterable[Light], rate: int) -> float:
    """The largest share of the screen that flashes too often within any one second."""
    totals = np.cumsum(swings(frames, BRIGHT), axis=0, dtype=np.int16)
    seconds = totals[rate:] - totals[:-rate] if len(totals) > rate else totals[-1:]
    return float((seconds > 2 * MOST_FLASHES).mean(axis=(1, 2)).max())


def is_striped(light: Light, covered: Mask) -> bool:
    """Whether, in some direction, many lines across the figure meet too many stripes."""
    if not covered.any():
        return False
    ys, xs = np.nonzero(covered)
    crop = slice(max(0, ys.min() - 3), ys.max() + 4), slice(max(0, xs.min() - 3), xs.max() + 4)
    # A little blur, or a line that grazes an edge would count its pixel steps as stripes.
    shades = Image.fromarray(np.uint8(light[crop] * 255)).filter(ImageFilter.GaussianBlur(0.7))
    mask, ground = Image.fromarray(covered[crop]), int(light[crop][0, 0] * 255)
    for angle in range(0, 180, 15):
        turned = shades.rotate(angle, Image.Resampling.BILINEAR, expand=True, fillcolor=ground)
        crossing = np.asarray(mask.rotate(angle, expand=True))[:, ::3].any(axis=0)
        lines = np.asarray(turned, np.float32)[:, ::3][:, crossing] / np.float32(255)
        if lines.size and (swings(lines).sum(axis=0) // 2 > MOST_PAIRS).mean() > _STRIPED_LINES:
            return True
    return False


def filled(covered: Mask) -> Mask:
    """With the gaps between its stripes: whatever lies between ink, across or down."""

    def between(axis: int) -> Mask:
        before = np.logical_or.accumulate(covered, axis)
        after = np.flip(np.logical_or.accumulate(np.flip(covered, axis), axis), axis)
        return before & after

    return between(0) | between(1)
