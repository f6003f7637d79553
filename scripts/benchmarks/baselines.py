"""Probes of plain arcade, and of Pyllusion."""

import sys
import time

from scripts.benchmarks.meters import count_flips, finish, megabytes, milliseconds, report, run

# Pyllusion's name for each of ours, and a strength in its own units.
PYLLUSION = {
    "delboeuf": ("Delboeuf", 1),
    "ebbinghaus": ("Ebbinghaus", 1),
    "muller-lyer": ("MullerLyer", 30),
    "poggendorff": ("Poggendorff", 40),
    "ponzo": ("Ponzo", 20),
    "simultaneous-contrast": ("Contrast", 20),
    "vertical-horizontal": ("VerticalHorizontal", 90),
    "whites-effect": ("White", 20),
    "zollner": ("Zollner", 60),
}


def launch():
    # Where FFmpeg is installed, pyglet would load it, and that would flatter the game.
    sys.modules["pyglet.media.codecs.ffmpeg_lib"] = None
    import arcade

    window = arcade.Window(1280, 720, antialiasing=False)
    window.clear()
    window.flip()
    finish()
    report(at=time.time(), megabytes=megabytes())


def frame(msaa, path=None):
    """`path` lists shapes, each as whether it is round, its centre and its size."""
    import json
    from pathlib import Path

    import arcade

    shapes = json.loads(Path(path).read_text()) if path else []
    window = arcade.Window(1920, 1080, antialiasing=msaa)

    def draw():
        window.dispatch_events()
        window.clear()
        for round, x, y, width, height in shapes:
            if round:
                arcade.draw_circle_filled(x, y, (width * height) ** 0.5 / 2, (90, 90, 90))
            else:
                arcade.draw_rect_filled(arcade.XYWH(x, y, width, height), (200, 200, 200))
        window.flip()
        finish()

    milliseconds(draw, 3)
    report(ms=milliseconds(draw, 15 if shapes else 200))


def rate():
    import arcade

    window = arcade.Window(1280, 720, antialiasing=False)
    window.on_draw = window.clear
    count_flips(window)
    arcade.run()


def pyllusion():
    import pyllusion

    def time_of(name, strength):
        def draw():
            getattr(pyllusion, name)(illusion_strength=strength).to_image(width=1280, height=720)

        return milliseconds(draw, 3)[1]

    report(**{id: time_of(*theirs) for id, theirs in PYLLUSION.items()})


if __name__ == "__main__":
    run(globals())
