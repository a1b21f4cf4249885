import ast
import re
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

import game.ui
from game.bang.engine.pieces import suit
from game.bang.engine.seat import ROLES
from game.bang.sets import CATALOG
from game.cash.catalog import BANK, BULLETS, GANGSTERS, POWERS
from game.core.cast import PORTRAITS
from game.core.resources import ASSETS
from game.games import GAMES
from game.showdown.catalog import CARDS, RIVALS
from game.ui.games.bang import cues as bang_cues
from game.ui.games.cash import cues as cash_cues
from game.ui.games.registry import DECLARATIONS
from game.ui.games.showdown.pieces import ROBOTS, halo
from game.ui.kit.theme import SALOON
from game.ui.kit.words import LANGUAGES

FOLDER = ASSETS / "sprites"
SPRITES = sorted(path.relative_to(FOLDER).with_suffix("").as_posix() for path in FOLDER.rglob("*.svg"))
CODE = [node for path in Path(game.ui.__file__).parent.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))]
ROOM_NAMES = [room.name for room in (SALOON, *(game.room for game in DECLARATIONS.values()))]
FAMILIES = {
    "bang/cards": CATALOG.kinds,
    "bang/characters": CATALOG.characters,
    "bang/events": CATALOG.events,
    "bang/roles": ROLES,
    "suits": {suit(card) for card in CATALOG.deck},
    "showdown/cards": CARDS,
    "showdown/robots": [robot + pose for robot in ROBOTS + RIVALS for pose in ("", "-hurt")],
    "showdown/doubles": [f"{robot}-{face}{pose}" for robot in ROBOTS for face in PORTRAITS for pose in ("", "-hurt")],
    "cash/bullets": BULLETS,
    "cash/powers": POWERS,
    "cash/notes": [str(note) for note in BANK],
    "cash/secrets": ["cop", "gangster"],
    "cash/gangsters": [gangster + pose for gangster in GANGSTERS for pose in ("", "-duck")],
    "portraits": PORTRAITS,
    "posters": GAMES,
    "backs": GAMES,
}
# What SDL's reader is known to draw. It passes over anything else without a word.
ELEMENTS = {"svg", "g", "defs", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
ELEMENTS |= {"linearGradient", "radialGradient", "stop"}
ATTRIBUTES = {"id", "viewBox", "width", "height", "transform", "opacity", "d", "points", "fill", "stroke", "offset"}
ATTRIBUTES |= {"x", "y", "x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "ry", "stop-color", "stop-opacity"}
ATTRIBUTES |= {"fill-opacity", "fill-rule", "stroke-opacity", "stroke-width", "stroke-linecap", "stroke-linejoin"}
ATTRIBUTES |= {"stroke-dasharray", "stroke-dashoffset", "stroke-miterlimit"}


def outcomes(node):
    """The strings that an expression may give, leaving out those that it only compares or looks up."""
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.IfExp(_, one, other) | ast.BinOp(one, _, other):
            yield from (*outcomes(one), *outcomes(other))
        case ast.List(parts) | ast.Tuple(parts) | ast.Dict(_, parts) | ast.Call(ast.Attribute(_, "get"), [_, *parts]):
            yield from (text for part in parts for text in outcomes(part))
        case ast.Subscript(inner) | ast.ListComp(inner):
            yield from outcomes(inner)


def sounds_in(node):
    match node:
        case ast.Call(ast.Attribute(ast.Attribute(_, "sound"), "play"), [given]):
            return outcomes(given)
        case ast.Call(ast.Name("Cue"), [_, _, _, given, *_]) | ast.keyword("sounds", given):
            return outcomes(given)
        case ast.Assign([target], given) | ast.AugAssign(target, _, given):
            return outcomes(given) if re.search(r"sounds?\)?$", ast.unparse(target).lower()) else ()
    return ()


def sprites_in(node):
    match node:
        case ast.Constant(str(text)) if re.fullmatch(r"[a-z]+(/[a-z0-9-]+)+(?<!-)", text):
            return [text] if (FOLDER / text.split("/")[0]).is_dir() else []
        case ast.Call(ast.Attribute(_, "sprite") | ast.Name("rasterise"), [ast.Constant(text), *_]):
            return [text]
        case ast.Call(ast.Attribute(_, "room"), [given, *_]):
            return [f"rooms/{name}" for name in outcomes(given)]
        case ast.Call(ast.Name("Frame"), [given, *_]):
            return [f"frames/{name}" for name in outcomes(given)]
        case ast.Call(ast.Attribute(_, "icon") | ast.Name("Tool"), [given, *_]) | ast.keyword("icon", given):
            return [f"icons/{name}" for name in outcomes(given) if name]
    return []


def ignored(svg):
    """Whatever in the file an editor would show and the game would not."""
    elements = list(ElementTree.fromstring(svg).iter())
    gradients = {f"url(#{element.get('id')})" for element in elements if element.tag.endswith("Gradient")}
    found = []
    for element in elements:
        tag = element.tag.rpartition("}")[2]
        found += [tag] * (tag not in ELEMENTS)
        for name, value in element.items():
            if name in ("fill", "stroke", "stop-color"):
                read = value == "none" or value in gradients or re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", value)
            elif tag.endswith("Gradient") and name != "id":
                read = name in ATTRIBUTES and value.endswith("%")
            else:
                read = name in ATTRIBUTES
            found += [f"{name}={value}"] * (not read)
    return found


@pytest.mark.parametrize("folder", FAMILIES)
def test_each_piece_in_the_data_has_a_picture_of_its_own(folder):
    files = list((FOLDER / folder).glob("*.svg"))
    assert {path.stem for path in files} == set(FAMILIES[folder])
    assert len({path.read_bytes() for path in files}) == len(files)


def test_every_sprite_that_the_code_names_exists():
    named = {name for node in CODE for name in sprites_in(node)}
    assert named >= {"cash/gun", "curtain", "rooms/bang-night", "frames/blue", "icons/back"}, "the search is blind"
    assert named | {f"rooms/{name}" for name in ROOM_NAMES} <= set(SPRITES)


def test_the_sounds_are_those_that_the_code_names():
    named = {name for node in CODE for name in sounds_in(node)}
    named |= {sound for sound, _ in bang_cues._CARRIED.values()}
    named |= {row[1] for table in (bang_cues._SHOUTED, cash_cues._SHOUTED, cash_cues._HEARD) for row in table.values()}
    assert named - {""} == {path.stem for path in (ASSETS / "sounds").glob("*.ogg")}
    counted = {f"{language}-{number}" for language in LANGUAGES for number in (1, 2, 3)}
    assert counted == {path.stem for path in (ASSETS / "sounds" / "voices").glob("*.ogg")}
    assert set(ROOM_NAMES) == {path.stem for path in (ASSETS / "sounds" / "loops").glob("*.ogg")}


def test_every_sound_can_be_heard(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.init(44100, -16, 1, allowedchanges=0)
    try:
        for path in (ASSETS / "sounds").rglob("*.ogg"):
            assert max(memoryview(pygame.mixer.Sound(path).get_raw()).cast("h")) > 500, path.name
    finally:
        pygame.mixer.quit()


def test_no_sprite_uses_what_the_reader_ignores():
    assert {name: found for name in SPRITES if (found := ignored((FOLDER / f"{name}.svg").read_bytes()))} == {}


@pytest.mark.parametrize(
    "fault",
    [
        *(f"<{tag}/>" for tag in ("clipPath", "mask", "filter", "text", "use", "pattern", "image", "style")),
        '<g clip-path="url(#a)"/>',
        '<path fill="tomato"/>',
        '<path fill="#11223344"/>',
        '<path fill="url(#missing)"/>',
        '<linearGradient id="a" x2="0.5"/>',
    ],
)
def test_what_the_reader_ignores_is_noticed(fault):
    assert ignored(f'<svg xmlns="http://www.w3.org/2000/svg">{fault}</svg>')


def test_every_sprite_shows_at_table_size():
    for name in SPRITES:
        picture = pygame.image.load_sized_svg(FOLDER / f"{name}.svg", (256, 64))
        # A card's picture fills its window, or the table would show through the card. A mat is only a tint.
        alpha, share = (
            (200, 0.99) if re.search("/(cards|characters|events|bullets|powers|secrets)/", name) else (16, 0.1)
        )
        assert pygame.mask.from_surface(picture, alpha).count() > share * picture.width * picture.height, name


def test_each_robot_has_its_halo():
    assert {halo(seat) for seat in (1, 2)} <= set(SPRITES)
