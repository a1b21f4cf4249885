"""Setting a scene: a table at which only what matters is spelled out."""

from random import Random

from msgspec import convert

from game.bang.bots.heuristics import easy
from game.bang.setup import Options, Position, start
from game.core.table import Table
from game.games import new_match

# The Sheriff sits between two Outlaws, opposite the Deputy.
_SEATS = (
    ("sheriff", "black-jack"),
    ("outlaw", "willy-the-kid"),
    ("renegade", "slab-the-killer"),
    ("deputy", "lucky-duke"),
    ("outlaw", "rose-doolan"),
    ("outlaw", "bart-cassidy"),
)
DEAD = {"life": 0}
# The gang never plays these, and none is a heart.
DUDS = [f"missed-{face}" for face in ("10C", "JC", "QC", "KC", "AC", "8S", "7S", "6S")]


def holding(*cards, **more):
    return {"hand": list(cards), **more}


def position(seats, turn=1, phase="play", deck=DUDS, **more):
    """`seats` maps a seat's number to what is special about it."""
    seats = [
        {"role": role, "character": character, **seats.get(number, {})}
        for number, (role, character) in enumerate(_SEATS, 1)
    ]
    return {"seats": seats, "turn": turn, "phase": phase, "deck": list(deck), **more}


def scene(seats, moves=(), turn=1, night=False, rules=None, events=(), **more):
    """A game after these moves."""
    game = start(0, Options(night=night), convert(position(seats, turn, **more), Position), rules)
    if events:
        game.set_events(events)
    game.begin()
    for move in moves:
        game.play(move)
    return game


def expanded(seats, moves=(), **more):
    """A match with every set, from a position that may name `event` and `events`."""
    laid = {"events": [], **position(seats, **more)}
    return new_match(Table(game="bang", options={"dodge-city": True}, position=laid, moves=list(moves)))


def dealt(seed, **options):
    game = start(seed, Options(**options), Position())
    game.begin()
    return game


def decisions(games, **sets):
    """Every decision of some games, played by rule of thumb with slips so that odd positions come up too."""
    for seed in range(games):
        luck = Random(seed)
        game = dealt(seed, level=seed % 5, night=seed % 2 == 1, wanted=seed % 4 == 3, pick=seed % 3 == 0, **sets)
        while game.legal:
            yield game.copy()
            game.play(luck.choice(game.legal) if luck.random() < 0.1 else easy(game.view(1), luck))
