"""`hard`'s thinking: search the turn, then settle a close choice by playing out the gang's replies."""

from collections.abc import Sequence
from random import Random

from game.bang.bots.evaluation import spread, worth
from game.bang.bots.heuristics import rule_of_thumb
from game.bang.bots.lookahead import Lookahead
from game.bang.bots.search import Node
from game.bang.engine.moves import Move
from game.bang.engine.seat import Seat
from game.bang.engine.steps import Request, Step
from game.bang.engine.turn import PassTurn
from game.bang.rules import Bang
from game.core.chance import Chance
from game.core.giving_way import give_way

RIVALS = 3  # the most lines that are played out
CLOSE = 0.12  # in log odds
EQUAL = 0.005  # in log odds, far less than the network can tell apart
DECKS = 24
TRUST = 0.6  # so few decks are noisy, so they correct the network and do not replace it

Ends = dict[Node, float]  # where a line may stop, with the odds


class _Rollout(Bang):
    """The real rules until a lawman's turn is next, with the law's answers made by rule of thumb."""

    __slots__ = ()
    forecast = True

    def stops_at(self, step: Step) -> bool:
        return isinstance(step, PassTurn) and self.next_player(self.seats[step.seat - 1]).law

    def stand_in(self, request: Request, seat: Seat, moves: Sequence[Move]) -> Move:
        return rule_of_thumb(self, request, moves)


def after_replies(position: Lookahead, deck: Sequence[str], seed: int) -> float:
    """The law's chance once the gang has replied, if the unseen cards lie in this order."""
    give_way()
    game = position.copy_as(_Rollout)
    game.order_deck(deck)
    game.chance = Chance(seed)
    for seat in game.living():
        game.draw(seat, position.owed[seat.number])
    game.run()
    return worth(Lookahead.of(game))


def roll_out(root: Node, luck: Random) -> dict[str, float]:
    """The law's chance after each sensible move. The move to make comes first, and has the highest."""
    game, found = root.game, root.chances()
    chances = {move: found[move] for move in sorted(found, key=lambda move: (-found[move], -root.first_look(move)))}
    rivals = _rivals(root, chances)
    if len(rivals) > 1:
        # Every line meets the same decks, so that most of their luck cancels.
        decks = [(luck.sample(game.deck, len(game.deck)), luck.getrandbits(64)) for _ in range(DECKS)]
        surprises = [_surprise(ends, decks) for ends, _ in rivals]
        for (_, moves), surprise in zip(rivals, surprises, strict=True):
            for move in moves:
                chances[move] += TRUST * (surprise - surprises[0])
    best = max(chances.values())
    equals = [move for move, chance in chances.items() if best - chance <= EQUAL * spread(min(best, 1))]
    chosen = max(equals, key=lambda move: (_thrift(root, move), chances[move])) if equals[1:] else equals[0]
    return {chosen: best} | {move: chance for move, chance in chances.items() if move != chosen}


def _thrift(root: Node, move: str) -> tuple[float, float]:
    """Between equal chances, the line that leaves the gang less life wins sooner. After that, cards are kept."""
    lives = cards = 0.0
    for odds, node in root.ends(move):
        game = node.game
        lives += odds * sum(seat.life for seat in game.seats if not seat.law)
        cards += odds * sum(len(s.hand) + len(s.table) + game.owed[s.number] for s in game.seats if s.law)
    return -round(lives, 6), round(cards, 6)


def _rivals(root: Node, chances: dict[str, float]) -> list[tuple[Ends, list[str]]]:
    """The best few lines that leave the gang to play, each with the moves that begin it in one order or another."""
    best = max(chances.values())
    lines: dict[frozenset[Node], tuple[Ends, list[str]]] = {}
    for move, chance in chances.items():
        if best == 1 or best - chance > CLOSE * spread(best):
            break
        ends: Ends = {}
        for odds, node in root.ends(move):
            ends[node] = ends.get(node, 0) + odds
        if not any(node.game.choices() for node in ends):
            lines.setdefault(frozenset(ends), (ends, []))[1].append(move)
        elif not lines:
            break
    return list(lines.values())[:RIVALS]


def _surprise(ends: Ends, decks: list[tuple[list[str], int]]) -> float:
    """How much better the replies turn out than the network thought. The ends share the decks by their odds."""
    total, odds_so_far, used = 0.0, 0.0, 0
    for node, odds in ends.items():
        odds_so_far += odds
        share = decks[used : round(odds_so_far * len(decks))]
        used += len(share)
        if node.game.winners is None:
            total += sum(after_replies(node.game, deck, seed) - node.estimate for deck, seed in share)
    return total / len(decks)
