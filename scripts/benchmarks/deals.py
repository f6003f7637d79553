"""The rows on dealing a board."""

from scripts.benchmarks.baselines import PYLLUSION
from scripts.benchmarks.table import faster, probe, row


def deal(desktop, folder):
    ours, theirs = probe(desktop, "probes.deal", folder), probe(desktop, "baselines.pyllusion")
    for id in PYLLUSION:
        faster(f"Dealing and drawing {id}", ours[f"{id}-1"], "Pyllusion", theirs[id])
    late = sum(ms > 55 for ms in ours.values())
    slowest = max(ours, key=ours.get)
    what = f"The slowest of {len(ours)} steps ({slowest})"
    row(
        what,
        f"{ours[slowest]:.1f} ms",
        "",
        f"{late} over 55 ms",
        "about 50 ms",
        ours[slowest] <= 55,
    )
