import math

import numpy as np
import pytest

from fakeillusions.kit import (
    FAR,
    Curve,
    Disc,
    Ellipse,
    Group,
    Line,
    Polygon,
    Pose,
    Ramp,
    Rect,
    Ring,
    Sector,
    polar,
    spread,
)
from fakeillusions.kit.colour import to_light
from fakeillusions.kit.engine_shapes import Picture, Text
from fakeillusions.kit.tone import Tone
from fakeillusions.render.renderer import render
from fakeillusions.render.viewport import Viewport

AT = (300.3, 200.7)
STAR = [polar(80 if step % 2 else 40, 36 * step) + AT for step in range(10)]
HOOP = [polar(60, angle) + AT for angle in spread(0, 355, 72)]


def grey(*shapes, backdrop=0, brightness=50):
    return render(Picture(backdrop, shapes), Viewport(1280, 720), Tone.at(brightness))[..., 0]


def light(*shapes):
    return to_light(grey(*shapes))


@pytest.mark.parametrize(
    ("shape", "area"),
    [
        (Disc(AT, 40, 255), math.pi * 1600),
        (Disc(AT, 40, 255, soft=10), math.pi * 1600),
        (Ellipse(AT, 120, 50, 255, turn=25), math.pi * 60 * 25),
        (Rect(AT, 90, 40, 255, turn=33), 3600),
        (Rect(AT, 90, 40, 255, corner=20), 50 * 40 + math.pi * 400),
        (Ring(AT, 50, 6, 255), math.tau * 300),
        (Sector(AT, 20, 60, 10, 290, 255), math.pi * 3200 * 290 / 360),
        (Sector(AT, 0, 60, 10, -45, 255), math.pi * 3600 / 8),
        (Line((100, 100), (400, 500), 0.4, 255), 200),
        (Curve(HOOP, 8, 255, closed=True, opacity=0.5), math.tau * 60 * 4),
        (Polygon([(100, 100), (200, 100), (130, 180)], 255), 4000),
        (Polygon(STAR, 255), 10 * 1600 * math.sin(math.radians(36))),
        (Group([Rect(AT, 500, 300, 255)], clip=Disc(AT, 40)), math.pi * 1600),
        (Group([Disc((0, 0), 20, 255)], Pose(AT, 40, 2, True)), math.pi * 1600),
    ],
)
def test_a_shape_gives_the_light_of_its_area(shape, area):
    assert light(shape).sum() == pytest.approx(area, rel=0.01)


def test_two_large_polygons_in_separate_groups_keep_their_own_points():
    moved = Polygon([point + (400, 0) for point in STAR], 255)
    both = light(Group([Polygon(STAR, 255)]), Group([moved]))
    assert both[:, :500].sum() == pytest.approx(both[:, 500:].sum(), rel=0.001) != 0


def test_a_group_is_posed_as_its_pose_says():
    pose = Pose((600, 300), 30, 2, mirror=True)
    ys, xs = np.nonzero(grey(Group([Disc((50, 20), 5, 255)], pose)) > 187)
    assert (xs.mean() + 0.5, ys.mean() + 0.5) == pytest.approx(pose.apply((50, 20)), abs=0.2)


def test_every_grey_is_exact():
    bars = [Rect((5 * level + 2.5, 50), 5, 100, level) for level in range(256)]
    assert grey(*bars, backdrop=77)[50, 2::5].tolist() == list(range(256))


@pytest.mark.parametrize("brightness", [0, 50, 100])
def test_edges_move_by_tenths_of_a_pixel_at_any_brightness(brightness):
    for step in range(10):
        row = to_light(
            grey(Rect((0, 50), 200 + step / 5, 40, 255), brightness=brightness)[50, :110]
        )
        width = ((row - row[-1]) / (row[0] - row[-1])).sum()
        assert width == pytest.approx(100 + step / 10, abs=0.02)


@pytest.mark.parametrize(("brightness", "ends"), [(0, [0, 200]), (50, [0, 255]), (100, [55, 255])])
def test_brightness_brings_white_down_or_lifts_black(brightness, ends):
    picture = grey(Disc(AT, 40, 255), brightness=brightness)
    assert [picture[0, 0], picture[200, 300]] == ends


def test_a_shallow_ramp_is_dithered_to_the_right_mean():
    picture = grey(Rect((200, 40), 400, 80, Ramp((0, 0), (400, 0), 100, 102)))
    means = picture[:80, :400].reshape(80, 10, 40).mean(axis=(0, 2))
    assert means == pytest.approx(100.1 + np.arange(10) / 5, abs=0.05)


def test_text_is_centred_and_outlined():
    picture = grey(Text("808", (400, 300), 80, 16), backdrop=128)
    ys, xs = np.nonzero(picture == 16)
    assert (xs.mean(), ys.mean()) == pytest.approx((400, 300), abs=2)
    assert np.nonzero(picture == 240)[1].min() < xs.min() - 2


@pytest.mark.parametrize("size", [(320, 240), (1024, 768), (2560, 1080), (720, 1280), (3840, 2160)])
def test_no_bars_and_no_stretching(size):
    picture = render(Picture(99, [Disc((640, 360), 100, 255)]), Viewport(*size))[..., 0]
    assert {*picture[[0, -1]].flat, *picture[:, [0, -1]].flat} == {99}
    for pixels in np.nonzero(picture > 200):  # a disc's spread is half its radius, either way
        assert pixels.std() == pytest.approx(50 * Viewport(*size).scale, abs=0.1)


def test_zoom_runs_from_pixel_for_pixel_to_fit_with_a_notch_at_each_multiple():
    notches = Viewport(3840, 2160).whole_zooms
    assert [Viewport(3840, 2160, zoom).scale for zoom in notches] == [1, 2, 3]
    assert Viewport(1280, 720).whole_zooms == []
    assert Viewport(640, 360, 0).scale == 0.5


@pytest.mark.parametrize("turn", [0, 17, 45])
@pytest.mark.parametrize("kind", ["star", "box", "ring", "clipped box"])
def test_a_shape_drawn_in_pieces_has_no_seam_and_its_true_area(kind, turn):
    """Half-transparent, so that a pixel painted twice shows as well as one that is missed."""
    style = {"paint": 255, "opacity": 0.5}
    star = [polar(200 if step % 2 else 300, step * 9) for step in range(40)]
    box = Rect((0, 0), 500, 300, corner=40, **style)
    shape, area = {
        "star": (Polygon(star, **style), 20 * 200 * 300 * np.sin(np.radians(9))),
        "box": (box, 500 * 300 - (4 - np.pi) * 40**2),
        "ring": (Ring((0, 0), 250, 60, **style), 2 * np.pi * 250 * 60),
        "clipped box": (Group([box], clip=Disc((0, 0), 120)), np.pi * 120**2),
    }[kind]
    picture = Picture(0, [Group([shape], Pose((640.3, 360.4), turn))])
    levels = render(picture, Viewport(1280, 720))[..., 0]
    flat = np.bincount(levels[levels > 0]).argmax()
    assert levels.max() == flat
    beside = [np.roll(levels, way, axis) == flat for way in (-2, 2) for axis in (0, 1)]
    assert (np.logical_and.reduce(beside) & (levels < flat // 2)).sum() == 0
    assert to_light(levels).sum() / to_light(flat) == pytest.approx(area, rel=0.001)


@pytest.mark.parametrize("scale", [1, 0.06])
def test_a_landscape_that_runs_far_off_the_screen_has_no_seam(scale):
    """Its skyline is a whole number of waves, so its area is that of a box."""
    skyline = [(x, 20 * math.sin(x * math.tau / 100)) for x in range(-300, 301, 10)]
    land = Polygon([(-FAR, 0), *skyline, (FAR, 0), (FAR, FAR), (-FAR, FAR)], 255)
    levels = render(Picture(0, [Group([land], Pose((640, 360), 0, scale))]), Viewport(1280, 720))
    window = levels[:, 170:1110, 0]
    assert (window[382:] == 255).all() and (window[:338] == 0).all()
    assert to_light(window).sum() == pytest.approx(940 * 360, abs=30)


@pytest.mark.parametrize(("inner", "sweep"), [(0, 3), (0, 50), (200, 20)])
def test_a_narrow_sector_keeps_its_area_and_its_outline(inner, sweep):
    def lit(**style):
        sector = Sector((300, 360), inner, 300, -11, sweep, 255, **style)
        return to_light(render(Picture(0, [sector]), Viewport(1280, 720))[..., 0])

    assert lit().sum() == pytest.approx(math.pi * (300**2 - inner**2) * sweep / 360, rel=0.005)
    beside_its_edge = polar(250, -11) + polar(8, -101) + (300, 360)
    assert lit(outline=20)[int(beside_its_edge.y), int(beside_its_edge.x)] == pytest.approx(1)


def test_an_outline_of_many_corners_shows_no_trace_of_its_cells():
    corners = [polar(300, 4 * step) + (640, 360) for step in range(90)]
    outline = Polygon(corners, 255, outline=10)
    lit = to_light(render(Picture(0, [outline]), Viewport(1280, 720))[..., 0])
    down, across = np.indices(lit.shape) + 0.5
    away = np.abs(np.hypot(across - 640, down - 360) - 300)
    assert lit[away < 4].min() == pytest.approx(1) and lit[away > 6].max() == 0
