"""Moves that are legal, but that a player has probably made by mistake."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.bang.engine import plays
from game.bang.engine.acts import Effect
from game.bang.engine.effects import Answer, Everyone, Heal, Rob
from game.bang.engine.moves import Move
from game.bang.engine.requests import shot_answers
from game.bang.engine.seat import Seat
from game.bang.engine.view import BangView
from game.core.events import Reason


def slip(view: BangView, move: Move) -> Reason | None:
    """Why the move can do no good, or hurts the law."""
    question = view.question
    if question is None:
        return None
    seat = view.seats[question.seat - 1]
    answers = answers_held(seat, question.moves)
    if move.verb == "answer" and answers < question.needed and not _brings_another(view, seat, move.card):
        return Reason("too-few", {"count": question.needed})
    if move.verb == "pass" and not question.stake and answers >= question.needed > 0 and view.wounds_to_kill(seat) == 1:
        return Reason("last-life", {"seat": seat.number})
    if question.kind != "play":
        return None
    if move.verb == "end":
        return Reason("ghost-ends", {}) if seat.ghost and any(each.card for each in question.moves) else None
    effect = plays.act_of(view, seat, move).effect.parts[-1]
    if not move.card:
        # The warning names the character or the event that allows the move.
        move = replace(move, card=seat.traits.source_of_act(move.verb))
    if move.target:
        return _aimed(view, seat, view.seats[move.target - 1], effect, move)
    # Any card is worth playing if an empty hand brings a new one.
    refills = bool(seat.traits.on_empty_hand) and len(seat.hand) == 1
    return _at_everyone(view, seat, effect, move) or (None if refills else _useless(view, seat, effect, move))


def answers_held(seat: Seat, moves: Iterable[Move]) -> int:
    """Two cards that are the same make one move."""
    return sum((seat.hand + seat.table).count(move.card) for move in moves if move.verb == "answer")


def _brings_another(view: BangView, seat: Seat, answer: str) -> bool:
    """The card that is drawn may be the answer that is lacking."""
    effect, from_hand = view.rules.card[answer].effect, answer in seat.hand
    emptied = seat.traits.on_empty_hand and len(seat.hand) == 1
    replaced = seat.traits.on_answer and seat.number != view.turn
    draws = isinstance(effect, Answer) and effect.draws and from_hand != bool(view.rules.card[answer].use)
    return bool(draws or (from_hand and (emptied or replaced)))


def _aimed(view: BangView, seat: Seat, target: Seat, effect: Effect, move: Move) -> Reason | None:
    args = {"card": move.card, "target": target.number}
    taken = view.rules.card.get(move.what)
    if effect.does == "heal":
        return Reason("helps-the-gang", args) if not target.law else None if target.wounded else Reason("no-heal", args)
    if taken and taken.burden:
        return Reason("helps-the-gang", args) if taken.detains and not target.law else None
    if target.number == seat.number:
        return Reason("own-card", {"card": move.what})
    return Reason("partner" if move.verb in ("play", "use") else "partner-shot", args) if target.law else None


def _at_everyone(view: BangView, seat: Seat, effect: Effect, move: Move) -> Reason | None:
    if not isinstance(effect, Everyone):
        return None
    for target in (target for target in effect.targets(view, seat, move.card) if target.law):
        args, demanded = {"card": move.card, "target": target.number}, getattr(effect.effect, "name", None)
        if effect.needed(seat):
            answers = view.held(target, demanded) if demanded else shot_answers(view, target)
            return Reason("partner-answers" if answers else "partner-too", args)
        burdens = [view.rules.card[card].burden for card in target.table]
        if isinstance(effect.effect, Rob) and (target.hand or target.table) and not any(burdens):
            return Reason("partner-robbed", args)
    return None


def _useless(view: BangView, seat: Seat, effect: Effect, move: Move) -> Reason | None:
    args = {"card": move.card}
    if isinstance(effect, Heal) and effect.drink and not view.drinks_work:
        return Reason("two-left", args)
    if effect.does == "heal":
        healed = (view.sheriff, view.deputy) if isinstance(effect, Everyone) else (seat,)
        return None if any(each.wounded for each in healed) else Reason("no-heal", args)
    new, old = view.rules.card.get(move.card), view.gun(seat)
    if new and new.reach and old and new.reach <= view.rules.card[old].reach:
        return None if new.rapid and not seat.traits.any_shots else Reason("worse-gun", args | {"cards": [old]})
    return None
