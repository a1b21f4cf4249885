"""Table files as people save and type them, and what is said of those that cannot be played."""

import codecs

import pytest
import yaml

from game.core.errors import NewerFormat, TableError
from game.core.table import LessonStep, Player, Record, Table
from game.core.tablefile import dump_table
from game.games import load_match, new_match, open_match
from tests.core.plays import state

CLEAN = """\
game: bang
seed: 10
options: {night: true, wanted: false}
seats:
  - {role: sheriff, character: black-jack, life: 3, hand: [bang-AS, beer-6H]}
  - {role: outlaw, character: willy-the-kid}
  - {role: renegade, character: slab-the-killer}
  - {role: deputy, character: lucky-duke}
  - {role: outlaw, character: rose-doolan}
  - {role: outlaw, character: bart-cassidy}
phase: play
moves:
  - play bang-AS at 2
  - play beer-6H
"""


def edited(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new).encode()


VARIANTS = {
    "byte-order mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "two byte-order marks": codecs.BOM_UTF8 * 2 + CLEAN.encode(),
    "CRLF": edited("\n", "\r\n"),
    "CR": edited("\n", "\r"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "UTF-32": CLEAN.encode("utf-32"),
    "Czech comment": ("# Příliš žluťoučký kůň…\n" + CLEAN).encode("cp1250"),
    "Russian comment that spells a line break": ("# В… итоге: да\n" + CLEAN).encode("cp1251"),
    "DOS end mark": CLEAN.encode() + b"\x1a",
    "upper case": CLEAN.upper().encode(),
    "lower case": CLEAN.lower().encode(),
    "title case": CLEAN.title().encode(),
    "spaces in a move": edited("play bang-AS at 2", '"  play   bang-AS  at 2 "'),
    "spaces round colons": edited(": ", "  :   "),
    "spaces in quotes": edited("role: sheriff", "' role': ' sheriff '"),
    "no-break spaces": edited(" ", "\xa0"),
    "tabs that do not indent": edited("\n  - ", "\t\n\t\n\t# next\n  -\t"),
    "all indented": ("  " + CLEAN.replace("\n", "\n  ")).encode(),
    "quoted numbers": CLEAN.replace("10", '"10"').replace("life: 3", "life: '3'").encode(),
    "leading zero": edited("10", "010"),
    "hexadecimal": edited("10", "0xA"),
    "whole decimal": edited("10", "10.0"),
    "yes and no": edited("true, wanted: false", "Yes, wanted: 'no'"),
    "on and off": edited("true, wanted: false", "on, wanted: OFF"),
    "empty keys": edited("phase", "deck:\ndiscard: ~\nturn:\nplayers:\nrecord:\nformat:\nphase"),
    "Markdown fence": f"```yaml\n{CLEAN}```\n".encode(),
    "document marks": f"%YAML 1.1\n---\n{CLEAN}...\n---\n".encode(),
    "alias and merge": CLEAN.replace("{role: outlaw, character: w", "&o {role: outlaw, character: w")
    .replace("role: outlaw, character: r", "<<: *o, character: r")
    .encode(),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_is_the_same_game(variant):
    clean, match = load_match(CLEAN.encode()), load_match(VARIANTS[variant])
    assert state(match.game) == state(clean.game)
    assert (match.table.options, match.table.moves) == (clean.table.options, clean.table.moves)


def test_empty_options_and_moves_are_none():
    assert load_match(b"game: cash\noptions:\nmoves:\n").table == Table(game="cash")


REFUSED = [
    (b"", "the file is empty"),
    (b"# nothing\n", "the file is empty"),
    (b"game:bang", "line 1: expected lines of 'key: value', with a space after the colon"),
    (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
    (b"seed: 1", "game: missing"),
    (b"gmae: bang", "line 1: unknown key 'gmae'; did you mean 'game'?"),
    (b"game: bnag", "line 1: unknown game 'bnag'; did you mean 'bang'?"),
    (b"game: bang\n---\ngame: cash", "line 3: a second document"),
    (b"game: bang\nmoves: [end", "line 2: not valid YAML"),
    (b"game: bang\nriver: []", "line 2: unknown key 'river'"),
    (b"game: bang\nposition: {}", "line 2: unknown key 'position'"),
    (b"game: showdown\noptions: {level: 1}", "line 2, options: unknown key 'level'; this game has none"),
    (b"game: bang\nmoves: end", "line 2, moves: expected a list"),
    (b"game: bang\nmoves: [[end]]", "line 2, move 1: expected text, not a list"),
    (b"game: bang\n[a]: 1", "line 2: a key must be a single word"),
    (b"game: cash\nloot: [5, lots]", "line 2, loot, item 2: expected a whole number, not 'lots'"),
    (b"game: showdown\nplayers: [{}, {bot: hrad}]", "player 2: unknown bot 'hrad'; did you mean 'hard'?"),
    (b"game: showdown\nplayers: [{}]", "players: expected 2"),
    ("game: showdown\nplayers: [{name: Žofie}, {}]".encode("cp1250"), "line 2: some letters are in an unknown"),
    (b"game: bang\nrecord: {rung: 10}", "record, rung: must be from 1 to 9"),
    (b"game: cash\nrecord: {rung: 1}", "has no ladder"),
    (b"game: bang\nrecord: {finished: today}", "record, finished: expected a date"),
    (b"game: cash\npromised: {9: [stay]}", "promised, seat 9: 'stay' cannot be chosen now"),
    (b"game: bang\nformat: 0", "line 2, format: there is no format 0"),
    (b'game: bang\n"\\e[2J": 1', r"unknown key '\x1b[2J'"),
    (edited("moves", "mvoes"), "line 12: unknown key 'mvoes'; did you mean 'moves'?"),
    (edited("night", "nihgt"), "line 3, options: unknown key 'nihgt'; did you mean 'night'?"),
    (edited("life", "lfie"), "line 5, seat 1: unknown key 'lfie'; did you mean 'life'?"),
    (edited("[bang-AS", "[bnag-AS"), "seat 1, hand: unknown card 'bnag-AS'; did you mean 'bang-AS'?"),
    (edited("role: deputy, ", ""), "line 8, seat 4: the key 'role' is missing"),
    (edited("life: 3", "life: true"), "line 5, seat 1, life: expected a whole number, not 'true'"),
    (edited("true", "maybe"), "line 3, options, night: expected yes or no, not 'maybe'"),
    (edited("10", "1:30"), "line 2, seed: expected a whole number, not '1:30'"),
    (edited("10", "1.5"), "line 2, seed: expected a whole number"),
    (edited("10", "-1"), "seed: must be from 0 to 18446744073709551615, not -1"),
    (edited("phase", "Seed: 2\nphase"), "line 11: duplicate key 'Seed'; it is already given on line 2"),
    (edited("life: 3", "life: 3, life: 2"), "line 5: duplicate key 'life'"),
    (edited("  - play beer", "\t- play beer"), "line 14: a tab is used for indenting"),
    (edited("  - ", "\t- "), "line 5: a tab is used for indenting"),
    (edited("beer-6H]", "bang-AS]"), "the card bang-AS is used twice"),
    (
        edited("play beer-6H", "play bere-6H"),
        "move 2: 'play bere-6H' is not legal (did you mean 'play beer-6H'?); the legal moves are: end, play beer-6H",
    ),
]


@pytest.mark.parametrize(("raw", "message"), REFUSED, ids=[message for _, message in REFUSED])
def test_a_refusal_names_the_file_the_place_and_the_cause(tmp_path, raw, message):
    path = tmp_path / "table.yaml"
    path.write_bytes(raw)
    with pytest.raises(TableError) as refusal:
        open_match(path)
    assert str(refusal.value).startswith(f"{path}: ")
    assert message in str(refusal.value)


def test_what_is_not_a_file_is_refused(tmp_path):
    with pytest.raises(TableError, match="a folder"):
        open_match(tmp_path)
    with pytest.raises(TableError, match="no such file"):
        open_match(tmp_path / "nothing.yaml")


def test_a_newer_format_is_named_before_its_strange_keys():
    with pytest.raises(NewerFormat, match="format 5, from a newer"):
        load_match(b"game: poker\nchips: 3\nformat: 5")


@pytest.mark.parametrize(
    ("record", "number"),
    [
        ("{rung: 1, counts: false, started: 2026-01-31T20:15:00}", 1),
        ("{started: 2026-01-31T20:15:00+01:00, finished: 2026-01-31T19:45:00Z}", 1),
        ("{id: 7f3a}", 2),
        ("{id: '007'}", 2),
        ("{revision: 3}", 2),
        ("{result: {}}", 2),
        ("{result: {winners: [1, 4], won: true, rounds: 9, moves: 80, fingerprint: 12e45678}}", 2),
    ],
)
@pytest.mark.parametrize("given", ["", "format: 1", "format: 2"])
def test_a_file_is_written_in_the_oldest_format_that_holds_it(given, record, number):
    table = load_match(f"{given}\ngame: bang\nrecord: {record}".encode()).table
    written = dump_table(table)
    assert written.startswith(f"format: {number}\n")
    assert load_match(written.encode()).table == table


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("{id: ../a}", "record, id: expected up to 32 small letters and digits"),
        ("{revision: -1}", "record, revision"),
        ("{result: {winners: [7]}}", "record, result, winners"),
        ("{result: {rounds: -1}}", "record, result, rounds"),
        ("{finished: 2026-01-31T20:15:00+25:00}", "record, finished: expected a date"),
    ],
)
def test_a_bad_record_is_refused(record, message):
    with pytest.raises(TableError, match=message):
        load_match(f"game: bang\nrecord: {record}".encode())


@pytest.mark.parametrize(
    "name",
    [
        "no",
        "Null",
        "null",
        "~",
        "1e3",
        "010",
        "{x}",
        "Žofie: #1",
        "Пётр",
        " a  b ",
        "'\"\\",
        "*a",
        "- x",
        "a\xa0b",
        "🤠",
    ],
)
def test_a_name_stays_text_for_us_and_for_other_readers(name):
    text = dump_table(Table(game="showdown", players=[Player(name), Player(bot="hard")]))
    assert load_match(text.encode()).table.players == [Player(name), Player(bot="hard")]
    assert yaml.safe_load(text)["players"][0]["name"] == name


def test_a_typed_name_needs_no_quotes_and_holds_no_control_characters():
    text = b'game: cash\nplayers: [{name: no}, {name: 1e3}, {name: Null}, {name: "a\\0b"}, {bot: EASY}, {bot: null}]'
    names = [Player("no"), Player("1e3"), Player("Null"), Player("a b")]
    assert load_match(text).table.players == [*names, Player(bot="easy"), Player()]


def test_every_key_of_a_table_is_written_and_read():
    table = Table(
        game="cash",
        seed=2**64 - 1,
        options={"boxed": True},
        position={"round": 2, "loot": [5], "seats": [{"power": "tough"}, {"cop": True}, {}, {"wounds": 1}]},
        moves=["load click"],
        players=[Player("Ada"), Player(), Player(bot="easy"), Player("Bo", "hard")],
        promised={1: ["aim 2"]},
        heard=0,
        record=Record(started="2026-01-31T20:15:00", daily="2026-01-31", counts=False, hinted=True),
        lesson=[LessonStep("cash.load", ("load click",), "hand")],
    )
    assert load_match(dump_table(new_match(table).table).encode()).table == table


def test_a_file_leaves_out_what_goes_without_saying():
    table = Table(game="bang", seed=7, options={"level": 2, "night": True}, moves=["end"])
    assert dump_table(table) == "format: 1\ngame: bang\nseed: 7\noptions: {level: 2, night: true}\nmoves:\n  - end\n"
