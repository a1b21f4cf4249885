"""Loading and aiming: by two clicks, or by one drag of a card onto its target."""

from collections.abc import Callable

from game.cash.view import CashView
from game.ui.kit.canvas import Point
from game.ui.kit.controls import Controls, Hotspot
from game.ui.kit.words import Words
from game.ui.table.layout import FELT
from game.ui.table.offer import Chooser, Offer


def promised(offer: Offer | None, verb: str) -> list[str]:
    """The cards or the targets that have been chosen, but are not yet in the view."""
    return [move.split()[1] for move in offer.promised if move.startswith(verb)] if offer else []


def may_drag(view: CashView, offer: Offer) -> bool:
    """The Kid's drag only loads and the Cunning's only aims, so that from outside every visit is alike."""
    return offer.allows("load") or (offer.allows("aim") and not _loaded(view, offer))


def card_to_aim(view: CashView, offer: Offer) -> str | None:
    """The card in the gun that is to be aimed next, however it came to be loaded."""
    secrets = view.seats[offer.seat - 1].secrets
    loaded = [*(secrets.loaded if secrets else ()), *promised(offer, "load")]
    return loaded[_aimed(view, offer)] if loaded and offer.allows("aim") else None


def may_pull_grenade(view: CashView, offer: Offer) -> bool:
    seat = view.seats[offer.seat - 1]
    insane = bool(seat.secrets and seat.secrets.power == "insane" and not seat.power_used)
    return insane and (offer.allows("load") or offer.allows("aim"))


def is_target(view: CashView, offer: Offer | None, controls: Controls, number: int) -> bool:
    """Whether a click on the seat, or letting go of the dragged card there, would aim at it."""
    if not offer or number == offer.seat or not view.seats[number - 1].alive:
        return False
    return offer.allows("aim") or (bool(controls.dragging) and offer.allows("load") and not aims_later(view, offer))


class Aiming(Chooser[CashView]):
    def __init__(self, words: Callable[[], Words]) -> None:
        self._words = words
        self.grenade = False  # the Insane has pulled it, and has yet to aim
        # By gun. The rules take every card before any aim, so a drop's target waits here.
        self.targets: dict[int, int] = {}

    def path(self, view: CashView, move: str) -> list[str]:
        if not move.startswith("aim"):
            return [move]
        return ["grenade"] * (move.endswith("grenade") != self.grenade) + [f"seat:{move.split()[1]}"]

    def back(self) -> bool:
        out, self.grenade = self.grenade, False
        return out

    def clear(self) -> None:
        self.grenade, self.targets = False, {}

    def aim_at(self, number: int) -> str:
        return f"aim {number}{' grenade' * self.grenade}"

    def load(self, view: CashView, offer: Offer, card: str, target: int | None = None) -> None:
        gun = _loaded(view, offer)
        self.targets.pop(gun, None)
        if target and not aims_later(view, offer):
            self.targets[gun] = target
        self._make(offer, f"load {card}")

    def follow_up(self, view: CashView, offer: Offer) -> bool:
        gun = _aimed(view, offer)
        if not (offer.allows("aim") and gun in self.targets):
            return False
        self._make(offer, self.aim_at(self.targets.pop(gun)))
        return True

    def drop(self, view: CashView, offer: Offer, card: str, spot: Hotspot | None, point: Point) -> None:
        """A drop that misses every target loads nothing, except for one who does not aim now."""
        kind, _, rest = (spot.name if spot else "").partition(":")
        target = int(rest.partition(":")[0]) if kind in ("seat", "badge") else None
        if target and (offer.allows("aim") or not aims_later(view, offer)):
            if target == offer.seat or not view.seats[target - 1].alive:
                offer.refuse(self._words()("why.not-yourself" if target == offer.seat else "why.dead"))
            elif offer.allows("load"):
                self.load(view, offer, card, target)
            else:
                self._make(offer, self.aim_at(target))
        elif offer.allows("load") and FELT.collidepoint(point):
            if aims_later(view, offer):
                self.load(view, offer, card)
            else:
                offer.refuse(self._words()("why.drop-on-a-gangster"))

    def _make(self, offer: Offer, move: str) -> None:
        """A move puts down all that is held, but a drop's target and the grenade are still wanted."""
        held = self.grenade and move.startswith("load"), self.targets
        offer.choose(move)
        self.grenade, self.targets = held


def _loaded(view: CashView, offer: Offer) -> int:
    secrets = view.seats[offer.seat - 1].secrets
    return len(secrets.loaded if secrets else ()) + len(promised(offer, "load"))


def _aimed(view: CashView, offer: Offer) -> int:
    secrets = view.seats[offer.seat - 1].secrets
    return len(secrets.aims if secrets else ()) + len(promised(offer, "aim"))


def aims_later(view: CashView, offer: Offer) -> bool:
    """Or has aimed already, as the Cunning has who loads at last."""
    secrets = view.seats[offer.seat - 1].secrets
    return view.stage == "cunning" or bool(secrets and secrets.power == "kid")
