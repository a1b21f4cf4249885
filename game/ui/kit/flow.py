"""Sharing blocks of text and pictures out among the columns of a book, in order and as evenly as they go."""

from collections.abc import Container, Sequence
from functools import cache
from math import inf

COLUMNS_A_PAGE = 2


def flow(heights: Sequence[float], room: float, pages: int, attached: Container[int]) -> list[range] | None:
    """The blocks of each column, or None if they need more pages.

    Those at the places `attached` stay on the page of the block before. One that is too tall gets a column to itself.
    """

    @cache
    def best(first: int, column: int) -> tuple[float, list[range]]:
        if column == pages * COLUMNS_A_PAGE:
            return (0 if first == len(heights) else inf), []
        if first in attached and column % COLUMNS_A_PAGE == 0:
            return inf, []
        ways = []
        for end in range(len(heights), first - 1, -1):
            spare = room - sum(heights[first:end])
            if spare >= 0 or end == first + 1:
                cost, rest = best(end, column + 1)
                ways.append((cost + round(spare) ** 2, [range(first, end), *rest]))
        return min(ways, key=lambda way: way[0])

    cost, columns = best(0, 0)
    return None if cost == inf else columns
