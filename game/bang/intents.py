"""What a gang seat means to do: its turn, run on a copy whose deck holds only blanks.

The turn is run once for each way that its tests and the law's choices can go, and the runs are then compared.
"""

from collections import Counter, deque
from collections.abc import Sequence
from typing import NamedTuple

from game.bang.engine import plays
from game.bang.engine.acts import Effect
from game.bang.engine.effects import Everyone
from game.bang.engine.modifiers import CardTest
from game.bang.engine.moves import Move
from game.bang.engine.requests import Give
from game.bang.engine.ruleset import BLANK, BLANK_DRAW, BLANKS
from game.bang.engine.seat import Seat
from game.bang.engine.steps import Request, Step
from game.bang.engine.turn import BeginTurn, ChooseDraw, PassTurn, Play
from game.bang.engine.view import BangView
from game.bang.engine.wounds import leave
from game.bang.forks import Forks, Path
from game.bang.rules import Bang
from game.core.events import Event

DRAW, TEST, CHOICE = "draw", "test", "choice"
MOST_RUNS = 12  # what lies beyond a fork that was not tried counts as depending on it


class Intent(NamedTuple):
    """One play that a gang seat may make.

    A play that depends on nothing is certain: if the seat's turn began at this table, and the cards of that turn's draw
    were neither played nor spent, the seat would make it, at this target and in this order among its certain plays,
    unless the game ended first. While the seat's turn is waiting for the law's answer, the draw is over and only the
    last condition is left.
    """

    move: Move  # its `card` is empty for an ability
    effect: Effect
    targets: tuple[int, ...]  # every other seat that it touches
    needed: int  # the answers that stop it, if it is an attack
    depends: frozenset[str] = frozenset()  # any of DRAW, TEST and CHOICE
    source: str = ""  # the character or event that offers it, if it is not a card

    @property
    def card(self) -> str:
        return self.move.card

    @property
    def target(self) -> int | None:
        return self.move.target or None

    @property
    def does(self) -> str:
        return self.effect.does

    @property
    def certain(self) -> bool:
        return not self.depends


_Key = tuple[str, int]  # a move, and how often it has been made in this turn


class _Forecast(Bang):
    __slots__ = ("blank", "causes", "doubt", "intents")
    forecast = True
    chance: Forks
    blank: str  # what the deck deals now
    doubt: bool  # a blank may have changed what follows
    causes: list[tuple[str, int]]  # of each fork passed, with the number of plays before it
    intents: list[Intent]

    def take(self, count: int) -> list[str]:
        known = self.known_top[::-1][:count]
        return [*known, *[self.blank] * (len(super().take(count)) - len(known))]

    def draw_for_turn(self, seat: Seat, count: int) -> list[str]:
        self.blank = BLANK_DRAW
        if seat.traits.draws_discards and count:
            # Other cards will lie on top by then.
            self.discards = self.discards[:-count] + (BLANK_DRAW,) * len(self.discards[-count:])
        cards = super().draw_for_turn(seat, count)
        self.blank = BLANK
        return cards

    def any_good(self, cards: Sequence[str], test: CardTest) -> bool:
        good = self.rules.good_cards(test, self.sheriff.traits.suit)
        if not good.isdisjoint(cards) or not any(card in BLANKS for card in cards):
            return not good.isdisjoint(cards)
        if len(good) in (0, len(self.rules.copies)):
            return bool(good)
        return not self._fork(TEST if test.name in self.rules.tests else DRAW, 2)

    def gamble(self, seat: Seat, test: CardTest) -> bool:
        """It counts as the turn's draw, whose cards are left aside."""
        return False

    def stops_at(self, step: Step) -> bool:
        return not isinstance(step, Play)

    def stand_in(self, request: Request, seat: Seat, moves: Sequence[Move]) -> Move:
        # Two cards of a name differ only for the seat that is given one.
        by_name = not isinstance(request, Give)
        ways = list({self.rules.card.get(move.card, move) if by_name else move: move for move in moves}.values())
        return ways[self._fork(CHOICE, len(ways)) if len(ways) > 1 else 0]

    def gang_move(self, request: Request, seat: Seat) -> Move:
        self.doubt |= BLANK in seat.hand
        move = super().gang_move(request, seat)
        if isinstance(request, Play | ChooseDraw) and move.verb not in ("end", "draw"):
            effect = plays.act_of(self, seat, move).effect
            main = effect.parts[-1]
            touched = [t.number for t in main.targets(self, seat, move.card)] if isinstance(main, Everyone) else []
            targets = tuple(number for number in touched or [move.target] if number not in (0, seat.number))
            depends, source = frozenset([DRAW] * self.doubt), seat.traits.source_of_act(move.verb)
            self.intents.append(Intent(move, effect, targets, effect.needed(seat), depends, source))
        return move

    def play_out(self, path: Path) -> "_Forecast":
        run = self.copy()
        run.chance.path, run.causes, run.intents, run.watcher = path, [], [], run._watch
        run.run()
        return run

    def _watch(self, event: Event) -> None:
        """A blank might have been an answer or a drink, so a seat that holds one may fare otherwise."""
        if event.key in ("wound", "answer", "defend", "forfeit", "steal", "burn", "inherit"):
            seat = self.seats[event.args.get("target", event.args["seat"]) - 1]
            self.doubt |= BLANK in seat.hand or event.args.get("card") == BLANK

    def _fork(self, cause: str, ways: int) -> int:
        self.causes.append((cause, len(self.intents)))
        return self.chance.fork([1 / ways] * ways)


class _Run(NamedTuple):
    path: Path
    causes: Sequence[str]
    makes: frozenset[_Key]
    whole: bool  # it was not cut short by a sure end of the game


def intents_of(view: BangView, number: int) -> tuple[Intent, ...]:
    start = _start(view, number)
    if start is None:
        return ()
    order: list[_Key] = []
    found: dict[_Key, Intent] = {}
    runs: list[_Run] = []
    untried: deque[tuple[Path, _Forecast | None]] = deque([((), None)])
    while untried:
        path, parent = untried.popleft()
        if parent is not None and len(runs) >= MOST_RUNS:
            game, made, whole = parent, parent.intents[: parent.causes[len(path) - 1][1]], True
        else:
            game = start.play_out(path)
            # A blank might have saved the seat whose death ended the game.
            path, made, whole = game.chance.path, game.intents, game.winners is None or game.doubt
            untried += [(other, game) for other in game.chance.untried]
        runs.append(_Run(path, [cause for cause, _ in game.causes], _merge(order, found, made), whole))
    depends = _dependence(runs, frozenset(order))
    seat = view.seats[number - 1]
    intents = [found[key]._replace(depends=found[key].depends | depends[key]) for key in order]
    # What it might do with each card that it might be given would bury the rest.
    return tuple(each for each in intents if each.certain or each.card in ("", *seat.hand, *seat.table))


def _start(view: BangView, number: int) -> _Forecast | None:
    seat = view.seats[number - 1]
    if seat.law or not seat.alive or view.winners is not None or not view.sheriff.alive:
        return None
    if not all(each.character for each in view.seats):
        return None
    game = _Forecast.from_view(view)
    game.chance, game.to_act, game.legal = Forks(), None, ()
    game.blank, game.doubt, game.causes, game.intents = BLANK, False, [], []
    if Play(number) not in game.stack:
        game.stack, game.resolving = [BeginTurn(number)], None
        for ghost in [each for each in game.seats if each.ghost and each.number != number]:
            leave(game, ghost)  # it is gone before another turn begins
    elif not view.legal:
        # Between two events a step is half done, so the card that is resolving is left out.
        game.stack, game.resolving = [PassTurn(number), Play(number)], None
    return game


def _merge(order: list[_Key], found: dict[_Key, Intent], made: Sequence[Intent]) -> frozenset[_Key]:
    """Work one run's plays into the list of all. Returns those that it makes in the list's order."""
    times: Counter[str] = Counter()
    place, in_order = 0, set()
    for intent in made:
        times[intent.move.text] += 1
        key = intent.move.text, times[intent.move.text]
        if key not in found:
            order.insert(place, key)
        first = found.setdefault(key, intent)
        targets = tuple(dict.fromkeys(first.targets + intent.targets))
        found[key] = first._replace(targets=targets, depends=first.depends | intent.depends)
        if order.index(key) >= place:
            place = order.index(key) + 1
            in_order.add(key)
    return frozenset(in_order)


def _dependence(runs: Sequence[_Run], keys: frozenset[_Key]) -> dict[_Key, set[str]]:
    """For each play, the causes of the forks whose ways differ as to whether it can be made or missed."""
    depends: dict[_Key, set[str]] = {key: set() for key in keys}

    def compare(runs: Sequence[_Run], depth: int) -> tuple[frozenset[_Key], frozenset[_Key]]:
        """The plays that some of these runs make, and those that some miss."""
        if len(runs) == 1:
            return runs[0].makes, keys - runs[0].makes if runs[0].whole else frozenset()
        ways = {run.path[depth] for run in runs}
        sides = [compare([run for run in runs if run.path[depth] == way], depth + 1) for way in ways]
        made, missed = (frozenset().union(*column) for column in zip(*sides, strict=True))
        for makes, misses in sides:
            for key in (makes ^ misses) & made & missed:
                depends[key].add(runs[0].causes[depth])
        return made, missed

    compare(runs, 0)
    return depends
