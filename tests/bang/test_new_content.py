"""A set is defined here, in the test, and the engine, the script and the bots play it with no other change."""

import ast
import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from game.bang import engine, explain, script
from game.bang.bots.evaluation import weigh
from game.bang.bots.lookahead import Lookahead
from game.bang.coach import advise
from game.bang.engine.acts import ANYWHERE, Act, Price
from game.bang.engine.building import build_set
from game.bang.engine.effects import Answer, Draw, Everyone, Rob, Shoot, SpendLife, Then
from game.bang.engine.modifiers import Modifier
from game.bang.engine.ruleset import RuleSet
from game.bang.engine.turn import take_extra_turn
from game.bang.engine.wounds import die, rise, strip
from game.bang.sets import rule_set
from game.bang.sets.base import BASE
from game.bang.setup import RULES, Options, Position, start
from game.core.events import Reason
from tests.bang.scenes import DEAD, DUDS, holding, scene
from tests.secrets import disguise

FRONTIER = build_set(
    "frontier",
    {
        "cards": {"slingshot": {"faces": "2H 3H 4C 5C 6D 7D"}},
        "characters": {"old-buzzard": {"life": 3}},
        "events": {"fog": {}, "harvest": {"last": True}},
    },
    cards={"slingshot": Then(Draw(1), Shoot(within=2))},
    characters={"old-buzzard": Modifier(on_death=(lambda game, seat, dead: game.draw(seat, 2),))},
    events={"fog": Modifier(cover=1), "harvest": Modifier(draw_count=(lambda game, seat, count: count + 1,))},
)
RULE_SET = RuleSet(BASE, FRONTIER)


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_a_card_a_character_and_an_event_are_played_to_the_end(bot):
    slung, events, characters = set(), set(), set()
    for seed in range(3):
        game = start(seed, Options(level=3), Position(), RULE_SET)
        game.begin()
        while game.legal:
            game.watcher = lambda event, seats=game.seats: (
                event.key == "play-at"
                and "slingshot" in event.args["card"]
                and slung.add(seats[event.args["seat"] - 1].law)
            )
            game.play(RULES.bot(bot)(game.view(1), Random(0)))
            events.add(game.event)
        characters |= {seat.character for seat in game.seats}
        assert game.winners
    assert slung == {True, False}
    assert events == {None, "fog", "harvest"}
    assert "old-buzzard" in characters


def test_they_do_what_they_say():
    seats = {1: holding("slingshot-2H"), 3: {"life": 1}, 5: {"character": "old-buzzard"}}
    game = scene(seats, ["play slingshot-2H at 3"], rules=RULE_SET)
    assert (game.seats[0].hand, game.seats[2].alive, game.seats[4].hand) == ((DUDS[0],), False, tuple(DUDS[1:3]))
    game = scene({}, rules=RULE_SET, phase="start", events=["fog", "harvest"])
    view = game.view(1)
    assert (view.event, view.next_event, view.events_left, explain.distance(view, 1, 2)) == ("fog", "harvest", 1, 2)


def test_new_inputs_leave_the_networks_opinion_as_it_was():
    seats = {1: holding("bang-AS", "panic-JH"), 2: holding("beer-6H", life=2)}
    old = scene(seats)
    new = scene(seats, rules=RULE_SET, discard=list(FRONTIER.deck))
    assert weigh(Lookahead.of(new)) == weigh(Lookahead.of(old))


def test_neither_the_engine_nor_the_script_names_a_piece():
    names = {*rule_set().kinds, *rule_set().characters} - {"duel"}  # which is also what an effect does
    for path in (*Path(engine.__file__).parent.glob("*.py"), Path(script.__file__)):
        texts = {node.value for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Constant)}
        assert not names & texts, path


def _leave(game, seat):
    if seat.ghost:
        strip(game, seat, None)
        die(game, seat, None)


def _again(game, seat):
    if not game.extra_turn:
        take_extra_turn(game, seat)


def _no_drinks(game, seat, card, use):
    return Reason("dry", {}) if game.rules.card[card].saves_life else None


# One piece for each part of the machinery that the base game does not use.
CARDS = {
    "bow": ({"faces": "2C", "border": "green"}, Shoot(within=ANYWHERE)),
    "shield": ({"faces": "3C", "border": "green"}, Answer(draws=1)),
    "riot": ({"faces": "4C", "price": 1}, Everyone(Rob(keeps=False))),
}
CHARACTERS = {
    "gambler": Modifier(acts=(Act("ability", Then(SpendLife(), Draw(2)), times=1),)),
    "trader": Modifier(acts=(Act("ability", Shoot(), Price(2)),), any_card_answers=True),
    "thief": Modifier(draw_acts=(Act("ability", Rob(keeps=True, tables_only=True)),)),
    "charmer": Modifier(mutes_other_tables=True, immune_to="D"),
}
EVENTS = {
    "amnesia": Modifier(mutes_characters=True, anticlockwise=True),
    "spades": Modifier(suit="S", all_adjacent=True),
    "haunting": Modifier(
        rises=(lambda game, seat: True,),
        on_rise=(lambda game, seat: rise(game, seat, 0),),
        on_turn_end=(_leave,),
        hand_limit=(lambda game, seat, limit: len(seat.hand) if seat.ghost else limit,),
    ),
    "encore": Modifier(on_turn_end=(_again,)),
    "dry": Modifier(bans=(_no_drinks,)),
    "digging": Modifier(draws_discards=True, discards_on_deck=True),
    "calm": Modifier(),
}
MACHINERY = RuleSet(
    BASE,
    build_set(
        "machinery",
        {
            "cards": {name: data for name, (data, _) in CARDS.items()},
            "characters": {name: {} for name in CHARACTERS},
            "events": {name: {"last": name == "calm"} for name in EVENTS},
        },
        {name: effect for name, (_, effect) in CARDS.items()},
        CHARACTERS,
        EVENTS,
    ),
)


def machinery(seats, moves=(), **more):
    return scene(seats, moves, rules=MACHINERY, **more)


def test_a_green_card_waits_for_the_next_turn():
    game = machinery({1: holding("bow-2C")}, ["play bow-2C"])
    assert (game.legal, explain.objection(game.view(1), "bow-2C").key) == (("end",), "not-ready")
    game = machinery({1: {"table": ["bow-2C"]}}, ["use bow-2C at 3"])
    assert (game.seats[2].life, game.discards) == (3, ("bow-2C",))


def test_a_green_defence_answers_from_the_table_unless_it_is_muted():
    seats = {1: holding("bang-AS"), 2: {"table": ["shield-3C"]}}
    game = machinery(seats, ["play bang-AS at 2"])
    assert (game.seats[1].life, game.seats[1].hand) == (4, (DUDS[0],))
    game = machinery({**seats, 1: holding("bang-AS", character="charmer")}, ["play bang-AS at 2"])
    assert (game.seats[1].life, game.seats[1].table) == (3, ("shield-3C",))


def test_a_price_is_paid_after_the_card_and_before_its_effect():
    assert explain.why_not(machinery({1: holding("riot-4C")}).view(1), "riot-4C").key == "cannot-pay"
    seats = {1: holding("riot-4C", "beer-6H", "beer-7H"), 2: holding("bang-AS", table=["scope-AS"])}
    game = machinery(seats, ["play riot-4C", "pay beer-7H"])
    assert game.legal == ("take hand", "take scope-AS")
    game.play("take scope-AS")
    assert game.discards == ("riot-4C", "beer-7H", "scope-AS")


def test_an_ability_is_an_act_for_the_law_and_for_the_gang():
    game = machinery({1: {"character": "gambler"}}, ["ability"])
    assert (game.seats[0].life, len(game.seats[0].hand), game.legal) == (4, 2, ("end",))
    game = machinery({2: holding(*DUDS[5:], character="trader")}, turn=2, deck=DUDS[:5])
    assert (game.sheriff.life, game.discards[:2]) == (4, tuple(DUDS[5:7]))


def test_an_act_can_stand_in_for_the_draw():
    game = machinery({1: {"character": "thief"}, 3: {"table": ["scope-AS"]}}, phase="start")
    assert game.legal == ("ability at 3 take scope-AS", "draw")


def test_a_suit_is_a_query():
    seats = {1: holding("bang-2D", "bang-AS"), 2: {"character": "charmer"}}
    view = machinery(seats).view(1)
    assert explain.objection(view, "bang-2D", 2) == Reason("immune", {"source": "charmer"})
    assert [move for move in view.legal if move.endswith("2")] == ["play bang-AS at 2"]
    view = machinery(seats, phase="start", events=["spades"]).view(1)
    assert "play bang-2D at 2" in view.legal
    assert explain.odds(view, 1, "barrel") == 0


@pytest.mark.parametrize(
    ("event", "turns"), [("amnesia", [6, 5, 4]), ("haunting", [2, 3, 4]), ("encore", [1]), ("calm", [3, 4])]
)
def test_an_event_can_change_whose_turn_is_next(event, turns):
    game, seen = machinery({2: DEAD}, phase="start", events=[event]), []
    game.watcher = lambda event: event.key == "turn" and seen.append(event.args["seat"])
    game.play("end")
    assert (seen, game.seats[1].alive) == (turns, False)


@pytest.mark.parametrize("seed", range(12))
def test_random_play_keeps_every_card_and_every_secret(seed):
    luck, game = Random(seed), start(seed, Options(level=seed % 3), Position(), MACHINERY)
    game.begin()
    while game.legal:
        view = game.view(1)
        held = [card for seat in game.seats for card in seat.hand + seat.table]
        assert Counter([*game.deck, *game.discards, *game.store, *held]) == MACHINERY.copies
        assert disguise(game, 1, luck).view(1) == view
        assert json.loads(json.dumps(view.report()))["event"] == game.event
        assert all(intent.move.verb != "end" for seat in range(1, 7) for intent in explain.intents(view, seat))
        move = RULES.bot(luck.choice(["random", "easy", "normal"]))(view, luck)
        game.play(advise(view).move if luck.random() < 0.1 else move)
    assert game.winners
