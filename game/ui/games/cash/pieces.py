"""How the gangsters' pieces look, and where they lie."""

from pygame import FRect, Vector2

from game.cash.catalog import BULLETS, GANGSTERS, POWERS
from game.cash.view import CashView, Secrets
from game.ui.kit.canvas import Point, around, part
from game.ui.kit.faces import Face, Frame, Tooltip
from game.ui.kit.theme import Room
from game.ui.kit.words import Words

BACK = "backs/cash"
ROOM = Room("cash", "#19191e", "#57504a", "#f4d58d")
FRAME = Frame("cash", "#6f9e6a")
CENTRE = (512, 254)
TABLE = around(CENTRE, 680, 340)
GODFATHER = FRect(10, 6, 124, 132)
TELEPHONE = FRect(890, 6, 124, 110)
NOTE_W, NOTE_H = 96, 46
# For each number of seats, clockwise from the near left: the middle of the gangster, and of their gun.
_PLACES: dict[int, list[tuple[Point, Point]]] = {
    4: [((262, 404), (388, 352)), ((262, 104), (388, 152)), ((762, 104), (636, 152)), ((762, 404), (636, 352))],
    5: [
        *(((512, 420), (634, 352)), ((110, 330), (240, 300)), ((270, 92), (392, 158))),
        *(((754, 92), (632, 158)), ((914, 330), (784, 300))),
    ],
    6: [
        *(((300, 420), (424, 366)), ((92, 262), (226, 254)), ((300, 90), (424, 146))),
        *(((724, 90), (600, 146)), ((932, 262), (798, 254)), ((724, 420), (600, 366))),
    ],
}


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


def figure(seat: int) -> str:
    return f"cash/gangsters/{GANGSTERS[seat - 1]}"


def seat_box(seats: int, seat: int) -> FRect:
    return around(_PLACES[seats][seat - 1][0], 156, 170)


def figure_box(seats: int, seat: int) -> FRect:
    return part(seat_box(seats, seat), 20, 0, 116, 128)


def plate_box(seats: int, seat: int) -> FRect:
    return part(seat_box(seats, seat), 0, 120, 156, 50)


def gun_point(seats: int, seat: int, gun: int = 0) -> Vector2:
    point = Vector2(_PLACES[seats][seat - 1][1])
    return point + Vector2(0, 42 * gun * (1 if point.y > CENTRE[1] else -1))


def card_box(seats: int, seat: int, gun: int) -> FRect:
    """The bullet card lies by its owner's plate, on the side away from the loot and the lines of fire."""
    box = seat_box(seats, seat)
    if abs(box.centerx - CENTRE[0]) > 380:
        return around((box.centerx - 24 + 48 * gun, box.bottom + 32), 44, 56)
    outwards = 1 if box.centerx > CENTRE[0] else -1
    return around((box.centerx + outwards * (106 + 48 * gun), box.bottom - 28), 44, 56)


def sight_line(seats: int, seat: int, target: int, gun: int = 0) -> tuple[Point, Point]:
    """From the muzzle to just short of the target's face."""
    start, end = gun_point(seats, seat, gun), Vector2(figure_box(seats, target).center)
    way = (end - start).normalize()
    start, end = start + way * 40, end - way * 52
    # Short of the plate too, or the arrow's head would be lost beneath it.
    if crossing := plate_box(seats, target).inflate(10, 10).clipline(start, end):
        end = min(map(Vector2, crossing), key=start.distance_to)
    return (start.x, start.y), (end.x, end.y)


def note_box(note: int, height: int = 0) -> FRect:
    x = CENTRE[0] + {20: -104, 10: 0, 5: 104}[note]
    return around((x + (height * 7) % 9 - 4, CENTRE[1] - 5 * min(height, 7)), NOTE_W, NOTE_H)
