"""The wall of badges: those that have been earned, and the dares that are left."""

from functools import partial
from itertools import groupby

from pygame import FRect

from game.store.badges import Award, Standing, standings
from game.ui.kit.canvas import around, columns, part
from game.ui.kit.controls import Hotspot
from game.ui.kit.medals import draw_badge, draw_prize
from game.ui.kit.theme import FADED, FELT, GOLD, INK, PAPER, PARCHMENT, SEPIA, STAGE, WHITE
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.screens.captions import DOT, player_name
from game.ui.shell.catch_up import CatchUp, draw_bar
from game.ui.shell.history import local_date, open_replay
from game.ui.shell.scene import Scene, Shell

_BACK = FRect(24, 14, 140, 42)
_TITLE = FRect(184, 8, 420, 54)
_PROGRESS = FRect(620, 14, 360, 40)
_COUNT = FRect(996, 8, 260, 54)
_WALL = FRect(24, 66, 1232, 642)
_HEADING, _ROWS, _GAP = 30, 6, 8
_MEDAL = 84

_PAGE = around(STAGE.center, 860, 500)
_PICTURE = part(_PAGE, 26, 100, 280, 280)
_WORDS = part(_PAGE, 324, 28, 500, 444)
_MOST_AWARDS = 4


class BadgeWall(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.catch_up = CatchUp(shell.home, standings)

    def update(self, seconds: float) -> bool:
        return self.catch_up.update()

    def draw(self, ui: Ui) -> None:
        say, found = ui.say, self.catch_up.counted
        ui.canvas.room(ui.room.name)
        ui.canvas.dim(None, 0.4)
        ui.button("back", _BACK, say("button.back"), self.back, icon="back", lead=True)
        ui.canvas.text(say("button.badges"), _TITLE, 36, GOLD, "display")
        if found is None:
            ui.canvas.text(say("records.reading"), _WALL, 20, PAPER, align="centre")
            return
        self.catch_up.draw(ui, _PROGRESS, PAPER)
        count = say("badges.count", earned=sum(bool(one.awards) for one in found), total=len(found))
        ui.canvas.text(count, _COUNT, 24, PAPER, "display", "right")
        games = [(game, list(own)) for game, own in groupby(found, lambda one: one.game)]
        stacks = [(game, own[start : start + _ROWS]) for game, own in games for start in range(0, len(own), _ROWS)]
        boxes = columns(_WALL, len(stacks), _GAP)
        for game, _ in games:
            first, *rest = (box for (name, _), box in zip(stacks, boxes, strict=True) if name == game)
            heading = first.unionall(rest).move_to(height=_HEADING - 4)
            ui.canvas.text(say(f"game.{game}"), heading.inflate(-8, 0), 18, PAPER, "display")
        step = (_WALL.h - _HEADING) / _ROWS
        for (_, stack), box in zip(stacks, boxes, strict=True):
            for place, standing in enumerate(stack):
                self._draw_card(ui, standing, part(box, 0, _HEADING + step * place, box.w, step - _GAP + 2))

    def _draw_card(self, ui: Ui, standing: Standing, card: FRect) -> None:
        canvas, say, key, earned = ui.canvas, ui.say, standing.badge.key, bool(standing.awards)
        hot = ui.controls.add(Hotspot(f"badge:{key}", card, partial(self._open, standing)))
        if earned:
            canvas.plate(card, WHITE if hot else PAPER, GOLD if hot else INK)
        else:
            canvas.plate(card, ui.room.panel, GOLD if hot else ui.room.edge, 2 if hot else 1.5)
        draw_badge(canvas, key, part(card, 6, (card.h - _MEDAL) / 2, _MEDAL, _MEDAL), earned)
        words = part(card, _MEDAL + 14, 3, card.w - _MEDAL - 23, card.h - 6)
        canvas.text(say(f"badge.{key}.name"), part(words, 0, 0, words.w, 23), 17, INK if earned else PAPER, "display")
        dare = part(words, 0, 22, words.w, 51)
        canvas.text(say(f"badge.{key}.dare"), dare, 14, SEPIA if earned else FADED, at="top")
        foot = part(words, 0, words.h - 18, words.w, 18)
        if earned:
            canvas.text(_caption(say, standing.awards[0], len(standing.awards) - 1), foot, 13, FELT, "bold")
        elif standing.badge.steps:
            _draw_progress(ui, standing, foot, FADED)
        if standing.clean:
            canvas.sprite("tokens/rosette", part(card, _MEDAL - 22, card.h - 35, 32, 32))

    def _open(self, standing: Standing) -> None:
        self.shell.open(BadgePage(self.shell, self.catch_up, standing.badge.key))


class BadgePage(Scene):
    """One badge, with the games that earned it."""

    overlay = True

    def __init__(self, shell: Shell, catch_up: CatchUp[list[Standing]], key: str) -> None:
        super().__init__(shell)
        self.catch_up, self.key = catch_up, key

    @property
    def standing(self) -> Standing:
        return next(one for one in self.catch_up.counted or () if one.badge.key == self.key)

    def update(self, seconds: float) -> bool:
        return self.catch_up.update()

    def click(self) -> None:
        if not _PAGE.collidepoint(self.shell.controls.pointer):
            self.back()

    def draw(self, ui: Ui) -> None:
        canvas, say, standing = ui.canvas, ui.say, self.standing
        key, awards = standing.badge.key, standing.awards
        ui.paper(_PAGE)
        draw_badge(canvas, key, _PICTURE, bool(awards))
        canvas.text(say(f"game.{standing.game}"), part(_WORDS, 0, 0, _WORDS.w, 24), 16, SEPIA, "bold")
        canvas.text(say(f"badge.{key}.name"), part(_WORDS, 0, 22, _WORDS.w, 50), 36, INK, "display")
        canvas.text(say(f"badge.{key}.dare"), part(_WORDS, 0, 76, _WORDS.w, 62), 20, INK, at="top")
        ui.button("close", part(_WORDS, _WORDS.w - 190, 400, 190, 44), say("button.back"), self.back, lead=True)
        # The first of all, and the latest of the others.
        for place, award in enumerate(awards[:1] + awards[1:][1 - _MOST_AWARDS :]):
            self._draw_award(ui, place, award, part(_WORDS, 0, 148 + 48 * place, _WORDS.w, 42))
        if not awards:
            self._draw_unearned(ui, part(_WORDS, 0, 148, _WORDS.w, 190))
        draw_prize(canvas, "tokens/rosette", part(_WORDS, 0, 344, 44, 44), standing.clean)
        rosette = say("badges.clean" if standing.clean else "badges.not-clean")
        canvas.text(rosette, part(_WORDS, 52, 342, _WORDS.w - 52, 48), 15, FELT if standing.clean else SEPIA)

    def _draw_award(self, ui: Ui, place: int, award: Award, line: FRect) -> None:
        ui.canvas.plate(line, PARCHMENT)
        ui.canvas.text(_caption(ui.say, award), part(line, 14, 0, line.w - 214, line.h), 17, INK, "bold")
        watch = partial(open_replay, self.shell, award.game)
        box = part(line, line.w - 190, 0, 190, line.h - 2)
        ui.button(f"replay:{place}", box, ui.say("button.replay"), watch, "main", "replay")

    def _draw_unearned(self, ui: Ui, box: FRect) -> None:
        say, standing = ui.say, self.standing
        key = standing.badge.key
        if standing.badge.steps:
            _draw_progress(ui, standing, part(box, 0, 0, box.w, 26), INK)
            box = part(box, 0, 44, box.w, box.h - 44)
        tip, proviso = say(f"badge.{key}.tip"), f"badges.proviso.{standing.game}"
        if say.has(proviso) and not standing.badge.steps:
            tip += f"\n{say(proviso)}"
        ui.canvas.text(tip, box, 18, SEPIA, at="top")
        if not standing.badge.steps:  # the others are played for elsewhere, which their tips name
            play = partial(self.shell.go.offer_lesson, standing.game, partial(self.shell.go.set_up, standing.game))
            ui.button("play", part(_WORDS, _WORDS.w - 390, 400, 190, 44), say("button.play"), play, "main", "play")


def _draw_progress(ui: Ui, standing: Standing, line: FRect, colour: str) -> None:
    steps, goal, width = standing.progress, standing.badge.goal, 3 * line.h
    draw_bar(ui, part(line, 0, line.h / 4, line.w - width, line.h / 2), steps / goal)
    figure = part(line, line.w - width, 0, width, line.h)
    ui.canvas.text(f"{steps} / {goal}", figure, 0.72 * line.h, colour, "bold", "right")


def _caption(say: Words, award: Award, others: int = 0) -> str:
    """The date, and among friends the name."""
    name = player_name(say, award.game, award.seat, award.player) if award.seat else ""
    who = f"{name} +{others}".strip() if others else name
    return DOT.join(filter(None, [local_date(award.game.record.finished), who])) or say("badges.earned")
