"""Players who never aim and click: each makes a choice in their own way."""

import random

from tests.player import Player


class Dweller(Player):
    """Points with a shaky hand, and never presses."""

    shake = random.Random(3)

    @staticmethod
    def can_press(control):
        return not control.click_only

    def choose(self, key, along=0.5):
        x, y = self.pixel(key, along)
        self.app.move((0, 0))
        self.app.tick(0.01)
        self.rest_at((x, y), self.app.inputs.settings.dwell_time + 0.3)

    def rest_at(self, pixel, seconds, jitter=12):
        for _ in range(round(seconds / 0.25)):
            self.app.move(tuple(at + self.shake.uniform(-jitter, jitter) for at in pixel))
            self.app.tick(0.25)


class Switcher(Player):
    """Watches the ring, and presses one switch when it is on the row and then on the control."""

    presses, parked_at = 0, (1, 1)

    @staticmethod
    def can_press(control):
        return control.press is not None and not control.click_only

    def choose(self, key, along=0.5):
        app = self.app
        for _ in range(60):
            if key not in app.inputs.focus.ringed or app.effects.resting:
                app.tick(app.inputs.settings.scan_time)
            elif app.inputs.focus.key == key:
                return self.press()
            else:
                self.press()
        raise AssertionError(f"the scan never reached {key} on {self.at}")

    def press(self):
        self.presses += 1
        if self.presses % 2:
            self.app.key("space")
        else:
            self.tap(self.parked_at)


class Typist(Player):
    can_press = staticmethod(Switcher.can_press)

    def choose(self, key, along=0.5):
        app, number = self.app, self.control(key).number
        for digit in str(number or ""):
            app.key(digit)
        if self.screen.is_typed_in and not app.inputs.focus.ringed:
            app.key("down")  # out of the text, where Right moves the caret
        for _ in range(60):
            if app.inputs.focus.key == key:
                return app.key("enter")
            app.key("right")
        raise AssertionError(f"the arrows never reached {key} on {self.at}")


class Gamer(Player):
    """Has only a controller, and has changed no setting."""

    can_press = staticmethod(Switcher.can_press)
    step, press = "pad right", "pad a"

    def choose(self, key, along=0.5):
        for _ in range(90):
            if key == self.app.inputs.focus.key and self.app.inputs.focus.ringed:
                return self.app.key(self.press)
            self.app.key(self.step)
        raise AssertionError(f"the controller never reached {key} on {self.at}")
