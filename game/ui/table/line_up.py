"""Setting up a game in which each seat is a named person or a bot."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.core.cast import PORTRAITS, Cast
from game.core.table import Player, Table
from game.games import GAMES
from game.store.people import keep_portraits, name_key, person_key, portrait_of
from game.ui.kit.canvas import part, square
from game.ui.kit.controls import Hotspot
from game.ui.kit.names import name_objection, short_name
from game.ui.kit.sheet import BODY, SHEET, draw_sheet
from game.ui.kit.theme import GOLD, INK, PAPER, RUST, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.shell.scene import Shell
from game.ui.table.evening_screen import EveningScreen
from game.ui.table.portrait_picker import Portrait, PortraitPicker
from game.ui.table.scoreboard import Scoreboard, draw_wins
from game.ui.table.set_up import FOOT, SetUp

Picture = Callable[[int, str], str]  # the sprite of a seat with a face
LEVELS = ("easy", "normal", "hard")
_SCORE = part(SHEET, SHEET.w - 252, 22, 220, 42)
_USUAL_BOT = Player(bot="normal")


class LineUp(SetUp):
    def __init__(
        self,
        shell: Shell,
        game: str,
        seats: int,
        nickname: Callable[[Words, int], str],
        picture: Picture | None = None,
    ) -> None:
        """A game that gives its `picture` has portraits, and a part in the evening."""
        super().__init__(shell, game)
        self._nickname, self._picture = nickname, picture
        usual = [Player(), *[_USUAL_BOT] * (seats - 1)]
        last = [replace(player, name=short_name(player.name)) for player in shell.settings.lineups.get(game, [])]
        self.players = (last + usual[len(last) :])[:seats]
        self._chosen: dict[int, str] = {}  # portraits, by place; they stay with the place while its name is typed
        self.scoreboard = Scoreboard(shell, game)
        if picture:
            self.scoreboard.read()

    @property
    def seated(self) -> list[Player]:
        return self.players

    @property
    def cast(self) -> Cast:
        return Cast(GAMES[self.game].faces, self._line_up())

    def name(self, place: int) -> str:
        return self._line_up()[place].name or self._nickname(self.shell.say, self.cast.namesake(place + 1))

    def table(self) -> Table:
        table = super().table()
        table.players = self._line_up()
        return table

    def seat(self, people: Sequence[Player]) -> None:
        """These people and no others, each in their last place if they had one."""
        waiting = [Player(short_name(one.name), None, "" if one.name else one.portrait) for one in people]
        kept = []
        for place, player in enumerate(self.seated):
            same = [one for one in waiting if person_key(player) and person_key(one) == person_key(player)]
            if same:
                self.players[place] = same[0]
                waiting.remove(same[0])
                kept.append(place)
        others = [place for place in range(len(self.seated)) if place not in kept]
        for place in sorted(others, key=lambda place: bool(self.players[place].bot)):
            self.players[place] = waiting.pop(0) if waiting else Player(bot=self.players[place].bot or _USUAL_BOT.bot)

    def remember(self) -> None:
        super().remember()
        self._keep_portraits()
        # A name carries its portrait from game to game. One who has none keeps it with the seat.
        self.shell.settings.lineups[self.game] = [
            replace(player, portrait="" if now.name else now.portrait)
            for player, now in zip(self.players, self._line_up(everyone=True), strict=True)
        ]

    def update(self, seconds: float) -> bool:
        return self.scoreboard.update()

    @property
    def has_twins(self) -> bool:
        names = [name_key(self.name(place)) for place in range(len(self.seated))]
        return len(set(names)) < len(names)

    def draw(self, ui: Ui) -> None:
        draw_sheet(ui, self.back, ui.say(f"game.{self.game}"))
        self.draw_seats(ui)
        if self.has_twins:
            ui.canvas.text(ui.say("line-up.same-name"), part(FOOT, 516, 0, 210, FOOT.h), 15, RUST, "bold", "right")
        self.draw_foot(ui, ready=not self.has_twins)
        if self._picture:
            ui.button("evening", _SCORE, ui.say("evening.title"), self._open_score, icon="records")

    def draw_seats(self, ui: Ui) -> None:
        """A game with pictures or options of its own draws these differently."""
        for place in range(len(self.seated)):
            line = part(BODY, 200, 18 + 80 * place, 640, 44)
            self.draw_name(ui, place, part(line, 0, 0, 240, line.h))
            self.draw_who(ui, place, part(line, 258, 1, 382, 42))

    def draw_portrait(self, ui: Ui, place: int, box: FRect) -> None:
        """With the person's wins of this evening on it."""
        assert self._picture
        player, choose = self.players[place], partial(self._open_portraits, self._picture, place)
        hot = not player.bot and ui.controls.add(Hotspot(f"portrait:{place + 1}", box, choose))
        ui.canvas.plate(box, self.room.edge if hot else self.room.panel, GOLD if hot else INK, radius=10)
        ui.canvas.sprite(self._picture(place + 1, self.cast.face(place + 1)), box.inflate(-6, -6))
        if player.bot:
            return
        inset = box.h / 12
        badge = square((box.right - inset, box.bottom - inset - 4), 24 + inset / 2)
        ui.canvas.plate(badge, GOLD if hot else PAPER, INK, 2, badge.w / 2)
        ui.icon("pencil", badge.inflate(-11, -11), INK)
        if (standing := self.scoreboard.evening.of(player)) and standing.wins.total():
            draw_wins(ui, (box.x + 1.6 * inset, box.y + inset), standing.wins.total())

    def draw_who(self, ui: Ui, place: int, box: FRect) -> None:
        kinds = {"person": ui.say("line-up.person")} | {bot: ui.say(f"bot.{bot}") for bot in LEVELS}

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
            if player.name and not name:  # the seat is being cleared for someone else
                self._chosen.pop(place, None)
            self.players[place] = replace(player, name=name, portrait="")

        ui.field(f"name:{place + 1}", box, player.name, ui.say("line-up.name"), rename, partial(name_objection, ui.say))

    def _line_up(self, everyone: bool = False) -> list[Player]:
        """As a table has them. A bot goes by its nickname, whatever was typed for the seat before."""
        line_up = []
        for place, player in enumerate(self.players if everyone else self.seated):
            name = player.name.strip()
            portrait = self._chosen.get(place, portrait_of(self.shell.settings, name) or player.portrait)
            line_up.append(Player(bot=player.bot) if player.bot else Player(name, None, portrait * bool(self._picture)))
        return line_up

    def _open_score(self) -> None:
        self.shell.open(EveningScreen(self.shell, self.scoreboard))

    def _open_portraits(self, picture: Picture, place: int) -> None:
        cast, own = self.cast, GAMES[self.game].faces[place]
        wearers = {cast.face(n + 1): n for n, player in enumerate(self.seated) if not player.bot}
        names = {face: self.name(n) for face, n in wearers.items()}
        faces = PORTRAITS if own in PORTRAITS else (own, *PORTRAITS)
        portraits = [
            Portrait(face, picture(place + 1, face), names.get(face, ""), wearers.get(face) == place) for face in faces
        ]

        def choose(face: str) -> None:
            if (other := wearers.get(face)) is not None:
                self._choose_portrait(other, cast.face(place + 1))
            self._choose_portrait(place, face)

        def seat(person: Player) -> None:
            self._keep_portraits()
            self._chosen.pop(place, None)
            self.players[place] = Player(short_name(person.name))

        here = set(map(person_key, self.seated))
        people = [standing.person for standing in self.scoreboard.evening.people]
        waiting = [person for person in people if person_key(person) not in here and short_name(person.name)]
        self.shell.sound.play("tap")
        self.shell.open(PortraitPicker(self.shell, portraits, choose, waiting, seat))

    def _choose_portrait(self, place: int, face: str) -> None:
        self._chosen[place] = face if face in PORTRAITS else ""
        self._keep_portraits()

    def _keep_portraits(self) -> None:
        line_up = self._line_up(everyone=True)
        keep_portraits(self.shell.settings, [line_up[place] for place in self._chosen])
