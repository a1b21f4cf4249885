"""Reading a finished game's result without its moves, which are most of the file and may be what is damaged."""

import re
from contextlib import suppress
from functools import lru_cache

from msgspec.structs import replace

from game.core.encoding import decode
from game.core.errors import TableError
from game.core.table import Record, Result, Table
from game.core.tablefile import checked_table, load_table
from game.games import GAMES

_MOVES = re.compile(r"^moves:", re.MULTILINE)
_NEXT_KEY = re.compile(r"\n(?=[^\s#-])")
_NEXT_RAW_KEY = re.compile(_NEXT_KEY.pattern.encode())
_NUMBER = "(?:0|[1-9][0-9]{0,19})"
_TIME = "[0-9T:+-]{1,40}"
_HEX = '"[0-9a-z]{1,32}"|[a-f][0-9a-f]{0,31}'
_OURS = re.compile(
    rf"format: [23]\n(?P<game>game: [a-z]+\n)seed: (?P<seed>{_NUMBER})\n"
    r"(?P<set_up>(?:options: \{.*\}\n)?(?:(?:players|changes):\n(?:  - \{.*\}\n)+){0,2}(?:series: \{.*\}\n)?)"
    rf'record: \{{(?:started: "(?P<started>{_TIME})", )?finished: "(?P<finished>{_TIME})", '
    rf'(?:rung: (?P<rung>{_NUMBER}), )?(?:daily: "(?P<daily>{_TIME})", )?(?P<counts>counts: false, )?'
    r"(?P<undone>undone: true, )?(?P<hinted>hinted: true, )?(?P<seen>seen: true, )?(?P<given_up>given_up: true, )?"
    rf"id: (?P<id>{_HEX}), (?:revision: (?P<revision>{_NUMBER}), )?"
    rf"result: \{{(?:winners: \[(?P<winners>[1-9](?:, [1-9]){{0,8}})\], )?(?P<won>won: true, )?"
    rf"(?:rounds: (?P<rounds>{_NUMBER}), )?(?:moves: (?P<moves>{_NUMBER}), )?fingerprint: (?P<fingerprint>{_HEX})\}}\}}"
    rf"(?:\nheard: (?P<heard>{_NUMBER}))?"
)


def read_heading(raw: bytes) -> Table | None:
    """The table with no moves, if the rest of the file makes sense."""
    heading, _, moves = raw.partition(b"\nmoves:")
    if not _NEXT_RAW_KEY.search(moves) and (table := _as_we_wrote_it(heading.rstrip(b"\n"))):
        return table
    with suppress(TableError):
        before, *rest = _MOVES.split(decode(raw), 1)
        with suppress(TableError):
            after = _NEXT_KEY.split(rest[0], 1)[1:] if rest else []  # keys that someone has added at the end
            return load_table("".join([before, *after]).encode(), GAMES)
        return load_table(before.encode(), GAMES)
    with suppress(TableError):
        return load_table(heading, GAMES)  # what follows is not even text
    return None


def _as_we_wrote_it(heading: bytes) -> Table | None:
    """A short cut for a heading in the very shape that we give it. Ten thousand must be read in a second or two."""
    with suppress(UnicodeError, TableError):
        if found := _OURS.fullmatch(heading.decode()):
            return checked_table(_table_of(found), GAMES)
    return None


def _table_of(found: re.Match[str]) -> Table:
    winners = tuple(map(int, found["winners"].split(","))) if found["winners"] else ()
    rounds, moves = int(found["rounds"] or 0), int(found["moves"] or 0)
    record = Record(
        started=found["started"] or "",
        finished=found["finished"],
        rung=int(found["rung"]) if found["rung"] else None,
        daily=found["daily"] or "",
        counts=not found["counts"],
        undone=bool(found["undone"]),
        hinted=bool(found["hinted"]),
        seen=bool(found["seen"]),
        given_up=bool(found["given_up"]),
        id=found["id"].strip('"'),
        revision=int(found["revision"] or 0),
        result=Result(winners, bool(found["won"]), rounds, moves, found["fingerprint"].strip('"')),
    )
    set_up = _set_up(found["game"] + found["set_up"])
    heard = int(found["heard"]) if found["heard"] else None
    return replace(set_up, seed=int(found["seed"]), options=dict(set_up.options), heard=heard, record=record)


@lru_cache(maxsize=1024)
def _set_up(lines: str) -> Table:
    """Most games have the options and the players of an earlier one."""
    return load_table(lines.encode(), GAMES)
