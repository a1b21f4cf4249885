"""Where a ride stands after its choices, and what may be chosen next."""

from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from game.bang.engine.seat import DEPUTY, SHERIFF
from game.bang.ride.catalog import catalog
from game.bang.ride.jobs import Job, jobs_for
from game.bang.ride.luck import in_lucky_order
from game.bang.sets import CATALOG
from game.core.errors import TableError, quoted, within
from game.core.table import Ride

LAWMEN = SHERIFF, DEPUTY
MOST_GOODS = 5  # that one lawman carries
_FIRST_CHOICE = 3  # characters on offer for each star
_FOR_HIRE = 2


class Lawman(Struct, frozen=True):
    character: str
    life: int
    full_life: int
    goods: tuple[str, ...] = ()


class Posse:
    """Raises TableError for a choice that is not on offer. They are spelled as in docs/ride.md."""

    def __init__(self, ride: Ride) -> None:
        grades = catalog().grades
        self.grade = grades[within(ride.grade, 0, len(grades) - 1, "ride, grade")]
        self.ride = replace(ride, fight=1, choices=())
        self.stop = catalog().stops[0]
        self.purse = 0
        self.lawmen: dict[str, Lawman] = {}  # by role
        self.recruits: dict[str, int] = {}  # each with what it costs, or brings if that is below 0
        self.stock: list[str] = []  # as it was on arriving
        self.jobs: list[Job] = []
        self.job: Job | None = None  # the fight that is under way
        self.done: list[Job] = []
        self.fallen: list[str] = []
        self.sold: dict[str, str] = {}  # at this stop, each with the role that it went to
        self.has_hired = False  # at this stop
        self._offer_star(SHERIFF)
        for number, choice in enumerate(ride.choices, 1):
            try:
                self.choose(choice)
            except TableError as error:
                raise TableError(f"ride, choice {number}: {error}") from error

    @property
    def vacant(self) -> str | None:
        """The star that must be filled before all else."""
        return next((role for role in LAWMEN if role not in self.lawmen or not self.lawmen[role].life), None)

    @property
    def earned(self) -> int:
        return sum(job.bounty for job in self.done)

    @property
    def with_this_bounty(self) -> int:
        """What will have been earned if the fight under way is won."""
        return self.earned + (self.job.bounty if self.job else 0)

    @property
    def is_last_fight(self) -> bool:
        return self.ride.fight == len(catalog().stops)

    @property
    def can_take_back(self) -> bool:
        """Nothing that is chosen in town shows a card, so this is no undo."""
        return bool(self.ride.choices) and not self.ride.choices[-1].startswith(("poster", "won"))

    def taken_back(self) -> "Posse":
        return Posse(replace(self.ride, choices=self.ride.choices[:-1]))

    def legal(self) -> list[str]:
        if self.job:
            sheriff, deputy = (self.lawmen[role].full_life for role in LAWMEN)
            endings = product(range(1, sheriff + 1), range(deputy + 1))
            return [] if self.is_last_fight else [f"won {one} {other}" for one, other in endings]
        hires = [f"{self.vacant or DEPUTY} {name}" for name in self.recruits if not self.why_not_hire(name)]
        if self.vacant:
            return hires
        purchases = product(self.stock, LAWMEN)
        return [
            *(f"poster {job.key}" for job in self.jobs),
            *(f"buy {good} for {role}" for good, role in purchases if not self.why_not_buy(good, role)),
            *(f"doctor {role}" for role in LAWMEN if not self.why_not_heal(role)),
            *hires,
        ]

    def why_not_hire(self, name: str) -> str:
        return "hired" if self.has_hired else "money" if self.recruits[name] > self.purse else ""

    def why_not_buy(self, good: str, role: str) -> str:
        if good in self.sold:
            return "sold"
        if catalog().goods[good].price > self.purse:
            return "money"
        return "full" if len(self.lawmen[role].goods) >= MOST_GOODS and not self.replaced_by(good, role) else ""

    def why_not_heal(self, role: str) -> str:
        lawman = self.lawmen[role]
        return "unhurt" if lawman.life == lawman.full_life else "money" if catalog().doctor > self.purse else ""

    def replaced_by(self, good: str, role: str) -> str | None:
        """The gun that the lawman would give up for this one."""
        goods = catalog().goods
        return next((old for old in self.lawmen[role].goods if goods[old].is_gun and goods[good].is_gun), None)

    def choose(self, choice: str) -> None:
        if choice not in (legal := self.legal()):
            raise TableError(f"{quoted(choice)} cannot be chosen now; the choices are: {', '.join(legal) or 'none'}")
        self.ride = replace(self.ride, choices=(*self.ride.choices, choice))
        match choice.split():
            case ["poster", key]:
                self.job = next(job for job in self.jobs if job.key == key)
            case ["buy", good, "for", role]:
                self._buy(good, role)
            case ["doctor", role]:
                self.purse -= catalog().doctor
                self.lawmen[role] = replace(self.lawmen[role], life=self.lawmen[role].life + 1)
            case ["won", *lives]:
                self._ride_on([int(life) for life in lives])
            case [role, character]:
                self._swear_in(role, character)

    def _in_order(self, names: list[str], purpose: str) -> list[str]:
        return in_lucky_order(names, self.ride.number, self.ride.fight, purpose)

    def _willing(self) -> list[str]:
        return self._in_order([name for name in catalog().lawmen if name in self.stop.rules.characters], "lawmen")

    def _offer_star(self, role: str) -> None:
        first = LAWMEN.index(role) * _FIRST_CHOICE
        names = self._willing()[first : first + _FIRST_CHOICE]
        self.recruits = {name: -getattr(catalog().lawmen[name], role) for name in names}

    def _swear_in(self, role: str, character: str) -> None:
        """A living Deputy hands on his goods."""
        life, before = CATALOG.characters[character].full_life(role == SHERIFF), self.lawmen.get(role)
        self.lawmen[role] = Lawman(character, life, life, before.goods if before else ())
        self.purse -= self.recruits[character]
        if role == SHERIFF:
            self._offer_star(DEPUTY)
        elif before:
            self.has_hired = True
        else:
            self.recruits = {}
            self._hang_posters()

    def _buy(self, good: str, role: str) -> None:
        lawman, old = self.lawmen[role], self.replaced_by(good, role)
        self.lawmen[role] = replace(lawman, goods=(*(kept for kept in lawman.goods if kept != old), good))
        self.purse -= catalog().goods[good].price
        self.sold[good] = role

    def _ride_on(self, lives: list[int]) -> None:
        assert self.job
        self.done.append(self.job)
        self.purse += self.job.bounty
        for role, life in zip(LAWMEN, lives, strict=True):
            lawman = self.lawmen[role]
            rested = replace(lawman, life=min(lawman.full_life, life + self.grade.rest))
            self.lawmen[role] = rested if life else replace(lawman, life=0, goods=())
            self.fallen += [lawman.character] * (not life)
        self.ride, self.stop = replace(self.ride, fight=self.ride.fight + 1), catalog().stops[self.ride.fight]
        self.job, self.sold, self.has_hired = None, {}, False
        self._open_store()
        self._hang_posters()

    def _open_store(self) -> None:
        data, owned = catalog(), [good for lawman in self.lawmen.values() for good in lawman.goods]
        in_play = [name for name, good in data.goods.items() if good.card in self.stop.rules.card]
        stock = [name for name in self._in_order(in_play, "goods") if name not in owned][: self.stop.goods]
        self.stock = sorted(stock, key=lambda name: data.goods[name].price)
        names = [name for name in self._willing() if name not in self._own_people()]
        names.sort(key=lambda name: name in self.done[-1].gang)  # nobody who has just been shot, if it can be helped
        names = sorted(names[:_FOR_HIRE], key=lambda name: data.lawmen[name].fee)
        self.recruits = {name: data.lawmen[name].fee for name in names}
        if self.vacant:
            self.recruits[names[0]] = 0  # so that an empty purse never ends a ride

    def _own_people(self) -> list[str]:
        return [*(lawman.character for lawman in self.lawmen.values()), *self.fallen]

    def _hang_posters(self) -> None:
        taken = [*self._own_people(), *self.recruits]
        self.jobs = jobs_for(self.ride.number, self.ride.fight, self.grade, taken, self.done)
