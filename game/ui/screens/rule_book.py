"""The rules of each game, every piece with its picture, and the keys."""

from collections.abc import Sequence
from functools import partial
from itertools import count, groupby, takewhile
from typing import NamedTuple

from pygame import FRect

from game.games import GAMES
from game.ui.games.registry import DECLARATIONS
from game.ui.kit import faces
from game.ui.kit.actions import COMMAND_KEY
from game.ui.kit.canvas import Canvas, columns, part
from game.ui.kit.faces import Face, Tooltip
from game.ui.kit.flow import COLUMNS_A_PAGE, flow
from game.ui.kit.sheet import BODY, SHEET, Pages, draw_sheet
from game.ui.kit.theme import INK, PARCHMENT, RUST, SEPIA, STAGE
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Scene, Shell
from game.ui.table.declaration import Diagram

_KEYS = ("point", "choose", "move", "back", "hurry", "end", "hint", "undo", "log", "replay", "help", "full-screen")
_PAGE = part(BODY, 0, 56, BODY.w, 456)
_HEADING, _PICTURE, _CAPTION, _AFTER, _MOST_SPREAD, _MARGINS = 32, 284, 70, 10, 32, 16
_COLUMNS = columns(_PAGE.move_to(height=_PAGE.h + _AFTER), COLUMNS_A_PAGE, 10)
_TYPE_SIZES = range(17, 22)
_PAGER = part(BODY, BODY.w - 200, BODY.h - 38, 200, 40)
_CHAPTERS = part(BODY, 0, BODY.h - 38, BODY.w - _PAGER.w - 24, 40)
_OTHER_SET = part(SHEET, SHEET.w - 272, 22, 240, 42)
_CHAPTER_WIDTH, _PIECE_ROWS, _PIECES_A_PAGE = 150, 3, 6


class _Leaf(NamedTuple):
    """A page of pieces, all of one set."""

    origin: str
    places: list[int]  # in the chapter


class _Block(NamedTuple):
    """A rule, or the picture that explains one."""

    height: float
    text: str = ""
    size: int = 0
    diagram: Diagram | None = None


class RuleBook(Scene):
    def __init__(self, shell: Shell, game: str | None, keys_first: bool = False) -> None:
        super().__init__(shell)
        self.room = shell.room
        self.game = game or next(iter(GAMES))
        self._columns: list[list[_Block]] = []
        self._leaves: list[_Leaf] = []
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
        tabs = _CHAPTERS.move_to(width=min(_CHAPTERS.w, _CHAPTER_WIDTH * len(chapters)))
        ui.choice("chapter", tabs, chapters, self.chapter, self._open_chapter)
        self.pages.draw(ui, _PAGER)
        if self.chapter == "keys":
            self._draw_keys(ui)
        elif self.chapter == "rules":
            self._draw_rules(ui)
        else:
            self._draw_pieces(ui)

    def _draw_pieces(self, ui: Ui) -> None:
        pieces, page = DECLARATIONS[self.game].chapters[self.chapter](ui.say), self.pages.page
        leaf = self._leaves[page]
        for place, box in zip(leaf.places, _cells(_PIECE_ROWS), strict=False):
            _draw_piece(ui, pieces[place], leaf.origin, box)
        others = [n for n, other in enumerate(self._leaves) if other.origin != leaf.origin]
        if others:
            goal = next((n for n in others if n > page), others[0])
            turn, icon = partial(self.pages.turn, goal - page), "last" if goal > page else "first"
            ui.button("other-set", _OTHER_SET, self._leaves[goal].origin, turn, icon=icon, size=15)

    def _draw_rules(self, ui: Ui) -> None:
        for blocks, column in zip(self._columns[self.pages.shown], _COLUMNS, strict=False):
            spare = column.h - sum(block.height for block in blocks)
            y, more = 0.0, min(_MOST_SPREAD, spare / max(1, len(blocks)))
            for block in blocks:
                box = part(column, 0, y, column.w, block.height + more)
                if block.diagram:
                    caption = ui.say(f"diagram.{self.game}.{block.diagram.name}")
                    _draw_diagram(ui, block.diagram, caption, box.move_to(height=_PICTURE))
                else:
                    _draw_rule(ui, block.text, box, block.size)
                y += box.h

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
            origins = DECLARATIONS[self.game].origins.get(chapter)
            self._leaves = _in_leaves(origins(say) if origins else [""] * len(pieces(say)))
            self.pages = Pages(1, len(self._leaves))
        elif chapter == "rules":
            diagrams = {f"rules.{self.game}.{each.rule}": each for each in DECLARATIONS[self.game].diagrams()}
            rules = [(say(section), diagrams.get(section)) for section in say.sections(f"rules.{self.game}")]
            self._columns = _in_columns(rules, self.shell.settings.text_size / 100)
            self.pages = Pages(COLUMNS_A_PAGE, len(self._columns))
        else:
            self.pages = Pages(1)


def _in_leaves(origins: list[str]) -> list[_Leaf]:
    """Each set begins on a new page."""
    leaves = []
    for origin, group in groupby(range(len(origins)), origins.__getitem__):
        places = list(group)
        leaves += [_Leaf(origin, places[n : n + _PIECES_A_PAGE]) for n in range(0, len(places), _PIECES_A_PAGE)]
    return leaves


def _in_columns(rules: Sequence[tuple[str, Diagram | None]], text_scale: float) -> list[list[_Block]]:
    """On the fewest pages, and then in the largest type that those hold."""
    ruler = Canvas((round(STAGE.w), round(STAGE.h)))
    ruler.text_scale = text_scale

    def set_in(size: int, pages: int) -> list[list[_Block]]:
        blocks = []
        for text, diagram in rules:
            height = ruler.text_height(text.partition("\n")[2].strip(), _COLUMNS[0].w - _MARGINS, size)
            blocks.append(_Block(_HEADING + height + _AFTER, text, size))
            blocks += [_Block(_PICTURE + _AFTER, diagram=diagram)] if diagram else []
        pictures = [place for place, block in enumerate(blocks) if block.diagram]
        places = flow([block.height for block in blocks], _COLUMNS[0].h, pages, pictures)
        return [[blocks[place] for place in column] for column in places or ()]

    pages = next(pages for pages in count(1) if set_in(_TYPE_SIZES[0], pages))
    return [*takewhile(bool, (set_in(size, pages) for size in _TYPE_SIZES))][-1]


def _draw_rule(ui: Ui, rule: str, box: FRect, size: int) -> None:
    title, _, text = rule.partition("\n")
    ui.canvas.text(title, part(box, 4, 0, box.w - _MARGINS, _HEADING), size + 4, RUST, "display")
    ui.canvas.text(text.strip(), part(box, 4, _HEADING, box.w - _MARGINS, box.h - _HEADING - 6), size, INK, at="top")


def _draw_diagram(ui: Ui, diagram: Diagram, caption: str, box: FRect) -> None:
    ui.canvas.plate(box, PARCHMENT)
    diagram.draw(ui, part(box, 8, 8, box.w - 16, box.h - _CAPTION - 12))
    words = part(box, 10, box.h - _CAPTION, box.w - 20, _CAPTION - 4)
    ui.canvas.text(caption.replace("\n", ". "), words, 15, INK)


def _cells(rows: int) -> list[FRect]:
    height = (_PAGE.h + 8) / rows
    return [cell for n in range(rows) for cell in columns(part(_PAGE, 0, height * n, _PAGE.w, height - 8), 2, 10)]


def _draw_piece(ui: Ui, tooltip: Tooltip, origin: str, box: FRect) -> None:
    ui.canvas.plate(box, PARCHMENT)
    picture, words = part(box, 8, 8, box.h - 16, box.h - 16), part(box, box.h + 2, 6, box.w - box.h - 12, 28)
    if isinstance(tooltip.picture, Face):
        faces.tile(ui.canvas, tooltip.picture, picture)
        ui.canvas.text(tooltip.picture.footer, part(words, words.w - 120, 0, 120, 28), 14, SEPIA, "bold", "right")
    elif tooltip.picture:
        ui.canvas.sprite(tooltip.picture, picture)
    if origin:
        ribbon = part(picture, -3, picture.h - 16, picture.w + 6, 20)
        ui.canvas.plate(ribbon, INK, radius=5)
        ui.canvas.text(origin, ribbon.inflate(-4, 0), 13, PARCHMENT, align="centre")
    has_footer = isinstance(tooltip.picture, Face) and tooltip.picture.footer
    ui.canvas.text(tooltip.title, words.move_to(width=words.w - 122) if has_footer else words, 19, INK, "display")
    ui.canvas.text(tooltip.rule, part(words, 0, 30, words.w, box.h - 40), 16, INK, at="top")
