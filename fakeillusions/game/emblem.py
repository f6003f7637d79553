"""An illusion's small picture, for the map: one honest figure, or its scene."""

from functools import lru_cache

from fakeillusions.game import painter
from fakeillusions.game.board import Board, plain_level
from fakeillusions.game.display import Display
from fakeillusions.game.library import Plugin
from fakeillusions.game.puzzle import Puzzle
from fakeillusions.kit import Group, Pose, Rect, Shape, Tiles
from fakeillusions.kit.colour import rgb

WIDTH, HEIGHT = 132, 92


@lru_cache(maxsize=64)
def emblem(plugin: Plugin, comfort: bool) -> Group:
    """Around the origin, within WIDTH by HEIGHT, for a light background."""
    illusion, puzzle = plugin.illusion, Puzzle(plugin.id, 1, 50, 1)
    tiles = illusion.board if isinstance(illusion.board, Tiles) else None
    level = plain_level(illusion, 1 if tiles else 6)
    board = Board(illusion, puzzle, Display(comfort=comfort), faker=None, level=level)
    shapes: list[Shape]
    if board.setting is not None:
        width, height = board.setting.width, board.setting.height
        shapes = list(board.setting.context)
        places = [Pose(place.at) for place in board.setting.places]
    else:
        assert tiles is not None
        width, height, shapes, places = tiles.width, tiles.height, [], [Pose()]
    for candidate, place in zip(board.figures, places, strict=True):
        shapes.append(Group([painter.layers(board.figure(candidate, 0), board.ground, 0)], place))
    own_panel = min(rgb(board.paper)) < 225
    margin = 10 * own_panel
    scale = min((WIDTH - margin) / width, (HEIGHT - margin) / height)
    panel = Rect((0, 0), width * scale + margin, height * scale + margin, board.ground, corner=12)
    return painter.muted(board, [*[panel] * own_panel, Group(shapes, Pose(scale=scale))], Pose())
