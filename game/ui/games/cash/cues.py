"""How each event of Ca$h 'n Gun$ moves and sounds."""

from collections import Counter
from collections.abc import Callable, Sequence

from game.cash.catalog import FATAL_WOUND
from game.cash.view import CashView
from game.core.events import Event
from game.ui.games.cash import alarm, layout, pieces, tray
from game.ui.games.cash.layout import Seat
from game.ui.games.cash.motions import STONE_LANDS, Bullet, Caption, Count, Fall, Gloom
from game.ui.games.cash.notes import Remainder, TossedNote
from game.ui.games.cash.rhythm import BEAT, FLIGHT, PULLS, STEADYING
from game.ui.games.cash.routes import routes, shown_aims
from game.ui.kit.canvas import Point, around, square
from game.ui.kit.cards import Pose
from game.ui.kit.theme import GOLD, INK, MINT, PAPER, SALMON
from game.ui.table.motion import Burst, Cue, Drop, Flight, Motion, Shout, Toss
from game.ui.table.narrator import Narrator

_MOURNING = 1.7
# Words that rise from a gangster, with a sprite, a sound, and their colour.
_SHOUTED = {
    "grenade": ("tokens/grenade", "fuse", GOLD),
    "join": ("", "cock", MINT),
    "swap": ("", "card", GOLD),
    "second-gun": ("", "cock", GOLD),
}
# Events that the board shows by itself, or that are only heard and given time to be read.
_HEARD = {"round": (0.5, "turn"), "all-stay": (0.6, "cock"), "ring": (1.1, "telephone"), "no-call": (1, "click")}
_HEARD |= {"no-split": (1.2, "refuse"), "any-powers": (1, "tap")}


class Cues:
    def __init__(self, narrator: Narrator[CashView], event: Event, before: CashView, after: CashView) -> None:
        self.narrator, self.say = narrator, narrator.say
        self.key, self.args, self.before, self.after = event.key, event.args, before, after

    def cue(self) -> Cue:
        if self.key in _SHOUTED:
            return self._announce(*_SHOUTED[self.key])
        if self.key in _HEARD:
            seconds, sound = _HEARD[self.key]
            return Cue(seconds, 0, sounds=[(0, sound)])
        special: dict[str, Callable[[], Cue]] = {
            "loot": self._loot,
            "load": self._load,
            "count": self._count,
            "aims": lambda: Cue(1.2, STEADYING, sounds=[(STEADYING, "cock")]),
            "withdraw": self._withdraw,
            "clicks": self._volley,
            "triples": self._volley,
            "bangs": self._volley,
            "wound": self._wound,
            "death": self._death,
            "blast": self._blast,
            "power": self._power,
            "call": self._call,
            "split": self._split,
            "recap": lambda: Cue(4, 0, sounds=[(0, "card")], covers=True),
        }
        return special.get(self.key, Cue)()

    def _seat(self, number: int = 0) -> Seat:
        return Seat(len(self.after.seats), number or self.args["seat"])

    def _shout(self, seat: Seat, colour: str, start: float, end: float) -> Shout:
        words = self.say(f"cash.shout.{self.key}", count=self.args.get("count", 1))
        return Shout(words, seat.speech, start, end, colour, 20)

    def _announce(self, sprite: str, sound: str, colour: str) -> Cue:
        motions: list[Motion] = [Burst(sprite, self._seat().face, 130, 0, 1.1)] if sprite else []
        return Cue(1.1, 0, [*motions, self._shout(self._seat(), colour, 0, 1.1)], [(0, sound)])

    def _loot(self) -> Cue:
        heights, hand = Counter(self.before.loot), around(layout.GODFATHER.center, 50, 24)
        motions: list[Motion] = []
        for n, note in enumerate(self.args["notes"]):
            goal = layout.note_box(note, heights[note])
            motions.append(TossedNote(note, [(0.1 * n, hand), (0.1 * n + 0.5, goal), (0.91, goal)]))
            heights[note] += 1
        return Cue(1, 0.9, motions, [(0.2, "notes")])

    def _load(self) -> Cue:
        seat, card = self._seat(), self.args["card"]
        secrets = self.after.seats[seat.number - 1].secrets
        start = tray.bullet_pose(self.after, card) if self.after.viewer == seat.number else Pose(*seat.face, 30)
        goal = seat.card(len(secrets.loaded) - 1 if secrets else 0)
        flight = Flight(pieces.bullet_face(self.say, card), [(0, start), (0.35, goal)])
        return Cue(0.35, 0.35, [flight], [(0, "card")])

    def _count(self) -> Cue:
        box, motions = alarm.count_box(self.before), list[Motion]()
        motions += [Count(self.say(f"cash.count.{n}"), n, box, BEAT * (n - 1), BEAT * n) for n in (1, 2, 3)]
        # The guns swing, or the cowards duck, on "three".
        return Cue(BEAT * 2.1, 0, motions, [(0, "count"), (BEAT, "count"), (2 * BEAT, "count-three")])

    def _withdraw(self) -> Cue:
        motions: list[Motion] = []
        for seat in map(self._seat, self.args["seats"]):
            held = seat.shame.scale_by(1.7).move_to(center=seat.figure.midtop).move(0, 36)
            stops = [(0.2, square(held.center, 12)), (0.4, held), (0.6, held), (0.9, seat.shame)]
            motions += [Toss("tokens/shame", stops, ("shame", seat.number)), self._shout(seat, GOLD, 0, 1)]
        return Cue(1, 0, motions, [(0, "duck")])

    def _volley(self) -> Cue:
        lines, pulls = routes(self.after, shown_aims(self.after)), PULLS[self.key]
        motions: list[Motion] = []
        for aim, path in lines.items():
            card = self.after.seats[aim.seat - 1].shown.cards[aim.gun]
            if not card or self.before.seats[aim.seat - 1].shown.cards[aim.gun]:
                continue
            muzzle: Point = (path[0].x, path[0].y)
            if self.key == "clicks":
                words = self.say("cash.shout.click" if card == "click" else "cash.shout.wasted")
                gun = self._seat(aim.seat).gun(aim.gun)
                motions.append(Burst("effects/smoke", muzzle, 56, pulls[0], 1, rises=20))
                motions.append(Shout(words, (gun.x, gun.y - 24), pulls[0], 1.1, PAPER, 17))
                continue
            motions.append(Burst("effects/smoke", muzzle, 84, pulls[-1] + 0.1, pulls[-1] + 0.9, rises=36))
            for at in pulls:
                motions += [
                    Bullet(path, at, at + FLIGHT),
                    Burst("effects/flash", muzzle, 150, at, at + 0.2, flashy=True),
                    Burst("tokens/wound", (path[-1].x, path[-1].y), 84, at + FLIGHT, at + FLIGHT + 0.26, flashy=True),
                ]
        sound = {"clicks": "click", "triples": "triple", "bangs": "shot"}[self.key]
        return Cue(0.9 if self.key == "clicks" else pulls[-1] + FLIGHT + 0.14, 0, motions, [(pulls[0], sound)])

    def _wound(self) -> Cue:
        seat = self._seat()
        if self.after.seats[seat.number - 1].wounds >= FATAL_WOUND:  # a death or the Unbreakable comes next
            return Cue(0, 0, [], [(0, "wound")])
        return Cue(self._aftermath(), 0, [self._shout(seat, SALMON, 0, 1)], [(0, "wound")])

    def _death(self) -> Cue:
        seat, rich = self._seat(), self.before.seats[self.args["seat"] - 1].money > 0
        motions: list[Motion] = [
            Fall(seat, self.narrator.portrait(self.after, seat.number), _MOURNING, ("body", seat.number))
        ]
        if not any(not other.alive and other.shown.wounded for other in self.before.seats):
            motions.insert(0, Gloom(0, _MOURNING))
        for n, drift in enumerate((230, 120, 180, 70) if rich else ()):
            pocket = around(seat.plate.move(-50 * seat.side, 14).center, 40, 19)
            motions.append(Drop("cash/notes/10", pocket, 0.07 * n, 0.8 + 0.07 * n, -seat.side * drift))
        for x in (seat.tombstone.left, seat.tombstone.right):
            motions.append(Burst("effects/smoke", (x, seat.plate.y - 16), 80, STONE_LANDS, _MOURNING, rises=14))
        words = self.say("cash.shout.death")
        motions.append(Shout(words, seat.speech, STONE_LANDS, _MOURNING + 0.2, INK, 24, SALMON))
        return Cue(self._aftermath(), 0, motions, [(0.2, "death")])

    def _aftermath(self) -> float:
        """The rules tell of casualties in seat order. Only the last takes time, so that all are seen together."""
        seats = self.after.seats
        shots = [shot for seat in seats for shot in zip(seat.shown.aims, seat.shown.cards, strict=True)]
        live = [(target, card) for target, card in shots if not seats[target - 1].shown.withdrew]
        by_bangs, by_triples = ({target for target, card in live if card == kind} for kind in ("bang", "triple"))
        hit = by_bangs or by_triples
        exploding = any(seat.shown.grenade and seat.shown.wounded for seat in seats)
        unhurt = [seat for seat in seats if seat.alive and not (seat.shown.withdrew or seat.shown.wounded)]
        if any(seat.number > self.args["seat"] and (exploding or seat.number in hit) for seat in unhurt):
            return 0
        fallen = [seat for seat in seats if not seat.alive and seat.shown.wounded and (exploding or seat.number in hit)]
        return _MOURNING if fallen else 0.8

    def _blast(self) -> Cue:
        held, lands = self._seat().held, square(layout.CENTRE, 90)
        motions: list[Motion] = [
            Toss("tokens/grenade", [(0, held), (0.5, lands), (0.8, lands)]),
            Burst("effects/smoke", layout.CENTRE, 440, 1, 1.9),
            Burst("effects/blast", layout.CENTRE, 480, 0.8, 1.5, flashy=True),
        ]
        return Cue(1.1, 0.8, motions, [(0, "fuse"), (0.8, "blast")])

    def _power(self) -> Cue:
        seat, shown, power = self._seat(), layout.SHOWN_CARD, self.args["power"]
        stops = [(0, Pose(*seat.face, 30)), (0.45, shown), (2.1, shown), (2.4, Pose(*seat.badge(0).center, 32))]
        flight = Flight(pieces.power_face(self.say, power), stops, pieces.BACK, (0.1, 0.45))
        return Cue(2.4, 2.4, [flight, Caption(self.say(f"cash.effect.{power}"), 0.4, 2.2)], [(0.2, "power")])

    def _call(self) -> Cue:
        phone, shown = Pose(*layout.TELEPHONE.center, 30), layout.SHOWN_CARD
        face = pieces.secret_face(self.say, cop=True)._replace(footer=self.say("cash.calls", count=self.after.calls))
        return Cue(1.8, 0.4, [Flight(face, [(0, phone), (0.4, shown), (1.5, shown), (1.8, phone)])], [(0, "power")])

    def _split(self) -> Cue:
        sharers: Sequence[int] = self.args["seats"]
        owed, heights = dict.fromkeys(sharers, self.args["money"]), Counter(self.before.loot)
        paid = sorted((heights - Counter(self.after.loot)).elements(), reverse=True)
        gap = min(0.09, 0.5 / len(paid))
        lands = 1 + gap * len(paid)
        motions: list[Motion] = []
        for n, note in enumerate(paid):
            number = max(owed, key=owed.__getitem__)
            owed[number] -= note
            heights[note] -= 1
            start, seat = layout.note_box(note, heights[note]), self._seat(number)
            hands, pocket = around(seat.who, 92, 44).move(n % 3 * 9 - 9, -14), around(seat.money.center, 30, 14)
            stops = [(0, start), (gap * n, start), (gap * n + 0.78, hands), (lands - 0.2, hands), (lands, pocket)]
            motions.insert(0, TossedNote(note, stops, Remainder(self.after.loot)))
        gain = f"+{self.say.money(self.args['money'])}"
        motions += [Shout(gain, self._seat(seat).speech, lands - 0.1, lands + 0.9, INK, 22, MINT) for seat in sharers]
        return Cue(lands + 0.7, lands, motions, [(0, "notes")])
