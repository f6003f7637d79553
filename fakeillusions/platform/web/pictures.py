"""Picture files without Pillow, which has no wheel for Pyodide."""

import struct
import zlib

import numpy as np
from numpy.typing import NDArray

from fakeillusions.platform.web.bridge import Page

_CORNER = slice(9, 13)  # where a GIF's frame says where it lies


def _chunk(content: bytes) -> bytes:
    """The content starts with the four letters of its kind."""
    return struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))


class WebPictures:
    has_pillow = False

    def __init__(self, page: Page) -> None:
        self._page = page

    def png(self, pixels: NDArray[np.uint8]) -> bytes:
        height, width, _ = pixels.shape
        # Each row starts with a 0, which says that it is unfiltered.
        rows = np.pad(pixels.reshape(height, -1), ((0, 0), (1, 0)))
        heading = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
        chunks = heading, b"IDAT" + zlib.compress(rows.tobytes()), b"IEND"
        return b"\x89PNG\r\n\x1a\n" + b"".join(map(_chunk, chunks))

    def gif_frame(self, pixels: NDArray[np.uint8], at: tuple[int, int], milliseconds: int) -> bytes:
        height, width = pixels.shape[:2]
        if pixels.ndim == 3:
            pixels = np.pad(pixels, ((0, 0), (0, 0), (0, 1)), constant_values=255)
        packed = self._page.gif_frame(pixels.tobytes(), width, height, milliseconds)
        frame = bytearray(packed.to_bytes())
        frame[_CORNER] = struct.pack("<HH", *at)
        return bytes(frame)
