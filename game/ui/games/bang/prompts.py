"""What the prompt panel says at this table."""

from game.bang.engine.seat import Seat
from game.bang.engine.view import BangView
from game.ui.table.narrator import Narrator

_DEFENCES = ("dodge", "indians", "duel")


def whose_move(narrator: Narrator[BangView], view: BangView, asking: bool) -> str:
    say, question = narrator.say, view.question if asking else None
    if not all(seat.character for seat in view.seats):
        return say("prompt.bang.picking")
    seat = view.seats[(question.seat if question else view.turn) - 1]
    if question and seat.law and seat.number != view.turn:
        key = "attacked" if question.kind in _DEFENCES else "asked"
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
    seat, key = view.seats[question.seat - 1], question.kind
    args = {"seat": seat.number, "target": question.attacker or view.turn, "card": held or question.card or "bang"}
    if held:
        key = "take" if any(move.what for move in question.matching(held)) else "aim"
    elif key == "pick" and not seat.law:
        key = "pick-enemy"
    elif key == "play" and len(question.moves) == 1:
        key = "only-end"
    elif key == "dodge" and question.needed > 1:
        key = "dodge-twice"
    elif key == "give" and question.moves[0].card in seat.table:
        key = "give-laid"
    role = say(f"bang.role.{seat.role}")
    words = say(f"prompt.bang.{key}", count=question.needed, role=role, **narrator.blanks(view, args))
    return f"{words}\n{_gun(narrator, view, seat)}" if key in ("play", "only-end") else words


def _gun(narrator: Narrator[BangView], view: BangView, seat: Seat) -> str:
    if not any(getattr(view.rules.card[card].effect, "limit", "") for card in seat.hand):
        return narrator.say("prompt.bang.reach", reach=seat.reach)
    shots = "any" if seat.traits.any_shots else "left" if view.may_shoot(seat) else "spent"
    return narrator.say(f"prompt.bang.shots-{shots}", reach=seat.reach)
