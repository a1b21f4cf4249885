"""How each event of Ca$h 'n Gun$ moves and sounds."""

from collections import Counter
from collections.abc import Sequence

from game.cash.view import CashView
from game.core.events import Event
from game.ui.games.cash import pieces
from game.ui.games.cash.notes import SlidingNote
from game.ui.kit.canvas import Point, around
from game.ui.kit.theme import GOLD, MINT, PAPER, SALMON
from game.ui.kit.words import Words
from game.ui.table.motion import Burst, Cue, Glide, Motion, Shout, Tracer

BEAT = 0.45  # of the godfather's count
SWING = 0.3
# Words that rise from a gangster, with a sprite, a sound, and their colour.
_SHOUTED = {
    "wound": ("tokens/wound", "wound", SALMON),
    "death": ("effects/smoke", "death", SALMON),
    "grenade": ("tokens/grenade", "fuse", GOLD),
    "withdraw": ("tokens/shame", "duck", GOLD),
    "join": ("", "cock", MINT),
    "swap": ("", "card", GOLD),
    "second-gun": ("", "cock", GOLD),
}
# Events that are only heard, and given time to be read.
_HEARD = {"round": (0.6, "turn"), "all-stay": (0.7, "cock"), "ring": (1.1, "telephone"), "no-call": (1, "click")}
_HEARD |= {"no-split": (1.2, "refuse"), "any-powers": (1, "tap")}


class Cues:
    def __init__(self, say: Words, event: Event, before: CashView, after: CashView) -> None:
        self.say, self.key, self.args, self.before, self.after = say, event.key, event.args, before, after
        self.seats = len(after.seats)

    def cue(self) -> Cue:
        if self.key in _SHOUTED:
            return self._shout(*_SHOUTED[self.key])
        if self.key in _HEARD:
            seconds, sound = _HEARD[self.key]
            return Cue(seconds, 0, sounds=[(0, sound)])
        special = {
            "loot": self._loot,
            "count": self._count,
            "aims": lambda: Cue(1.3, 0, sounds=[(0, "cock")]),
            "clicks": self._volley,
            "triples": self._volley,
            "bangs": self._volley,
            "blast": self._blast,
            "power": self._power,
            "call": self._call,
            "split": self._split,
        }
        return special.get(self.key, Cue)()

    def _face(self, seat: int) -> Point:
        return pieces.figure_box(self.seats, seat).center

    def _loot(self) -> Cue:
        heights = Counter(self.before.loot)
        motions: list[Motion] = []
        for n, note in enumerate(self.args["notes"]):
            goal = pieces.note_box(note, heights[note])
            stops = [(0.12 * n, around(pieces.GODFATHER.center, 48, 23)), (0.12 * n + 0.45, goal), (0.95, goal)]
            motions.append(SlidingNote(note, stops))
            heights[note] += 1
        return Cue(1.2, 0.95, motions, [(0.2, "notes")])

    def _count(self) -> Cue:
        words = [self.say(f"cash.count.{n}") for n in (1, 2, 3)]
        where = (pieces.CENTRE[0], pieces.CENTRE[1] - 2)
        motions: list[Motion] = [
            Shout(word, where, BEAT * n, BEAT * (n + 1), GOLD, 40 + 6 * n) for n, word in enumerate(words)
        ]
        return Cue(BEAT * 2.6, 0, motions, [(0, "count"), (BEAT, "count"), (2 * BEAT, "count-three")])

    def _volley(self) -> Cue:
        motions: list[Motion] = []
        fired: Counter[int] = Counter()
        for seat, target, card in self.args["shots"]:
            aims = self.after.seats[seat - 1].shown.aims
            gun = min(len(aims) - 1, aims.index(target) + fired[seat])
            fired[seat] += 1
            muzzle, mark = pieces.sight_line(self.seats, seat, target, gun)
            if self.key == "clicks":
                words = self.say("cash.shout.click" if card == "click" else "cash.shout.wasted")
                motions += [Burst("effects/smoke", muzzle, 56, 0.1, 0.9), Shout(words, muzzle, 0.1, 1.1, PAPER, 16)]
                continue
            for at in (0.3, 0.49, 0.68) if self.key == "triples" else (0.3,):
                motions += [
                    Burst("effects/flash", muzzle, 96, at, at + 0.22, flashy=True),
                    Tracer(muzzle, mark, at, at + 0.25),
                ]
        sound = {"clicks": "click", "triples": "triple", "bangs": "shot"}[self.key]
        return Cue(0.7 if self.key == "bangs" else 1.1, 0, motions, [(0.1 if self.key == "clicks" else 0.3, sound)])

    def _blast(self) -> Cue:
        motions: list[Motion] = [
            Burst("effects/smoke", pieces.CENTRE, 380, 0.3, 1.4),
            Burst("effects/blast", pieces.CENTRE, 400, 0, 0.8, flashy=True),
        ]
        return Cue(1.4, 0.1, motions, [(0, "blast")])

    def _power(self) -> Cue:
        seat, shown = around(self._face(self.args["seat"]), 30, 42), around(pieces.CENTRE, 170, 238)
        face, stops = (
            pieces.power_face(self.say, self.args["power"]),
            [(0, seat), (0.45, shown), (2, shown), (2.3, seat)],
        )
        glide = Glide(face, stops, pieces.BACK, (0.1, 0.45))
        return Cue(2.3, 2.3, [glide], [(0.2, "power")], tooltip=pieces.power_tooltip(self.say, self.args["power"]))

    def _call(self) -> Cue:
        phone, shown = around(pieces.TELEPHONE.center, 30, 42), around(pieces.CENTRE, 170, 238)
        face = pieces.secret_face(self.say, cop=True)._replace(footer=self.say("cash.calls", count=self.after.calls))
        return Cue(1.8, 0.4, [Glide(face, [(0, phone), (0.4, shown), (1.5, shown), (1.8, phone)])], [(0, "power")])

    def _split(self) -> Cue:
        sharers: Sequence[int] = self.args["seats"]
        owed = dict.fromkeys(sharers, self.args["money"])
        paid = sorted((Counter(self.before.loot) - Counter(self.after.loot)).elements(), reverse=True)
        gap = min(0.1, 0.7 / len(paid))
        lands = 0.5 + gap * len(paid)
        motions: list[Motion] = []
        for n, note in enumerate(paid):
            seat = max(owed, key=owed.__getitem__)
            owed[seat] -= note
            pocket = around((self._face(seat)[0], self._face(seat)[1] + 70), 58, 28)
            stops = [(0, pieces.note_box(note)), (gap * n, pieces.note_box(note)), (gap * n + 0.5, pocket)]
            motions.append(SlidingNote(note, stops))
        gain = f"+{self.say.money(self.args['money'])}"
        motions += [Shout(gain, self._face(seat), lands, lands + 0.9, MINT) for seat in sharers]
        return Cue(lands + 0.9, lands, motions, [(0, "notes")], frozenset([self.after.loot]))

    def _shout(self, sprite: str, sound: str, colour: str) -> Cue:
        seconds = 0.7 if self.key == "wound" else 1.2
        words = self.say(f"cash.shout.{self.key}", count=self.args.get("count", 1))
        motions: list[Motion] = []
        for seat in self.args.get("seats") or [self.args["seat"]]:
            x, y = self._face(seat)
            motions += [Burst(sprite, (x, y), 96, 0, seconds)] * bool(sprite) + [
                Shout(words, (x, y + 44), 0, seconds, colour, 18)
            ]
        return Cue(seconds, 0, motions, [(0, sound)])
