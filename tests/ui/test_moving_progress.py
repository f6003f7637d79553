"""Progress goes out as a file, and joins another game's."""

import json

import pytest

from fakeillusions.ui.requests import Go
from tests.player import Player
from tests.support import SAMPLES, full_disk
from tests.ui.test_screens import EVERY_AID, assert_targets_are_large_and_apart


def player_with(folder, sample=None, **options):
    folder.mkdir(exist_ok=True)
    if sample:
        (folder / "progress.json").write_bytes((SAMPLES / sample).read_bytes())
    player = Player(folder, skip_warning=True, **options)
    player.app.send(Go.SETTINGS)
    player.wait()
    return player


def words(player):
    return " ".join(one.label for one in player.app.describe())


def saved(folder):
    return json.loads((folder / "progress.json").read_text())


def drop(player, path):
    player.app.drop([path])
    player.wait()


def exported(player):
    player.click("export")
    [path] = player.app.session.places.exports.glob("progress-*.json")
    assert path.name in words(player)
    player.click("next")
    return path


def test_progress_goes_to_a_new_game_through_the_chooser(tmp_path):
    path = exported(player_with(tmp_path / "old", "progress-1.json"))
    new = player_with(tmp_path / "new")
    (exports := new.app.session.places.exports).mkdir()
    path.rename(exports / path.name)
    new.click("import", f"file:{path.name}")
    assert "0 here, 3 in the file, and 3 together" in words(new)
    new.click("no")
    assert new.app.session.campaign.beaten_count == 0
    new.click("import", f"file:{path.name}", "yes", "next")
    assert new.at == "SettingsScreen"
    campaign = Player(tmp_path / "new").app.session.campaign
    assert campaign.beaten("ebbinghaus") == {1, 2} and campaign.is_open("muller-lyer")
    assert saved(tmp_path / "new")["shuffle"] == saved(tmp_path / "old")["shuffle"]
    assert not campaign.warned


def test_a_merge_keeps_what_each_had_and_a_copy_and_adds_nothing_the_second_time(tmp_path):
    player = player_with(tmp_path, "progress-1-pastimes.json")
    before = saved(tmp_path)
    tunes = [{"date": "2026-12-20", "fooled": 3}, {"date": "2026-12-24", "fooled": 14}]
    theirs = {"beaten": [2], "checks": {"1": 0, "3": 2}, "drift": 5, "tunes": tunes, "seen": False}
    other = {
        "version": 1,
        "illusions": {"ebbinghaus": theirs, "absent": {"beaten": [1]}},
        "daily": {"days": {"2026-12-25": {"cafe-wall": True, "ponzo": True}}, "shown": ["ponzo"]},
        "together": {"scores": [1, 1]},
        "a-later-mode": {"won": True},
    }
    (path := tmp_path / "other.json").write_text(json.dumps(other))
    drop(player, path)
    player.click("yes", "next")
    after = saved(tmp_path)
    own = before["illusions"]["ebbinghaus"]
    joined = {"beaten": [1, 2], "checks": {"1": 0, "3": 2}, "tunes": [tunes[0], *own["tunes"]]}
    assert after["illusions"]["ebbinghaus"] == own | joined
    assert after["illusions"]["absent"] == {"beaten": [1]} and after["a-later-mode"]["won"]
    day = {"leaning-tower": True, "cafe-wall": False, "ponzo": True}
    assert after["daily"]["days"] == {"2026-12-25": day}
    assert after["daily"]["shown"] == ["cafe-wall", "leaning-tower", "ponzo"]
    assert after["together"] == before["together"]
    assert json.loads((tmp_path / "progress.before-import-1.json").read_text()) == before
    drop(player, path)
    player.click("yes", "next")
    assert saved(tmp_path) == after


def test_the_better_streak_and_a_win_are_kept(tmp_path):
    player = player_with(tmp_path, "progress-1.json")
    other = {"version": 1, "shuffle": {"won": False, "best": 12, "checks": 3, "streak": 12}}
    (path := tmp_path / "other.json").write_text(json.dumps(other))
    before = saved(tmp_path)["shuffle"]
    drop(player, path)
    player.click("yes")
    assert saved(tmp_path)["shuffle"] == before | {"best": 12}


def nested(depth):
    return '{"version": 1, "daily": {"x": ' + "[" * depth + "]" * depth + "}}"


BAD = {
    "results": ((SAMPLES / "results-1.json").read_text(), "holds no progress"),
    "cut": ((SAMPLES / "progress-1.json").read_text()[:150], "damaged"),
    "empty": ("", "damaged"),
    "wrong-value": ('{"version": 1, "illusions": {"a": {"beaten": "all"}}}', "illusions.a.beaten"),
    "newer": ('{"version": 2, "illusions": {}}', "newer release wrote it (format 2)"),
    "huge": (" " * (1 << 20) + "{}", "over 1 MB"),
    "huge-together": (json.dumps({"version": 1, "daily": {"x": [0] * 300_000}}), "would be over"),
    "deep": (nested(700), "too deeply"),
    "deeper": (nested(100_000), "too deeply"),
    "gone": (None, "cannot be read"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, name):
    player, (text, cause) = player_with(tmp_path, "progress-1.json"), BAD[name]
    before, path = saved(tmp_path), tmp_path / f"{name}.json"
    if text is not None:
        path.write_text(text)
    drop(player, path)
    assert f"{name}.json was not brought in" in words(player) and cause in words(player)
    player.click("next")
    assert player.at == "SettingsScreen" and saved(tmp_path) == before


def test_any_file_that_is_dropped_on_the_chooser_gets_an_answer(tmp_path):
    player = player_with(tmp_path)
    player.click("import")
    drop(player, SAMPLES / "settings-1.toml")
    assert "settings-1.toml was not brought in: it is damaged, or is not progress" in words(player)


def test_with_a_full_disk_an_import_holds_for_this_game_and_an_export_says_why_not(tmp_path):
    player = player_with(tmp_path)
    with full_disk():
        drop(player, SAMPLES / "progress-1.json")
        player.click("yes", "next", "export")
        assert "not exported" in words(player) and "No space" in words(player)
        assert player.app.session.campaign.beaten_count == 3
    player.app.stop()
    assert saved(tmp_path)["illusions"]["ebbinghaus"]["beaten"] == [1, 2]


def test_a_drop_waits_until_it_is_known_who_plays(tmp_path):
    player = player_with(tmp_path)
    player.click("accessibility", "profiles")
    drop(player, SAMPLES / "progress-1.json")
    assert player.at == "Profiles"


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
def test_its_buttons_are_large_and_apart(tmp_path, size):
    player = player_with(tmp_path, size=size, preset=EVERY_AID)
    assert_targets_are_large_and_apart(player, "settings")
    drop(player, SAMPLES / "progress-1.json")
    assert_targets_are_large_and_apart(player, "question")
