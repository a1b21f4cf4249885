"""What the prompt panel says at this table."""

from game.bang import explain
from game.bang.engine.moves import END, HAND
from game.bang.engine.seat import Seat
from game.bang.engine.steps import Question
from game.bang.engine.view import BangView
from game.bang.prices import Bill, bill_for
from game.ui.games.bang.aiming import handle_of
from game.ui.table.narrator import Narrator

DEFENCES = ("dodge", "indians", "duel")


def whose_move(narrator: Narrator[BangView], view: BangView, asking: bool) -> str:
    say, question = narrator.say, view.question if asking else None
    if not all(seat.character for seat in view.seats):
        return say("prompt.bang.picking")
    seat = view.seats[(question.seat if question else view.turn) - 1]
    if question and seat.law and (seat.number != view.turn or question.kind in DEFENCES) and question.kind != "plunder":
        key = "attacked" if question.kind in DEFENCES else "asked"
        return say(f"prompt.bang.{key}-{seat.role}")
    seat = view.seats[view.turn - 1]
    return (
        say(f"prompt.bang.turn-{seat.role}")
        if seat.law
        else say("event.bang.turn", seat=narrator.name(view, seat.number))
    )


def what_is_wanted(narrator: Narrator[BangView], view: BangView, held: str | None, bill: Bill | None) -> str:
    say, question = narrator.say, view.question
    if question is None:
        return ""
    if bill:
        return _payment(narrator, view, bill)
    if held and held not in view.rules.card:
        return say(f"act.{view.seats[view.turn - 1].traits.source_of_act(held)}.aim")
    seat = view.seats[question.seat - 1]
    source = question.source
    card = held or question.card or source
    args = {"seat": seat.number, "target": question.attacker or view.turn, "card": card, "source": source}
    blanks = narrator.blanks(view, args) | {"role": say(f"bang.role.{seat.role}"), "count": question.needed}
    blanks["stake"] = narrator.card_name(question.stake) if question.stake else ""
    key = _key(view, question, seat, held)
    duty = explain.end_objection(view) if key == "play" and END not in question.moves else None
    words = narrator.reason("why", view, duty) if duty else say(f"prompt.bang.{key}", **blanks)
    if key in ("play", "only-end"):
        return "\n".join([words, _gun(narrator, view, seat), *_reminders(narrator, view, question, seat)])
    priced = held and any(bill_for(view, move) for move in question.matching(held))
    return f"{words}\n{say('prompt.bang.priced')}" if priced else words


def _reminders(narrator: Narrator[BangView], view: BangView, question: Question, seat: Seat) -> list[str]:
    """What can be done besides playing a card, and what ending the turn would cost."""
    verbs = {move.verb for move in question.moves}
    keys = [f"act.{source}.offer" for verb, source in explain.acts(view, seat.number) if verb in verbs]
    return [narrator.say(key) for key in keys + ["prompt.bang.ghost"] * seat.ghost]


def _payment(narrator: Narrator[BangView], view: BangView, bill: Bill) -> str:
    """What the price buys, and then how to pay it."""
    say = narrator.say
    blanks = narrator.blanks(view, {"card": bill.what, "target": bill.target, "cards": bill.means[: bill.due]})
    what_for = "prompt.bang.pay" if bill.what in view.rules.card else f"act.{bill.what}.pay"
    if not bill.has_choice or len(bill.means) == bill.due:
        how = "forced" if bill.due == 1 else "all"
    else:
        how = "more" if bill.due < bill.price else "one" if bill.due == 1 else "first"
    return f"{say(what_for, **blanks)}\n{say(f'prompt.bang.pay-{how}', **blanks)}"


def _key(view: BangView, question: Question, seat: Seat, held: str | None) -> str:
    kind, moves = question.kind, question.moves
    if held:
        takings = {move.what for move in moves if handle_of(move) == held} - {""}
        return "aim" if not takings else "take" if HAND in takings else "take-laid"
    if kind == "dodge":
        if question.stake or not question.attacker:
            return "dodge-stake" if question.stake else "dodge-event"
        if question.source in view.rules.characters:
            return "dodge-ability"
        any_answer = sum(each.stops_shots for each in view.rules.kinds.values()) > 1
        return ("answer" if any_answer else "dodge") + "-twice" * (question.needed > 1)
    if kind == "draw":
        return "-or-".join(["draw", *sorted({move.verb for move in moves} - {"draw"})])
    special = {
        "pick": "pick-enemy" * (not seat.law),
        "play": "only-end" * (moves == (END,)),
        "give": "give-laid" * (moves[0].card in seat.table),
        "discard": "discard-by" * bool(question.source),
    }
    return special.get(kind) or kind


def _gun(narrator: Narrator[BangView], view: BangView, seat: Seat) -> str:
    if not any(getattr(view.rules.card[card].effect, "limit", "") for card in seat.hand):
        return narrator.say("prompt.bang.reach", reach=seat.reach)
    left = explain.shots_left(view)
    shots = "any" if left is None else "none" if not (left or view.shots) else ("spent", "left", "two")[min(2, left)]
    if left != 0 and all(other.law for other in view.within(seat, seat.reach)):
        shots = "too-far"
    return narrator.say(f"prompt.bang.shots-{shots}", reach=seat.reach)
