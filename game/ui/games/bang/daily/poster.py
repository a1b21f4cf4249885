"""The left column: a day's twist, and what it changes."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.store.daily import Day
from game.ui.games.bang.daily import layout, wording
from game.ui.games.bang.free_play import TOPICS, level_note
from game.ui.games.bang.pieces import WANTED
from game.ui.kit import faces
from game.ui.kit.canvas import columns, part
from game.ui.kit.dates import weekday_and_date
from game.ui.kit.theme import INK, PAPER, RUST, SEPIA, WHITE
from game.ui.kit.widgets import Ui


def draw_poster(ui: Ui, day: Day, today: date, teach: Callable[[str], object]) -> None:
    canvas, say, twist, picture = ui.canvas, ui.say, day.twist, layout.PICTURE
    ui.paper(layout.POSTER)
    canvas.text(weekday_and_date(say, day.date), layout.DATE, 19, SEPIA, "display", "centre")
    faces.tile(canvas, faces.Face(twist.picture, WANTED._replace(corner=0.025)), picture)
    if day.date == today:
        ui.tag(say("daily.today"), (picture.x + 58, picture.y + 22), RUST, WHITE, 15)
    level = f"{say('option.level')} {twist.options['level']}"
    ui.tag(level, (picture.right - 64, picture.bottom - 22), INK, PAPER, 15)
    canvas.text(say(f"daily.twist.{twist.key}"), layout.NAME, 30, INK, "display", "centre")
    topics, notes = list(dict.fromkeys(TOPICS[name] for name in wording.sets_of(twist))), layout.CHANGES.copy()
    if topics:
        notes.h -= layout.LESSON_HEIGHT + 8
        line = part(layout.PLAY, 0, -layout.LESSON_HEIGHT - 10, layout.PLAY.w, layout.LESSON_HEIGHT)
        for topic, box in zip(topics, columns(line, len(topics)), strict=True):
            label, icon = say(f"daily.lesson.{topic}"), "" if topics[1:] else "lesson"
            ui.button(f"lesson:{topic}", box, label, partial(teach, topic), icon=icon, size=15)
    notes.h -= layout.LEVEL_HEIGHT
    canvas.text(wording.changes(say, twist), notes, 17 if topics else 19, INK, align="centre")
    gang = part(notes, 0, notes.h + 4, notes.w, layout.LEVEL_HEIGHT - 4)
    canvas.fill(part(gang, 0, 0, gang.w, 1), layout.RULED)
    canvas.text(level_note(say, twist.options["level"]), gang, 16, SEPIA, "bold", "centre")
