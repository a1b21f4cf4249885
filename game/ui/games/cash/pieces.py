"""How the gangsters' pieces look."""

from game.cash.catalog import BULLETS, GANGSTERS, POWERS
from game.cash.view import CashView, Secrets
from game.ui.kit.faces import Face, Frame, Tooltip
from game.ui.kit.theme import Room
from game.ui.kit.words import Words

BACK = "backs/cash"
ROOM = Room("cash", "#19191e", "#57504a", "#f4d58d")
FRAME = Frame("cash", "#6f9e6a")
# Each gangster's line of fire has the colour of their plate.
COLOURS = ("#ff9ad5", "#ff6a4a", "#b9a8ff", "#b5e061", "#ffd24a", "#5fd8e8")


def bullet_face(say: Words, card: str, footer: str = "") -> Face:
    return Face(f"cash/bullets/{card}", FRAME, say(f"cash.card.{card}"), footer)


def bullet_tooltip(say: Words, card: str) -> Tooltip:
    return Tooltip(say(f"cash.card.{card}"), say(f"cash.rule.{card}"), bullet_face(say, card))


def power_face(say: Words, power: str) -> Face:
    return Face(f"cash/powers/{power}", FRAME, say(f"cash.power.{power}"), say("cash.a-power"))


def power_tooltip(say: Words, power: str) -> Tooltip:
    return Tooltip(say(f"cash.power.{power}"), say(f"cash.effect.{power}"), power_face(say, power))


def secret_face(say: Words, cop: bool) -> Face:
    name = "cop" if cop else "gangster"
    return Face(f"cash/secrets/{name}", FRAME, say(f"cash.secret.{name}"), say("cash.a-secret"))


def secret_tooltip(say: Words, cop: bool) -> Tooltip:
    face = secret_face(say, cop)
    return Tooltip(face.title, say(f"cash.secret-rule.{'cop' if cop else 'gangster'}"), face)


def held_tooltips(say: Words, view: CashView, secrets: Secrets) -> list[Tooltip]:
    """A gangster's cards other than bullets."""
    return [power_tooltip(say, power) for power in [secrets.power] if power] + [
        secret_tooltip(say, secrets.cop)
    ] * view.has_cop


def all_cards(say: Words) -> list[Tooltip]:
    return [bullet_tooltip(say, card) for card in BULLETS] + [secret_tooltip(say, cop) for cop in (False, True)]


def all_powers(say: Words) -> list[Tooltip]:
    return [power_tooltip(say, power) for power in POWERS]


def nickname(say: Words, seat: int) -> str:
    return say(f"cash.gangster.{GANGSTERS[seat - 1]}")


def figure(gangster: str) -> str:
    """Which gangster a seat is, the narrator knows."""
    return f"cash/gangsters/{gangster}"
