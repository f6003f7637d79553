"""`python -m scripts.pin_release N` records what release N promises, in tests/samples."""

import json
import sys

from fakeillusions.cli.dispatch import COMMANDS
from fakeillusions.game.puzzle import Puzzle
from tests.figure_digests import digest
from tests.support import BUILT_IN, SAMPLES
from tests.surface import flags_of, kit_surface

SEEDS = 0, 4821


def write_once(name: str, content: object) -> None:
    with (SAMPLES / name).open("x", encoding="utf-8") as file:
        print(json.dumps(content, indent=1, ensure_ascii=False), file=file)


def new_digests(release: int) -> dict[str, dict[str, str]]:
    """Of the levels that no earlier release has pinned."""
    earlier = [json.loads(path.read_text("utf-8")) for path in SAMPLES.glob("figures-*.json")]
    pinned = {code for one in earlier for codes in one.values() for code in codes}
    digests: dict[str, dict[str, str]] = {}
    for plugin in BUILT_IN:
        for level in range(1, len(plugin.illusion.levels) + 1):
            for puzzle in (Puzzle(plugin.id, level, 50, seed) for seed in SEEDS):
                if puzzle.code not in pinned:
                    codes = digests.setdefault(plugin.id, {})
                    codes[puzzle.code] = digest(plugin.illusion, puzzle, release)
    return digests


if __name__ == "__main__":
    release = int(sys.argv[1])
    flags = {command: flags_of(command) for command in ("", *COMMANDS)}
    write_once(f"surface-{release}.json", {"kit": kit_surface(), "flags": flags})
    write_once(f"figures-{release}.json", new_digests(release))
