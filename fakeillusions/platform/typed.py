"""What the game is told of typed and pasted text, on every platform."""

import unicodedata

_JOINERS = "\u200c\u200d"  # Persian and Indian spelling needs them


def typed_characters(text: str) -> list[str]:
    """One key can type several. The space bar is left out, since it has a name."""
    return [character for character in plain_text(text) if not character.isspace()]


def plain_text(text: str) -> str:
    """Digits of every script become ASCII, and control and direction marks are dropped."""
    return "".join(
        str(unicodedata.decimal(character, character))
        for character in text
        if character.isprintable() or character.isspace() or character in _JOINERS
    )
