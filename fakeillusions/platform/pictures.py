"""Picture files. The desktop has Pillow for them, and a browser does not."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray


class Pictures(Protocol):
    @property
    def has_pillow(self) -> bool:
        """Without it, a teacher's own picture cannot be opened."""

    def png(self, pixels: NDArray[np.uint8]) -> bytes:
        """Of rows of RGB."""

    def gif_frame(self, pixels: NDArray[np.uint8], at: tuple[int, int], milliseconds: int) -> bytes:
        """With a palette of its own. Rows of single levels stay exact; those of RGB may not."""
