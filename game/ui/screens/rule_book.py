"""The rules of each game, every piece with its picture, and the keys."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import FRect

from game.bang.facts import CHARACTERS, KINDS, ROLES
from game.cash.facts import BULLETS, POWERS
from game.games import GAMES
from game.showdown.facts import CARD_ORDER
from game.ui import faces
from game.ui.canvas import columns, part
from game.ui.faces import Face, Zoom
from game.ui.scene import Scene
from game.ui.screens.sheet import BODY, Pages, draw_sheet
from game.ui.tables.bang import pieces as bang
from game.ui.tables.cash import pieces as cash
from game.ui.tables.showdown import pieces as showdown
from game.ui.theme import INK, PARCHMENT, RUST, SEPIA
from game.ui.widgets import Ui
from game.ui.words import Words

if TYPE_CHECKING:
    from game.ui.app import App

# Each game's chapters of pieces.
PIECES: dict[str, dict[str, Callable[[Words], list[Zoom]]]] = {
    "bang": {
        "cards": lambda say: [bang.card_zoom(say, name) for name in KINDS],
        "characters": lambda say: [bang.character_zoom(say, name) for name in CHARACTERS],
        "roles": lambda say: [bang.role_zoom(say, role) for role in ROLES],
    },
    "showdown": {"cards": lambda say: [showdown.card_zoom(say, card) for card in CARD_ORDER]},
    "cash": {
        "cards": lambda say: (
            [cash.bullet_zoom(say, card) for card in BULLETS] + [cash.secret_zoom(say, cop) for cop in (False, True)]
        ),
        "powers": lambda say: [cash.power_zoom(say, power) for power in POWERS],
    },
}
_KEYS = ("point", "choose", "move", "back", "hurry", "end", "hint", "undo", "log", "replay", "help", "full-screen")
_PAGE = part(BODY, 0, 56, BODY.w, 456)


class RuleBook(Scene):
    def __init__(self, app: "App", game: str, keys_first: bool = False) -> None:
        super().__init__(app)
        self.room = app.scene.room
        self.game = game if game in GAMES else "bang"
        self.chapter = "keys" if keys_first else "rules"
        self.pages = Pages(4)

    def scroll(self, lines: int) -> None:
        self.pages.turn(-1 if lines > 0 else 1)

    def draw(self, ui: Ui) -> None:
        say = ui.say
        draw_sheet(ui, self, say("button.rule-book"), back_leads=True)
        ui.choice(
            "game",
            part(BODY, 0, 0, BODY.w, 42),
            {game: say(f"game.{game}") for game in GAMES},
            self.game,
            self._open_game,
        )
        chapters = {chapter: say(f"book.{chapter}") for chapter in ("rules", *PIECES[self.game], "keys")}
        ui.choice(
            "chapter", part(BODY, 0, BODY.h - 38, 150 * len(chapters), 40), chapters, self.chapter, self._open_chapter
        )
        if self.chapter == "keys":
            self._draw_keys(ui)
        elif self.chapter == "rules":
            self._draw_rules(ui)
        else:
            pieces = PIECES[self.game][self.chapter](say)
            for zoom, box in zip(pieces[self._turn(ui, len(pieces), 6)], _cells(3), strict=False):
                _draw_piece(ui, zoom, box)

    def _turn(self, ui: Ui, count: int, size: int) -> slice:
        self.pages.size = size
        return self.pages.draw(ui, part(BODY, BODY.w - 200, BODY.h - 38, 200, 40), count)

    def _draw_rules(self, ui: Ui) -> None:
        sections = ui.say.sections(f"rules.{self.game}")
        for section, box in zip(sections[self._turn(ui, len(sections), 4)], _cells(2), strict=False):
            title, _, text = ui.say(section).partition("\n")
            ui.canvas.text(title, part(box, 4, 0, box.w - 16, 32), 21, RUST, "display")
            ui.canvas.text(text.strip(), part(box, 4, 34, box.w - 16, box.h - 34), 17, INK, at="top")

    def _draw_keys(self, ui: Ui) -> None:
        for n, key in enumerate(_KEYS):
            line = part(_PAGE, 0, 38 * n, _PAGE.w, 35)
            ui.canvas.plate(line, PARCHMENT, radius=5)
            keys, _, meaning = ui.say(f"keys.{key}").partition(": ")
            ui.canvas.text(keys, part(line, 12, 0, 320, line.h), 17, INK, "display")
            ui.canvas.text(meaning, part(line, 340, 0, line.w - 350, line.h), 17, INK)

    def _open_game(self, game: str) -> None:
        self.game = game
        self._open_chapter("rules")

    def _open_chapter(self, chapter: str) -> None:
        self.chapter, self.pages.page = chapter, 0


def _cells(rows: int) -> list[FRect]:
    height = (_PAGE.h + 8) / rows
    return [cell for n in range(rows) for cell in columns(part(_PAGE, 0, height * n, _PAGE.w, height - 8), 2, 10)]


def _draw_piece(ui: Ui, zoom: Zoom, box: FRect) -> None:
    ui.canvas.plate(box, PARCHMENT)
    picture, words = part(box, 8, 8, box.h - 16, box.h - 16), part(box, box.h + 2, 6, box.w - box.h - 12, 28)
    if isinstance(zoom.picture, Face):
        faces.tile(ui.canvas, zoom.picture, picture)
        ui.canvas.text(zoom.picture.footer, part(words, words.w - 120, 0, 120, 28), 14, SEPIA, "bold", "right")
    elif zoom.picture:
        ui.canvas.sprite(zoom.picture, picture)
    ui.canvas.text(zoom.title, part(words, 0, 0, words.w - 122, 28), 19, INK, "display")
    ui.canvas.text(zoom.rule, part(words, 0, 30, words.w, box.h - 40), 16, INK, at="top")
