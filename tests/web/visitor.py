"""Plays the site in Chromium as a person would, by mouse or finger.

with Host(build(folder)) as host, chromium() as browser:
    visitor = Visitor(browser.new_context(**PHONE), host).open("?skip-warning")
    visitor.click("next")
    visitor.page.screenshot(path="phone.png")
"""

import contextlib
import io
import json
import re
import shutil
import time

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright

DESK = {"viewport": {"width": 1280, "height": 720}}
SMALL_DESK = {"viewport": {"width": 640, "height": 360}}  # which software draws quickly
PHONE = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
PATIENCE = 120_000  # milliseconds, since the machine may be very busy
FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--force-color-profile=srgb"]


@contextlib.contextmanager
def chromium(*flags):
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "these tests need Chromium on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])


class Visitor:
    """One tab. The tabs of one context share their storage."""

    def __init__(self, context, host):
        self.host, self.page = host, context.new_page()
        self.errors, self.requests = [], []
        self.page.set_default_timeout(PATIENCE)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.page.on("request", lambda request: self.requests.append(request.url))

    def _note(self, message):
        if message.type == "error" or re.search("GL_INVALID|WebGL:|^fakeillusions:", message.text):
            self.errors.append(message.text)

    def go(self, ending=""):
        self.page.goto(self.host.url + ending, wait_until="commit")
        return self

    def open(self, ending=""):
        return self.go(ending).started()

    def reload(self):
        self.page.reload(wait_until="commit")
        return self.started()

    def started(self):
        self.page.wait_for_selector("#cover[hidden], #fault:not([hidden])", state="attached")
        return self.settle()

    def stopped(self):
        self.page.wait_for_selector("#fault:not([hidden])")
        return self

    def send(self, request):
        """A short cut to a screen."""
        self.python(f"from fakeillusions.ui.requests import *\napp.send({request})")
        self.page.evaluate("dispatchEvent(new Event('blur'))")  # any event brings a frame
        return self.settle()

    @property
    def fault(self):
        """What the page says in place of the game."""
        return self.page.inner_text("#fault p") if self.page.is_visible("#fault") else None

    def python(self, source):
        """The JSON value of the last line, which runs in the page. `app` is the game."""
        *lines, last = source.strip().splitlines()
        code = "\n".join(["import json; app = window.game", *lines, f"json.dumps({last})"])
        script = """code => {
            const { python, window } = fakeillusions;
            python.globals.set("window", window);
            return python.runPython(code);
        }"""
        return json.loads(self.page.evaluate(script, code))

    def until(self, condition):
        """Lets frames pass until a Python expression is true."""
        deadline = time.monotonic() + PATIENCE / 1000
        while time.monotonic() < deadline:
            self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
            assert self.fault is None, self.page.text_content("#fault")
            if self.python(f"bool({condition})"):
                return self
            self.page.wait_for_timeout(50)
        raise TimeoutError(condition)

    def settle(self):
        return self.until("not app.effects.resting and app.effects.faded_in >= 1")

    @property
    def at(self):
        return self.python("type(app.screen).__name__")

    @property
    def keys(self):
        return self.python("[one.key for one in app.controls()]")

    def place(self, key):
        """The middle of a control, in CSS pixels."""
        assert key in self.keys, f"{self.at} has no {key}, only {self.keys}"
        x, y = self.python(f"app.viewport.pose.apply(app.inputs.focus.control({key!r}).box.centre)")
        ratio = self.page.evaluate("devicePixelRatio")
        return x / ratio, y / ratio

    def click(self, *keys):
        has_touch = self.page.evaluate("navigator.maxTouchPoints > 0")
        for key in keys:
            press = self.page.touchscreen.tap if has_touch else self.page.mouse.click
            press(*self.place(key))
            self.settle()
        return self

    def answer(self):
        self.click(f"pick{self.python('app.screen.view.board.faker')}")
        return self.until("any(one.key == 'next' for one in app.controls())")

    def watch_demonstration(self):
        while "pick1" not in self.keys:
            self.click("next")
        return self.answer().click("next")

    def beat_level(self):
        while self.at == "BoardScreen":
            self.answer().click("next")
        return self

    def wait_for_offline_copy(self):
        self.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        return self

    def calls_while_still(self, seconds):
        """How many functions the page and Python run, once the screen has come to rest."""
        self.until("window._last_tick is None")
        session = self.page.context.new_cdp_session(self.page)
        session.send("Profiler.enable")
        session.send("Profiler.startPreciseCoverage", {"callCount": True})
        self.page.wait_for_timeout(1000 * seconds)
        scripts = session.send("Profiler.takePreciseCoverage")["result"]
        session.detach()
        return sum(one["ranges"][0]["count"] for script in scripts for one in script["functions"])

    def choose_file(self, key, path):
        with self.page.expect_file_chooser() as waiting:
            self.click(key)
        before = self.python("id(app.screen)")
        waiting.value.set_files(path)
        return self.until(f"id(app.screen) != {before}").settle()

    @property
    def words(self):
        return self.python("' '.join(one.label for one in app.describe())")

    def download(self, key):
        """The name and the content of the file that a control hands over."""
        with self.page.expect_download() as waiting:
            self.click(key)
        return waiting.value.suggested_filename, waiting.value.path().read_bytes()

    def pixels(self):
        """What is really on the screen."""
        return np.asarray(Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")).astype(int)
