"""The steps of a turn. While one lasts, the bottom of the stack is the PassTurn that ends it."""

from typing import Any, ClassVar

from game.bang.engine import credits, plays
from game.bang.engine.modifiers import Triggers
from game.bang.engine.moves import DRAW, END, Move, move
from game.bang.engine.public import USUAL_DRAW, Public
from game.bang.engine.seat import Seat
from game.bang.engine.state import State
from game.bang.engine.steps import Request, Step, Trigger
from game.bang.engine.wounds import check_win


class BeginTurn(Step, frozen=True):
    extra: bool = False

    def run(self, game: State, seat: Seat) -> None:
        last = game.seats[game.turn - 1]
        game.turn, game.extra_turn, game.shots, game.grudge = seat.number, self.extra, 0, False
        game.drawn = game.played = game.acts = ()
        if seat.traits.mutes_other_tables or last.traits.mutes_other_tables:
            game.refresh_all()
        if game.watcher:
            game.emit("turn", seat=seat.number)
        game.stack.append(PassTurn(seat.number))
        if seat.number == game.lawmen[0] and not self.extra:
            first, game.under_way = not game.under_way, True
            if game.next_event and not first:
                game.stack.append(ContinueTurn(seat.number, 0))
                _turn_event(game, seat)
                return
        if not seat.alive:
            for trigger in seat.traits.on_rise:
                trigger(game, seat)
        _go_on(game, seat, 0)


class ContinueTurn(Step, frozen=True):
    stage: int  # how many of the stages before the draw are over

    def run(self, game: State, seat: Seat) -> None:
        if not check_win(game) and seat.alive:
            _go_on(game, seat, self.stage)


class ChooseDraw(Request, frozen=True):
    @property
    def kind(self) -> str:
        return "draw"

    def moves(self, game: Public, seat: Seat) -> list[Move]:
        return [DRAW, *plays.moves_of(game, seat, [(act, "") for act in seat.traits.draw_acts])]

    def answer(self, game: State, seat: Seat, move: Move) -> None:
        if move.verb == "draw":
            _draw(game, seat)
            return
        act = plays.act_of(game, seat, move)
        plays.announce_act(game, seat, move)
        act.effect.apply(game, seat, game.seats[(move.target or seat.number) - 1], "", move.what)

    def details(self, game: Public, seat: Seat) -> dict[str, Any]:
        """Where both an ability and the event are on offer, the event is named."""
        return {"source": seat.traits.source_of_act(self.moves(game, seat)[-1].verb)}


class Play(Request, frozen=True):
    rests: ClassVar[bool] = True
    waits: ClassVar[bool] = True

    @property
    def kind(self) -> str:
        return "play"

    def due(self, game: Public, seat: Seat) -> bool:
        return seat.alive

    def moves(self, game: Public, seat: Seat) -> list[Move]:
        moves = plays.all_moves(game, seat)
        for duty in seat.traits.duties:
            if duty(game, seat, moves):
                return moves
        return [END, *moves]

    def answer(self, game: State, seat: Seat, move: Move) -> None:
        if move.verb == "end":
            if game.watcher:
                credits.for_end_of_play(game, seat)
            _wind_up(game, seat)
        else:
            game.stack.append(self)
            plays.perform(game, seat, move)


class Discard(Request, frozen=True):
    rests: ClassVar[bool] = True

    @property
    def kind(self) -> str:
        return "discard"

    def due(self, game: Public, seat: Seat) -> bool:
        return len(seat.hand) > (game.hand_limit(seat) if seat.traits.hand_limit else seat.life)

    def run(self, game: State, seat: Seat) -> None:
        if seat.traits.on_turn_end:
            _push(game, seat, seat.traits.on_turn_end)

    def moves(self, game: Public, seat: Seat) -> list[Move]:
        return [move("discard", card) for card in seat.hand]

    def answer(self, game: State, seat: Seat, move: Move) -> None:
        if seat.traits.discards_on_deck:
            game.credit(seat, "discards_on_deck")
            seat.give_up(move.card, move.lowest)
            game.deck += (move.card,)
            game.known_top += (move.card,)
            game.emit("discard-on-deck", seat=seat.number, card=move.card)
        else:
            game.discard(seat, move.card, "discard", move.lowest)
        game.look_at_hands()
        _wind_up(game, seat)

    def details(self, game: Public, seat: Seat) -> dict[str, Any]:
        limit, traits = game.hand_limit(seat), seat.traits
        source = traits.source_of("discards_on_deck") or (traits.source_of("hand_limit") if limit != seat.life else "")
        return {"needed": len(seat.hand) - limit, "source": source or None}


class PassTurn(Step, frozen=True):
    rests: ClassVar[bool] = True

    def run(self, game: State, seat: Seat) -> None:
        player = game.next_player(seat)
        if seat.traits.anticlockwise:
            game.credit(player, "anticlockwise")
        BeginTurn(player.number).run(game, player)


def skip_turn(game: State) -> None:
    """Drop all that is left of this turn."""
    del game.stack[1:]


def take_extra_turn(game: State, seat: Seat) -> None:
    game.stack[0] = BeginTurn(seat.number, extra=True)
    game.emit("extra-turn", seat=seat.number)


def _turn_event(game: State, sheriff: Seat) -> None:
    game.event = game.next_event
    game.next_event, game.later_events = next(iter(game.later_events), None), game.later_events[1:]
    game.events_left -= 1
    game.refresh_all()
    game.emit("new-event", event=game.event)
    game.look_at_hands()
    _push(game, sheriff, sheriff.traits.on_arrival)


def _go_on(game: State, seat: Seat, done: int) -> None:
    traits = seat.traits
    if game.watcher and not done:
        credits.for_turn(game, seat)
    if traits.on_turn or traits.hazards or traits.detentions or traits.before_draw:
        stages = traits.on_turn, traits.hazards, traits.detentions, traits.before_draw
        for stage in range(done, len(stages)):
            if stages[stage]:
                game.stack.append(ContinueTurn(seat.number, stage + 1))
                _push(game, seat, stages[stage])
                return
    game.stack.append(Play(seat.number))
    if traits.after_draw:
        _push(game, seat, traits.after_draw)
    if traits.instead_of_draw:
        _push(game, seat, traits.instead_of_draw)
    elif traits.draw_acts:
        game.stack.append(ChooseDraw(seat.number))
    else:
        _draw(game, seat)


def _draw(game: State, seat: Seat) -> None:
    if game.watcher:
        credits.for_draw(game, seat, USUAL_DRAW)
    game.drawn = tuple(game.draw_for_turn(seat, game.draw_count(seat)))
    for trigger in seat.traits.on_draw:
        trigger(game, seat, game.drawn)


def _wind_up(game: State, seat: Seat) -> None:
    traits = seat.traits
    if len(seat.hand) > seat.life or traits.hand_limit or traits.on_turn_end:
        game.stack.append(Discard(seat.number))


def _push(game: State, seat: Seat, triggers: Triggers) -> None:
    for trigger in triggers[::-1]:
        game.stack.append(Trigger(seat.number, trigger))
