"""One character's record, on the law's side and in the gang."""

from functools import partial

from pygame import FRect

from game.bang.sets import CATALOG
from game.store.summary import Summary
from game.ui.games.bang.characters.careers import Career, Share, hardship
from game.ui.kit.canvas import columns, part
from game.ui.kit.controls import Callback
from game.ui.kit.sheet import BODY, Pages, draw_sheet
from game.ui.kit.theme import FELT, INK, PARCHMENT, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.shell.catch_up import CatchUp
from game.ui.shell.history import local_date, open_replay
from game.ui.shell.scene import Scene, Shell

_NAMES = tuple(CATALOG.characters)
_PORTRAIT = part(BODY, 4, 6, 312, 312)
_LIVES = part(BODY, 4, 328, 312, 30)
_ABILITY = part(BODY, 0, 366, 320, 146)
_PAGES = part(BODY, 0, BODY.h - 40, 320, 38)
_SIDES = part(BODY, 348, 4, BODY.w - 348, 230)
_BESTS = part(BODY, 348, 246, BODY.w - 348, 84)
_PROGRESS = part(BODY, 500, BODY.h - 38, 380, 36)


class CharacterPage(Scene):
    def __init__(self, shell: Shell, catch_up: CatchUp[dict[str, Career]], name: str) -> None:
        super().__init__(shell)
        self.catch_up, self.pages = catch_up, Pages(1, len(_NAMES))
        self._show(name)

    def update(self, seconds: float) -> bool:
        return self.catch_up.update()

    def turn_page(self, pages: int) -> None:
        self.pages.turn(pages)

    def draw(self, ui: Ui) -> None:
        say, name = ui.say, _NAMES[self.pages.page]
        assert self.catch_up.counted
        career = self.catch_up.counted[name]
        draw_sheet(ui, self.back, say(f"bang.character.{name}"), back_leads=True)
        self._draw_portrait(ui, name)
        self.pages.draw(ui, _PAGES)
        self.catch_up.draw(ui, _PROGRESS, SEPIA)
        sides = [*career.roles.items(), ("outlaw", career.against)]
        for (role, share), box in zip(sides, columns(_SIDES, len(sides)), strict=True):
            self._draw_side(ui, role, share, box)
        quickest, hardest, partner = (_BESTS.move(0, (_BESTS.h + 8) * place) for place in range(3))
        for key, game, box in (("quickest", career.quickest, quickest), ("hardest", career.hardest, hardest)):
            if game:
                value = say("ladder.rounds", count=game.rounds) if key == "quickest" else _level(say, game)
                self._draw_best(ui, key, box, value, local_date(game.record.finished))
                self._draw_link(ui, key, box, say("button.replay"), "replay", partial(open_replay, self.shell, game))
            else:
                self._draw_best(ui, key, box)
        self._draw_partner(ui, career, partner)

    def _show(self, name: str) -> None:
        self.pages.page = _NAMES.index(name)

    def _draw_portrait(self, ui: Ui, name: str) -> None:
        canvas, life = ui.canvas, CATALOG.characters[name].life
        canvas.sprite(f"bang/characters/{name}", _PORTRAIT)
        canvas.plate(_PORTRAIT.inflate(6, 6), None, INK, 4, 4)
        for place in range(life):
            canvas.sprite("tokens/bullet", part(_LIVES, 18 * place, 0, 15, _LIVES.h))
        canvas.text(ui.say("bang.life", count=life), part(_LIVES, 18 * life + 6, 0, 200, _LIVES.h), 17, INK, "bold")
        canvas.text(ui.say(f"bang.ability.{name}"), _ABILITY, 18, INK, at="top")

    def _draw_side(self, ui: Ui, role: str, share: Share, box: FRect) -> None:
        canvas, say, in_gang = ui.canvas, ui.say, role == "outlaw"
        canvas.plate(box, PARCHMENT)
        canvas.sprite(f"bang/roles/{role}", part(box, 12, 12, 48, 48))
        canvas.text(say(f"careers.as.{role}"), part(box, 68, 10, box.w - 76, 52), 20, INK, "display")
        labels = ("careers.met", "careers.beaten") if in_gang else ("records.played", "records.won")
        cells = columns(part(box, 8, 74, box.w - 16, 90), 2)
        for label, figure, cell in zip(labels, (share.played, share.won), cells, strict=True):
            canvas.text(str(figure), part(cell, 0, 0, cell.w, 56), 42, INK, "display", "centre")
            canvas.text(say(label), part(cell, 0, 56, cell.w, 28), 15, SEPIA, "bold", "centre")
        bar = part(box, 16, 186, box.w - 96, 16)
        canvas.plate(bar, "#c4ad7c", radius=3)
        if share.won:
            canvas.fill(part(bar, 0, 0, bar.w * share.won / share.played, bar.h), FELT)
        percent = say.percent(share.won / share.played) if share.played else "–"
        canvas.text(percent, part(box, box.w - 76, 178, 62, 32), 17, INK, "bold", "right")

    def _draw_partner(self, ui: Ui, career: Career, box: FRect) -> None:
        if not (name := career.best_partner):
            self._draw_best(ui, "partner", box)
            return
        share = career.partners[name]
        together = ui.say("careers.together", won=share.won, played=share.played)
        self._draw_best(ui, "partner", box, ui.say(f"bang.character.{name}"), together)
        picture = part(box, box.w - 266, 8, 68, 68)
        ui.canvas.sprite(f"bang/characters/{name}", picture)
        ui.canvas.plate(picture.inflate(2, 2), None, INK, 2, 2)
        self._draw_link(ui, "partner", box, ui.say("careers.their-page"), "person", partial(self._show, name))

    def _draw_best(self, ui: Ui, key: str, box: FRect, value: str = "", note: str = "") -> None:
        canvas, heading = ui.canvas, ui.say(f"careers.{key}")
        canvas.plate(box, PARCHMENT)
        width = box.w - (290 if key == "partner" else 214)
        canvas.text(f"{heading}  ·  {note}" if note else heading, part(box, 16, 8, width, 24), 15, SEPIA, "bold")
        if value:
            canvas.text(value, part(box, 16, 32, width, 44), 26, INK, "display")
        else:
            canvas.text(ui.say(f"careers.no-{key}"), part(box, 16, 32, box.w - 32, 44), 17, SEPIA)

    def _draw_link(self, ui: Ui, name: str, line: FRect, label: str, icon: str, act: Callback) -> None:
        ui.button(name, part(line, line.w - 186, 20, 170, 42), label, act, icon=icon)


def _level(say: Words, game: Summary) -> str:
    level, wanted, night = hardship(game)
    switches = [say(f"careers.{key}") for key, on in (("night", night), ("wanted", wanted)) if on]
    return ", ".join([say("careers.level", level=level), *switches])
