"""The stages of a round: showing what was chosen in secret, and lining up the next questions."""

from collections.abc import Callable

from msgspec.structs import replace

from game.cash.catalog import BOXED_LAST_CALL, CALLS_TO_WIN, NOTES_A_ROUND, ROUNDS, in_order
from game.cash.scoring import reckon
from game.cash.shooting import shoot
from game.cash.split import split
from game.cash.state import NOTHING_SHOWN, Gangster, Round, Showing, State


def _turn_loot(game: State) -> None:
    game.stage = "load"
    game.emit("round", number=game.round)
    notes, game.bank = game.bank[:NOTES_A_ROUND], game.bank[NOTES_A_ROUND:]
    game.stake = game.loot = tuple(sorted(game.loot + notes, reverse=True))
    game.emit("loot", notes=notes, money=sum(game.loot))
    living = game.living()
    game.steps += [("load", s.number) for s in living if s.power != "cunning" for _ in range(s.guns)]
    game.steps += [("aim", s.number) for s in living if s.power != "kid" for _ in range(s.guns)]
    game.steps.append(("show-aims", 0))


def _show_aims(game: State) -> None:
    late = any(seat.shown.aims for seat in game.seats)
    if not late:
        game.emit("count")
    aiming = [seat for seat in game.seats if seat.aims and not seat.shown.aims]
    for seat in aiming:
        seat.shown = Showing(seat.aims, (None,) * len(seat.aims))
    if game.watcher:
        game.emit("aims", aims=[(seat.number, target) for seat in aiming for target in seat.aims])
    for seat in aiming:
        if seat.grenade:
            seat.shown = replace(seat.shown, grenade=True)
            game.use_power(seat)
            game.emit("grenade", seat=seat.number)
    living = game.living()
    if kid := next((seat for seat in living if not seat.aims), None):
        game.stage = "kid"
        game.show_power(kid)
        game.steps += [("aim", kid.number), ("show-aims", 0)]
        return
    if cunning := next((seat for seat in living if not seat.loaded), None):
        game.stage = "cunning"
        game.show_power(cunning)
        game.steps.append(("load", cunning.number))
    game.steps.append(("ask-nerve", 0))


def must_choose(game: State) -> list[int]:
    """Who is asked to stay or withdraw. It follows from what has been shown."""
    everyone = game.boxed or any(seat.shown.grenade for seat in game.seats)
    targets = {target for seat in game.seats for target in seat.shown.aims}
    return [seat.number for seat in game.seats if seat.alive and (everyone or seat.number in targets)]


def _ask_nerve(game: State) -> None:
    game.stage = "nerve"
    game.steps += [("nerve", number) for number in must_choose(game)]
    game.steps.append(("shoot", 0))


def _shoot(game: State) -> None:
    game.stage = "shoot"
    game.emit("count")
    cowards = [seat for seat in game.seats if seat.nerve == "withdraw"]
    for seat in cowards:
        seat.shown = replace(seat.shown, withdrew=True)
        seat.shame += 1
        seat.late_shame += game.calls == CALLS_TO_WIN
    game.emit("withdraw" if cowards else "all-stay", seats=[seat.number for seat in cowards])
    exploded = shoot(game)
    if len(game.living()) < 2:
        _sum_up(game)
        reckon(game)
        return
    for seat in game.seats:
        if game.deaths and seat.can_use("second-gun"):
            _take_second_gun(game, seat, game.seats[min(game.deaths) - 1])
    game.stage = "powers"
    if game.has_powers:
        # Announced whether or not anyone is to be asked, so that a table's pause betrays nothing.
        game.emit("any-powers")
    game.steps += [("swap", s.number) for s in game.seats if s.can_use("specialist") and s.hand and _fired(game, s)]
    if not exploded:
        sharers = game.standing()
        if sharers and game.has_cop and game.calls < CALLS_TO_WIN and not (game.boxed and game.round > BOXED_LAST_CALL):
            game.steps += [("ring", 0), *(("telephone", seat.number) for seat in sharers), ("hang-up", 0)]
        game.steps += [("share", s.number) for s in game.seats if s.can_use("tough") and s not in sharers]
        game.steps.append(("split", 0))
    game.steps.append(("end-round", 0))


def _fired(game: State, seat: Gangster) -> bool:
    shots = zip(seat.shown.cards, seat.shown.aims, strict=True)
    return any(card == "triple" and not game.seats[target - 1].shown.withdrew for card, target in shots)


def _take_second_gun(game: State, seat: Gangster, dead: Gangster) -> None:
    game.use_power(seat)
    seat.hand, dead.hand, seat.guns = in_order(seat.hand + dead.hand), (), 2
    game.emit("second-gun", seat=seat.number, target=dead.number)


def _ring(game: State) -> None:
    game.stage = "telephone"
    game.telephone = tuple(seat.number for seat in game.standing())
    game.emit("ring", seats=game.telephone)


def _hang_up(game: State) -> None:
    game.stage = "powers"
    game.called = any(seat.calling for seat in game.seats)
    game.calls += game.called
    if game.called:
        game.suspects = tuple([number for number in game.suspects if number in game.telephone])
    game.emit("call" if game.called else "no-call", count=game.calls)


def _split(game: State) -> None:
    standing = game.standing()
    sharers = [seat for seat in game.seats if seat in standing or seat.joining]
    share, game.loot = split(game.loot, len(sharers))
    for seat in sharers:
        seat.money += share
    game.sharers, game.share = tuple([seat.number for seat in sharers]), share
    game.emit("split" if share else "no-split", seats=list(game.sharers), money=share)


def _sum_up(game: State) -> Round:
    past = game.this_round()
    game.announce("recap", past=past, powers=game.has_powers)
    return past


def _end_round(game: State) -> None:
    game.past += (_sum_up(game),)
    for seat in game.seats:
        seat.spent += seat.loaded
        seat.loaded, seat.aims, seat.nerve, seat.shown = (), (), None, NOTHING_SHOWN
        seat.grenade = seat.calling = seat.joining = False
    game.deaths, game.telephone, game.called, game.sharers, game.share = (), (), False, (), 0
    if game.round == ROUNDS:
        reckon(game)
    else:
        game.round += 1
        game.steps.append(("loot", 0))


STEPS: dict[str, Callable[[State], None]] = {
    "loot": _turn_loot,
    "show-aims": _show_aims,
    "ask-nerve": _ask_nerve,
    "shoot": _shoot,
    "ring": _ring,
    "hang-up": _hang_up,
    "split": _split,
    "end-round": _end_round,
}
