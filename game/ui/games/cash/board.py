"""Gangsters round a heap of notes."""

from functools import partial

from pygame import FRect

from game.cash.view import CashView, GangsterView
from game.core.events import ALL_SEEING, Event
from game.ui.games.cash import alarm, fortunes, guns, layout, notes, props, recap, seats, shells, tray, unmasking
from game.ui.games.cash.aiming import Aiming, aims_later, is_target, may_pull_grenade, promised
from game.ui.games.cash.briefing import draw_briefing, is_briefed
from game.ui.games.cash.cues import Cues
from game.ui.games.cash.layout import Seat
from game.ui.games.cash.narrator import CashNarrator, is_alarm
from game.ui.games.cash.reckoning import Reckoning
from game.ui.games.cash.routes import Aim, routes, shown_aims
from game.ui.kit.controls import Hotspot
from game.ui.kit.theme import GOLD, INK, WHITE
from game.ui.kit.widgets import Look, Ui
from game.ui.table.board import Board
from game.ui.table.motion import Cue, Moment
from game.ui.table.narrator import Narrator
from game.ui.table.offer import Choice, Offer

_BUTTONS: dict[str, Look] = {"stay": "main", "withdraw": "danger", "call": "main", "share": "main", "pass": "plain"}


class CashBoard(Board[CashView]):
    """Nothing on the table follows a spring: it would still be settling, and so telling, when the curtain falls."""

    narrator: CashNarrator

    def __init__(self, narrator: Narrator[CashView]) -> None:
        super().__init__(narrator)
        self.chooser = self.aiming = Aiming(lambda: narrator.say)
        self.reckoning = Reckoning(self.narrator)

    def prepare(self, view: CashView) -> None:
        routes(view, shown_aims(view))

    def draw(self, ui: Ui, view: CashView, offer: Offer | None, moment: Moment) -> None:
        ui.canvas.room("cash", ("tables/cash", layout.TABLE))
        props.draw_godfather(ui, view, moment)
        for seat in view.seats:
            seats.draw_figure(ui, view, seat, self.narrator.portrait(view, seat.number), moment)
        if moment.key == "recap" and recap.covers_the_table(moment.args["past"]):
            self._draw_over_the_table(ui, view, moment)
            return
        aims = () if moment.key == "recap" else shown_aims(view) + _secret_aims(ui, view, offer, self.aiming)
        lines = routes(view, () if self.is_opening else aims)
        for seat in view.seats:
            guns.draw_guns(ui, view, seat, lines, moment)
        # Over the guns: an arrow that came out from under one would seem to start there.
        guns.draw_lines(ui, view, lines, moment, [self.narrator.portrait(view, seat.number) for seat in view.seats])
        moment.draw_under(ui)
        if offer and (secrets := tray.own_secrets(view)) and is_briefed(ui, view, secrets, offer):
            notes.draw_heap(ui, view)
            draw_briefing(ui, view, secrets, offer)
        else:
            notes.draw_loot(ui, view, moment)
        for seat in view.seats:
            self._draw_seat(ui, view, seat, offer, moment)
        if view.has_cop:
            props.draw_telephone(ui, view, partial(self.narrator.name, view), moment)
        self._draw_over_the_table(ui, view, moment)

    def draw_tray(self, ui: Ui, view: CashView, offer: Offer | None, moment: Moment) -> None:
        if moment.key == "recap":
            recap.draw_split(ui, self.narrator, view, moment.args["past"])
        elif view.stage != "over":
            tray.draw_tray(ui, view, offer, self.aiming)

    def draw_result(self, ui: Ui, view: CashView, box: FRect) -> None:
        self.reckoning.draw(ui, view, box)

    def whose_move(self, view: CashView, offer: Offer | None) -> str:
        if offer:
            return super().whose_move(view, offer)
        if late := next((seat for seat in view.seats if seat.power == view.stage), None):  # the Kid or the Cunning
            return self.say("table.move-of", seat=self.narrator.name(view, late.number))
        return self.say("table.everyone" if view.stage in ("load", "nerve", "telephone") else "table.watching")

    def occasion(self, view: CashView) -> object:
        return view.round, view.stage

    def prompt(self, view: CashView, offer: Offer | None) -> str:
        say = self.say
        if not offer:
            return say(f"prompt.cash.watching-{view.stage}")
        asked, secrets = _asked(offer), tray.own_secrets(view)
        lines = [say(f"prompt.cash.{asked}"), say(f"cash.note.{asked}")]
        if asked == "load" and not aims_later(view, offer):
            lines = [say("cash.note.drag"), say("cash.note.bluff")]
        if asked == "nerve":
            threats = [self.narrator.name(view, seat.number) for seat in view.seats if offer.seat in seat.shown.aims]
            lines[0] = say("cash.note.aimed-at", seats=say.listed(threats)) if threats else say("cash.note.unaimed")
            if secrets and secrets.power == "super-coward":
                lines[1] = say("cash.note.nerve-coward")
        if cards := promised(offer, "load"):
            lines.insert(0, say("cash.note.loaded", cards=say.listed(map(self.narrator.card_name, cards))))
        return " ".join(lines)

    def choices(self, view: CashView, offer: Offer) -> list[Choice]:
        say, out = self.say, self.aiming.grenade
        choices = [
            Choice(move, say(f"move.{move}"), act, look)
            for move, look in _BUTTONS.items()
            if (act := offer.action(move))
        ]
        if may_pull_grenade(view, offer):
            label = say("cash.pocket-grenade" if out else "cash.pull-grenade")
            choices.append(Choice("grenade", label, partial(setattr, self.aiming, "grenade", not out), "plain"))
        if offer.take_back:
            choices.append(Choice("unload", say("cash.unload"), offer.take_back, "plain"))
        return choices

    def cue(self, event: Event, before: CashView, after: CashView) -> Cue:
        if is_alarm(event.key, event.args):
            return alarm.alarm_cue()
        if event.key == "tally":
            return fortunes.race_cue(after)
        if event.key == "unmask":
            return unmasking.unmasking_cue(after, event.args["seat"])
        return Cues(self.narrator, event, before, after).cue()

    def _draw_over_the_table(self, ui: Ui, view: CashView, moment: Moment) -> None:
        if moment.key == "recap":
            recap.draw_recap(ui, self.narrator, view, moment.args["past"])
        elif moment.key == "tally":
            fortunes.draw_race(ui, self.narrator, view, moment)
        elif moment.key == "unmask":
            unmasking.draw_line_up(ui, self.narrator, view, moment)
        elif is_alarm(moment.key, moment.args):
            alarm.draw_alarm(ui, self.narrator, view)
        else:
            alarm.draw_notice(ui, self.narrator, view)

    def _draw_seat(self, ui: Ui, view: CashView, seat: GangsterView, offer: Offer | None, moment: Moment) -> None:
        number, place = seat.number, Seat(len(view.seats), seat.number)
        name = self.narrator.name(view, number)
        tooltip = partial(seats.gangster_tooltip, self.narrator, view, seat)
        spot = Hotspot(f"seat:{number}", place.box, tooltip=tooltip)
        if offer and offer.allows("aim"):
            aim = offer.action(self.aiming.aim_at(number))
            spot.act = aim or partial(offer.refuse, ui.say("why.not-yourself" if seat.alive else "why.dead"))
            spot.lead, spot.refuses = bool(aim), not aim
        hot, asked = ui.controls.add(spot), bool(offer and offer.seat == number)
        target = is_target(view, offer, ui.controls, number)
        if target:
            ui.glow(place.plate, WHITE if hot else GOLD)
        seats.draw_plate(ui, view, seat, name, moment)
        shells.draw_shells(ui, view, seat)
        seats.draw_badges(ui, view, seat, unmask=view.viewer == ALL_SEEING)
        loaded = [*(seat.secrets.loaded if seat.secrets else ()), *(promised(offer, "load") if asked else ())]
        guns.draw_cards(ui, view, seat, loaded, moment)
        threatens = seat.shown.grenade and not seat.shown.wounded and view.stage not in ("powers", "telephone")
        pulled = self.aiming.grenade or any(move.endswith("grenade") for move in (offer.promised if offer else ()))
        if threatens or (asked and pulled):
            ui.canvas.sprite("tokens/grenade", place.held)
        if target:
            ui.canvas.sprite("tokens/crosshair", place.sights(hot))
        elif view.stage in ("kid", "cunning", "nerve") or moment.key == "aims":
            seats.draw_threat(ui, view, seat)
        if number == view.viewer:
            ui.tag(ui.say("table.you"), place.you, GOLD, INK)


def _secret_aims(ui: Ui, view: CashView, offer: Offer | None, aiming: Aiming) -> tuple[Aim, ...]:
    """All of them in a replay with the secrets face up; else those of whoever is aiming, and the one being weighed."""
    chosen = {seat.number: list(seat.secrets.aims) for seat in view.seats if seat.secrets and not seat.shown.aims}
    if offer and view.stage in ("load", "kid"):
        targets = [*chosen.get(offer.seat, ()), *map(int, promised(offer, "aim")), *aiming.targets.values()]
        kind, _, target = (ui.controls.pointed.name if ui.controls.pointed else "").partition(":")
        if kind == "seat" and is_target(view, offer, ui.controls, int(target)):
            targets.append(int(target))
        chosen = {offer.seat: targets}
    elif view.viewer != ALL_SEEING:
        return ()
    return tuple(Aim(seat, gun, target) for seat, targets in chosen.items() for gun, target in enumerate(targets))


def _asked(offer: Offer) -> str:
    verbs = {"load": "load", "aim": "aim", "stay": "nerve", "swap": "swap", "share": "share", "call": "call"}
    return next((asked for verb, asked in verbs.items() if offer.allows(verb)), "telephone")
