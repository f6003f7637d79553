"""Taking the player's progress to another computer or browser, and bringing it in."""

import copy
from datetime import date
from functools import partial
from pathlib import Path

from fakeillusions.errors import UserError, legible
from fakeillusions.game.campaign import beaten_in
from fakeillusions.game.merging import merge
from fakeillusions.storage import progress
from fakeillusions.storage.files import LARGEST_FILE, export
from fakeillusions.storage.store import Document
from fakeillusions.ui.classroom.card import notice, where
from fakeillusions.ui.classroom.file_chooser import FileChooser
from fakeillusions.ui.requests import Go
from fakeillusions.ui.screen import Context, Open
from fakeillusions.ui.screens.join_progress import JoinProgress, StepsBeaten
from fakeillusions.ui.session import Session


class _Chooser(FileChooser):
    def drop(self, paths: list[Path]) -> bool:
        """A file of any name is read, so that a wrong one is refused with its cause."""
        self.context.send(Go.BACK)
        self._chosen(paths[0])
        return True


def export_progress(context: Context, session: Session) -> None:
    session.progress.save()  # which takes in what a second game has saved
    title, content = f"progress {date.today()}", progress.dumped(session.progress.data)
    try:
        path = export(context.exports, title, progress.SUFFIX, content)
    except UserError as error:
        notice(context, "Your progress was not exported", legible(f"{error}."))
    else:
        advice = "In the other game, open it from the settings, or drop it on the window."
        notice(context, "Your progress is in a file", where(path), advice)


def choose_progress(context: Context, session: Session) -> None:
    chosen = partial(offer_progress, context, session)
    title = "Bring in progress"
    context.send(Open(_Chooser(context, title, [progress.SUFFIX], chosen, context.exports)))


def offer_progress(context: Context, session: Session, path: Path) -> None:
    """The merge is tried on a copy first, so that one which could not be saved is refused."""
    own = session.progress.data
    try:
        other = progress.read_exported(path)
        merge(joined := copy.deepcopy(own), other)
        if len(progress.dumped(joined)) > LARGEST_FILE:
            raise UserError("with it, your progress would be over 1 MB")
    except (UserError, RecursionError) as error:
        cause = error if isinstance(error, UserError) else "it is damaged (it is nested too deeply)"
        text = legible(f"{path.name} was not brought in: {cause}.")
        notice(context, "That file cannot be used", text, "Your own progress is untouched.")
        return
    steps = StepsBeaten(beaten_in(own), beaten_in(other), beaten_in(joined))
    context.send(Open(JoinProgress(context, steps, partial(_join, session, other))))


def _join(session: Session, other: Document) -> None:
    """A merge takes nothing away, so it goes ahead even where no copy can be kept."""
    session.progress.keep_copy("before-import")
    session.progress.change(partial(merge, other=other))
    session.campaign.open_what_is_due()
