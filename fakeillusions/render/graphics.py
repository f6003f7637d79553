"""Starting arcade, and every use of it that arcade 4 will change."""

import ctypes.util
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from fakeillusions.errors import UserError

if TYPE_CHECKING:
    from arcade.gl import Buffer, Context, Framebuffer

_LINUX = sys.platform.startswith("linux")
_DRIVER = (
    "on Debian or Ubuntu, install libgl1 libgl1-mesa-dri libegl1 libfontconfig1"
    if _LINUX
    else "update your graphics driver"
)
SRGB8_ALPHA8 = 0x8C43


def load(*, needs_window: bool) -> None:
    """Import arcade. Whether it uses a display is fixed for the life of the process."""
    if "arcade" in sys.modules:
        return
    if _LINUX and not needs_window and (not os.environ.get("DISPLAY") or _has_egl()):
        os.environ["ARCADE_HEADLESS"] = "1"
    elif needs_window:
        os.environ.pop("ARCADE_HEADLESS", None)
    try:
        import pyglet

        pyglet.options.debug_gl = False
        pyglet.options.win32_disable_xinput = True  # no controller is used, and Wine lacks it
        # Sounds are plain WAV, and the search for FFmpeg is slow.
        sys.modules["pyglet.media.codecs.ffmpeg_lib"] = None  # type: ignore[assignment]
        import arcade  # noqa: F401
    except (ImportError, OSError, AttributeError) as error:
        raise UserError(f"a graphics library is missing ({error}); {_DRIVER}") from error
    # Arcade asks for "stretch", which distorts geometry on a scaled screen.
    pyglet.options.dpi_scaling = "real"


def _has_egl() -> bool:
    return ctypes.util.find_library("EGL") is not None


@contextmanager
def plain_errors() -> Iterator[None]:
    """Put the ways in which opening a window fails into plain words."""
    try:
        yield
    except UserError:
        raise
    except Exception as error:
        # By name, since some of these classes exist on one platform only.
        name = type(error).__name__
        if name == "NoSuchDisplayException":
            remedy = "start the game from a desktop, or set DISPLAY"
            raise UserError(f"there is no display to open a window on; {remedy}") from error
        if name in _NO_OPENGL:
            raise UserError(f"OpenGL 3.3 or later is not available; {_DRIVER}") from error
        raise


_NO_OPENGL = {
    "ConfigException",
    "ContextException",
    "GLXInfoException",
    "MissingFunctionException",
    "NoOpenGLException",
    "NoSuchConfigException",
}


def hidden_context() -> "Context":
    """A context for drawing to files."""
    load(needs_window=False)
    import arcade

    if arcade.window_commands._window is not None:
        return arcade.get_window().ctx
    with plain_errors():
        try:
            return arcade.Window(16, 16, visible=False, antialiasing=False).ctx
        except (ValueError, RuntimeError) as error:  # a headless context that is too old or absent
            raise arcade.NoOpenGLException from error


def blend_in_linear_light(on: bool) -> None:
    from pyglet import gl

    (gl.glEnable if on else gl.glDisable)(gl.GL_FRAMEBUFFER_SRGB)


def blend(on: bool) -> None:
    """It keeps the target's alpha, or a desktop could show through the window."""
    from pyglet import gl

    (gl.glEnable if on else gl.glDisable)(gl.GL_BLEND)
    gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)


def scissor(box: tuple[int, int, int, int], size: tuple[int, int]) -> None:
    """The box is in pixels from the top left."""
    from pyglet import gl

    left, top, right, bottom = box
    gl.glViewport(0, 0, *size)
    gl.glScissor(left, size[1] - bottom, max(0, right - left), max(0, bottom - top))


def clear(red: float, green: float, blue: float) -> None:
    from pyglet import gl

    gl.glClearColor(red, green, blue, 1)
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)


def fill_buffer(buffer: "Buffer", content: bytes) -> None:
    from pyglet import gl

    gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer.glo)  # type: ignore[attr-defined]
    gl.glBufferData(gl.GL_ARRAY_BUFFER, len(content), content, gl.GL_STREAM_DRAW)


def can_draw_straight_to_window(context: "Context") -> bool:
    """Only Mesa's software renderer is asked: there a copy is slow, and the answer is reliable."""
    from pyglet import gl

    if "llvmpipe" not in context.info.RENDERER:
        return False
    encoding, question = gl.GLint(), gl.GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING
    context.screen.use(force=True)
    gl.glGetFramebufferAttachmentParameteriv(gl.GL_FRAMEBUFFER, gl.GL_BACK_LEFT, question, encoding)
    return bool(encoding.value == gl.GL_SRGB)


def copy(source: "Framebuffer", target: "Framebuffer") -> None:
    """Copy levels as they are, whether or not the target is an sRGB buffer."""
    from pyglet import gl

    blend_in_linear_light(False)
    target.use(force=True)
    scissor((0, 0, *source.size), source.size)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    gl.glBlitFramebuffer(
        0, 0, *source.size, 0, 0, *source.size, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST
    )
    target.use(force=True)
