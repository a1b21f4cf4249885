"""What a seat may not know changes neither its view nor its events."""

from random import Random

import pytest

from game.core.events import PUBLIC
from game.games import GAMES, new_match
from tests.core.plays import MIXES, random_table, state
from tests.secrets import disguise

# The events that turn a secret face up. From the first of them on, two games may rightly differ.
REVEALS = {
    "bang": {"draw", "test", "store", "pick", "steal", "burn", "guess", "new-event"},
    "showdown": {"flip", "sink"},
    "cash": {"loot", "aims", "withdraw", "all-stay", "power", "call", "no-call", "unmask", "over"},
}


def positions(name, games):
    """Those of so many plain games, and of one more for each mix of expansions."""
    mixes = [()] * games + [mix for game, mix in MIXES if game == name]
    for seed, mix in enumerate(mixes):
        luck = Random(seed)
        game = new_match(random_table(name, seed, mix)).game
        yield game, luck
        while game.legal:
            game.play(luck.choice(game.legal))
            yield game, luck


def seen_until_a_reveal(name, game, viewer, luck):
    """Play on, with the open moves fixed and the others' secret ones left to luck."""
    seen, revealed = [], []

    def watch(event):
        if event.key in REVEALS[name]:
            revealed.append(event)
        elif event.seen_by(viewer) and not revealed:
            seen.append((event, game.view(viewer)))

    game.watcher = watch
    while game.legal and not revealed:
        moves = game.legal[-1:]
        if game.to_act != viewer and name != "bang":
            moves = game.legal if name == "cash" else [move for move in game.legal if "stack" in move] or moves
        game.play(luck.choice(moves))
    return seen, revealed


@pytest.mark.parametrize("name", GAMES)
def test_a_view_does_not_depend_on_secrets(name):
    for game, luck in positions(name, 12):
        before = state(game)
        for viewer in (PUBLIC, *range(1, game.seat_count + 1)):
            twin = disguise(game, viewer, luck)
            assert twin.view(viewer) == game.view(viewer)
        assert state(game) == before


@pytest.mark.parametrize("name", GAMES)
def test_events_and_the_views_between_them_do_not_depend_on_secrets(name):
    compared = 0
    for game, luck in positions(name, 25):
        viewer = luck.randint(PUBLIC, game.seat_count)
        real, real_reveals = seen_until_a_reveal(name, game.copy(), viewer, luck)
        other, other_reveals = seen_until_a_reveal(name, disguise(game, viewer, luck), viewer, luck)
        # Using a power is a choice, so that reveal alone may come in one game and not in the other.
        if any(reveals and reveals[0].key == "power" for reveals in (real_reveals, other_reveals)):
            real, other = real[: len(other)], other[: len(real)]
        assert real == other
        compared += len(real)
    assert compared > 500


@pytest.mark.parametrize(
    ("name", "table_secrets", "seat_secrets"),
    [
        ("bang", ("deck", "pile", "later_events"), ()),
        ("showdown", ("river",), ("hand", "stack", "lost")),
        ("cash", ("bank", "steps"), ("hand", "spent", "loaded", "aims", "grenade", "nerve", "power", "cop", "calling")),
    ],
)
def test_the_disguise_changes_every_kind_of_secret_and_can_be_played_on(name, table_secrets, seat_secrets):
    changed = set()
    for game, luck in positions(name, 12):
        twin = disguise(game, 1, luck)
        assert twin.to_act == game.to_act
        changed |= {key for key in table_secrets if getattr(game, key) != getattr(twin, key)}
        for real, other in zip(game.seats, twin.seats, strict=True):
            changed |= {key for key in seat_secrets if getattr(real, key) != getattr(other, key)}
        while twin.legal:
            twin.play(luck.choice(twin.legal))
        assert twin.winners is not None
    assert changed == {*table_secrets, *seat_secrets}
