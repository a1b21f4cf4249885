"""Buttons for what is not a card: abilities, the acts of an event, and the answers that are plain words."""

from functools import partial

from game.bang import explain
from game.bang.engine.moves import END, PASS, Move
from game.bang.engine.steps import Question
from game.bang.engine.view import BangView
from game.ui.games.bang import layout, pieces
from game.ui.games.bang.aiming import Aiming, is_direct
from game.ui.games.bang.prompts import DEFENCES
from game.ui.kit.canvas import part
from game.ui.kit.theme import INK, PAPER
from game.ui.kit.widgets import Look, Ui
from game.ui.table.narrator import Narrator
from game.ui.table.offer import Choice, Offer

PLAIN_WORDS = ("draw", "drink", "guess", "heal", "pass")  # the verbs of the moves that are one button


def draw_acts(ui: Ui, view: BangView, offer: Offer, aiming: Aiming, narrator: Narrator[BangView]) -> None:
    """Each says what it does and what it costs. One that cannot be used stays in its place, and says why."""
    question = view.question
    if not question or question.kind != "play" or aiming.unpaid:
        return
    for place, (verb, source) in enumerate(explain.acts(view, view.turn)):
        move = next((move for move in question.moves if move.verb == verb), None)
        act = partial(aiming.pick_up, offer, move) if move else partial(_refuse, view, offer, verb, narrator)
        look: Look = "main" if move else "plain"
        box = layout.ACTS.move(0, -place * (layout.ACTS.h + 2))
        ui.button(f"act:{verb}", box, "", act, look, tooltip=pieces.source_tooltip(ui.say, source))
        ui.controls.spots[-1].refuses = move is None
        ink, cost = INK if move else PAPER, ui.say("act.cost", cost=ui.say(f"act.{source}.cost"))
        ui.canvas.text(ui.say(f"act.{source}.name"), part(box, 5, 2, box.w - 10, 21), 16, ink, "display", "centre")
        ui.canvas.text(cost, part(box, 4, 22, box.w - 8, 18), 14, ink, "bold", "centre")


def choices(view: BangView, offer: Offer, question: Question, narrator: Narrator[BangView]) -> list[Choice]:
    say = narrator.say
    if question.kind == "play":
        # Under a duty the button stays, to say what must be played first.
        duty = None if END in question.moves else explain.end_objection(view)
        act = partial(offer.refuse, narrator.reason("why", view, duty)) if duty else partial(offer.choose, END.text)
        return [Choice(END.text, say("move.end"), act, "plain" if duty else "main")]
    if question.kind in DEFENCES:
        return [Choice(PASS.text, label(narrator, question, PASS), partial(offer.choose, PASS.text), "danger")]
    return [
        Choice(move.text, label(narrator, question, move), partial(offer.choose, move.text))
        for move in question.moves
        if move.verb in PLAIN_WORDS and not is_direct(question, move)
    ]


def label(narrator: Narrator[BangView], question: Question, move: Move) -> str:
    """For a move in plain words."""
    if question.kind in DEFENCES:
        return narrator.say("move.lose-card" if question.stake else "move.take-wound")
    if question.kind == "ranch":
        return narrator.say("move.draw-as-many" if question.needed else "move.keep-hand", count=question.needed)
    return narrator.say(
        f"move.guess-{move.card}" if move.verb == "guess" else "move.keep-life" if move == PASS else f"move.{move.verb}"
    )


def _refuse(view: BangView, offer: Offer, verb: str, narrator: Narrator[BangView]) -> None:
    say, reason = narrator.say, explain.why_not_act(view, verb)
    if reason.key == "cannot-pay":
        offer.refuse(say("act.cannot-pay", cost=say(f"act.{reason.args['source']}.cost")))
    else:
        offer.refuse(narrator.reason("why", view, reason))
