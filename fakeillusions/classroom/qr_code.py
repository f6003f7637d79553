"""A link as a QR code."""

import io
import math

import numpy as np
import segno

from fakeillusions.kit.colour import Pixels
from fakeillusions.kit.paints import LARGEST_BITMAP

# That fills version 30, whose modules are about four pixels wide on a 1024x768 projector.
LONGEST_LINK = 1732
_PICTURE_SIDE = 1200  # pixels, at the least


class QrCode:
    def __init__(self, link: str) -> None:
        """The lowest level of error correction gives the largest modules; a screen has no dirt."""
        self._code = segno.make_qr(link, error="L")
        self._is_dark = np.array(list(self._code.matrix_iter()), bool)  # with its margin

    def levels(self) -> Pixels:
        """Its greys, at as many pixels to a module as a `Bitmap` has room for."""
        scale = LARGEST_BITMAP // len(self._is_dark)
        levels: Pixels = np.where(self._is_dark, 0, 255).astype(np.uint8)
        return levels.repeat(scale, 0).repeat(scale, 1)

    def png(self) -> bytes:
        scale = math.ceil(_PICTURE_SIDE / len(self._is_dark))
        self._code.save(file := io.BytesIO(), kind="png", scale=scale)
        return file.getvalue()
