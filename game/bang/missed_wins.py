"""The sure wins that a player passed up in a game, as puzzles."""

from game.bang.bots.finish import sure_win
from game.bang.engine.loop import Engine
from game.bang.puzzle_ideas import idea_of
from game.bang.puzzles import begun, position_of
from game.core.events import Event
from game.core.table import Puzzle, Table


def missed_wins(table: Table) -> list[Table]:
    """One for each turn that could have been won and was not, from as early in the turn as the win was there."""
    game, events = begun(table), list[Event]()
    game.watcher = events.append
    found: dict[int, Table] = {}  # by the number of turns before
    turns = 0
    for move in table.moves:
        if turns not in found and (puzzle := _puzzle_at(game)):
            found[turns] = puzzle
        game.play(move)
        turns += sum(event.key == "turn" for event in events)
        events.clear()
    if game.sheriff.number in (game.winners or ()):
        found.pop(turns, None)
    return list(found.values())


def _puzzle_at(game: Engine) -> Table | None:
    if not (win := sure_win(game.view(0))):
        return None
    if game.shots:
        # A position cannot say that a BANG! has been fired. That is no loss if the win is the same without it.
        game = game.copy()
        game.shots = 0
        game.run()
        if sure_win(game.view(0)) != win:
            return None
    if not (table := position_of(game)):
        return None
    # Only a line's first move is sure to be legal, so the solution is found a move at a time.
    twin, solution = begun(table), []
    while line := sure_win(twin.view(0)):
        twin.play(line[0])
        solution.append(line[0])
    if twin.winners is None:
        return None
    table.puzzle = Puzzle(tuple(solution))
    table.puzzle = Puzzle(tuple(solution), idea_of(table))
    return table
