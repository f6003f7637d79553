"""The little of OpenGL that the renderer needs. WebGL 2 has all of it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Size = tuple[int, int]
PixelBox = tuple[int, int, int, int]  # left, top, right and bottom, from the top left
Table = NDArray[np.float32]


class Image(Protocol):
    """Values on the graphics side, which a shader can read."""

    @property
    def size(self) -> Size: ...


class Canvas(Image, Protocol):
    """An sRGB image that can be drawn on. It blends in linear light."""


class DrawCall(NamedTuple):
    """One strip of triangles for each row of `instances`, or a single one if there are none.

    A row reaches the vertex shader in fours, as the inputs `row_0`, `row_1` and so on.
    """

    program: int
    uniforms: Mapping[str, float | tuple[float, float]]
    instances: Table | None
    vertices: int
    blends: bool
    within: PixelBox


class Graphics(Protocol):
    @property
    def largest_side(self) -> int:
        """Of a canvas, in pixels."""

    @property
    def can_draw_on_window(self) -> bool:
        """Whether it blends and keeps its pixels as a canvas does. If not, one is copied to it."""

    @property
    def wipes(self) -> int:
        """Counts the times that the window, or any canvas, may have lost its pixels."""

    def window(self, size: Size) -> Canvas: ...

    def canvas(self, size: Size) -> Canvas: ...

    def upload(self, values: NDArray[np.uint8] | Table, replacing: Image | None) -> Image:
        """Rows of pixels, each of one to four numbers."""

    def program(self, vertex: str, fragment: str, samplers: Sequence[str]) -> int:
        """Compiles GLSL that has no version line. `samplers` names the images of `draw`."""

    def clear(self, canvas: Canvas, light: Sequence[float], within: PixelBox) -> None: ...

    def draw(self, canvas: Canvas, images: Sequence[Image], calls: Sequence[DrawCall]) -> None:
        """The calls come together, so that they can cross to another language at once."""

    def copy(self, source: Canvas, target: Canvas) -> None: ...

    def read(self, canvas: Canvas) -> NDArray[np.uint8]:
        """Rows of RGB, from the top."""
