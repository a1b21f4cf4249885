"""`hard`'s thinking: search the turn, then settle a close choice by playing out the gang's replies."""

from random import Random

from game.bang.bots.foresight import Foresight
from game.bang.bots.judge import spread
from game.bang.bots.replies import after_replies
from game.bang.bots.search import Node, search

RIVALS = 3  # the most lines that are played out
CLOSE = 0.12  # in log odds
DECKS = 24
TRUST = 0.6  # so few decks are noisy, so they correct the network and do not replace it

Ends = dict[Node, float]  # where a line may stop, with the odds


def ponder(game: Foresight, luck: Random) -> dict[str, float]:
    """The law's chance after each distinct legal move. Of equal moves, the more direct comes first."""
    root = search(game)
    found = root.chances()
    chances = {move: found[move] for move in sorted(found, key=lambda move: (-found[move], -root.first_look(move)))}
    rivals = _rivals(root, chances)
    if len(rivals) > 1:
        # Every line meets the same decks, so that most of their luck cancels.
        decks = [(luck.sample(game.deck, len(game.deck)), luck.getrandbits(64)) for _ in range(DECKS)]
        surprises = [_surprise(ends, decks) for ends, _ in rivals]
        for (_, moves), surprise in zip(rivals, surprises, strict=True):
            for move in moves:
                chances[move] += TRUST * (surprise - surprises[0])
    return chances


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
            total += sum(after_replies(node.game, deck, seed) - node.glance for deck, seed in share)
    return total / len(decks)
