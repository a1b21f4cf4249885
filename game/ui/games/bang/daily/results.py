"""The right column: the first try, the coach's game of the same deal, and the line for friends."""

from pygame import FRect

from game.core.match import Match
from game.store.daily import Day
from game.store.summary import result_of
from game.ui.games.bang.daily import layout, wording
from game.ui.games.bang.daily.marks import draw_mark, mark_of
from game.ui.kit.canvas import part
from game.ui.kit.controls import Callback
from game.ui.kit.theme import BRASS, FADED, INK, MINT, PAPER, SALMON
from game.ui.kit.widgets import Look, Ui

_HEADING, _BUTTON, _TOKEN = 30, 38, 56


def draw_first_try(ui: Ui, day: Day, replay: Callback | None) -> None:
    canvas, say, box, first = ui.canvas, ui.say, layout.YOURS, day.first
    token, words = _begin(ui, box, say("daily.first-try"), ruled=False)
    note = part(box, 0, words.bottom - box.y + 2, box.w, box.bottom - words.bottom - _BUTTON - 8)
    if first is None:
        draw_mark(ui, "missed", token) if day.state == "missed" else canvas.sprite("bang/roles/sheriff", token, 0.3)
        canvas.text(say(f"daily.state.{day.state}"), words, 20, PAPER, "display")
        key = {"waiting": "first-counts", "to-come": "come-back"}.get(day.state, "may-practise")
        canvas.text(say(f"daily.{key}"), note.move_to(height=note.h + _BUTTON), 16, FADED, at="top")
        return
    draw_mark(ui, mark_of(first), token)
    canvas.text(wording.result_of_try(say, first), words, 20, PAPER, "display")
    notes = [f"{wording.aids(say, first)}." if first.ended else say("daily.finish-it")]
    if first.practice:
        notes.append(say("daily.practice-note"))
    if later := [one for one in day.tries[1:] if one.ended]:
        notes.append(say("daily.later", tries=len(later), wins=sum(one.outcome == "won" for one in later)))
    canvas.text(" ".join(notes), note, 16, FADED, at="top")
    ui.button("replay", _foot(box), say("daily.replay"), replay, icon="replay", size=16)


def draw_coach(ui: Ui, day: Day, match: Match | None, watch: Callback | None) -> None:
    canvas, say, box = ui.canvas, ui.say, layout.COACH
    token, words = _begin(ui, box, say("daily.coach"))
    if not (day.first and day.first.ended):
        canvas.sprite("tokens/lock", token.scale_by(0.8), 0.6)
        canvas.text(say("daily.coach-waits"), words.inflate(0, 8), 16, FADED)
    elif match is None:
        ui.icon("bot", token.scale_by(0.8), FADED)
        canvas.text(say("daily.coach-plays"), words, 16, FADED)
    else:
        result = result_of(match)
        outcome = "won" if result.won else "lost"
        draw_mark(ui, "clean" if result.won else "lost", token)
        verdict = _verdict(day.first.outcome == "won", day.first.ended.rounds, result.won, result.rounds)
        headline = words.move_to(height=words.h - 24) if verdict else words
        canvas.text(wording.result(say, outcome, result.rounds), headline, 20, PAPER, "display")
        if verdict:
            canvas.text(say(f"daily.verdict.{verdict}"), part(words, 0, headline.h, words.w, 24), 16, MINT)
    ui.button("watch-coach", _foot(box), say("daily.watch"), watch, icon="eye", size=16)


def draw_line(ui: Ui, line: str, copied: bool | None, copy: Callback, leads: bool) -> None:
    """`copied` is None until Copy has been pressed for this line."""
    canvas, say, box = ui.canvas, ui.say, layout.SHARE
    if copied is None:
        _begin(ui, box, say("daily.share"))
    else:
        _begin(ui, box, say("daily.copied" if copied else "daily.not-copied"), colour=MINT if copied else SALMON)
    slip = part(box, 0, _HEADING + 6, box.w, box.h - _HEADING - _BUTTON - 14)
    canvas.plate(slip, PAPER if line else "#00000040", INK if line else ui.room.edge, 1.2, 5)
    canvas.text(line or say("daily.no-line"), slip.inflate(-20, -8), 16, INK if line else FADED, align="centre")
    look: Look = "main" if leads and not copied else "plain"
    ui.button("copy", _foot(box), say("daily.copy"), copy if line else None, look, "copy", leads, size=16)
    if copied:
        canvas.sprite("tokens/check", part(_foot(box), box.w - 40, 4, 30, 30))


def _verdict(won: bool, rounds: int, coach_won: bool, coach_rounds: int) -> str:
    """Only where there is something to be proud of."""
    if not won or (coach_won and rounds > coach_rounds):
        return ""
    return "better" if not coach_won else "faster" if rounds < coach_rounds else "level"


def _begin(ui: Ui, box: FRect, heading: str, ruled: bool = True, colour: str = BRASS) -> tuple[FRect, FRect]:
    """Draw a section's heading. Returns the places of its picture and of the words beside that."""
    if ruled:
        ui.canvas.fill(part(box, 0, 0, box.w, 1), ui.room.edge)
    ui.canvas.text(heading, part(box, 0, 3, box.w, _HEADING), 19, colour, "display", "centre")
    top = _HEADING + 8
    return part(box, 0, top + 4, _TOKEN, _TOKEN), part(box, _TOKEN + 10, top, box.w - _TOKEN - 10, _TOKEN + 8)


def _foot(box: FRect) -> FRect:
    return part(box, 0, box.h - _BUTTON - 4, box.w, _BUTTON)
