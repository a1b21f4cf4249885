"""What the prompt panel says at this table."""

from game.bang import explain
from game.bang.engine.moves import END, HAND
from game.bang.engine.seat import Seat
from game.bang.engine.steps import Question
from game.bang.engine.view import BangView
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


def what_is_wanted(narrator: Narrator[BangView], view: BangView, held: str | None) -> str:
    say, question = narrator.say, view.question
    if question is None:
        return ""
    seat = view.seats[question.seat - 1]
    source = view.seats[view.turn - 1].traits.source_of_act(held or "") or question.source
    card = held if held in view.rules.card else None if held else question.card
    args = {"seat": seat.number, "target": question.attacker or view.turn, "card": card, "source": source}
    blanks = narrator.blanks(view, args) | {"role": say(f"bang.role.{seat.role}"), "count": question.needed}
    blanks["card"] = blanks.get("card") or blanks.get("source")
    blanks["stake"] = narrator.card_name(question.stake) if question.stake else ""
    key = _key(view, question, seat, held)
    duty = explain.end_objection(view) if key == "play" and END not in question.moves else None
    words = narrator.reason("why", view, duty) if duty else say(f"prompt.bang.{key}", **blanks)
    return f"{words}\n{gun(narrator, view, seat)}" if key in ("play", "only-end") else words


def _key(view: BangView, question: Question, seat: Seat, held: str | None) -> str:
    kind, moves = question.kind, question.moves
    if held:
        takings = {move.what for move in moves if handle_of(move) == held} - {""}
        return "aim" if not takings else "take" if HAND in takings else "take-laid"
    if kind == "dodge":
        if question.stake or not question.attacker:
            return "dodge-stake" if question.stake else "dodge-event"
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


def gun(narrator: Narrator[BangView], view: BangView, seat: Seat) -> str:
    if not any(getattr(view.rules.card[card].effect, "limit", "") for card in seat.hand):
        return narrator.say("prompt.bang.reach", reach=seat.reach)
    left = explain.shots_left(view)
    shots = "any" if left is None else "none" if not (left or view.shots) else ("spent", "left", "two")[min(2, left)]
    return narrator.say(f"prompt.bang.shots-{shots}", reach=seat.reach)
