"""The language files against each other, against the code that reads them, and against the fonts."""

import ast
import re
from functools import cache
from pathlib import Path
from random import Random
from string import Formatter

import pygame
import pytest
import yaml
from fontTools.ttLib import TTFont

import game as package
from game import arguments, cli
from game.bang import explain
from game.bang.reasons import reasons_for
from game.cash import scoring
from game.core.resources import DATA
from game.games import GAMES, new_match
from game.ui.games.registry import DECLARATIONS
from game.ui.kit.typeset import FONT_FILES, font_path
from game.ui.kit.words import LANGUAGES, Words, phrases, plural_form, system_language
from tests.core.plays import played, random_table

ENGLISH = phrases("en")
FORMS = {"en": {"one", "other"}, "cs": {"one", "few", "other"}, "it": {"one", "other"}, "ru": {"one", "few", "many"}}
LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
each_language = pytest.mark.parametrize("language", LANGUAGES)
each_translation = pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])


def texts(phrase):
    return list(phrase.values()) if isinstance(phrase, dict) else [phrase]


def blanks(*texts):
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name is not None}


def needs(key):
    """The arguments that some language needs for this phrase."""
    found = [phrases(language)[key] for language in LANGUAGES]
    plural = any(isinstance(phrase, dict) for phrase in found)
    return blanks(*(text for phrase in found for text in texts(phrase))) | ({"count"} if plural else set())


@cache
def source():
    root = Path(package.__file__).parent
    trees = {path.relative_to(root): ast.parse(path.read_bytes()) for path in root.rglob("*.py")}
    return [(path, node) for path, tree in trees.items() for node in ast.walk(tree) if isinstance(node, ast.Call)]


def calls(name, folder):
    return [
        call
        for path, call in source()
        if path.is_relative_to(folder) and ast.unparse(call.func).rpartition(".")[2] == name
    ]


def spellings(node):
    """The strings that an argument can be, with * for a part that only running it would tell."""
    if isinstance(node, ast.IfExp):
        return spellings(node.body) + spellings(node.orelse)
    if isinstance(node, ast.JoinedStr):
        return ["".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)]
    return [node.value] if isinstance(node, ast.Constant) else []


def unknown(patterns):
    assert patterns
    wanted = {pattern: re.compile(re.escape(pattern).replace(r"\*", ".+")) for pattern in patterns}
    return sorted(pattern for pattern, regex in wanted.items() if not any(map(regex.fullmatch, ENGLISH)))


def narrator(game, language):
    say = Words(language)
    return DECLARATIONS[game].table().narrator(lambda: say, ())


def test_every_folder_is_a_language_on_offer():
    assert {path.name for path in (DATA / "lang").iterdir()} == set(LANGUAGES) == set(arguments.LANGUAGES)


@each_translation
def test_the_keys_and_the_blanks_are_those_of_the_english(language):
    theirs = phrases(language)
    assert theirs.keys() == ENGLISH.keys()
    # The rule book shows its sections in the files' order.
    assert Words(language).sections("rules") == Words("en").sections("rules")
    for key, phrase in theirs.items():
        wanted = blanks(*texts(ENGLISH[key]))
        assert blanks(*texts(phrase)) == wanted, key
        for text in texts(phrase):
            assert blanks(text) - {"count"} == wanted - {"count"}, key
            assert text.count("\n") == texts(ENGLISH[key])[0].count("\n"), key


@each_language
def test_plurals_have_the_forms_of_their_language(language):
    for key, phrase in phrases(language).items():
        if isinstance(phrase, dict) or isinstance(ENGLISH[key], dict):
            assert isinstance(phrase, dict) and phrase.keys() == FORMS[language], key
    assert {plural_form(language, count) for count in range(200)} == FORMS[language]


@pytest.mark.parametrize(
    ("language", "counted"),
    [
        ("en", "0 wounds taken, 1 wound taken, 2 wounds taken, 21 wounds taken"),
        ("cs", "0 ran, 1 rána, 2 rány, 4 rány, 5 ran, 21 ran, 22 ran"),
        ("it", "0 ferite subite, 1 ferita subita, 2 ferite subite, 21 ferite subite"),
        ("ru", "0 ран, 1 рана, 2 раны, 5 ран, 11 ран, 14 ран, 21 рана, 24 раны, 101 рана, 112 ран"),
    ],
    ids=LANGUAGES,
)
def test_counting(language, counted):
    counts = map(int, re.findall(r"\d+", counted))
    assert ", ".join(Words(language)("ending.wounds", count=count) for count in counts) == counted


@each_language
def test_yaml_reads_every_phrase_as_it_was_meant(language):
    """Unquoted, `No` is false and `{seat}` a mapping, and a key given twice hides the first."""

    def leaves(node):
        if not isinstance(node, yaml.MappingNode):
            return [node]
        return [leaf for _, value in node.value for leaf in leaves(value)]

    read = [text for phrase in phrases(language).values() for text in texts(phrase)]
    assert [text for text in read if not (isinstance(text, str) and text and text == text.strip())] == []
    files = (DATA / "lang" / language).glob("*.yaml")
    assert len(read) == sum(len(leaves(yaml.compose(path.read_bytes()))) for path in files)
    say = Words(language)
    assert [key for key in say.sections("keys") if ": " not in say(key, ctrl="Ctrl")] == []


def test_every_key_that_the_code_names_exists_and_is_given_its_blanks():
    named = [(key, call) for call in calls("say", "ui") for key in spellings(call.args[0])]
    labels = [
        pattern.format(name)
        for maker, patterns in (("Answer", ["button.{}"]), ("Tool", ["tool.{}", "tool.{}-rule"]))
        for call in calls(maker, "ui")
        if "label" not in {keyword.arg for keyword in call.keywords}
        for name in spellings(call.args[0])
        for pattern in patterns
    ]
    assert unknown([key for key, _ in named]) == unknown(labels) == []
    for key, call in named:
        given = {keyword.arg for keyword in call.keywords}
        if key in ENGLISH and None not in given:
            assert needs(key) <= given, key


@pytest.mark.parametrize("game", GAMES)
def test_every_event_has_words(game):
    """The source names the rare events, and random play brings those whose keys are worked out."""
    named = [key for call in calls("emit", game) for key in spellings(call.args[0])]
    named += [key for call in calls("whisper", game) for key in spellings(call.args[1])]
    named += [f"over-{why}" for call in calls("finish", game) for why in spellings(call.args[1])]
    # The table tells these apart by their arguments.
    assert unknown([f"event.{game}.{key}" + "-*" * (key in ("test", "flip", "guess", "act")) for key in named]) == []
    narrators, seen = [narrator(game, language) for language in LANGUAGES], set()
    for seed in range(25):
        match = played(game, seed)
        view = match.game.view(0)
        for event in (event for batch in match.events for event in batch):
            assert all(each.phrase(view, event) for each in narrators)
            seen.add(event.key)
    assert len(seen) > 0.7 * len(set(named))


def test_every_way_that_the_gangsters_game_ends_has_words():
    """Some are too rare for random play, and they reach `finish` through a variable."""
    tree = ast.parse(Path(scoring.__file__).read_bytes())
    values = [node.value for node in ast.walk(tree) if isinstance(node, ast.Assign) and ".ending" in ast.unparse(node)]
    endings = {why for value in values for part in getattr(value, "elts", [value]) for why in spellings(part)}
    worded = {key.removeprefix("event.cash.over-") for key in ENGLISH if key.startswith("event.cash.over-")}
    assert {why for why in endings if isinstance(why, str)} == worded


def counted(reason):
    return ["count"] * bool({"seats", "cards"} & reason.args.keys())


def test_every_refusal_and_every_reason_for_a_hint_has_words():
    for section, folder in (("why", "bang/engine"), ("why", "bang/sets"), ("advice", "bang/reasons")):
        assert (
            unknown([f"{section}.{key}" for call in calls("Reason", folder) for key in spellings(call.args[0])]) == []
        )
    given = set()
    for seed in range(12):
        match, luck = new_match(random_table("bang", seed)), Random(seed)
        while (seat := match.game.to_act) is not None:
            view = match.game.view(seat)
            reasons = [("advice", fact) for fact in reasons_for(view, luck.choice(match.game.legal))]
            for card in view.seats[seat - 1].hand if "end" in match.game.legal else ():
                reasons += [("why", explain.objection(view, card, target)) for target in (None, *range(1, 7))]
            given |= {
                (f"{section}.{reason.key}", frozenset({*reason.args, *counted(reason)}))
                for section, reason in reasons
                if reason
            }
            match.play(luck.choice(match.game.legal))
    assert len(given) > 25
    assert [key for key, args in given if not needs(key) <= args] == []


@pytest.mark.parametrize("typeface", FONT_FILES)
def test_the_fonts_have_every_letter(typeface):
    with TTFont(font_path(typeface)) as font:
        drawn = set(map(chr, font.getBestCmap()))
    written = [text for language in LANGUAGES for phrase in phrases(language).values() for text in texts(phrase)]
    letters = set("".join([*written, *LANGUAGES.values(), "−–×·…"])) - {"\n"}
    assert letters - drawn == set()


@pytest.fixture
def system(monkeypatch):
    def speak(**variables):
        for name in LOCALE_VARIABLES:
            monkeypatch.setenv(name, variables.get(name, ""))

    return speak


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "cs_CZ.UTF-8"}, "cs"),
        ({"LANG": "cs_CZ.UTF-8", "LC_ALL": "it_CH"}, "it"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "de:ru:en"}, "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "csb_PL.UTF-8"}, "en"),  # Kashubian
    ],
)
def test_the_language_of_the_system(system, variables, language):
    system(**variables)
    assert system_language() == language


def test_a_system_with_no_locale_variables_is_asked(system, monkeypatch):
    system()
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "pl"}, {"language": "it"}])
    assert system_language() == "it"


def test_the_system_is_followed_until_a_language_is_chosen_and_the_flag_beats_both(visit, system):
    system(LANG="cs_CZ.UTF-8")
    assert "Одинокий стрелок" in visit(language="ru").words
    you = visit(language=None)
    assert "Osamělý pistolník" in you.words
    you.choose("settings", "language:it")
    assert "Одинокий стрелок" in visit(language="ru").words
    assert "Il pistolero solitario" in visit(language=None).words


def test_a_shot_follows_the_system_unless_told_otherwise(system, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    table, out = tmp_path / "table.yaml", tmp_path / "shot.png"
    table.write_text("game: showdown")

    def shot(locale, *flags):
        system(LANG=locale)
        assert cli.main(["shot", str(table), "--size", "1024x640", "--out", str(out), *flags]) == 0
        return out.read_bytes()

    assert shot("ru_RU.UTF-8") == shot("cs_CZ.UTF-8", "--lang", "ru") != shot("cs_CZ.UTF-8")
