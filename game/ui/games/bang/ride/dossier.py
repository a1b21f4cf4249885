"""One poster in full, before the posse rides in: each of the gang, the local rule, and who will sit where."""

from functools import partial

from pygame import FRect, Vector2

from game.bang.ride.fights import seats_for
from game.bang.ride.jobs import Job
from game.bang.ride.posse import Posse
from game.bang.sets import CATALOG, rule_set
from game.ui.games.bang import pieces
from game.ui.games.bang.ride import layout, parts
from game.ui.games.bang.ride.wanted import draw_rule
from game.ui.kit import faces
from game.ui.kit.canvas import around, part, square
from game.ui.kit.controls import Hotspot
from game.ui.kit.theme import FELT, INK, PARCHMENT, RUST, SEPIA
from game.ui.kit.widgets import Ui

_SHEET = layout.HEADING.union(layout.BODY)
_PAGE = _SHEET.inflate(-48, -32)
_GANG = part(_PAGE, 0, 122, 540, 418)
_LINE = 105.5
_RULES = part(_PAGE, 560, 122, _PAGE.w - 560, 236)
_SEATS = part(_PAGE, 560, 362, _PAGE.w - 560, 178)


def draw_dossier(ui: Ui, posse: Posse, job: Job) -> None:
    canvas, say = ui.canvas, ui.say
    ui.paper(_SHEET)
    canvas.text(say(f"ride.poster.{job.key}"), part(_PAGE, 0, 0, 700, 44), 32, INK, "display")
    canvas.text(say(f"ride.crime.{job.key}"), part(_PAGE, 0, 44, 700, 42), 17, SEPIA, at="top")
    canvas.text(parts.money(say, job.bounty), part(_PAGE, _PAGE.w - 180, 0, 180, 48), 38, RUST, "display", "centre")
    parts.draw_skulls(ui, job.skulls, (_PAGE.right - 90, _PAGE.y + 64))
    canvas.fill(part(_PAGE, 0, 88, _PAGE.w, 1.5), SEPIA)
    level = f"{say('option.level')} {job.level}. {parts.hands_note(say, job.level)}"
    canvas.text(level, part(_GANG, 0, -30, _GANG.w, 28), 16, INK, "bold")
    canvas.text(say("ride.local-rule"), part(_RULES, 0, -30, _RULES.w, 28), 16, INK, "bold")
    seats = seats_for(posse, job)
    met = {*rule_set().characters, *(name for done in posse.done for name in done.gang)}
    for place, name in enumerate(job.gang):
        seat = next(seat for seat in seats if seat["character"] == name)
        line = part(_GANG, 0, place * _LINE, _GANG.w, _LINE - 4.5)
        _draw_member(ui, name, seat["role"], seat["life"], seat["table"], line)
        if name not in met:
            parts.draw_new(ui, (line.x + 50, line.bottom - 12))
    for place, name in enumerate(job.buried, len(job.gang)):
        _draw_grave(ui, name, job, part(_GANG, 0, place * _LINE, _GANG.w, _LINE - 4.5))
    rules, top = parts.local_rules(say, job.poster, whole=True), _RULES.y
    for place, rule in enumerate(rules):
        height = _RULES.h if len(rules) == 1 else (162, 74)[place]
        draw_rule(ui, rule, FRect(_RULES.x, top, _RULES.w, height - 2), 60, 16)
        top += height
    _draw_circle(ui, [(seat["role"], seat["character"], seat["life"] > 0) for seat in seats])


def _draw_member(ui: Ui, name: str, role: str, life: int, table: list[str], line: FRect) -> None:
    canvas, say = ui.canvas, ui.say
    canvas.plate(line, PARCHMENT)
    faces.tile(canvas, parts.portrait(name), part(line, 5, 5, 91, 91))
    words = part(line, 106, 4, line.w - 114, line.h - 8)
    canvas.text(say(f"bang.character.{name}"), part(words, 0, 0, 210, 28), 20, INK, "display")
    canvas.text(say(f"bang.role.{role}"), part(words, 212, 0, 130, 28), 15, SEPIA, "bold", "right")
    parts.draw_lives(ui, life, CATALOG.characters[name].life, part(words, words.w - 68, 1, 0, 26))
    ability = part(words, 0, 30, words.w - 54 * len(table), words.h - 30)
    canvas.text(say(f"bang.ability.{name}"), ability, 16, INK, at="top")
    for place, card in enumerate(table):
        box = part(ability, ability.w + 4 + 54 * place, 2, 48, 58)
        faces.laid(canvas, pieces.card_face(say, card), box)
        ui.controls.add(Hotspot(f"arms:{card}", box, tooltip=partial(pieces.card_tooltip, say, card)))


def _draw_grave(ui: Ui, name: str, job: Job, line: FRect) -> None:
    fate = ui.say("ride.restless" if job.poster.event == "dead-man" else "ride.buried")
    ui.canvas.plate(line, None, PARCHMENT)
    parts.draw_face(ui, name, part(line, 15, 15, 71, 71), SEPIA, grey=True)
    ui.canvas.sprite("tokens/tombstone", part(line, 60, 56, 38, 38))
    ui.canvas.text(ui.say(f"bang.character.{name}"), part(line, 106, 20, line.w - 114, 28), 20, SEPIA, "display")
    ui.canvas.text(fate, part(line, 106, 50, line.w - 114, 44), 16, SEPIA, at="top")


def _draw_circle(ui: Ui, seats: list[tuple[str, str, bool]]) -> None:
    """As at the table: the Sheriff at the bottom, and on clockwise."""
    ui.canvas.plate(around(_SEATS.center, 250, 124), FELT, INK, 3, 62)
    ui.canvas.text(ui.say("ride.seats"), around(_SEATS.center, 150, 60), 15, PARCHMENT, "bold", "centre")
    for place, (role, name, alive) in enumerate(seats):
        way = Vector2(0, 1).rotate(60 * place)
        box = square((_SEATS.centerx + 138 * way.x, _SEATS.centery + 62 * way.y), 52)
        if alive:
            parts.draw_face(ui, name, box, pieces.ROLE_COLOURS[role])
            parts.tell_of(ui, f"seat:{place + 1}", name, box, as_sheriff=place == 0)
        else:
            ui.canvas.sprite("tokens/tombstone", box.scale_by(0.7))
