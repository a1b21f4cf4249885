"""Settings, kept as they change."""

from pathlib import Path

import msgspec
import pytest

from game.core.table import Player
from game.games import load_match
from game.store.home import Home
from game.store.settings import Settings
from tests.store.folders import put, sample

CHANGED = Settings(
    language="cs",
    speed="instant",
    reduced_motion=True,
    text_size=130,
    effects_volume=0,
    music_volume=100,
    full_screen=True,
    count_of_three=False,
    seat_keys=["1 2", "N Y", "Num1 Num2", "Comma Period", "E H", "Minus Equals"],
    win_meter=True,
    auto_end=True,
    auto_answer=True,
    window=(1920, 1080),
    window_place=(-1900, 40),
    maximised=True,
    lineups={"showdown": [Player("no"), Player(bot="hard")], "cash": [Player("Žofie: #1"), Player()]},
    options={"bang": {"level": 1, "night": True, "pick": False}, "showdown": {}},
    lessons_offered=["bang"],
    regulars=[Player("Žofie: #1", portrait="owl")],
    evening_ended_with="0071e3",
)


def test_every_setting_survives_a_restart(home):
    for name, value in msgspec.structs.asdict(CHANGED).items():
        assert getattr(home.settings, name) != value
        setattr(home.settings, name, value)
    home.save_settings()
    again = Home(home.folder)
    # By their text, since True == 1.
    assert (repr(again.settings), again.notices) == (repr(CHANGED), [])


def test_settings_may_be_typed(tmp_path):
    text = "Speed: FAST\r\ntext_size: '115'\r\noptions: {Bang: {Night: yes}}\r\n"
    (tmp_path / "settings.yaml").write_bytes(text.encode("utf-16"))
    assert Home(tmp_path).settings == Settings(speed="fast", text_size=115, options={"bang": {"night": True}})


def test_two_copies_keep_each_others_changes(home):
    other = Home(home.folder)
    home.settings.speed = "slow"
    home.settings.options["bang"] = {"level": 2}
    home.save_settings()
    other.settings.language = "it"
    other.settings.options["cash"] = {"cop": True}
    other.save_settings()
    home.settings.options["bang"] = {"night": True}
    home.save_settings()
    options = {"bang": {"night": True}, "cash": {"cop": True}}
    assert Home(home.folder).settings == Settings(speed="slow", language="it", options=options)


def test_a_switch_may_be_a_number(home):
    put(home, "settings.yaml", sample("settings-night-1"))
    home = Home(home.folder)
    wanted = Settings(language="cs", music_volume=0, options={"bang": {"level": 2, "night": True}})
    assert (repr(home.settings), home.notices) == (repr(wanted), [])


@pytest.mark.parametrize(
    "options",
    [f"{{night: {word}}}" for word in ("1", "0", "yes", "No", "ON", "off", "'true'", "“yes”", "")]
    + ["{Level: '2'}", "{level: 02}", "{night, wanted}"],
)
def test_options_take_every_spelling_that_a_table_file_does(home, options):
    put(home, "settings.yaml", f"options: {{bang: {options}}}".encode())
    home, table = Home(home.folder), load_match(f"game: bang\noptions: {options}".encode()).table
    assert (repr(home.settings.options), home.notices) == (repr({"bang": table.options}), [])


@pytest.mark.parametrize(
    "bad",
    [
        "speed: warp",
        "speed: [",
        'speed: "fast',
        "effects_volume: 101",
        "text_size: 99",
        "window: [1]",
        "window_place: here",
        "maximised: perhaps",
        "hats: 3",
        "lineups: {cash: [{bot: genius}]}",
        "lineups: 3",
        "lessons_offered: {a: b}",
    ],
)
@pytest.mark.parametrize("alone", [False, True])
def test_one_bad_value_costs_only_that_value(home, bad, alone):
    text = f"format: 1\n{bad}" if alone else f"language: cs\n{bad}\nmusic_volume: 0\n"
    put(home, "settings.yaml", text.encode())
    home = Home(home.folder)
    [notice] = home.notices
    assert home.settings == (Settings() if alone else Settings(language="cs", music_volume=0))
    assert (notice.key, Path(notice.args["path"]).read_bytes()) == ("bad-settings", text.encode())
    assert notice.args["cause"]
    again = Home(home.folder)
    assert (again.settings, again.notices) == (home.settings, [])


def test_a_bad_option_or_language_costs_only_itself(home):
    put(home, "settings.yaml", b"language: xx\noptions: {bang: {level: 9, night: on}, poker: {}, cash: {cop: on}}")
    home = Home(home.folder)
    assert home.settings == Settings(options={"bang": {"night": True}, "cash": {"cop": True}})
    assert [notice.key for notice in home.notices] == ["bad-settings"]
