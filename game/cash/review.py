"""A game of Ca$h 'n Gun$ in hindsight: how the rounds went, the guns against their odds, and the doubtful choices."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from math import exp
from random import Random

from game.cash.bots.hard import HARD, plan_for
from game.cash.bots.hunt import post
from game.cash.bots.observations import own
from game.cash.bullets import live, unseen
from game.cash.view import CashView
from game.core.events import PUBLIC, Reason
from game.core.giving_way import give_way
from game.core.hindsight import Doubt, Gamble
from game.core.match import Match

TRIES = 20  # the bot mixes its play, so it is asked this often
USUALLY = 0.6
MATTERS = 0.03  # of the chance of winning, by the bot's own reckoning
_REMEMBERED = 256  # choices, which is a game of six people


def fortunes(match: Match, seat: int) -> Counter[str]:
    """In how many rounds the seat `shared` the loot, `withdrew` and was `wounded`."""
    rounds, number = set(), 0
    for event in (event for batch in match.events for event in batch):
        number += event.key == "round"
        if event.key in ("split", "withdraw") and seat in event.args["seats"]:
            rounds.add((number, "shared" if event.key == "split" else "withdrew"))
        elif event.key == "wound" and event.args["seat"] == seat:
            rounds.add((number, "wounded"))
    return Counter(what for _, what in rounds)


def gambles(match: Match, breathe: Callable[[], object]) -> Iterator[Gamble]:
    """Each card that was turned on a seat that stayed, with the share of live ones among its holder's unseen cards."""
    for place in range(len(match.table.moves)):
        if not any("shots" in event.args for event in match.events[place + 1]):
            continue
        breathe()
        before = match.game_at(place).view(PUBLIC)
        for event, view in match.beats(place + 1, PUBLIC):
            assert isinstance(view, CashView) and isinstance(before, CashView)
            if event.key in ("withdraw", "all-stay"):
                before = view
            for holder, target, card in event.args.get("shots", ()):
                if not view.seats[target - 1].shown.withdrew:
                    cards, bad = unseen(before, holder), card != "click"
                    what = Reason("live" if bad else "click", {"seat": holder, "target": target})
                    yield Gamble(place, view.round, target, live(cards) / len(cards), bad, what)


def doubts(match: Match, breathe: Callable[[], object]) -> Iterator[Doubt]:
    for place, (seat, move) in enumerate(zip(match.actors, match.table.moves, strict=True)):
        if seat in match.people:
            breathe()
            view = match.game_at(place).view(seat)
            assert isinstance(view, CashView)
            if found := preferred(view, move):
                better, share, gain = found
                yield Doubt(place, view.round, seat, move, better, 0, share, gain)


@lru_cache(maxsize=_REMEMBERED)
def preferred(view: CashView, move: str) -> tuple[str, float, float] | None:
    """The bot's usual move, how usual it is and what it gains, if the bot never makes this one and the gain matters."""
    chances = _chances(view)
    gain = max(chances.values()) - chances[_plain(move)] if chances else MATTERS
    if gain < MATTERS:
        return None
    luck, picks = Random(repr(view)), Counter[str]()
    for _ in range(TRIES):
        give_way()
        pick = HARD(view, luck)
        if _plain(pick) == _plain(move):
            return None
        picks[pick] += 1
    [(better, times)] = picks.most_common(1)
    return (better, times / TRIES, gain) if times >= USUALLY * TRIES else None


def _plain(move: str) -> str:
    return move.removesuffix(" grenade")


def _chances(view: CashView) -> dict[str, float]:
    """Of winning after each move, for the questions at which the bot works them out."""
    secrets = own(view)[1]
    aimed = list(zip(secrets.loaded, secrets.aims, strict=False))
    if "stay" in view.legal:
        plan = plan_for(view)
        return {"stay": plan.staying(aimed)[0][1], "withdraw": plan.withdrawing(aimed)}
    if not view.legal[0].startswith("aim") or (not secrets.aims and post(view)):
        return {}
    plan, card = plan_for(view), secrets.loaded[len(aimed)] if secrets.loaded else secrets.hand[-1]
    odds = {move: plan.odds([*aimed, (card, int(move.split()[1]))]) for move in set(map(_plain, view.legal))}
    return {move: 1 / (1 + exp(-log_odds)) for move, log_odds in odds.items()}
