"""`easy` and `normal`: rules of thumb, with tells that a person can learn. Each gives odds for its moves."""

from game.showdown.bots.info_set import BEARTRAP, HIT, InfoSet
from game.showdown.catalog import CARD_ORDER, CARDS
from game.showdown.view import ShowdownView

Odds = dict[str, float]  # weights, which need not add up to one

# With this much energy or less, one Beartrap is the end.
LOW_ENERGY = -CARDS[BEARTRAP].energy


def is_low(view: ShowdownView) -> bool:
    return view.seats[view.viewer - 1].energy <= LOW_ENERGY


def easy(info_set: InfoSet, low: bool) -> Odds:
    """Never bluffs, never bids past one card of another's, and always prefers the river."""
    if info_set.flipping:
        return {"flip river": 1}
    safe = _safe_cards(info_set, low)
    clean = safe == info_set.stacked
    if info_set.bid:
        return {f"bid {info_set.bid + 1}": 1} if clean and info_set.bid <= safe else {"fold": 1}
    stacks = {move: 1.0 for move in info_set.moves if move.startswith("stack")}
    if not (info_set.stacked and info_set.rival_stacked) or (stacks and not clean):
        return stacks
    return {f"bid {max(safe, 1)}": 1}


def normal(info_set: InfoSet, low: bool) -> Odds:
    """Bids by the odds of the cards alone: it reads nothing into the rival's play and forgets past rounds."""
    if info_set.flipping:
        needed = info_set.bid - info_set.stacked - info_set.rival_flipped - info_set.river_flipped
        _, from_rival = _best_flips(info_set, needed)
        return {"flip opponent" if from_rival else "flip river": 1}
    if info_set.bid:
        return _answer(info_set, low)
    stacks = {f"stack {card}": _liking(card, low) for card in info_set.cards if card not in info_set.stack}
    if not (info_set.stacked and info_set.rival_stacked):
        return stacks
    if _safe_cards(info_set, low) == info_set.stacked:
        bids = range(info_set.stacked, info_set.stacked + info_set.rival_stacked + info_set.river + 1)
        boldest = max(bid for bid in bids if _chance(info_set, bid, low) >= 0.6)
        return {f"bid {boldest}": 2 * sum(stacks.values()) or 1, **stacks}
    # The bluff is always the smallest bid, in the hope of being raised.
    return {"bid 1": sum(stacks.values()) / 2 or 1, **stacks}


def _answer(info_set: InfoSet, low: bool) -> Odds:
    # A rival that must dig into a stack with a Hit on top is best left to it.
    doomed = info_set.stack[0] == HIT
    needed = 0.35 if info_set.bid <= info_set.rival_stacked else 0.5
    if not doomed and _chance(info_set, info_set.bid + 1, low) >= needed:
        return {f"bid {info_set.bid + 1}": 1}
    return {"fold": 1}


def _liking(card: str, low: bool) -> float:
    if card == BEARTRAP:
        return 0.5 if low else 1
    return 3 if card == HIT else 2


def _safe_cards(info_set: InfoSet, low: bool) -> int:
    """How deep it can flip its own stack."""
    deadly = (HIT, BEARTRAP) if low else (HIT,)
    return next((depth for depth, card in enumerate(info_set.stack) if card in deadly), info_set.stacked)


def _chance(info_set: InfoSet, bid: int, low: bool) -> float:
    """Of making the bid."""
    if _safe_cards(info_set, low) < min(bid, info_set.stacked):
        return 0
    return _best_flips(info_set, max(0, bid - info_set.stacked))[0]


def _best_flips(info_set: InfoSet, needed: int) -> tuple[float, int]:
    """The best chance that `needed` more flips miss every Hit, and how many of them to take from the rival."""
    rival_left, river_left = info_set.rival_stacked - info_set.rival_flipped, info_set.river - info_set.river_flipped
    splits = range(max(0, needed - river_left), min(needed, rival_left) + 1)
    return max((_miss(info_set, count, needed - count), count) for count in splits)


def _miss(info_set: InfoSet, from_rival: int, from_river: int) -> float:
    """The chance of no Hit, if the rival lost and stacked its cards at random."""
    river_left = info_set.river - info_set.river_flipped
    holds = info_set.rival_cards / len(CARD_ORDER)
    own_sunk = HIT not in info_set.cards

    def river_misses(hits: int) -> float:
        chance = 1.0
        for drawn in range(from_river):
            chance *= max(0, river_left - drawn - hits) / (river_left - drawn)
        return chance

    rival_misses = 1 - from_rival / (info_set.rival_cards - info_set.rival_flipped)
    return holds * rival_misses * river_misses(own_sunk) + (1 - holds) * river_misses(own_sunk + 1)
