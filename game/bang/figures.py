"""A game of The Lone Gunslinger in figures, read from its events."""

from collections import Counter
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.bang.engine.pieces import name_of
from game.bang.engine.state import State
from game.core.match import Match, deal


class Blow(Struct, frozen=True):
    """A loss of life."""

    seat: int
    life: int  # what it left, before any Beer, and never below 0
    round: int
    by: int  # the seat that dealt it, which in a duel is the winner; 0 for Dynamite or an event
    cause: str  # the name of the card, the character or the event
    saved: bool = False  # by a Beer, from death


class Lawman(Struct, frozen=True):
    seat: int
    character: str
    first_life: int  # 0 if he began dead
    last_life: int
    full_life: int
    wounds: int  # the lives that he lost, apart from any that he spent on his own ability
    kills: int


class Figures(Struct, frozen=True):
    rounds: int
    shots: int  # the law's at the gang: a Gatling is one at each of them, and Indians! or a duel is none
    hits: int
    kills: int  # of the gang, by the law
    gang_kills: int  # of the gang, by the gang
    other_kills: int  # of the gang, by Dynamite or an event
    most_kills: int  # by the law, in one turn
    sheriff: Lawman
    deputy: Lawman
    closest: Blow | None  # the first that left the Sheriff at his lowest, or his death; None if he never sank
    deaths: tuple[Blow, ...]  # of anyone, in order; a ghost that leaves is not one
    characters: tuple[str, ...]  # of each seat


def figures_of(match: Match) -> Figures:
    """It reads the events once, and plays nothing again."""
    first, last = deal(match.rules, match.table), match.game
    assert isinstance(first, State)
    assert isinstance(last, State)
    tally = _Tally(first, last)
    for events in match.events:
        for event in events:
            tally.read(event.key, event.args)
    return tally.figures()


class _Tally:
    def __init__(self, first: State, last: State) -> None:
        self.last = last
        # A seat whose character is still to be picked has no life yet.
        self.first_lives = {
            seat.number: seat.life if seat.character else last.seats[seat.number - 1].full_life for seat in first.seats
        }
        self.lives = dict(self.first_lives)
        self.event = first.event
        self.copied: dict[int, str] = {}
        self.rounds = self.shots = self.hits = self.kills_this_turn = self.most_kills = 0
        self.wounds: Counter[int] = Counter()
        self.deaths: list[Blow] = []
        self.closest: Blow | None = None
        self.blow: Blow | None = None  # the latest
        # What is being resolved: who did it, with what and to whom.
        self.actor, self.cause, self.target = 0, "", 0
        self.under_fire = 0  # the seat at which a shot of the law's is flying

    def read(self, key: str, args: dict[str, Any]) -> None:
        seat = args.get("seat", 0)
        match key:
            case "turn":
                self.rounds += seat == self.last.sheriff.number
                self.kills_this_turn = 0
                self._resolve(0, "")
            case "extra-turn":
                self.rounds -= seat == self.last.sheriff.number
            case "play" | "play-at" | "use" | "use-at":
                self._resolve(seat, name_of(args["card"]), args.get("target"))
            case "act":
                self._resolve(seat, args["source"], args["target"])
            case "explode":
                self._resolve(0, name_of(args["card"]))
            case "new-event":
                self.event = args["event"]
            case "copy":
                self.copied[seat] = args["character"]
            case "shot" if seat in self.last.lawmen and args["target"] not in self.last.lawmen:
                self.shots += 1
                self.under_fire = args["target"]
            case "dodge":
                self.under_fire = 0
            case "forfeit":
                self._hit(seat)
            case "wound":
                self._hit(seat)
                self.wounds[seat] += args["count"]
                self._lose(seat, args["count"], self.target if seat == self.actor else self.actor)
            case "spend-life":
                self._lose(seat, 1, seat)
            case "drink":
                self._drink(seat)
            case "heal":
                self.lives[seat] += 1
            case "rise":
                self.lives[seat] = args["life"]
            case "death":
                self._die(seat)

    def figures(self) -> Figures:
        law = self.last.lawmen
        killers = [death.by for death in self.deaths if death.seat not in law]
        by_law, by_nobody = sum(killer in law for killer in killers), killers.count(0)
        sheriff, deputy = (
            Lawman(
                seat.number,
                seat.character or "",
                self.first_lives[seat.number],
                seat.life,
                seat.full_life,
                self.wounds[seat.number],
                killers.count(seat.number),
            )
            for seat in (self.last.sheriff, self.last.deputy)
        )
        return Figures(
            rounds=self.rounds,
            shots=self.shots,
            hits=self.hits,
            kills=by_law,
            gang_kills=len(killers) - by_law - by_nobody,
            other_kills=by_nobody,
            most_kills=self.most_kills,
            sheriff=sheriff,
            deputy=deputy,
            closest=self.closest,
            deaths=tuple(self.deaths),
            characters=tuple(seat.character or "" for seat in self.last.seats),
        )

    def _resolve(self, actor: int, cause: str, target: int | None = None) -> None:
        self.actor, self.cause, self.target, self.under_fire = actor, cause, target or 0, 0

    def _hit(self, seat: int) -> None:
        self.hits += seat == self.under_fire
        self.under_fire = 0

    def _lose(self, seat: int, count: int, by: int) -> None:
        self.lives[seat] -= count
        life = max(0, self.lives[seat])
        self.blow = Blow(seat, life, max(1, self.rounds), by, self.cause or self.event or "")
        lowest = self.closest.life if self.closest else self.first_lives[seat] + 1
        if seat == self.last.sheriff.number and life < lowest:
            self.closest = self.blow

    def _drink(self, seat: int) -> None:
        """No event says how much it heals."""
        character = self.last.seats[seat - 1].character
        traits = self.last.rules.traits(character, self.copied.get(seat), frozenset(), self.event, "")
        self.lives[seat] += 1 + traits.extra_drink
        if self.closest and self.closest is self.blow and self.lives[seat] > 0:
            self.closest = replace(self.closest, saved=True)

    def _die(self, seat: int) -> None:
        assert self.blow
        self.lives[seat] = 0
        self.copied.pop(seat, None)
        self.deaths.append(self.blow)
        if seat == self.last.sheriff.number:
            self.closest = self.blow
        elif seat not in self.last.lawmen and self.blow.by in self.last.lawmen:
            self.kills_this_turn += 1
            self.most_kills = max(self.most_kills, self.kills_this_turn)
