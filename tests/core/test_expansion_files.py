"""Table files and settings that use the expansions: their format, their spellings and their errors."""

import pytest
import yaml

from game.bang.sets import CATALOG, EXPANSIONS
from game.core.errors import TableError
from game.core.resources import DATA, load_data
from game.core.spelling import known_piece
from game.core.table import Table
from game.core.tablefile import dump_table
from game.games import load_match
from game.simulate import plan
from game.store.home import Home
from tests.bang.scenes import holding, position


def loaded(**keys):
    return load_match(yaml.safe_dump({"game": "bang", **keys}).encode())


@pytest.mark.parametrize(
    ("keys", "number"),
    [
        ({"options": {"night": True}}, 1),
        (position({}), 1),
        *(({"options": {name: on}}, 2) for name in EXPANSIONS for on in (True, False)),
        (position({}, event="curse"), 2),
        (position({}, events=[]), 2),
    ],
)
def test_a_file_is_format_2_if_it_has_what_1_0_0_does_not_know(keys, number):
    assert yaml.safe_load(dump_table(loaded(**keys).table))["format"] == number


@pytest.mark.parametrize(("options", "number"), [({"level": 2}, 1), ({"fistful": True}, 2), ({"dodge-city": False}, 2)])
def test_so_are_the_settings(tmp_path, options, number):
    home = Home(tmp_path)
    home.settings.options["bang"] = options
    home.save_settings()
    home.close()
    assert yaml.safe_load((tmp_path / "settings.yaml").read_bytes())["format"] == number
    assert Home(tmp_path).settings.options == {"bang": options}


def test_only_a_game_with_an_expansion_reports_events():
    assert "event" not in loaded().game.report()
    report = loaded(**position({}, event="lasso", events=["high-noon", "curse"])).game.report()
    assert (report["event"], report["events"]) == ("lasso", ["high-noon", "curse"])


def test_the_options_are_typed_like_the_others():
    table = load_match(b"game: bang\noptions: [Dodge-City, high-noon, fistful: no]").table
    assert table == Table(game="bang", options={"dodge-city": True, "high-noon": True, "fistful": False})
    assert plan("bang", ["dodge-city=yes"], "easy", None).options == {"dodge-city": True}


def test_pieces_and_moves_are_typed_as_the_screen_prints_them():
    seats = {1: holding("Rag Time 9♥", "Ten Gallon Hat J♦", character="José Delgado"), 2: {"table": ["Iron Plate A♦"]}}
    laid = position(seats, event="The Daltons", events=["Pravé poledne", "Città Fantasma"])
    match = loaded(options={"dodge-city": True}, moves=["play Rag Time 9♥ at 2 take Iron Plate A♦"], **laid)
    report = match.game.report()
    assert (report["event"], report["events"]) == ("daltons", ["high-noon", "ghost-town"])
    assert report["seats"][0]["hand"] == ["iron-plate-AD"]


def test_every_printed_name_in_every_language_means_its_own_piece():
    choices = {"card": CATALOG.kinds, "character": CATALOG.characters, "event": CATALOG.events}
    files = [load_data(f"lang/{path.parent.name}/{path.stem}") for path in (DATA / "lang").glob("*/*.yaml")]
    names = [(what, *pair) for file in files for what in choices for pair in file.get("bang", {}).get(what, {}).items()]
    assert len(names) >= 4 * sum(map(len, choices.values()))
    assert [known_piece(name, choices[what], what, "", "bang") for what, _, name in names] == [n[1] for n in names]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"event": "curse"}, "seats: missing; event and events belong to a position"),
        (position({}, event="crse"), "event: unknown event 'crse'; did you mean 'curse'"),
        (position({}, events=["curse", "lassso"]), "events: unknown event 'lassso'; did you mean 'lasso'"),
        (position({}, events="curse"), "events: expected a list"),
        (position({}, event=["curse"]), "event: expected text, not a list"),
        (position({2: holding("Punch 10♠")}), "seat 2, hand: the card punch-10S needs the option dodge-city"),
        (position({2: {"character": "pixie-pete"}}), "seat 2: the character pixie-pete needs the option dodge-city"),
        ({"options": {"dodge_city": True}}, "unknown key 'dodge_city'; did you mean 'dodge-city'"),
        (
            {"options": {"dodge-city": True}, **position({2: {"table": ["punch-10S"]}})},
            "seat 2, table: punch-10S is not a blue or green card",
        ),
    ],
)
def test_bad_input_is_refused_with_its_place_and_cause(keys, message):
    with pytest.raises(TableError, match=message):
        loaded(**keys)
