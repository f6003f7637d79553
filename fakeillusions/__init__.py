"""An optical-illusion game. Plugins import `fakeillusions.kit`; the rest is private."""

TITLE = "Fake Illusions"
