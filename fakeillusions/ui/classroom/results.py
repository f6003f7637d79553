"""The saved sittings, each a click away from a spreadsheet."""

from functools import partial
from typing import TYPE_CHECKING

from fakeillusions.classroom import words
from fakeillusions.classroom.sitting import Sitting
from fakeillusions.classroom.spreadsheet import export_csv
from fakeillusions.errors import UserError
from fakeillusions.kit import Shape
from fakeillusions.kit.engine_shapes import panel
from fakeillusions.kit.geometry import Box
from fakeillusions.ui import icons, prose
from fakeillusions.ui.classroom import card
from fakeillusions.ui.classroom.base import SLATE, SOFT, cut_right, labelled, rows
from fakeillusions.ui.classroom.listing import Listing
from fakeillusions.ui.controls import Control

if TYPE_CHECKING:
    from fakeillusions.ui.app import App

_NONE = "Votes and measurements are saved as they come in.\nThere are none yet."


def exported(app: "App", sitting: Sitting) -> tuple[str, str]:
    """Writes the spreadsheet, and returns a heading and a text that say how that went."""
    try:
        path = export_csv(sitting, app.session.places.exports)
    except UserError as error:
        return "The spreadsheet was not saved", f"{error}.\n\nTry again from Results in the menu."
    return "The results are in a spreadsheet", card.where(path)


class Results(Listing):
    title = "Results"

    def __init__(self, app: "App", sittings: list[Sitting]) -> None:
        super().__init__(app)
        self.sittings = sittings

    def _listed(self) -> list[tuple[Sitting, Box]]:
        return self.page_of(self.sittings, rows(self.body, int(self.body.height // 112)))

    def content(self) -> list[Shape]:
        if not self.sittings:
            return [prose.fitted(_NONE, self.body, 38, centred=True)]
        shapes: list[Shape] = []
        for sitting, box in self._listed():
            upper, lower = rows(Box.around(box.centre - (140, 0), box.width - 330, 86), 2, 0)
            facts = (
                f"{sitting.heading('started')} · {words.counted(len(sitting.records), 'question')}"
            )
            shapes += [
                panel(box, SLATE, 16),
                prose.fitted(sitting.heading("title"), upper, 32, bold=True),
                prose.fitted(facts, lower, 26, SOFT),
            ]
        return shapes

    def body_controls(self) -> list[Control]:
        return [
            labelled(
                f"export{index}",
                cut_right(box.inset(14), 260)[1],
                "Export CSV",
                partial(self._export, sitting),
                icons.disk,
            )
            for index, (sitting, box) in enumerate(self._listed())
        ]

    def _export(self, sitting: Sitting) -> None:
        card.notice(self.app, *exported(self.app, sitting))
