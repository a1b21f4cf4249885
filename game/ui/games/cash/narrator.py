"""Ca$h 'n Gun$ in words."""

from typing import Any

from game.cash.catalog import CALLS_TO_WIN, ROUNDS, SHAME_COST
from game.cash.raid import coming_raid
from game.cash.recap import how_split
from game.cash.state import Round
from game.cash.view import CashView
from game.core.events import Event
from game.ui.games.cash import pieces
from game.ui.table.narrator import Narrator


def is_alarm(key: str, args: dict[str, Any]) -> bool:
    return key == "call" and args["count"] == CALLS_TO_WIN


class CashNarrator(Narrator[CashView]):
    game = "cash"
    news = ("death", "split", "no-split", "call")
    unlogged = ("any-powers",)

    def nickname(self, view: CashView, seat: int) -> str:
        return pieces.nickname(self.say, self.cast.namesake(seat))

    def portrait(self, view: CashView, seat: int) -> str:
        return pieces.figure(self.cast.face(seat))

    def card_name(self, card: str) -> str:
        return self.say(f"cash.card.{card}")

    def phrase(self, view: CashView, event: Event) -> str:
        if event.key == "recap":
            return self._price_of_shame(event.args["past"], event.args["powers"])
        if event.key == "no-split" and not event.args["seats"]:
            return self.say("event.cash.no-split-nobody")
        if is_alarm(event.key, event.args):
            return self.say("alarm.news-boxed" if view.boxed else "alarm.news")
        return super().phrase(view, event)

    def raid(self, view: CashView) -> str:
        """What would stop the cop, and who it may be."""
        raid = coming_raid(view)
        assert raid
        suspects = [self.say("alarm.suspects", **self.blanks(view, {"seats": raid.at_large}))] if raid.at_large else []
        return " ".join([self.say(f"alarm.{raid.remedy}"), *suspects])

    def why_split(self, view: CashView, past: Round) -> str:
        how, say = how_split(past, sum(seat.alive for seat in view.seats)), self.say
        why = say("recap.split.alone" if len(past.sharers) == 1 else f"recap.split.{how}")
        if how in ("over", "even"):
            return why
        left = say.money(sum(past.loot) - past.share * len(past.sharers))
        return f"{why} {say('recap.stays' if view.round < ROUNDS else 'recap.lost', money=left)}"

    def _price_of_shame(self, past: Round, powers: bool) -> str:
        """With powers, any coward may be the one whom shame pays."""
        if not any(seat.withdrew for seat in past.seats):
            return self.say("recap.no-shame")
        return self.say("recap.price-powers" if powers else "recap.price", money=self.say.money(SHAME_COST))

    def blanks(self, view: CashView, args: dict[str, Any]) -> dict[str, Any]:
        blanks = super().blanks(view, args)
        if pairs := args.get("aims") or args.get("shots"):
            named = [(self.name(view, pair[0]), self.name(view, pair[1])) for pair in pairs]
            blanks["pairs"] = ", ".join(self.say("cash.at", seat=seat, target=target) for seat, target in named)
            blanks["cards"] = ", ".join(
                f"{name[0]} ({self.card_name(p[2])})" for name, p in zip(named, pairs, strict=True) if p[2:]
            )
        if "power" in args:
            blanks["power"] = self.say(f"cash.power.{args['power']}")
        return blanks
