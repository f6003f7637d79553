"""The rows on what a frame costs."""

import sys
import time
from pathlib import Path

from scripts.benchmarks.table import at_most, faster, probe, row

IDLE_SECONDS = 20


def frame(desktop, folder):
    ours = probe(desktop, "frame_probes.frame", folder, shapes := folder / "shapes.json")
    empty = probe(desktop, "baselines.frame", False)["ms"]
    drawn = probe(desktop, "baselines.frame", True, shapes)["ms"]
    what = f"A 1920x1080 frame of the heaviest moving board ({ours['name']})"
    at_most(what, ours["ms"][0], "Empty window", empty[0], "ms", 6)
    faster("The same frame", ours["ms"][0], "`arcade.draw_*` with MSAA", drawn[0])
    at_most("The same frame, on the clock", ours["ms"][1], "Empty window", empty[1], "ms", 6)
    at_most(
        f"The median of {ours['moving']} moving steps",
        ours["median"],
        "Empty window",
        empty[0],
        "ms",
        6,
    )


def rate(desktop, folder):
    ours = probe(desktop, "frame_probes.rate", folder)["rate"]
    what = "Frames a second of a light, moving 640x360 screen"
    row(what, f"{ours:.1f}", "", "", "59 to 61", 59 <= ours <= 61)


def idle(desktop, folder):
    arguments = "--data-dir", folder, "--skip-warning", "--puzzle", "ebbinghaus-1-50-1"
    game = desktop.start(sys.executable, "-m", "fakeillusions", *arguments)

    def seconds():
        threads = Path(f"/proc/{game.pid}/task").glob("*/schedstat")
        return sum(int(path.read_text().split()[0]) for path in threads) / 1e9

    time.sleep(3)
    before = seconds()
    time.sleep(IDLE_SECONDS)
    share = (seconds() - before) / IDLE_SECONDS
    desktop.close_games()
    row(
        "Processor use on a still board",
        f"{share:.3%}",
        "One core",
        "",
        "under 0.5%",
        share < 0.005,
    )
