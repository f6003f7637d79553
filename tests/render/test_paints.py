"""Gratings, noise, bitmaps and soft discs, on real pixels."""

import math

import numpy as np
import pytest

from fakeillusions.kit import (
    Bitmap,
    Disc,
    Ellipse,
    Grating,
    Group,
    Line,
    Noise,
    Polygon,
    Pose,
    Ramp,
    Rect,
    Sector,
    greys_around,
    polar,
    soft_disc,
)
from fakeillusions.kit.colour import to_light
from fakeillusions.kit.engine_shapes import Faded, Picture
from fakeillusions.kit.geometry import undoing
from fakeillusions.kit.tone import Tone
from fakeillusions.render.renderer import render
from fakeillusions.render.viewport import Viewport

SIDE = 240
YS, XS = np.mgrid[:SIDE, :SIDE] + 0.5
MIDDLE = (SIDE / 2, SIDE / 2)


def levels_of(*shape, seed=0):
    return np.random.RandomState(seed).randint(256, size=shape)


TEXTURES = [
    Grating(17, 30, 220, at=(3, 4), turn=25),
    Grating(17, 30, 220, at=(3, 4), turn=25, square=True),
    Noise(5, 6, 30, 220, at=(3, 4), turn=25),
    Bitmap(levels_of(12, 16), 200, at=MIDDLE, turn=25),
]


def pixels(*shapes, brightness=50):
    """At one pixel a unit, from the origin."""
    viewport = Viewport(SIDE, SIDE)
    picture = Picture(0, [Group(shapes, undoing(viewport.pose))])
    return render(picture, viewport, Tone.at(brightness)).astype(int)


def sheet(paint):
    return Rect(MIDDLE, 4 * SIDE, 4 * SIDE, paint)


def grey(paint):
    return pixels(sheet(paint))[..., 0]


@pytest.mark.parametrize(
    ("period", "at", "turn"), [(24, (0, 0), 0), (31.5, (7, 3), 30), (40, (-5, 9), 270)]
)
def test_a_grating_is_a_sine_in_light_with_its_period_phase_and_direction(period, at, turn):
    x, y = polar(1, turn)
    share = 0.5 - 0.5 * np.cos(math.tau * ((XS - at[0]) * x + (YS - at[1]) * y) / period)
    wanted = to_light(40) + share * (to_light(210) - to_light(40))
    seen = to_light(grey(Grating(period, 40, 210, at=at, turn=turn)))
    assert np.abs(seen - wanted).max() < 0.01


def test_a_square_grating_has_sharp_edges_that_lie_between_pixels():
    row = grey(Grating(8, 0, 255, at=(0.25, 0), square=True))[0, :8]
    assert to_light(row) == pytest.approx([0, 0, 0.75, 1, 1, 1, 0.25, 0], abs=0.01)


@pytest.mark.parametrize("square", [False, True])
@pytest.mark.parametrize("period", [24, 3, 0.7])
def test_a_grating_between_greys_around_a_grey_has_its_light(period, square):
    dark, light = greys_around(150, 120)
    assert light - dark == pytest.approx(120)
    seen = to_light(grey(Grating(period, dark, light, square=square)))
    assert seen.mean() == pytest.approx(to_light(150), rel=0.005)


@pytest.mark.parametrize(
    "paint", [Grating(0.93, 0, 255), Grating(0.2, 0, 255, square=True), Noise(1, 0.05, 0, 255)]
)
def test_a_texture_finer_than_the_pixels_blends_instead_of_beating(paint):
    assert np.abs(to_light(grey(paint)) - 0.5).max() < 0.04


def test_greys_between_two_levels_are_shown_on_average():
    assert grey(Noise(1, 4, 100.25, 100.25)).mean() == pytest.approx(100.25, abs=0.04)


def test_noise_is_squares_of_its_grain_in_its_two_greys():
    seen = grey(Noise(3, 6, 40, 200, at=(2, 1)))[1:-5, 2:-4]
    assert set(seen.flat) == {40, 200}
    assert (seen == np.kron(seen[::6, ::6], np.ones((6, 6)))).all()


def test_noise_is_the_same_in_every_release():
    assert "".join(map(str, grey(Noise(7, 1, 0, 1))[0, :32])) == "11100011101110011011001001110011"


@pytest.mark.parametrize("seed", [0, 1, -4, 2**40 + 3])
def test_noise_is_even_and_unlike_its_neighbours_and_other_seeds(seed):
    one, again, other = (grey(Noise(each, 1, 0, 1, at=MIDDLE)) for each in (seed, seed, seed + 1))
    assert (one == again).all()
    shifted = [np.roll(one, step, (0, 1)) for step in ((0, 1), (1, 0), (1, 1), (0, 2), (16, 0))]
    for unlike in (0, other, one.T, one[::-1, ::-1], *shifted):
        assert (one == unlike).mean() == pytest.approx(0.5, abs=0.015)


def framed(levels, left, top):
    down, across = levels.shape[:2]
    at = (left + across / 2, top + down / 2)
    return Rect(at, across, down, Bitmap(levels, across, at=at))


@pytest.mark.parametrize("shape", [(30, 41), (41, 30, 3), (1, 1), (2, 3), (512, 512, 3)])
def test_a_bitmap_is_exact_at_one_pixel_a_unit(shape):
    levels = levels_of(*shape)
    seen = pixels(framed(levels, 10, 20))[20 : 20 + shape[0], 10 : 10 + shape[1]]
    assert (seen == np.atleast_3d(levels)[: SIDE - 20, : SIDE - 10]).all()


def test_bitmaps_and_large_polygons_share_a_picture():
    first, second = levels_of(50, 60, 3), levels_of(70, 40, seed=1)
    star, other = (
        Polygon([polar(20 + 15 * (n % 2), 3 * n) + (x, 190) for n in range(120)], 255)
        for x in (60, 170)
    )
    for _ in range(2):  # the second time, what the renderer remembers is used
        seen = pixels(
            star, framed(first, 0, 0), Group([other, framed(second, 80, 0)]), framed(first, 150, 0)
        )
        assert (seen[:50, :60] == first).all() and (seen[:50, 150:210] == first).all()
        assert (seen[:70, 80:120, 1] == second).all()
        assert (seen[140:] == pixels(star, other)[140:]).all()


def test_a_bitmap_paints_a_large_polygon_and_goes_on_beyond_its_edge():
    levels = levels_of(20, 20)
    star = [polar(100 + 10 * (n % 2), 3 * n) + MIDDLE for n in range(120)]
    seen = pixels(Polygon(star, Bitmap(levels, 20, at=MIDDLE)))[100:140, 100:140, 0]
    assert (seen == np.pad(levels, 10, "edge")).all()


@pytest.mark.parametrize("paint", TEXTURES)
def test_a_texture_stays_put_whatever_shape_it_paints(paint):
    shapes = [
        Disc((110, 130), 90, paint),
        Ellipse((125, 115), 200, 150, paint, turn=70),
        Rect((125, 115), 150, 150, paint, turn=40, corner=9),
        Line((30, 40), (200, 210), 120, paint),
        Sector((20, 20), 10, 300, 5, 80, paint),
        Polygon([(0, 0), (400, 20), (20, 400)], paint),
    ]
    wanted = grey(paint)[95:145, 95:145]
    for shape in shapes:
        assert np.abs(pixels(shape)[95:145, 95:145, 0] - wanted).max() <= 1


@pytest.mark.parametrize("paint", TEXTURES)
def test_a_texture_follows_its_group(paint):
    plain, shapes = grey(paint), [sheet(paint)]
    for group, wanted in [
        (Group(shapes, Pose((SIDE, 0), turn=90)), np.rot90(plain, -1)),
        (Group(shapes, Pose((SIDE, 0), mirror=True)), plain[:, ::-1]),
        (Faded(shapes, towards=100, share=1), 100),
    ]:
        assert np.abs(pixels(group)[..., 0] - wanted).max() <= 1
    halved = to_light(pixels(Group(shapes, opacity=0.5))[..., 0])
    assert np.abs(halved - to_light(plain) / 2).max() < 0.01
    doubled = to_light(pixels(Group(shapes, Pose(scale=2)))[..., 0]).reshape(120, 2, 120, 2)
    assert np.abs(doubled.mean(axis=(1, 3)) - to_light(plain)[:120, :120]).mean() < 0.01


@pytest.mark.parametrize(
    "paint",
    [
        Noise(1, 4, 0, 255),
        Grating(8, 0, 255, square=True),
        Bitmap(np.eye(SIDE) * 255, SIDE, at=MIDDLE),
    ],
)
def test_a_texture_follows_fading_and_brightness(paint):
    assert set(pixels(Faded([sheet(paint)], towards=55, share=0.6)).flat) == {33, 135}
    assert set(pixels(sheet(paint), brightness=0).flat) == {0, 200}
    assert set(pixels(sheet(paint), brightness=100).flat) == {55, 255}


def test_a_soft_disc_fades_like_a_bell_and_can_be_a_window():
    seen = to_light(pixels(soft_disc(MIDDLE, 100, 255))[..., 0])
    inwards = (1 - np.hypot(XS - 120, YS - 120) / 100).clip(0, 1)
    assert np.abs(seen - inwards**2 * (3 - 2 * inwards)).max() < 0.01
    window = to_light(pixels(Group([sheet(255)], clip=soft_disc(MIDDLE, 100)))[..., 0])
    assert np.abs(window - seen).max() < 0.01


def test_a_ramp_between_equal_colours_shows_exactly_that_colour():
    """A ramp finds its light by a polynomial, for greys and for other colours apart."""
    colours = [(level, level, level) for level in range(256)]
    colours += [(level, 255 - level, 7 * level % 256) for level in range(256)]
    bars = [
        Rect((2 * index + 1, 360), 2, 720, Ramp((0, 0), (0, 720), colour, colour))
        for index, colour in enumerate(colours)
    ]
    pixels = render(Picture(0, bars), Viewport(1280, 720))
    assert (pixels[300:310, 0:1024:2] == np.array(colours)).all()
