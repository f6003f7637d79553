"""Stepping through a lesson."""

from typing import TYPE_CHECKING

from fakeillusions.classroom.exhibit import opposing_limit
from fakeillusions.classroom.lesson import Lesson
from fakeillusions.classroom.sitting import Sitting, saved_sittings
from fakeillusions.game.library import blaming
from fakeillusions.game.puzzle import Puzzle
from fakeillusions.ui.classroom.base import ClassScreen, Occasion
from fakeillusions.ui.classroom.card import Card, Choice
from fakeillusions.ui.classroom.measure import Measure
from fakeillusions.ui.classroom.quiz import Quiz
from fakeillusions.ui.classroom.results import exported
from fakeillusions.ui.classroom.show import Show

if TYPE_CHECKING:
    from fakeillusions.ui.app import App

_ACTIVITIES = {one.kind: one for one in (Show, Quiz, Measure)}
_CANNOT_OPPOSE = (
    "To measure an illusion, a pupil cancels it with a real difference in the other direction. "
    "This one can only be drawn with a difference that adds to the illusion, so no setting would "
    "make it look right."
)


def activity(app: "App", kind: str, puzzle: Puzzle, occasion: Occasion) -> ClassScreen:
    """Its screen, or a card that says why there is none."""
    library = app.session.library
    if puzzle.illusion not in library:
        cause = f"The plugin {puzzle.illusion} has failed; the terminal says how."
        return Card(app, "This step is left out", cause, occasion=occasion)
    plugin = library[puzzle.illusion]
    if app.campaign.skipped(plugin):
        cause = f"{plugin.illusion.name} is skipped in the accessibility settings."
        return Card(app, "This step is left out", cause, occasion=occasion)
    with blaming(plugin.path):
        if kind == "measure" and not opposing_limit(plugin.illusion, puzzle.level):
            heading = f"{plugin.illusion.name} cannot be measured"
            return Card(app, heading, _CANNOT_OPPOSE, occasion=occasion)
    return _ACTIVITIES[kind](app, puzzle, occasion)


class LessonRun:
    def __init__(self, app: "App", lesson: Lesson, held: list[Sitting]) -> None:
        """Its sitting joins those `held` during this visit."""
        self._app, self._lesson, self._step = app, lesson, 1
        seed, folder = app.dice.randrange(10**9), app.session.places.results
        self._sitting = Sitting.begin(folder, lesson.title, seed, lesson.fingerprint)
        self._held = held
        held.append(self._sitting)

    def open(self) -> None:
        """If its last sitting was broken off, the teacher chooses whether to go on with that."""
        app, lesson = self._app, self._lesson
        saved = saved_sittings(app.session.places.results)
        last = next((one for one in saved if one.heading("lesson") == lesson.fingerprint), None)
        if last is None or last.heading("ended"):
            app.push(self._screen())
            return
        step = max(1, min(last.heading("step"), len(lesson.steps)))
        text = (
            f"This lesson was begun on {last.heading('started')} and stopped at step {step} of "
            f"{len(lesson.steps)}. Its results are kept, whichever you choose."
        )
        choices = [
            Choice("afresh", "Start with a new class", lambda: self._go(self._sitting, 1)),
            Choice("resume", "Go on", lambda: self._go(last, step)),
        ]
        app.push(Card(app, lesson.title, text, choices=choices))

    def _go(self, sitting: Sitting, step: int) -> None:
        self._sitting, self._step = sitting, step
        if sitting not in self._held:
            self._held.append(sitting)
        self._app.swap(self._screen())

    def _turn(self, way: int) -> None:
        if 1 <= self._step + way <= len(self._lesson.steps) + 1:
            self._go(self._sitting, self._step + way)

    def _screen(self) -> ClassScreen:
        app, sitting, number, steps = self._app, self._sitting, self._step, self._lesson.steps
        sitting.reach(number, ended=number > len(steps) - (steps[-1].kind == "card"))
        if number > len(steps):
            words = exported(app, sitting) if sitting.records else ("The end", "")
            choices = [Choice("previous", "Last step", lambda: self._turn(-1))]
            choices.append(Choice("menu", "Back to the menu", app.pop))
            return Card(app, *words, choices=choices, occasion=Occasion(sitting, turn=self._turn))
        step = steps[number - 1]
        occasion = Occasion(sitting, number, len(steps), step.note, self._turn)
        if step.kind == "card":
            return Card(app, step.title, step.text, occasion=occasion)
        puzzle = step.puzzle(f"{sitting.heading('seed')}/{number}")
        return activity(app, step.kind, puzzle, occasion)
