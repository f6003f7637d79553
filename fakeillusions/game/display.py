"""What a board is seen on, and by whom."""

from dataclasses import dataclass

from fakeillusions.kit.tone import NEUTRAL, Tone

# Comfort mode shows stripes between these levels: half the contrast or less, whether that is
# taken as a difference or as a ratio of luminances.
MUTED = Tone(122, 200)


@dataclass(frozen=True)
class Display:
    scale: float = 1  # pixels per design unit
    tone: Tone = NEUTRAL
    smallest: float = 1  # the least difference in levels that this player sees on this screen
    comfort: bool = False
    large: bool = False  # numbers and buttons
    fewer: bool = False  # candidates
    keypad: bool = False
