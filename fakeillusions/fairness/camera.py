"""Pictures of a board, and of its parts, for measuring."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fakeillusions.game import painter
from fakeillusions.game.board import Board, Candidate
from fakeillusions.game.painter import Moment
from fakeillusions.kit import Figure, Group, Pose, Shape, polar
from fakeillusions.kit.claims import claimed_shapes
from fakeillusions.kit.colour import LUMINANCE, to_light
from fakeillusions.kit.engine_shapes import STAGE, Faded, Picture
from fakeillusions.kit.geometry import Box
from fakeillusions.render.renderer import Pixels, render
from fakeillusions.render.viewport import Viewport

Values = NDArray[np.float64]
Mask = NDArray[np.bool_]
LIGHT = to_light(np.arange(256))
_CHANNELS = np.outer(LUMINANCE, LIGHT).astype(np.float32)


def luminance(pixels: Pixels) -> NDArray[np.float32]:
    red, green, blue = (_CHANNELS[channel][pixels[..., channel]] for channel in range(3))
    total: NDArray[np.float32] = red + green + blue
    return total


def differing(first: Pixels, second: Pixels, by: int = 1) -> Mask:
    gap = np.maximum(first, second) - np.minimum(first, second)
    mask: Mask = (gap[..., 0] >= by) | (gap[..., 1] >= by) | (gap[..., 2] >= by)
    return mask


def extent(figures: Sequence[Figure], scale: float) -> Box:
    """The box that holds them all, in their own units, measured on a picture at `scale`."""
    stacked = [painter.layers(figure, 0, 0) for figure in figures]
    white = Faded(stacked, Pose(STAGE.centre, scale=scale), towards=255, share=1)
    ys, xs = np.nonzero(render(Picture(0, [white]), Viewport(1280, 720))[..., 0])
    edges = np.array([xs.min(), ys.min(), xs.max() + 1, ys.max() + 1]) - [*STAGE.centre] * 2
    return Box(*(edges / scale).tolist())


class Ink(NamedTuple):
    """The pixels that a shape covers, in its figure's coordinates, and how much of each."""

    points: Values
    weights: Values
    pixel: float  # a pixel's side, in the figure's units

    @property
    def centre(self) -> Values:
        centre: Values = self.weights @ self.points / self.weights.sum()
        return centre

    @property
    def spread(self) -> Values:
        """The covariance, less what anti-aliasing adds to it."""
        offsets = self.points - self.centre
        raw: Values = (offsets.T * self.weights) @ offsets / self.weights.sum()
        return raw - np.eye(2) * self.pixel**2 / 12


class Camera:
    def __init__(self, board: Board, viewport: Viewport, moment: Moment) -> None:
        self.board, self.viewport, self.moment = board, viewport, moment

    def later(self, seconds: float) -> "Camera":
        """The figures' clock moves on while the distractions hold still."""
        moment = replace(self.moment, time=self.moment.time + seconds)
        return Camera(self.board, self.viewport, moment)

    def shoot(self, shapes: Sequence[Shape] | None = None) -> Pixels:
        """The board as the player sees it, or other shapes on its page."""
        picture = painter.paint(self.board, self.moment)
        if shapes is not None:
            picture = picture._replace(shapes=shapes)
        return render(picture, self.viewport, self.board.display.tone)

    def figure(self, candidate: Candidate) -> Figure:
        return self.board.figure(candidate, self.moment.time)

    def pose(self, candidate: Candidate) -> Pose:
        """From the figure's own coordinates to the stage."""
        return self.figure(candidate).pose.inside(self.board.pose(candidate, self.moment.drift))

    def lens(self, candidate: Candidate) -> Pose:
        """From the figure's own coordinates to pixels."""
        return self.pose(candidate).inside(self.viewport.pose)

    def crop(self, box: Box) -> tuple[slice, slice]:
        left, top, right, bottom = self.viewport.to_pixels(box)
        return slice(max(0, top), bottom), slice(max(0, left), right)

    def inks(self) -> list[list[Ink]]:
        """For each candidate, each claimed shape drawn alone, white on black, where it stands."""
        candidates = self.board.candidates
        claimed = [claimed_shapes(self.figure(one).claim) for one in candidates]
        found: list[list[Ink]] = [[] for _ in candidates]
        for index in range(max(map(len, claimed))):
            present = [place for place, shapes in enumerate(claimed) if index < len(shapes)]
            alone = [self._alone(candidates[place], claimed[place][index]) for place in present]
            levels = render(Picture(0, alone), self.viewport)[..., 0]
            for place in present:
                found[place].append(self._ink(candidates[place], levels))
        return found

    def _alone(self, candidate: Candidate, shape: Shape) -> Group:
        white = replace(shape, paint=255, opacity=1)  # type: ignore[call-arg]
        return Group([white], self.pose(candidate), clip=self.figure(candidate).window)

    def _ink(self, candidate: Candidate, levels: Pixels) -> Ink:
        rows, columns = self.crop(candidate.slot.box)
        ys, xs = np.nonzero(levels[rows, columns])
        weights = LIGHT[levels[rows, columns][ys, xs]]
        lens = self.lens(candidate)
        pixels = np.stack([xs + columns.start, ys + rows.start], axis=1) + 0.5 - lens.at
        cos, sin = polar(1 / lens.scale, lens.turn)
        points = pixels @ np.array([[cos, -sin], [sin, cos]]) * (-1 if lens.mirror else 1, 1)
        return Ink(points, weights, 1 / lens.scale)
