"""The Long Ride's part of the tour."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game.bang.ride.catalog import catalog
from game.bang.ride.fights import table_of
from game.bang.ride.posse import Posse
from game.core.match import Match
from game.core.table import Ride
from game.games import GAMES, new_match
from game.ui.games.bang.ride.town import Town
from game.ui.games.bang.ride.trails_end import TrailsEnd
from tools.simulated_user import SimulatedUser


def some_choice(posse: Posse, luck: Random) -> str:
    """It spends what it can, and then takes any poster."""
    legal = posse.legal()
    return luck.choice([choice for choice in legal if choice.startswith(("buy", "doctor"))] or legal)


def arrived_at(fight: int, number: int, grade: int = 1, lives: str = "2 1") -> Posse:
    """With no fight played: each is taken as won, the last with these lives left."""
    posse, luck = Posse(Ride(number, grade, id=f"tour{number}x")), Random(number)
    while posse.ride.fight < fight:
        won = f"won {lives if posse.ride.fight == fight - 1 else '4 3'}"
        posse.choose(won if posse.job else some_choice(posse, luck))
    return posse


def in_fight(fight: int, number: int, grade: int = 1) -> Posse:
    posse, luck = arrived_at(fight, number, grade), Random(number)
    while not posse.job:
        posse.choose(some_choice(posse, luck))
    return posse


def enter(you: SimulatedUser, posse: Posse) -> Match:
    match = new_match(table_of(posse))
    you.app.go.sit(match)
    you.settle()
    return match


def stops(you: SimulatedUser, seed: int) -> Iterator[str]:
    """Each seed shows another ride, and so other posters, goods and characters."""
    app = you.app
    app.settings.lessons_offered = list(GAMES)
    app.go.saloon()
    you.settle()
    you.choose("ride")
    yield "ride-trailhead"
    you.choose("grade:5")
    yield "ride-locked"
    you.choose("grade:1", "start")
    for role in ("sheriff", "deputy"):
        yield f"ride-{role}"
        you.choose(next(spot.name for spot in app.controls.spots if spot.lead))
    yield from _posters(you, 1)
    app.go.saloon()
    you.settle()
    you.choose("ride")
    yield "ride-under-way"
    you.choose("start")
    yield "ride-unfinished"
    you.choose("continue-that", "menu", "give-up")
    yield "ride-give-up"
    you.choose("give-up")
    for fight in (2 + seed % 2, (4, 7)[seed // 2 % 2], 5 + seed // 4 % 2):
        match = enter(you, arrived_at(fight, seed, lives=f"1 {fight % 2}"))
        yield from _town(you, fight)
        assert app.scene.match and app.scene.match.table.record.id == match.table.record.id
        you.choose("ride-in")
        yield f"ride-{fight}-fight"
        app.home.give_up_match(you.table.match)
    app.go.after_giving_up(you.table.match.table)
    you.settle()
    yield "ride-given-up"
    match = new_match(table_of(in_fight(4, seed, grade=0)))
    while legal := match.game.legal:
        match.play(next((move for move in ("end", "pass") if move in legal), legal[0]))
    you.sit(match)
    yield "ride-learner-lost"
    for finished in (False, True):
        posse = in_fight(len(catalog().stops), seed, grade=seed % 6)
        posse.ride = replace(posse.ride, number=999_999_999)
        app.go.saloon()
        app.open(TrailsEnd(app, posse, finished))
        you.settle()
        yield f"ride-{'finished' if finished else 'lost'}"
    app.go.saloon()


def _town(you: SimulatedUser, fight: int) -> Iterator[str]:
    yield f"ride-{fight}-map"
    you.choose("into-town")
    town = you.app.scene
    assert isinstance(town, Town)
    if town.posse.vacant:
        yield f"ride-{fight}-new-deputy"
        you.choose(town.posse.legal()[0].replace(" ", ":"))
    yield f"ride-{fight}-store"
    for spot in [spot for spot in you.app.controls.spots if spot.name.startswith("buy") and spot.act][:1]:
        you.choose(spot.name)
        if you.sees("play-anyway"):
            yield f"ride-{fight}-second-gun"
            you.choose("play-anyway")
        yield f"ride-{fight}-bought"
    you.choose("posters")
    yield from _posters(you, fight)


def _posters(you: SimulatedUser, fight: int) -> Iterator[str]:
    """It ends with the last one taken down."""
    yield f"ride-{fight}-posters"
    for place, name in enumerate([spot.name for spot in you.app.controls.spots if spot.name.startswith("poster:")]):
        you.choose(*["back"] * bool(place), name)
        yield f"ride-{fight}-poster-{place + 1}"
