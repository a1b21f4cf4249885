"""Facts about a shot, a duel and an attack on everyone."""

from collections.abc import Iterator

from game.bang import explain
from game.bang.engine.acts import Effect
from game.bang.engine.effects import Duel
from game.bang.engine.requests import shot_answers
from game.bang.engine.seat import Seat
from game.bang.engine.view import BangView
from game.bang.reasons.aftermath import Aftermath
from game.core.events import Reason


def shot(view: BangView, seat: Seat, target: Seat, effect: Effect, aftermath: Aftermath) -> Iterator[Reason]:
    args, needed = {"target": target.number}, effect.needed(seat)
    unlucky = aftermath.unless_lucky(target.number)
    if len(unlucky.outcomes) < len(aftermath.outcomes):
        shields = target.traits.shields
        if needed == 1:
            yield Reason("tested", args | {"share": explain.odds(view, target.number, shields[0].name, len(shields))})
        else:
            yield Reason("tested-too", args | {"count": needed})
        yield from (Reason(fact.key, fact.args | {"unless_lucky": True}) for fact in fate(view, target, unlucky))
        return
    answers = len(shot_answers(view, target))
    if answers < needed:
        yield Reason("too-few" if answers else "open", args | {"count": needed})
    yield from fate(view, target, aftermath)


def duel(view: BangView, seat: Seat, target: Seat, effect: Duel, aftermath: Aftermath) -> Iterator[Reason]:
    yield duel_count(view, seat, target, effect.name)
    yield from fate(view, target, aftermath)
    if aftermath.always(lambda outcome: outcome.fate(seat.number)) != "answer":
        yield from fate(view, seat, aftermath)


def duel_count(view: BangView, seat: Seat, rival: Seat, name: str) -> Reason:
    own, theirs = (sum(not view.ban(each, card, "duel") for card in view.held(each, name)) for each in (seat, rival))
    return Reason(
        "duel-count", {"seat": seat.number, "target": rival.number, "card": name, "own": own, "count": theirs}
    )


def on_everyone(view: BangView, seat: Seat, aftermath: Aftermath) -> Iterator[Reason]:
    """What it costs the partner is never left out."""
    groups: dict[str, list[int]] = {
        key: [] for key in ("kills-all", "wounds-all", "drains-all", "may-hit", "may-drain")
    }
    for other in (each for each in view.others(seat) if not each.law):
        fates = {outcome.fate(other.number) for outcome in aftermath.outcomes}
        if fates == {"death"}:
            groups["kills-all"].append(other.number)
        elif fates and fates <= {"wound", "drink"}:
            groups["wounds-all"].append(other.number)
        elif fates == {"answer"}:
            groups["drains-all"].append(other.number)
        elif fates - {"", "answer"}:
            groups["may-hit"].append(other.number)
        elif "answer" in fates:
            groups["may-drain"].append(other.number)
    facts = [Reason(key, {"seats": seats}) for key, seats in groups.items() if seats]
    partner = view.deputy if seat.number == view.sheriff.number else view.sheriff
    unlucky = aftermath.unless_lucky(partner.number)
    costs = list(fate(view, partner, unlucky))
    if len(unlucky.outcomes) < len(aftermath.outcomes):
        costs = [Reason(fact.key, fact.args | {"unless_lucky": True}) for fact in costs]
    yield from facts[: 3 - len(costs)] + costs


def fate(view: BangView, seat: Seat, aftermath: Aftermath) -> Iterator[Reason]:
    """What befalls the seat, if it is the same in every outcome."""
    number, args = seat.number, {"target": seat.number}
    match aftermath.always(lambda outcome: outcome.fate(number)):
        case "death":
            yield Reason("dies", args)
        case "drink":
            if card := aftermath.always(lambda outcome: _name(view, outcome.told(number, "drink")[0].args["card"])):
                yield Reason("drinks", args | {"card": card})
        case "wound":
            if life := aftermath.always(lambda outcome: outcome.game.seats[number - 1].life):
                yield Reason("drops", args | {"count": life})
        case "answer":
            if cards := aftermath.always(lambda outcome: outcome.spent(number)):
                bare = aftermath.always(lambda outcome: not shot_answers(outcome.game, outcome.game.seats[number - 1]))
                last = bare and shot_answers(view, seat) and not seat.law
                yield Reason("spends-last" if last else "spends", args | {"cards": list(cards)})


def _name(view: BangView, card: str) -> str:
    return view.rules.card[card].name
