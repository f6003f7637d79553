"""The one renderer: instanced quads and a signed-distance shader."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from fakeillusions.errors import UserError
from fakeillusions.kit import Group
from fakeillusions.kit.colour import rgb, to_light
from fakeillusions.kit.engine_shapes import Picture
from fakeillusions.kit.tone import NEUTRAL, Tone
from fakeillusions.render import glyphs, graphics
from fakeillusions.render import rows as columns
from fakeillusions.render.batch import Batch, Table, flatten
from fakeillusions.render.viewport import Viewport

if TYPE_CHECKING:
    from arcade.gl import Context, Framebuffer, Program

Pixels = NDArray[np.uint8]

_ATTRIBUTES = (
    *(f"frame_{index}" for index in range(4)),
    *("bounds", "geometry_a", "geometry_b", "colour_opacity", "colour_curve", "ramp_ends"),
    *("clip_size_a", "clip_size_b", "stroke"),
)
_CORNERS_ACROSS = 1024
_RAMPS, _CLIPS = 8, 16  # with a shape's kind, these make the number of its program


def shader_source(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


class Renderer:
    """Draws pictures into `canvas`, an sRGB framebuffer."""

    def __init__(self, context: "Context") -> None:
        from arcade.gl import BufferDescription

        self.context = context
        self._programs: dict[int, Program] = {}
        self._instances = context.buffer(reserve=4 * columns.WIDTH, usage="stream")
        quad = context.buffer(data=np.array([0, 0, 1, 0, 0, 1, 1, 1], np.float32).tobytes())
        formats = " ".join(["4f"] * len(_ATTRIBUTES))
        self._quads = context.geometry(
            [
                BufferDescription(quad, "2f", ["corner"]),
                BufferDescription(self._instances, formats, _ATTRIBUTES, instanced=True),
            ],
            mode=context.TRIANGLE_STRIP,
        )
        self._glyphs = context.texture((glyphs.SIDE, glyphs.SIDE), components=1)
        self._glyphs_sent = 0
        self._corners = context.texture((_CORNERS_ACROSS, 1), components=2, dtype="f4")
        self.canvas = self.fitted(None, (1, 1))

    def fitted(self, old: "Framebuffer | None", size: tuple[int, int]) -> "Framebuffer":
        """An sRGB framebuffer of this size: `old` if it is one, or else its replacement."""
        if old is not None and old.size == size:
            return old
        if max(size) > (most := self.context.info.MAX_TEXTURE_SIZE):
            raise UserError(f"this graphics driver draws at most {most}x{most}; choose less")
        texture = self.context.texture(size, internal_format=graphics.SRGB8_ALPHA8)
        return self.context.framebuffer(color_attachments=[texture])

    def draw(
        self,
        picture: Picture,
        viewport: Viewport,
        tone: Tone = NEUTRAL,
        within: tuple[int, int, int, int] | None = None,
    ) -> None:
        """`within`, a box of pixels, leaves the rest of the canvas as it is."""
        batch = flatten([Group(picture.shapes, viewport.pose)])
        self.canvas = self.fitted(self.canvas, (viewport.width, viewport.height))
        self.context.gc()
        self.canvas.use(force=True)
        graphics.blend_in_linear_light(True)
        left, top, right, bottom = within or (0, 0, *self.canvas.size)
        scissor = left, viewport.height - bottom, right - left, bottom - top
        red, green, blue = to_light([tone.shown(one) for one in rgb(picture.backdrop)]).tolist()
        self.canvas.clear(color_normalized=(red, green, blue, 1), viewport=scissor)
        self.canvas.scissor = scissor
        self.draw_over(batch, tone)
        self.canvas.scissor = None

    def draw_over(self, batch: Batch, tone: Tone) -> None:
        self._send_textures(batch)
        with self.context.enabled_only(self.context.BLEND):
            self.context.blend_func = self.context.BLEND_DEFAULT
            for features, rows in _runs(batch.rows):
                program = self._program(features)
                program["screen"] = self.canvas.size
                program["tone"] = tone.black, tone.gain
                self._instances.orphan(size=rows.nbytes)
                self._instances.write(rows.tobytes())
                self._quads.render(program, vertices=4, instances=len(rows))

    def pixels(self, source: "Framebuffer | None" = None) -> Pixels:
        """Rows of RGB from the top. Blending spoils alpha, so it is left out."""
        source = source or self.canvas
        graphics.blend_in_linear_light(False)
        data = np.frombuffer(source.read(components=4), np.uint8)
        return data.reshape(source.height, source.width, 4)[::-1, :, :3]

    def _send_textures(self, batch: Batch) -> None:
        atlas = glyphs.ATLAS
        if self._glyphs_sent != len(atlas.glyphs):
            used = atlas.pixels[: atlas.used_height]
            self._glyphs.write(used.tobytes(), viewport=(0, 0, glyphs.SIDE, len(used)))
            self._glyphs_sent = len(atlas.glyphs)
        if height := -(-len(batch.corners) // _CORNERS_ACROSS):
            table = np.resize(batch.corners, (height * _CORNERS_ACROSS, 2))
            if height != self._corners.height:
                self._corners.resize((_CORNERS_ACROSS, height))
            self._corners.write(table.tobytes())
        self._glyphs.use(0)
        self._corners.use(1)

    def _program(self, features: int) -> "Program":
        if features not in self._programs:
            defines = {
                "KIND": features % _RAMPS,
                "RAMPS": features & _RAMPS,
                "CLIPS": features & _CLIPS,
                "GLYPH_REACH": glyphs.REACH,
                "CORNERS_ACROSS": _CORNERS_ACROSS,
            }
            program = self._programs[features] = self.context.program(
                vertex_shader=shader_source("shapes.vert"),
                fragment_shader=shader_source("shapes.frag"),
                defines={name: str(value) for name, value in defines.items()},
            )
            program.set_uniform_safe("corners", 1)
        return self._programs[features]


def _runs(rows: Table) -> list[tuple[int, Table]]:
    """Consecutive rows that one program draws, with the features that it needs."""
    if not len(rows):
        return []
    features = rows[:, columns.KIND].astype(int)
    features |= (rows[:, columns.CURVE] != 0) * _RAMPS
    features |= rows[:, [size.start for *_, size in columns.CLIPS]].any(axis=1) * _CLIPS
    starts = np.flatnonzero(np.diff(features, prepend=-1))
    return list(zip(features[starts].tolist(), np.split(rows, starts[1:]), strict=True))


@cache
def _for_files() -> Renderer:
    return Renderer(graphics.hidden_context())


def render(picture: Picture, viewport: Viewport, tone: Tone = NEUTRAL) -> Pixels:
    """A picture's pixels, with no window on show."""
    renderer = _for_files()
    renderer.draw(picture, viewport, tone)
    return renderer.pixels()
