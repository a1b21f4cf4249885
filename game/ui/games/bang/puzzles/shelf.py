"""All the puzzles on offer, in their packs, and which comes next."""

from copy import deepcopy
from functools import cache
from itertools import chain
from typing import NamedTuple

from game.bang.attempts import Attempt
from game.bang.engine.view import BangView
from game.bang.puzzles import PACKS, begun, key_of, pack_files
from game.bang.sets import EXPANSIONS
from game.core.errors import TableError
from game.core.table import Puzzle, Record, Table, afresh
from game.core.tablefile import load_table
from game.games import GAMES, new_match
from game.store.puzzles import PuzzleFiles
from game.ui.kit.words import Words

OWN = "own"


class Task(NamedTuple):
    """A puzzle that is known to be playable."""

    key: str
    table: Table  # its position, with no move made
    puzzle: Puzzle
    view: BangView
    made: str  # when, for one of the player's own

    @property
    def expansions(self) -> list[str]:
        view = self.view
        return [
            name
            for name, box in EXPANSIONS.items()
            if any(event.name == view.event for event in box.events) or (box.deck and box in view.rules.sets)
        ]

    def words(self, say: Words, what: str) -> str:
        """Its `idea` or its `title`, if it has them."""
        key = f"puzzle.{what}.{self.puzzle.idea}"
        return say(key) if say.has(key) else ""


def task_of(given: Table) -> Task:
    """Raises TableError unless it is a puzzle whose solution wins."""
    if given.puzzle is None:
        raise TableError("puzzle: missing")
    table = afresh(given, Record(counts=False))
    table.players = []
    checked = deepcopy(table)
    checked.puzzle = given.puzzle
    puzzle, start = new_match(checked).table.puzzle, begun(table)
    assert puzzle
    if not Attempt(start, puzzle.solution, puzzle.solution).won:
        raise TableError("puzzle, solution: it does not win the game in this turn")
    return Task(key_of(table), table, puzzle, start.view(0), given.record.started)


class Shelf:
    """Making one reads the disk."""

    def __init__(self, files: PuzzleFiles) -> None:
        self._files = files
        self.packs = {pack: _shipped(pack) for pack in PACKS}
        own = {task.key: task for task in sorted(files.read(task_of), key=lambda task: task.made)}
        shipped = {task.key for task in chain(*self.packs.values())}
        self.packs[OWN] = [task for key, task in own.items() if key not in shipped]

    def is_solved(self, task: Task) -> bool:
        return self._files.is_solved(task.key)

    def is_unaided(self, task: Task) -> bool:
        return self._files.is_unaided(task.key)

    def place_of(self, task: Task) -> tuple[str, int] | None:
        """Its pack, and its number there. A file from elsewhere has neither."""
        places = ((pack, n, other) for pack, tasks in self.packs.items() for n, other in enumerate(tasks, 1))
        return next(((pack, number) for pack, number, other in places if other.key == task.key), None)

    def name_of(self, say: Words, task: Task) -> str:
        pack, number = self.place_of(task) or ("", 0)
        return say("puzzle.name", pack=say(f"puzzle.pack.{pack}"), number=number) if pack else say("puzzle.from-file")

    def next_after(self, task: Task | None) -> Task | None:
        """The first that is unsolved, from just after this one and round again."""
        tasks = list(chain(*self.packs.values()))
        start = next((place for place, other in enumerate(tasks, 1) if task and other.key == task.key), 0)
        return next((other for other in tasks[start:] + tasks[:start] if not self.is_solved(other)), None)


@cache
def _shipped(pack: str) -> list[Task]:
    return [task_of(load_table(path.read_bytes(), GAMES)) for path in pack_files(pack)]
