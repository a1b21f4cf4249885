"""Facts about what the gang means to do, counted as the table's own banners count them."""

from collections.abc import Iterator

from game.bang import explain
from game.bang.engine.seat import Seat
from game.bang.engine.view import BangView
from game.bang.intents import Intent
from game.bang.reasons.aftermath import Aftermath
from game.core.events import Reason

_MOST_TABLES = 6  # each takes a forecast of every gang seat's turn


def attacks_on(view: BangView, lawman: int) -> list[Intent]:
    plans = (explain.intents(view, seat.number) for seat in view.seats if not seat.law)
    return [intent for plan in plans for intent in plan if lawman in intent.targets and intent.does != "heal"]


def facing(view: BangView, lawman: Seat) -> Iterator[Reason]:
    shots = sum(intent.certain and intent.does == "shoot" for intent in attacks_on(view, lawman.number))
    if shots and not lawman.ghost:
        yield Reason(
            "facing" if view.seats[view.turn - 1].law else "facing-more", {"seat": lawman.number, "count": shots}
        )


def planned_by(view: BangView, seat: Seat) -> Iterator[Reason]:
    plan = [each for each in explain.intents(view, seat.number) if each.certain and each.does != "heal"]
    if count := sum(not set(view.lawmen).isdisjoint(intent.targets) for intent in plan):
        yield Reason("planning", {"target": seat.number, "count": count})


def prevented(view: BangView, aftermath: Aftermath) -> Iterator[Reason]:
    """How many attacks that were certain are gone however the move turns out, and whom they turn on."""
    after = aftermath.views(_MOST_TABLES)
    if not after or any(each.winners is not None for each in after):
        return
    spared, turned = [], []
    for lawman in (seat for seat in (view.sheriff, view.deputy) if all(v.seats[seat.number - 1].alive for v in after)):
        now, then = attacks_on(view, lawman.number), [attacks_on(each, lawman.number) for each in after]
        if (fewer := sum(intent.certain for intent in now) - max(map(len, then))) > 0:
            spared.append(Reason(f"spares-{lawman.role}", {"count": fewer}))
        elif (more := min(sum(intent.certain for intent in each) for each in then) - len(now)) > 0:
            turned.append(Reason(f"turns-on-{lawman.role}", {"count": more}))
    yield from spared + turned * bool(spared)
