"""Files that are too much, and files broken at random: always a game or a clear error."""

import os
import re
from pathlib import Path
from random import Random

import pytest

from game.core import limits
from game.core.errors import TableError
from game.core.tablefile import dump_table
from game.games import GAMES, load_match, open_match
from tests.core.plays import play_on, played, state
from tests.core.test_tablefile import CLEAN

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
TOO_MUCH = {
    "too big": "#" * limits.MOST_BYTES,
    "nested too deeply: the limit is 20": "moves: " + "[" * 500_000,
    "nested too deeply": "moves:\n" + "- " * 500_000,
    "too many values": BOMB,
    "too many aliases": "moves: [&a end" + ", *a" * (limits.MOST_ALIASES + 1) + "]",
    "no complete anchor": "moves: &a [*a]",
    "too many moves": "moves:\n" + "- end\n" * (limits.MOST_MOVES + 1),
    "a value is too long": "seed: " + "9" * 5000,
    "too many lines start with %": "...\n" + "".join(f"%TAG !a{n}! b\n" for n in range(200)),
}


@pytest.mark.parametrize("message", TOO_MUCH)
def test_a_file_past_a_limit_is_refused(message):
    with pytest.raises(TableError, match=message):
        load_match(f"game: bang\n{TOO_MUCH[message]}".encode())


def test_a_file_of_the_largest_size_is_played():
    assert load_match(b"game: bang\n".ljust(limits.MOST_BYTES, b"#")).game.legal


@pytest.mark.skipif(not os.path.exists("/dev/zero"), reason="this system has no endless file")
def test_an_endless_file_is_refused():
    with pytest.raises(TableError, match="too big"):
        open_match(Path("/dev/zero"))


def test_a_file_cannot_run_code(tmp_path):
    with pytest.raises(TableError, match=r"line 2: the tag .* is not allowed"):
        load_match(f"game: bang\nseed: !!python/object/apply:os.mkdir ['{tmp_path / 'made'}']".encode())
    assert not list(tmp_path.iterdir())


POSITIONS = [
    CLEAN,
    CLEAN.partition("phase")[0] + "turn: 2\ndeck: [duel-JS, dynamite-2H]\ndiscard: rest\n",
    "game: showdown\nseats:\n- {hand: [hit, blank, battery], energy: 3}\n- {}\nriver: [beartrap]\nturn: 2\n",
    "game: cash\nround: 7\ncalls: 2\nloot: [5]\nbank: [20, 10]\nheard: 1\npromised: {2: [load click]}\nseats:\n"
    "- {hand: [click, triple], power: specialist}\n- {hand: [click, bang], cop: true}\n"
    "- {wounds: 3, power: kid}\n- {shame: 1, money: 20, power: second-gun}\n",
    "game: showdown\nplayers: [{name: Ada}, {bot: easy}]\nrecord: {started: 2026-01-31, seen: yes}\n"
    "lesson: [{say: a, moves: [fold]}]\n",
]
SPLINTERS = [
    *"[]{}:,-#&*!|>'\"%?~\t\n\0\\é",
    *(
        "0",
        "1",
        "2",
        "3",
        "6",
        "8",
        "-1",
        "9" * 30,
        "1e9",
        ".nan",
        "null",
        "yes",
        "[]",
        "{}",
        "&a ",
        "*a",
        "<<: ",
        "---",
    ),
]


def mutate(text, luck):
    parts = re.findall(r"[\w-]+|\W", text) if luck.random() < 0.7 else text.splitlines(keepends=True)
    words = [number for number, part in enumerate(parts) if len(part) > 1 or part.isalnum()] or [0]
    for _ in range(luck.randint(1, 3)):
        here = luck.choice(words) if luck.random() < 0.7 else luck.randrange(len(parts))
        other = luck.choice([luck.choice(SPLINTERS), parts[luck.choice(words)]])
        parts[here] = luck.choice(["", other, other, parts[here] + other, parts[here].upper()])
    raw = bytearray("".join(parts).encode(luck.choice(["utf-8"] * 9 + ["utf-16"])))
    if raw and luck.random() < 0.1:
        raw[luck.randrange(len(raw))] = luck.randrange(256)
    return bytes(raw[: luck.randint(0, len(raw))] if luck.random() < 0.1 else raw)


def test_a_mutated_file_is_a_game_or_a_clear_error():
    luck = Random(0)
    files = POSITIONS + [dump_table(played(name, seed, 8).table) for name in GAMES for seed in range(2)]
    assert all(load_match(text.encode()).game.legal for text in files)
    games, messages = 0, []
    for _ in range(4000):
        try:
            match = load_match(mutate(luck.choice(files), luck))
        except TableError as error:
            messages.append(str(error))
            continue
        games += 1
        assert play_on(match).game.winners is not None
        assert state(load_match(dump_table(match.table).encode()).game) == state(match.game)
    # One printable line, that starts with a place, and has none of msgspec's own words.
    assert [text for text in messages if not (re.match(r"[\w ,]+: \S", text) and text.isprintable())] == []
    assert [text for text in messages if "`$" in text] == []
    assert games > 200
    assert len(messages) > 2000
