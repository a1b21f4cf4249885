"""The tour's stops at the badges and the characters."""

from collections.abc import Iterator, Sequence
from random import Random

from game.bang.sets import CATALOG
from game.core.match import Match
from game.core.table import Player, Table
from game.games import new_match
from game.ui.screens.badges import BadgeWall
from tools.simulated_user import SimulatedUser


def fearless(names: Sequence[str], seed: int = 0) -> Match:
    """A finished game of Ca$h 'n Gun$ among friends, in which nobody withdraws."""
    table = Table(game="cash", seed=seed, options={"gangsters": len(names)}, players=[Player(name) for name in names])
    match, luck = new_match(table), Random(seed)
    while legal := match.game.legal:
        match.play("stay" if "stay" in legal else luck.choice(legal))
    return match


def quick_win() -> Match:
    """A finished game that Black Jack and Lucky Duke have won, with every option that makes one hard."""
    cast = {"black-jack": "sheriff", "willy-the-kid": "outlaw", "lucky-duke": "deputy", "rose-doolan": "renegade"}
    cast |= {"paul-regret": "outlaw", "vulture-sam": "outlaw"}
    seats = [{"role": role, "character": name, "life": int(n < 3)} for n, (name, role) in enumerate(cast.items())]
    seats[0]["hand"] = ["bang-AS"]
    options, position = {"level": 4, "night": True, "wanted": True}, {"seats": seats, "phase": "play"}
    return new_match(Table(game="bang", options=options, position=position, moves=["play bang-AS at 2"]))


def stops(you: SimulatedUser, names: Sequence[str], every: bool = False) -> Iterator[str]:
    """Unless it is to see `every` page, it opens those with the most words."""
    app, say = you.app, you.app.say
    app.go.saloon()
    app.home.finish(fearless(names[:4]))
    app.home.finish(quick_win())
    you.settle()
    you.choose("records", "badges")
    yield "badges"
    assert isinstance(app.scene, BadgeWall)
    keys = [standing.badge.key for standing in app.scene.catch_up.counted or ()]
    for key in keys if every else ["nerves-of-steel", max(keys, key=lambda key: len(say(f"badge.{key}.tip")))]:
        you.choose(f"badge:{key}")
        yield f"badge-{key}"
        you.choose("close")
    you.choose("back", "characters")
    yield "characters"
    wordiest = max(CATALOG.characters, key=lambda name: len(say(f"bang.ability.{name}")))
    for name in CATALOG.characters if every else ["black-jack", wordiest]:
        you.choose(f"character:{name}")
        yield f"character-{name}"
        you.choose("back")
