"""Bots play many games, each of which depends on its seed alone."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from game.core.errors import TableError, known
from game.core.match import deal
from game.core.nodes import Word
from game.core.output import remove_drafts, write_output
from game.core.reading import fields_of, read
from game.core.rules import Rules
from game.core.table import Record, Table
from game.core.tablefile import dump_table
from game.games import GAMES


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    decisions: int


class Series(NamedTuple):
    """What the games of one run have in common."""

    game: str
    options: dict[str, Any]
    bots: tuple[str, ...]  # one a seat
    out: Path | None

    def play(self, seed: int) -> Outcome:
        rules = GAMES[self.game]
        bots = [rules.bot(name) for name in self.bots]
        table = Table(game=self.game, seed=seed, options=self.options, record=Record(counts=False))
        luck = Random(seed)
        game = deal(rules, table)
        game.begin()
        while (seat := game.to_act) is not None:
            move = bots[seat - 1](game.view(seat), luck)
            game.play(move)
            table.moves.append(move)
        if self.out is not None:
            credit = f"# Played by bots: {', '.join(self.bots[:1] if rules.solo else self.bots)}\n"
            write_output(self.out / f"{self.game}-{seed}.yaml", (credit + dump_table(table)).encode())
        return Outcome(game.winners or (), len(table.moves))

    def outcomes(self, first: int, count: int, jobs: int) -> Iterator[Outcome]:
        seeds = range(first, first + count)
        if min(jobs, count) == 1:
            yield from map(self.play, seeds)
            return
        from game.core.workers import share  # slow to import, and most runs do without it

        yield from share(self.play, seeds, min(jobs, count), self._tidy_after)

    def _tidy_after(self, worker: int) -> None:
        if self.out is not None:
            remove_drafts(self.out, worker)


def plan(game: str, options: list[str], bots: str, out: Path | None) -> Series:
    """The series that the command line's words describe, or a TableError."""
    rules = GAMES[known(game, GAMES, "game", "GAME")]
    chosen = _options(rules, options)
    seats = deal(rules, Table(game=rules.name, options=chosen)).seat_count
    names = tuple(known(name, rules.bot_names, "bot", "--bots") for name in bots.split(","))
    if len(names) == 1:
        names *= seats
    elif rules.solo:
        raise TableError(f"--bots: {rules.name} takes one bot, which plays the law, not {len(names)}")
    elif len(names) != seats:
        raise TableError(f"--bots: name one bot for all, or one for each of the {seats} seats, not {len(names)}")
    return Series(rules.name, chosen, names, out)


def _options(rules: Rules, settings: list[str]) -> dict[str, Any]:
    fields = fields_of(rules.options)
    options = {}
    for setting in settings:
        typed, equals, value = setting.partition("=")
        key = known(typed, fields, "option", "--option")
        if not equals:
            raise TableError(f"--option {key}: expected {key}=VALUE")
        if key in options:
            raise TableError(f"--option {key}: given twice")
        options[key] = read(Word(0, value, bare=False), fields[key].type, (f"--option {key}",))
    return options
