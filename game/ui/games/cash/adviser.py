"""The facts behind the move that a hint marks."""

from collections.abc import Callable, Iterator

from game.cash.bots.choosing import tough_share
from game.cash.bots.cop import rings
from game.cash.bots.hunt import post
from game.cash.bots.observations import guns_on, lives, own, rivals
from game.cash.bullets import live, most_wounds, unseen
from game.cash.catalog import CALLS_TO_WIN, ROUNDS, SHAME_COST
from game.cash.view import CashView, GangsterView
from game.core.events import Reason
from game.core.rules import View
from game.ui.table.adviser import Adviser

_MOST_NAMED = 3  # the counts of more gunmen than this would not fit the panel one by one


class CashAdviser(Adviser[CashView]):
    def advise(self, view: CashView, strongest: Callable[[View], str]) -> tuple[str, str]:
        move = strongest(view)
        return move, " ".join(self._sentence(view, fact) for fact in facts_for(view, move))

    def _sentence(self, view: CashView, fact: Reason) -> str:
        args = dict(fact.args)
        if "gunmen" in args:
            args["gunmen"] = ", ".join(self._sentence(view, gunman) for gunman in args["gunmen"])
        return self.narrator.reason("hint.cash", view, Reason(fact.key, args))


def facts_for(view: CashView, move: str) -> list[Reason]:
    """What bears on a legal move, a sentence each."""
    verb, *words = move.split()
    if verb == "load":
        return list(_loading(view, words[0]))
    if verb == "aim":
        return list(_aiming(view, view.seats[int(words[0]) - 1], grenade=len(words) > 1))
    if verb in ("stay", "withdraw"):
        return [_stake(view, verb), _threat(view, _MOST_NAMED), *_danger(view)]
    if "share" in view.legal:
        return [Reason("share" if verb == "share" else "no-share", {"money": tough_share(view)}), _rounds_left(view)]
    if view.stage == "telephone":
        return list(_telephoning(view, verb))
    hand = own(view)[1].hand
    if verb == "swap":
        return [Reason("swap", {"card": words[0], "count": live(hand) - live(words) + 1}), _rounds_left(view)]
    return [Reason("no-swap", {"count": live(hand)}), _rounds_left(view)]


def _rounds_left(view: CashView) -> Reason:
    return Reason("rounds", {"count": ROUNDS - view.round}) if view.round < ROUNDS else Reason("last-round", {})


def _loading(view: CashView, card: str) -> Iterator[Reason]:
    secrets = own(view)[1]
    kept, hunting = live(secrets.hand) - live([card]), not secrets.loaded and post(view)
    if card != "click" and hunting:
        yield Reason("hunt-fire", {})
    elif card != "click":
        yield Reason("fire" if kept else "fire-last", {"money": sum(view.loot), "count": kept})
    else:
        yield Reason("bluff", {"count": kept}) if kept else Reason("only-clicks", {})
    if view.stage == "cunning":
        yield _threat(view, most_named=0)  # the prompt does not say who aims
        return
    if hunting:
        if card == "click" and kept:
            yield Reason("hunt-save", {})
        yield from (Reason("calls", {"count": view.calls}), _rounds_left(view))
        return
    yield _rounds_left(view)
    bullets = sum(live(unseen(view, seat.number)) for seat in rivals(view))
    yield Reason("rivals", {"count": bullets}) if bullets else Reason("rivals-empty", {})


def _aiming(view: CashView, target: GangsterView, grenade: bool) -> Iterator[Reason]:
    secrets = own(view)[1]
    richest = all(seat.money < target.money for seat in rivals(view) if seat is not target)
    standing = {"seat": target.number, "money": target.money, "count": target.wounds}
    if (duty := post(view)) and duty.target == target.number:
        yield Reason("hunt", {"seat": target.number})
    else:
        yield Reason("richest" if richest and len(rivals(view)) > 1 else "target", standing)
    suspects = set(view.suspects) - {view.viewer}
    if grenade:
        yield Reason("grenade", {"money": sum(view.loot)})
        return
    if not secrets.cop and any(past.called for past in view.past) and target.number in suspects:
        yield Reason("suspect", {"count": len(suspects)}) if len(suspects) > 1 else Reason("cop", {})
    elif view.viewer in target.shown.aims:
        yield Reason("aims-back", {})
    else:
        bullets = live(unseen(view, target.number))
        yield Reason("armed", {"count": bullets}) if bullets else Reason("unarmed", {})
    for card in secrets.loaded[len(secrets.aims) :][:1]:  # the Cunning has yet to load
        yield Reason("scare", {}) if card == "click" else Reason("wound", {"card": card})


def _stake(view: CashView, verb: str) -> Reason:
    secrets = own(view)[1]
    if verb == "stay":
        duty = post(view)
        if duty and secrets.aims[0] == duty.target and live(secrets.loaded[:1]):
            return Reason("hunt-stay", {})
        return Reason("stay", {"money": sum(view.loot)})
    if secrets.cop and view.calls == CALLS_TO_WIN and not view.boxed:
        return Reason("lie-low", {})
    if secrets.power == "super-coward":
        return Reason("coward", {"money": SHAME_COST})
    return Reason("withdraw", {"money": sum(view.loot)})


def _threat(view: CashView, most_named: int) -> Reason:
    """The live bullets among the unseen cards of those who aim at the viewer."""
    cards = {seat.number: unseen(view, seat.number) for seat in guns_on(view, view.viewer)}
    counts = [{"seat": number, "live": live(held), "total": len(held)} for number, held in cards.items()]
    if len(counts) > most_named:
        pooled = [card for held in cards.values() for card in held]
        return Reason("crowd", {"live": live(pooled), "total": len(pooled)})
    if counts:
        return Reason("guns", {"gunmen": [Reason("gunman", count) for count in counts]})
    return Reason("no-guns", {})


def _danger(view: CashView) -> Iterator[Reason]:
    me, wounds = own(view)[0], most_wounds(view)
    under_fire = any(live(unseen(view, seat.number)) for seat in guns_on(view, me.number))
    if not under_fire:
        yield from (Reason("blast", {"seat": seat.number}) for seat in rivals(view) if seat.shown.grenade)
    if wounds >= lives(me):
        yield Reason("deadly", {"count": lives(me)})
    elif wounds:
        yield Reason("survivable", {"count": wounds})
    else:
        yield Reason("outdrawn" if under_fire else "harmless", {})


def _telephoning(view: CashView, verb: str) -> Iterator[Reason]:
    if not own(view)[1].cop:
        suspects = sorted(set(view.suspects) - {view.viewer})
        yield Reason("calls", {"count": view.calls})
        yield Reason("suspects", {"seats": suspects}) if suspects[1:] else Reason("unmasked", {"seat": suspects[0]})
        return
    yield Reason("call", {"count": view.calls + 1}) if verb == "call" else Reason("wait", {"count": view.calls})
    others = len(set(view.suspects).intersection(view.choosing)) - 1
    yield Reason("cover", {"count": others}) if others else Reason("no-cover", {})
    chances = sum(rings(view.boxed, later, view.calls) for later in range(view.round + 1, ROUNDS + 1))
    yield Reason("chances", {"count": chances}) if chances else Reason("last-chance", {})
