"""Abilities, prices and the other new questions say what they are, and can be backed out of."""

import pygame
import pytest

from game.bang.sets import CATALOG
from game.core.events import Announcement
from game.core.resources import DATA
from game.ui.games.registry import DECLARATIONS
from game.ui.kit.words import LANGUAGES, Words
from game.ui.table.log import Log
from tests.bang.scenes import DEAD, DUDS, expanded, holding
from tests.ui.test_layout import spot_faults, text_faults

SPARE = ("beer-6H", "scope-AS", "mustang-8H")
BANGS = ("bang-AS", "bang-2D", "bang-3D")
# The Sheriff's character, the event, the clicks that begin the move, a hand, and how much of it leaves no choice.
PRICED = {
    "card": ("black-jack", None, ["card:springfield-KS", "seat:3"], ("springfield-KS", *SPARE), 2),
    "unaimed-card": ("black-jack", None, ["card:whisky-QH"], ("whisky-QH", *SPARE), 2),
    "jose": ("jose-delgado", None, ["act:ability"], SPARE, 2),
    "ricochet": ("black-jack", "ricochet", ["act:ricochet", "laid:2:barrel-QS"], BANGS, 1),
    "doc": ("doc-holyday", None, ["act:ability", "seat:6"], ("stagecoach-9S", "stagecoach-9S", "beer-6H"), 2),
    "sniper": ("black-jack", "sniper", ["act:snipe", "seat:6"], ("bang-5C", "bang-5C", "bang-AS"), 2),
}


def priced(name, forced=False):
    character, event, clicks, hand, fewer = PRICED[name]
    sheriff = holding(*hand[: fewer if forced else None], character=character, life=2)
    return expanded({1: sheriff, 2: holding(table=["barrel-QS"])}, event=event), clicks


def narrator(language="en"):
    return DECLARATIONS["bang"].table().narrator(lambda: Words(language), ())


def log(match):
    kept = Log(narrator())
    kept.replace([event for batch in match.events for event in batch])
    return [narrator().phrase(match.game.view(1), event) for event in kept.events]


def fits(you):
    you.app.draw()
    return [*text_faults(you.app.canvas), *spot_faults(you)] == []


@pytest.fixture
def you(visit, blank_pictures):
    return visit()


@pytest.mark.parametrize("name", PRICED)
def test_paying_can_be_cancelled_and_that_is_no_undo(you, name):
    match, clicks = priced(name)
    before = match.game.view(1)
    you.sit(match)
    for cancel in (lambda: you.choose("cancel"), lambda: you.press(pygame.K_ESCAPE)):
        you.choose(*clicks)
        assert match.game.view(1).question.kind == "pay"
        cancel()
        assert (match.game.view(1), match.table.moves, you.table.log.events) == (before, [], match.events[0])
    assert not match.table.record.undone


def test_cancel_returns_a_half_paid_price_and_leaves_nothing_to_redo(you):
    match = expanded({1: holding(*SPARE, "barrel-QS", character="doc-holyday")}, ["play barrel-QS"])
    you.sit(match)
    you.choose("act:ability", "seat:2", "card:beer-6H")
    assert "To shoot at Willy the Kid, discard 2 cards from your hand.\nChoose one more." in you.words
    you.choose("card:scope-AS")
    assert not you.sees("cancel")
    you.choose("undo", "cancel")
    assert (match.table.moves, match.game.seats[0].hand, match.can_redo) == (["play barrel-QS"], SPARE, False)


@pytest.mark.parametrize("name", ["card", "unaimed-card", "doc", "sniper"])
def test_no_card_moves_until_a_price_is_paid(you, name):
    def places():
        return {spot.name: spot.box.center for spot in you.app.controls.spots if spot.name.startswith("card:")}

    character, event, clicks, hand, _ = PRICED[name]
    match = expanded({1: holding(*dict.fromkeys(hand), "bang-2D", character=character, life=2)}, event=event)
    you.sit(match)
    before = places()
    you.choose(*clicks)
    while match.game.view(1).question.kind == "pay":
        assert places().items() <= before.items()
        you.choose("card:" + match.game.legal[0].split()[1])
    across = [x for x, _ in places().values()]
    assert match.game.play_count == 1 and sum(across) / len(across) == pytest.approx(640)


@pytest.mark.parametrize(("life", "line"), [(2, "Black Jack heals 2 lives."), (4, "Black Jack heals 1 life.")])
def test_whisky_is_one_line_of_the_log(life, line):
    match = expanded({1: holding("whisky-QH", "beer-6H", life=life)}, ["play whisky-QH"])
    assert [each for each in log(match) if "heals" in each] == [line]


def test_a_puzzles_price_can_be_cancelled_too(you):
    you.post(pygame.DROPFILE, file=str(DATA / "puzzles" / "easy-17.yaml"))
    you.settle()
    you.choose("act:ability", "seat:2", "card:panic-JH", "cancel")
    assert you.table.match.table.moves == [] and you.sees("clue")


@pytest.mark.parametrize("name", PRICED)
def test_a_price_that_leaves_no_choice_still_waits_for_the_player(you, name):
    match, clicks = priced(name, forced=True)
    payment = match.game.seats[0].hand[-1]
    you.sit(match)
    you.choose(*clicks)
    assert match.table.moves == [] and "to pay." in you.words and not you.sees("end")
    you.choose("cancel")
    assert match.table.moves == [] and you.sees("end")
    you.choose(*clicks, f"card:{payment}")
    assert len(match.table.moves) == 1 and payment in match.game.discards


def test_a_forced_price_is_paid_by_keys_and_no_other_card_will_do(visit, blank_pictures):
    you, (match, clicks) = visit(keys=True), priced("jose", forced=True)
    you.sit(match)
    you.choose(*clicks)
    you.click(you.point("card:beer-6H"))
    assert match.table.moves == [] and you.app.say("why.pay") in you.words
    you.choose("card:scope-AS")
    assert "José Delgado trades a blue card for two new ones." in log(match)


@pytest.mark.parametrize("language", LANGUAGES)
def test_buttons_and_prompts_say_effect_and_cost_and_fit(visit, blank_pictures, language):
    you = visit(language=language)
    say, you.app.settings.text_size = you.app.say, 130
    for character, event in (("doc-holyday", "sniper"), ("jose-delgado", "ricochet"), ("chuck-wengam", "sniper")):
        you.sit(expanded({1: holding(*BANGS, *SPARE, character=character), 2: {"table": ["barrel-QS"]}}, event=event))
        parts = [say(f"act.{source}.{part}") for source in (character, event) for part in ("name", "cost", "offer")]
        assert [part for part in parts if part not in you.words] == [] and fits(you)


def test_a_price_that_cannot_be_paid_is_named(you):
    you.sit(expanded({1: holding(*BANGS, character="jose-delgado")}))
    you.choose("act:ability")
    assert "That costs 1 blue card from your hand, which you do not have." in you.words


def test_every_character_and_act_has_its_words():
    say, modifiers = Words("en"), [each.modifier for each in (*CATALOG.characters.values(), *CATALOG.events.values())]
    keys = [f"bang.announce.{name}" for name in CATALOG.characters]
    for name, modifier in zip([*CATALOG.characters, *CATALOG.events], modifiers, strict=True):
        keys += [f"event.bang.act-{name}" for _ in modifier.acts + modifier.draw_acts]
        for act in modifier.acts:
            parts = ["name", "cost", "offer", *["aim"] * bool(act.aim), *["pay"] * bool(act.price.count)]
            keys += [f"act.{name}.{part}" for part in parts]
    assert "act.sniper.pay" in keys and [key for key in keys if not say.has(key)] == []


def test_a_shot_by_ability_is_not_taken_for_a_card(you):
    you.sit(expanded({1: holding("missed-2S"), 6: holding("missed-3S", "missed-4S", character="doc-holyday")}, turn=6))
    assert "Doc Holyday pays two cards to shoot at Black Jack." in you.words


@pytest.mark.parametrize("language", LANGUAGES)
def test_vera_is_shown_every_ability_on_offer(visit, blank_pictures, language):
    you, others = visit(language=language), [name for name in CATALOG.characters if name != "vera-custer"]
    for first in (0, 5, 10, 15, 19):
        names = ["vera-custer", *others[first : first + 5]]
        match = expanded({seat: {"character": name} for seat, name in enumerate(names, 1)}, phase="start")
        you.sit(match)
        assert all(you.app.say(f"bang.announce.{name}") in you.words for name in names[1:]) and fits(you)
    you.choose("copy 3")
    assert match.game.seats[0].copied == names[2]


def test_only_an_attack_marks_seats_with_sights(you, monkeypatch):
    def sights():
        drawn.clear()
        you.app.draw(always=True)
        return sum(name == "tokens/crosshair" and box.w > 30 for name, box, *_ in drawn)

    drawn = []
    monkeypatch.setattr(type(you.app.canvas), "sprite", lambda _, *given, **more: drawn.append(given))
    you.sit(expanded({1: holding("tequila-9C", "bang-AS", character="vera-custer")}, phase="start"))
    copying = sights()
    you.choose("copy 3", "card:tequila-9C")
    healing = sights()
    you.choose("card:bang-AS")
    assert (copying, healing, sights()) == (0, 0, 2)


@pytest.mark.parametrize("by_key", [False, True], ids=["button", "key"])
@pytest.mark.parametrize("drawn", ["bang-AS", "missed-2S"])
def test_a_ghost_is_asked_before_it_drops_a_card_that_it_could_play(you, drawn, by_key):
    match = expanded({4: DEAD}, ["end"], event="ghost-town", deck=[*DUDS[:4], drawn, *DUDS[4:]])
    you.sit(match)
    assert you.app.say("prompt.bang.ghost") in you.words
    you.press(pygame.K_e) if by_key else you.choose("end")
    if drawn == "bang-AS":
        assert match.table.moves == ["end"] and you.app.say("slip.ghost-ends") in you.words
        you.choose("play-anyway")
    assert match.table.moves == ["end", "end"]


@pytest.mark.parametrize(("victim", "told"), [(2, True), (3, False)], ids=["outlaw", "renegade"])
def test_the_law_is_told_why_an_outlaw_brings_no_reward(victim, told):
    seats = {1: holding("bang-AS", table=["schofield-KS"]), victim: {"life": 1}}
    beats = expanded(seats, [f"play bang-AS at {victim}"]).beats(1, 0)
    lines = [narrator().phrase(view, event) for event, view in beats]
    assert any(line.startswith("Black Jack gets no reward: ") for line in lines) == told


@pytest.mark.parametrize(
    ("character", "outlaws_card", "move", "announced"),
    [
        ("rose-doolan", "bang-2D", "play bang-AS at 3", True),
        ("rose-doolan", "bang-2D", "play bang-AS at 2", False),
        ("paul-regret", "bang-2D", "end", True),
        ("paul-regret", "missed-2S", "end", False),
        ("apache-kid", "bang-2D", "end", True),
        ("apache-kid", "bang-2C", "end", False),
    ],
)
def test_a_silent_ability_announces_itself_when_it_makes_a_difference(character, outlaws_card, move, announced):
    seats = {1: holding("bang-AS", character=character), 2: holding(outlaws_card), 5: {"character": "sean-mallory"}}
    told = [beat.event.args for beat in expanded(seats, [move]).beats(1, 1) if isinstance(beat.event, Announcement)]
    assert ({"seat": 1, "source": character} in told) == announced


def test_a_ghost_does_not_announce_a_draw_that_is_not_its_own():
    match = expanded({4: {"character": "bill-noface", **DEAD}}, ["end"], event="ghost-town")
    told = {beat.event.args["source"] for beat in match.beats(1, 1) if isinstance(beat.event, Announcement)}
    assert told == {"ghost-town"}
