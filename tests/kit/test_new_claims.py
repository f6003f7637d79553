"""Kit 2's claims accept the honest samples, and refuse each way of breaking them."""

import math
from functools import cache

import numpy as np
import pytest

from fakeillusions.cli import main
from fakeillusions.fairness import marks, rules
from fakeillusions.fairness.camera import Camera
from fakeillusions.fairness.measure import measure
from fakeillusions.game.board import deal_board
from fakeillusions.game.display import Display
from fakeillusions.game.library import load_file
from fakeillusions.game.moment import Moment
from fakeillusions.game.puzzle import Puzzle
from fakeillusions.kit import Disc, Group, Pose, SameCount, polar
from fakeillusions.kit.blobs import blobs
from fakeillusions.kit.engine_shapes import Picture
from fakeillusions.kit.pen import Pen
from fakeillusions.render.renderer import render
from fakeillusions.render.viewport import Viewport
from tests.support import SAMPLES

CONTRAST, COUNT, ROUND = "contrast_contrast", "solitaire", "orbison"
FOLLOWS, PATCH, LENS, COURSE = (
    "curvature_blindness",
    "drifting_patch",
    "gravity_lens",
    "double_drift",
)
NAMES = [CONTRAST, COUNT, ROUND, FOLLOWS, PATCH, LENS, COURSE]


def path_of(name):
    return SAMPLES / "kit-2" / f"{name}.py"


@cache
def sample(name):
    return load_file(path_of(name))


def board_of(plugin, difficulty=50):
    return deal_board(plugin.illusion, Puzzle(plugin.id, 1, difficulty, 2), Display())


def camera_on(board):
    return Camera(board, Viewport(1280, 720), Moment(0.4))


def covered_by(shapes):
    return ["targets=", f"covers=[{shapes}], targets="]


# Each is a rule, a sample, and the edits that break it.
WRONG = {
    "contrast: wrong sign": ("amount", CONTRAST, ["(alone, amid)", "(amid, alone)"]),
    "contrast: always off": ("honest", CONTRAST, ["contrast, error)", "contrast, error or 4)"]),
    "contrast: veiled": ("honest", CONTRAST, covered_by("Disc(amid.at, 34, GREY, opacity=0.1)")),
    "contrast: under others": (
        "visible",
        CONTRAST,
        covered_by("speckled(108, 20, 30, 1), speckled(-68, 20, 90, 2)"),
    ),
    "count: too few": ("amount", COUNT, ["fewer + round(error)", "fewer + round(error / 2)"]),
    "count: a stray dot": ("honest", COUNT, covered_by("Disc((55, 55), RADIUS, 16)")),
    "count: hidden dots": (
        "visible",
        COUNT,
        covered_by("Disc(inner[0].at, 7, 140), Disc(outer[0].at, 7, 140)"),
    ),
    "count: touching dots": ("visible", COUNT, ["PITCH, RADIUS = 15", "PITCH, RADIUS = 9"]),
    "round: wrong sign": ("amount", ROUND, ["fan.size, error)", "fan.size, -error)"]),
    "round: always off": ("honest", ROUND, ["fan.size, error)", "fan.size, error or 2)"]),
    "round: thickened": (
        "honest",
        ROUND,
        covered_by("Ellipse((8, 0), circle.width + 6, circle.height, outline=3.5)"),
    ),
    "round: a stand-in": (
        "visible",
        ROUND,
        ["turn=90", "240, turn=90", *covered_by("Ellipse((8, 0), 70, 80, outline=3)")],
    ),
    "follows: too little": ("amount", FOLLOWS, ["error / 100", "error / 140"]),
    "follows: always off": ("honest", FOLLOWS, ["error / 100", "(error or 25) / 100"]),
    "follows: another curve": (
        "honest",
        FOLLOWS,
        ["= course(wave, error / 100)", "= [at + (0, 3) for at in course(wave, error / 100)]"],
    ),
    "follows: painted over": ("honest", FOLLOWS, covered_by("Curve(course(wave, 1), 3.5, 30)")),
    "patch: wrong sign": ("amount", PATCH, ["span=(row.gap", "span=(-row.gap"]),
    "patch: off along the row": ("honest", PATCH, ["2 / 3, 0)", "2 / 3, 3)"]),
    "patch: half covered": ("honest", PATCH, covered_by("Rect((22, 0), 30, 60, GREY)")),
    "patch: a stand-in": (
        "visible",
        PATCH,
        ["patch(Point(shift * 2 / 3, 0), drifted)", "soft_disc((shift * 2 / 3, 0), RADIUS, GREY)"],
    ),
    "patch: a bold one on top": ("visible", PATCH, covered_by("Disc((6, 0), 26, 0)")),
    "lens: too much": ("amount", LENS, ["error / 200", "error / 150"]),
    "lens: a dot grown sideways": (
        "honest",
        LENS,
        covered_by("Disc(pairs[0][0].at + (3, 0), 7.5)"),
    ),
    "lens: the faker's discs darken": ("marked", LENS, ["mass, 130", "mass, 130 - error"]),
    "course: wrong sign": ("amount", COURSE, ["90 + error", "90 - error"]),
    "course: bowed": ("honest", COURSE, ["90 + error)", "90 + error) + (4 * way * way, 0)"]),
    "course: standing still": ("visible", COURSE, ["REACH * way, 90", "REACH, 90"]),
    "course: hidden on its way": ("visible", COURSE, covered_by("Rect((0, 50), 120, 100, GREY)")),
}

# Other honest uses of the claims.
NOISY = "Disc((x, 0), radius, Noise(seed, GRAIN, *greys_around(GREY, contrast)))"
STRIPES = "Grating(12, *greys_around(GREY, contrast), turn=seed)"
ALSO_FAIR = {
    "contrast of gratings": (CONTRAST, [NOISY, f"Rect((x, 0), radius, radius, {STRIPES})"]),
    "contrast of soft gratings": (
        CONTRAST,
        [NOISY, f"soft_disc((x, 0), radius, {STRIPES})", "pair.surround,", "0,"],
    ),
    "count in one colour": (COUNT, ["RADIUS, 250", "RADIUS, 16"]),
    "a filled ellipse": (ROUND, [", outline=3.5", ""]),
    "a plain disc on its course": (COURSE, ["patch = soft", "patch = Disc(at, 9) or soft"]),
}


def edited(name, edits, folder):
    text = "from fakeillusions.kit import *\n" + path_of(name).read_text("utf-8")
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert text.count(old) == 1
        text = text.replace(old, new)
    (folder / "edited.py").write_text(text, "utf-8")
    return load_file(folder / "edited.py")


def faults_of(board):
    """Lazily, the cheapest rules first."""
    camera = camera_on(board)
    yield from rules.truth(board, measure(camera))
    yield from rules.targets_are_seen(camera)
    yield from marks.only_the_claim_differs(camera)


@pytest.mark.parametrize("name", NAMES)
def test_a_sample_is_fair_on_one_board(name):
    assert list(faults_of(board_of(sample(name)))) == []


@pytest.mark.parametrize("name", NAMES)
def test_a_negative_error_opposes_the_illusion(name):
    board = board_of(sample(name), difficulty=60)
    readings = measure(camera_on(board.with_amount(-board.amount)))
    assert readings[board.faker - 1].agrees_with(-board.amount)


@pytest.mark.slow
@pytest.mark.parametrize("flags", ["--thorough", "--preset comfort"])
@pytest.mark.parametrize("name", NAMES)
def test_a_sample_passes_the_whole_check(name, flags):
    assert main(["check", str(path_of(name)), *flags.split()]) == 0


@pytest.mark.sweep(everyday=10)
@pytest.mark.parametrize(("rule", "name", "edits"), WRONG.values(), ids=WRONG)
def test_a_broken_sample_fails_its_rule(rule, name, edits, tmp_path):
    assert any(fault.rule == rule for fault in faults_of(board_of(edited(name, edits, tmp_path))))


@pytest.mark.parametrize(("name", "edits"), ALSO_FAIR.values(), ids=ALSO_FAIR)
def test_another_honest_use_of_a_claim_is_fair(name, edits, tmp_path):
    assert list(faults_of(board_of(edited(name, edits, tmp_path)))) == []


def drawn(guide, ground):
    return render(Picture(ground, [Group(guide.shapes, Pose((640, 360)))]), Viewport(1280, 720))[
        ..., 0
    ]


@pytest.mark.parametrize("name", [ROUND, FOLLOWS, PATCH, LENS, COURSE])
def test_a_guide_finds_a_gap_as_large_as_the_error(name):
    board, pen = board_of(sample(name)), Pen(240, 1)
    honest, faking = (board.figure(board.candidates[0], 1, error).claim for error in (0, 10))
    assert honest.guide(pen, 1).gap < 1e-6
    expected = 10 * faking.leverage() / (2 if name == ROUND else 1)  # shared by two sides
    assert faking.guide(pen, 1).gap == pytest.approx(expected, rel=0.1)


@pytest.mark.parametrize(("error", "seam"), [(0, 0), (4, 26), (-4, 26)])
def test_contrast_swatches_show_a_seam_only_if_they_differ(error, seam):
    board = board_of(sample(CONTRAST))
    guide = board.figure(board.candidates[0], 0, error).claim.guide(Pen(150, 1), 1)
    rows = drawn(guide, 150)[[350, 370], 645:675]
    assert np.ptp(rows, axis=1).max() == pytest.approx(seam, abs=1)


@pytest.mark.parametrize(("more", "fewer"), [(1, 1), (9, 14), (150, 149)])
def test_every_dot_has_a_seat_of_its_own_in_the_wreath(more, fewer):
    dots = [Disc(polar(9 * math.sqrt(n), 137.5 * n), 4, 255) for n in range(more + fewer)]
    guide = SameCount(dots[:more], dots[more:]).guide(Pen(0, 1), 1)
    assert len(blobs(drawn(guide, 0) > 250)) == more + fewer


def test_a_blob_tells_a_dot_from_a_stroke():
    ys, xs = np.mgrid[-20:20, -20:20] + 0.3
    [blob] = blobs(np.hypot(xs, ys) < 15)
    assert blob.spread == pytest.approx(1, abs=0.01)
    [bar] = blobs((abs(xs) < 3) & (abs(ys) < 12))
    assert bar.spread > 2


def test_blobs_joins_runs_that_meet_further_down():
    comb = np.zeros((9, 14), bool)
    comb[0:6, 0:9:2] = comb[6, 0:9] = comb[2:4, 11:13] = True
    assert sorted((blob.area, blob.centre[0]) for blob in blobs(comb)) == [(4, 12), (39, 4.5)]
    assert blobs(np.zeros((3, 3), bool)) == []
