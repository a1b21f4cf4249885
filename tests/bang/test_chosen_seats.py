"""The option `deputy` and the key `characters`."""

from random import Random

import pytest

from game.bang.sets import rule_set
from game.core.errors import TableError
from game.core.table import Table
from game.games import new_match

ANYONE = ["any"] * 6


def dealt(seed=0, position=None, **options):
    return new_match(Table(game="bang", seed=seed, options=options, position=position or {}))


@pytest.mark.parametrize("wanted", [False, True])
def test_leaving_all_to_chance_changes_nothing(wanted):
    for seed in range(10):
        plain, spelt = dealt(seed, wanted=wanted), dealt(seed, {"characters": ANYONE}, wanted=wanted, deputy=0)
        assert (plain.game.report(), plain.game.deck) == (spelt.game.report(), spelt.game.deck)


@pytest.mark.parametrize("pick", [False, True])
@pytest.mark.parametrize("wanted", [False, True])
def test_a_choice_wins_in_any_mix(pick, wanted):
    characters = rule_set().characters
    most_wanted = {name for name, character in characters.items() if character.wanted}
    for seed in range(60):
        luck = Random(seed)
        asked = [luck.choice([name, "any"]) for name in luck.sample(list(characters), 6)]
        deputy = luck.randint(2, 6)
        match = dealt(seed, {"characters": asked}, pick=pick, wanted=wanted, deputy=deputy)
        while match.game.legal[0].startswith("pick"):
            assert len(match.game.legal) == 2
            match.play(luck.choice(match.game.legal))
        seats = match.game.seats
        assert [seat.number for seat in seats if seat.role == "deputy"] == [deputy]
        assert len({seat.character for seat in seats} - {None}) == 6
        assert all(name in ("any", seat.character) for name, seat in zip(asked, seats, strict=True))
        if wanted:
            free = [seat.character for name, seat in zip(asked, seats, strict=True) if name == "any" and not seat.law]
            assert len(most_wanted & set(free)) == min(len(free), len(most_wanted - set(asked)))


@pytest.mark.parametrize(
    ("position", "deputy", "message"),
    [
        ({}, 1, "options, deputy: expected a seat from 2 to 6"),
        ({}, 7, "options, deputy: expected a seat from 2 to 6"),
        ({"characters": []}, 0, "characters: expected 6"),
        ({"characters": ["Black Jack", "black-jack", *ANYONE[2:]]}, 0, "black-jack is used twice, in seats 1 and 2"),
        ({"characters": [*ANYONE[1:], "molly-stark"]}, 0, "seat 6: the character molly-stark needs the option dodge"),
        ({"characters": ["blak-jack", *ANYONE[1:]]}, 0, "did you mean 'black-jack'"),
        ({"characters": ANYONE, "seats": []}, 0, "characters: it belongs to a deal"),
        ({"characters": ANYONE, "turn": 2}, 0, "seats: missing"),
    ],
)
def test_a_bad_choice_is_refused(position, deputy, message):
    with pytest.raises(TableError, match=message):
        dealt(0, position, deputy=deputy)
