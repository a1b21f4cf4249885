"""What the table is told: the question, the odds, the gang's intents, and abilities at work."""

from collections import Counter
from itertools import cycle
from random import Random

import pytest

from game.bang import explain
from game.bang.engine.public import FIELDS
from game.bang.engine.turn import BeginTurn
from game.bang.engine.wounds import leave
from game.bang.intents import CHOICE, DRAW, TEST
from game.bang.rules import Bang
from game.bang.sets import CATALOG
from game.core.events import Announcement
from game.core.table import Table
from game.games import new_match
from tests.bang.scenes import DEAD, DUDS, decisions, expanded, holding, position, scene
from tests.bang.test_bots import with_sets

SAM = {"character": "vulture-sam"}


def test_a_game_rebuilt_from_its_view_has_that_view():
    for game in decisions(4):
        view = game.view(1)
        assert all(hasattr(view, field) for field in FIELDS)
        assert Bang.from_view(view).view(1) == view
        assert sorted(card for cards in explain.deck_left(view).values() for card in cards) == sorted(game.deck)


@pytest.mark.parametrize(
    ("seats", "turn", "moves", "asked"),
    [
        ({3: holding("bang-AS"), 4: holding("missed-2S")}, 3, [], ("dodge", 4, 3, "bang-AS", 2)),
        ({1: holding("bang-AS"), 2: holding("indians-KD")}, 2, [], ("indians", 1, 2, "indians-KD", 1)),
        (
            {1: holding("duel-JS", "bang-AS"), 5: holding("bang-2D")},
            1,
            ["play duel-JS at 5"],
            ("duel", 1, 5, "duel-JS", 1),
        ),
        ({1: holding("bang-AS", "beer-6H"), 2: holding("panic-JH")}, 2, [], ("give", 1, 2, "panic-JH", 0)),
        ({1: holding("bang-AS", "beer-6H", "beer-7H", life=1)}, 1, ["end"], ("discard", 1, None, None, 2)),
    ],
)
def test_the_question_says_who_asks_what(seats, turn, moves, asked):
    view = scene(seats, moves, turn).view(1)
    question = view.question
    assert (question.kind, question.seat, question.attacker, question.card, question.needed) == asked
    assert tuple(move.text for move in question.moves) == view.legal


def test_a_question_has_parsed_moves():
    question = scene({1: holding("panic-JH"), 2: {"table": ["scope-AS"]}}).view(1).question
    (move,) = question.matching("panic-JH", 2)
    assert (move.verb, move.card, move.target, move.what) == ("play", "panic-JH", 2, "scope-AS")


def test_the_odds_of_a_test_count_the_cards_that_are_left():
    view = scene({}, deck=["beer-6H", "missed-2S", "missed-3S", "bang-2D"], discard="rest").view(1)
    assert [explain.odds(view, 1, test) for test in ("barrel", "jail", "dynamite")] == [0.25, 0.25, 0.5]
    assert explain.odds(view, 4, "barrel") == 0.5  # Lucky Duke
    view = scene({}, deck=["missed-2S"], discard="rest").view(1)
    assert explain.odds(view, 4, "barrel") == pytest.approx(20 / 79)


@pytest.mark.parametrize(
    ("seats", "number", "plays"),
    [
        (
            {5: holding("bang-2D", "bang-AS", "missed-2S", "remington-KC", **SAM)},
            5,
            [("remington-KC", None, set()), ("bang-AS", 1, set())],
        ),
        (
            {1: {"table": ["mustang-8H", "scope-AS"]}, 2: holding("cat-balou-KH", "bang-AS")},
            2,
            [("cat-balou-KH", 1, set()), ("bang-AS", 1, {CHOICE})],
        ),
        (
            {1: {"table": ["mustang-8H"]}, 2: holding("cat-balou-KH", "bang-AS")},
            2,
            [("cat-balou-KH", 1, set()), ("bang-AS", 1, set())],
        ),
        (
            {1: holding("missed-2S", table=["barrel-QS"]), 2: holding("scope-AS", "bang-AS")},
            2,
            [("bang-AS", 1, set()), ("scope-AS", None, set())],
        ),
        ({2: holding("bang-AS", table=["jail-4H"])}, 2, [("bang-AS", 1, {TEST})]),
        (
            {2: holding("beer-6H", "bang-AS", table=["dynamite-2H"])},
            2,
            [("bang-AS", 1, set()), ("beer-6H", None, {TEST})],
        ),
        ({2: holding("bang-AS", "stagecoach-9S")}, 2, [("stagecoach-9S", None, set()), ("bang-AS", 1, {DRAW})]),
        ({1: holding("bang-AS")}, 1, []),
    ],
)
def test_an_intent_says_what_it_depends_on(seats, number, plays):
    intents = explain.intents(scene(seats).view(1), number)
    assert [(intent.card, intent.target, intent.depends) for intent in intents] == plays


def test_an_intent_says_what_it_does_and_to_whom():
    intents = explain.intents(scene({3: holding("gatling-10H", "bang-AS")}).view(1), 3)
    assert [(each.does, each.targets, each.needed) for each in intents] == [
        ("shoot", (4,), 2),
        ("shoot", (4, 5, 6, 1, 2), 1),
    ]


def crowded(games, **sets):
    """Decisions, every other one with more cards dealt to the gang."""
    luck = Random(0)
    for count, game in enumerate(decisions(games, **sets)):
        if game.view(1).question.kind == "pick":
            continue
        for seat in game.living() if count % 2 and not game.store else ():
            if not seat.law and len(game.deck) > 4:
                game.draw(seat, luck.randint(0, 4))
        yield game


class Noting(Bang):
    """The real game, which notes the cards of each seat's draw."""

    __slots__ = ("draws",)

    def draw_for_turn(self, seat, count):
        cards = super().draw_for_turn(seat, count)
        self.draws += [(seat.number, card) for card in cards]
        return cards

    def gamble(self, seat, test):
        right = super().gamble(seat, test)
        self.draws += [(seat.number, seat.hand[-1])] if right else []
        return right


def real_turn(game, number, luck):
    """The seat's plays on the real rules, with the law answering at random. None if a drawn card took part."""
    game, events = game.copy_as(Noting), []
    game.order_deck(luck.sample(game.deck, len(game.deck)))
    game.watcher, game.draws = events.append, []
    if game.turn != number:
        for ghost in [seat for seat in game.seats if seat.ghost and seat.number != number]:
            leave(game, ghost)
        events.clear()
        game.stack, game.resolving, game.to_act, game.legal = [BeginTurn(number)], None, None, ()
        game.run()
    while game.legal and not any(event.key == "turn" for event in events[1:]):
        game.play(luck.choice(game.legal))
    turn = events[: next((n for n, event in enumerate(events) if n and event.key == "turn"), None)]
    own = [event for event in turn if event.key != "discard" and event.args.get("seat") == number]
    if any((number, event.args.get("card")) in game.draws for event in own):
        return None
    made = [event.args for event in own if event.key in ("play", "play-at", "use", "use-at", "act")]
    plays = [(args.get("source") or args["card"], args.get("target")) for args in made]
    return plays, turn[-1].key == "over"


def kept_promises(game, luck, tries):
    """Check each seat's certain intents against real turns. Yields the seat and the play for each that came true."""
    view = game.view(1)
    for seat in game.seats:
        intents = explain.intents(view, seat.number)
        certain = [(each.card or each.source, each.target) for each in intents if each.certain]
        for _ in range(tries if certain else 0):
            if real := real_turn(game, seat.number, luck):
                plays, over = real
                made = iter(plays)
                assert over or all(play in made for play in certain), (view.event, certain, plays)
                yield from ((seat.number, what) for what, _ in certain if not over)


def test_a_certain_intent_is_what_the_gang_then_does():
    luck = Random(1)
    checked = Counter(game.turn == seat for game in crowded(30) for seat, _ in kept_promises(game, luck, 4))
    assert checked[False] > 1000 and checked[True] > 200


def under_each_event(games):
    """Decisions with every set. Each play step is put under the next event of the list, so that all get their share."""
    events = cycle(CATALOG.events)
    for game in crowded(games, dodge_city=True, high_noon=True, fistful=True):
        if game.view(1).question.kind == "play" and not game.seats[game.turn - 1].ghost:
            game.event = next(events)
            game.refresh_all()
            game.run()
        yield game


def test_a_certain_intent_holds_in_every_set():
    luck = Random(1)
    checked = [(game.event, what) for game in under_each_event(15) for _, what in kept_promises(game, luck, 2)]
    assert {event for event, _ in checked} >= set(CATALOG.events)
    assert len(checked) > 1000


@pytest.mark.parametrize(
    ("source", "seats", "more"),
    [
        ("sniper", {2: holding("bang-AS", "bang-2D", "bang-3D", character="pixie-pete")}, {"event": "sniper"}),
        ("ricochet", {1: {"table": ["mustang-8H"]}, 2: holding("bang-AS")}, {"event": "ricochet"}),
        ("doc-holyday", {2: holding("missed-2S", "missed-3S", character="doc-holyday")}, {}),
        ("chuck-wengam", {2: {"character": "chuck-wengam"}}, {}),
        ("pat-brennan", {1: {"table": ["remington-KC"]}, 2: {"character": "pat-brennan"}}, {}),
        ("hard-liquor", {2: {"life": 1, "character": "pixie-pete"}}, {"event": "hard-liquor"}),
        ("knife-8H", {2: {"table": ["knife-8H"]}}, {}),
    ],
)
def test_an_act_can_be_a_certain_intent(source, seats, more):
    assert (2, source) in set(kept_promises(expanded(seats, **more).game, Random(0), 60))


def test_no_intent_is_aimed_at_a_ghost_that_will_be_gone():
    match = expanded({4: {"life": 0}, 5: {"hand": ["bang-AS"], "table": ["schofield-JC"]}}, event="ghost-town")
    while match.game.turn != 4:
        match.play(match.game.legal[0])
    assert match.game.deputy.ghost
    assert [intent.target for intent in explain.intents(match.game.view(1), 5)] == [1]


def test_the_top_of_the_discards_is_not_counted_on_in_the_mine():
    game = expanded({1: holding("bang-AS"), 2: holding()}, event="abandoned-mine").game
    game.discards += ("bang-2D", "bang-3D")
    assert explain.intents(game.view(1), 2) == ()


def test_a_death_that_an_unseen_card_might_prevent_makes_nothing_certain():
    sheriff = {"life": 1, "table": ["iron-plate-QS", "mustang-5H"]}
    outlaw = holding("bang-7C", "general-store-QS", table=["conestoga-9D", "pepperbox-AH"])
    intents = explain.intents(expanded({1: sheriff, 2: outlaw}).game.view(1), 2)
    assert [each.card for each in intents if each.certain] == ["conestoga-9D", "general-store-QS"]


@pytest.mark.parametrize(
    ("seats", "move", "announced"),
    [
        ({}, "play bang-AS at 6", (6, "bart-cassidy")),
        ({2: {"character": "jourdonnais"}}, "play bang-AS at 2", (2, "jourdonnais")),
        (
            {1: holding("bang-AS", table=["winchester-8S"]), 4: {"table": ["barrel-QS"]}},
            "play bang-AS at 4",
            (4, "lucky-duke"),
        ),
        ({1: holding("bang-AS", character="slab-the-killer"), 3: SAM}, "play bang-AS at 2", (1, "slab-the-killer")),
        ({1: holding("bang-AS", character="suzy-lafayette")}, "play bang-AS at 2", (1, "suzy-lafayette")),
        ({2: holding("scope-AS", life=1), 3: SAM}, "play bang-AS at 2", (3, "vulture-sam")),
        ({1: holding(character="paul-regret"), 2: {"character": "black-jack"}}, "end", (2, "black-jack")),
        ({2: holding("bang-2D", "bang-3D")}, "end", (2, "willy-the-kid")),
    ],
)
def test_an_ability_announces_itself_to_the_table_alone(seats, move, announced):
    laid = position({1: holding("bang-AS"), **seats}, deck=[DUDS[0], "bang-4D", *DUDS[1:]])
    match = new_match(Table(game="bang", position=laid, moves=[move]))
    told = [beat.event for beat in match.beats(1, 1) if isinstance(beat.event, Announcement)]
    assert told[0] == ("ability", {"seat": announced[0], "source": announced[1]}, 0)
    assert not any(isinstance(event, Announcement) for event in match.events[1])


@pytest.mark.parametrize(
    ("sheriff", "shots", "event", "others", "deadly"),
    [
        (holding("beer-6H"), 1, None, {}, False),
        (holding("beer-6H"), 2, None, {}, True),
        (holding("beer-6H"), 1, "reverend", {}, True),
        (holding("beer-6H"), 1, None, dict.fromkeys((3, 4, 5, 6), DEAD), True),
        (holding("beer-6H", "missed-2S"), 1, "reverend", {}, False),
        (holding("beer-6H", character="tequila-joe"), 2, None, {}, False),
        (holding("beer-6H", character="elena-fuente"), 2, None, {}, True),
        (holding("beer-6H", character="elena-fuente"), 1, "reverend", {}, False),
        ({"table": ["sombrero-7C"]}, 1, None, {}, False),
    ],
)
def test_shots_are_deadly_if_nothing_can_save_the_seat(sheriff, shots, event, others, deadly):
    seats = {1: sheriff | {"life": 1}, 2: holding(*["bang-2D", "bang-3D"][:shots]), **others}
    game = with_sets(seats, event)
    view = game.view(1)
    assert explain.is_deadly(view, 1, explain.intents(view, 2)) == deadly
    game.play("end")
    while game.legal and game.turn == 2:
        game.play(max(game.legal, key=lambda move: move.startswith("answer")))
    assert game.sheriff.alive != deadly
