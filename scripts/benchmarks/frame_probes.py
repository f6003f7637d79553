"""Probes of the frames of the real program, in a real window."""

import time

from scripts.benchmarks.meters import milliseconds, report, run
from scripts.benchmarks.probes import after_first_frame, all_levels, open_board, show


def frame(folder, path):
    def cost(window, plugin, level, frames):
        if not open_board(window, plugin, level).moves:
            return [0, 0]
        show(window)
        return milliseconds(lambda: show(window), frames)

    def then(window):
        import json
        from pathlib import Path

        costs = {pair: cost(window, *pair, 7)[0] for pair in all_levels(window)}
        finalists = sorted(costs, key=costs.get)[-5:]
        ms, heaviest = max(
            ((cost(window, *one, 100), one) for one in finalists), key=lambda r: r[0]
        )
        open_board(window, *heaviest)
        Path(path).write_text(json.dumps(shapes := _discs_and_rectangles(window._game.frame())))
        name = f"{heaviest[0].id}, level {heaviest[1]}, {len(shapes)} shapes"
        moving = sorted(filter(None, costs.values()))
        report(ms=ms, name=name, moving=len(moving), median=moving[len(moving) // 2])

    after_first_frame(folder, "1920x1080", then)


def rate(folder):
    """The window's own loop runs, with a game that never stops moving."""

    def then(window):
        flip, tick, times = window.flip, window._game.tick, []

        def counted():
            flip()
            times.append(time.perf_counter())
            if len(times) == 660:
                report(rate=600 / (times[-1] - times[59]))

        window.flip, window._game.tick = counted, lambda seconds: tick(seconds) or True
        window._wake()

    after_first_frame(folder, "640x360", then)


def _discs_and_rectangles(frame):
    """For each shape of the frame, one of the same size that arcade can draw."""
    from dataclasses import replace

    from fakeillusions.kit import Group, Polygon
    from fakeillusions.render.batch import flatten
    from fakeillusions.render.row import Kind, column, columns

    def uncut(shape):
        """The renderer cuts up a polygon of many corners, which here must count as one shape."""
        if isinstance(shape, Group):
            return replace(shape, shapes=map(uncut, shape.shapes))
        if isinstance(shape, Polygon):
            return replace(shape, points=shape.points[:: -(-len(shape.points) // 8)])
        return shape

    shapes = []
    for row in flatten([uncut(Group(frame.picture.shapes, frame.viewport.pose))]).rows.tolist():
        origin, across, down = (
            complex(*row[columns(name)]) for name in ("origin", "x_axis", "y_axis")
        )
        left, top, right, bottom = row[columns("bounds")]
        middle = origin + across * (left + right) / 2 + down * (top + bottom) / 2
        kind, (*halves, corner, _) = row[column("kind")], row[columns("geometry_a")]
        is_round = kind in (Kind.ELLIPSE, Kind.SECTOR) or (
            kind == Kind.BOX and corner >= max(halves)
        )
        size = (right - left) * abs(across), (bottom - top) * abs(down)
        shapes.append([is_round, middle.real, middle.imag, *size])
    return shapes


if __name__ == "__main__":
    run(globals())
