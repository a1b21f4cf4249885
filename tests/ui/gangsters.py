"""Tables of Ca$h 'n Gun$ at which every seat is a person."""

from game.core.table import Player, Table
from game.games import new_match

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
RING = ["aim 2", "aim 3", "aim 4", "aim 1"]


def seated(*seats, moves=(), boxed=False, **position):
    """Four, unless more are given."""
    seats = [*seats, *[{}] * (4 - len(seats))]
    players = [Player(name) for name in NAMES[: len(seats)]]
    position = {"seats": seats, **position}
    return new_match(Table(game="cash", options={"boxed": boxed}, position=position, moves=[*moves], players=players))


def aimed(*seats, cards=("click",) * 4, nerves=(), **position):
    """Each has aimed at the next."""
    return seated(*seats, moves=[*(f"load {card}" for card in cards), *RING, *nerves], **position)


def sit(visit, match, **how):
    """Returns the user, and the list to which every sound is added."""
    you, heard = visit(**how), []
    you.blinks = True
    you.sit(match)
    you.app.sound.play = heard.append
    return you, heard


def on_screen(you):
    you.app.draw()
    return you.words
