"""`fakeillusions`, with no command: the game."""

from argparse import Namespace
from dataclasses import replace
from functools import partial

from fakeillusions.cli.arguments import Parser, add_preset, library, size
from fakeillusions.game.puzzle import Puzzle
from fakeillusions.render import graphics
from fakeillusions.storage.places import Places
from fakeillusions.storage.presets import preset
from fakeillusions.ui.app import App
from fakeillusions.ui.session import Session


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("--size", metavar="WxH", type=size, help="the window's size in pixels")
    add("--fullscreen", action="store_true", help="fill the screen, for this run")
    add("--puzzle", metavar="CODE", help="open one board, such as ebbinghaus-3-50-4821")
    add("--skip-warning", action="store_true", help="leave out the photosensitivity warning")
    add_preset(parser)


def run(options: Namespace) -> int:
    illusions, puzzle = library(options), None
    if options.puzzle is not None:
        puzzle = Puzzle.parse(options.puzzle)
        puzzle = replace(puzzle, illusion=illusions.find(puzzle.illusion).id)
    chosen = preset(options.preset)
    app = App(Session(Places.find(options.data_dir), illusions))
    app.fullscreen |= options.fullscreen
    app.go.start(partial(app.go.practise, puzzle) if puzzle else None, options.skip_warning, chosen)
    open_window(app, options.size)
    return 0


def open_window(app: App, size: tuple[int, int] | None) -> None:
    graphics.load(needs_window=True)
    from fakeillusions.ui import window  # only now, as it imports arcade

    window.run(app, size)
