"""Packages that play does not need. They are left out of the first download, and come at need."""

import importlib
import io
import zipfile

from fakeillusions.platform.web.bridge import Page

PACKAGES = "numpy.fft", "numpy.random", "reportlab"


class LaterPackages:
    """It finds no module itself, but puts the files in place for the finders that follow it."""

    def __init__(self, page: Page) -> None:
        self._page, self._have_come = page, False

    def find_spec(self, name: str, *_: object, **__: object) -> None:
        if name in PACKAGES and not self._have_come and (pack := self._page.later_packages()):
            zipfile.ZipFile(io.BytesIO(pack.to_bytes())).extractall("/")
            importlib.invalidate_caches()
            self._have_come = True
