"""How gangsters share one screen."""

from collections import Counter
from collections.abc import Collection, Sequence

from game.cash.catalog import ROUNDS
from game.cash.view import CashView, GangsterView
from game.ui.games.cash import alarm, rhythm
from game.ui.games.cash.motions import Count as CountedWord
from game.ui.kit.widgets import Ui
from game.ui.table.motion import Moment
from game.ui.table.narrator import Narrator
from game.ui.table.pass_and_play import Count, PassAndPlay


class CashPassAndPlay(PassAndPlay[CashView]):
    spectacles = ("count", "aims", "power", "ring", "call", "no-call", "split", "no-split")
    pause, silence = "any-powers", "pass"
    recap = "recap"
    lingers, counted = True, "count"

    def is_out(self, view: CashView, seat: int) -> bool:
        return not view.seats[seat - 1].alive

    def took_part(self, view: CashView, seat: int) -> bool:
        return bool(view.seats[seat - 1].shown.aims)

    def ends_here(self, view: CashView) -> bool:
        return view.round == ROUNDS or sum(seat.alive for seat in view.seats) < 2

    def seats_may_change(self, view: CashView) -> bool:
        return view.round < ROUNDS or self.between_rounds(view)

    def between_rounds(self, view: CashView) -> bool:
        return view.stage == "load"

    def all_at_once(self, view: CashView) -> bool:
        return view.stage in ("load", "nerve", "telephone")

    def obvious(self, view: CashView, promised: Sequence[str], people: Collection[int]) -> str | None:
        seat = view.seats[view.viewer - 1]
        assert seat.secrets
        if view.stage == "telephone":
            # If one person may be the cop, the others tap too, so that nobody's fingers are watched alone.
            return "pass" if set(view.suspects).isdisjoint(set(view.choosing) & set(people)) else None
        left = Counter(f"load {card}" for card in seat.secrets.hand) - Counter(promised)
        # A Kid who was spared the visit would be known for the Kid.
        hidden_kid = seat.secrets.power == "kid" and not seat.power
        return next(iter(left)) if left.total() == 1 and not hidden_kid else None

    def recite(self, narrator: Narrator[CashView], view: CashView, moves: Sequence[str]) -> str:
        say, words = narrator.say, [move.split() for move in moves]
        cards = [narrator.card_name(move[1]) for move in words if move[0] == "load"]
        targets = [narrator.name(view, int(move[1])) for move in words if move[0] == "aim"]
        lines = [say("cash.note.loaded", cards=say.listed(cards))] if cards else []
        lines += [say("cash.chosen.aim", seats=say.listed(targets))] if targets else []
        lines += [say("cash.chosen.grenade") for move in words if move[-1] == "grenade"]
        for verb, *card in (move for move in words if move[0] not in ("load", "aim")):
            chosen = "silence" if verb == "pass" and view.stage != "telephone" else verb
            lines.append(say(f"cash.chosen.{chosen}", card=say.listed(map(narrator.card_name, card))))
        return "\n".join(lines)

    def count_of_three(self, view: CashView) -> Count | None:
        if view.stage == "telephone":
            return Count(view.choosing, ("pass", "call"), needs_company=True)
        return Count(view.choosing, ("stay", "withdraw")) if view.stage == "nerve" else None

    def count_sounds(self, language: str, number: int) -> list[str]:
        return ["count-three" if number == 3 else "count", f"voices/{language}-{number}"]

    def while_counting(self, moment: Moment, seconds: float) -> Moment:
        return moment._replace(key="count", time=seconds) if seconds < rhythm.BEAT and not moment.key else moment

    def draw_count(self, ui: Ui, view: CashView, number: int, seconds: float) -> None:
        CountedWord(ui.say(f"cash.count.{number}"), number, alarm.count_box(view), 0, seconds).draw(ui, seconds)

    def speaks_up(self, moves: Sequence[str]) -> bool:
        return any(move.startswith(("swap", "share")) for move in moves)

    def could_speak(self, view: CashView) -> list[int]:
        """Both powers are spent as they are shown, so only a gangster whose power is unknown can have either."""
        shown = {seat.power for seat in view.seats}
        split = not any(seat.shown.grenade and seat.shown.wounded for seat in view.seats)

        def could(seat: GangsterView) -> bool:
            swap = "specialist" not in shown and view.round < ROUNDS and _triple_hit(view, seat)
            return swap or ("tough" not in shown and split and (seat.shown.withdrew or seat.shown.wounded))

        return [seat.number for seat in view.seats if seat.alive and not seat.power and could(seat)]


def _triple_hit(view: CashView, seat: GangsterView) -> bool:
    shots = zip(seat.shown.cards, seat.shown.aims, strict=True)
    return any(card == "triple" and not view.seats[target - 1].shown.withdrew for card, target in shots)
