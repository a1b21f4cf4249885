"""What a game came to, from what the whole table saw: the money round by round, and the titles that were earned."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from random import Random
from typing import NamedTuple

from game.cash.recap import shots
from game.cash.state import Round
from game.cash.view import CashView

_WORTH_A_TITLE = 2  # to do a thing once is no distinction
_MOST_HOLDERS = 2


class Title(NamedTuple):
    key: str
    seats: tuple[int, ...]  # two, if they are level
    facts: dict[str, int]


def rounds(view: CashView) -> dict[int, Round]:
    """By number, once the last shot has been fired. A game from a position does not begin with the first."""
    played = list(view.past)
    if any(seat.shown.aims for seat in view.seats):  # the game ended in mid-round
        shown, money = zip(*((seat.shown, seat.money) for seat in view.seats), strict=True)
        played.append(Round(shown, view.loot, (), False, (), 0, money))
    return dict(enumerate(played, view.round + 1 - len(played)))


def fortunes(view: CashView) -> dict[int, list[int]]:
    """Each gangster's money before the first round, and after each that they began alive."""
    played = list(rounds(view).values())
    first = played[0]
    return {
        number: [money - first.share * (number in first.sharers)]
        + [past.money[number - 1] for past in played if past.seats[number - 1].aims]
        for number, money in enumerate(first.money, 1)
    }


def titles(view: CashView) -> list[Title]:
    """All that were earned, the best story first."""
    played = rounds(view)
    fired = [shot for past in played.values() for shot in shots(past)]
    ducks = Counter(n for past in played.values() for n, seat in enumerate(past.seats, 1) if seat.withdrew)
    return [
        *_best_bluff(played),
        *_most("coward", ducks),
        *_steadiest(played),
        *_most("deadeye", Counter(shot.seat for shot in fired if shot.verdict == "hit")),
        *_biggest_haul(played),
        *_most("wanted", Counter(shot.target for shot in fired)),
    ]


def awards(view: CashView, most: int, changed_hands: Collection[int] = ()) -> list[Title]:
    """A few titles. The bluff and the coward come first, and the rest go round as many gangsters as they can.

    A seat that has changed hands earns none, since the deeds may have been another's.
    """
    left = [title for title in titles(view) if not any(seat in changed_hands for seat in title.seats)]
    chosen = list[Title]()
    while left and len(chosen) < most:
        titled = {seat for title in chosen for seat in title.seats}
        fresh = (title for title in left if title.key in ("bluff", "coward") or titled.isdisjoint(title.seats))
        chosen.append(next(fresh, left[0]))
        left.remove(chosen[-1])
    return chosen


def unmasking(view: CashView, cop: int) -> list[tuple[int, ...]]:
    """The order in which the secret cards are turned: first those whom the telephone cleared, and last the cop's.

    That one is turned together with another, or it would be known before it was seen.
    """
    seats = [seat.number for seat in view.seats]
    # Not in seat order, in which the one passed over would stand out.
    Random(repr(view.past)).shuffle(seats)
    seats.remove(cop)
    *cleared, last = sorted(seats, key=lambda number: number in view.suspects)
    return [*((number,) for number in cleared), tuple(sorted((last, cop)))]


def _most(key: str, counts: Mapping[int, int]) -> Iterator[Title]:
    best = max(counts.values(), default=0)
    seats = tuple(sorted(seat for seat, count in counts.items() if count == best))
    if best >= _WORTH_A_TITLE and len(seats) <= _MOST_HOLDERS:
        yield Title(key, seats, {"count": best})


def _best_bluff(played: Mapping[int, Round]) -> Iterator[Title]:
    """A click from which the target withdrew. The fewer other guns helped, the better; then the larger the loot."""
    bluffs = [
        (-sum(seat.aims.count(shot.target) for seat in past.seats), sum(past.loot), number, shot.seat, shot.target)
        for number, past in played.items()
        for shot in shots(past)
        if shot.verdict == "bluff"
    ]
    if bluffs:
        _, _, number, seat, target = max(bluffs)
        yield Title("bluff", (seat,), {"target": target, "number": number})


def _steadiest(played: Mapping[int, Round]) -> Iterator[Title]:
    """Who stayed in front of the most guns, and was not hurt."""
    stands = [
        (sum(other.aims.count(seat) for other in past.seats), number, seat)
        for number, past in played.items()
        for seat, shown in enumerate(past.seats, 1)
        if not (shown.withdrew or shown.wounded)
    ]
    guns, number, seat = max(stands, default=(0, 0, 0))
    if guns >= _WORTH_A_TITLE:
        yield Title("nerve", (seat,), {"count": guns, "number": number})


def _biggest_haul(played: Mapping[int, Round]) -> Iterator[Title]:
    number, past = max(played.items(), key=lambda item: (item[1].share, -len(item[1].sharers)))
    if past.share and len(past.sharers) <= _MOST_HOLDERS:
        yield Title("haul", past.sharers, {"money": past.share, "number": number})
