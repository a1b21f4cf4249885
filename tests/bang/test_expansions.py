"""What the expansions tell the table, and the corners of their rules that no case reaches."""

import re

import pytest

from game.bang import explain
from game.bang.sets import CATALOG, EXPANSIONS
from game.core.events import Announcement, Reason
from tests.bang.scenes import DEAD, DUDS, expanded, holding

START = {"phase": "start"}
FOUR = ("beer-6H", "beer-7H", "beer-8H", "beer-9H")


def told(match):
    return [beat.event for number in range(len(match.events)) for beat in match.beats(number, 1)]


def as_(character, *cards, **more):
    return holding(*cards, character=character, **more)


# For each ability and event: the seat that it works for, the seats, the moves and the rest of the position.
AT_WORK = {
    "apache-kid": (2, {1: holding("indians-KD"), 2: as_("apache-kid")}, ["play indians-KD"], {}),
    "belle-star": (1, {1: as_("belle-star", "bang-AS"), 2: {"table": ["barrel-QS"]}}, ["play bang-AS at 2"], {}),
    "bill-noface": (1, {1: as_("bill-noface")}, [], START),
    "chuck-wengam": (1, {1: as_("chuck-wengam")}, ["ability"], {}),
    "doc-holyday": (1, {1: as_("doc-holyday", *FOUR)}, ["ability at 2"], {}),
    "elena-fuente": (2, {1: holding("bang-AS"), 2: as_("elena-fuente", "beer-6H")}, ["play bang-AS at 2"], {}),
    "greg-digger": (
        3,
        {1: holding("bang-AS"), 2: {"life": 1}, 3: as_("greg-digger", life=1)},
        ["play bang-AS at 2"],
        {},
    ),
    "herb-hunter": (3, {1: holding("bang-AS"), 2: {"life": 1}, 3: as_("herb-hunter")}, ["play bang-AS at 2"], {}),
    "jose-delgado": (1, {1: as_("jose-delgado", "scope-AS")}, ["ability"], {}),
    "molly-stark": (2, {1: holding("duel-JS"), 2: as_("molly-stark", "bang-AS")}, ["play duel-JS at 2"], {}),
    "pat-brennan": (1, {1: as_("pat-brennan"), 2: {"table": ["scope-AS"]}}, ["ability at 2 take scope-AS"], START),
    "pixie-pete": (1, {1: as_("pixie-pete")}, [], START),
    "sean-mallory": (1, {1: as_("sean-mallory", *FOUR, life=1)}, ["end"], {}),
    "tequila-joe": (1, {1: as_("tequila-joe", "beer-6H", life=1)}, ["play beer-6H"], {}),
    "vera-custer": (1, {1: as_("vera-custer")}, ["copy 2"], START),
    "blessing": (1, {1: {"table": ["dynamite-2H"]}}, [], START),
    "curse": (1, {1: {"table": ["dynamite-2H"]}}, [], START),
    "ghost-town": (2, {2: DEAD}, ["end"], {}),
    "gold-rush": (6, {}, ["end"], {}),
    "hangover": (1, {}, [], START),
    "shootout": (1, {1: holding("bang-AS", "bang-2D")}, ["play bang-AS at 2", "play bang-2D at 2"], {}),
    "daltons": (2, {2: {"table": ["scope-AS"]}}, [], {**START, "events": ["daltons"]}),
    "doctor": (3, {3: {"life": 1}}, [], {**START, "events": ["doctor"]}),
    "reverend": (2, {1: holding("bang-AS"), 2: holding("beer-6H", life=1)}, ["play bang-AS at 2"], {}),
    "sermon": (2, {2: holding("bang-AS")}, ["end"], {}),
    "thirst": (1, {}, [], START),
    "train-arrival": (1, {}, [], START),
    "high-noon": (1, {}, [], START),
    "abandoned-mine": (1, {}, [], {**START, "discard": ["beer-6H"]}),
    "ambush": (1, {1: holding("bang-AS")}, ["play bang-AS at 3"], {}),
    "blood-brothers": (1, {4: {"life": 1}}, ["heal 4"], START),
    "dead-man": (2, {2: DEAD}, ["end"], {}),
    "hard-liquor": (1, {1: {"life": 1}}, ["drink"], START),
    "lasso": (2, {1: holding("bang-AS"), 2: {"table": ["mustang-8H"]}}, ["play bang-AS at 2"], {}),
    "law-of-the-west": (1, {}, [], START),
    "peyote": (1, {}, [], START),
    "ranch": (1, {}, [f"discard {DUDS[0]}"], START),
    "ricochet": (1, {1: holding("bang-AS"), 3: {"table": ["scope-AS"]}}, ["ricochet at 3 take scope-AS"], {}),
    "russian-roulette": (1, {}, [], {**START, "events": ["russian-roulette"]}),
    "sniper": (1, {1: holding("bang-AS", "bang-2D")}, ["snipe at 2"], {}),
    "judge": (2, {2: holding("scope-AS")}, ["end"], {}),
    "vendetta": (1, {}, ["end"], {}),
    "fistful-of-cards": (1, {1: holding("beer-6H")}, [], START),
}


def at_work(source):
    _, seats, moves, more = AT_WORK[source]
    in_force = {"event": source} if source in CATALOG.events and "events" not in more else {}
    return expanded(seats, moves, **more, **in_force)


@pytest.mark.parametrize("source", [piece.name for box in EXPANSIONS.values() for piece in box.characters + box.events])
def test_every_ability_and_event_announces_itself(source):
    announced = [event.args for event in told(at_work(source)) if isinstance(event, Announcement)]
    assert {"seat": AT_WORK[source][0], "source": source} in announced


@pytest.mark.parametrize(
    ("source", "key", "args"),
    [
        ("daltons", "new-event", {"event": "daltons"}),
        ("daltons", "forfeit", {"seat": 2, "card": "scope-AS", "source": "daltons"}),
        ("vera-custer", "copy", {"seat": 1, "target": 2, "character": "willy-the-kid"}),
        ("chuck-wengam", "spend-life", {"seat": 1}),
        ("ghost-town", "ghost-rises", {"seat": 2}),
        ("ghost-town", "ghost-leaves", {"seat": 2, "cards": DUDS[:3]}),
        ("dead-man", "rise", {"seat": 2, "life": 2}),
        ("ricochet", "act", {"seat": 1, "source": "ricochet", "target": 3, "card": "scope-AS"}),
        ("ricochet", "pay", {"seat": 1, "card": "bang-AS"}),
        ("fistful-of-cards", "event-shot", {"seat": 1, "source": "fistful-of-cards"}),
        ("blood-brothers", "give-life", {"seat": 1, "target": 4}),
        ("abandoned-mine", "draw-discards", {"seat": 1, "cards": ["beer-6H"]}),
        ("law-of-the-west", "duty", {"seat": 1, "card": DUDS[1]}),
    ],
)
def test_what_is_new_has_an_event_of_its_own(source, key, args):
    assert (key, args, 0) in told(at_work(source))


def test_each_guess_shows_its_card():
    match = expanded({}, ["guess black", "guess red"], event="peyote", **START)
    guesses = [(event.args["colour"], event.args["card"], event.args["right"]) for (event,) in match.events[1:]]
    assert guesses == [("black", DUDS[0], True), ("red", DUDS[1], False)]


@pytest.mark.parametrize(
    ("seats", "moves", "more", "asked"),
    [
        ({1: as_("vera-custer")}, [], START, ("copy", "vera-custer", None)),
        ({1: as_("pat-brennan"), 2: {"table": ["scope-AS"]}}, [], START, ("draw", "pat-brennan", None)),
        ({1: {"life": 1}}, [], {**START, "event": "hard-liquor"}, ("draw", "hard-liquor", None)),
        ({1: as_("doc-holyday", *FOUR)}, ["ability at 2"], {}, ("pay", "doc-holyday", None)),
        ({1: holding("whisky-QH", *FOUR)}, ["play whisky-QH"], {}, ("pay", None, None)),
        ({}, [], {**START, "event": "peyote"}, ("guess", "peyote", None)),
        ({}, [], {**START, "event": "ranch"}, ("ranch", "ranch", None)),
        ({4: {"life": 1}}, [], {**START, "event": "blood-brothers"}, ("brothers", "blood-brothers", None)),
        ({1: {"table": ["scope-AS", "barrel-QS"]}}, [], {**START, "events": ["daltons"]}, ("daltons", "daltons", None)),
        ({1: holding("missed-2S")}, [], {**START, "event": "fistful-of-cards"}, ("dodge", "fistful-of-cards", None)),
        ({1: holding(*FOUR, life=1)}, ["end"], {"event": "abandoned-mine"}, ("discard", "abandoned-mine", None)),
        (
            {1: holding("missed-2S", table=["mustang-8H"]), 2: holding("bang-AS")},
            [],
            {"turn": 2, "event": "ricochet"},
            ("dodge", "ricochet", "mustang-8H"),
        ),
    ],
)
def test_a_question_names_what_caused_it(seats, moves, more, asked):
    question = expanded(seats, moves, **more).game.view(1).question
    assert (question.kind, question.source, question.stake) == asked


@pytest.mark.parametrize(
    ("event", "seats", "moves", "card", "refusal"),
    [
        ("reverend", {1: holding("beer-6H")}, [], "beer-6H", ("no-beer", "reverend")),
        ("sermon", {1: holding("bang-AS")}, [], "bang-AS", ("no-bang", "sermon")),
        ("judge", {1: holding("knife-8H")}, [], "knife-8H", ("no-laying", "judge")),
        ("lasso", {1: {"table": ["knife-8H"]}}, [], "knife-8H", ("muted", "lasso")),
        (
            "lasso",
            {1: holding("bang-AS", "bang-2D", table=["volcanic-10S"])},
            ["play bang-AS at 2"],
            "bang-2D",
            ("one-bang", "lasso"),
        ),
        (
            "shootout",
            {1: holding("bang-AS", "bang-2D", "bang-3D")},
            ["play bang-AS at 2", "play bang-2D at 2"],
            "bang-3D",
            ("shots-spent", "shootout"),
        ),
        ("thirst", {1: holding("bang-AS", "bang-2D")}, ["play bang-AS at 2"], "bang-2D", ("one-bang", None)),
        (
            "thirst",
            {1: holding("bang-2D"), 2: as_("apache-kid"), 6: {"table": ["mustang-8H"]}},
            [],
            "bang-2D",
            ("immune", "apache-kid"),
        ),
    ],
)
def test_a_refused_card_names_what_is_behind_it(event, seats, moves, card, refusal):
    reason = explain.why_not(expanded(seats, moves, event=event).game.view(1), card)
    assert (reason.key, reason.args.get("source")) == refusal


def test_a_refused_target_names_what_is_behind_it():
    seats = {1: holding("bang-AS", table=["schofield-KS"]), 2: as_("paul-regret")}
    view = expanded(seats, event="lasso").game.view(1)
    assert [explain.objection(view, "bang-AS", seat).args.get("source") for seat in (3, 4)] == ["lasso", None]
    view = expanded({**seats, 1: holding("bang-AS")}).game.view(1)
    assert explain.objection(view, "bang-AS", 2).args["source"] == "paul-regret"


@pytest.mark.parametrize(
    ("event", "sheriff", "moves", "verb", "refusal"),
    [
        ("sniper", holding("bang-AS"), [], "snipe", ("cannot-pay", "sniper")),
        ("ricochet", holding("bang-AS"), [], "ricochet", ("no-target", "ricochet")),
        ("hard-liquor", {}, [], "drink", ("not-wounded", "hard-liquor")),
        ("hangover", as_("chuck-wengam"), [], "ability", ("no-ability", "hangover")),
        ("thirst", as_("chuck-wengam", life=1), [], "ability", ("last-life", "chuck-wengam")),
        ("thirst", as_("doc-holyday", *FOUR[:2]), ["ability at 2"], "ability", ("used-up", "doc-holyday")),
    ],
)
def test_a_refused_act_names_what_is_behind_it(event, sheriff, moves, verb, refusal):
    reason = explain.why_not_act(expanded({1: sheriff}, moves, event=event).game.view(1), verb)
    assert (reason.key, reason.args["source"]) == refusal


def test_a_refused_answer_or_end_names_what_is_behind_it():
    seats = {1: holding("missed-2S", table=["bible-10H"]), 2: as_("belle-star", "bang-AS")}
    view = expanded(seats, turn=2).game.view(1)
    assert explain.answer_objection(view, "bible-10H") == Reason("muted", {"source": "belle-star"})
    assert explain.answer_objection(view, "missed-2S") is None
    view = expanded({}, event="law-of-the-west", deck=["bang-AS", "scope-AS"], **START).game.view(1)
    assert explain.end_objection(view) == Reason("must-play", {"source": "law-of-the-west", "card": "scope-AS"})


def test_the_events_after_the_next_are_in_no_view():
    one, other = (expanded({}, events=["curse", later, "judge"]).game.view(1) for later in ("thirst", "lasso"))
    assert (one, repr(one), one.report()) == (other, repr(other), other.report())


def test_a_view_that_waits_on_a_trigger_reads_the_same_in_every_process():
    seats = {1: holding("duel-JS", "bang-AS"), 2: as_("molly-stark", "bang-2D")}
    text = repr(expanded(seats, ["play duel-JS at 2"]).game.view(1))
    assert "Trigger" in text and not re.search("0x[0-9a-f]{6}", text)


def test_russian_roulette_ends_after_a_hundred_shots():
    seats = {1: as_("jourdonnais"), 2: {"table": ["barrel-QS"]}} | dict.fromkeys((3, 4, 5, 6), DEAD)
    seats[1]["hand"] = [card for card in CATALOG.deck if not card.endswith("H") and card != "barrel-QS"]
    match = expanded(seats, events=["russian-roulette"], deck=[], **START)
    keys = [event.key for event in match.events[0]]
    assert (keys.count("event-shot"), keys.count("wound")) == (100, 0)


def test_a_vendetta_is_no_new_round():
    match = expanded({}, ["end"], event="vendetta", deck=[*DUDS[:2], "beer-6H", *DUDS[2:]], **START)
    events = [event for events in match.events for event in events]
    assert (match.game.extra_turn, match.rules.score(match.game, events, [1]).rounds) == (True, 1)
