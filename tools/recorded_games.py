"""Record seeded games of every kind as digests, or check that a recording still comes out the same.

A digest covers each move, and the report and the events after it. This file uses only the public names, so it also
runs against an old release: `PYTHONPATH=RELEASE python tools/recorded_games.py write FILE`.
"""

import argparse
import hashlib
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from game.bang import coach
from game.core.errors import TableError
from game.core.match import Match
from game.core.table import Table
from game.games import GAMES, new_match

FLAG = (False, True)
OPTIONS: dict[str, dict[str, tuple[Any, ...]]] = {
    "bang": {"level": (0, 1, 2, 3, 4), "night": FLAG, "wanted": FLAG, "pick": FLAG},
    "showdown": {},
    "cash": {"gangsters": (4, 5, 6), "powers": FLAG, "cop": FLAG, "boxed": FLAG},
}
SETS = "dodge-city", "high-noon", "fistful"
# The games of each style in a whole recording. `slips` is `normal` with some random moves, and notes the meter too.
# `sets` is random play from a deal with one or more of the expansions.
GAMES_OF = {
    "bang": {"random": 1500, "easy": 700, "normal": 400, "slips": 300, "hard": 50, "sets": 1500},
    "showdown": {"random": 300, "easy": 100, "normal": 100, "hard": 20},
    "cash": {"random": 400, "easy": 150, "normal": 150, "hard": 10},
}
SLIP = 0.2
# These bots go on improving, so their moves are recorded and played again.
REPLAYED = {("bang", "hard"), ("cash", "hard")}
# The coach knows a sure win, which the meter once did not, so the meter is noted only while the gang has too many
# lives for one.
MANY_LIVES = 11
LONGEST = 400  # moves; a position with a hoard of cards can go on and on


class Recipe(NamedTuple):
    game: str
    style: str
    seed: int  # every third is a position, but for `sets`

    def __str__(self) -> str:
        return f"{self.game} {self.style} {self.seed}"


class Recorded(NamedTuple):
    digest: str
    choices: tuple[int, ...] = ()  # each move's place among the legal ones, for a game that is played again

    def __str__(self) -> str:
        return " ".join([self.digest, *map(str, self.choices)])


def recipes(share: float) -> Iterator[Recipe]:
    for game, styles in GAMES_OF.items():
        for style, count in styles.items():
            yield from (Recipe(game, style, seed) for seed in range(max(1, round(count * share))))


def record(recipe: Recipe, given: Sequence[int] = ()) -> Recorded:
    luck = Random(str(recipe))
    if recipe.style == "sets":
        match = _deal(recipe.game, luck, luck.sample(SETS, luck.randint(1, len(SETS))))
    else:
        match = _position(recipe.game, luck) if recipe.seed % 3 == 2 else _deal(recipe.game, luck)
    notes: list[Any] = [match.game.report()]
    choices = []
    while (seat := match.game.to_act) is not None and len(match.table.moves) < LONGEST:
        view, made = match.game.view(seat), len(match.table.moves)
        move = view.legal[given[made] % len(view.legal)] if given[made:] else _choose(recipe, view, luck, notes)
        choices.append(view.legal.index(move))
        match.play(move)
        notes.append(match.game.report())
    events = [[(event.key, event.args, event.only) for event in batch] for batch in match.events]
    text = json.dumps([match.table.moves, notes, events], sort_keys=True, default=repr)
    return Recorded(hashlib.sha256(text.encode()).hexdigest()[:16], tuple(choices) if recipe[:2] in REPLAYED else ())


def read(path: Path) -> dict[Recipe, Recorded]:
    lines = [line.split() for line in path.read_text(encoding="utf-8").splitlines()]
    return {
        Recipe(game, style, int(seed)): Recorded(digest, tuple(map(int, choices)))
        for game, style, seed, digest, *choices in lines
    }


def _choose(recipe: Recipe, view: Any, luck: Random, notes: list[Any]) -> str:
    bot = GAMES[recipe.game].bot
    if recipe.style == "slips":
        moves = [bot(name)(view, luck) for name in ("random", "easy", "normal")]
        lives = sum(seat.life for seat in view.seats if seat.role in ("outlaw", "renegade"))
        notes.append((moves, round(coach.win_chance(view), 9) if lives >= MANY_LIVES else None))
        return moves[0 if luck.random() < SLIP else 2]
    return bot("random" if recipe.style == "sets" else recipe.style)(view, luck)


def _deal(game: str, luck: Random, switches: Sequence[str] = ()) -> Match:
    options = {key: luck.choice(values) for key, values in OPTIONS[game].items()} | dict.fromkeys(switches, True)
    return new_match(Table(game=game, seed=luck.getrandbits(64), options=options))


def _position(game: str, luck: Random) -> Match:
    """A position made from the reports of a random game."""
    while True:
        match = _deal(game, luck)
        reports = [match.game.report()]
        while match.game.legal:
            match.play(luck.choice(match.game.legal))
            reports.append(match.game.report())
        position = {"bang": _bang, "showdown": _showdown, "cash": _cash}[game](reports, luck)
        with suppress(TableError):
            return new_match(Table(game=game, seed=match.table.seed, options=match.table.options, position=position))


def _bang(reports: list[dict[str, Any]], luck: Random) -> dict[str, Any]:
    """Often with full hands and a thin deck, where the rules have their corners."""
    seats = luck.choice(reports)["seats"]
    seen = {card for report in reports for seat in report["seats"] for card in seat["hand"] + seat["table"]}
    spare = sorted(seen - {card for seat in seats for card in seat["hand"] + seat["table"]})
    luck.shuffle(spare)
    most = luck.choice((0, 3, 8))
    for seat in seats:
        seat["hand"] += [spare.pop() for _ in range(luck.randint(0, most)) if spare and seat["life"]]
    position = {"seats": seats, "turn": luck.randint(1, 6), "phase": luck.choice(("start", "play"))}
    return position | {"deck": spare[:3], "discard": luck.choice(("rest", spare[3:]))}


def _showdown(reports: list[dict[str, Any]], luck: Random) -> dict[str, Any]:
    cards = reports[0]["seats"][0]["hand"]
    seats = [{"hand": luck.sample(cards, luck.randint(1, len(cards))), "energy": luck.randint(1, 3)} for _ in range(2)]
    return {"seats": seats, "turn": luck.randint(1, 2)}


def _cash(reports: list[dict[str, Any]], luck: Random) -> dict[str, Any]:
    report = luck.choice(reports)
    seats = [{key: seat[key] for key in ("wounds", "shame", "money", "power", "cop")} for seat in report["seats"]]
    return {"seats": seats, "round": report["round"]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("write", "check"))
    parser.add_argument("file", type=Path)
    parser.add_argument("--share", type=float, default=1.0, help="how much of a whole recording to write")
    args = parser.parse_args()
    if args.action == "write":
        lines = [f"{recipe} {record(recipe)}\n" for recipe in recipes(args.share)]
        args.file.write_text("".join(lines), encoding="utf-8")
        return
    recording = read(args.file)
    changed = [recipe for recipe, then in recording.items() if record(recipe, then.choices) != then]
    print(*(f"changed: {recipe}" for recipe in changed), f"{len(changed)} of {len(recording)} games changed", sep="\n")
    sys.exit(bool(changed))


if __name__ == "__main__":
    main()
