from fakeillusions import platform
from fakeillusions.platform.desktop import DESKTOP

platform.install(DESKTOP)
DESKTOP.speaker.can_play = lambda: False  # only a game in a real window is heard
DESKTOP.clipboard.copy = DESKTOP.clipboard.ask_to_paste = lambda *_: None  # or has a clipboard
