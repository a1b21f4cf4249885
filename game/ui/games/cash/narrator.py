"""Ca$h 'n Gun$ in words."""

from typing import Any

from game.cash.view import CashView
from game.ui.games.cash import pieces
from game.ui.table.narrator import Narrator


class CashNarrator(Narrator[CashView]):
    game = "cash"
    news = ("death", "split", "no-split", "call")

    def nickname(self, view: CashView, seat: int) -> str:
        return pieces.nickname(self.say, self.cast.namesake(seat))

    def portrait(self, view: CashView, seat: int) -> str:
        return pieces.figure(self.cast.face(seat))

    def card_name(self, card: str) -> str:
        return self.say(f"cash.card.{card}")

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
