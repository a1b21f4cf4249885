"""Every character's portrait, in colour once the player has won with that character."""

from functools import partial

from pygame import FRect

from game.ui.games.bang.characters.careers import Career, careers
from game.ui.games.bang.characters.page import CharacterPage
from game.ui.kit.canvas import columns, part, row
from game.ui.kit.controls import Hotspot
from game.ui.kit.medals import draw_prize
from game.ui.kit.sheet import BODY, draw_sheet
from game.ui.kit.theme import INK, PARCHMENT, SEPIA, WHITE
from game.ui.kit.widgets import Ui
from game.ui.shell.catch_up import CatchUp
from game.ui.shell.scene import Scene, Shell

_ACROSS = 9
_TILE_H, _GAP = 168, 6
_COUNT = part(BODY, 0, 0, 400, 36)
_LEGEND = part(BODY, BODY.w - 560, 0, 560, 36)
_TILES = part(BODY, 0, 44, BODY.w, _TILE_H)
_PROGRESS = part(BODY, BODY.w - 220, BODY.h - 130, 212, 70)  # where the last row is short


class CharacterGallery(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.catch_up = CatchUp(shell.home, careers)

    def update(self, seconds: float) -> bool:
        return self.catch_up.update()

    def draw(self, ui: Ui) -> None:
        say, found = ui.say, self.catch_up.counted
        draw_sheet(ui, self.back, say("button.characters"), back_leads=True)
        if found is None:
            ui.canvas.text(say("records.reading"), BODY, 20, SEPIA, align="centre")
            return
        count = say("careers.count", won=sum(career.has_won for career in found.values()), total=len(found))
        ui.canvas.text(count, _COUNT, 22, INK, "display")
        for role, box in zip(("sheriff", "deputy"), columns(_LEGEND, 2), strict=True):
            ui.canvas.sprite(f"bang/roles/{role}", part(box, 0, 4, 28, 28))
            ui.canvas.text(say(f"careers.won-as.{role}"), part(box, 34, 0, box.w - 34, box.h), 15, SEPIA, "bold")
        self.catch_up.draw(ui, _PROGRESS, SEPIA)
        tiles = columns(_TILES, _ACROSS, _GAP)
        for place, (name, career) in enumerate(found.items()):
            self._draw_tile(ui, name, career, tiles[place % _ACROSS].move(0, (_TILE_H + _GAP) * (place // _ACROSS)))

    def _draw_tile(self, ui: Ui, name: str, career: Career, tile: FRect) -> None:
        canvas, won = ui.canvas, career.has_won
        hot = ui.controls.add(Hotspot(f"character:{name}", tile, partial(self._open, name)))
        canvas.plate(tile, WHITE if hot else PARCHMENT, INK if hot else None, radius=6)
        picture = part(tile, 5, 5, tile.w - 10, tile.w - 10)
        draw_prize(canvas, f"bang/characters/{name}", picture, won)
        canvas.plate(picture.inflate(2, 2), None, INK if won else SEPIA, 2 if won else 1, 2)
        title = part(tile, 3, picture.h + 6, tile.w - 6, 36)
        canvas.text(ui.say(f"bang.character.{name}"), title, 14, INK if won else SEPIA, "display", "centre")
        stars = row((tile.centerx, tile.bottom - 15), len(career.roles), 24, 24, 8)
        for (role, share), box in zip(career.roles.items(), stars, strict=True):
            if share.won:
                canvas.sprite(f"bang/roles/{role}", box)
            else:
                canvas.plate(box.inflate(-12, -12), None, "#b99d68", 1.5, 6)

    def _open(self, name: str) -> None:
        self.shell.open(CharacterPage(self.shell, self.catch_up, name))
