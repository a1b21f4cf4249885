"""The rules, case by case: each is a table file and the parts of its report that a rule decides."""

from pathlib import Path

import pytest
import yaml

from game.core.tablefile import dump_table
from game.games import load_match

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
CASES = [
    pytest.param(case, id=f"{file.stem}: {case['name']}")
    for file in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
    for case in yaml.load(file.read_bytes(), LOADER)
]


def named_in(expected, report):
    """The parts of the report that `expected` names. A mapping with number keys picks seats out of a list."""
    if not isinstance(expected, dict):
        return report
    parts = dict(enumerate(report, 1)) if isinstance(report, list) else report
    return {key: named_in(expected[key], parts[key]) for key in expected}


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    match = load_match(yaml.safe_dump(case["table"], sort_keys=False).encode())
    report = match.game.report()
    assert named_in(case["expect"], report) == case["expect"]
    assert load_match(dump_table(match.table).encode()).game.report() == report


def test_every_game_has_cases():
    assert {case.values[0]["table"]["game"] for case in CASES} == {"bang", "showdown", "cash"}
