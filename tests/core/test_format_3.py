"""Portraits, changes of seat, series and a game's own bots in a table file."""

from dataclasses import replace

import pytest

from game.core.errors import TableError
from game.core.table import Player, Record, afresh
from game.core.tablefile import dump_table, load_table
from game.games import GAMES, load_match
from game.store.heading import read_heading
from game.store.home import Home

TWO = "game: showdown\nplayers: [{name: Ada}, {bot: hard}]\n"
NEW = [
    "game: showdown\nplayers: [{name: Ada, portrait: not-drawn-yet}, {bot: hard}]",
    TWO + "series: {first_to: 3, starter: 2, winners: [1, 2, 2]}",
    TWO + "changes: [{seat: 2, after: 0, was: {name: 'no'}}]",
    TWO + "changes: [{seat: 2, after: 0, was: {}}]\nseries: {first_to: 2}",
]


@pytest.mark.parametrize("text", NEW)
def test_what_format_2_cannot_say_is_written_in_format_3(text):
    table = load_match(text.encode()).table
    written = dump_table(table)
    assert written.startswith("format: 3\n")
    assert load_match(written.encode()).table == table


@pytest.mark.parametrize("text", NEW)
def test_a_finished_game_is_read_whole_from_its_heading(tmp_path, text):
    home, match = Home(tmp_path), load_match(text.encode())
    home.give_up_match(match)
    assert read_heading(next((tmp_path / "games").iterdir()).read_bytes()) == match.table
    home.finished()
    (game,) = Home(tmp_path).finished()
    assert (game.players, list(game.changes), game.series) == (
        match.table.players,
        match.table.changes,
        match.table.series,
    )


def test_a_game_that_is_dealt_again_needs_no_more_than_its_players_do():
    assert dump_table(afresh(load_match(NEW[3].encode()).table, Record())).startswith("format: 1\n")


def test_a_games_own_bot_sits_only_at_that_game_and_needs_format_3():
    games = GAMES | {"showdown": replace(GAMES["showdown"], own_bots=("tin-man",))}
    assert dump_table(load_table(b"game: showdown\nplayers: [{}, {bot: Tin-Man}]", games)).startswith("format: 3\n")
    with pytest.raises(TableError, match="player 2: unknown bot 'tin-man'"):
        load_table(b"game: cash\nplayers: [{}, {bot: tin-man}]", games)


@pytest.mark.parametrize(("portrait", "number"), [("", 1), ("fox", 3)])
def test_the_settings_need_format_3_only_for_what_is_new(tmp_path, portrait, number):
    home = Home(tmp_path)
    home.settings.lineups["cash"] = [Player("Ada", portrait=portrait)]
    home.save_settings()
    assert (tmp_path / "settings.yaml").read_text().startswith(f"format: {number}\n")
    assert Home(tmp_path).settings == home.settings


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game: showdown\nplayers: [{portrait: ../x}, {}]", "player 1, portrait: expected up to 32"),
        ("game: cash\nseries: {first_to: 2}", "not played in series"),
        (TWO + "series: {first_to: 1}", "series, first_to"),
        (TWO + "series: {first_to: 2, starter: 3}", "series, starter"),
        (TWO + "series: {first_to: 2, winners: [3]}", "series, winners"),
        (TWO + "series: {first_to: 2, winners: [1, 1]}", "seat 1 has won the series already"),
        ("game: bang\nchanges: [{seat: 1, after: 0, was: {}}]", "one player has every seat"),
        ("game: cash\nchanges: [{seat: 1, after: 0, was: {}}]", "players: missing"),
        (TWO + "changes: [{seat: 3, after: 0, was: {}}]", "change 1, seat"),
        (TWO + "changes: [{seat: 1, after: 1, was: {}}]", "change 1, after"),
        (TWO + "changes: [{seat: 1, after: 0, was: {bot: clever}}]", "change 1, was: unknown bot"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(TableError, match=cause):
        load_match(text.encode())
