"""The Lone Gunslinger's ladder, as a trail across a map."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.store.ladder import Standing, standings
from game.store.summary import Summary
from game.ui.games.bang.free_play import FreePlay, level_note
from game.ui.games.bang.pieces import WANTED
from game.ui.kit import faces
from game.ui.kit.canvas import around, part, square
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Face
from game.ui.kit.theme import BRASS, FADED, INK, MINT, PAPER, STAGE, WHITE
from game.ui.kit.widgets import Ui
from game.ui.shell.history import HistoryScene
from game.ui.shell.scene import Shell

# Where the map's trail passes.
_STOPS = ((110, 560), (250, 450), (130, 300), (280, 170), (450, 260), (500, 480), (690, 540), (740, 340), (800, 160))
_PICTURES = [
    f"bang/cards/{card}"
    for card in ("mustang", "bang", "schofield", "remington", "carabine", "winchester", "saloon", "jail", "dynamite")
]
_PANEL = FRect(924, 20, 336, 680)


def _count(games: list[Summary]) -> tuple[list[Standing], list[float]]:
    from game.bang.coach import par  # it brings the bots with it, so not at start-up

    return standings(games, "bang"), par()


class Ladder(HistoryScene[tuple[list[Standing], list[float]]]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, _count)
        self.standings: Sequence[Standing] = ()
        self.pars: Sequence[float] = ()
        self.chosen = 1

    def take(self, counted: tuple[list[Standing], list[float]]) -> None:
        self.standings, self.pars = counted
        self.chosen = max(standing.rung.number for standing in self.standings if standing.open)

    def draw(self, ui: Ui) -> None:
        ui.canvas.room("saloon", ("rooms/trail", STAGE))
        ui.button("back", FRect(28, 24, 140, 42), ui.say("button.back"), self.back, icon="back")
        ui.canvas.text(ui.say("ladder.title"), FRect(190, 18, 700, 54), 34, INK, "display", "centre")
        ui.panel(_PANEL)
        if self.reading:
            ui.canvas.text(ui.say("records.reading"), _PANEL.inflate(-40, 0), 18, FADED, align="centre")
            return
        for standing, stop in zip(self.standings, _STOPS, strict=True):
            self._draw_stop(ui, standing, stop)
        self._draw_rung(ui, self.standings[self.chosen - 1])

    def _draw_stop(self, ui: Ui, standing: Standing, stop: tuple[float, float]) -> None:
        number, marker = standing.rung.number, square(stop, 64)
        hot = ui.controls.add(Hotspot(f"rung:{number}", marker, partial(setattr, self, "chosen", number)))
        if number == self.chosen:
            ui.canvas.plate(marker.inflate(18, 18), "#9c362055", "#9c3620", 4, 41)
        ui.canvas.plate(marker, (WHITE if hot else BRASS) if standing.open else "#5c4d3c", INK, 3, 32)
        if standing.open:
            ui.canvas.text(str(number), marker, 30, INK, "display", "centre")
        else:
            ui.canvas.sprite("tokens/lock", marker.inflate(-24, -24))
        if standing.wins:
            ui.canvas.sprite(
                "tokens/rosette" if standing.clean else "bang/roles/sheriff", part(marker, 42, -14, 40, 40)
            )
        name = ui.say(f"ladder.name.{standing.rung.key}")
        width = ui.canvas.text_width(name, 15, "display") + 24
        height = 28 if width <= 156 else 42
        caption = around((stop[0], stop[1] + 42 + height / 2), min(156, width), height)
        ui.canvas.plate(caption, PAPER, INK, 1.5)
        ui.canvas.text(name, caption.inflate(-8, -2), 15, INK, "display", "centre")

    def _draw_rung(self, ui: Ui, standing: Standing) -> None:
        say, rung, page = ui.say, standing.rung, _PANEL.inflate(-40, -32)
        place = f"{say('ladder.rung', number=rung.number)}  ·  {say('option.level')} {rung.options['level']}"
        ui.canvas.text(place, part(page, 0, 0, page.w, 24), 16, FADED, "bold", "centre")
        ui.canvas.text(say(f"ladder.name.{rung.key}"), part(page, 0, 24, page.w, 42), 26, BRASS, "display", "centre")
        changes = [level_note(say, rung.options["level"])]
        changes += [say(f"option.{option}-note") for option in ("pick", "night", "wanted") if rung.options.get(option)]
        faces.tile(ui.canvas, Face(_PICTURES[rung.number - 1], WANTED), around((page.centerx, page.y + 118), 104, 96))
        ui.canvas.text("\n".join(changes), part(page, 0, 172, page.w, 120), 17, PAPER, align="centre")
        best = say("ladder.turns", count=standing.best.rounds) if standing.best else "–"
        lines = {
            "tries": standing.tries,
            "wins": standing.wins,
            "best": best,
            "par": say.percent(self.pars[rung.number - 1]),
        }
        for n, (key, value) in enumerate(lines.items()):
            line = part(page, 0, 296 + 36 * n, page.w, 34)
            ui.canvas.fill(part(line, 0, 0, line.w, 1), ui.room.edge)
            ui.canvas.text(say(f"ladder.{key}"), part(line, 0, 2, 190, 32), 16, FADED)
            ui.canvas.text(str(value), part(line, 192, 2, line.w - 192, 32), 18, PAPER, "display", "right")
        ui.canvas.sprite("tokens/rosette", part(page, 0, 456, 44, 44), 1 if standing.clean else 0.35)
        clean = say("ladder.clean" if standing.clean else "ladder.not-clean")
        ui.canvas.text(clean, part(page, 52, 446, page.w - 52, 66), 15, MINT if standing.clean else FADED)
        climb = partial(self.shell.go.climb, "bang", rung.number) if standing.open else None
        label = say("button.deal" if standing.open else "ladder.locked")
        ui.button("deal", part(page, 0, 526, page.w, 58), label, climb, "main", lead=True, size=22)
        ui.button("free-play", part(page, 0, 598, page.w, 44), say("button.free-play"), self._free_play, icon="dice")

    def _free_play(self) -> None:
        self.shell.open(FreePlay(self.shell))
