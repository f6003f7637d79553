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
from fakeillusions.render import glyphs, graphics, passes
from fakeillusions.render import rows as columns
from fakeillusions.render.batch import Batch, flatten
from fakeillusions.render.passes import Mesh
from fakeillusions.render.viewport import Viewport

if TYPE_CHECKING:
    from arcade.gl import Context, Framebuffer, Program

Pixels = NDArray[np.uint8]

_ATTRIBUTES = (
    *(f"frame_{index}" for index in range(4)),
    *("bounds", "geometry_a", "geometry_b", "colour_opacity", "colour_curve", "ramp_ends"),
    *("clip_size_a", "clip_size_b", "stroke", "geometry_c", "geometry_d"),
)
_CORNERS_ACROSS = 1024


def shader_source(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


class Renderer:
    """Draws pictures into `canvas`, an sRGB framebuffer."""

    def __init__(self, context: "Context") -> None:
        from arcade.gl import BufferDescription

        self.context = context
        self._programs: dict[int, Program] = {}
        self._instances = context.buffer(reserve=4 * columns.WIDTH, usage="stream")
        formats = " ".join(["4f"] * len(_ATTRIBUTES))
        self._meshes = context.geometry(
            [BufferDescription(self._instances, formats, _ATTRIBUTES, instanced=True)],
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
        within: passes.Pixels | None = None,
        onto: "Framebuffer | None" = None,
    ) -> None:
        """`within`, a box of pixels, leaves the rest as it is. `onto` stands in for the canvas."""
        batch, size = flatten([Group(picture.shapes, viewport.pose)]), viewport.size
        if onto is None:
            onto = self.canvas = self.fitted(self.canvas, size)
        self.context.gc()
        onto.use(force=True)
        graphics.blend_in_linear_light(True)
        within = within or (0, 0, *size)
        graphics.scissor(within, size)
        graphics.clear(*to_light([tone.shown(one) for one in rgb(picture.backdrop)]).tolist())
        self.draw_over(batch, size, tone, within)

    def draw_over(
        self, batch: Batch, size: tuple[int, int], tone: Tone, within: passes.Pixels | None = None
    ) -> None:
        """Onto whatever was drawn to last."""
        self._send_textures(batch)
        whole = within or (0, 0, *size)
        uniforms: dict[int, Mesh] = {}
        state: tuple[bool, passes.Pixels | None] | None = None
        for rows, features, mesh, blends, box in passes.passes(batch.rows):
            program = self._program(features)
            if features not in uniforms:
                program["screen"], program["tone"] = size, (tone.black, tone.gain)
            if uniforms.get(features) != mesh:
                program["mesh"] = uniforms[features] = mesh
            if state != (state := (blends, box)):
                graphics.blend(blends)
                graphics.scissor(passes.common(box, whole) if box else whole, size)
            if mesh != Mesh.CORE:  # which follows its rim
                graphics.fill_buffer(self._instances, rows.tobytes())
            self._meshes.render(program, vertices=passes.VERTICES[mesh], instances=len(rows))
        graphics.scissor((0, 0, *size), size)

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
                "KIND": features % passes.RAMPS,
                "RAMPS": features & passes.RAMPS,
                "CLIP_A": features & passes.CLIP_A,
                "CLIP_B": features & passes.CLIP_B,
                "SOFT": features & passes.SOFT,
                "ROUNDED": features & passes.ROUNDED,
                "CONTOUR": passes.CONTOUR,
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


@cache
def _for_files() -> Renderer:
    return Renderer(graphics.hidden_context())


def render(picture: Picture, viewport: Viewport, tone: Tone = NEUTRAL) -> Pixels:
    """A picture's pixels, with no window on show."""
    renderer = _for_files()
    renderer.draw(picture, viewport, tone)
    return renderer.pixels()
