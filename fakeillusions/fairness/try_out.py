"""A quick trial of a third-party plugin at launch. It needs no graphics."""

from fakeillusions.game.board import Board
from fakeillusions.game.display import Display
from fakeillusions.game.library import Plugin, blaming
from fakeillusions.game.painter import Moment, paint
from fakeillusions.game.puzzle import Puzzle
from fakeillusions.render.batch import flatten


def try_out(plugin: Plugin) -> None:
    """Raises a PluginError if the first board cannot be drawn. Play catches later mistakes."""
    with blaming(plugin.path):
        board = Board(plugin.illusion, Puzzle(plugin.id, 1, 50, 0), Display())
        flatten(paint(board, Moment(1, 1, reveal=1)).shapes)
