"""The facts behind the move that a hint marks."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from game.core.events import Reason
from game.core.rules import View
from game.showdown.bots.info_set import BEARTRAP, HIT
from game.showdown.catalog import charged
from game.showdown.odds import CardCount, energy_after, own_flips
from game.showdown.view import RIVER, ShowdownView
from game.ui.games.showdown.pieces import percent
from game.ui.games.showdown.reading import cards_down
from game.ui.table.adviser import Adviser


class ShowdownAdviser(Adviser[ShowdownView]):
    def advise(self, view: ShowdownView, strongest: Callable[[View], str]) -> tuple[str, str]:
        move = strongest(view)
        return move, " ".join(self._sentence(view, fact) for fact in facts_for(view, move))

    def _sentence(self, view: ShowdownView, fact: Reason) -> str:
        say = self.narrator.say
        args = {key: percent(say, value) if isinstance(value, Fraction) else value for key, value in fact.args.items()}
        return self.narrator.reason("hint.showdown", view, Reason(fact.key, {"seat": 3 - view.viewer, **args}))


def facts_for(view: ShowdownView, move: str) -> list[Reason]:
    """What bears on a legal move, a sentence each."""
    verb, _, what = move.partition(" ")
    count = CardCount(view)
    if verb == "stack":
        return [_stacking(view, what), _rivals_hit(count)]
    if verb == "flip":
        return list(_flipping(count, what))
    if verb == "fold":
        return [_folding(view), *_outlook(count, view.bid + 1)]
    bluff = int(what) < cards_down(view) and not count.chance_to_make(int(what))
    return [*[Reason("bluff", {})] * bluff, *_outlook(count, int(what))]


def _stacking(view: ShowdownView, card: str) -> Reason:
    own, rival = view.seats[view.viewer - 1], view.seats[2 - view.viewer]
    if card == HIT:
        return Reason("trap", {})
    if card == BEARTRAP:
        return Reason("beartrap", {"theirs": charged(rival.energy, card), "yours": charged(own.energy, card)})
    if HIT in own.stack:
        return Reason("cover", {"count": own.stack.index(HIT) + 1})
    return Reason("safe", {"count": len(own.stack) + 1})


def _rivals_hit(count: CardCount) -> Reason:
    chance = count.chance_among(3 - count.view.viewer, HIT)
    if 0 < chance < 1:
        return Reason("hit-odds", {"chance": chance})
    return Reason("hit-held" if chance else "hit-sunk", {})


def _folding(view: ShowdownView) -> Reason:
    own = view.seats[view.viewer - 1].stack
    blocked = HIT in own and view.bid > cards_down(view) - len(own) + own.index(HIT)
    return Reason("fold-blocked" if blocked else "fold", {"bid": view.bid})


def _outlook(count: CardCount, bid: int) -> Iterator[Reason]:
    """How the viewer would fare if that bid of theirs stood."""
    own = count.view.seats[count.view.viewer - 1]
    forced = own_flips(count.view, bid)
    energy, chance = energy_after(own.energy, forced), count.chance_to_make(bid)
    if not energy:
        yield Reason("drained", {"bid": bid})
    elif HIT in forced:
        yield Reason("own-hit", {"bid": bid})
    elif bid == len(forced):
        yield Reason("covered", {"bid": bid})
    elif 0 < chance < 1:
        yield Reason("gamble", {"bid": bid, "count": bid - len(forced), "chance": chance})
    else:
        yield Reason("sure" if chance else "hopeless", {"bid": bid})
    if chance and BEARTRAP in forced:
        yield Reason("costly", {"energy": energy})


def _flipping(count: CardCount, choice: str) -> Iterator[Reason]:
    view = count.view
    piles = {"opponent": 3 - view.viewer, "river": RIVER}
    fatal = (HIT,) if charged(view.seats[view.viewer - 1].energy, BEARTRAP) else (HIT, BEARTRAP)
    risks = {name: sum(count.chance_on_top(pile, card) for card in fatal) for name, pile in piles.items()}
    yield Reason("risks-weak" if BEARTRAP in fatal else "risks", risks)
    odds = {name: count.chance_to_make(view.bid, pile) for name, pile in piles.items()}
    traps = {name: count.chance_on_top(pile, BEARTRAP) for name, pile in piles.items()}
    other = "river" if choice == "opponent" else "opponent"
    if odds[choice] < odds[other] and 0 < risks["opponent"] < 1:
        # The hint's bot expects a rival who chooses its cards, so it may go against these odds.
        yield Reason(f"despite-{choice}", {})
        return
    if odds[choice] < odds[other] and traps[choice] < traps[other]:
        yield Reason("fewer-traps", {})
    elif view.bid - len(view.flips) > 1:
        yield Reason("either" if odds[choice] == odds[other] else "this-way", {"chance": odds[choice]})
    if any(0 < chance < 1 for chance in (*risks.values(), *odds.values())):
        yield Reason("at-random", {})
