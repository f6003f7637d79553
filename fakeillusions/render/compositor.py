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
        self._not_on_canvas: Frame | None = None
        self._triangle = renderer.context.geometry()

    @cached_property
    def _program(self) -> "Program":
        return self.renderer.context.program(
            vertex_shader=shader_source("fade.vert"), fragment_shader=shader_source("fade.frag")
        )

    def present(self, frame: Frame) -> None:
        """Puts it in the window, without a detour over the canvas where that is possible."""
        screen = self.renderer.context.screen
        if self._straight and frame.arrived >= 1:
            self._compose(frame, screen)
            self._cut, self._not_on_canvas = frame.cut, frame
        else:
            self.draw(frame)
            graphics.copy(self.renderer.canvas, screen)

    @cached_property
    def _straight(self) -> bool:
        return graphics.can_draw_straight_to_window(self.renderer.context)

    def draw(self, frame: Frame) -> None:
        """Leaves the result on the renderer's canvas."""
        renderer = self.renderer
        if frame.cut != self._cut:
            if self._not_on_canvas is not None:
                self._compose(self._not_on_canvas)
            self._cut, self._before = frame.cut, renderer.fitted(self._before, renderer.canvas.size)
            graphics.copy(renderer.canvas, self._before)
        self._not_on_canvas = None
        self._compose(frame)

    def _compose(self, frame: Frame, onto: "Framebuffer | None" = None) -> None:
        renderer, (picture, viewport, tone, *_) = self.renderer, frame
        renderer.draw(picture, viewport, tone, onto=onto)
        if (lens := frame.lens) is not None:
            enlarged = picture._replace(shapes=[Group(picture.shapes, lens.pose)])
            renderer.draw(enlarged, viewport, tone, viewport.to_pixels(lens.box), onto)
        if frame.arrived < 1 and self._before and self._before.size == viewport.size:
            self._before.color_attachments[0].use(0)
            self._program["opacity"] = 1 - frame.arrived
            graphics.blend(True)
            self._triangle.render(self._program, vertices=3)
        if frame.above:
            renderer.draw_over(flatten([Group(frame.above, viewport.pose)]), viewport.size, tone)
