"""The wanted posters that hang before a fight, each filled in with a gang, a level and a bounty."""

from collections.abc import Collection, Sequence
from itertools import product

from msgspec import Struct

from game.bang.ride.catalog import GANG, Grade, Poster, Stop, catalog
from game.bang.ride.luck import in_lucky_order
from game.bang.sets import CATALOG

MOST_SKULLS = 5
_LEVELS = range(5)
_POINTS_A_SKULL = 4
_LEAST_PAY = 25  # percent of the stop's bounty


class Job(Struct, frozen=True):
    key: str  # of its poster
    gang: tuple[str, ...]  # the leader first
    buried: tuple[str, ...]  # a position has six seats, and these are the dead ones
    level: int
    danger: float
    skulls: int  # its danger, against the other posters and stops of this grade
    bounty: int

    @property
    def poster(self) -> Poster:
        return catalog().posters[self.key]


def jobs_for(number: int, fight: int, grade: Grade, taken: Collection[str], done: Sequence[Job]) -> list[Job]:
    """The mildest first. `taken` are the characters who can be in no gang."""
    data, stop = catalog(), catalog().stops[fight - 1]
    hanging = [key for key, poster in data.posters.items() if fight in poster.fights]
    keys = [key for key in in_lucky_order(hanging, number, fight, "posters") if key not in [job.key for job in done]]
    bosses = {data.posters[key].leader for key in hanging} | {job.poster.leader for job in done}
    just_beaten = done[-1].gang if done else ()
    usual, jobs = stop.danger + grade.danger, list[Job]()
    for key, offset in zip(keys, stop.posters, strict=False):
        poster = data.posters[key]
        names = in_lucky_order(stop.rules.characters, number, fight, key)
        # A boss who is dead, or on the next poster, rides in this gang only if there is nobody else.
        names.sort(key=lambda name: (name != poster.leader, name in poster.without, name in bosses))
        members = [name for name in names if name not in taken][:GANG]
        if not poster.leader:
            leaders = [job.gang[0] for job in jobs]
            leader = min(members, key=lambda name: (name in poster.without, name in leaders, name in just_beaten))
            members.sort(key=lambda name: name != leader)  # so that each poster shows a face of its own
        _, size, level = min(
            (abs(_danger(poster, members[:size], level) - usual - offset), size, level)
            for size, level in product(range(poster.fewest, GANG + 1), _LEVELS)
        )
        jobs.append(job_of(key, members, size, level, stop, grade))
    return sorted(jobs, key=lambda job: job.danger)


def job_of(key: str, members: Sequence[str], size: int, level: int, stop: Stop, grade: Grade) -> Job:
    """The first `size` of the members ride, and the rest are buried."""
    danger = _danger(catalog().posters[key], members[:size], level)
    excess = danger - min(stop.danger + grade.danger, catalog().danger.most)
    skulls = min(MOST_SKULLS, max(1, stop.skulls + round(excess / _POINTS_A_SKULL)))
    percent = max(_LEAST_PAY, 100 + catalog().pay_for_danger * excess) * grade.pay / 100
    bounty = 10 * round(stop.bounty * percent / 1000)
    return Job(key, tuple(members[:size]), tuple(members[size:]), level, danger, skulls, bounty)


def gang_life(poster: Poster, character: str) -> int:
    return CATALOG.characters[character].life - poster.wounds


def gang_cards(poster: Poster, gang: Sequence[str], level: int) -> int:
    """In its starting hands."""
    return sum(min(level, gang_life(poster, name)) for name in gang)


def _danger(poster: Poster, gang: Sequence[str], level: int) -> float:
    points = catalog().danger
    # Added one by one, since `sum` rounds differently from one release of Python to another.
    total = poster.danger + points.card * gang_cards(poster, gang, level)
    for name in gang:
        total += points.member + points.characters.get(name, 0)
    return total
