"""Settings, kept as they change."""

import msgspec

from game.core.table import Player
from game.store.home import Home
from game.store.settings import Settings

CHANGED = Settings(
    language="cs",
    speed="instant",
    reduced_motion=True,
    text_size=130,
    effects_volume=0,
    music_volume=100,
    full_screen=True,
    count_of_three=False,
    win_meter=True,
    window=(1920, 1080),
    window_place=(-1900, 40),
    maximised=True,
    lineups={"showdown": [Player("no"), Player(bot="hard")], "cash": [Player("Žofie: #1"), Player()]},
    options={"bang": {"level": 1, "night": True, "pick": False}, "showdown": {}},
    lessons_offered=["bang"],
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
