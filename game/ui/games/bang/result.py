"""The poster at the end: who stands and who fell, the game's figures, the closest call, and the coach's count."""

from functools import partial

from pygame import FRect

from game.bang.engine.seat import Seat
from game.bang.engine.view import BangView
from game.bang.figures import Blow, figures_of
from game.bang.sets import CATALOG
from game.core.match import Match
from game.ui.games.bang import pieces
from game.ui.kit import cards, shapes
from game.ui.kit.canvas import around, columns, part, row, square
from game.ui.kit.cards import Pose
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Face, Tooltip
from game.ui.kit.theme import FELT, INK, PARCHMENT, RUST, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.shell.scene import Shell
from game.ui.table.board import Board
from game.ui.table.poster import Poster, Reviewing
from game.ui.table.reveal import Reveal, counted_up, draw_stamp, thump

_CARD_W, _CAST_H, _FIGURES_H, _GAP = 118, 166, 72, 8
_FIRST_GRAVE, _GRAVE, _FIGURE, _COUNT = 0.35, 0.22, 0.5, 0.36  # seconds
_EMPTY = "#e9d8b3"
_EMBLEMS = {"rounds": "bang/roles/sheriff", "shots": "tokens/crosshair", "kills": "tokens/tombstone"}


class BangPoster(Poster[BangView]):
    def __init__(self, shell: Shell, board: Board[BangView], match: Match, study: Reviewing) -> None:
        super().__init__(shell, board, match, study)
        self._study, self.figures = study, figures_of(match)
        self._is_the_player_s = len(match.people) == match.game.seat_count and match.table.record.counts
        self._deaths = {death.seat: death for death in self.figures.deaths}
        self._graves = {seat: _FIRST_GRAVE + _GRAVE * n for n, seat in enumerate(self._deaths)}
        first = _FIRST_GRAVE + _GRAVE * len(self._graves) + _COUNT
        self._lands = {key: first + _FIGURE * n for n, key in enumerate([*_EMBLEMS, "call"])}
        self._coach_reveal = Reveal(shell)
        self._agreement: tuple[int, int] | None = None

    def begin(self) -> None:
        sounds = [(moment, "stamp") for moment in (*self._graves.values(), *self._lands.values())]
        for key, figure in self._counts().items():
            ticks = min(4, figure)
            sounds += [(self._lands[key] - _COUNT * n / ticks, "tap") for n in range(1, ticks)]
        self.reveal.start(sounds)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds) | self._coach_reveal.update(seconds)
        review = self._study.review
        if self._agreement is None and review and self._has_coach and self.reveal.since(self._lands["call"]) >= 0:
            self._agreement, changed = review.agreement, True
            self._coach_reveal.start(sounds=[(_FIGURE, "stamp")])
        return changed

    def draw(self, ui: Ui, view: BangView, box: FRect) -> None:
        self._draw_cast(ui, view, box.move_to(height=_CAST_H))
        line = part(box, 0, _CAST_H + _GAP, box.w, _FIGURES_H)
        for key, tile in zip(_EMBLEMS, columns(line, len(_EMBLEMS), _GAP), strict=True):
            self._draw_figure(ui, key, tile)
        last = FRect(box.x, line.bottom + _GAP, box.w, box.bottom - line.bottom - _GAP + 4)
        if self._has_coach:
            coach = last.move_to(x=tile.x, width=tile.w)
            self._draw_coach(ui, coach)
            last.w -= coach.w + _GAP
        self._draw_closest_call(ui, view, last)

    @property
    def _has_coach(self) -> bool:
        """A lesson is not reviewed. A bot's moves are not the player's, nor need those of a file or a replay be."""
        return self._is_the_player_s and bool(self._study.work or self._study.review)

    def _counts(self) -> dict[str, int]:
        """A position may end before the Sheriff's turn has come."""
        return {"rounds": max(1, self.figures.rounds), "shots": self.figures.shots, "kills": self.figures.kills}

    def _draw_cast(self, ui: Ui, view: BangView, box: FRect) -> None:
        """The winners are cards, and the losers heads beside them."""
        winners = [seat for seat in view.seats if seat.number in (view.winners or ())]
        losers = [seat for seat in view.seats if seat not in winners]
        for place, seat in enumerate(winners):
            self._draw_winner(ui, view, seat, part(box, (_CARD_W + _GAP) * place, 0, _CARD_W, box.h))
        left = (_CARD_W + _GAP) * len(winners)
        for seat, cell in zip(losers, columns(part(box, left, 0, box.w - left, box.h), len(losers), 2), strict=True):
            self._draw_loser(ui, view, seat, cell)

    def _draw_winner(self, ui: Ui, view: BangView, seat: Seat, cell: FRect) -> None:
        name, role, age = pieces.seat_name(ui.say, seat), ui.say(f"bang.role.{seat.role}"), self._since_grave(seat)
        face = Face(pieces.seat_picture(seat), pieces.WANTED, name, role)
        cards.draw(ui.canvas, face, Pose.filling(cell.move(0, thump(age))))
        if not seat.alive:
            draw_stamp(ui.canvas, "tokens/tombstone", part(cell, cell.w - 50, cell.h / 2 - 2, 52, 52), age)
        self._add_story(ui, view, seat, cell)

    def _draw_loser(self, ui: Ui, view: BangView, seat: Seat, cell: FRect) -> None:
        canvas, age = ui.canvas, self._since_grave(seat)
        head, has_fallen = square((cell.centerx, cell.y + 52 + thump(age)), 92), not seat.alive and age >= 0
        canvas.put(shapes.disc(canvas, pieces.seat_picture(seat), head.w, SEPIA, 2, grey=has_fallen), head)
        if not seat.alive:
            draw_stamp(canvas, "tokens/tombstone", part(head, head.w - 36, head.h - 46, 48, 48), age)
        canvas.text(pieces.seat_name(ui.say, seat), part(cell, 0, 104, cell.w, 38), 16, INK, "display", "centre")
        death = self._deaths.get(seat.number) if has_fallen else None
        began_dead = not seat.alive and seat.number not in self._deaths
        plain = ui.say("ride.was-buried" if began_dead else f"bang.role.{seat.role}")
        fate = ui.say("review.round", number=death.round) if death else plain
        canvas.text(fate, part(cell, 0, 142, cell.w, 22), 15, RUST if death else SEPIA, "bold", "centre")
        self._add_story(ui, view, seat, cell)

    def _since_grave(self, seat: Seat) -> float:
        """One who began dead has his grave from the first."""
        return self.reveal.since(-1 if seat.alive else self._graves.get(seat.number, -1))

    def _add_story(self, ui: Ui, view: BangView, seat: Seat, cell: FRect) -> None:
        ui.controls.add(Hotspot(f"fate:{seat.number}", cell, tooltip=partial(self._story, ui.say, view, seat)))

    def _story(self, say: Words, view: BangView, seat: Seat) -> Tooltip:
        death, lines = self._deaths.get(seat.number), [say(f"bang.role.{seat.role}")]
        if seat.alive:
            lines.append(say("ending.lives", life=seat.life, full=seat.full_life))
        else:
            lines.append(say("ending.fell", blow=self._blow(say, view, death)) if death else say("ending.absent"))
        for lawman in (self.figures.sheriff, self.figures.deputy):
            if lawman.seat == seat.number and lawman.first_life:
                lines.append(say("ending.lawman", kills=lawman.kills, wounds=lawman.wounds))
        return Tooltip(pieces.seat_name(say, seat), "\n".join(lines))

    def _draw_figure(self, ui: Ui, key: str, tile: FRect) -> None:
        canvas, say, age = ui.canvas, ui.say, self.reveal.since(self._lands[key])
        tile = _draw_tile(ui, tile, age)
        draw_stamp(canvas, _EMBLEMS[key], square((tile.x + 34, tile.centery), 48), age)
        if age < -_COUNT:
            return
        figure = self._counts()[key]
        canvas.text(str(counted_up(figure, age, _COUNT)), part(tile, 60, 4, 66, 62), 44, INK, "display", "centre")
        note = self._note(say, key)
        words = part(tile, 130, 4, tile.w - 134, 28 if note else tile.h - 8)
        canvas.text(say(f"ending.{key}", count=figure), words, 19, INK, "display")
        if age >= 0:
            canvas.text(note, part(words, 0, 28, words.w, 38), 15, SEPIA, at="top")

    def _note(self, say: Words, key: str) -> str:
        figures = self.figures
        if key == "rounds":
            return say("ending.wounds", count=figures.sheriff.wounds + figures.deputy.wounds)
        if key == "shots":
            return say("ending.hits", count=figures.hits) if figures.shots else ""
        if figures.gang_kills:
            return say("ending.gang-kills", count=figures.gang_kills)
        if figures.other_kills:
            return say("ending.other-kills", count=figures.other_kills)
        return say("ending.at-once", count=figures.most_kills) if figures.most_kills > 1 else ""

    def _draw_closest_call(self, ui: Ui, view: BangView, tile: FRect) -> None:
        canvas, say, age = ui.canvas, ui.say, self.reveal.since(self._lands["call"])
        call, sheriff, tile = self.figures.closest, self.figures.sheriff, _draw_tile(ui, tile, age)
        emblem = square((tile.x + 46, tile.centery), 72)
        if age < 0 or call is None:
            draw_stamp(canvas, "tokens/wound" if call else "tokens/horseshoe", emblem.inflate(-10, -10), age)
        else:
            culprit = pieces.seat_picture(view.seats[call.by - 1]) if call.by else _picture_of(call.cause)
            picture = "bang/cards/beer" if call.saved else culprit
            canvas.put(shapes.disc(canvas, picture, emblem.w, RUST, 3), emblem)
        if age < 0:
            return
        if call is None:
            heading, story = "call", say("ending.no-danger" if sheriff.wounds else "ending.untouched")
        elif call.life:
            heading, story = "call", say("ending.down-to", count=call.life)
        else:
            heading, story = "call" if call.saved else "last-blow", say("ending.saved" if call.saved else "ending.died")
        words = part(tile, 92, 6, tile.w - 102, 26)
        canvas.text(say(f"ending.{heading}"), words.move_to(width=words.w - 96), 19, RUST, "display")
        canvas.text(story, words.move(0, 27), 17, INK, "bold")
        canvas.text(self._blow(say, view, call) if call else "", words.move(0, 52), 16, SEPIA)
        life = call.life if call else sheriff.first_life
        bullets = row((words.right - 7 * sheriff.full_life, words.centery + 1), sheriff.full_life, 11, 23, 3)
        for n, bullet in enumerate(bullets):
            canvas.sprite("tokens/bullet", bullet, 1 if n < life else 0.22)

    def _blow(self, say: Words, view: BangView, blow: Blow) -> str:
        cause = say(f"bang.card.{blow.cause}") if blow.cause in CATALOG.kinds else pieces.source_name(say, blow.cause)
        by = pieces.seat_name(say, view.seats[blow.by - 1]) if blow.by else cause
        return "  ·  ".join(dict.fromkeys([say("review.round", number=blow.round), by, cause]))

    def _draw_coach(self, ui: Ui, tile: FRect) -> None:
        canvas, say, age = ui.canvas, ui.say, self._coach_reveal.since(_FIGURE)
        if self._agreement is None:
            canvas.plate(tile, _EMPTY)
            if self.reveal.since(self._lands["call"]) >= 0:
                canvas.text(say("ending.counting"), tile.inflate(-24, -8), 16, SEPIA, align="centre")
            return
        (matched, choices), tile = self._agreement, _draw_tile(ui, tile, age)
        if not choices:
            canvas.text(say("ending.no-choices"), tile.inflate(-24, -8), 16, SEPIA, align="centre")
            return
        percent = 100 if matched == choices else min(99, round(100 * matched / choices))
        share = counted_up(percent, age, _FIGURE) / 100
        canvas.text(say("ending.coach"), part(tile, 12, 4, tile.w - 24, 26), 17, INK, "display")
        canvas.text(say.percent(share), part(tile, 12, 28, 104, 44), 36, INK, "display")
        count = say("ending.matched", matched=matched, count=choices) if age >= 0 else ""
        canvas.text(count, part(tile, 120, 30, tile.w - 130, 42), 15, SEPIA, align="right")
        bar = around((tile.centerx, tile.bottom - 13), tile.w - 24, 12)
        canvas.plate(bar, _EMPTY, INK, 1.5, 3)
        canvas.fill(part(bar, 3, 3, (bar.w - 6) * share, bar.h - 6), FELT)
        ui.controls.add(
            Hotspot("matched", tile, tooltip=partial(Tooltip, say("ending.coach"), say("ending.coach-rule")))
        )


def _draw_tile(ui: Ui, tile: FRect, age: float) -> FRect:
    """Returns where the thump has put it."""
    tile = tile.move(0, thump(age))
    ui.canvas.plate(tile, PARCHMENT if age >= 0 else _EMPTY, SEPIA if age >= 0 else None, 1.5)
    return tile


def _picture_of(cause: str) -> str:
    return f"bang/events/{cause}" if cause in CATALOG.events else f"bang/cards/{cause}"
