"""The saloon's blackboard: the further ways to play each game, and what is waiting in them."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.ui.games.registry import DECLARATIONS
from game.ui.kit import faces
from game.ui.kit.canvas import part, square
from game.ui.kit.controls import Callback, Hotspot
from game.ui.kit.theme import GOLD, INK, PAPER, WOOD
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Shell, open_screen
from game.ui.table.news import Feature, News

_SLATE, _RUBBED, _POINTED_AT, _CHALK = "#1c2621", "#27342d", "#36483e", "#b4c2b4"
_FRAME = faces.Frame("", INK)
_HEADING, _GAP, _PICTURE = 28, 6, 80
_TITLE, _LINE = 27, 22


def draw_board(ui: Ui, shell: Shell, box: FRect, news: Mapping[str, News]) -> None:
    canvas, slate = ui.canvas, box.inflate(-16, -16)
    canvas.plate(box.move(3, 5), "#00000070", radius=10)
    canvas.plate(box, "#7a5730", INK, 3, 10)
    canvas.plate(slate, _SLATE, WOOD, 2, 4)
    games = [game for game in DECLARATIONS.values() if game.features]
    inside = slate.inflate(-14, -6)
    step, top = (inside.h - _HEADING * len(games)) / len(news), 0.0
    for game in games:
        canvas.text(ui.say(f"game.{game.name}"), part(inside, 0, top, inside.w, _HEADING), 14, _CHALK, "bold", "centre")
        top += _HEADING
        for feature in game.features:
            screen = news[feature.name].screen or feature.screen
            enter = partial(shell.go.offer_lesson, game.name, partial(open_screen, shell, screen))
            _draw_feature(ui, part(inside, 0, top, inside.w, step - _GAP), feature, news[feature.name], enter)
            top += step


def _draw_feature(ui: Ui, box: FRect, feature: Feature, news: News, enter: Callback) -> None:
    canvas, say, waiting = ui.canvas, ui.say, news.mark == "waiting"
    hot = ui.controls.add(Hotspot(feature.name, box, partial(ui.press, enter)))
    canvas.plate(box, _POINTED_AT if hot else _RUBBED, GOLD if hot else "#4b5d51", 1.5)
    picture = square((box.x + 8 + _PICTURE / 2, box.centery), _PICTURE)
    faces.tile(canvas, faces.Face(news.picture, _FRAME), picture)
    corner = square(picture.move(-6, 6).topright, 24)
    if waiting:
        canvas.plate(picture.inflate(2, 2), None, GOLD, 2, 7)
        canvas.plate(corner, GOLD, INK, 2, 12)
        ui.icon("play", square((corner.centerx + 1, corner.centery), 12), INK)
    elif news.mark:
        canvas.sprite("tokens/check", corner.inflate(8, 8))
    words = FRect(picture.right + 12, box.y + 4, box.right - picture.right - 18, box.h - 8)
    colour = GOLD if waiting else PAPER
    count = 1 + len(news.state)
    step = min(_LINE, (words.h - _TITLE) / count)
    title = part(words, 0, (words.h - _TITLE - step * count) / 2, words.w, _TITLE)
    canvas.text(say(f"button.{feature.name}"), title, 18, PAPER, "display")
    canvas.text(news.subject(say), part(title, 0, _TITLE, title.w, step), 15, _CHALK)
    for place, state in enumerate(news.state, 1):
        canvas.text(state(say), part(title, 0, _TITLE + step * place, title.w, step), 15, colour, "bold")
