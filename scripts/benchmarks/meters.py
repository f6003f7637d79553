"""What every probe measures with. It imports nothing heavy, so that it costs a launch nothing."""

import json
import os
import sys
import time


def report(**figures):
    print(json.dumps(figures), flush=True)
    os._exit(0)


def megabytes():
    with open("/proc/self/statm") as file:  # noqa: PTH123
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def finish():
    from pyglet import gl

    gl.glFinish()


def milliseconds(work, times):
    """The median processor time, over all threads, and the median time on the clock."""
    spent = []
    for _ in range(times):
        start = time.process_time(), time.perf_counter()
        work()
        spent.append((time.process_time() - start[0], time.perf_counter() - start[1]))
    return [1000 * sorted(column)[times // 2] for column in zip(*spent, strict=True)]


def count_flips(window, frames=400):
    """Reports the frames a second, once the first 60 have settled it."""
    flip, times = window.flip, []

    def counted():
        flip()
        times.append(time.perf_counter())
        if len(times) == 60 + frames:
            report(rate=frames / (times[-1] - times[59]))

    window.flip = counted


def run(probes):
    probes[sys.argv[1]](*map(json.loads, sys.argv[2:]))
