"""The shared effects, from which cards and abilities are composed."""

from functools import cache

from game.bang.engine.acts import ANYWHERE, Aim, Effect
from game.bang.engine.modifiers import Modifier
from game.bang.engine.moves import HAND
from game.bang.engine.public import Public
from game.bang.engine.requests import Fight, Plunder, Shop, Shot, rob
from game.bang.engine.seat import Seat
from game.bang.engine.state import State
from game.bang.engine.steps import Resolve
from game.bang.engine.wounds import Wound
from game.core.events import Reason

GUN = 0  # as `within`: the seat's own reach
NOT_YOURSELF = Reason("not-yourself", {})
NOTHING_TO_TAKE = Reason("nothing-to-take", {})
_ONLY_AN_ANSWER = Reason("only-an-answer", {})


@cache
def _refusal(key: str) -> Reason:
    return Reason(key, {})


@cache
def _already_laid(name: str) -> Reason:
    return Reason("already-laid", {"card": name})


class Attack(Effect, frozen=True):
    """Anything that is aimed at another seat."""

    @property
    def aim(self) -> Aim:
        return "seat"

    def target_objection(self, game: Public, seat: Seat, target: Seat, card: str) -> Reason | None:
        return NOT_YOURSELF if target is seat else None


class Shoot(Attack, frozen=True):
    within: int = GUN
    answers: int = 1
    limit: str = ""  # for the shot that is limited to one a turn: the key of the refusal

    @property
    def does(self) -> str:
        return "shoot"

    def objection(self, game: Public, seat: Seat, card: str) -> Reason | None:
        if not (game.shots and self.limit) or game.may_shoot(seat):
            return None
        if extra := seat.traits.extra_shots:
            return Reason("shots-spent", {"source": seat.traits.source_of("extra_shots"), "count": 1 + extra})
        return _refusal(self.limit)

    @property
    def too_far(self) -> str:
        return "too-far" if self.within else "out-of-reach"

    def reach(self, seat: Seat) -> int:
        return self.within or 1 + seat.traits.extra_reach

    def needed(self, seat: Seat) -> int:
        return self.answers + seat.traits.extra_answers if self.limit else self.answers

    def apply(self, game: State, seat: Seat, target: Seat, card: str, what: str) -> None:
        if self.limit:
            game.shots += 1
            if game.shots > 1:
                game.credit(seat, "any_shots" if game.shots > 1 + seat.traits.extra_shots else "extra_shots")
            if seat.traits.extra_answers:
                game.credit(seat, "extra_answers")
        game.stack.append(Shot(target.number, seat.number, self.needed(seat), Wound(target.number, 1, seat.number)))


class Demand(Attack, frozen=True):
    """The target discards a card of this name or loses a life."""

    name: str
    question: str  # the kind of question

    @property
    def does(self) -> str:
        return "demand"

    def needed(self, seat: Seat) -> int:
        return 1

    def apply(self, game: State, seat: Seat, target: Seat, card: str, what: str) -> None:
        game.stack.append(Fight(target.number, self.question, self.name, seat.number, seat.number))


class Duel(Attack, frozen=True):
    """The target first, the two discard cards of this name in turn."""

    name: str

    @property
    def does(self) -> str:
        return "duel"

    def needed(self, seat: Seat) -> int:
        return 1

    def apply(self, game: State, seat: Seat, target: Seat, card: str, what: str) -> None:
        game.stack.append(Fight(target.number, self.does, self.name, seat.number, seat.number, returns=True))


class Rob(Effect, frozen=True):
    """Take a card into the hand, or else to the discards."""

    keeps: bool
    within: int = ANYWHERE
    tables_only: bool = False  # and only those of the others
    refusal: str = "too-far"

    @property
    def does(self) -> str:
        return "steal" if self.keeps else "burn"

    @property
    def aim(self) -> Aim:
        return "table" if self.tables_only else "card"

    @property
    def too_far(self) -> str:
        return self.refusal

    def reach(self, seat: Seat) -> int:
        return self.within

    def target_objection(self, game: Public, seat: Seat, target: Seat, card: str) -> Reason | None:
        return None if self.takings(seat, target, card) else NOTHING_TO_TAKE

    def takings(self, seat: Seat, target: Seat, card: str) -> tuple[str, ...]:
        if target is seat:
            return () if self.tables_only else tuple([other for other in seat.table if other != card])
        return (*target.table, HAND) if target.hand and not self.tables_only else target.table

    def apply(self, game: State, seat: Seat, target: Seat, card: str, what: str) -> None:
        if what:
            rob(game, seat, target, what, self.keeps)
        else:
            game.stack.append(Plunder(seat.number, target.number, self.keeps))


class Heal(Effect, frozen=True):
    amount: int = 1
    anyone: bool = False  # it is aimed, at any living seat
    drink: bool = False  # it saves a last life, and fails with two seats left

    @property
    def does(self) -> str:
        return "heal"

    @property
    def aim(self) -> Aim:
        return "seat" if self.anyone else None

    def apply(self, game: State, seat: Seat, target: Seat, card: str, what: str) -> None:
        if not self.drink:
            game.heal(target, self.amount)
        elif game.drinks_work:
            if target.traits.extra_drink and target.wounded and target.full_life - target.life > self.amount:
                game.credit(target, "extra_drink")
            game.heal(target, self.amount + target.traits.extra_drink)


class SpendLife(Effect, frozen=True):
    """Give up a life, but not the last. It is no wound."""

    @property
    def does(self) -> str:
        return "spend-life"

    def objection(self, game: Public, seat: Seat, card: str) -> Reason | None:
        return Reason("last-life", {}) if seat.life < 2 else None

    def apply(self, game: State, seat: Seat, target: Seat, card: str, what: str) -> None:
        seat.life -= 1
        game.emit("spend-life", seat=seat.number)


class Draw(Effect, frozen=True):
    count: int

    @property
    def does(self) -> str:
        return "draw"

    def apply(self, game: State, seat: Seat, target: Seat, card: str, what: str) -> None:
        game.draw(target, self.count)


class Store(Effect, frozen=True):
    """Turn a card for each living seat. From the player on, each takes one."""

    @property
    def does(self) -> str:
        return "store"

    def apply(self, game: State, seat: Seat, target: Seat, card: str, what: str) -> None:
        shoppers = [seat, *game.others(seat)]
        cards = game.turn_up(shoppers)
        game.store = tuple(cards)
        game.emit("store", cards=cards)
        game.stack += [Shop(shopper.number) for shopper in reversed(shoppers)]


class Answer(Effect, frozen=True):
    """It stops a shot, and cannot be played or used otherwise."""

    draws: int = 0

    @property
    def does(self) -> str:
        return "answer"

    def objection(self, game: Public, seat: Seat, card: str) -> Reason | None:
        return _ONLY_AN_ANSWER

    def apply(self, game: State, seat: Seat, target: Seat, card: str, what: str) -> None:
        if self.draws:
            game.draw(seat, self.draws)


class Lay(Effect, frozen=True):
    """The card goes on its target's table, where the modifier then works. A table holds one card of a name."""

    modifier: Modifier | None = None

    @property
    def does(self) -> str:
        return "lay"

    def objection(self, game: Public, seat: Seat, card: str) -> Reason | None:
        kinds = game.rules.card
        for other in seat.table:
            if kinds[other] is kinds[card]:
                return _already_laid(kinds[card].name)
        return None


class Everyone(Effect, frozen=True):
    """The effect on each other living seat, clockwise."""

    effect: Effect
    player_first: bool = False

    @property
    def does(self) -> str:
        return self.effect.does

    def needed(self, seat: Seat) -> int:
        return self.effect.needed(seat)

    def targets(self, game: Public, seat: Seat, card: str) -> list[Seat]:
        return [seat] * self.player_first + [other for other in game.others(seat) if not game.immune(other, card)]

    def apply(self, game: State, seat: Seat, target: Seat, card: str, what: str) -> None:
        for other in game.others(seat) if game.watcher else ():
            if game.immune(other, card):
                game.credit(other, "immune_to")
        game.stack += [Resolve(seat.number, self.effect, t.number, card) for t in self.targets(game, seat, card)[::-1]]


class Then(Effect, frozen=True):
    """First one effect, on the player itself, and then the other, which may be aimed."""

    first: Effect
    second: Effect

    @property
    def does(self) -> str:
        return self.second.does

    @property
    def aim(self) -> Aim:
        return self.second.aim

    @property
    def parts(self) -> tuple[Effect, ...]:
        return self.first.parts + self.second.parts

    @property
    def too_far(self) -> str:
        return self.second.too_far

    def reach(self, seat: Seat) -> int:
        return self.second.reach(seat)

    def objection(self, game: Public, seat: Seat, card: str) -> Reason | None:
        return self.first.objection(game, seat, card) or self.second.objection(game, seat, card)

    def target_objection(self, game: Public, seat: Seat, target: Seat, card: str) -> Reason | None:
        return self.second.target_objection(game, seat, target, card)

    def takings(self, seat: Seat, target: Seat, card: str) -> tuple[str, ...]:
        return self.second.takings(seat, target, card)

    def needed(self, seat: Seat) -> int:
        return self.second.needed(seat)

    def apply(self, game: State, seat: Seat, target: Seat, card: str, what: str) -> None:
        game.stack.append(Resolve(seat.number, self.second, target.number, card, what))
        self.first.apply(game, seat, seat, card, "")
