"""Setting up a game in which each seat is a named person or a bot."""

from collections.abc import Callable

from msgspec.structs import replace
from pygame import FRect

from game.core.table import Player, Table
from game.ui.kit.canvas import part
from game.ui.kit.glyphs import can_draw
from game.ui.kit.names import LONGEST_NAME, short_name
from game.ui.kit.sheet import BODY, draw_sheet
from game.ui.kit.theme import INK, RUST, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.shell.scene import Shell
from game.ui.table.set_up import FOOT, SetUp

_BOTS = ("easy", "normal", "hard")


class LineUp(SetUp):
    def __init__(self, shell: Shell, game: str, seats: int, nickname: Callable[[Words, int], str]) -> None:
        super().__init__(shell, game)
        self._nickname = nickname
        usual = [Player(), *[Player(bot="normal")] * (seats - 1)]
        last = [replace(player, name=short_name(player.name)) for player in shell.settings.lineups.get(game, [])]
        self.players = (last + usual[len(last) :])[:seats]

    @property
    def seated(self) -> list[Player]:
        return self.players

    def name(self, place: int) -> str:
        player = self.players[place]
        return (not player.bot and player.name.strip()) or self._nickname(self.shell.say, place + 1)

    def table(self) -> Table:
        table = super().table()
        # A bot goes by its nickname, whatever was typed for the seat before.
        table.players = [Player("" if player.bot else player.name.strip(), player.bot) for player in self.seated]
        return table

    def remember(self) -> None:
        super().remember()
        self.shell.settings.lineups[self.game] = self.players[:]

    def draw(self, ui: Ui) -> None:
        draw_sheet(ui, self.back, ui.say(f"game.{self.game}"))
        self.draw_seats(ui)
        names = [self.name(place) for place in range(len(self.seated))]
        twins = len({name.casefold() for name in names}) < len(names)
        if twins:
            ui.canvas.text(ui.say("line-up.same-name"), part(FOOT, 516, 0, 210, FOOT.h), 15, RUST, "bold", "right")
        self.draw_foot(ui, ready=not twins)

    def draw_seats(self, ui: Ui) -> None:
        """A game with pictures or options of its own draws these differently."""
        for place in range(len(self.seated)):
            line = part(BODY, 200, 18 + 80 * place, 640, 44)
            self.draw_name(ui, place, part(line, 0, 0, 240, line.h))
            self.draw_who(ui, place, part(line, 258, 1, 382, 42))

    def draw_who(self, ui: Ui, place: int, box: FRect) -> None:
        kinds = {"person": ui.say("line-up.person")} | {bot: ui.say(f"bot.{bot}") for bot in _BOTS}

        def choose(kind: str) -> None:
            self.players[place] = replace(self.players[place], bot=None if kind == "person" else kind)

        ui.choice(f"who:{place + 1}", box, kinds, self.players[place].bot or "person", choose)

    def draw_name(self, ui: Ui, place: int, box: FRect) -> None:
        player = self.players[place]
        if player.bot:
            ui.icon("bot", part(box, 4, 10, 24, 24), SEPIA)
            ui.canvas.text(self.name(place), part(box, 36, 0, box.w - 36, box.h), 19, INK, "display")
            return

        def rename(name: str) -> None:
            self.players[place] = replace(player, name=name)

        def objection(name: str) -> str:
            if not can_draw(name):
                return ui.say("typing.cannot-draw")
            return ui.say("typing.too-long", most=LONGEST_NAME) if len(name) > LONGEST_NAME else ""

        ui.field(f"name:{place + 1}", box, player.name, ui.say("line-up.name"), rename, objection)
