"""A call that worked in any release still works. In surface.txt, * marks a keyword and ? an argument with a default."""

import inspect
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from game.core.errors import IllegalMove, TableError
from game.games import GAMES, load_match

LISTS = (Path(__file__).parent / "released").glob("*/surface.txt")
PROMISES = sorted({line for path in LISTS for line in path.read_text(encoding="utf-8").splitlines()})


@pytest.mark.parametrize("promise", PROMISES)
def test_a_released_name_takes_what_it_took(promise):
    name, called, arguments = promise.removesuffix(")").partition("(")
    module, _, path = name.partition(":")
    thing = reduce(getattr, path.split("."), import_module(module))
    if not called:
        assert isinstance(thing, property)
        return
    now = list(inspect.signature(thing).parameters.values())[path.count(".") :]
    then = arguments.split(", ") if arguments else []
    in_order = [argument.rstrip("?") for argument in then if not argument.startswith("*")]
    assert [each.name for each in now if each.kind != each.KEYWORD_ONLY][: len(in_order)] == in_order
    assert {argument.strip("*?") for argument in then} <= {each.name for each in now}
    needed = {argument.lstrip("*") for argument in then if not argument.endswith("?")}
    assert {each.name for each in now if each.default is each.empty} <= needed


def test_the_games_and_the_errors():
    assert list(GAMES) == ["bang", "showdown", "cash"]
    with pytest.raises(TableError):
        load_match(b"game: poker")
    with pytest.raises(IllegalMove):
        load_match(b"game: bang").play("dance")
