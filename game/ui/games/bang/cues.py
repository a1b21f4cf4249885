"""How each event of The Lone Gunslinger moves and sounds.

A cue is over as soon as its point is made, and its cards and words finish their flight while the next one begins.
"""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Vector2

from game.bang.engine.effects import Everyone
from game.bang.engine.view import BangView
from game.core.events import Event
from game.ui.games.bang import layout, pieces, seats
from game.ui.games.bang.sight_lines import sight_line
from game.ui.games.bang.whereabouts import Lifted, find, lift
from game.ui.kit.canvas import Point
from game.ui.kit.cards import Pose
from game.ui.kit.theme import GOLD, INK, MINT, PAPER, RUST, SALMON, WHITE
from game.ui.kit.words import Words
from game.ui.table.motion import Arrow, Burst, Cue, Drop, Flight, Motion, Shout, Tracer

NIGHTFALL = 1.3
_FLIGHT = 0.42
_SECOND_FRAME = 0.025  # a new view lands no sooner, so that a worker can find its intents in between
_CARD_SOUNDS = {"beer": "glass", "saloon": "glass", "jail": "jail", "dynamite": "fuse", "indians": "arrows"}
_CARD_SOUNDS |= {"gatling": "gatling", "duel": "cock", "punch": "punch", "brawl": "punch", "howitzer": "blast"}
_CARD_SOUNDS |= {"whisky": "glass", "tequila": "glass", "canteen": "glass"}
# Cards that just go from one place to another: the sound, and how long the next event waits.
_CARRIED = {
    "discard": ("deal", 0.1),
    "scrap": ("deal", 0.05),
    "take": ("deal", 0.18),
    "strip": ("shuffle", 0.2),
    "inherit": ("shuffle", 0.5),
    "answer": ("card", 0.22),
    "drink": ("glass", 0.5),
    "steal": ("deal", 0.5),
    "burn": ("card", 0.45),
    "pass-dynamite": ("fuse", 0.25),
    "freed": ("card", 0.1),
    "jailed": ("jail", 0.3),
    "pay": ("deal", 0.25),
    "defend": ("card", 0.22),
    "forfeit": ("card", 0.4),
    "discard-on-deck": ("deal", 0.15),
    "draw-discards": ("deal", 0.4),
}
# Words that rise from a seat, with a sprite, a sound, their colour, and how long the next event waits.
_SHOUTED = {
    "dodge": ("effects/ricochet", "ricochet", PAPER, 0.28),
    "heal": ("tokens/heal", "", MINT, 0.25),
    "wound": ("tokens/wound", "wound", RUST, 0.36),
    "reward": ("", "notes", GOLD, 0.5),
    "no-reward": ("", "", PAPER, 0.3),
    "penalty": ("", "refuse", SALMON, 0.7),
    "spend-life": ("", "wound", RUST, 0.36),
    "extra-turn": ("", "turn", GOLD, 0.6),
    "rise": ("effects/smoke", "night", MINT, 0.9),
    "ghost-rises": ("effects/smoke", "night", MINT, 0.6),
}
_TOGETHER = 0.3  # the share of its time that an event gets when it happens to everyone
_READING = 1.15  # how long words stay up


class Cues:
    def __init__(self, say: Words, event: Event, before: BangView, after: BangView, has_fan: bool) -> None:
        self.say, self.key, self.args, self.before, self.after, self.has_fan = say, *event[:2], before, after, has_fan
        self.seat: int = self.args.get("seat") or after.turn
        self.face: Point = layout.face(after, self.seat)
        self.cards: Sequence[str] = self.args.get("cards") or ([self.args["card"]] if self.args.get("card") else [])

    def cue(self) -> Cue:
        special: dict[str, Callable[[], Cue]] = {
            "draw": self._deal,
            "store": self._deal,
            "play": self._play,
            "play-at": self._play,
            "use": self._play,
            "use-at": self._play,
            "act": self._point,
            "copy": self._point,
            "give-life": self._point,
            "shot": self._shot,
            "event-shot": self._shot,
            "guess": self._guess,
            "new-event": self._new_event,
            "ghost-leaves": self._ghost_leaves,
            "duty": lambda: Cue(0.4),
            "test": self._test,
            "explode": self._explode,
            "death": self._death,
            "ability": self._ability,
            "night": self._reshuffle,
            "shuffle": self._reshuffle,
            "turn": self._turn,
            "pick": lambda: Cue(0.2, 0, sounds=[(0, "card")]),
        }
        if self.key in _CARRIED:
            cue = self._carry(*_CARRIED[self.key])
        elif self.key in _SHOUTED:
            cue = self._shout(*_SHOUTED[self.key])
        else:
            cue = special.get(self.key, Cue)()
        if self.key in ("shot", "answer", "dodge", "wound", "heal") and self._is_for_everyone():
            cue.seconds *= _TOGETHER
        cue.lands = max(cue.lands, min(cue.seconds, _SECOND_FRAME))
        return cue

    def _is_for_everyone(self) -> bool:
        kind = self.after.rules.card.get(self.after.resolving or "")
        return kind is not None and isinstance(kind.effect, Everyone)

    def _lift(self, card: str) -> Lifted:
        return lift(self.before, self.after, card)

    def _carry(self, sound: str, seconds: float, dealt: bool = False) -> Cue:
        gap = min(0.08, 0.4 / len(self.cards))
        motions: list[Motion] = []
        for n, card in enumerate(self.cards):
            lifted = self._lift(card)
            origin = find(self.before, lifted, self.args.get("target", self.seat), self.has_fan)
            goal, start = find(self.after, lifted, self.seat, self.has_fan), n * gap
            stops = [(start, origin), (start + _FLIGHT, goal)]
            turning = (start, start + 0.24) if dealt else (-1, 0)
            face = pieces.card_face(self.say, card)
            motions.append(Flight(face, stops if dealt else [(0, origin), *stops], pieces.BACK, turning, hides=lifted))
        sounds = [(n * gap, sound) for n in range(min(3, len(self.cards)) if dealt else 1)]
        return Cue(seconds, 0, motions, sounds)

    def _deal(self) -> Cue:
        if not self.cards:
            return Cue()
        # The opening hands are dealt all at once. A gang seat's draw lands before it plays.
        seconds = 0.7 if self.key == "store" else 0.4 if self.after.under_way else 0.12
        return self._carry("deal", seconds, dealt=True)

    def _play(self) -> Cue:
        card, own = self.cards[0], self.before.seats[self.seat - 1].law
        lifted = self._lift(card)
        origin = find(self.before, lifted, self.seat, self.has_fan)
        goal = find(self.after, lifted, self.args.get("target", self.seat), self.has_fan)
        # The player knows what the law has played. The gang's cards are held up to be read.
        shown = layout.spotlight(self.after, self.seat)
        stops = [(0, origin), (_FLIGHT, goal)] if own else [(0, origin), (0.26, shown), (0.62, shown), (0.92, goal)]
        seconds = 0.24 if own else 0.58
        motions: list[Motion] = [Flight(pieces.card_face(self.say, card), stops, hides=lifted)]
        if self.args.get("target", self.seat) != self.seat:
            path = partial(sight_line, self.after, self.seat, self.args["target"])
            motions.append(Arrow(path, 0.05, seconds + 0.2, GOLD if own else "#ff6a4a"))
        kind = self.after.rules.card[card]
        return Cue(
            seconds,
            0,
            motions,
            [(0.1, "card"), (seconds - 0.1, _CARD_SOUNDS.get(kind.name, "cock" if kind.reach else "deal"))],
        )

    def _shot(self) -> Cue:
        # An event's shot comes from the middle of the table.
        mark = Vector2(layout.face(self.after, self.args.get("target", self.seat)))
        start = Vector2(self.face if self.key == "shot" else layout.CENTRE)
        way = (mark - start).normalize()
        (x, y), (u, v) = start + way * 58, mark - way * 30
        # The bullet arrives, and there is a held instant before anyone knows what it has done.
        motions = [
            Burst("effects/flash", (x, y), 104, 0, 0.22, flashy=True),
            Tracer((x, y), (u, v), 0, 0.12 if self._is_for_everyone() else 0.22),
        ]
        motions.append(Burst("effects/smoke", (x, y), 48, 0.1, 0.8, rises=26))
        return Cue(0.3, 0, motions, [(0, "shot")])

    def _test(self) -> Cue:
        motions: list[Motion] = []
        middle = layout.spotlight(self.after, self.seat)
        for n, card in enumerate(self.cards):
            shown = middle._replace(x=middle.x + (layout.SHOWN + 6) * (n - (len(self.cards) - 1) / 2))
            stops = [(0, layout.DECK), (0.32, shown), (0.78, shown), (1.08, layout.DISCARDS)]
            motions.append(
                Flight(pieces.card_face(self.say, card), stops, pieces.BACK, (0.08, 0.34), hides=self._lift(card))
            )
        passed = self.args["passed"]
        verdict = self.say(f"bang.test.{self.args['what']}-{'passed' if passed else 'failed'}")
        motions.append(Shout(verdict, middle.at(0, 0.62), 0.32, 0.32 + _READING, MINT if passed else SALMON, 18))
        return Cue(0.74, 0, motions, [(0, "flip")], reveals=0.3)

    def _point(self) -> Cue:
        target = self.args["target"]
        if not target or target == self.seat:
            return Cue(0.2)
        arrow = Arrow(partial(sight_line, self.after, self.seat, target), 0.05, 0.7)
        return Cue(0.4, 0, [arrow], [(0, "cock" if self.key == "act" else "card")])

    def _guess(self) -> Cue:
        card, shown = self.cards[0], layout.spotlight(self.after, self.seat)
        goal = find(self.after, self._lift(card), self.seat, self.has_fan)
        stops = [(0, layout.DECK), (0.3, shown), (0.66, shown), (1, goal)]
        right = self.args["right"]
        verdict = self.say(f"bang.shout.guess-{'right' if right else 'wrong'}")
        motions: list[Motion] = [
            Flight(pieces.card_face(self.say, card), stops, pieces.BACK, (0.08, 0.32), hides=self._lift(card)),
            Shout(verdict, shown.at(0, 0.62), 0.3, 0.9, MINT if right else SALMON, 18),
        ]
        return Cue(0.66, 0, motions, [(0, "flip")], reveals=0.3)

    def _new_event(self) -> Cue:
        """The bell tolls, and the card is held up large with its gist before it takes its place."""
        event, shown = self.args["event"], layout.EVENT_SHOWN
        home = Pose(layout.EVENT.x + 33, layout.EVENT.y + 33, 44)
        stops = [(0, home), (0.4, shown), (1.9, shown), (2.25, home)]
        motions: list[Motion] = [
            Burst("effects/spark", shown.centre, 420, 0.3, 1, flashy=True),
            Flight(pieces.event_face(self.say, event), stops, pieces.BACK, (0.1, 0.42), hides=event),
            Shout(self.say(f"bang.event-gist.{event}"), shown.at(0, 0.6), 0.4, 2.1, GOLD, 20),
        ]
        return Cue(1.95, 0.4, motions, [(0.1, "bell")])

    def _ghost_leaves(self) -> Cue:
        cue = self._carry("shuffle", 0.6) if self.cards else Cue(0.6)
        cue.motions.append(Burst("effects/smoke", self.face, 120, 0, 1.1, rises=60))
        return cue

    def _explode(self) -> Cue:
        motions: list[Motion] = [
            Burst("effects/smoke", self.face, 260, 0.25, 1.3, rises=40),
            Burst("effects/blast", self.face, 300, 0, 0.7, flashy=True),
        ]
        return Cue(0.7, 0.05, motions, [(0, "blast")])

    def _death(self) -> Cue:
        """The table stands still for a moment, the portrait shrinks away in the dust, and its badge rolls off."""
        seat, (x, y) = self.after.seats[self.seat - 1], self.face
        news = self.say("bang.shout.death", seat=pieces.seat_name(self.say, seat))
        motions: list[Motion] = [
            Burst("effects/smoke", (x + side, y + 40), 84, 0.34, 1.3, rises=18) for side in (-52, 52)
        ]
        motions += [
            Drop(f"bang/roles/{seat.role}", layout.badge_box(self.face), 0.3, 1.2, -44),
            Shout(news, layout.NEWS, 0.3, 1.9, WHITE, 28, RUST if seat.law else INK),
        ]
        return Cue(1.05, 0.3, motions, [(0.25, "death")])

    def _ability(self) -> Cue:
        source = self.args["source"]
        words = self.say(f"bang.event.{source}" if source in self.after.rules.events else f"bang.announce.{source}")
        where = self.face[0], max(22, self.face[1] - 52)
        return Cue(0.22, 0, [Shout(words, where, 0, _READING + 0.3, INK, 16, GOLD)], [(0, "power")])

    def _reshuffle(self) -> Cue:
        motions: list[Motion] = [
            Flight(pieces.BACK, [(0.08 * n, layout.DISCARDS), (0.08 * n + 0.3, layout.DECK)]) for n in range(6)
        ]
        if self.key == "shuffle":
            return Cue(NIGHTFALL, NIGHTFALL, motions, [(0, "shuffle")])
        motions.append(Burst("tokens/moon", layout.CENTRE, 150, 0.5, NIGHTFALL + 0.6, rises=40))
        return Cue(NIGHTFALL, NIGHTFALL, motions, [(0, "shuffle"), (0.4, "night")])

    def _turn(self) -> Cue:
        return Cue(0.2, 0, sounds=[(0, "turn")] if self.after.seats[self.seat - 1].law else [])

    def _shout(self, sprite: str, sound: str, colour: str, seconds: float) -> Cue:
        words = self.say(f"bang.shout.{self.key}", count=self.args.get("count", 1))
        motions: list[Motion] = [Burst(sprite, (self.face[0] + 22, self.face[1] + 12), 60, 0, 0.5)] if sprite else []
        if self.key in ("wound", "spend-life"):
            seat = self.after.seats[self.seat - 1]
            lost = seats.bullet_boxes(self.after, seat)[seat.life : self.before.seats[self.seat - 1].life]
            motions += [Drop("tokens/bullet", box, 0.04 * n, 0.8, 26 + 12 * n) for n, box in enumerate(lost)]
        elif self.key == "dodge":
            # The bullet glances off, and whines away from the table.
            x, y = Vector2(self.face) + (Vector2(self.face) - layout.CENTRE).rotate(-50).normalize() * 230
            motions.append(Tracer(self.face, (x, y), 0, 0.26))
        where = layout.before_face(self.after, self.seat)
        motions.append(Shout(words, where, 0, _READING, WHITE if colour == RUST else INK, 20, colour))
        return Cue(seconds, 0, motions, [(0, sound)] if sound else [])
