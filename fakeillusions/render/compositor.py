"""A window's frames: each picture, cross-faded from whatever was last on show."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from fakeillusions.kit import Group, Pose, Shape
from fakeillusions.kit.engine_shapes import Picture
from fakeillusions.kit.geometry import Box
from fakeillusions.kit.tone import Tone
from fakeillusions.render import graphics
from fakeillusions.render.batch import flatten
from fakeillusions.render.renderer import Renderer, shader_source
from fakeillusions.render.viewport import Viewport

if TYPE_CHECKING:
    from arcade.gl import Framebuffer, Program


class Lens(NamedTuple):
    box: Box  # on the stage
    pose: Pose  # how the picture is enlarged inside it


class Frame(NamedTuple):
    picture: Picture
    viewport: Viewport
    tone: Tone
    cut: int = 0  # changes when a cross-fade starts
    arrived: float = 1  # how far the cross-fade has come
    lens: Lens | None = None
    above: Sequence[Shape] = ()  # drawn over the lens


class Compositor:
    def __init__(self, renderer: Renderer) -> None:
        self.renderer = renderer
        self._before: Framebuffer | None = None
        self._cut = 0
        self._triangle = renderer.context.geometry()

    @cached_property
    def _program(self) -> "Program":
        return self.renderer.context.program(
            vertex_shader=shader_source("fade.vert"), fragment_shader=shader_source("fade.frag")
        )

    def draw(self, frame: Frame) -> None:
        """Leaves the result on the renderer's canvas."""
        renderer, context = self.renderer, self.renderer.context
        if frame.cut != self._cut:
            self._cut, self._before = frame.cut, renderer.fitted(self._before, renderer.canvas.size)
            graphics.copy(renderer.canvas, self._before)
        renderer.draw(frame.picture, frame.viewport, frame.tone)
        if (lens := frame.lens) is not None:
            enlarged = frame.picture._replace(shapes=[Group(frame.picture.shapes, lens.pose)])
            renderer.draw(enlarged, frame.viewport, frame.tone, frame.viewport.to_pixels(lens.box))
        if frame.arrived < 1 and self._before and self._before.size == renderer.canvas.size:
            self._before.color_attachments[0].use(0)
            self._program["opacity"] = 1 - frame.arrived
            with context.enabled_only(context.BLEND):
                self._triangle.render(self._program, vertices=3)
        if frame.above:
            renderer.draw_over(flatten([Group(frame.above, frame.viewport.pose)]), frame.tone)
