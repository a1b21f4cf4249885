"""How each event of Showdown moves and sounds."""

from collections.abc import Hashable

from game.core.events import Event
from game.showdown.view import RIVER, ShowdownView
from game.ui.games.showdown import layout, pieces
from game.ui.games.showdown.motions import Hush, Plunge, Rays, Tremble, Tumble
from game.ui.games.showdown.reading import face_down
from game.ui.kit.cards import Pose
from game.ui.kit.theme import BLOOD, GOLD, MINT, SALMON, TEAL
from game.ui.kit.words import Words
from game.ui.table.hand import fan
from game.ui.table.motion import Burst, Cue, Flight, Motion, Shout, Toss

REVEAL = 1.15  # when a flipped card shows its face; until then, every flip is the same
IMPACT = 0.18  # when a Hit reaches the robot
SPLASH = 1.45  # when a sinking card meets the water
_FLIP_SOUNDS = {"hit": "hit", "beartrap": "trap", "blank": "click", "battery": "battery"}
_FLIP_RAYS = {"hit": BLOOD, "beartrap": "#e8903a", "battery": TEAL}


class Cues:
    def __init__(
        self, say: Words, before: ShowdownView, after: ShowdownView, fanned: int | None, has_tray: bool
    ) -> None:
        """`fanned` is the seat whose hand is the fan."""
        self._say, self._before, self._after, self._fanned = say, before, after, fanned
        self._has_tray = has_tray

    def cue(self, event: Event) -> Cue:
        args = event.args
        match event.key:
            case "stack":
                return self._stack(args["seat"])
            case "bid":
                return Cue(0.8, sounds=[(0, "bid")])
            case "fold":
                return Cue(0.8, sounds=[(0, "duck")])
            case "flip":
                return self._flip(args["pile"], args["card"])
            case "drain":
                return self._drain(event)
            case "charge":
                return self._charge(event)
            case "hit":
                return self._hit(event)
            case "made":
                rays = _behind(Rays(layout.head(args["seat"]), 230, GOLD, 0, 1.1))
                return Cue(1.1, 0, [rays, self._shout(event, MINT, 1.1, 40)], [(0, "power")])
            case "gather":
                return self._gather()
            case "sink":
                return self._sink(args["seat"])
            case "over":
                return self._over()
            case "round":
                return Cue(0.6, sounds=[(0, "turn")])
        return Cue(0.7 if event.key in ("must-flip", "lost") else 0)

    def _held(self, view: ShowdownView, seat: int, place: int) -> Pose:
        if seat == self._fanned:
            return fan(len(view.seats[seat - 1].hand))[place]
        return layout.held(seat, place, self._has_tray)

    def _leaving(self, seat: int, card: str | None) -> int:
        """The place in the hand that a card leaves. One that the viewer does not know is always the last."""
        hand = self._before.seats[seat - 1].hand
        return hand.index(card) if card and card in hand else len(hand) - 1

    def _shout(self, event: Event, colour: str, seconds: float, size: int = 26) -> Shout:
        words = self._say(f"showdown.shout.{event.key}", count=event.args.get("count", 0))
        return Shout(words, layout.shout(event.args["seat"]), 0, seconds, colour, size)

    def _stack(self, seat: int) -> Cue:
        card = self._after.seats[seat - 1].stack[0]
        place, goal = self._leaving(seat, card), layout.pile(seat, len(face_down(self._before, seat)))
        stops = [(0, self._held(self._before, seat, place)), (0.45, goal)]
        flight = Flight(pieces.seen(self._say, card), stops, hides=("hand", seat, place))
        return Cue(0.55, 0.45, [flight], [(0.33, "card")])

    def _flip(self, pile: int, card: str) -> Cue:
        before, face, held = self._before, pieces.card_face(self._say, card), layout.SPOTLIGHT
        origin = layout.pile(pile, len(face_down(before, pile)) - 1)
        slot, thrust = layout.flips(before.bid)[len(before.flips)], held._replace(width=held.width * 1.12)
        stops = [(0, origin), (0.7, held), (1.02, held), (1.24, thrust), (1.4, held), (1.95, held), (2.35, slot)]
        motions: list[Motion] = [Hush(0, 2.2)]
        if card in _FLIP_RAYS:
            motions.append(Rays(held.centre, 270, _FLIP_RAYS[card], REVEAL, 1.95))
        else:
            motions += [
                Burst("effects/smoke", (held.x + x, held.y + 90), 190, REVEAL, 2, rises=50) for x in (-130, 130)
            ]
        motions.append(Flight(face, stops, pieces.BACK, (2 * REVEAL - 1.28, 1.28), hides=("pile", pile)))
        motions.append(Tremble(pieces.BACK, held, 0.7, 1.02))
        sounds = [(0, "deal"), (0.5, "cock"), (1, "flip"), (REVEAL, _FLIP_SOUNDS[card])]
        return Cue(2.35, 2.35, motions, sounds, reveals=REVEAL)

    def _drain(self, event: Event) -> Cue:
        seat = event.args["seat"]
        lost = range(self._after.seats[seat - 1].energy, self._before.seats[seat - 1].energy)
        motions: list[Motion] = [self._shout(event, SALMON, 1.2, 30)]
        for turn, place in enumerate(reversed(lost)):
            cell, goes = layout.cell(seat, place), 0.05 + 0.2 * turn
            motions += [
                Toss("tokens/cell", [(0, cell), (goes, cell)]),
                Burst("effects/spark", cell.center, 80, goes, goes + 0.25, flashy=True),
                Tumble("tokens/cell", cell, goes, goes + 1, 50 - 45 * turn),
            ]
        return Cue(1.2, 0, motions, [(0.05 + 0.2 * turn, "click") for turn in range(len(lost))])

    def _charge(self, event: Event) -> Cue:
        seat = event.args["seat"]
        cell = layout.cell(seat, self._before.seats[seat - 1].energy)
        source = cell.scale_by(2.5).move_to(center=layout.flips(self._before.bid)[len(self._before.flips) - 1].centre)
        spark = Burst("effects/spark", cell.center, 110, 0.5, 0.9, flashy=True)
        return Cue(0.9, 0.55, [Toss("tokens/cell", [(0, source), (0.55, cell)]), spark, self._shout(event, MINT, 0.9)])

    def _hit(self, event: Event) -> Cue:
        """The card itself leaves the row of flips, and strikes the robot."""
        seat, place = event.args["seat"], len(self._before.flips) - 1
        (x, y), way = layout.head(seat), layout.outwards(seat)
        slot, blow = layout.flips(self._before.bid)[place], layout.blow(seat)
        stops = [(0, slot), (2 * IMPACT, blow), (0.6, blow), (1.1, slot)]
        motions: list[Motion] = [
            _behind(Rays((x, y), 230, BLOOD, IMPACT, 1)),
            Burst("effects/flash", (x - way * 50, y), 230, IMPACT, IMPACT + 0.35, flashy=True),
            Flight(pieces.card_face(self._say, "hit"), stops, hides=("flipped", place)),
            Burst("effects/smoke", (x, y - 70), 130, 0.45, 1.4, rises=50),
            self._shout(event, SALMON, 1.2, 40),
        ]
        return Cue(1.2, 0, motions, [(IMPACT, "wound")])

    def _gather(self) -> Cue:
        """Each card goes home from where it lies: its stack, or the row of flips."""
        before, say = self._before, self._say
        slots, motions = layout.flips(before.bid), list[Motion]()
        for pile in (1, RIVER, 2):
            flipped = [(card, slots[n]) for n, (source, card) in enumerate(before.flips) if source == pile]
            lying = [(card, layout.pile(pile, n)) for n, card in enumerate(face_down(before, pile))]
            if pile == RIVER:
                for n, (card, origin) in enumerate(flipped, len(lying)):
                    stops = [(0, origin), (0.55, layout.pile(RIVER, n))]
                    motions.append(_turning_down(say, card, stops, ("river", n)))
                continue
            hand = self._after.seats[pile - 1].hand
            for n, (held, origin) in enumerate([*lying, *flipped], len(before.seats[pile - 1].hand)):
                # A hidden hand takes its cards back at the end, so that their places say nothing.
                place = hand.index(held) if held and held in hand else n
                stops = [(0, origin), (0.55, self._held(self._after, pile, place))]
                if held and not hand[place]:
                    motions.append(_turning_down(say, held, stops, ("hand", pile, place)))
                else:
                    motions.append(Flight(pieces.seen(say, held), stops, hides=("hand", pile, place)))
        return Cue(0.65, 0, motions, [(0, "deal")])

    def _sink(self, seat: int) -> Cue:
        card = self._after.seats[seat - 1].lost[-1]
        place, above = self._leaving(seat, card), layout.OVER_THE_RIVER
        goal, splash = layout.pile(RIVER, len(self._before.river)), layout.SPLASH
        lets_go, life = SPLASH - 0.22, layout.life(seat, len(self._after.seats[seat - 1].hand))
        stops = [(0, self._held(self._before, seat, place)), (0.7, above), (lets_go - 0.2, above), (lets_go, above)]
        hides = "hand", seat, place
        motions: list[Motion] = [
            Hush(0, SPLASH),
            _turning_down(self._say, card, stops, hides) if card else Flight(pieces.BACK, stops, hides=hides),
            Plunge(pieces.BACK, above, goal, lets_go, SPLASH, hides),
            Burst("showdown/splash", splash.center, splash.w, SPLASH - 0.03, SPLASH + 0.55, rises=14),
            Tumble(pieces.BACK, life, SPLASH, SPLASH + 1, -50 * layout.outwards(seat)),
        ]
        sounds = [(0, "deal"), (SPLASH - 0.04, "splash"), (SPLASH + 0.4, "shuffle")]
        return Cue(SPLASH + 0.9, SPLASH, motions, sounds)

    def _over(self) -> Cue:
        motions: list[Motion] = []
        for seat in (1, 2):
            x, y = layout.head(seat)
            if seat in (self._after.winners or ()):
                crown = layout.crown(seat)
                stops = [(0.3, crown.scale_by(2).move_to(center=layout.SPOTLIGHT.centre)), (1.1, crown), (2.2, crown)]
                motions += [_behind(Rays((x, y), 260, GOLD, 0.8, 2.2)), Toss("tokens/crown", stops, hides="crown")]
            else:
                motions.append(Burst("effects/blast", (x, y), 320, 0, 0.8, flashy=True))
                for n, side in enumerate((-60, 50, -10)):
                    motions.append(Burst("effects/smoke", (x + side, y), 150, 0.4 + 0.3 * n, 1.5 + 0.3 * n, rises=110))
        return Cue(2.2, 0, motions)


def _behind(motion: Motion) -> Motion:
    motion.under = True
    return motion


def _turning_down(say: Words, card: str, stops: list[tuple[float, Pose]], hides: Hashable) -> Flight:
    """It turns face down on the last leg of its way."""
    (start, _), (end, _) = stops[-2:]
    return Flight(pieces.card_face(say, card), stops, pieces.BACK, (start + (end - start) * 0.6, start), hides)
