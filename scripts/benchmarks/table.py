"""Runs a probe, and prints a row of the table."""

import json
import subprocess
import sys
import time

from tests.support import ROOT


def probe(desktop, name, *arguments):
    module, function = name.split(".")
    command = [sys.executable, "-m", f"scripts.benchmarks.{module}", function]
    command += [json.dumps(one, default=str) for one in arguments]
    start = time.time()
    figures = json.loads(subprocess.check_output(command, env=desktop.environment, cwd=ROOT))
    return figures | ({"ms": 1000 * (figures["at"] - start)} if "at" in figures else {})


def row(what, ours, baseline, result, target, met):
    print(
        f"| {what} | {ours} | {baseline} | {result} | {target} | {'Yes' if met else 'No'} |",
        flush=True,
    )


def at_most(what, ours, name, theirs, unit, times):
    ratio = ours / theirs
    figures = f"{ours:.{ours < 100:d}f} {unit}", f"{name}: {theirs:.{theirs < 100:d}f} {unit}"
    row(what, *figures, f"{ratio:.2f} times", f"at most {times} times", ratio <= times)


def faster(what, ours, name, theirs):
    figures = f"{ours:.1f} ms", f"{name}: {theirs:.0f} ms", f"{theirs / ours:.1f} times as fast"
    row(what, *figures, "10 times as fast", theirs / ours >= 10)
