"""Table files from a word processor, pieces as the screen prints them, bare switches, and values lost to a comment."""

import json
import re

import pytest
import yaml

from game.bang.engine.pieces import name_of, rank, suit
from game.bang.sets import rule_set
from game.core import nodes
from game.core.errors import TableError
from game.core.resources import DATA, load_data
from game.core.spelling import known_piece, spell
from game.games import GAMES, load_match
from tests.core.plays import state
from tests.core.test_tablefile import CLEAN

LANGUAGES = sorted(path.name for path in (DATA / "lang").iterdir())
QUOTES = ["“”", "„“", "„”", "””", "‘’", "‚‘", "«»", "»«", "‹›", ("« ", " »"), '“"', '"”']


def load(text):
    return load_match(text.encode())


def assert_clean(text, clean=CLEAN):
    match, expected = load(text), load(clean)
    assert state(match.game) == state(expected.game)
    assert (match.table.options, match.table.moves) == (expected.table.options, expected.table.moves)
    assert (match.table.players, match.table.promised) == (expected.table.players, expected.table.promised)


@pytest.mark.parametrize(("left", "right"), QUOTES)
def test_curly_quotes_are_quotes(left, right):
    assert_clean(CLEAN.replace("10", f"{left}10{right}"))
    assert_clean(re.sub(r"\w[\w -]*", lambda word: left + word[0] + right, CLEAN))
    compact = json.dumps(yaml.safe_load(CLEAN), separators=(",", ":"))
    assert_clean(re.sub('"(.*?)"', lambda word: left + word[1] + right, compact))


@pytest.mark.parametrize("dash", "‐‑‒–—―−")
def test_any_dash_is_a_hyphen(dash):
    assert_clean(f"---\n{CLEAN}".replace("---", dash).replace("-", dash))
    assert_clean(CLEAN.replace("bang-AS", f"bang {dash} AS"))
    assert load(f"game: bang\nrecord: {{daily: 2026{dash}01{dash}31}}").table.record.daily == "2026-01-31"
    with pytest.raises(TableError, match="must be from 0 to 4, not -1"):
        load(f"game: bang\noptions: {{level: {dash}1}}")


@pytest.mark.parametrize("marker", ["– ", "— ", "−", "•\t", "• ", "◦ ", "▪ ", "· ", "\uf0b7\t", "* "])
@pytest.mark.parametrize("lines", ["", "play bang", "play beer", "{role: deputy"])
def test_any_dash_or_bullet_marks_an_item(marker, lines):
    assert_clean(CLEAN.replace(f"- {lines}", marker + lines))


def test_a_fault_in_a_mended_file_is_on_its_own_line():
    with pytest.raises(TableError, match="line 5, move 2: expected text"):
        load("game: “bang”\n# “a” – b\nmoves:\n  – end\n  – [end]")


@pytest.mark.parametrize("name", ["“Doc”", "«Док»", "“Doc” Holliday", "O’Brien", "Ann – Marie", "– x", "• x", "A♠"])
def test_a_name_stays_as_typed(name):
    for players in (f" [{{name: {name}}}, {{}}]", f"\n- name: {name}\n- {{}}", f"\n– name: {name}\n– {{}}"):
        match = load(f"game: showdown\nplayers:{players}\nmoves:\n  – stack hit")
        assert match.table.players[0].name == name


def test_a_lesson_stays_as_typed_in_a_mended_file():
    text = "game: “cash”\nlesson:\n  – say: >-\n      Shout:\n      – “Bang”, “Click”\n  – say: a, “b”\n"
    text += '  – {say: "c: “d”, e"}'
    assert [step.say for step in load(text).table.lesson] == ["Shout: – “Bang”, “Click”", "a, “b”", "c: “d”, e"]


def test_curly_quotes_hold_a_name_together():
    match = load("game: showdown\nplayers: [{name: “Ann, the Kid”}, {name: ‘O’Brien, Jr’}]")
    assert [player.name for player in match.table.players] == ["Ann, the Kid", "O’Brien, Jr"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("signs", ["♠♥♦♣", "♤♡♢♧", ["♠\ufe0f", "❤\ufe0f", "♦\ufe0e", " ♣"], "SHDC"])
def test_every_card_is_read_as_it_is_printed(language, signs):
    names = load_data(f"lang/{language}/bang")["bang"]["card"]
    for card in rule_set().deck:
        printed = f"{names[name_of(card)]} {rank(card)}{signs['SHDC'.index(suit(card))]}"
        assert known_piece(printed, rule_set().copies, "card", "hand", "bang") == card
        move = f"play panic-JH at 2 take {card}"
        assert spell(f"Play Panic! J♥ at 2 take {printed}", ("end", move), "bang") == move


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_other_piece_is_read_as_it_is_printed(language, game):
    sections = load_data(f"lang/{language}/{game}")[game]
    for section in ("card", "character", "role", "power"):
        for piece, printed in sections.get(section, {}).items():
            assert known_piece(printed, sections[section], section, "seat 1", game) == piece


def test_printed_pieces_serve_in_positions_moves_and_promises():
    assert_clean(CLEAN.replace("bang-AS", "BANG! A♠").replace("beer-6H", "Beer 6♥").replace("black-jack", "Black Jack"))
    cash = "game: cash\nseats: [{{power: {}}}, {{}}, {{}}, {{}}]\nmoves: [load {}]\npromised: {{3: [load {}]}}"
    assert_clean(cash.format("The Kid", "Triple Bang!", "Bang!"), cash.format("kid", "triple", "bang"))
    showdown = "game: showdown\nseats: [{{hand: [{0}, blank, battery]}}, {{}}]\nriver: [{1}]\nmoves: [stack {0}]"
    assert_clean(showdown.format("Úder", "Bear\xadtrap"), showdown.format("hit", "beartrap"))


@pytest.mark.parametrize("move", ["aim -2", "aim −2", "aim .2", "aim 2.5", "aim 2-1", "aim 1 2", "aim2"])
def test_another_number_is_not_taken_for_the_seat(move):
    assert spell(move, ("aim 2", "aim 12"), "cash") == move


def test_a_printed_card_that_does_not_exist_gets_a_suggestion():
    with pytest.raises(TableError, match=r"unknown card 'Rev\. Carabine'; did you mean 'carabine-AC'"):
        load(CLEAN.replace("beer-6H]", "Rev. Carabine]"))


@pytest.mark.parametrize(
    "options",
    [
        " {night, wanted, level: 2}",
        " {level: 2, Night, wanted:}",
        " [night, wanted, level: 2]",
        "\n  night:\n  wanted: # hard\n  level: 2",
        "\n  night\n  wanted # hard\n  level: 2",
        "\n  level: 2\n  night\n  wanted",
        "\n  ? night\n  ? wanted\n  level: 2",
        "\n  - night\n  – wanted\n  - level: 2",
    ],
)
def test_a_bare_switch_is_on(options):
    assert load(f"game: bang\noptions:{options}\nseed: 7").table.options == {"night": True, "wanted": True, "level": 2}


@pytest.mark.parametrize("options", [" powers, cop", " powers cop", "\n  powers\n  cop", " {powers, cop, boxed: null}"])
def test_switches_may_be_only_named(options):
    assert load(f"game: cash\noptions:{options}").table.options == {"powers": True, "cop": True}


def test_a_seat_has_bare_switches_too():
    assert load("game: cash\nseats: [{}, {cop}, {}, {}]").game.report()["seats"][1]["cop"]


@pytest.mark.parametrize(
    "lines",
    [
        "seed: #7",
        "seed: # 7",
        "seed: # 7, my best deal",
        "seed: # 0x1F",
        "options:\n  cop: # off, for now",
        "format: #2",
        "options: {gangsters: #4, cop: true}",
        "options: {gangsters: #4\n}",
        "options:\n  cop: # no",
        "options: #{cop}",
        "loot: #[5]",
        "loot: [#5]",
        "loot:\n- #5",
        "players:\n- name: #1 fan",
        "seats:\n- power: #kid",
        "moves:\n- #load click",
        "moves:\n" + "- load click\n" * 6 + "- aim #2",
    ],
)
def test_a_value_lost_to_a_comment_is_an_error(lines):
    line = 2 + lines.partition("#")[0].count("\n")
    with pytest.raises(TableError, match=f"^line {line}[,:].*'#' starts a comment"):
        load(f"game: cash # Žofie’s\n{lines}\n")


def test_a_value_lost_to_a_comment_on_the_next_line_is_an_error():
    with pytest.raises(TableError, match=r"^line 2, seed: .*'#' starts a comment"):
        load("game: cash\nseed:\n  #7\nmoves: []")


@pytest.mark.parametrize(
    ("lines", "place"),
    [
        ("options: {gangsters, cop}", "options, gangsters"),
        ("options: {cop, gangsters\n}", "options, gangsters"),
        ("players: [{bot}]", "player 1, bot"),
        ("seats: [{hand}]", "seat 1, hand"),
    ],
)
def test_only_a_switch_may_stand_alone(lines, place):
    with pytest.raises(TableError, match=f"^line 2, {place}: the value is missing"):
        load(f"game: cash\n{lines}")


@pytest.mark.parametrize(
    "lines",
    [
        "seed: 0 #7",
        "seed: #a\n  0",
        "seed: # any",
        "moves: #none",
        "options: # {cop}",
        "seed:\n  #7\n  0",
        "seed:\n# 1. the deal",
        "moves:\n  # 1. load",
        "options: {gangsters: }",
        "options: {gangsters: # any\n}",
    ],
)
def test_a_remark_is_only_a_remark(lines):
    assert_clean(f"game: cash\n{lines}\n", "game: cash")


def test_the_first_merged_value_wins_and_an_own_one_beats_it():
    match = load("game: bang\n<<: [{seed: 1, heard: 1}, {seed: 2, heard: 2}]\nheard: 3")
    assert (match.table.seed, match.table.heard) == (1, 3)


def test_a_long_merge_is_read():
    merge = ", ".join(f"{{k{n}: 1}}" for n in range(30_000))
    assert len(nodes.parse(f"<<: [{merge}]".encode()).pairs) == 30_000
