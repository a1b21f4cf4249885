"""Small things that several of the ride's screens show."""

from functools import partial

from pygame import FRect

from game.bang.engine.pieces import name_of
from game.bang.ride.catalog import Poster
from game.bang.ride.jobs import MOST_SKULLS
from game.ui.games.bang import pieces
from game.ui.kit import shapes
from game.ui.kit.canvas import Point, part, row
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Face, Tooltip
from game.ui.kit.theme import GOLD, INK, RUST, WHITE
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words


def money(say: Words, dollars: int) -> str:
    return say("ride.money", amount=dollars)


def grade_name(say: Words, grade: int) -> str:
    return say("ride.grade", number=grade) if grade else say("ride.learner")


def hands_note(say: Words, level: int) -> str:
    return say("option.level-note", count=level) if level else say("ride.empty-handed")


def portrait(character: str) -> Face:
    return Face(f"bang/characters/{character}", pieces.WANTED)


def draw_face(ui: Ui, character: str, box: FRect, rim: str, grey: bool = False) -> None:
    ui.canvas.put(shapes.disc(ui.canvas, portrait(character).picture, box.w, rim, 3, grey), box)


def tell_of(ui: Ui, name: str, character: str, box: FRect, as_sheriff: bool = False) -> None:
    """Pointing at the box shows the character."""
    ui.controls.add(Hotspot(name, box, tooltip=partial(pieces.character_tooltip, ui.say, character, as_sheriff)))


def draw_lives(ui: Ui, life: int, full_life: int, line: FRect) -> None:
    for place in range(full_life):
        sprite = "tokens/bullet" if place < life else "tokens/bullet-spent"
        ui.canvas.sprite(sprite, part(line, place * line.h * 0.62, 0, line.h * 0.55, line.h))


def draw_skulls(ui: Ui, count: int, centre: Point) -> None:
    for place, box in enumerate(row(centre, MOST_SKULLS, 24, 24, 2)):
        ui.canvas.sprite("ride/skull", box, 1 if place < count else 0.15)


def draw_new(ui: Ui, centre: Point) -> None:
    ui.tag(ui.say("ride.new"), centre, RUST, WHITE, 13)


def draw_heading(ui: Ui, words: str, box: FRect) -> None:
    ui.canvas.plate(box, f"{INK}e0", ui.room.edge, 1.5)
    ui.canvas.text(words, box.inflate(-24, -2), 19, GOLD, "display", "centre")


def local_rules(say: Words, poster: Poster, whole: bool = False) -> list[Tooltip]:
    """Each with a square picture. Unless `whole`, an event gives only its gist, and a card only its name."""
    rules = []
    if event := poster.event:
        rule = say(f"bang.event-rule.{event}" if whole else f"bang.event-gist.{event}")
        rules.append(Tooltip(say(f"bang.event.{event}"), rule, pieces.event_face(say, event)))
    if poster.night:
        rules.append(Tooltip(say("option.night"), say("option.night-note"), "tokens/moon"))
    if poster.wounds:
        rules.append(Tooltip(say("ride.wounded"), say("ride.wounded-rule", count=poster.wounds), "tokens/wound"))
    if arms := list(dict.fromkeys(name_of(card) for cards in poster.arms for card in cards)):
        rule = say("ride.armed-rule", cards=say.listed(say(f"bang.card.{name}") for name in arms))
        if whole and not rules and len(arms) == 1:
            rule += f"\n{pieces.card_tooltip(say, arms[0]).rule}"
        title = say("ride.jailed" if arms == ["jail"] else "ride.armed")
        rules.append(Tooltip(title, rule, pieces.card_face(say, arms[0])))
    return rules
