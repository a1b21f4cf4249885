"""The Lone Gunslinger's table guards against slips, saves clicks, and shows each thing as it is."""

import pygame
import pytest

from game.bang.engine.moves import HAND, parse
from game.bang.sets import CATALOG
from game.core.table import Table
from game.games import new_match
from game.ui.games.bang import layout
from game.ui.kit import cards
from game.ui.shell.dialog import Dialog
from game.ui.table import tooltip
from game.ui.table.motion import Flight
from tests.bang.scenes import DEAD, DUDS, expanded, holding
from tests.ui.scenes import attacked, question, table

MISSES = ("missed-2S", "missed-3S", "missed-4S")


def slab_shoots(*hand):
    return table({1: holding(*hand), 2: DEAD, 4: DEAD, 3: holding("bang-2D")}, turn=3)


# A table, and the hotspots that make the slip.
SLIPS = {
    "no-heal": (lambda: table({1: holding("beer-6H")}), ["card:beer-6H"]),
    "two-left": (lambda: table({1: holding("beer-6H", life=2), **dict.fromkeys((3, 4, 5, 6), DEAD)}), ["card:beer-6H"]),
    "worse-gun": (lambda: table({1: holding("schofield-KS", table=["winchester-8S"])}), ["card:schofield-KS"]),
    "partner": (lambda: table({1: holding("duel-JS")}), ["card:duel-JS", "seat:4"]),
    "partner-too": (lambda: table({1: holding("gatling-10H")}), ["card:gatling-10H"]),
    "partner-answers": (lambda: table({1: holding("indians-KD"), 4: holding("bang-2D")}), ["card:indians-KD"]),
    "partner-robbed": (
        lambda: expanded({1: holding("brawl-JS", "missed-2S"), 4: {"table": ["barrel-QS"]}}),
        ["card:brawl-JS", "card:missed-2S"],
    ),
    "own-card": (lambda: table({1: holding("panic-JH", table=["scope-AS"])}), ["card:panic-JH", "laid:1:scope-AS"]),
    "helps-the-gang": (
        lambda: table({1: holding("panic-JH"), 2: {"table": ["jail-JS"]}}),
        ["card:panic-JH", "laid:2:jail-JS"],
    ),
    "too-few": (lambda: slab_shoots("missed-2S"), ["card:missed-2S"]),
    "last-life": (lambda: attacked("bang-2D", "missed-2S", life=1), ["pass"]),
}


@pytest.mark.parametrize("kind", SLIPS)
def test_a_slip_asks_once(visit, kind):
    you, (deal, path) = visit(), SLIPS[kind]
    you.sit(match := deal())
    you.choose(*path)
    warning = you.app.scene.text
    assert warning in you.words and "{" not in warning
    assert all(piece.rpartition("}")[2] in warning for piece in phrase_of(you, kind).split("{"))
    you.choose("keep-it")
    assert match.table.moves == [] and you.table.chooser.card is None
    you.choose(*path, "play-anyway")
    assert len(match.table.moves) == 1 and not isinstance(you.app.scene, Dialog)


def phrase_of(you, kind):
    """With its blanks left open."""
    return you.app.say(f"slip.{kind}", count=2, **dict.fromkeys(("card", "cards", "target", "seat"), "{}"))


def test_a_dragged_slip_asks_too_and_esc_keeps_the_card(visit):
    you = visit()
    you.sit(match := table({1: holding("beer-6H")}))
    you.drag("card:beer-6H", layout.CENTRE)
    assert you.sees("play-anyway")
    you.press(pygame.K_ESCAPE)
    assert match.table.moves == [] and you.sees("card:beer-6H")


def test_good_moves_never_ask(visit):
    you = visit()
    hand = holding("beer-6H", "schofield-KS", "bang-2D", "gatling-10H", life=2)
    you.sit(match := table({1: hand, 4: DEAD}))
    you.choose("card:beer-6H", "card:schofield-KS", "card:bang-2D", "seat:3", "card:gatling-10H", "end")
    assert len(match.table.moves) == 5


@pytest.mark.parametrize("how", ["button", "esc"])
def test_end_turn_is_taken_back_until_the_first_discard_and_that_is_no_undo(visit, how):
    you = visit()
    you.sit(match := table({1: holding("barrel-QS", *MISSES, life=2)}))
    you.choose("end")
    assert question(match).kind == "discard"
    you.choose("retract") if how == "button" else you.press(pygame.K_ESCAPE)
    assert match.table.moves == [] and you.sees("end") and not you.sees("retract")
    assert not match.table.record.undone and not match.can_redo
    you = visit()
    you.choose("continue:bang")
    assert you.table.match.table.moves == []
    you.choose("end", "card:missed-2S")
    assert question(you.table.match).kind == "discard" and not you.sees("retract")
    you.press(pygame.K_ESCAPE)
    assert you.app.scenes[1].match.table.moves == ["end", "discard missed-2S"]


@pytest.mark.parametrize(
    ("card", "looks_round", "asked"),
    [("barrel-QS", False, True), ("barrel-QS", True, False), ("beer-6H", False, False)],
)
def test_slow_clicks_on_end_turn_ask_before_they_waste_a_whole_turn(visit, card, looks_round, asked):
    you = visit()
    you.sit(match := table({4: holding(card)}))
    you.choose("end")
    if looks_round:
        you.point("seat:3")
    you.choose("end")
    assert (you.app.say("slip.unplayed") in you.words, len(match.table.moves)) == (asked, 1 if asked else 2)


def test_slow_clicks_on_draw_do_not_go_on_to_end_the_turn(visit):
    you = visit()
    sheriff = holding("barrel-QS", character="pat-brennan")
    you.sit(match := expanded({1: sheriff, 2: {"table": ["scope-AS"]}}, phase="start"))
    point = you.point("draw")
    for _ in range(3):
        you.click(point)
    assert match.table.moves == ["draw"] and you.app.say("slip.unplayed") in you.words


@pytest.mark.parametrize(("hand", "wounds"), [(["bang-4D"], 1), (["missed-2S"], 2)])
def test_slow_clicks_on_take_the_wound_ask_before_a_second_one_that_could_be_stopped(visit, hand, wounds):
    you = visit()
    you.sit(match := table({1: holding("bang-3D"), 4: holding(*hand), 6: holding("indians-KD")}, turn=6))
    point, life = you.point("pass"), sum(seat.life for seat in match.game.seats if seat.law)
    for _ in range(2):
        you.click(point)
    assert life - sum(seat.life for seat in match.game.seats if seat.law) == wounds
    assert (you.app.say("slip.unanswered") in you.words) == (wounds == 1)


def test_a_cards_twin_stays_in_the_hand_while_the_gang_draws_and_plays_it(visit):
    you, flights = visit(), set()
    you.sit(expanded({1: holding("beer-6H"), 2: {"life": 1}}, deck=["beer-6H", *DUDS]))
    you.app.settings.speed = "normal"
    you.choose("end", settle=False)
    while you.table.timeline.view.turn < 3:
        you.wait(0.04)
        assert you.app.controls.named("card:beer-6H")
        motions = you.table.timeline.cue.motions
        flights |= {tuple(each.stops) for each in motions if isinstance(each, Flight) and each.card.title == "Beer"}
    [drawn], [played] = ([way for way in flights if (way[0][1] == layout.DECK) == dealt] for dealt in (True, False))
    assert drawn[-1][1].x < 330 and played[0][1].x < 330 and played[-1][1] == layout.DISCARDS


def test_the_tooltips_of_undo_and_hint_name_the_rosette_while_it_is_at_stake(visit):
    you = visit()
    you.choose("play:bang", "no-lesson", "deal")

    def warned():
        rules = [you.app.controls.named(tool).tooltip().rule for tool in ("undo", "hint")]
        return [you.app.say("tool.costs-rosette") in rule for rule in rules]

    assert warned() == [True, True]
    you.choose("hint")
    assert warned() == [False, False]


def test_a_turn_that_has_passed_is_not_taken_back(visit):
    you = visit()
    you.sit(match := table({1: holding("barrel-QS")}))
    you.choose("end")
    assert not you.sees("retract")
    you.press(pygame.K_ESCAPE)
    assert match.table.moves == ["end"]


def test_nothing_is_automatic_at_first(visit):
    you = visit()
    for match in (table({}), attacked("bang-2D", *MISSES)):
        you.sit(match)
        you.wait(1)
        assert match.table.moves == []


def test_auto_end_ends_a_turn_with_nothing_to_play_and_waits_after_an_undo(visit):
    you = visit()
    you.app.settings.auto_end = True
    you.sit(match := table({1: holding("barrel-QS", "missed-2S"), 4: holding("scope-AS")}))
    assert match.table.moves == []
    you.move("play barrel-QS")
    assert match.table.moves == ["play barrel-QS", "end"]
    for left in (["play barrel-QS"], []):
        you.choose("undo")
        you.wait(1)
        assert match.table.moves == left
    you.move("play barrel-QS")
    assert match.table.moves == ["play barrel-QS", "end"]


def test_auto_end_leaves_the_discards_to_the_player_and_can_be_taken_back(visit):
    you = visit()
    you.app.settings.auto_end = True
    you.sit(match := table({1: holding(*MISSES, life=1)}))
    assert match.table.moves == ["end"] and question(match).kind == "discard"
    you.choose("retract")
    you.wait(1)
    assert match.table.moves == []


@pytest.mark.parametrize(
    ("deal", "answers"),
    [
        (lambda: attacked("bang-2D", *MISSES), 1),
        (lambda: attacked("gatling-10H", *MISSES), 1),
        (lambda: slab_shoots(*MISSES), 2),
        (lambda: slab_shoots("missed-2S"), 0),
        (lambda: attacked("indians-KD", "bang-2D"), 0),
        (lambda: attacked("duel-JS", "bang-2D"), 0),
    ],
    ids=["bang", "gatling", "two needed", "too few", "indians", "duel"],
)
def test_auto_answer_stops_every_shot_that_can_be_stopped(visit, deal, answers):
    you = visit()
    you.app.settings.auto_answer = True
    you.sit(match := deal())
    for _ in range(3):
        you.settle()
    assert [parse(move).verb for move in match.table.moves] == ["answer"] * answers


@pytest.mark.parametrize(
    ("hand", "spent"),
    [(["jail-JS", "missed-2S"], "missed-2S"), (["wells-fargo-3H", "jail-JS", "stagecoach-9S"], "jail-JS")],
)
def test_auto_answer_uses_an_ability_too_and_spends_the_least(visit, hand, spent):
    you = visit()
    you.app.settings.auto_answer = True
    you.sit(match := expanded({1: holding(*hand, character="elena-fuente"), 6: holding("bang-2D")}, turn=6))
    you.settle()
    assert [parse(move).card for move in match.table.moves] == [spent]


def test_an_automatic_answer_is_undone_and_the_wound_taken(visit):
    you = visit()
    you.app.settings.auto_answer = True
    you.sit(match := attacked("bang-2D", *MISSES))
    you.choose("undo")
    you.wait(1)
    you.choose("pass")
    assert match.table.moves == ["pass"]


@pytest.mark.parametrize("opened", ["log", "menu"])
def test_an_automatic_move_waits_for_one_who_is_reading(visit, opened):
    you = visit()
    you.sit(match := table({4: holding("scope-AS")}))
    you.choose(opened)
    you.app.settings.auto_end = True
    you.wait(1)
    assert match.table.moves == []
    you.press(pygame.K_ESCAPE)
    assert match.table.moves == ["end"]


def test_the_preview_shows_that_a_shot_follows_if_the_mustang_goes(visit):
    you = visit()
    you.sit(table({1: {"table": ["mustang-8H", "scope-AS"]}, 2: holding("bang-2D", "cat-balou-KH")}))
    you.point("intent:2")
    say = you.app.say
    shot = say("bang.at", card="BANG!", target="Black Jack")
    assert say("intent.depends", what=shot, causes="{}").partition("{}")[0] in you.words


@pytest.mark.parametrize("card", ["panic-JH", "cat-balou-KH"])
def test_a_hand_is_one_target_marked_as_a_random_card(visit, card):
    you = visit()
    you.sit(match := table({1: holding(card), 2: holding(*MISSES, table=["barrel-QS"])}))
    points = [you.reach(f"hand:2:{place}") for place in range(len(MISSES))]
    you.choose(f"card:{card}")
    assert {you.app.controls.under(point).name for point in points} == {"pile:2"}
    assert you.app.say("bang.from-hand") in you.words
    you.click(points[0])
    assert [parse(move).what for move in match.table.moves] == [HAND]


def test_the_jail_says_that_robbers_leave_it(visit):
    you = visit()
    you.sit(match := table({4: holding(*MISSES, table=["jail-JS"]), 5: holding("panic-JH")}, turn=5))
    assert question(match).kind == "give"
    you.choose("laid:4:jail-JS")
    assert you.app.say("why.jail-stays") in you.words and match.table.moves == []


@pytest.mark.parametrize("card", ["gatling-10H", "bang-2D"])
def test_a_shot_is_named_for_its_card(visit, card):
    you = visit()
    you.sit(attacked(card, *MISSES))
    name = you.app.say(f"bang.card.{card.partition('-')[0]}")
    assert you.app.say("prompt.bang.dodge", card=name, target="Bart Cassidy") in you.words


def test_a_pick_shows_the_lives_that_the_seat_will_have(visit):
    you = visit()
    you.sit(match := new_match(Table(game="bang", seed=1, options={"pick": True})))
    for extra in (1, 0):
        assert (question(match).seat == 1) == extra
        lives = [CATALOG.characters[move.card].life + extra for move in question(match).moves]
        shown = [you.app.say("bang.life", count=life) for life in lives]
        assert [line for line in you.words.splitlines() if line in shown] == shown
        you.move(match.game.legal[0])


def test_the_hint_for_a_pick_gives_those_lives_and_the_ability(visit):
    you = visit()
    you.sit(match := new_match(Table(game="bang", seed=1, options={"pick": True})))
    move = match.game.legal[0]
    name, why = parse(move).card, you.table.adviser.why(match.game.view(1), move)
    assert why.endswith(f"has {CATALOG.characters[name].life + 1} lives. {you.app.say(f'bang.ability.{name}')}")


@pytest.mark.parametrize(("laid", "words"), [([], "You may fire one"), (["mustang-8H"], "The whole gang is too far")])
def test_a_shot_is_offered_only_if_one_of_the_gang_is_in_reach(visit, laid, words):
    you = visit()
    you.sit(table({1: holding("bang-2D"), 2: {"table": laid}, 5: DEAD, 6: DEAD}))
    assert words in you.words


def test_a_flying_card_has_its_title_and_leaves_nothing_behind(visit, monkeypatch):
    you, drawn = visit(), []
    you.sit(table({1: holding("barrel-QS")}))
    you.app.settings.speed = "normal"
    you.move("play barrel-QS", settle=False)
    you.wait(0.2)
    assert any(isinstance(motion, Flight) for motion in you.table.timeline.cue.motions)
    monkeypatch.setattr(cards, "draw", lambda canvas, card, *more, **named: drawn.append(card))
    you.picture()
    assert [card.title for card in drawn if not isinstance(card, str)] == ["Barrel"]
    assert not you.app.controls.named("laid:1:barrel-QS") and not you.app.controls.named("card:barrel-QS")


def test_the_decks_sheet_never_depends_on_the_decks_order(visit):
    def sheet(deck):
        you.sit(table({1: holding("bang-2D", table=["barrel-QS"])}, deck=deck))
        you.choose("deck")
        you.point("kind:missed")
        return you.words, you.picture()

    you = visit()
    words, picture = sheet(DUDS)
    same = (words, picture) == sheet(["beer-6H", "dynamite-2H", *DUDS[::-1]])
    assert same and "×24" in words
    you.press(pygame.K_ESCAPE)
    assert you.sees("end") and "×24" not in you.words


def test_an_ability_announces_itself(visit):
    you = visit()
    you.sit(table({1: holding("bang-2D")}))
    you.app.settings.speed = "normal"
    you.move("play bang-2D at 6", settle=False)
    announcement, seen = you.app.say("bang.announce.bart-cassidy"), []
    for _ in range(16):
        seen.append(announcement in you.words)
        you.wait(0.25)
    assert not seen[0] and sum(seen) >= 3 and not seen[-1]


@pytest.mark.parametrize("how", ["close-log", "esc", "click"])
def test_the_log_shows_two_lines_and_opens_in_full(visit, how):
    you = visit()
    you.sit(match := table({1: holding("barrel-QS", "scope-AS", "mustang-8H")}))
    you.choose("card:barrel-QS", "card:scope-AS", "card:mustang-8H")
    lines = [you.table.narrator.phrase(match.game.view(1), event) for event in you.table.log.events[-3:]]
    assert [line in you.words for line in lines] == [False, True, True]
    you.choose("log")
    assert all(line in you.words for line in lines)
    if how == "click":
        you.click((400, 20))
    else:
        you.press(pygame.K_ESCAPE) if how == "esc" else you.choose(how)
    assert lines[0] not in you.words and you.sees("end")


@pytest.mark.parametrize(("language", "text_size"), [("en", 100), ("ru", 130)])
def test_a_tooltip_never_covers_what_it_is_about(visit, monkeypatch, language, text_size):
    you, boxes, draw = visit(language=language), [], tooltip.draw_tooltip
    you.app.settings.text_size = text_size
    monkeypatch.setattr(tooltip, "draw_tooltip", lambda *given: boxes.append(draw(*given)))
    seats = {n: holding(f"bang-{n}D", f"bang-{n}C", f"missed-{n}S") for n in range(2, 7)}
    seats[1] = holding("beer-6H", "panic-JH", "duel-JS", table=["barrel-QS", "dynamite-2H"])
    seats[2]["hand"] += ["gatling-10H", "indians-KD", "cat-balou-KH", "stagecoach-9S", "duel-QD"]
    seats[5]["table"] = ["winchester-8S", "jail-JS"]
    you.sit(table(seats, deck=()))
    spots = [spot for spot in you.app.controls.spots if spot.tooltip]
    assert len(spots) > 30
    for spot in spots:
        boxes.clear()
        you.point(spot.name)
        assert not boxes[-1].colliderect(spot.box), spot.name
