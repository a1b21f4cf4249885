"""The way from one fight to the next: the posse crosses the map, and hears what the last one brought."""

from math import pi, sin

from pygame import FRect

from game.bang.engine.seat import DEPUTY
from game.bang.ride.catalog import catalog
from game.bang.ride.posse import LAWMEN, Posse
from game.ui.games.bang import pieces
from game.ui.games.bang.ride import layout, parts, trail
from game.ui.kit.canvas import part, square
from game.ui.kit.controls import Callback
from game.ui.kit.theme import GOLD, INK, PAPER
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.table.motion import ease

SECONDS = 1.6
_PANEL = FRect(16, 584, 1248, 124)
_NEWS = FRect(240, 74, 800, 110)
_HOPS = 5


def draw_arrival(ui: Ui, posse: Posse, share: float, onwards: Callback) -> None:
    say, fight = ui.say, posse.ride.fight
    trail.draw_map(ui, fight - 1, fight if share >= 1 else 0)
    title = say("ride.arriving", number=fight, total=len(layout.STOPS), place=say(f"ride.stop.{fight}"))
    ui.canvas.text(title, layout.MAP_TITLE, 34, INK, "display", "centre")
    x, y = trail.on_the_way(fight, ease(share))
    for place, role in reversed(list(enumerate(LAWMEN))):
        if (lawman := posse.lawmen[role]).life:
            hop = 10 * abs(sin(_HOPS * pi * share + place)) * sin(pi * share)
            box = square((x + 14 - 46 * place, y - 52 - hop + 6 * place), 64 - 10 * place)
            parts.draw_face(ui, lawman.character, box, pieces.ROLE_COLOURS[role])
    if share >= 1 and (news := _news(say, posse)):
        ui.paper(_NEWS)
        ui.canvas.text(news, _NEWS.inflate(-48, -22), 17, INK, align="centre")
    ui.panel(_PANEL)
    ui.canvas.sprite("ride/purse", part(_PANEL, 18, 22, 80, 80))
    job = posse.done[-1]
    paid = say("ride.paid", gang=say(f"ride.poster.{job.key}"), money=parts.money(say, job.bounty))
    ui.canvas.text(paid, part(_PANEL, 112, 10, 800, 38), 24, GOLD, "display")
    ui.canvas.text(_night(say, posse), part(_PANEL, 112, 50, 800, 64), 17, PAPER, at="top")
    button = part(_PANEL, _PANEL.w - 316, 32, 296, 60)
    ui.button("into-town", button, say("ride.into-town"), onwards, "main", lead=True, size=22)


def _night(say: Words, posse: Posse) -> str:
    hurt = any(0 < lawman.life < lawman.full_life for lawman in posse.lawmen.values())
    lines = [say("ride.still-hurt", life=say("bang.life", count=posse.grade.rest)) if hurt else say("ride.rested")]
    if posse.vacant:
        lines.append(say("ride.fallen", seat=say(f"bang.character.{posse.lawmen[DEPUTY].character}")))
    return " ".join(lines)


def _news(say: Words, posse: Posse) -> str:
    """What comes into play at this stop for the first time."""
    before, fight = catalog().stops[: posse.ride.fight - 1], posse.ride.fight
    with_events = [min(poster.fights) for poster in catalog().posters.values() if poster.event]
    if posse.stop.dodge_city and not any(stop.dodge_city for stop in before):
        return say("ride.news.dodge-city")
    if trail.is_boss_fight(fight):
        return say("ride.news.last" if posse.is_last_fight else "ride.news.boss")
    return say("ride.news.events") if fight == min(with_events) else ""
