"""What a number of rides come to, as lines of text."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from game.bang.ride.posse import LAWMEN, Posse
from tools.bench.ride_choices import can_take_any_poster
from tools.bench.ride_fights import Fought
from tools.bench.stats import percentile, share

T = TypeVar("T")
RANKS = "mildest", "middle", "hardest", "milder boss's", "harder boss's"


class Stage(NamedTuple):
    """A stop and its fight."""

    fought: Fought
    rank: int | None  # of its poster, as a place in RANKS; None where care would rule out the harder ones
    choices: tuple[str, ...]
    purse: int  # on leaving
    beyond_means: int  # the goods that were left, and cost more than that

    @classmethod
    def of(cls, posse: Posse, choices: tuple[str, ...], fought: Fought) -> "Stage":
        place = posse.jobs.index(fought.job) + RANKS.index("milder boss's") * bool(fought.job.poster.leader)
        rank = place if can_take_any_poster(posse) else None
        too_dear = sum(posse.why_not_buy(good, LAWMEN[0]) == "money" for good in posse.stock)
        return cls(fought, rank, choices, posse.purse, too_dear)


def summary(rides: Sequence[list[Stage]]) -> Iterator[str]:
    stages = [stage for ride in rides for stage in ride]
    yield f"finished: {_finished(rides)}"
    for fight, here in _grouped(stages, lambda stage: stage.fought.fight):
        danger = sum(stage.fought.job.danger for stage in here) / len(here)
        yield f"fight {fight}: danger {danger:.0f}, lost {_lost(here)}"
    ranked = [stage for stage in stages if stage.rank is not None]
    for rank, taken in _grouped(ranked, lambda stage: stage.rank):
        yield f"{RANKS[rank]} poster, taken unhurt: lost {_lost(taken)}"


def details(rides: Sequence[list[Stage]]) -> Iterator[str]:
    from tools.bench.ride_points import worth_of_goods  # it needs numpy, which a plain run does without

    stages = [stage for ride in rides for stage in ride]
    for role in LAWMEN:
        for name, led in _grouped(rides, lambda ride, role=role: ride[0].fought.lawmen[role].character):
            yield f"first {role} {name}: finished {_finished(led)}"
    for key, taken in _grouped(stages, lambda stage: stage.fought.job.key):
        rounds = ", ".join(f"p{p} {percentile((one.fought.rounds for one in taken), p)}" for p in (50, 95, 100))
        yield f"{key}: lost {_lost(taken)}, rounds {rounds}"
    for fight, here in _grouped([one for one in stages if one.fought.fight > 1], lambda stage: stage.fought.fight):
        yield f"before fight {fight}: {_spending(here)}"
    yield from worth_of_goods([stage.fought for stage in stages])


def _spending(stages: Sequence[Stage]) -> str:
    verbs = Counter(choice.split()[0] for stage in stages for choice in stage.choices)
    totals = {
        "goods bought": verbs["buy"],
        "too dear": sum(stage.beyond_means for stage in stages),
        "lives healed": verbs["doctor"],
        "Deputies sworn in": verbs["deputy"],
        "dollars left": sum(stage.purse for stage in stages),
    }
    return ", ".join(f"{total / len(stages):.2f} {name}" for name, total in totals.items())


def _finished(rides: Sequence[list[Stage]]) -> str:
    return share(sum(ride[-1].fought.won for ride in rides), len(rides))


def _lost(stages: Sequence[Stage]) -> str:
    return share(sum(not stage.fought.won for stage in stages), len(stages))


def _grouped(items: Iterable[T], key: Callable[..., Any]) -> list[tuple[Any, list[T]]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return sorted(groups.items())
