"""How each event of The Lone Gunslinger moves and sounds."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.bang.engine.view import BangView
from game.core.events import Event
from game.ui.games.bang import layout, pieces
from game.ui.kit.canvas import Point, around
from game.ui.kit.theme import GOLD, MINT, PAPER, SALMON
from game.ui.kit.words import Words
from game.ui.table.motion import Burst, Cue, Glide, Motion, Pointing, Shout, Tracer, card_shaped

NIGHTFALL = 1.8
_CARD_SOUNDS = {"beer": "glass", "saloon": "glass", "jail": "jail", "dynamite": "fuse", "indians": "arrows"}
_CARD_SOUNDS |= {"gatling": "gatling", "duel": "cock"}
# Cards that just go from one place to another: the sound, and how long the result is left to sink in.
_CARRIED = {
    "discard": ("deal", 0.05),
    "scrap": ("deal", 0.05),
    "take": ("deal", 0.25),
    "strip": ("shuffle", 0.1),
    "inherit": ("shuffle", 0.4),
    "answer": ("card", 0.35),
    "drink": ("glass", 0.6),
    "steal": ("deal", 0.5),
    "burn": ("card", 0.5),
    "pass-dynamite": ("fuse", 0.4),
    "freed": ("card", 0.3),
    "jailed": ("jail", 0.6),
}
# Words that rise from a seat, with a sprite, a sound, and their colour.
_SHOUTED = {
    "dodge": ("effects/ricochet", "ricochet", PAPER),
    "heal": ("tokens/heal", "", MINT),
    "wound": ("tokens/wound", "wound", SALMON),
    "death": ("effects/smoke", "death", SALMON),
    "reward": ("", "notes", GOLD),
    "penalty": ("", "refuse", SALMON),
}


class Cues:
    def __init__(self, say: Words, event: Event, before: BangView, after: BangView, tray: bool) -> None:
        self.say, self.key, self.args, self.before, self.after, self.tray = say, *event[:2], before, after, tray
        self.seat: int = self.args.get("seat", 1)
        self.face: Point = layout.portrait_box(self.seat).center
        self.cards: Sequence[str] = self.args.get("cards") or ([self.args["card"]] if "card" in self.args else [])

    def cue(self) -> Cue:
        if self.key in _CARRIED:
            sound, rest = _CARRIED[self.key]
            return self._carry(sound, rest)
        if self.key in _SHOUTED:
            return self._shout(*_SHOUTED[self.key])
        special: dict[str, Callable[[], Cue]] = {
            "draw": self._deal,
            "store": self._deal,
            "play": self._play,
            "play-at": self._play,
            "shot": self._shot,
            "test": self._test,
            "explode": self._explode,
            "night": self._reshuffle,
            "shuffle": self._reshuffle,
            "turn": self._turn,
            "pick": lambda: Cue(0.3, 0, sounds=[(0, "card")]),
        }
        return special.get(self.key, Cue)()

    def _ends(self, card: str) -> tuple[FRect, FRect]:
        origin = layout.find(self.before, card, self.args.get("target", self.seat), self.tray)
        return card_shaped(origin), card_shaped(layout.find(self.after, card, self.seat, self.tray))

    def _carry(self, sound: str, rest: float, dealt: bool = False) -> Cue:
        gap = min(0.11, 0.5 / len(self.cards))
        motions: list[Motion] = []
        lands = 0.36 + gap * (len(self.cards) - 1)
        for n, card in enumerate(self.cards):
            origin, goal = self._ends(card)
            stops = [
                (0 if not dealt else n * gap, layout.DECK if dealt else origin),
                (n * gap + 0.36, goal),
                (lands, goal),
            ]
            turning = (n * gap, n * gap + 0.25) if dealt else (-1, 0)
            motions.append(Glide(pieces.card_face(self.say, card), stops, pieces.BACK, turning))
        sounds = [(n * gap, sound) for n in range(min(4, len(self.cards)) if dealt else 1)]
        tooltip = pieces.card_tooltip(self.say, self.cards[0]) if len(self.cards) == 1 and not dealt else None
        return Cue(lands + rest, lands, motions, sounds, frozenset(() if dealt else self.cards), tooltip)

    def _deal(self) -> Cue:
        return self._carry("deal", 0.6 if self.key == "store" else 0.1, dealt=True) if self.cards else Cue()

    def _play(self) -> Cue:
        card, own = self.cards[0], self.before.seats[self.seat - 1].law
        kind = self.after.rules.card[card]
        origin, goal = card_shaped(layout.find(self.before, card, self.seat, self.tray)), self._ends(card)[1]
        # The player knows what the law has played; the gang's cards are held up to be read.
        shown, hold = around(layout.CENTRE, 116, 162), 0.1 if own else 0.6
        stops = [
            (0, origin),
            (0.32, shown),
            (0.32 + hold, shown),
            (0.56 + hold, goal if kind.border != "brown" else layout.DISCARDS),
        ]
        lands = stops[-1][0]
        motions: list[Motion] = [Glide(pieces.card_face(self.say, card), stops)]
        if self.args.get("target", self.seat) != self.seat:
            motions.insert(0, Pointing(*layout.sight_line(self.seat, self.args["target"]), 0.15, lands))
        sounds = [(0.25, "card"), (lands - 0.1, _CARD_SOUNDS.get(kind.name, "cock" if kind.reach else "deal"))]
        return Cue(lands + 0.05, lands, motions, sounds, frozenset([card]), pieces.card_tooltip(self.say, card))

    def _shot(self) -> Cue:
        muzzle, mark = layout.sight_line(self.seat, self.args["target"])
        motions = [Burst("effects/flash", muzzle, 96, 0, 0.25, flashy=True), Tracer(muzzle, mark, 0.02, 0.3)]
        return Cue(0.34, 0, motions, [(0, "shot")])

    def _test(self) -> Cue:
        motions: list[Motion] = []
        for n, card in enumerate(self.cards):
            shown = around((layout.CENTRE[0] + 122 * (n - (len(self.cards) - 1) / 2), layout.CENTRE[1]), 116, 162)
            stops = [(0, layout.DECK), (0.5, shown), (1.25, shown), (1.5, layout.DISCARDS)]
            motions.append(Glide(pieces.card_face(self.say, card), stops, pieces.BACK, (0.15, 0.55)))
        passed = self.args["passed"]
        verdict = self.say(f"bang.test.{self.args['what']}-{'passed' if passed else 'failed'}")
        motions.append(
            Shout(verdict, (layout.CENTRE[0], layout.CENTRE[1] + 106), 0.55, 1.5, MINT if passed else SALMON)
        )
        return Cue(
            1.5, 1.5, motions, [(0, "flip")], tooltip=pieces.card_tooltip(self.say, self.args["what"]), reveals=0.5
        )

    def _explode(self) -> Cue:
        middle = layout.seat_box(self.seat).center
        motions: list[Motion] = [
            Burst("effects/smoke", middle, 260, 0.25, 1.1),
            Burst("effects/blast", middle, 280, 0, 0.7, flashy=True),
        ]
        return Cue(1.1, 0.1, motions, [(0, "blast")])

    def _reshuffle(self) -> Cue:
        motions: list[Motion] = [
            Glide(pieces.BACK, [(0.08 * n, layout.DISCARDS), (0.08 * n + 0.3, layout.DECK)]) for n in range(6)
        ]
        if self.key == "shuffle":
            return Cue(NIGHTFALL, NIGHTFALL, motions, [(0, "shuffle")])
        motions.append(Burst("tokens/moon", layout.CENTRE, 150, 0.6, NIGHTFALL))
        return Cue(NIGHTFALL, NIGHTFALL, motions, [(0, "shuffle"), (0.5, "night")])

    def _turn(self) -> Cue:
        return Cue(0.4, 0, sounds=[(0, "turn")] if self.after.seats[self.seat - 1].law else [])

    def _shout(self, sprite: str, sound: str, colour: str) -> Cue:
        seconds = 1.1 if self.key in ("death", "reward", "penalty") else 0.65
        words = self.say(f"bang.shout.{self.key}", count=self.args.get("count", 1))
        motions: list[Motion] = [Burst(sprite, self.face, 104, 0, seconds)] if sprite else []
        motions.append(Shout(words, layout.cards_box(self.seat).center, 0, seconds, colour, 22))
        return Cue(seconds, 0.05, motions, [(0, sound)] if sound else [])
