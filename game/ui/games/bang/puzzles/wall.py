"""The puzzles, as wanted notices on the wall of the sheriff's office."""

from collections import Counter
from concurrent.futures import Future
from functools import partial

from pygame import FRect

from game.core.errors import TableError
from game.core.table import Table
from game.ui.games.bang import pieces
from game.ui.games.bang.puzzles import portraits
from game.ui.games.bang.puzzles.shelf import OWN, Shelf, Task, task_of
from game.ui.games.bang.puzzles.table import PuzzleScene
from game.ui.kit import faces, shapes
from game.ui.kit.background import in_background
from game.ui.kit.canvas import around, columns, part, row
from game.ui.kit.controls import Hotspot
from game.ui.kit.sheet import Pages
from game.ui.kit.theme import BRASS, FADED, GOLD, INK, MINT, PAPER, RUST, SEPIA, STAGE, WHITE, WOOD
from game.ui.kit.widgets import Ui
from game.ui.shell.dialog import tell
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.waiting import wait_for
from game.ui.table.declaration import Declaration

_TITLE = FRect(292, 18, 340, 52)
_TABS = FRect(28, 88, 868, 58)
_BOARD = FRect(44, 172, 836, 516)
_PAGES = FRect(726, 24, 170, 42)
_PANEL = FRect(924, 20, 336, 680)
_ACROSS, _DOWN = 6, 3
_MOST_CARDS = 12  # of the hand in the panel


def open_puzzle(shell: Shell, game: Declaration, table: Table) -> None:
    """Play one at once, with the wall behind it."""

    def sit(task: Task, shelf: Shelf) -> None:
        shell.go.saloon()
        shell.open(wall := PuzzleWall(shell, game, shelf))
        wall.play(task)

    try:
        wait_for(shell, partial(Shelf, shell.home.puzzles), partial(sit, task_of(table)))
    except TableError as error:
        tell(shell, shell.say("file.title"), str(error))


def _wanted(tasks: list[Task]) -> list[str]:
    """For each notice one of its gang, so chosen that few faces hang twice."""
    shown: Counter[str] = Counter()
    pictures = []
    for task in tasks:
        gang = [pieces.seat_picture(seat) for seat in task.view.living() if not seat.law]
        pictures.append(min(gang, key=shown.__getitem__))
        shown[pictures[-1]] += 1
    return pictures


class PuzzleWall(Scene):
    def __init__(self, shell: Shell, game: Declaration, shelf: Shelf | None = None, at: str = "") -> None:
        """`at` is the key of one of the player's own puzzles, to open at."""
        super().__init__(shell)
        self._game, self.shelf, self._at = game, shelf, at
        self.reading: Future[Shelf] | None = None if shelf else in_background(partial(Shelf, shell.home.puzzles))
        self.pack, self.pages = OWN, Pages(_ACROSS * _DOWN)
        self.chosen: Task | None = None
        self._played: Task | None = None  # until the player is back from it

    def update(self, seconds: float) -> bool:
        if self.reading and self.reading.done():
            self.shelf, self.reading = self.reading.result(), None
        elif not (self.shelf and self._played):
            return False
        shelf, played, self._played = self.shelf, self._played, None
        wanted = played or next((task for task in shelf.packs[OWN] if task.key == self._at), None)
        listed = wanted if wanted and shelf.place_of(wanted) else None
        task = listed if listed and not shelf.is_solved(listed) else shelf.next_after(listed) or listed
        self._choose(task) if task else self._open_pack(next(iter(shelf.packs)))
        self.shell.controls.focus = None
        return True

    def play(self, task: Task) -> None:
        assert self.shelf
        if self._played:
            self.shell.close_scene()
        self._played = task
        self.shell.open(PuzzleScene(self.shell, self._game, task, self.shelf, self.play))

    def turn_page(self, pages: int) -> None:
        self.pages.turn(pages)

    def draw(self, ui: Ui) -> None:
        ui.canvas.room("saloon", ("rooms/office", STAGE))
        ui.button("back", FRect(28, 24, 140, 42), ui.say("button.back"), self.back, icon="back")
        ui.canvas.text(ui.say("button.puzzles"), _TITLE, 34, BRASS, "display", "centre")
        ui.panel(_PANEL)
        page = _PANEL.inflate(-40, -32)
        if not (shelf := self.shelf):
            ui.canvas.text(ui.say("disk.waiting"), page, 18, FADED, align="centre")
            return
        for pack, box in zip(shelf.packs, columns(_TABS, len(shelf.packs), 6), strict=True):
            self._draw_tab(ui, shelf, pack, box)
        numbered = list(enumerate(shelf.packs[self.pack], 1))
        pictures = _wanted(shelf.packs[self.pack])
        width, height = _BOARD.w / _ACROSS, _BOARD.h / _DOWN
        for place, (number, task) in enumerate(numbered[self.pages.shown]):
            cell = part(_BOARD, width * (place % _ACROSS), height * (place // _ACROSS), width, height)
            # No two hang quite level.
            box = around(cell.center, 120, 156).move(0, number * 3 % 7 - 3)
            self._draw_notice(ui, shelf, task, number, pictures[number - 1], box)
        if self.pages.last:
            ui.canvas.plate(_PAGES, PAPER, INK)
            self.pages.draw(ui, _PAGES)
        if self.chosen:
            self._draw_task(ui, shelf, self.chosen, page)
        else:
            self._draw_empty_pack(ui, page)

    def _open_pack(self, pack: str) -> None:
        assert self.shelf
        self.pack, tasks = pack, self.shelf.packs[pack]
        self.chosen, self.pages.count, self.pages.page = None, 0, 0
        if tasks:
            self._choose(next((task for task in tasks if not self.shelf.is_solved(task)), tasks[0]))

    def _choose(self, task: Task) -> None:
        assert self.shelf
        self.pack, number = self.shelf.place_of(task) or (self.pack, 1)
        self.chosen, self.pages.count = task, len(self.shelf.packs[self.pack])
        self.pages.page = (number - 1) // self.pages.size

    def _is_chosen(self, task: Task) -> bool:
        return self.chosen is not None and self.chosen.key == task.key

    def _press(self, task: Task) -> None:
        self.shell.sound.play("tap")
        self.play(task) if self._is_chosen(task) else self._choose(task)

    def _draw_tab(self, ui: Ui, shelf: Shelf, pack: str, box: FRect) -> None:
        canvas, tasks, is_open = ui.canvas, shelf.packs[pack], pack == self.pack
        hot = ui.controls.add(Hotspot(f"pack:{pack}", box, partial(self._open_pack, pack)))
        solved, ink = sum(map(shelf.is_solved, tasks)), INK if is_open else PAPER
        canvas.plate(box.move(0, 3), "#00000080")
        canvas.plate(box, BRASS if is_open else WOOD, GOLD if hot else INK)
        if is_open:
            x, y = box.midbottom
            canvas.polygon([(x - 11, y - 2), (x + 11, y - 2), (x, y + 11)], BRASS)
        canvas.text(ui.say(f"puzzle.pack.{pack}"), part(box, 6, 3, box.w - 12, 28), 19, ink, "display", "centre")
        bar = part(box, 12, 37, box.w - 82, 10)
        canvas.plate(bar, INK, radius=4)
        if solved:
            canvas.fill(part(bar, 2, 2, (bar.w - 4) * solved / len(tasks), 6), MINT)
        canvas.text(f"{solved} / {len(tasks)}", part(box, box.w - 68, 31, 62, 22), 14, ink, "bold", "centre")

    def _draw_notice(self, ui: Ui, shelf: Shelf, task: Task, number: int, picture: str, box: FRect) -> None:
        canvas, solved, chosen = ui.canvas, shelf.is_solved(task), self._is_chosen(task)
        # The first click of a double click chooses it, and the second plays it.
        hot = ui.controls.add(Hotspot(f"puzzle:{number}", box, partial(self._press, task), repeats=chosen))
        if chosen or hot:
            ui.glow(box.inflate(2, 2), GOLD if chosen else WHITE)
        canvas.sprite("frames/notice", box)
        portrait = around((box.centerx, box.y + 66), 92, 92)
        canvas.put(shapes.disc(canvas, picture, portrait.w, SEPIA, 1.5, grey=solved), portrait)
        canvas.text(str(number), part(box, 8, 112, box.w - 16, 36), 28, INK, "display", "centre")
        if task.expansions:
            canvas.sprite("tokens/expansion", part(box, 8, 114, 30, 30))
        if solved:
            canvas.sprite(portraits.badge(shelf.is_unaided(task)), part(box, box.w - 52, 64, 54, 54))

    def _draw_task(self, ui: Ui, shelf: Shelf, task: Task, page: FRect) -> None:
        canvas, say, view = ui.canvas, ui.say, task.view
        solved, unaided, player = shelf.is_solved(task), shelf.is_unaided(task), view.seats[view.turn - 1]
        canvas.text(shelf.name_of(say, task), part(page, 0, 0, page.w, 24), 16, FADED, "bold", "centre")
        title = (solved and task.words(say, "title")) or say("puzzle.task")
        canvas.text(title, part(page, 0, 24, page.w, 52), 26, BRASS, "display", "centre")
        self._draw_heading(ui, say("puzzle.wanted"), part(page, 0, 82, page.w, 28))
        gang = [seat for seat in view.living() if not seat.law]
        side = min(84, page.w / len(gang) - 6)
        for seat, box in zip(gang, row((page.centerx, page.y + 156), len(gang), side, side, 6), strict=True):
            faces.tile(canvas, portraits.face(seat), box)
            portraits.draw_life(ui, seat, (box.centerx, box.bottom + 13), 12)
        role = say(f"puzzle.hand-{player.role}")
        self._draw_heading(ui, role, part(page, 0, 232, page.w, 28))
        hand = player.hand[:_MOST_CARDS]
        for card, box in zip(hand, faces.grid(part(page, 0, 264, page.w, 116), len(hand), 64, 4), strict=True):
            faces.tile(canvas, pieces.card_face(say, card), box)
        sets = part(page, 0, 392, page.w, 54)
        canvas.fill(part(sets, 0, 0, sets.w, 1), ui.room.edge)
        canvas.sprite("tokens/expansion", part(sets, 5, 10, 34, 34), 1 if task.expansions else 0.3)
        names = say.listed(say(f"set.{name}") for name in task.expansions or ["base"])
        canvas.text(names, part(sets, 52, 3, sets.w - 52, 48), 16, PAPER if task.expansions else FADED)
        state = part(page, 0, 446, page.w, 72)
        canvas.fill(part(state, 0, 0, state.w, 1), ui.room.edge)
        canvas.sprite(portraits.badge(unaided or not solved), part(state, 0, 14, 44, 44), 1 if solved else 0.35)
        words = say("puzzle.is-unaided" if unaided else "puzzle.is-solved" if solved else "puzzle.is-open")
        canvas.text(words, part(state, 52, 3, state.w - 52, 68), 15, MINT if solved else FADED)
        canvas.text(say("puzzle.rules"), part(page, 0, 520, page.w, 62), 15, FADED, align="centre")
        label = say("button.solve-again" if solved else "button.play")
        ui.button("solve", part(page, 0, 586, page.w, 58), label, partial(self.play, task), "main", lead=True, size=22)

    def _draw_heading(self, ui: Ui, words: str, line: FRect) -> None:
        ui.canvas.fill(part(line, 0, 0, line.w, 1), ui.room.edge)
        ui.canvas.text(words, part(line, 0, 3, line.w, line.h - 3), 16, FADED, "bold", "centre")

    def _draw_empty_pack(self, ui: Ui, page: FRect) -> None:
        say, notice = ui.say, around(_BOARD.center, 320, 416)
        ui.canvas.sprite("frames/notice", notice)
        ui.canvas.text(say("puzzle.none-yet"), part(notice, 30, 46, 256, 72), 28, RUST, "display", "centre")
        outlaw = around((notice.centerx, notice.y + 182), 116, 116)
        ui.canvas.sprite("bang/roles/outlaw", outlaw)
        ui.canvas.text(say("puzzle.own-note"), part(notice, 32, 250, 252, 136), 18, INK, align="centre", at="top")
        ui.canvas.text(say(f"puzzle.pack.{self.pack}"), part(page, 0, 24, page.w, 52), 26, BRASS, "display", "centre")
        ui.icon("puzzle", around((page.centerx, page.y + 290), 150, 150), WOOD)
        play = partial(self.shell.go.set_up, self._game.name)
        ui.button(
            "real-game", part(page, 0, 586, page.w, 58), say("button.real-game"), play, "main", lead=True, size=22
        )
