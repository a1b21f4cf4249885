"""Sharing the loot without making change."""

from functools import lru_cache


@lru_cache(maxsize=4096)
def split(loot: tuple[int, ...], sharers: int) -> tuple[int, tuple[int, ...]]:
    """What each sharer gets, and the notes left over, largest first."""
    for share in range(sum(loot) // sharers // 5 * 5 if sharers else 0, 0, -5):
        # Each note is a multiple of the next, so paying the largest first never spoils a split that could be made.
        paid = 0
        left: list[int] = []
        for note in (20, 10, 5):
            used = min(loot.count(note), sharers * (share // note) - paid // note)
            paid += used * note
            left += [note] * (loot.count(note) - used)
        if paid == share * sharers:
            return share, tuple(left)
    return 0, loot
