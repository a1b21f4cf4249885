"""Changing everything that a viewer may not know, so that a test can look for anything that changes with it."""

from collections import Counter
from random import Random

from game.bang.rules import Bang
from game.cash import catalog
from game.cash.questions import answer, moves_for
from game.cash.rules import Cash
from game.core.chance import Chance
from game.core.rules import Game
from game.showdown.catalog import CARD_ORDER, in_order
from game.showdown.rules import Showdown

# Who has these powers decides who is asked to load and to aim.
_LATE = {"load": "cunning", "aim": "kid"}
_ASKED = {"swap": "specialist", "share": "tough"}


def disguise(game: Game, viewer: int, luck: Random) -> Game:
    """A playable copy, with the same seat to act, whose secrets from the viewer (a seat or PUBLIC) are dealt afresh."""
    twin = game.copy()
    {Bang: _bang, Showdown: _showdown, Cash: _cash}[type(game)](twin, viewer, luck)
    return twin


def _shuffled(items, luck):
    return luck.sample(list(items), len(items))


def _bang(game, viewer, luck):
    game.chance = Chance(luck.getrandbits(64))
    game.order_deck(_shuffled(game.deck, luck))
    # With both sets of events, even which of them are still to come is a secret.
    unseen = [name for name in game.rules.events if name not in (game.event, game.next_event)]
    lasts = [name for name in unseen if game.rules.events[name].last]
    if game.later_events:
        others = _shuffled([name for name in unseen if name not in lasts], luck)
        later = [*others[: len(game.later_events) - 1], *_shuffled(lasts, luck)[:1]]
        game.later_events = (*later, *game.later_events[len(later) :])
    offered = 2 if any(move.startswith("pick") for move in game.legal) else 0
    game.pile = (*game.pile[:offered], *_shuffled(game.pile[offered:], luck))


def _showdown(game, viewer, luck):
    game.chance = Chance(luck.getrandbits(64))
    face_up = game.river[: game.river_flipped]
    while True:
        for number, robot in enumerate(game.seats, 1):
            if number != viewer:
                flipped = robot.stack[: robot.flipped]
                cards = (*flipped, *_shuffled([card for card in CARD_ORDER if card not in flipped], luck))
                stacked, held = len(robot.stack), len(robot.stack) + len(robot.hand)
                robot.stack, robot.hand, robot.lost = cards[:stacked], in_order(cards[stacked:held]), cards[held:]
        sunk = Counter(game.seats[0].lost + game.seats[1].lost)
        if Counter(face_up) <= sunk:
            break
    game.river = (*face_up, *_shuffled(list((sunk - Counter(face_up)).elements()), luck))
    if game.to_act not in (None, viewer) and not game.bid:
        bids = [move for move in game.legal if not move.startswith("stack")]
        game.ask(game.to_act, bids + [f"stack {card}" for card in game.seats[game.to_act - 1].hand])


def _cash(game, viewer, luck):
    others = [seat for seat in game.seats if seat.number != viewer]
    game.bank = tuple(_shuffled(game.bank, luck))
    if game.winners is None and any(seat.cop for seat in others):
        cop = luck.choice(others)
        for seat in others:
            seat.cop = seat is cop
    if game.winners is None:
        _change_powers(game, others, luck)
    for seat in others:
        _change_cards(seat, luck)
        if game.stage == "nerve" and seat.nerve:
            seat.nerve = luck.choice(("stay", "withdraw"))
        if game.stage == "telephone":
            has_hung_up = seat.number in game.telephone and ("telephone", seat.number) not in game.steps
            seat.calling = seat.cop and has_hung_up and luck.random() < 0.5
    if game.stage == "load":
        _load_and_aim_again(game, others, luck)
    if game.to_act is not None:
        game.ask(game.to_act, moves_for(game, game.steps[0][0], game.seats[game.to_act - 1]))


def _change_powers(game, others, luck):
    asked = game.steps[0] if game.to_act else None
    first_load = game.stage == "load" and not game.past
    for seat in _shuffled(others, luck):
        is_asked_for_it = any(asked == (question, seat.number) for question in _ASKED)
        if (
            seat.power is None
            or seat.power_shown
            or is_asked_for_it
            or (seat.power in _LATE.values() and not first_load)
        ):
            continue
        # Leave out the powers that are taken, and those that would have shown by now.
        ruled_out = {other.power for other in game.seats if other is not seat}
        ruled_out |= {power for question, power in _LATE.items() if not first_load or asked == (question, seat.number)}
        if not seat.alive:
            ruled_out.add("unbreakable")
        seat.power = luck.choice([power for power in catalog.POWERS if power not in ruled_out])
    game.steps = [(step, n) for step, n in game.steps if step not in _ASKED or game.seats[n - 1].power == _ASKED[step]]


def _change_cards(seat, luck):
    shown = seat.shown.cards or (None,) * len(seat.loaded)
    unseen = [card for card, seen in zip(seat.loaded, shown, strict=False) if seen is None]
    cards = _shuffled([*seat.hand, *seat.spent, *unseen], luck)
    seat.loaded = tuple(card if seen else cards.pop() for card, seen in zip(seat.loaded, shown, strict=False))
    seat.hand, seat.spent = catalog.in_order(cards[: len(seat.hand)]), tuple(cards[len(seat.hand) :])


def _load_and_aim_again(game, others, luck):
    """Line the questions up for the new powers, and have the others answer afresh as far as the one being asked."""
    asked, left = game.steps[0], game.steps.count(game.steps[0])
    for seat in others:
        seat.hand, seat.loaded, seat.aims, seat.grenade = catalog.in_order(seat.hand + seat.loaded), (), (), False
    questions = [
        (question, seat.number)
        for question, late in _LATE.items()
        for seat in game.living()
        if seat.power != late
        for _ in range(seat.guns)
    ]
    answered = questions.index(asked) + questions.count(asked) - left
    for question, number in questions[:answered]:
        if (seat := game.seats[number - 1]) in others:
            answer(game, seat, luck.choice(sorted(moves_for(game, question, seat))))
    game.steps = [*questions[answered:], ("show-aims", 0)]
