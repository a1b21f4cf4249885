"""How each event of Showdown moves and sounds."""

from game.core.events import Event
from game.showdown.view import RIVER, ShowdownView
from game.ui.games.showdown import pieces
from game.ui.kit.theme import MINT, PAPER, SALMON
from game.ui.kit.words import Words
from game.ui.table.motion import Burst, Cue, Glide, Motion, Shout, card_shaped

BID_SWING = 0.45
_FLIP_SOUNDS = {"hit": "hit", "beartrap": "trap", "blank": "click", "battery": "battery"}
_SHOUTS = {"fold": PAPER, "drain": SALMON, "charge": MINT, "hit": SALMON, "made": MINT}


def face_down(view: ShowdownView, pile: int) -> int:
    if pile == RIVER:
        return len(view.river) - view.river_flipped
    return len(view.seats[pile - 1].stack) - view.seats[pile - 1].flipped


def cue(say: Words, event: Event, before: ShowdownView, after: ShowdownView) -> Cue:
    key, args = event.key, event.args
    seat = args.get("seat", 1)
    last_held = pieces.hand_box(seat, len(before.seats[seat - 1].hand) - 1)
    if key == "stack":
        glide = Glide(pieces.BACK, [(0, last_held), (0.4, pieces.pile_box(seat, face_down(before, seat)))])
        return Cue(0.55, 0.4, [glide], [(0.35, "card")], frozenset([("hand", seat)]))
    if key == "bid":
        return Cue(0.9, BID_SWING, [_shout(say, event, PAPER, 0.9)], [(0, "bid")])
    if key == "flip":
        return _flip(say, args["pile"], args["card"], before)
    if key == "gather":
        return _gather(before, after)
    if key == "sink":
        return _sink(seat, before, after)
    if key == "lost":
        shown = pieces.SPOTLIGHT.inflate(-50, -70)
        glide = Glide(pieces.card_face(say, args["card"]), [(0, shown), (1.3, shown)])
        return Cue(1.3, 0, [glide], tooltip=pieces.card_tooltip(say, args["card"]))
    if key in _SHOUTS:
        motions: list[Motion] = [_shout(say, event, _SHOUTS[key], 1)]
        if _SHOUTS[key] == SALMON:
            motions.insert(0, Burst("effects/spark", pieces.robot_box(seat).center, 220, 0, 0.6, flashy=True))
        return Cue(1, 0.1, motions, [(0, "duck")] if key == "fold" else [(0, "power")] if key == "made" else [])
    if key == "round":
        return Cue(0.7, 0, sounds=[(0, "turn")])
    return Cue(0.8 if key == "must-flip" else 0)


def _shout(say: Words, event: Event, colour: str, seconds: float) -> Shout:
    words = say(f"showdown.shout.{event.key}", count=event.args.get("count", 0))
    return Shout(words, (pieces.robot_box(event.args["seat"]).centerx, 330), 0, seconds, colour, 26)


def _flip(say: Words, pile: int, card: str, before: ShowdownView) -> Cue:
    origin = pieces.pile_box(pile, face_down(before, pile) - 1)
    slot = card_shaped(pieces.flip_boxes(before.bid)[len(before.flips)])
    stops = [(0, origin), (0.5, pieces.SPOTLIGHT), (2, pieces.SPOTLIGHT), (2.3, slot)]
    motions: list[Motion] = [Glide(pieces.card_face(say, card), stops, pieces.BACK, (0.7, 1.3))]
    if card != "blank":
        motions.insert(0, Burst("effects/spark", pieces.SPOTLIGHT.center, 420, 1.15, 1.8, flashy=True))
    sounds = [(0, "deal"), (0.65, "flip"), (1.2, _FLIP_SOUNDS[card])]
    return Cue(2.3, 2.3, motions, sounds, frozenset([("pile", pile)]), reveals=1.15)


def _gather(before: ShowdownView, after: ShowdownView) -> Cue:
    motions: list[Motion] = []
    for seat, robot in enumerate(before.seats, 1):
        for n in range(len(robot.stack)):
            stops = [(0, pieces.pile_box(seat, n)), (0.45, pieces.hand_box(seat, len(robot.hand) + n))]
            motions.append(Glide(pieces.BACK, stops))
    return Cue(0.55, 0.45, motions, [(0, "deal")], frozenset(["stacks"]))


def _sink(seat: int, before: ShowdownView, after: ShowdownView) -> Cue:
    origin = pieces.hand_box(seat, len(before.seats[seat - 1].hand) - 1)
    above, goal = pieces.pile_box(RIVER, 16), pieces.pile_box(RIVER, len(after.river) - 1)
    motions: list[Motion] = [
        Glide(pieces.BACK, [(0, origin), (0.55, above), (1.05, goal)]),
        Burst("effects/spark", goal.center, 150, 1, 1.4, flashy=True),
    ]
    return Cue(1.4, 1.05, motions, [(0, "deal"), (0.95, "splash")], frozenset([("hand", seat)]))
