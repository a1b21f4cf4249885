"""Two copies of the program on one troubled folder, against a plain model: nothing lost, nothing counted twice.

SIXGUN_STORE_SEEDS=1000 runs more of it.
"""

import os
import shutil
from contextlib import ExitStack, contextmanager, suppress
from random import Random
from typing import NamedTuple

import pytest

from game.core.table import Player, Table
from game.games import new_match
from game.store.home import Home
from game.store.ladder import standings
from game.store.records import by_game
from tests.core.plays import play_on
from tests.store.folders import ladder_game

SEEDS = int(os.environ.get("SIXGUN_STORE_SEEDS", 16))
STEPS = 50
COPY_NAMES = ("{} (conflicted copy {}).yaml", "{}.sync-conflict-{}.yaml", "{}-LAPTOP{}.yaml", "{} {}.yml")


class Ending(NamedTuple):
    moves: tuple
    given_up: bool
    won: bool


class Game(NamedTuple):
    """All that the model knows of a game. Games are told apart by their seeds."""

    name: str
    moves: tuple | None = None  # None if it cannot be continued
    endings: tuple = ()

    def after(self, moves, ending=None):
        if ending is None:
            return self._replace(moves=moves)
        is_new = all(earlier.moves != moves for earlier in self.endings)
        return Game(self.name, None, self.endings + (ending,) * is_new)


def offers_in(games):
    return sorted((seed, game.moves) for seed, game in games.items() if game.moves is not None)


def records_in(games):
    """Only a first ending counts. Every game of BANG! here is on the ladder, where giving up counts too."""
    return sorted(
        (seed, len(end.moves), end.given_up, end.won, number == 0 and (game.name == "bang" or not end.given_up))
        for seed, game in games.items()
        for number, end in enumerate(game.endings)
    )


def offered(saves):
    return sorted((save.table.seed, tuple(save.table.moves)) for save in saves if not save.unread)


def recorded(summaries):
    return sorted((game.seed, game.moves, game.record.given_up, game.won, game.counted) for game in summaries)


class Copy:
    def __init__(self, folder, in_background):
        self.home = Home(folder)
        if in_background:
            self.home.write_in_background()
        self.match = None
        self.unwritten = {}

    def die(self):
        self.home._writer.stop()
        self.home._saves.release()


class Evening:
    def __init__(self, disk, seed):
        self.disk, self.luck = disk, Random(seed)
        self.written = {}
        self.dealt = 0
        self.backups = []  # what a sync tool has seen, and may bring back at any time
        self.copies = [Copy(disk.folder, in_background) for in_background in (False, True)]

    def run(self):
        steps = {self.play: 14, self.change_table: 5, self.give_up_saved: 1, self.kill: 3, self.quit: 1}
        steps |= {self.fail_or_recover: 3, self.hold_or_let_go: 3, self.sync: 3, self.move_folder: 2}
        for step in self.luck.choices(list(steps), list(steps.values()), k=STEPS):
            number = self.luck.randrange(2)
            print(step.__name__, "in copy", number)
            step(self.copies[number])
            self.compare()
        self.disk.mend()
        self.compare()
        for copy in list(self.copies):
            self.quit(copy)
        self.compare()

    def known_to(self, copy):
        return self.written | copy.unwritten

    def note(self, copy, match, given_up=False):
        table, winners, ending = match.table, match.game.winners, None
        if given_up or winners is not None:
            ours = match.game.sheriff.number if table.game == "bang" else 1
            ending = Ending(tuple(table.moves), given_up, ours in (winners or ()))
        game = self.known_to(copy).get(table.seed, Game(table.game))
        copy.unwritten[table.seed] = game.after(tuple(table.moves), ending)
        print("   ", table.game, table.seed, len(table.moves), "given up" if given_up else winners)

    def compare(self):
        for copy in self.copies:
            copy.home.flush()
            copy.home.unfinished()
            copy.home.check()
            if not self.disk.fault:
                self.written |= copy.unwritten
                copy.unwritten = {}
        for copy in self.copies:
            home, games = copy.home, self.known_to(copy)
            summaries = home.finished()
            assert recorded(summaries) == records_in(games)
            self.compare_offers(home.on_offer, games)
            counted = [(games[seed].name, won) for seed, _, _, won, counts in records_in(games) if counts]
            tallies, rung = by_game(summaries), standings(summaries, "bang")[0]
            assert sum(tally.played for tally in tallies.values()) == len(counted)
            assert sum(tally.won for tally in tallies.values()) == sum(won for _, won in counted)
            assert rung.tries == sum(name == "bang" for name, _ in counted)
            assert {notice.key for notice in home.notices} <= {"cannot-write", "busy", "other-copy"}
            assert home.unwritten == 0 or self.disk.fault or self.disk.busy
        self.backups += [(path, path.read_bytes()) for path in self.files("saves", "games") if self.luck.random() < 0.3]

    def compare_offers(self, saves, games):
        """A file that cannot be read is offered by its name alone, and may hide the latest state of one game."""
        unread = sum(save.unread for save in saves)
        got, wanted = offered(saves), offers_in(games)
        if unread:
            assert len(set(wanted) - set(got)) <= unread
            assert len(dict(got)) == len(got) and dict(got).keys() <= dict(wanted).keys()
        else:
            assert got == wanted

    def files(self, *folders):
        paths = [path for folder in folders for path in sorted((self.disk.folder / folder).glob("[a-z]*"))]
        return [path for path in paths if path not in self.disk.busy]

    @contextmanager
    def behind_its_back(self):
        """For what other programs do, which the disk's faults are not about."""
        with ExitStack() as stack:
            for copy in self.copies:
                stack.enter_context(copy.home._writer.disk)
            fault, self.disk.fault = self.disk.fault, None
            yield
            self.disk.fault = fault

    def play(self, copy):
        for _ in range(self.luck.randint(1, 3)):
            self.act(copy)

    def act(self, copy):
        match, roll = copy.match, self.luck.random()
        if match is None:
            match = copy.match = self.deal()
        elif roll < 0.08 and match.game.legal:
            copy.home.give_up_match(match)
            self.note(copy, match, given_up=True)
            copy.match = None
            return
        elif not match.game.legal and roll < 0.5:
            self.leave(copy)
            return
        elif not match.game.legal or roll < 0.25:
            match.undo()
        elif match.can_redo and roll < 0.6:
            match.redo()
        else:
            play_on(match, 10_000 if roll > 0.85 else 1, self.luck.random())
        (copy.home.save if match.game.legal else copy.home.finish)(match)
        self.note(copy, match)

    def deal(self):
        self.dealt += 1
        if self.luck.random() < 0.4:
            return ladder_game(seed=self.dealt)
        return new_match(Table(game="showdown", seed=self.dealt, players=[Player(), Player(bot="easy")]))

    def leave(self, copy):
        if copy.match:
            copy.home.leave(copy.match.table.game)
        copy.match = None

    def choose_save(self, copy):
        """A game on offer, and whether the other copy has it."""
        self.leave(copy)
        saves = sorted((save for save in copy.home.unfinished() if not save.unread), key=lambda save: save.table.seed)
        if not saves:
            return None, False
        save, other = self.luck.choice(saves), next(one for one in self.copies if one is not copy)
        return save, save.table.seed in (*other.unwritten, other.match and other.match.table.seed)

    def change_table(self, copy):
        save, taken = self.choose_save(copy)
        if save is None:
            return
        copy.match = copy.home.resume_saved(save)
        if copy.match:
            assert not taken
            assert tuple(copy.match.table.moves) == self.known_to(copy)[save.table.seed].moves
        else:
            assert taken or self.disk.busy or self.disk.fault

    def give_up_saved(self, copy):
        save, taken = self.choose_save(copy)
        if save and not (self.disk.busy or self.disk.fault):
            copy.home.give_up_saved(save)
            if not taken:
                self.note(copy, new_match(save.table), given_up=True)

    def restart(self, copy):
        fresh = self.copies[self.copies.index(copy)] = Copy(self.disk.folder, self.luck.random() < 0.5)
        return fresh

    def kill(self, copy):
        """In the middle of a move, which is then either kept or lost. A failing disk has taken nothing."""
        in_doubt = not (self.disk.fault or self.disk.busy)
        if in_doubt:
            self.disk.changes_left = self.luck.randrange(9)
            self.act(copy)
            copy.home.flush()
        copy.die()
        self.disk.changes_left = None
        home, games = self.restart(copy).home, self.known_to(copy)
        if in_doubt and (recorded(home.finished()), offered(home.on_offer)) == (records_in(games), offers_in(games)):
            self.written = games

    def quit(self, copy):
        """What the disk will not take is rescued, and the next run, on a mended disk, brings it home."""
        if not copy.home.flush():
            assert copy.home.rescue()
        copy.home.close()
        self.disk.mend()
        self.restart(copy).unwritten = copy.unwritten

    def fail_or_recover(self, copy):
        with self.behind_its_back():
            fault = None if self.disk.fault else self.luck.choice(["full", "read-only"])
        self.disk.fault = fault

    def hold_or_let_go(self, copy):
        with self.behind_its_back():
            if self.disk.busy:
                self.disk.busy = set()
            elif paths := self.files("saves"):
                self.disk.busy = {self.luck.choice(paths), self.disk.folder / "index.json"}

    def sync(self, copy):
        """An earlier state of some file comes back: beside it, or in its place with the later one beside it."""
        if not self.backups:
            return
        path, data = self.luck.choice(self.backups[-12:])
        beside = path.with_name(self.luck.choice(COPY_NAMES).format(path.stem[:60], self.luck.getrandbits(24)))
        with self.behind_its_back():
            if self.luck.random() < 0.3 and path in self.files("saves", "games"):
                path.rename(beside)
                beside = path
            beside.write_bytes(data)

    def move_folder(self, copy):
        """Away for a move or two. Then it replaces the folder that was made meanwhile, or is poured into it."""
        if self.disk.fault or self.disk.busy or not (copy.match and copy.match.game.legal):
            return
        folder, away = self.disk.folder, self.disk.folder.with_name("away")
        with self.behind_its_back(), suppress(PermissionError):  # Windows keeps a folder that is in use
            folder.rename(away)
        if not away.exists():
            return
        for _ in range(2):
            if copy.match:
                self.act(copy)
        copy.home.flush()
        with self.behind_its_back():
            if self.luck.random() < 0.5:
                with suppress(FileNotFoundError):
                    folder.rename(folder.with_name(f"meanwhile-{self.luck.getrandbits(32)}"))
                away.rename(folder)
            else:
                shutil.copytree(away, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("locks"))
                away.rename(folder.with_name(f"poured-{self.luck.getrandbits(32)}"))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_nothing_is_lost_and_nothing_counts_twice(disk, seed):
    Evening(disk, seed).run()
