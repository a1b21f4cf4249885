"""The Lone Gunslinger's ladder, as a trail across a map."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.bang.ladder import RUNGS
from game.store.ladder import Standing, standings
from game.store.summary import Summary
from game.ui.games.bang import trail
from game.ui.games.bang.free_play import FreePlay, level_note
from game.ui.games.bang.pieces import WANTED
from game.ui.kit import faces
from game.ui.kit.canvas import around, part, square
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Face
from game.ui.kit.theme import BRASS, FADED, INK, MINT, PAPER, RUST, STAGE, WHITE
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.shell.history import HistoryScene
from game.ui.shell.scene import Shell
from game.ui.table.haste import Haste
from game.ui.table.motion import Burst, Drop, Motion
from game.ui.table.reveal import Reveal, draw_stamp, thump

_PICTURES = [
    f"bang/cards/{card}"
    for card in ("mustang", "bang", "schofield", "remington", "carabine", "winchester", "saloon", "jail", "dynamite")
]
_PANEL = FRect(924, 20, 336, 680)
_MOUNT, _RIDE, _LOCK_FALLS, _FIREWORK = 0.8, 6 * trail.STRIDE, 0.8, 0.3  # seconds
_STAR, _ARRIVAL = 0.45, _MOUNT + _RIDE
_SPARKS = ((-70, -50), (64, -84), (-20, -112), (84, -10), (-88, -96))  # round the last stop
_RULES = ("pick", "night", "wanted")


def _count(games: list[Summary]) -> tuple[list[Standing], list[float]]:
    from game.bang.coach import par  # it brings the bots with it, so not at start-up

    trail.legs()  # not in the rider's first frame
    return standings(games, "bang"), par()


def rules_of(say: Words, number: int) -> tuple[list[str], list[str]]:
    """What is new on a rung against the one before, and what else holds there."""
    options, before = RUNGS[number - 1].options, RUNGS[max(0, number - 2)].options
    new: list[str] = []
    same: list[str] = []
    if more := options["level"] - before["level"]:
        new += level_note(say, options["level"]), say("trail.more", count=more)
    else:
        same.append(level_note(say, options["level"]))
    for rule in _RULES:
        if options.get(rule):
            (same if before.get(rule) else new).append(say(f"option.{rule}-note"))
    return new + [say(f"trail.no-{rule}") for rule in _RULES if before.get(rule) and not options.get(rule)], same


class Ladder(HistoryScene[tuple[list[Standing], list[float]]]):
    def __init__(self, shell: Shell, beaten: int = 0) -> None:
        """After a win, the rider sets out from the rung that was `beaten`."""
        super().__init__(shell, _count)
        self.standings: Sequence[Standing] = ()
        self.pars: Sequence[float] = ()
        self.chosen = self.rider = 1  # the rungs that the panel shows, and that he stands at or makes for
        self._beaten, self._unlocks = beaten, False
        self.reveal, self._haste = Reveal(shell), Haste()

    @property
    def moving(self) -> bool:
        return self.reveal.running or bool(self._beaten and self.reading)

    @property
    def just_asked(self) -> bool:
        return self._haste.just_asked

    @property
    def occasion(self) -> object:
        return (id(self), self._haste.occasion) if self._beaten else None

    def take(self, counted: tuple[list[Standing], list[float]]) -> None:
        self.standings, self.pars = counted
        beaten = self._beaten = self._beaten if self.standings[self._beaten - 1].wins else 0
        if not beaten:
            self.chosen = self.rider = max(standing.rung.number for standing in self.standings if standing.open)
            return
        self.chosen = self.rider = min(len(RUNGS), beaten + 1)
        sounds = [(_STAR, "stamp")]
        if self.rider == beaten:
            sounds += [(_MOUNT + _FIREWORK * n, "shot") for n in range(len(_SPARKS))] + [(_ARRIVAL, "win")]
        else:
            self._unlocks = self.standings[beaten - 1].wins == 1 and not self.standings[beaten].wins
            sounds += [(_MOUNT + trail.STRIDE * n, "gallop") for n in range(round(_RIDE / trail.STRIDE))]
            sounds += [(_ARRIVAL, "unlock" if self._unlocks else "stamp")]
        self.reveal.start(sounds, _ARRIVAL + _LOCK_FALLS)

    def update(self, seconds: float) -> bool:
        was_moving = self.moving
        changed = self.reveal.update(seconds) | super().update(seconds)
        self._haste.update(seconds, False, None)
        if was_moving and not self.moving:
            self._haste.startle()
        return changed

    def click(self) -> None:
        self.reveal.hurry()

    def hasty(self, on_a_choice: bool) -> None:
        if self.reveal.since(_STAR) >= 0:  # not the second half of a double click on Next rung
            self.reveal.hurry()

    def draw(self, ui: Ui) -> None:
        ui.canvas.room("saloon", ("rooms/trail", STAGE))
        ui.button("back", FRect(28, 24, 140, 42), ui.say("button.back"), self.back, icon="back")
        ui.canvas.text(ui.say("ladder.title"), FRect(190, 18, 700, 54), 34, INK, "display", "centre")
        ui.panel(_PANEL)
        if self.reading:
            ui.canvas.text(ui.say("records.reading"), _PANEL.inflate(-40, 0), 18, FADED, align="centre")
            return
        for standing, stop in zip(self.standings, trail.STOPS, strict=True):
            self._draw_stop(ui, standing, stop)
        self._draw_journey(ui)
        self._draw_rung(ui, self.standings[self._shown - 1])

    @property
    def _shown(self) -> int:
        return self._beaten if self.reveal.since(_ARRIVAL) < 0 else self.chosen

    def _draw_journey(self, ui: Ui) -> None:
        ridden, (x, y), time = self.reveal.since(_MOUNT), trail.STOPS[self.rider - 1], self.reveal.since(0)
        if self.rider != self._beaten and 0 <= ridden < _RIDE:
            trail.draw_riding(ui.canvas, self._beaten, ridden, _RIDE)
        else:
            trail.draw_standing(ui.canvas, self._beaten if ridden < 0 else self.rider)
        motions: list[Motion] = []
        if self._unlocks:
            motions.append(Burst("effects/flash", (x, y), 130, _ARRIVAL, _ARRIVAL + 0.4))
            motions.append(Drop("tokens/lock-open", square((x, y), 48), _ARRIVAL, _ARRIVAL + _LOCK_FALLS, 70))
        elif self.rider == self._beaten:
            for n, (across, down) in enumerate(_SPARKS):
                start = _MOUNT + _FIREWORK * n
                motions.append(Burst("effects/flash", (x + across, y + down), 110, start, start + 0.7))
        for motion in motions:
            if motion.start <= time < motion.end:
                motion.draw(ui, time)

    def _draw_stop(self, ui: Ui, standing: Standing, stop: tuple[float, float]) -> None:
        number, marker = standing.rung.number, square(stop, 64)
        choose = partial(setattr, self, "chosen", number)
        hot = not self.moving and ui.controls.add(Hotspot(f"rung:{number}", marker, choose))
        is_open = standing.open and not (self._unlocks and number == self.rider and self.reveal.since(_ARRIVAL) < 0)
        if number == self._shown:
            ui.canvas.plate(marker.inflate(18, 18), "#9c362055", "#9c3620", 4, 41)
        ui.canvas.plate(marker, (WHITE if hot else BRASS) if is_open else "#5c4d3c", INK, 3, 32)
        if is_open:
            ui.canvas.text(str(number), marker, 30, INK, "display", "centre")
        else:
            ui.canvas.sprite("tokens/lock", marker.inflate(-24, -24))
        if standing.wins:
            age = self.reveal.since(_STAR if number == self._beaten else -1)
            prize = "tokens/rosette" if standing.clean else "bang/roles/sheriff"
            draw_stamp(ui.canvas, prize, part(marker, 48, 10, 40, 40), age)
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
        faces.tile(ui.canvas, Face(_PICTURES[rung.number - 1], WANTED), around((page.centerx, page.y + 104), 80, 72))
        self._draw_rules(ui, standing, part(page, 0, 160, page.w, 166))
        best = say("ladder.rounds", count=standing.best.rounds) if standing.best else "–"
        lines = {
            "tries": standing.tries,
            "wins": standing.wins,
            "best": best,
            "par": say.percent(self.pars[rung.number - 1]),
        }
        for n, (key, value) in enumerate(lines.items()):
            line = part(page, 0, 330 + 30 * n, page.w, 28)
            ui.canvas.fill(part(line, 0, 0, line.w, 1), ui.room.edge)
            ui.canvas.text(say(f"ladder.{key}"), part(line, 0, 2, 190, 27), 16, FADED)
            ui.canvas.text(str(value), part(line, 192, 2, line.w - 192, 27), 18, PAPER, "display", "right")
        ui.canvas.sprite("tokens/rosette", part(page, 0, 462, 44, 44), 1 if standing.clean else 0.35)
        clean = say("ladder.clean" if standing.clean else "ladder.not-clean")
        ui.canvas.text(clean, part(page, 52, 452, page.w - 52, 66), 15, MINT if standing.clean else FADED)
        climb = partial(self.shell.go.climb, "bang", rung.number) if standing.open and not self.moving else None
        label = say("button.deal" if standing.open else "ladder.locked")
        ui.button("deal", part(page, 0, 526, page.w, 58), label, climb, "main", lead=True, size=22)
        free_play = None if self.moving else self._free_play
        ui.button("free-play", part(page, 0, 598, page.w, 44), say("button.free-play"), free_play, icon="dice")

    def _draw_rules(self, ui: Ui, standing: Standing, box: FRect) -> None:
        """What is new stands on a slip of its own. Once the last rung is won, the way on takes its place."""
        canvas, say, number = ui.canvas, ui.say, standing.rung.number
        (new, same), heading = rules_of(say, number), "trail.new"
        age = self.reveal.since(_ARRIVAL)
        if number == len(RUNGS) and standing.wins and age >= 0:
            rules = [say(f"option.{rule}") for rule in _RULES if standing.rung.options.get(rule)]
            new, same, heading = [say("trail.ride-on")], ["  ·  ".join(rules)], "trail.end"
        if not new or age < 0:
            canvas.text("\n".join(same + new), box, 17, PAPER, align="centre")
            return
        rest = min(64, canvas.text_height("\n".join(same), box.w, 15))
        slip = part(box, 0, thump(age), box.w, box.h - rest - 4)
        canvas.plate(slip, PAPER, BRASS, 2.5)
        ui.tag(say(heading), slip.midtop, RUST, WHITE, 15)
        canvas.text("\n".join(new), part(slip, 10, 15, slip.w - 20, slip.h - 19), 18, INK, "bold", "centre")
        canvas.text("\n".join(same), part(box, 0, box.h - rest, box.w, rest), 15, FADED, align="centre")

    def _free_play(self) -> None:
        self.shell.open(FreePlay(self.shell))
