"""What a screen says of itself to a screen reader, and the phrases that several screens share."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from fakeillusions.game.mode import Mode
from fakeillusions.ui.widgets.amount import amount_words

if TYPE_CHECKING:
    from fakeillusions.game.board import Board


class Spoken(NamedTuple):
    heading: str
    text: Sequence[str] | None = None  # in place of its lettering, where that is only digits
    status: str = ""  # news, such as an answer's result
    labels: Mapping[str, str] = MappingProxyType({})  # by key, where the usual one says too little


FIND_THE_FAKER = "In one of the numbered copies the effect is real. Pick that faker."


def verdict(board: "Board", picked: int | None) -> str:
    """Only for a board that has been answered."""
    amount = amount_words(board.amount, board.illusion.fake.unit)
    truth = f"The faker is number {board.faker}, whose real difference is {amount}."
    if picked is None:
        return truth
    return f"Right. {truth}" if picked == board.faker else f"Wrong: {picked} is honest. {truth}"


def standing(mode: Mode) -> str:
    if mode.streak is not None:
        return f"Streak {mode.streak.present}, best {mode.streak.best}."
    if mode.results:
        right, left = mode.results.count(True), mode.results.count(None)
        return f"{right} right, {mode.results.count(False)} wrong, {left} to come."
    return f"Checks: {mode.checks} of {mode.goal}." if mode.goal else ""


def scores(points: Sequence[int]) -> str:
    each = (f"player {player} has {own}" for player, own in enumerate(points, 1))
    return f"Points: {', '.join(each)}."
