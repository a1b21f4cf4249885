"""Dodge City: what its cards and characters do. data/bang/dodge-city.yaml has their faces, prices and lives."""

from typing import Any

from game.bang.engine.acts import ANYWHERE, Act, Price
from game.bang.engine.building import build_set
from game.bang.engine.effects import Answer, Draw, Everyone, Heal, Lay, Rob, Shoot, SpendLife, Then
from game.bang.engine.modifiers import Modifier
from game.bang.engine.moves import Move, parse
from game.bang.engine.plays import before_finish
from game.bang.engine.public import Public
from game.bang.engine.seat import Seat
from game.bang.engine.state import State
from game.bang.engine.steps import Request, Trigger
from game.core.resources import load_data


class Copy(Request, frozen=True):
    """Vera Custer chooses whose ability to take."""

    @property
    def kind(self) -> str:
        return "copy"

    def moves(self, game: Public, seat: Seat) -> list[Move]:
        """The Sheriff comes first, since he is the gang's choice."""
        models = sorted(game.others(seat), key=lambda other: other is not game.sheriff)
        return [parse(f"copy {model.number}") for model in models]

    def answer(self, game: State, seat: Seat, move: Move) -> None:
        game.announce(seat, "vera-custer")
        seat.copied = game.seats[move.target - 1].character
        game.refresh_all()
        game.emit("copy", seat=seat.number, target=move.target, character=seat.copied)

    def details(self, game: Public, seat: Seat) -> dict[str, Any]:
        return {"source": "vera-custer"}


def _bill(game: Public, seat: Seat, count: int) -> int:
    return 1 + seat.full_life - seat.life


def _greg(game: State, seat: Seat, dead: Seat) -> None:
    if seat.wounded:
        game.announce(seat, "greg-digger")
        game.heal(seat, 2)


def _herb(game: State, seat: Seat, dead: Seat) -> None:
    game.announce(seat, "herb-hunter")
    game.draw(seat, 2)


def _molly(game: State, seat: Seat, card: str) -> None:
    if seat.number == game.turn:
        return
    if game.duelling and not game.rules.card[card].saves_life:
        before_finish(game, Trigger(seat.number, _molly_draws))
    else:
        _molly_draws(game, seat)


def _molly_draws(game: State, seat: Seat) -> None:
    game.announce(seat, "molly-stark")
    game.draw(seat, 1)


def _vera(game: State, seat: Seat) -> None:
    game.stack.append(Copy(seat.number))


DODGE_CITY = build_set(
    "dodge-city",
    load_data("bang/dodge-city"),
    cards={
        "dodge": Answer(draws=1),
        "punch": Shoot(within=1),
        "springfield": Shoot(within=ANYWHERE),
        "brawl": Everyone(Rob(keeps=False)),
        "rag-time": Rob(keeps=True),
        "tequila": Heal(anyone=True),
        "whisky": Heal(2),
        "binocular": Lay(Modifier(sight=1)),
        "hideout": Lay(Modifier(cover=1)),
        "bible": Answer(draws=1),
        "iron-plate": Answer(),
        "sombrero": Answer(),
        "ten-gallon-hat": Answer(),
        "knife": Shoot(within=1),
        "derringer": Then(Draw(1), Shoot(within=1)),
        "pepperbox": Shoot(),
        "buffalo-rifle": Shoot(within=ANYWHERE),
        "howitzer": Everyone(Shoot()),
        "can-can": Rob(keeps=False),
        "conestoga": Rob(keeps=True),
        "canteen": Heal(),
        "pony-express": Draw(3),
    },
    characters={
        "apache-kid": Modifier(immune_to="D"),
        "belle-star": Modifier(mutes_other_tables=True),
        "bill-noface": Modifier(draw_count=(_bill,)),
        "chuck-wengam": Modifier(acts=(Act("ability", Then(SpendLife(), Draw(2))),)),
        "doc-holyday": Modifier(acts=(Act("ability", Shoot(), Price(2), times=1),)),
        "elena-fuente": Modifier(any_card_answers=True),
        "greg-digger": Modifier(on_death=(_greg,)),
        "herb-hunter": Modifier(on_death=(_herb,)),
        "jose-delgado": Modifier(acts=(Act("ability", Draw(2), Price(1, border="blue"), times=2),)),
        "molly-stark": Modifier(on_answer=(_molly,)),
        "pat-brennan": Modifier(draw_acts=(Act("ability", Rob(keeps=True, tables_only=True)),)),
        "pixie-pete": Modifier(draw_count=(lambda game, seat, count: 3,)),
        "sean-mallory": Modifier(hand_limit=(lambda game, seat, limit: 10,)),
        "tequila-joe": Modifier(extra_drink=1),
        "vera-custer": Modifier(before_draw=(_vera,)),
    },
)
