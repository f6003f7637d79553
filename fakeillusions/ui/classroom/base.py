"""What the classroom's screens share: a title, a lesson's note and arrows, and labelled buttons."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from fakeillusions.classroom.sitting import Sitting
from fakeillusions.kit import PAPER, Group, Pose, Shape, mix
from fakeillusions.kit.engine_shapes import STAGE, Text, panel
from fakeillusions.kit.geometry import Box
from fakeillusions.render.glyphs import text_width
from fakeillusions.ui import icons, prose
from fakeillusions.ui.controls import Action, Control, Glow
from fakeillusions.ui.icons import Icon
from fakeillusions.ui.screen import Screen
from fakeillusions.ui.widgets import NIGHT, picture

if TYPE_CHECKING:
    from fakeillusions.ui.app import App

GAP = 14
SOFT = 190  # for words of second rank; still 10:1 on the backdrop
SLATE = 40  # a panel's ground
_TALLEST = 960  # 4:3
_NOTE_SIZE = 28


class Occasion(NamedTuple):
    """Where results go and, in a lesson, where this step stands."""

    sitting: Sitting
    step: int = 0  # from 1, or 0 outside a lesson
    steps: int = 0
    note: str = ""
    turn: Callable[[int], None] | None = None


class ClassScreen(Screen):
    """It fills a 4:3 projector, where the game's screens keep to 16:9."""

    zooms = False
    title = ""

    def __init__(self, app: "App", occasion: Occasion | None = None) -> None:
        super().__init__(app)
        self.occasion = occasion

    @property
    def cannot_save(self) -> bool:
        return self.occasion is not None and self.occasion.sitting.store.failing

    @property
    def in_lesson(self) -> bool:
        return self.occasion is not None and self.occasion.step > 0

    @property
    def note(self) -> str:
        return self.occasion.note if self.occasion else ""

    def content(self) -> list[Shape]:
        return []

    def body_controls(self) -> list[Control]:
        return []

    def bar_controls(self) -> list[Control]:
        """Outside a lesson, what stands in place of its arrows."""
        return []

    @property
    def _page(self) -> Box:
        height = min(self.app.viewport.frame.height, _TALLEST)
        page = Box.around(STAGE.centre, STAGE.width, height).inset(16)
        return page._replace(top=max(page.top, self.bar(0).y + self.target / 2 + GAP))

    @property
    def _note_box(self) -> Box:
        page = self._page
        lines = len(prose.wrap(self.note, page.width - 20, _NOTE_SIZE)) if self.note else 0
        height = min(lines, 3) * _NOTE_SIZE * prose.LEADING
        return Box(page.left + 10, page.top - 6, page.right - 10, page.top - 5.9 + height)

    @property
    def body(self) -> Box:
        return self._page._replace(top=self._note_box.bottom + 10) if self.note else self._page

    def shapes(self) -> list[Shape]:
        shapes: list[Shape] = [self._title(), *self.content()]
        if self.note:
            shapes.append(prose.fitted(self.note, self._note_box, _NOTE_SIZE, centred=True))
        if self.occasion and self.in_lesson:
            place = f"{self.occasion.step}/{self.occasion.steps}"
            at = self.bar(-3).towards(self.bar(-4), self._counter_slots / 2 - 0.5)
            shapes.append(Text(place, at, prose.SMALLEST, SOFT))
        return shapes

    @property
    def _counter_slots(self) -> int:
        return 2 if self.occasion and self.occasion.steps > 99 else 1

    def _title(self) -> Shape:
        """In the middle, unless the bar's buttons leave too little room there."""
        middle, settings = self.bar_middle(), self.app.settings
        taken = settings.dwell + settings.magnifier + self.app.cannot_save
        left = self.bar(taken).x + self.target / 2 + GAP
        lefts = [one.box.left for one in self._bar()]
        right = min([self.bar(-1).x - self.target / 2, *lefts]) - GAP
        reach = min(middle.x - left, right - middle.x)
        if text_width(self.title, 38, True) <= 2 * reach:
            left, right = middle.x - reach, middle.x + reach
        box = Box(left, middle.y - 36, right, middle.y + 36)
        return prose.fitted(self.title, box, 38, centred=True, bold=True)

    def _bar(self) -> list[Control]:
        if not self.in_lesson:
            return self.bar_controls()
        before = self.bar(-3 - self._counter_slots)
        return [
            self.bar_button("previous", before, icons.previous, partial(self.turn, -1)),
            self.bar_button("next", self.bar(-2), icons.following, partial(self.turn, 1)),
        ]

    def own_controls(self) -> list[Control]:
        return [*self.body_controls(), *self._bar()]

    def turn(self, way: int) -> None:
        if self.occasion and self.occasion.turn:
            self.occasion.turn(way)

    def key(self, name: str) -> bool:
        if (way := {"page up": -1, "page down": 1}.get(name)) and not self.app.resting:
            self.turn(way)
        return way is not None


def labelled(
    key: str, box: Box, label: str, press: Action, icon: Icon | None = None, *, filled: bool = False
) -> Control:
    """A button with words. In a narrow one the icon stands above them."""
    own = Box.around((0, 0), box.width, box.height).inset(1.5)
    stacked = icon is not None and own.width < 1.6 * own.height

    def look(glow: Glow) -> list[Shape]:
        face = mix(PAPER, NIGHT, 0.12 * glow.lit) if filled else mix(NIGHT, PAPER, 0.2 * glow.lit)
        ink, room = NIGHT if filled else PAPER, own.inset(6)
        shapes: list[Shape] = [panel(own, face, 16), panel(own, PAPER, 16, outline=2.5)]
        if icon is not None and not label:
            shapes.append(picture(icon, (0, 0), face, 1.2))
        elif icon is not None and stacked:
            room = room._replace(top=room.centre.y + 8)
            shapes.append(picture(icon, (0, -18), face))
        elif icon is not None:
            words = min(text_width(label, 28, True), room.width - 62)
            room = Box(22 - words / 2, room.top, 31 + words / 2, room.bottom)
            shapes.append(picture(icon, (room.left - 26, 0), face, 0.9))
        shapes.append(prose.fitted(label, room, 28, ink, centred=True, bold=True))
        return [Group(shapes, Pose(box.centre, scale=glow.swell(0.02)))]

    return Control(key, box, look, press)


def columns(box: Box, count: int, gap: float = GAP) -> list[Box]:
    pitch = (box.width + gap) / count
    lefts = (box.left + index * pitch for index in range(count))
    return [box._replace(left=left, right=left + pitch - gap) for left in lefts]


def rows(box: Box, count: int, gap: float = GAP) -> list[Box]:
    pitch = (box.height + gap) / count
    tops = (box.top + index * pitch for index in range(count))
    return [box._replace(top=top, bottom=top + pitch - gap) for top in tops]


def cut_bottom(box: Box, height: float, gap: float = GAP) -> tuple[Box, Box]:
    """What is left above, and the strip."""
    return box._replace(bottom=box.bottom - height - gap), box._replace(top=box.bottom - height)


def cut_right(box: Box, width: float) -> tuple[Box, Box]:
    """What is left beside it, and the strip."""
    return box._replace(right=box.right - width - GAP), box._replace(left=box.right - width)
