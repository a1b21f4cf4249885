"""The rungs of The Lone Gunslinger's ladder."""

from typing import Any

from msgspec import Struct

from game.core.resources import load_data
from game.core.table import Table


class Rung(Struct, frozen=True):
    number: int
    key: str
    options: dict[str, int | bool]


RUNGS = tuple(Rung(number, **rung) for number, rung in enumerate(load_data("ladder"), 1))


def rung_of(table: Table) -> int | None:
    """The rung that a table claims, if it is a deal with that rung's options."""
    rung = table.record.rung
    if rung is None or table.position or not 1 <= rung <= len(RUNGS):
        return None
    return rung if _switched_on(table.options) == _switched_on(RUNGS[rung - 1].options) else None


def _switched_on(options: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in options.items() if value}
