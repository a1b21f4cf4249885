"""A ride as table files. Each fight is a position, which carries the whole ride up to there."""

from typing import Any

from game.bang.engine.seat import DEPUTY, OUTLAW, RENEGADE, SHERIFF
from game.bang.ride.catalog import catalog
from game.bang.ride.jobs import Job, gang_life
from game.bang.ride.luck import chance_for
from game.bang.ride.posse import LAWMEN, Posse
from game.core.errors import TableError
from game.core.rules import Game
from game.core.table import Record, Ride, Table

_GANG_ROLES = OUTLAW, RENEGADE, OUTLAW, OUTLAW  # from the leader on
_DEALS = 10**12


def table_of(posse: Posse) -> Table:
    """The fight that is under way. In town, it is the one that the first choices on offer would lead to.

    So a ride always has exactly one save, and all that keeps a game safe keeps it safe too.
    """
    ahead = Posse(posse.ride)
    while not (job := ahead.job):
        ahead.choose(ahead.legal()[0])
    table = table_for(ahead, job)
    if not posse.job:
        table.position["phase"] = "play"  # then nothing happens by itself, which might end a fight that nobody chose
    table.ride = posse.ride
    return table


def table_for(posse: Posse, job: Job) -> Table:
    ride = posse.ride
    chance, seats = chance_for(ride.number, ride.fight, f"deal {job.key}"), seats_for(posse, job)
    seed = chance.below(_DEALS)
    deck = posse.stop.rules.unplaced(card for seat in seats for card in seat["hand"] + seat["table"])
    chance.shuffle(deck)
    for seat in seats:
        count = seat["life"] if seat["role"] in LAWMEN else min(job.level, seat["life"])
        seat["hand"], deck = deck[:count] + seat["hand"], deck[count:]
    switches = {"night": job.poster.night, "dodge-city": posse.stop.dodge_city}
    position: dict[str, Any] = {"seats": [{key: value for key, value in seat.items() if value != []} for seat in seats]}
    return Table(
        game="bang",
        seed=seed,
        options={name: True for name, on in switches.items() if on},
        position=position | ({"event": job.poster.event} if job.poster.event else {}),
        # The same in every copy of the program, so that a fight is never saved or counted twice.
        record=Record(id=f"{ride.id}{ride.fight}" if ride.id else ""),
    )


def seats_for(posse: Posse, job: Job) -> list[dict[str, Any]]:
    """In order of play, with the cards that are known before the deal."""
    goods, seats = catalog().goods, []
    for role, lawman in posse.lawmen.items():
        owned = [goods[name] for name in lawman.goods]
        hand, table = ([good.card for good in owned if good.on_table == laid] for laid in (False, True))
        seats.append({"role": role, "character": lawman.character, "life": lawman.life, "hand": hand, "table": table})
    for place, (name, role) in enumerate(zip(job.gang + job.buried, _GANG_ROLES, strict=True)):
        life = gang_life(job.poster, name) if name in job.gang else 0
        arms = [card for cards in job.poster.arms[place : place + 1] for card in cards]
        seats.append({"role": role, "character": name, "life": life, "hand": [], "table": arms})
    sheriff, *others = seats
    chance_for(posse.ride.number, posse.ride.fight, f"seats {job.key}").shuffle(others)
    return [sheriff, *others]


def check_ride(ride: Ride) -> None:
    if (fight := Posse(ride).ride.fight) != ride.fight:
        raise TableError(f"ride, fight: its choices lead to fight {fight}, not {ride.fight}")


def next_fight(ride: Ride, game: Game) -> Table | None:
    """What follows a fight that is over, unless that was the end of the ride."""
    posse, life = Posse(ride), {seat["role"]: seat["life"] for seat in game.details()["seats"]}
    if game.winners is None or (won := f"won {life[SHERIFF]} {life[DEPUTY]}") not in posse.legal():
        return None
    posse.choose(won)
    return table_of(posse)
