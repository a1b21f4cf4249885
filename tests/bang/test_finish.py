"""The coach never misses a win this turn that needs no luck, and wastes no card."""

from random import Random

import pytest

from game.bang import coach
from game.bang.bots.finish import POSITIONS, Finder, sure_win
from game.bang.bots.worst_case import WorstCase
from game.bang.coach import advise, counsel, weigh, win_chance
from game.bang.engine.turn import Play
from game.bang.engine.wounds import die
from game.bang.setup import RULES
from game.core.chance import Chance
from tests.bang.scenes import DEAD, decisions, holding, scene
from tests.bang.test_bots import set_decisions, with_sets
from tools.bench.bang import is_pointless

ONE_LEFT = {3: DEAD, 5: DEAD, 6: DEAD}


class EveryMove(Finder):
    """It leaves out no move, and has no bound."""

    def moves(self, game):
        request = game.stack[-1]
        return sorted({move.text for move in request.moves(game, game.seats[request.seat - 1])} - {"end"}), 1


def endgames():
    """Played games, with the gang thinned out and a few more cards in the lawman's hand."""
    luck = Random(3)
    for game in [*decisions(4), *set_decisions(10)][::3]:
        gang = [seat for seat in game.living() if not seat.law]
        if isinstance(game.stack[-1], Play):
            for seat in luck.sample(gang, max(0, len(gang) - luck.randint(1, 2))):
                die(game, seat, None)
            for seat in gang:
                seat.life = min(seat.life, luck.randint(1, 2))
            player = game.seats[game.turn - 1]
            game.draw(player, 5 - len(player.hand))
            game.run()
            yield game


def test_a_sure_win_wins_under_any_deck_and_none_is_missed():
    luck, lengths = Random(4), []
    for game in endgames():
        line, turn = sure_win(game.view(1)), game.turn
        other = EveryMove(250).shortest(WorstCase.of(game.view(1)))
        assert other is None or (line and len(line) <= len(other)), other
        if line:
            lengths.append(len(line))
            game.order_deck(luck.sample(game.deck, len(game.deck)))
            game.chance = Chance(luck.getrandbits(32))
            for _ in line:
                if game.legal:
                    assert game.turn == turn
                    game.play(RULES.hint(game.view(1)))
            assert game.winners and game.sheriff.alive
    assert len(lengths) > 25 and max(lengths) >= 4


@pytest.mark.parametrize(
    ("outlaw", "sheriff", "event", "length"),
    [
        ({"life": 1}, holding("bang-AS"), None, 1),
        ({"life": 1, "table": ["barrel-QS"]}, holding("bang-AS"), None, None),
        ({"life": 1, "table": ["barrel-QS"]}, holding("bang-AS"), "curse", 1),
        ({"life": 1, "table": ["barrel-QS"]}, holding("bang-AS", "cat-balou-KH"), None, 2),
        (holding("missed-2S", "jail-JS", life=1), holding("bang-AS", "panic-JH"), None, None),
        (holding("missed-2S", "missed-3S", life=1), holding("bang-AS", "panic-JH", "punch-10S"), None, 3),
        ({"life": 2}, holding("bang-AS", "punch-10S"), None, 2),
        ({"life": 2, "character": "suzy-lafayette"}, holding("bang-AS", "punch-10S"), None, None),
        ({"life": 1}, holding("stagecoach-9S"), None, None),
        ({"life": 1}, holding("springfield-KS", "stagecoach-9S", "jail-JS"), None, 2),
    ],
)
def test_what_needs_luck_and_what_does_not(outlaw, sheriff, event, length):
    view = with_sets({1: sheriff, 2: outlaw, **ONE_LEFT}, event).view(1)
    line = sure_win(view)
    assert (line and len(line)) == length
    assert counsel(view).sure == (win_chance(view) == 1) == bool(length)


def test_a_hint_looks_for_a_sure_win_once(monkeypatch):
    view, asked = scene({1: holding("bang-AS")}).view(1), []
    monkeypatch.setattr(coach, "sure_win", asked.append)
    counsel(view)
    assert asked == [view]


def test_a_card_that_the_gang_will_draw_may_save_it():
    seats = {1: holding("bang-AS", "punch-10S"), **ONE_LEFT, 6: {"life": 2}, 2: DEAD}
    assert sure_win(with_sets(seats).view(1)) is None


def test_the_last_cards_of_the_deck_can_be_counted():
    seats = {1: holding("stagecoach-9S"), 2: {"life": 1}, **ONE_LEFT}
    assert sure_win(scene(seats, deck=["missed-2S", "bang-AS"], discard="rest").view(1))


def test_a_partners_horse_is_no_bar_to_borrowing_his_gun():
    deputy = {"table": ["mustang-8H", "winchester-8S"]}
    outlaw = {"life": 1, "table": ["mustang-9H"]}
    game = scene({1: holding("cat-balou-KH", "panic-JH", "bang-AS"), 2: DEAD, 3: DEAD, 4: deputy, 5: outlaw, 6: DEAD})
    assert len(sure_win(game.view(1))) == 2  # Cat Balou on the Outlaw's own horse is quicker
    seats = {1: holding("cat-balou-KH", "panic-JH", "bang-AS"), 2: DEAD, 4: deputy, 5: DEAD, 6: DEAD}
    seats[3] = outlaw | {"character": "paul-regret"}
    assert len(sure_win(scene(seats).view(1))) == 4


def test_only_the_moves_that_keep_a_sure_win_are_certain():
    chances = weigh(scene({1: holding("bang-AS", "barrel-QS"), 2: {"life": 1}, **ONE_LEFT}).view(1))
    assert [move for move, chance in chances.items() if chance == 1] == ["play bang-AS at 2", "play barrel-QS"]


@pytest.mark.parametrize(
    ("hand", "table"),
    [(["beer-6H"], []), (["saloon-5H"], []), (["schofield-KS"], ["winchester-8S"]), (["panic-JH"], ["carabine-AC"])],
)
def test_a_card_is_not_wasted_even_when_it_would_be_discarded(hand, table):
    spare = [f"missed-{rank}S" for rank in range(2, 6)] + ["bang-AS"]
    game = scene({1: holding(*hand, *spare, table=table), 2: {"table": ["mustang-8H"]}, 6: DEAD, 5: DEAD})
    assert any(is_pointless(game.view(1), move) for move in game.legal)
    while game.turn == 1 and isinstance(game.stack[-1], Play):
        move = advise(game.view(1)).move
        assert not is_pointless(game.view(1), move)
        game.play(move)
        if move == "end":
            break


def test_the_hint_heads_the_weighed_moves():
    for game in list(set_decisions(3))[::4]:
        view = game.view(1)
        (best, top), *others = weigh(view).items()
        assert best == RULES.hint(view) and not is_pointless(view, best)
        assert [top, *(chance for _, chance in others)] == sorted([top, *(each for _, each in others)], reverse=True)


@pytest.mark.parametrize(
    "seats",
    [
        # A shot draws the Deputy's Missed!, so that Panic! must take his Indians!
        {
            1: holding("bang-AS", "panic-JH", table=["scope-AS"]),
            2: DEAD,
            3: holding("missed-3S", "missed-4S", life=1),
            4: holding("missed-2S", "indians-KD"),
        },
        # The Deputy falls to the same Indians! as the Outlaw, whose Beer then fails.
        {
            1: holding("bang-AS", "indians-KD"),
            2: DEAD,
            3: DEAD,
            4: {"life": 2},
            6: holding("beer-6H", "missed-2S", life=1),
        },
    ],
)
def test_a_win_may_begin_with_a_shot_at_the_partner(seats):
    assert sure_win(scene({5: DEAD, 6: DEAD} | seats).view(1))[0] == "play bang-AS at 4"


CROWDED = {
    "healing that is no help": {
        1: holding(
            *["bang-KD", "bang-9D", "beer-8H", "saloon-5H", "duel-JS", "indians-AD", "bang-AD", "panic-8D", "panic-QH"],
            table=["binocular-10D", "sombrero-7C", "canteen-7H"],
        ),
        2: holding("beer-6H", "volcanic-10S", "panic-AH", "missed-7S", role="deputy", character="tequila-joe", life=1),
        3: holding("bang-KH", "jail-JS", "conestoga-9D", role="outlaw", character="jose-delgado", life=2),
        4: {"role": "outlaw", **DEAD},
        5: DEAD,
        6: holding("bang-9C", "punch-10S", role="renegade", character="elena-fuente", life=3, table=["remington-KC"]),
    },
    "many short lines that fail": {
        1: holding(
            *["rag-time-9H", "missed-6S", "beer-JH", "dynamite-2H", "duel-JS", "cat-balou-8C", "bang-AS", "bang-3C"],
            table=["conestoga-9D", "derringer-7S", "carabine-5S", "buffalo-rifle-QC", "howitzer-9S", "knife-8H"],
        ),
        2: holding("indians-AD", "punch-10S", character="elena-fuente", life=2),
        3: DEAD,
        4: holding("whisky-QH", "dynamite-10C", "beer-8H", "mustang-5H", table=["mustang-9H", "schofield-KS"]),
        5: holding("missed-10C", "bang-AD", life=2, table=["volcanic-10S"]),
        6: DEAD,
    },
    "a first move that leads far astray": {
        1: holding(
            *["bang-6C", "knife-8H", "indians-AD", "duel-QD", "panic-JH", "jail-JS", "bang-KC", "gatling-10H"],
            table=["derringer-7S", "howitzer-9S", "mustang-8H"],
        ),
        2: holding("beer-9H", role="deputy", character="greg-digger", table=["iron-plate-AD", "volcanic-10C"]),
        3: {"role": "outlaw", "life": 1},
        4: {"role": "outlaw", **DEAD},
        5: holding("bang-7D", character="paul-regret", life=2),
        6: holding("bang-JD", role="renegade", character="doc-holyday", life=3, table=["barrel-KS"]),
    },
}


@pytest.mark.parametrize("seats", CROWDED.values(), ids=CROWDED)
def test_a_long_win_is_found_in_a_crowded_hand(seats):
    game = with_sets(seats, deck=[])
    while game.legal:
        game.play(sure_win(game.view(1), POSITIONS // 2)[0])
    assert game.sheriff.alive and game.turn == 1


def test_an_answer_to_indians_can_be_taken_away_from_a_seat_with_many_defences():
    outlaw = holding("bang-2D", life=1, table=["iron-plate-AD", "sombrero-7C"])
    assert len(sure_win(with_sets({1: holding("cat-balou-KH", "indians-KD"), 2: outlaw, **ONE_LEFT}).view(1))) == 2
