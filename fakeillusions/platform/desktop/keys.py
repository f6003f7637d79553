"""What the game is told about a key. Each system's window leaves out a held key's repeats."""

from pyglet.window import key

KEY_NAMES = {
    key.ESCAPE: "escape",
    key.ENTER: "enter",
    key.SPACE: "space",
    key.LEFT: "left",
    key.RIGHT: "right",
    key.UP: "up",
    key.DOWN: "down",
    key.PAGEUP: "page up",
    key.PAGEDOWN: "page down",
    key.BACKSPACE: "backspace",
    key.DELETE: "delete",
    key.HOME: "home",
    key.END: "end",
    key.F5: "f5",
    key.NUM_ENTER: "enter",
    # These are the keypad without Num Lock.
    key.NUM_LEFT: "left",
    key.NUM_RIGHT: "right",
    key.NUM_UP: "up",
    key.NUM_DOWN: "down",
    key.NUM_PAGE_UP: "page up",
    key.NUM_PAGE_DOWN: "page down",
}


def is_shortcut(modifiers: int) -> bool:
    """Windows reports AltGr as Ctrl with Alt, and AltGr+V types @ on a Czech keyboard."""
    return bool(modifiers & key.MOD_ACCEL) and not modifiers & key.MOD_ALT
