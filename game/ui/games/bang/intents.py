"""What the gang means to do, and what is coming at each lawman, as banners and as numbers on the cards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from pygame import FRect

from game.bang import explain
from game.bang.engine.seat import RENEGADE, Seat
from game.bang.engine.view import BangView
from game.bang.intents import Intent
from game.ui.games.bang import layout, pieces
from game.ui.games.bang.sight_lines import sight_line
from game.ui.kit import shapes
from game.ui.kit.canvas import around, square
from game.ui.kit.cards import NAMED, Pose
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import BRASS, FADED, INK, PAPER, SEPIA, WHITE
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words

THREAT, MAYBE = "#b3261e", "#6b2a20"
_MOST_LINES = 8
_NUMBER = 19


@lru_cache(maxsize=12)
def forecast(view: BangView) -> dict[int, tuple[Intent, ...]]:
    return {seat.number: explain.intents(view, seat.number) for seat in view.seats if not seat.law}


def victims(view: BangView, intent: Intent) -> list[int]:
    """The lawmen whom it harms."""
    return [] if intent.does == "heal" else [number for number in intent.targets if view.seats[number - 1].law]


def draw_banner(ui: Ui, view: BangView, seat: Seat, fanned: bool) -> None:
    if not seat.alive or view.winners is not None or not all(each.character for each in view.seats):
        return
    room, corner = layout.banner_room(view, seat, fanned)
    inputs = forecast(view), roles(view), seat, view.drinks_work, seat.number == view.turn, room, corner
    if box := ui.steady(("intent", seat.number), inputs, lambda: _draw_banner(ui, view, seat, room, corner)):
        about = box.union(layout.pile_box(view, seat)).union(layout.seat_box(view, seat.number))
        if ui.controls.pointed and ui.controls.pointed.name == f"seat:{seat.number}":
            ui.pointed_out.append(box)
        tooltip = partial(_tooltip, ui.say, view, seat)
        ui.controls.add(Hotspot(f"intent:{seat.number}", box, tooltip=tooltip, about=about, vital=True))


def roles(view: BangView) -> list[str]:
    """All that the look of an intent takes from the table, besides the intent itself."""
    return [seat.role for seat in view.seats]


def _tooltip(say: Words, view: BangView, seat: Seat) -> Tooltip:
    if seat.law:
        return Tooltip(say("intent.coming-title"), "\n".join([*_by_attacker(say, view, seat), say("intent.rule")]))
    title = say("intent.title", seat=pieces.seat_name(say, seat))
    return Tooltip(title, "\n".join([*_in_full(say, view, seat), say("intent.rule")]))


def _draw_banner(ui: Ui, view: BangView, seat: Seat, room: FRect, corner: str) -> FRect | None:
    say, plans = ui.say, forecast(view)
    if seat.law:
        attacks = [intent for plan in plans.values() for intent in plan if seat.number in victims(view, intent)]
        words = _coming(say, view, seat, attacks) if attacks else ""
    else:
        attacks = [intent for intent in plans[seat.number] if victims(view, intent)]
        words = _by_victim(say, view, attacks) or say("intent.none") * (bool(seat.hand) and seat.number != view.turn)
    if not words:
        return None
    size = 14 / ui.canvas.text_scale
    if ui.canvas.text_height(words, room.w - 18, size, "bold") > room.h - 4:
        many = say("intent.many", count=len(attacks))
        words = many if all(intent.certain for intent in attacks) else say("intent.up-to", what=many)
    width = min(room.w, max(ui.canvas.text_width(line, size, "bold") for line in words.split("\n")) + 20)
    box = room.move_to(size=(width, ui.canvas.text_height(words, width - 16, size, "bold") + 6))
    box = box.move_to(**{corner: getattr(room, corner)})
    certain = any(intent.certain for intent in attacks)
    ui.canvas.plate(box, THREAT if certain else MAYBE if attacks else INK, PAPER if attacks else SEPIA, 1.4, 11)
    ui.canvas.text(words, box.inflate(-14, -4), size, WHITE if attacks else FADED, "bold", "centre")
    return box


def _coming(say: Words, view: BangView, lawman: Seat, attacks: Sequence[Intent]) -> str:
    if not any(intent.certain for intent in attacks):
        as_if = [intent._replace(depends=frozenset()) for intent in attacks]
        return say(f"intent.doubtful-{lawman.role}", what=_listed(say, view, as_if))
    key = "deadly" if explain.is_deadly(view, lawman.number, attacks) else "coming"
    return say(f"intent.{key}-{lawman.role}", what=_listed(say, view, attacks))


def draw_numbers(ui: Ui, view: BangView, seat: Seat, poses: Sequence[Pose | None]) -> None:
    """The order in which the pile would be played. One in doubt says so if it has room."""
    places = list(range(len(seat.hand)))
    for order, intent in enumerate(forecast(view).get(seat.number, ())[:9], 1):
        place = next((place for place in reversed(places) if seat.hand[place] == intent.card), None)
        if intent.move.verb == "use" or place is None or (pose := poses[place]) is None:
            continue
        places.remove(place)
        _draw_mark(ui, view, intent, str(order), square(pose.at(-0.5, -0.5), _NUMBER).move(9, 7), 1.4, 10)
        if not intent.certain and pose.width >= NAMED - 1:
            ribbon = around((pose.x, pose.box.bottom - 39), NAMED - 2, 17)
            _draw_mark(ui, view, intent, ui.say("intent.maybe-tag"), ribbon, 1, 5)


def draw_other_numbers(ui: Ui, view: BangView, seat: Seat) -> None:
    """The rest of the order: on the cards in play that would be used, and on the portrait for its first ability."""
    plan = forecast(view).get(seat.number, ())[:9]
    others = [(order, each) for order, each in enumerate(plan, 1) if each.move.verb == "use" or not each.card]
    if others:
        inputs = others, seat.table, roles(view)
        ui.steady(("numbers", seat.number), inputs, lambda: _draw_other_numbers(ui, view, seat, others))


def _draw_other_numbers(ui: Ui, view: BangView, seat: Seat, plays: Sequence[tuple[int, Intent]]) -> None:
    boxes = dict(zip(seat.table, layout.token_boxes(view, seat), strict=True))
    places = {card: (box.x + 5, box.y + 5) for card, box in boxes.items()} | {"": layout.ability_number(view, seat)}
    for order, intent in plays:
        if intent.card in places:
            _draw_mark(ui, view, intent, str(order), square(places.pop(intent.card), _NUMBER), 1.4, 10)


def _draw_mark(ui: Ui, view: BangView, intent: Intent, text: str, box: FRect, rim: float, radius: float) -> None:
    """That of a play in doubt is pale."""
    dark, light = (THREAT, WHITE) if victims(view, intent) else (INK, BRASS)
    fill, edge, ink = (dark, light, WHITE) if intent.certain else (PAPER, dark, dark)
    ui.canvas.plate(box, fill, edge, rim, radius)
    ui.canvas.text(text, box, 13 / ui.canvas.text_scale, ink, "bold", "centre")


def draw_arrows(ui: Ui, view: BangView, seat: Seat) -> None:
    """From a seat that is pointed at to those it would harm, or to it from those who would harm it.

    They are dashed, so that they are not taken for an attack that is under way.
    """
    pairs = {
        (attacker, victim)
        for attacker, plan in forecast(view).items()
        for intent in plan
        for victim in victims(view, intent)
        if seat.number in (attacker, victim)
    }
    ui.pointed_out += [layout.mat_box(view, seat)] if seat.table else []
    for attacker, victim in sorted(pairs):
        line = sight_line(view, attacker, victim)
        shapes.dashed_arrow(ui.canvas, line, "#ff6a4a")
        ui.pointed_out += [layout.seat_box(view, number) for number in (attacker, victim)]
        ui.instructions.append(layout.pile_box(view, view.seats[attacker - 1]))
        ui.pointed_out += shapes.room_for(line)


def _in_full(say: Words, view: BangView, seat: Seat) -> list[str]:
    """A gang seat's plays in order, each with what it depends on."""
    if seat.law or not (seat.alive and seat.character) or view.winners is not None:
        return []
    plan = forecast(view)[seat.number]
    lines = [say("bang.would-play" if plan else "bang.would-pass")]
    if not plan and seat.role == RENEGADE and view.deputy.alive:
        lines.append(say("intent.spares-sheriff"))
    for order, intent in enumerate(plan[:_MOST_LINES], 1):
        play = _name(say, view, intent)
        if intent.target and intent.target != seat.number:
            play = say("bang.at", card=play, target=pieces.seat_name(say, view.seats[intent.target - 1]))
        causes = say.listed(say(f"intent.on-{cause}") for cause in sorted(intent.depends))
        lines.append(f"{order}. {say('intent.depends', what=play, causes=causes) if causes else play}")
    return lines + ["…"] * (len(plan) > _MOST_LINES)


def _by_attacker(say: Words, view: BangView, lawman: Seat) -> Iterable[str]:
    for number, plan in forecast(view).items():
        if attacks := [intent for intent in plan if lawman.number in victims(view, intent)]:
            yield f"{pieces.seat_name(say, view.seats[number - 1])}: {_listed(say, view, attacks)}"


def _by_victim(say: Words, view: BangView, attacks: Sequence[Intent]) -> str:
    groups: dict[str, list[Intent]] = {}
    for intent in attacks:
        whom = "all" if not intent.target else view.seats[intent.target - 1].role
        groups.setdefault(whom, []).append(intent)
    lines = [
        say(f"intent.at-{whom}", what=_listed(say, view, group, named=whom == "all")) for whom, group in groups.items()
    ]
    return "\n".join(lines) if len(lines) < 3 else " · ".join(lines)


def _listed(say: Words, view: BangView, attacks: Iterable[Intent], named: bool = False) -> str:
    """Shots are counted together, whatever fires them. The certain come first."""
    counts = Counter(
        (not intent.certain, "" if intent.does == "shoot" and not named else _name(say, view, intent))
        for intent in attacks
    )
    certain, in_doubt = (
        ", ".join(
            f"{name} ×{count}" if name and count > 1 else name or say("intent.shots", count=count)
            for (doubt, name), count in counts.items()
            if doubt == which
        )
        for which in (False, True)
    )
    return "; ".join(
        filter(None, [certain, in_doubt and say("intent.maybe-too" if certain else "intent.maybe", what=in_doubt)])
    )


def _name(say: Words, view: BangView, intent: Intent) -> str:
    if intent.card:
        return pieces.card_face(say, intent.card).title
    return say(f"act.{intent.source}.name") if say.has(f"act.{intent.source}.name") else say(f"intent.{intent.source}")
