"""The quick reading of a finished game gives what the full one does."""

from random import Random

import pytest
from msgspec.structs import fields, replace

from game.core.errors import TableError
from game.core.table import Player, Record
from game.core.tablefile import dump_table, load_table
from game.games import GAMES
from game.store import heading
from game.store.heading import read_heading
from game.store.summary import result_of
from tests.core.plays import played

NAMES = ["", "Ada", "no", "true", "null", "Žofie: #1", "Пётр I", 'a "b" \\', "7", " a ", "a\tb", "小明", "😀", "moves:"]
NAMES += ["a\nmoves:\n", "“a”", "a–b", "a\xa0b", "{a, b}", "true story", "\u200b", "x" * 999]
STRAYS = [b"", b" ", b"\n", b"0", b"9", b"-", b"x", b"X", b'"', b",", b"#", b"\t", b"true", b"\xff", b"\xc2\xa0"]


def finished_file(game, seed):
    luck, match = Random(seed), played(game, seed)
    table = match.table
    if luck.random() < 0.8:
        table.players = [Player(luck.choice(NAMES), luck.choice([None, "easy"])) for _ in range(match.game.seat_count)]
    table.heard = luck.choice([None, 3])
    table.record = Record("2026-01-31T20:15:00+05:30", "2026-01-31T20:45:00-08:00", result=result_of(match))
    table.record.id, table.record.revision = luck.choice(["0123456789abcdef", "abc", "1e5", "no", "12"]), seed
    for field in fields(Record):
        if field.type is bool:
            setattr(table.record, field.name, luck.random() < 0.5)
    if game == "bang":
        table.record.rung, table.record.daily = luck.choice([None, 3]), luck.choice(["", "2026-01-31"])
    if table.record.given_up:
        table.record.result = result_of(played(game, seed, luck.randrange(3)))
    return dump_table(table).encode()


def in_full(raw):
    return replace(load_table(raw, GAMES), moves=[])


@pytest.mark.parametrize("game", GAMES)
def test_what_we_wrote_reads_the_same_both_ways(game):
    for seed in range(60):
        raw = finished_file(game, seed)
        assert repr(read_heading(raw)) == repr(in_full(raw))
        assert heading._as_we_wrote_it(raw.partition(b"\nmoves:")[0])


@pytest.mark.parametrize("game", GAMES)
def test_the_short_cut_takes_nothing_that_the_full_reading_refuses_or_reads_otherwise(game):
    luck, taken = Random(0), 0
    for seed in range(40):
        whole = finished_file(game, seed).partition(b"\nmoves:")[0]
        for _ in range(150):
            at = luck.randrange(len(whole))
            raw = whole[:at] + luck.choice(STRAYS) + whole[at + luck.randrange(2) :]
            if table := heading._as_we_wrote_it(raw):
                taken += 1
                assert repr(table) == repr(in_full(raw))
    assert taken > 100


def test_a_name_too_long_for_the_full_reading_is_refused_by_both():
    raw = finished_file("showdown", 0)
    table = replace(in_full(raw), players=[Player("x" * 1001), Player()])
    with pytest.raises(TableError):
        in_full(dump_table(table).encode())
    assert read_heading(dump_table(table).encode()) is None


@pytest.mark.parametrize(
    "edit",
    [
        lambda raw: raw.replace(b"\n", b"\r\n"),
        lambda raw: raw.replace(b"\n", b"\r"),
        lambda raw: raw.decode().encode("utf-16"),
        lambda raw: b"\xef\xbb\xbf# mine\n" + raw,
        lambda raw: raw.replace(b"\n  - ", b"\n- "),
        lambda raw: raw + b"lesson: [{say: hello}]\n",
    ],
)
def test_an_edited_file_reads_the_same_both_ways(edit):
    raw = edit(finished_file("cash", 1))
    assert read_heading(raw) == in_full(raw)
