"""Where a board's candidates, numbers and marks lie on the stage."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from fakeillusions.kit import Distraction, Point, Pose, Setting, Tiles
from fakeillusions.kit.engine_shapes import STAGE
from fakeillusions.kit.geometry import Box
from fakeillusions.kit.illusion import FEWEST

AREA = Box(16, 92, 1264, 704)  # below the buttons
# The most of the stage that stripes may cover.
STILL_STRIPES, MOVING_STRIPES, COMFORTABLE_STRIPES = 0.40, 0.25, 0.20
LARGE = 1.35  # how much the low-vision setting enlarges numbers and buttons

_GAP, _PADDING, _GUTTER = 14, 14, 54
_LARGEST_SCALE = 2.0
_KEYS_DOWN = 6


class Slot(NamedTuple):
    box: Box  # the click area
    pose: Pose  # from the figure's units to the stage
    number: Point
    sign: Point
    mark: Point
    room: Box  # what the figure may cover
    type_size: float  # of its number


def area(large: bool) -> Box:
    return AREA._replace(top=122) if large else AREA


def keypad(count: int, whole: Box) -> tuple[list[Box], Box]:
    """A key for each number, down the right-hand side, and what is left for the board."""
    columns = math.ceil(count / _KEYS_DOWN)
    rows = math.ceil(count / columns)
    across, down = 116 if columns < 3 else 78, min(128, whole.height / rows)
    first = Point(whole.right - across * (columns - 0.5), whole.centre.y - down * (rows - 1) / 2)
    side = min(across, down) - 10
    keys = [
        Box.around(first + (index % columns * across, index // columns * down), side, side)
        for index in range(count)
    ]
    return keys, whole._replace(right=whole.right - across * columns - 30)


def room_needed(tiles: Tiles, distractions: Sequence[Distraction]) -> Point:
    """The width and height that a figure can reach as the distractions shift and turn it."""
    size, still_round = Point(tiles.width, tiles.height), tiles.round
    for reach in (distraction._reach() for distraction in distractions):
        if not still_round:
            # A side's extent grows with the turn until the diagonal lies along it.
            across = size.turned(-min(reach.turn, size.angle)).x
            down = size.turned(min(reach.turn, 90 - size.angle)).y
            size = Point(across, down)
        size += Point(*reach.at) * 2
        still_round = still_round and reach.at == (0, 0)
    return size


def tile_area(tiles: Tiles) -> float:
    return tiles.width * tiles.height * (math.pi / 4 if tiles.round else 1)


def stripe_scale(figure_area: float, share: float) -> float:
    """The scale at which so much pattern, with its soft rim, covers `share` of the stage."""
    return 0.98 * math.sqrt(share * STAGE.width * STAGE.height / figure_area)


def tile_slots(count: int, need: Point, largest: float, area: Box, large: bool) -> list[Slot]:
    """The grid that draws figures largest, a full one if it is nearly as good."""
    grown = LARGE if large else 1

    def cell(columns: int) -> Point:
        rows = math.ceil(count / columns)
        return Point((area.width + _GAP) / columns - _GAP, (area.height + _GAP) / rows - _GAP)

    def fit(columns: int) -> float:
        width, height = cell(columns)
        return min((width - _GUTTER * grown - _PADDING) / need.x, (height - 2 * _PADDING) / need.y)

    options = range(1, count + 1) if count >= FEWEST else [count]  # a demonstration is one row
    columns = max(options, key=lambda n: fit(n) * (0.88 if count % n else 1))
    scale, (width, height) = min(fit(columns), largest, _LARGEST_SCALE), cell(columns)
    rows = math.ceil(count / columns)
    height = min(height, max(need.y * scale * 1.5, width * 0.8))
    slots = []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        offset = (
            (column - (in_row - 1) / 2) * (width + _GAP),
            (row - (rows - 1) / 2) * (height + _GAP),
        )
        box = Box.around(area.centre + offset, width, height)
        slots.append(_card(box, need, scale, grown, digits=len(str(count))))
    return slots


def _card(box: Box, need: Point, scale: float, grown: float, digits: int) -> Slot:
    """Number, sign and mark share a gutter on the left, so none of them covers the figure."""
    room = box.inset(_PADDING)._replace(left=box.left + _GUTTER * grown)
    x = max(box.centre.x, room.left + need.x * scale / 2)
    first = Point(box.left + 29 * grown, box.top + 30 * grown)
    step = min(48 * grown, (box.bottom - 22 - first.y) / 2)
    number, sign, mark = (first + (0, step * row) for row in range(3))
    size = (38 if digits == 1 else 32) * grown
    return Slot(box, Pose((x, box.centre.y), scale=scale), number, sign, mark, room, size)


def scene_pose(need: Point, largest: float, area: Box) -> Pose:
    inner = area.inset(_PADDING + 6)
    return Pose(area.centre, scale=min(inner.width / need.x, inner.height / need.y, largest))


def scene_slots(setting: Setting, pose: Pose) -> list[Slot]:
    """The sign and the mark take two of the corners that the number leaves free."""
    slots = []
    for place in setting.places:
        centre, (x, y) = pose.apply(place.at), Point(*place.number) * pose.scale
        box = Box.around(centre, place.size * pose.scale, place.size * pose.scale)
        number, sign, mark = centre + (x, y), centre + (-x, y), centre + (x, -y)
        size = max(26, 0.31 * box.width)
        slots.append(Slot(box, Pose(centre, scale=pose.scale), number, sign, mark, box, size))
    return slots
