"""The rows on dealing a board."""

from statistics import median

from scripts.benchmarks.baselines import PYLLUSION
from scripts.benchmarks.table import faster, probe, row

LONGEST = 50  # milliseconds


def deal(desktop, folder):
    ours = probe(desktop, "probes.deal", folder)
    late, slowest = sum(ms > LONGEST for ms in ours.values()), max(ours, key=ours.get)
    row(
        f"The slowest deal of {len(ours)} steps ({slowest})",
        f"{ours[slowest]:.0f} ms",
        f"The median: {median(ours.values()):.0f} ms",
        f"{late} over {LONGEST} ms",
        f"at most {LONGEST} ms",
        not late,
    )


def pyllusion(desktop, folder):
    ours = probe(desktop, "probes.deal", folder, [f"{id}-1" for id in PYLLUSION])
    theirs = probe(desktop, "baselines.pyllusion")
    for id in PYLLUSION:
        faster(f"Dealing and drawing {id}", ours[f"{id}-1"], "Pyllusion", theirs[id])
