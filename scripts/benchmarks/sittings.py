"""The rows on a classroom with many old sittings."""

from scripts.benchmarks.table import at_most, probe
from tests.support import ROOT


def _with_sittings(folder, count):
    """Each with its backup and its lock, but with no index, as the first release left them."""
    (results := folder / "results").mkdir(parents=True)
    saved = (ROOT / "tests/samples/results-1.json").read_bytes()
    for number in range(count):
        name = f"20200101-080000-{number:06}.json"
        for file in (name, f"{name}.bak", f".{name}.lock"):
            (results / file).write_bytes(saved)
    return folder


def sittings(desktop, folder):
    few, many = (
        probe(desktop, "probes.sittings", _with_sittings(folder / str(count), count))
        for count in (10, 1000)
    )
    for key, what in (
        ("results", "Opening Results with 1,000 old sittings"),
        ("lesson", "Opening a lesson with 1,000"),
        ("first", "The same, the first time, with no index"),
    ):
        at_most(what, many[key], "With 10", few[key], "ms", 2)
