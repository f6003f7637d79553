"""Touch screens, and the rule that every screen keeps on them."""

from itertools import combinations

FINGER = 44  # CSS pixels
UPRIGHT, SIDEWAYS = (360, 640, FINGER), (640, 360, FINGER)


def device(width, height, ratio=1):
    """What a browser tells the game of a touch screen that is so many CSS pixels large."""
    return round(width * ratio), round(height * ratio), FINGER * ratio


DEVICES = [
    UPRIGHT,
    SIDEWAYS,
    device(390, 844, 3),
    device(844, 390, 3),
    device(412, 732, 2.625),
    device(600, 960, 1.33),
    device(1024, 768, 2),
    device(1366, 768),
]


def assert_a_finger_fits(player, name=""):
    """A place of any shape is exempt only as an extra to its number's own target."""
    app = player.app
    controls, frame = app.controls(), app.viewport.frame.inset(-0.01)
    where, keys = (name, app.surface.size), {one.key for one in controls}
    boxes = [one for one in controls if not one.hit]
    assert all(one.key.replace("place", "pick") in keys for one in controls if one.hit), where
    for one in boxes:
        side = min(one.box.width, one.box.height) * app.viewport.scale
        assert side >= app.surface.finger - 1e-6, (*where, one.key, side)
        assert frame.contains(one.box[:2]) and frame.contains(one.box[2:]), (*where, one.key)
    for one, other in combinations(boxes, 2):
        assert not one.box.overlaps(other.box), (*where, one.key, other.key)


def on_each(player, devices=DEVICES):
    """Shows the present screen on each device in turn, and then on the player's own again."""
    own = (*player.app.surface.size, player.app.surface.finger)
    for one in devices:
        player.app.resize(*one)
        yield
    player.app.resize(*own)
