"""A board as a picture: cards, figures and numbers, and the proof when it is revealed."""

from dataclasses import dataclass
from functools import lru_cache

from fakeillusions.game import marks
from fakeillusions.game.board import Board, Candidate
from fakeillusions.game.display import MUTED
from fakeillusions.game.proof import proof_shapes
from fakeillusions.kit import Colour, Disc, Figure, Group, Pose, Shape, mix
from fakeillusions.kit.colour import contrasting, is_light
from fakeillusions.kit.engine_shapes import Faded, Picture, Text, panel
from fakeillusions.kit.geometry import Box, ease

CORNER = 18
_GHOST = 0.09  # what is left of a faded context


@dataclass(frozen=True)
class Moment:
    time: float = 0  # on the figures' clock
    drift: float = 0  # on the distractions' clock
    reveal: float = 0  # 0 is the illusion and 1 its proof
    picked: int | None = None
    verdict: float = 0  # 0 to 1, as the check and the cross land
    ruled_out: frozenset[int] = frozenset()  # by a hint
    faded: float = 0  # how far the context is faded by hand

    @property
    def fade(self) -> float:
        return max(self.faded, ease(self.reveal / 0.45))

    @property
    def travel(self) -> float:
        return ease((self.reveal - 0.4) / 0.5)


def page_colour(board: Board) -> Colour:
    """A step from the cards' own ground: enough to show a card, and no more."""
    if board.setting is not None:
        return board.paper
    return mix(board.paper, 0, 0.09 if is_light(board.paper) else 0.6)


def paint(board: Board, moment: Moment, numbered: bool = True) -> Picture:
    shapes = [*backgrounds(board, moment), *figures(board, moment)]
    if moment.reveal > 0.3:
        opacity = ease((moment.reveal - 0.3) / 0.2)
        for candidate in board.candidates:
            if board.setting is not None:  # places have no card, and little room for guides
                frame = panel(candidate.slot.box.inset(2), _hairline(board), 12, outline=1.5)
                shapes.append(Group([frame], opacity=opacity))
                if candidate.number not in (board.faker, moment.picked):
                    continue
            proof = proof_shapes(board, candidate, moment.time, moment.drift, moment.travel)
            shapes.append(Group(proof, opacity=opacity))
    shapes += _signs(board, moment)
    shapes += [
        number(board, one, moment)
        for one in board.candidates
        if numbered and (moment.reveal or one.number not in moment.ruled_out)
    ]
    return Picture(page_colour(board), shapes)


def _hairline(board: Board) -> Colour:
    return mix(board.paper, contrasting(board.paper), 0.4)


def backgrounds(board: Board, moment: Moment) -> list[Shape]:
    """Cards or the scene, with the distractions' scenery."""
    if board.setting is None:
        cards: list[Shape] = [panel(one.slot.box, board.paper, CORNER) for one in board.figures]
        return cards + [_scenery(board, one.place, one.slot.box, moment) for one in board.figures]
    return [_scenery(board, 0, board.area, moment), scene(board, moment)]


def scene(board: Board, moment: Moment) -> Group:
    assert board.setting is not None
    whole = Box.around((0, 0), board.setting.width, board.setting.height)
    context = _faded(tuple(board.setting.context), board.ground, moment.fade)
    shapes: list[Shape] = [panel(whole.inset(-10), board.ground, 10), context]
    return muted(board, shapes, board.scene_pose(moment.drift))


def figures(board: Board, moment: Moment) -> list[Shape]:
    shapes: list[Shape] = []
    for one in board.figures:
        figure = layers(board.figure(one, moment.time), board.ground, moment.fade)
        if one.number in moment.ruled_out:
            figure = Faded([figure], towards=board.ground, share=0.85 * (1 - moment.fade))
        shapes.append(muted(board, [figure], board.pose(one, moment.drift)))
    return shapes


def muted(board: Board, shapes: list[Shape], pose: Pose) -> Group:
    """The plugin's shapes, at the contrast that comfort mode allows them."""
    if not board.muted:
        return Group(shapes, pose)
    return Faded(shapes, pose, towards=MUTED.pivot, share=1 - MUTED.gain)


def layers(figure: Figure, ground: Colour, fade: float) -> Group:
    """A figure in its tile. It is remembered, so that a drifting figure is flattened only once."""
    known: tuple[Colour, float, Group] | None = vars(figure).get("_layers")
    if known is None or known[:2] != (ground, fade):
        share = fade * (1 - _GHOST)
        context = Faded(figure.context, towards=ground, share=share)
        # What is left of the covers goes behind the targets, which must show untouched.
        ghosts = Faded(figure.covers if fade else (), towards=ground, share=share)
        covers = Faded(figure.covers, towards=ground, share=share, opacity=1 - fade)
        group = Group([context, ghosts, *figure.targets, covers], figure.pose, clip=figure.window)
        known = vars(figure)["_layers"] = ground, fade, group
    return known[2]


@lru_cache(maxsize=4)
def _faded(context: tuple[Shape, ...], ground: Colour, fade: float) -> Group:
    return Faded(context, towards=ground, share=fade * (1 - _GHOST))


def _scenery(board: Board, place: int, area: Box, moment: Moment) -> Group:
    shapes: list[Shape] = []
    for index, distraction in enumerate(board.level.distractions if moment.fade < 1 else ()):
        chance = board.puzzle.chance(f"scenery/{index}/{place}")
        shapes += distraction._scenery(chance, moment.drift, area, board.paper)
    return Faded(shapes, towards=board.paper, share=moment.fade, clip=panel(area, 0, CORNER))


def _signs(board: Board, moment: Moment) -> list[Shape]:
    shapes: list[Shape] = []
    ink, told = contrasting(board.paper), ease((moment.reveal - 0.8) / 0.2)
    size = 1 if board.setting is None else 0.75
    for one in board.candidates:
        if told:
            sign = marks.equality(one.slot.sign, one.number != board.faker, ink, size * told)
            shapes.append(Group([sign], opacity=told))
        if one.number in moment.ruled_out and not moment.reveal:  # in its number's place
            shapes.append(marks.equality(one.slot.number, True, _label_ink(board, moment), size))
        if moment.verdict and one.number in (board.faker, moment.picked):
            shapes += _verdict(one, one.number == board.faker, moment)
    return shapes


def _label_ink(board: Board, moment: Moment) -> Colour:
    """In a scene a label stands on the context, until that fades."""
    if board.setting is not None and moment.fade < 0.5:
        return contrasting(contrasting(board.ground))
    return contrasting(board.paper)


def number(board: Board, candidate: Candidate, moment: Moment, lit: float = 0) -> Shape:
    """`lit` turns it into a badge, for hover and focus."""
    at, size, ink = candidate.slot.number, candidate.slot.type_size, _label_ink(board, moment)
    if not lit:
        return Text(str(candidate.number), at, size, ink)
    digits = Text(str(candidate.number), at, size, contrasting(ink))
    radius = size * (0.6 if board.level.count < 10 else 0.7)
    return Group([Disc(at, radius, ink), digits], opacity=lit)


def _verdict(candidate: Candidate, is_faker: bool, moment: Moment) -> list[Shape]:
    slot, landed = candidate.slot, ease(moment.verdict)
    mark = (marks.check if is_faker else marks.cross)((0, 0), 19)
    shapes: list[Shape] = [Group([mark], Pose(slot.mark, scale=marks.bounce(landed)))]
    if is_faker:
        frame = panel(slot.box.inset(-2 - 8 * (1 - landed)), marks.GREEN, CORNER + 2, outline=4)
        shapes.insert(0, Group([frame], opacity=landed))
    return shapes
