"""The rules of each game, every piece with its picture, and the keys."""

from pygame import FRect

from game.games import GAMES
from game.ui.games.registry import DECLARATIONS
from game.ui.kit import faces
from game.ui.kit.actions import COMMAND_KEY
from game.ui.kit.canvas import columns, part
from game.ui.kit.faces import Face, Tooltip
from game.ui.kit.sheet import BODY, Pages, draw_sheet
from game.ui.kit.theme import INK, PARCHMENT, RUST, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Scene, Shell

_KEYS = ("point", "choose", "move", "back", "hurry", "end", "hint", "undo", "log", "replay", "help", "full-screen")
_PAGE = part(BODY, 0, 56, BODY.w, 456)


class RuleBook(Scene):
    def __init__(self, shell: Shell, game: str | None, keys_first: bool = False) -> None:
        super().__init__(shell)
        self.room = shell.room
        self.game = game or next(iter(GAMES))
        self._open_chapter("keys" if keys_first else "rules")

    def turn_page(self, pages: int) -> None:
        self.pages.turn(pages)

    def draw(self, ui: Ui) -> None:
        say = ui.say
        draw_sheet(ui, self.back, say("button.rule-book"), back_leads=True)
        ui.choice(
            "game",
            part(BODY, 0, 0, BODY.w, 42),
            {game: say(f"game.{game}") for game in GAMES},
            self.game,
            self._open_game,
        )
        chapters = {chapter: say(f"book.{chapter}") for chapter in ("rules", *DECLARATIONS[self.game].chapters, "keys")}
        ui.choice(
            "chapter", part(BODY, 0, BODY.h - 38, 150 * len(chapters), 40), chapters, self.chapter, self._open_chapter
        )
        self.pages.draw(ui, part(BODY, BODY.w - 200, BODY.h - 38, 200, 40))
        if self.chapter == "keys":
            self._draw_keys(ui)
        elif self.chapter == "rules":
            self._draw_rules(ui)
        else:
            pieces = DECLARATIONS[self.game].chapters[self.chapter](say)
            for tooltip, box in zip(pieces[self.pages.shown], _cells(3), strict=False):
                _draw_piece(ui, tooltip, box)

    def _draw_rules(self, ui: Ui) -> None:
        sections = ui.say.sections(f"rules.{self.game}")
        for section, box in zip(sections[self.pages.shown], _cells(2), strict=False):
            title, _, text = ui.say(section).partition("\n")
            ui.canvas.text(title, part(box, 4, 0, box.w - 16, 32), 21, RUST, "display")
            ui.canvas.text(text.strip(), part(box, 4, 34, box.w - 16, box.h - 34), 17, INK, at="top")

    def _draw_keys(self, ui: Ui) -> None:
        for n, key in enumerate(_KEYS):
            line = part(_PAGE, 0, 38 * n, _PAGE.w, 35)
            ui.canvas.plate(line, PARCHMENT, radius=5)
            keys, _, meaning = ui.say(f"keys.{key}", ctrl=COMMAND_KEY).partition(": ")
            ui.canvas.text(keys, part(line, 12, 0, 320, line.h), 17, INK, "display")
            ui.canvas.text(meaning, part(line, 340, 0, line.w - 350, line.h), 17, INK)

    def _open_game(self, game: str) -> None:
        self.game = game
        self._open_chapter("rules")

    def _open_chapter(self, chapter: str) -> None:
        say, self.chapter = self.shell.say, chapter
        if pieces := DECLARATIONS[self.game].chapters.get(chapter):
            self.pages = Pages(6, len(pieces(say)))
        else:
            self.pages = Pages(4, len(say.sections(f"rules.{self.game}")) if chapter == "rules" else 0)


def _cells(rows: int) -> list[FRect]:
    height = (_PAGE.h + 8) / rows
    return [cell for n in range(rows) for cell in columns(part(_PAGE, 0, height * n, _PAGE.w, height - 8), 2, 10)]


def _draw_piece(ui: Ui, tooltip: Tooltip, box: FRect) -> None:
    ui.canvas.plate(box, PARCHMENT)
    picture, words = part(box, 8, 8, box.h - 16, box.h - 16), part(box, box.h + 2, 6, box.w - box.h - 12, 28)
    if isinstance(tooltip.picture, Face):
        faces.tile(ui.canvas, tooltip.picture, picture)
        ui.canvas.text(tooltip.picture.footer, part(words, words.w - 120, 0, 120, 28), 14, SEPIA, "bold", "right")
    elif tooltip.picture:
        ui.canvas.sprite(tooltip.picture, picture)
    ui.canvas.text(tooltip.title, part(words, 0, 0, words.w - 122, 28), 19, INK, "display")
    ui.canvas.text(tooltip.rule, part(words, 0, 30, words.w, box.h - 40), 16, INK, at="top")
