"""Picture files by Pillow, which is imported only when one is made."""

import io

import numpy as np
from numpy.typing import NDArray


class DesktopPictures:
    has_pillow = True

    def png(self, pixels: NDArray[np.uint8]) -> bytes:
        from PIL import Image

        Image.fromarray(pixels).save(file := io.BytesIO(), "PNG")
        return file.getvalue()

    def gif_frame(self, pixels: NDArray[np.uint8], at: tuple[int, int], milliseconds: int) -> bytes:
        from PIL import GifImagePlugin, Image

        image = Image.fromarray(pixels)
        if image.mode == "L":
            image.putpalette([level for level in range(256) for _ in "RGB"])
        else:
            image = image.quantize(dither=Image.Dither.NONE)
        parts = GifImagePlugin.getdata(image, at, duration=milliseconds, include_color_table=True)
        return b"".join(parts)
