"""The moments of Ca$h 'n Gun$ that pass by themselves, held still for the tour and the tests."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from game.core.events import PUBLIC
from game.core.match import Beat, Match
from game.core.table import Player, Table
from game.games import new_match
from tools.simulated_user import SimulatedUser

EVENTFUL = 93  # with powers, this deal has three calls, a death and a second gun


def hunted(seed: int, names: Sequence[str], **options: bool) -> Match:
    """A whole game in which the cop calls whenever it can, and all else is left to luck."""
    table = Table(game="cash", seed=seed, options={"gangsters": len(names), "cop": True, **options})
    table.players = [Player(name) for name in names]
    match, luck = new_match(table), Random(seed)
    while legal := match.game.legal:
        match.play("call" if "call" in legal else luck.choice(legal))
    return match


def beats(match: Match, key: str) -> list[Beat]:
    shown = (match.beats(number, PUBLIC) for number, events in enumerate(match.events) if events)
    return [beat for batch in shown for beat in batch if beat.event.key == key]


def hold_still(you: SimulatedUser, beat: Beat, seconds: float = 0) -> None:
    timeline = you.table.timeline
    timeline.clear()
    you.table.log.replace([])
    timeline.show(beat.view, [beat])
    timeline.update(seconds, "normal")
    you.app.draw(always=True)


def stops(you: SimulatedUser, names: Sequence[str]) -> Iterator[str]:
    you.sit(match := hunted(EVENTFUL, names, powers=True))
    you.choose("page:rounds")
    yield "cash-round-by-round"
    alarm = beats(match, "call")[-1]
    for name, beat, seconds in (
        ("alarm", alarm, 1),
        ("alarm-boxed", alarm._replace(view=replace(alarm.view, boxed=True)), 1),
        ("notice", beats(match, "aims")[-1], 1),
        ("last-recap", beats(match, "recap")[-1], 0),
        ("race", beats(match, "tally")[0], 2),
        ("line-up", beats(match, "unmask")[0], 9),
    ):
        hold_still(you, beat, seconds)
        yield f"cash-{name}"
