"""`easy` and `normal`: rules of thumb, with tells that a person can learn. Each gives odds for its moves."""

from game.showdown.bots.spot import BEARTRAP, HIT, Spot
from game.showdown.facts import CARD_ORDER, CARDS

Odds = dict[str, float]  # weights, which need not add up to one

# With this much energy or less, one Beartrap is the end.
LOW_ENERGY = -CARDS[BEARTRAP].energy


def easy(spot: Spot, low: bool) -> Odds:
    """Never bluffs, never bids past one card of another's, and always prefers the river."""
    if spot.flipping:
        return {"flip river": 1}
    safe = _safe_cards(spot, low)
    clean = safe == spot.stacked
    if spot.bid:
        return {f"bid {spot.bid + 1}": 1} if clean and spot.bid <= safe else {"fold": 1}
    stacks = {move: 1.0 for move in spot.moves if move.startswith("stack")}
    if not (spot.stacked and spot.rival_stacked) or (stacks and not clean):
        return stacks
    return {f"bid {max(safe, 1)}": 1}


def normal(spot: Spot, low: bool) -> Odds:
    """Bids by the odds of the cards alone: it reads nothing into the rival's play and forgets past rounds."""
    if spot.flipping:
        needed = spot.bid - spot.stacked - spot.rival_flipped - spot.river_flipped
        _, from_rival = _best_flips(spot, needed)
        return {"flip opponent" if from_rival else "flip river": 1}
    if spot.bid:
        return _answer(spot, low)
    stacks = {f"stack {card}": _liking(card, low) for card in spot.cards if card not in spot.stack}
    if not (spot.stacked and spot.rival_stacked):
        return stacks
    if _safe_cards(spot, low) == spot.stacked:
        bids = range(spot.stacked, spot.stacked + spot.rival_stacked + spot.river + 1)
        boldest = max(bid for bid in bids if _chance(spot, bid, low) >= 0.6)
        return {f"bid {boldest}": 2 * sum(stacks.values()) or 1, **stacks}
    # The bluff is always the smallest bid, in the hope of being raised.
    return {"bid 1": sum(stacks.values()) / 2 or 1, **stacks}


def _answer(spot: Spot, low: bool) -> Odds:
    # A rival that must dig into a stack with a Hit on top is best left to it.
    doomed = spot.stack[0] == HIT
    needed = 0.35 if spot.bid <= spot.rival_stacked else 0.5
    if not doomed and _chance(spot, spot.bid + 1, low) >= needed:
        return {f"bid {spot.bid + 1}": 1}
    return {"fold": 1}


def _liking(card: str, low: bool) -> float:
    if card == BEARTRAP:
        return 0.5 if low else 1
    return 3 if card == HIT else 2


def _safe_cards(spot: Spot, low: bool) -> int:
    """How deep it can flip its own stack."""
    deadly = (HIT, BEARTRAP) if low else (HIT,)
    return next((depth for depth, card in enumerate(spot.stack) if card in deadly), spot.stacked)


def _chance(spot: Spot, bid: int, low: bool) -> float:
    """Of making the bid."""
    if _safe_cards(spot, low) < min(bid, spot.stacked):
        return 0
    return _best_flips(spot, max(0, bid - spot.stacked))[0]


def _best_flips(spot: Spot, needed: int) -> tuple[float, int]:
    """The best chance that `needed` more flips miss every Hit, and how many of them to take from the rival."""
    rival_left, river_left = spot.rival_stacked - spot.rival_flipped, spot.river - spot.river_flipped
    splits = range(max(0, needed - river_left), min(needed, rival_left) + 1)
    return max((_miss(spot, count, needed - count), count) for count in splits)


def _miss(spot: Spot, from_rival: int, from_river: int) -> float:
    """The chance of no Hit, if the rival lost and stacked its cards at random."""
    river_left = spot.river - spot.river_flipped
    holds = spot.rival_cards / len(CARD_ORDER)
    own_sunk = HIT not in spot.cards

    def river_misses(hits: int) -> float:
        chance = 1.0
        for drawn in range(from_river):
            chance *= max(0, river_left - drawn - hits) / (river_left - drawn)
        return chance

    rival_misses = 1 - from_rival / (spot.rival_cards - spot.rival_flipped)
    return holds * rival_misses * river_misses(own_sunk) + (1 - holds) * river_misses(own_sunk + 1)
