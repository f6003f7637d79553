"""The classroom's menu."""

from functools import partial
from typing import TYPE_CHECKING

from fakeillusions.classroom import words
from fakeillusions.classroom.lesson import Lesson, shipped_lessons
from fakeillusions.classroom.sitting import Sitting, saved_sittings
from fakeillusions.game.library import Plugin
from fakeillusions.game.puzzle import SHORT_SEEDS, Puzzle
from fakeillusions.kit import INK, PAPER, Disc, Group, Line, Pose, Shape, mix
from fakeillusions.kit.engine_shapes import panel
from fakeillusions.kit.geometry import Box
from fakeillusions.ui import access_icons, icons, prose
from fakeillusions.ui.classroom.base import (
    SLATE,
    SOFT,
    ClassScreen,
    Occasion,
    columns,
    cut_bottom,
    labelled,
)
from fakeillusions.ui.classroom.code_entry import CodeEntry
from fakeillusions.ui.classroom.lesson_run import LessonRun, activity
from fakeillusions.ui.classroom.listing import Picker
from fakeillusions.ui.classroom.printing import Printing
from fakeillusions.ui.classroom.results import Results
from fakeillusions.ui.controls import Action, Control, Glow
from fakeillusions.ui.icons import Brush, Icon
from fakeillusions.ui.widgets import picture

if TYPE_CHECKING:
    from fakeillusions.ui.app import App


def _bars(brush: Brush) -> list[Shape]:
    return [
        Line((x, 16), (x, 16 - tall), 9, brush.ink) for x, tall in ((-13, 14), (0, 33), (13, 21))
    ]


def _dots(brush: Brush) -> list[Shape]:
    stacks = (-14, 1), (-4.7, 3), (4.7, 2), (14, 1)
    dots = [Disc((x, 7 - 9.4 * row), 4, brush.ink) for x, tall in stacks for row in range(tall)]
    return [*dots, brush.stroke((-19, 16), (19, 16), weight=3)]


_ACTIVITIES = {
    "show": (icons.eye, "Take an illusion apart"),
    "quiz": (_bars, "Vote on the faker"),
    "measure": (_dots, "Run an experiment"),
}


class Menu(ClassScreen):
    title = "Classroom"
    is_home = True

    def __init__(self, app: "App", own: Lesson | None = None) -> None:
        """A teacher's `own` lesson stands first among the shipped ones."""
        self._sitting = Sitting.begin(app.session.places.results, "Classroom", 0)
        super().__init__(app, Occasion(self._sitting))
        self._held = [self._sitting]
        self.lessons = [*filter(None, [own]), *shipped_lessons(app.session.library)]

    def start(self, lesson: Lesson) -> None:
        LessonRun(self.app, lesson, self._held).open()

    def body_controls(self) -> list[Control]:
        above, tools = cut_bottom(self.body, self.target + 12, 22)
        activities, lessons = cut_bottom(above, above.height * 0.42, 22)
        return [
            *(
                Control(kind, box, partial(self._activity, kind, box), partial(self._pick, kind))
                for kind, box in zip(_ACTIVITIES, columns(activities, 3), strict=True)
            ),
            *(
                Control(f"lesson{n}", box, partial(_lesson, one, box), partial(self.start, one))
                for n, (one, box) in enumerate(
                    zip(self.lessons, columns(lessons, max(3, len(self.lessons))), strict=False)
                )
            ),
            *self._tools(tools),
        ]

    def _activity(self, kind: str, box: Box, glow: Glow) -> list[Shape]:
        (icon, purpose), face = _ACTIVITIES[kind], mix(PAPER, INK, 0.1 * glow.lit)
        shapes: list[Shape] = [
            panel(Box.around((0, 0), box.width, box.height), face, 22),
            picture(icon, (0, -56), face, 2.4),
            prose.fitted(
                kind.title(), Box.around((0, 34), 380, 70), 52, INK, centred=True, bold=True
            ),
            prose.fitted(purpose, Box.around((0, 86), 380, 40), 28, INK, centred=True),
        ]
        return [Group(shapes, Pose(box.centre, scale=glow.swell(0.015)))]

    def _tools(self, strip: Box) -> list[Control]:
        app = self.app
        tools: list[tuple[str, str, Icon, Action]] = [
            ("code", "Enter a code", access_icons.keyboard, self._enter_code),
            ("worksheet", "Worksheet", icons.ruler, lambda: app.push(Printing(app))),
            ("results", "Results", icons.disk, self._results),
            ("projector", "Projector", access_icons.easel, partial(app.toggle_preset, "projector")),
            ("calibrate", "Calibrate", access_icons.faint_dots, app.go.calibration),
        ]
        on = {"projector": app.has_preset("projector")}
        return [
            labelled(key, box, label, press, icon, filled=on.get(key, False))
            for (key, label, icon, press), box in zip(tools, columns(strip, 5, 10), strict=True)
        ]

    def _pick(self, kind: str) -> None:
        def picked(plugin: Plugin) -> None:
            app = self.app
            seed = app.dice.randrange(SHORT_SEEDS) if kind == "quiz" else 1
            self.open(
                kind, Puzzle(plugin.id, 1, app.settings.difficulty if kind == "quiz" else 50, seed)
            )

        self.app.push(Picker(self.app, f"{kind.title()}: choose an illusion", picked))

    def open(self, kind: str, puzzle: Puzzle) -> None:
        self.app.push(activity(self.app, kind, puzzle, Occasion(self._sitting)))

    def _enter_code(self) -> None:
        self.app.push(CodeEntry(self.app, partial(self.open, "quiz")))

    def _results(self) -> None:
        """This visit's come from memory, so they can be exported even if they cannot be saved."""
        sittings = [*saved_sittings(self.app.session.places.results), *self._held]
        by_path = {one.store.path: one for one in sittings if one.records}
        self.app.push(Results(self.app, [by_path[path] for path in sorted(by_path, reverse=True)]))


def _lesson(lesson: Lesson, box: Box, glow: Glow) -> list[Shape]:
    face, room = mix(SLATE, PAPER, 0.16 * glow.lit), box.inset(22)
    title, foot = cut_bottom(room, 44, 0)
    return [
        panel(box, face, 22),
        prose.fitted(lesson.title, title, 38, bold=True),
        prose.fitted(f"Lesson, {words.counted(len(lesson.steps), 'step')}", foot, 26, SOFT),
        picture(icons.play, (foot.right - 14, foot.centre.y), face),
    ]
