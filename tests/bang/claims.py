"""What each of the coach's claims means, checked on the real game with the deck in a real order."""

from itertools import combinations
from random import Random

import pytest

from game.bang.engine.moves import parse
from game.bang.engine.requests import Defence, Dodge, shot_answers
from game.bang.engine.turn import Play
from game.bang.intents import intents_of
from game.bang.rules import Bang
from game.core.chance import Chance


class _ToRest(Bang):
    """It stops when the card is done. The law answers what it can, and chooses the rest by chance."""

    __slots__ = ()
    forecast = True

    def stops_at(self, step):
        return True

    def stand_in(self, request, seat, moves):
        if isinstance(request, Defence):
            return self.gang_move(request, seat)
        return moves[self.chance.below(len(moves))]


class Trial:
    def __init__(self, game, move, seed):
        self.before, self.move, self.events = game, parse(move), []
        self.request = game.stack[-1]
        self.me = game.seats[self.request.seat - 1]
        after = self.after = game.copy_as(_ToRest)
        after.order_deck(Random(seed).sample(game.deck, len(game.deck)))
        after.chance, after.watcher, after.legal = Chance(seed), self.events.append, ()
        if isinstance(self.request, Play):
            after.apply(0, move)
        else:
            # Only the answer itself, since a volley may follow it.
            after.stack.pop().answer(after, after.seats[self.me.number - 1], self.move)

    def was(self, seat):
        return self.before.seats[seat - 1]

    def now(self, seat):
        return self.after.seats[seat - 1]

    def told(self, seat, *keys):
        return [event.args for event in self.events if event.key in keys and event.args["seat"] == seat]

    def spent(self, seat):
        return [args["card"] for args in self.told(seat, "answer", "defend")]

    def lost(self, seat):
        robbed = [e.args["card"] for e in self.events if e.key in ("steal", "burn") and e.args["target"] == seat]
        return robbed + [args["card"] for args in self.told(seat, "forfeit")]

    def lucky(self, seat):
        return any(args["passed"] for args in self.told(seat, "test"))

    def drawn(self, seat):
        return sum(len(args["cards"]) for args in self.told(seat, "draw")[:1])

    def otherwise(self, move):
        return Trial(self.before, move, 0)

    def share(self, seat, good, tries=1):
        """Of the ways in which the cards of this seat's tests can be turned, those with a good card."""
        game, count = self.before, tries * (1 + self.was(seat).traits.extra_test_cards)
        known = game.known_top[::-1][:count]
        rest = game.deck[: len(game.deck) - len(game.known_top)]
        if len(rest) < count - len(known):
            known, rest = known + rest, game.discards
        marks = [good(game.suit_of(card), card.rpartition("-")[2][:-1]) for card in (*known, *rest)]
        ways = list(combinations(marks[len(known) :], min(count - len(known), len(rest))))
        return 1 if any(marks[: len(known)]) else sum(map(any, ways)) / len(ways)


def heart(suit, rank):
    return suit == "H"


def no_blast(suit, rank):
    return suit != "S" or rank not in tuple("23456789")


def name(card):
    return card.rpartition("-")[0] if card[-1].isupper() else card


def names(cards):
    return sorted(map(name, cards))


def attacks(game, lawman, certain, does=None):
    view = game.view(0)
    plans = [each for seat in view.seats if not seat.law for each in intents_of(view, seat.number)]
    aimed = [each for each in plans if lawman in each.targets and each.does != "heal" and does in (None, each.does)]
    return sum(each.certain or not certain for each in aimed)


def about(share):
    return pytest.approx(share, abs=1e-9)


def reaches(game, seat, target):
    seat, target = game.seats[seat - 1], game.seats[target - 1]
    return target.alive and game.distance(seat, target) <= seat.reach


def distances(game, seat, inwards):
    me = game.seats[seat - 1]
    return [game.distance(*((other, me) if inwards else (me, other))) for other in game.others(me)]


def usable(game, seat, card):
    return sum(not game.ban(game.seats[seat - 1], each, "duel") for each in game.held(game.seats[seat - 1], card))


def _spares(role):
    def check(t, count):
        lawman = getattr(t.before, role).number
        return attacks(t.before, lawman, True) - attacks(t.after, lawman, False) >= count

    return check


def _turns_on(role):
    def check(t, count):
        lawman = getattr(t.before, role).number
        return attacks(t.after, lawman, True) - attacks(t.before, lawman, False) >= count

    return check


def _guess(suits):
    def check(t, count, total):
        cards = t.before.known_top[-1:] or t.before.deck or t.before.discards
        return (count, total) == (sum(t.before.suit_of(card) in suits for card in cards), len(cards))

    return check


def _in_deck(wanted):
    def check(t, count, total):
        found = sum(name(card) in wanted for card in t.before.deck)
        return (count, total) == (found, len(t.before.deck)) and not set(names(t.me.hand)) & set(wanted)

    return check


def _hand_left(t, seat, count):
    if t.move.verb in ("end", "draw"):
        return len(t.was(seat).hand) == count
    return len(t.now(seat).hand) - sum(len(args["cards"]) for args in t.told(seat, "draw")) == count


def _stays(t, seat, count):
    return t.was(seat).life == t.now(seat).life == count and not any(
        isinstance(step, Dodge) and step.shot is getattr(t.request, "shot", None) for step in t.after.stack[-1:]
    )


def _braced(t, seat, count):
    later = t.before.copy()
    later.played = ()
    return len(shot_answers(later, later.seats[seat - 1])) == count


def _passes_gang(t, count):
    order = [seat.law for seat in t.before.others(t.me)]
    return order[: count + 1] in ([False] * count + [True], [False] * count)


def _denies(t, target, card):
    others = [move for move in t.before.legal if parse(move).card != card]
    games = [t.otherwise(move).after for move in others]
    return all(game.gang_move(game.stack[-1], game.seats[target - 1]).card == card for game in games)


def _planning(t, target, count):
    plan = [each for each in intents_of(t.before.view(0), target) if each.certain and each.does != "heal"]
    return count == sum(any(t.was(seat).law for seat in each.targets) for each in plan)


def _rapid(t, seat, card, count):
    freed = t.now(seat).traits.any_shots and not t.was(seat).traits.any_shots
    return freed and names(t.was(seat).hand).count("bang") == count


def _drops(t, target, count):
    return t.now(target).life == count and t.told(target, "wound") and not t.told(target, "drink")


CLAIMS = {
    "open": lambda t, target, count: not shot_answers(t.before, t.was(target)) and not t.told(target, "dodge"),
    "too-few": lambda t, target, count: (
        0 < len(shot_answers(t.before, t.was(target))) < count and t.told(target, "wound")
    ),
    "tested": lambda t, target, share: (
        t.told(target, "test") and share == about(t.share(target, heart, len(t.was(target).traits.shields)))
    ),
    "tested-too": lambda t, target, count: t.told(target, "test") and count == 2,
    "duel-count": lambda t, seat, target, card, own, count: (
        (own, count) == (usable(t.before, seat, card), usable(t.before, target, card))
    ),
    "dies": lambda t, target: not t.now(target).alive,
    "drinks": lambda t, target, card: t.now(target).alive and name(card) == name(t.told(target, "drink")[0]["card"]),
    "drops": _drops,
    "spends": lambda t, target, cards: t.spent(target) == cards and not t.told(target, "wound"),
    "spends-last": lambda t, target, cards: t.spent(target) == cards and not shot_answers(t.after, t.now(target)),
    "kills-all": lambda t, seats, **_: not any(t.now(seat).alive for seat in seats),
    "wounds-all": lambda t, seats: all(t.told(seat, "wound") and t.now(seat).alive for seat in seats),
    "drains-all": lambda t, seats: all(t.spent(seat) and not t.told(seat, "wound") for seat in seats),
    "may-hit": lambda t, seats: all(t.told(seat, "test", "wound", "answer", "defend") for seat in seats),
    "wins": lambda t: t.after.winners == tuple(sorted(t.before.lawmen)),
    "loses-game": lambda t: t.after.winners and not t.after.sheriff.alive,
    "spares-sheriff": _spares("sheriff"),
    "spares-deputy": _spares("deputy"),
    "turns-on-sheriff": _turns_on("sheriff"),
    "turns-on-deputy": _turns_on("deputy"),
    "facing": lambda t, seat, count: attacks(t.before, seat, True, "shoot") == count,
    "facing-more": lambda t, seat, count: attacks(t.before, seat, True, "shoot") == count,
    "reach-falls": lambda t, target, before, count: (t.was(target).reach, t.now(target).reach) == (before, count),
    "may-drain": lambda t, seats: all(t.told(seat, "test") and not t.told(seat, "wound") for seat in seats),
    "planning": _planning,
    "braced": _braced,
    "in-reach": lambda t, seats: all(
        reaches(t.after, t.me.number, seat) and not reaches(t.before, t.me.number, seat) for seat in seats
    ),
    "empty-hand": lambda t, seat: t.told(seat, "draw") and "suzy-lafayette" in (t.me.character, t.me.copied),
    "hand-left": _hand_left,
    "loses": lambda t, target, card: card in t.lost(target),
    "rid-of": lambda t, target, card: card in t.lost(target) and name(card) in ("jail", "dynamite"),
    "would-miss": lambda t, target, share: 1 - share == about(t.share(target, heart)),
    "only-card": lambda t, target, card: set(names(t.was(target).hand)) == {card} == set(names(t.lost(target))),
    "one-of": lambda t, target, cards: list(t.was(target).hand) == cards and t.lost(target)[0] in cards,
    "one-of-many": lambda t, target, count: len(t.was(target).hand) == count and t.lost(target),
    "bare": lambda t, target: not (t.now(target).traits.shields or shot_answers(t.after, t.now(target))),
    "sweep": lambda t, seats: all(t.lost(seat) for seat in seats),
    "draws": lambda t, seat, count: t.drawn(seat) == count,
    "deck-shots": _in_deck(("bang",)),
    "deck-answers": _in_deck(("missed", "dodge")),
    "store": lambda t, seat, count: (
        [len(e.args["cards"]) for e in t.events if e.key == "store"] == [count]
        and next(e.args["seat"] for e in t.events if e.key == "take") == seat
    ),
    "heals": lambda t, target, count: t.was(target).life < t.now(target).life == count,
    "heals-no-lawman": lambda t: all(t.was(seat).life == t.now(seat).life for seat in t.before.lawmen),
    "heals-gang": lambda t, seats: all(t.now(seat).life > t.was(seat).life and not t.was(seat).law for seat in seats),
    "nothing-to-play": lambda t: t.before.legal == ("end",),
    "ghost-leaves": lambda t, seat, **_: t.was(seat).ghost,
    "ghost-unhurt": lambda t, seat: t.was(seat).ghost and not t.told(seat, "wound"),
    "must-discard": lambda t, seat, count, total: (
        total == len(t.now(seat).hand) and t.after.stack[-1].details(t.after, t.now(seat))["needed"] == count
    ),
    "unplayed": lambda t, cards: all(f"play {card}" in " ".join(t.before.legal) for card in cards),
    "keeps": lambda t, seat, cards: (
        set(cards) <= {*t.now(seat).hand, *t.now(seat).table}
        and (t.move.verb != "end" or len(t.me.hand) <= t.before.hand_limit(t.me))
    ),
    "muted": lambda t, seat, card, source: t.before.event == source == "lasso",
    "guards": lambda t, seat, card: card in t.now(seat).table and t.before.rules.card[card].stops_shots,
    "ready-later": lambda t, seat, card: card in t.now(seat).table and t.before.rules.card[card].border == "green",
    "rapid-fire": _rapid,
    "reach": lambda t, seat, card, before, count: (t.was(seat).reach, t.now(seat).reach) == (before, count),
    "sight": lambda t, seat, card: (
        distances(t.after, seat, False) == [max(1, each - 1) for each in distances(t.before, seat, False)]
    ),
    "cover": lambda t, seat, card: t.now(seat).traits.cover == t.was(seat).traits.cover + 1,
    "shield": lambda t, seat, card, share: t.now(seat).traits.shields and share == about(t.share(seat, heart)),
    "jails": lambda t, target, share: (
        t.after.laid(t.now(target), "jail") and 1 - share == about(t.share(target, heart))
    ),
    "explodes": lambda t, seat, card, share: t.now(seat).traits.hazards and 1 - share == about(t.share(seat, no_blast)),
    "passes-gang": _passes_gang,
    "over-limit": lambda t, seat, count, limit: len(t.me.hand) == count > limit == t.before.hand_limit(t.me),
    "pick": lambda t, character, count: t.now(t.request.chosen_for).life == count,
    "copies": lambda t, seat, character: t.now(seat).copied == character,
    "stays": _stays,
    "saves-last": lambda t, seat, count: t.now(seat).alive and not t.otherwise("pass").now(seat).alive,
    "saves-card": lambda t, target, card: card in t.otherwise("pass").lost(target) and not t.lost(target),
    "first-answer": lambda t, seat, count, own: (
        (count, own) == (t.request.needed, len(shot_answers(t.before, t.was(seat))))
    ),
    "holds": lambda t, seat, card, count: names(t.now(seat).hand).count(name(card)) == count > 1,
    "lacks": lambda t, seat, card, count: name(card) not in names(t.was(seat).hand),
    "denies": _denies,
    "already-laid": lambda t, seat, card: name(card) in names(t.me.table),
    "shorter": lambda t, seat, card: t.before.rules.card[card].reach < t.before.rules.card[t.before.gun(t.me)].reach,
    "nobody-hurt": lambda t, seat, card: not any(t.was(each).wounded for each in t.before.lawmen),
    "has-another": lambda t, seat, card: name(card) in names(t.now(seat).hand),
    "leaves": lambda t, cards: sorted(cards) == sorted(t.now(t.me.number).hand),
    "guess-red": _guess("HD"),
    "guess-black": _guess("SC"),
}


def holds(fact, trial):
    args = dict(fact.args)
    if args.pop("unless_lucky", False) and trial.lucky(args["target"]):
        return True
    return bool(CLAIMS[fact.key](trial, **args))
