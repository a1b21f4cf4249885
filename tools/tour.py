"""A walk through every screen, for the gallery and the layout test. Each stop is named while it is on show."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import chain
from random import Random

import pygame
from msgspec.structs import replace

from game.bang.ladder import RUNGS
from game.bang.sets import rule_set
from game.core.cast import PORTRAITS
from game.core.match import Match
from game.core.table import Player, Record, Series, Table
from game.games import GAMES, new_match
from game.showdown.catalog import RIVALS
from game.ui.games.bang.puzzles.table import PuzzleScene
from game.ui.games.registry import DECLARATIONS
from game.ui.shell.dialog import tell_in_pages
from game.ui.table.lesson import LessonScene
from game.ui.table.review.scene import ReviewScene
from tools import cash_story, daily_days, endings, honours, one_screen, ride_tour, saloon_tour
from tools.simulated_user import SimulatedUser

# As long and as wide as names come.
NAMES = ("Wolfgang M.W", "Žofie Růžena", "Вячеслав Шум", "Maximilianus", "Ann", "Bo")
_ROLES = ("sheriff", "outlaw", "renegade", "deputy", "outlaw", "outlaw")
_CHARACTERS = ("slab-the-killer", "suzy-lafayette", "jourdonnais", "willy-the-kid", "vulture-sam", "bart-cassidy")
_EVERYTHING = {"powers": True, "cop": True}


def crowded(hand: int = 30) -> Match:
    """A Sheriff with a huge hand and a long gun, and an Outlaw with every kind of blue card."""
    rules = rule_set()
    cards = sorted(rules.copies)
    names = ("barrel", "scope", "mustang", "jail", "dynamite")
    blue = [next(card for card in cards if rules.card[card].name == name) for name in names]
    blue.append(next(card for card in cards if rules.card[card].reach))
    rest = Random(1).sample([card for card in cards if card not in blue], hand + 24)
    hands = (rest[24:], rest[:12], rest[12:15], rest[15:22], rest[22:24], rest[:0])
    seats = [
        {"role": role, "character": character, "hand": held, "table": blue if role == "outlaw" and held[3:] else []}
        for role, character, held in zip(_ROLES, _CHARACTERS, hands, strict=True)
    ]
    return new_match(Table(game="bang", position={"seats": seats, "phase": "play"}))


def laden(count: int) -> Match:
    """Every seat has this many cards in play, for as long as Dodge City's last."""
    rules = rule_set(["dodge-city"])
    left = [
        card for card in sorted(rules.copies) if rules.card[card].border != "brown" and not rules.card[card].detains
    ]
    seats = []
    for number, (role, character) in enumerate(zip(_ROLES, _CHARACTERS, strict=True), 1):
        # A table holds one gun, and one card of each other name.
        table = [*{bool(rules.card[card].reach) or rules.card[card].name: card for card in left}.values()][:count]
        left = [card for card in left if card not in table]
        hand = [f"bang-{number + 1}D"]
        seats.append({"role": role, "character": character, "hand": hand, "table": table})
    return new_match(Table(game="bang", options={"dodge-city": True}, position={"seats": seats, "phase": "play"}))


def at_gunpoint() -> Match:
    """Six people's game of Ca$h 'n Gun$, with every gun aimed."""
    return played(tables(1)["cash-six"].table, lambda match: bool(cash_story.beats(match, "aims")))


def with_event(event: str, character: str, seed: int, later: Sequence[str] = ("high-noon",)) -> Match:
    """The Sheriff's turn, on which this event arrives. He has this character, and a use for most kinds of move."""
    seats = [
        (
            "sheriff",
            character,
            3,
            "bang-8S bang-KC beer-6S brawl-JS knife-8H dodge-7D hideout-KD",
            "canteen-7H barrel-AC scope-AS",
        ),
        ("outlaw", "willy-the-kid", 3, "bang-2D punch-10S missed-2S", "mustang-5H sombrero-7C"),
        ("renegade", "black-jack", 0, "", ""),
        ("deputy", "bart-cassidy", 2, "bang-3D tequila-9C springfield-KS", "bible-10H can-can-JC remington-6D"),
        ("outlaw", "lucky-duke", 4, "rag-time-9H whisky-QH", "pepperbox-AH carabine-5S"),
        ("outlaw", "rose-doolan", 2, "bang-4D bang-5D", "iron-plate-AD binocular-10D"),
    ]
    position = {
        "seats": [
            {"role": role, "character": name, "life": life, "hand": hand.split(), "table": table.split()}
            for role, name, life, hand, table in seats
        ],
        "events": [event, *later],
    }
    return new_match(Table(game="bang", seed=seed, options={"dodge-city": True}, position=position))


def missed_win() -> Match:
    """The Sheriff can shoot the last Outlaw, and is shot dead if he ends his turn."""
    seats: list[dict[str, object]] = [
        {"role": "sheriff", "character": "black-jack", "life": 1, "hand": ["bang-AS"]},
        {"role": "outlaw", "character": "willy-the-kid", "life": 1, "hand": ["bang-2D"]},
    ]
    dead = {"rose-doolan": "renegade", "lucky-duke": "deputy", "paul-regret": "outlaw", "vulture-sam": "outlaw"}
    seats += [{"role": role, "character": name, "life": 0} for name, role in dead.items()]
    return new_match(Table(game="bang", position={"seats": seats, "phase": "play", "deck": ["bang-3D", "bang-4D"]}))


def tables(seed: int) -> dict[str, Match]:
    people = [Player(name) for name in NAMES]
    bots = [Player(bot="easy")] * 5
    made = {
        "bang": Table(game="bang", options={"pick": True, "night": True}, record=Record(rung=1)),
        "bang-sets": Table(game="bang", options={"level": 1, "dodge-city": True, "high-noon": True, "fistful": True}),
        "showdown": Table(game="showdown", players=[people[0], bots[0]]),
        "showdown-two": Table(game="showdown", players=people[1:3]),
        "cash": Table(game="cash", options=_EVERYTHING | {"gangsters": 5}, players=[people[2], *bots[:4]]),
        "cash-four": Table(game="cash", options={"gangsters": 4, "boxed": True}, players=[Player(), *bots[:3]]),
        "cash-six": Table(game="cash", options=_EVERYTHING, players=people),
    }
    for table in made.values():
        table.seed = seed
    return {name: new_match(table) for name, table in made.items()}


def play(you: SimulatedUser, seed: int = 0, only: Collection[str] = ()) -> Iterator[str]:
    """Every question of a game at each table, or at those named, then its end, its review and its replay."""
    you.app.settings.win_meter = True
    for name, match in tables(seed).items():
        if only and name not in only:
            continue
        luck = Random(seed)
        you.sit(match)
        while not you.table.over:
            ask = you.table.ask()
            yield f"{name}-{ask.moves[-1].split()[0] if ask.moves else ask.how}"
            if not ask.moves:
                you.take_turn(luck.choice)
                continue
            # The rule-of-thumb bot's moves make for games like real ones.
            own = ask.seat == match.game.to_act and ask.how != "speaker" and ask.seat not in match.table.promised
            move = match.rules.bot("easy")(match.game.view(ask.seat), luck) if own else luck.choice(ask.moves)
            if len(path := you.table.chooser.path(match.game.view(ask.seat), move)) > 1:
                you.choose(path[0])
                yield f"{name}-aiming"
            you.table.choose(ask.seat, move)
            you.settle()
        yield f"{name}-result"
        yield from review(you, name)
        if match.rules.solo:
            yield f"{name}-result-counted"
        you.choose("replay", "last", "previous", *["secrets"] * (not match.rules.solo))
        yield f"{name}-replay"
        you.choose("hint")
        yield f"{name}-replay-hint"


def review(you: SimulatedUser, name: str) -> Iterator[str]:
    """From the ending, and back to it."""
    you.choose("review")
    yield f"{name}-review"
    scene = you.app.scene
    assert isinstance(scene, ReviewScene)
    for _ in scene.points:
        you.choose("next")
        yield f"{name}-review-{scene.page}"
    you.choose(*["next"] * bool(scene.page), "back")


def crowds(you: SimulatedUser) -> Iterator[str]:
    for hand in (30, 18, 12, 9):
        you.sit(crowded(hand))
        yield f"bang-hand-of-{hand}"
    you.press(pygame.K_h)
    you.settle()
    yield "bang-hint"
    you.choose("other-moves")
    yield "bang-other-moves"
    you.choose("option:1")
    yield "bang-another-move"
    for count in (6, 9):
        you.sit(laden(count))
        yield f"bang-{count}-in-play"
    you.sit(crowded(30))
    theft = next(move for move in you.table.match.game.legal if move.startswith("play cat-balou"))
    you.choose(f"card:{theft.split()[1]}")
    yield "bang-taking"
    for name in ("deck", "discards", "log"):
        match = tables(0)["bang"]
        for _ in range(20):
            match.play(match.rules.bot("easy")(match.game.view(match.game.to_act or 1), Random(0)))
        you.sit(match)
        you.choose(name)
        yield f"bang-{name}"
    yield from cash_story.stops(you, NAMES)


def lessons(you: SimulatedUser) -> Iterator[str]:
    for game in GAMES:
        you.app.go.saloon()
        you.settle()
        you.choose(f"lesson:{game}")
        if you.sees("learn"):
            yield "which-lesson"
            you.choose("learn")
        while isinstance(lesson := you.app.scene, LessonScene):
            yield f"lesson-{game}-{lesson.place + 1}"
            onwards = "undo" if lesson.wants_undo else "next"
            you.move(lesson.hints.marked) if lesson.hints.marked else you.choose(onwards)
        yield f"lesson-{game}-done"
    yield from one_screen.stops(you, NAMES)
    yield from free_play(you)


def free_play(you: SimulatedUser) -> Iterator[str]:
    """The seats, the sets and their lessons. It leaves the options as it found them."""
    app = you.app
    app.go.saloon()
    options, app.settings.options = app.settings.options, {}
    app.settings.lessons_offered = list(GAMES)
    you.settle()
    you.choose("free-play", "seat:1")
    yield "seats"
    you.choose("done")
    you.choose("dodge-city", "high-noon", "seat:1", "deputy:4")
    for seat, name in enumerate(("slab-the-killer", "suzy-lafayette", "elena-fuente", "molly-stark"), 1):
        you.choose(f"seat:{seat}", f"character:{name}")
    yield "seats-chosen"
    you.choose("done")
    yield "free-play-chosen"
    for name in ("dodge-city", "high-noon"):
        you.choose(f"lesson:{name}")
        while isinstance(lesson := app.scene, LessonScene):
            yield f"lesson-{name}-{lesson.place + 1}"
            you.move(lesson.hints.marked) if lesson.hints.marked else you.choose("next")
        you.choose("real-game")
    app.go.saloon()
    app.settings.options = options


def played(table: Table, stop: Callable[[Match], bool] = lambda _: False) -> Match:
    """At random and off the screen, to its end or until it is to stop."""
    match, luck = new_match(table), Random(table.seed)
    while match.game.winners is None and not stop(match):
        match.play(luck.choice(match.game.legal))
    return match


def one_down(players: Sequence[Player], dead: int, **options: bool) -> Match:
    """A round of Ca$h 'n Gun$ begins, and this seat alone is out."""
    seats = [{"wounds": 3} if seat == dead else {} for seat in range(1, len(players) + 1)]
    position = {"seats": seats, "round": 1}
    return new_match(
        Table(game="cash", options={"gangsters": len(seats), **options}, position=position, players=[*players])
    )


def evening(you: SimulatedUser) -> Iterator[str]:
    """Portraits, changes of seat, a series and the score. It leaves the settings as it found them."""
    app, bot = you.app, Player(bot="normal")
    lineups, app.settings.lessons_offered = app.settings.lineups, list(GAMES)
    people = [Player(name, portrait=face) for name, face in zip(NAMES[:4], PORTRAITS[::-1], strict=False)]
    app.settings.lineups, app.settings.regulars = {"cash": [*people, bot, bot]}, people

    def finish(table: Table) -> None:
        app.home.finish(match := played(table))
        you.sit(match)

    you.sit(one_down([*people, bot, bot], dead=2))
    you.choose("seats", "seat:1")
    yield "seats-leaving"
    you.choose("level:hard", "seat:5")
    yield "seats-taking"
    you.type(NAMES[2])
    yield "seats-refused"
    you.choose("person:1")
    yield "seats-asked-for"
    you.choose("done")
    yield "seats-changed"
    you.choose("play-on", "log")
    yield "seats-in-the-log"
    for seed in (1, 2):
        finish(Table(game="cash", seed=seed, players=[*people, Player(NAMES[4]), bot]))
    yield "evening-cash"
    you.choose("other-game")
    yield "evening-line-up-showdown"
    you.choose("portrait:1")
    yield "portraits"
    series = Table(game="showdown", players=people[:2], series=Series(3, 1, (1, 2, 1)))
    you.sit(new_match(replace(series, moves=["stack blank", "stack blank"])))
    you.choose("lift")
    you.move("bid 2")
    yield "series"
    finish(replace(series, series=Series(3, 1, (1, 2))))
    yield "series-result"
    you.choose("evening")
    yield "evening"
    you.choose("new-evening")
    yield "new-evening"
    app.go.set_up("showdown")
    you.settle()
    yield "series-to-go-on"
    app.go.set_up("cash")
    you.settle()
    yield "evening-line-up-cash"
    app.go.saloon()
    app.settings.lineups, app.settings.regulars = lineups, []


def puzzles(you: SimulatedUser) -> Iterator[str]:
    """The wall, a puzzle with its hints and both its results, and a game in which that win was missed."""
    you.app.go.saloon()
    you.settle()
    you.choose("puzzles", "pack:own")
    yield "puzzles-own"
    you.choose("pack:fiendish")
    yield "puzzles"
    you.choose("pack:easy", "solve", "clue")
    scene = you.table
    assert isinstance(scene, PuzzleScene)
    yield "puzzle-idea"
    you.choose("hint", "hint")
    yield "puzzle-move"
    luck = Random(0)
    while not (scene.result and scene.result.verdict and scene.result.verdict.mistake):
        if scene.over:
            you.choose("again")
        you.take_turn(luck.choice)
    yield "puzzle-failed"
    you.choose("again")
    for move in scene.task.puzzle.solution:
        you.move(move)
    yield "puzzle-solved"
    you.choose("puzzles", "puzzle:1")
    yield "puzzles-solved"
    you.sit(missed_win())
    you.move("end")
    yield "missed-win"


def last_round(rival: str, won: bool) -> Match:
    """A finished game of Showdown, in which the rival bluffs, or else its opponent does."""
    hands = (["blank"], ["hit"]) if won else (["hit"], ["blank"])
    moves = [f"stack {hands[0][0]}", f"stack {hands[1][0]}", "bid 1", "bid 2" if won else "fold"]
    position = {"seats": [{"hand": hand} for hand in hands]}
    players = [Player(), Player(bot=rival)]
    return new_match(Table(game="showdown", position=position, moves=moves + ["fold"] * won, players=players))


def peek(you: SimulatedUser) -> Iterator[str]:
    position, players = {"seats": [{}, {"hand": ["blank"]}]}, [Player(name) for name in NAMES[:2]]
    moves = ["stack hit", "stack blank", "bid 1"]
    you.sit(new_match(Table(game="showdown", position=position, moves=moves, players=players)))
    for button in ("peek", "lift"):
        you.choose(button)
        yield f"showdown-{button}"
    you.choose("fold", settle=False)
    you.wait(0.25)
    yield "showdown-leaving"


def rivals(you: SimulatedUser) -> Iterator[str]:
    """Up Showdown's ladder, with a defeat and a win at each step."""
    you.app.go.saloon()
    you.settle()
    you.choose("rivals", f"rival:{RIVALS[-1]}")
    yield "rivals-locked"
    for rival in RIVALS:
        you.choose(f"rival:{rival}")
        yield f"rivals-{rival}"
        for won in (False, True):
            you.sit(match := last_round(rival, won))
            yield f"rivals-{rival}-{'beaten' if won else 'wins'}"
        you.app.home.finish(match)
        you.choose("next-rival", f"rival:{rival}")
        yield f"rivals-{rival}-known"


def menus(you: SimulatedUser) -> Iterator[str]:
    app = you.app

    def go(*names: str) -> None:
        app.go.saloon()
        you.settle()
        you.choose(*names)

    app.settings.lessons_offered = []
    go("play:bang")
    yield "lesson-offer"
    app.settings.lessons_offered = list(GAMES)
    for rung in RUNGS:
        go("play:bang", f"rung:{rung.number}")
        yield f"ladder-{rung.number}"
    for names in (["free-play"], ["play:showdown"], ["play:cash"], ["settings"], ["replays"]):
        go(*names)
        yield names[0].replace("play:", "line-up-")
    yield from peek(you)
    yield from rivals(you)
    for game in GAMES:
        go("records", f"game:{game}")
        yield f"records-{game}"
        for chapter in ("rules", *DECLARATIONS[game].chapters, "keys"):
            go("rule-book", f"game:{game}", f"chapter:{chapter}")
            yield f"book-{game}-{chapter}"
            while you.sees("later"):
                you.choose("later")
                yield f"book-{game}-{chapter}"
    yield from endings.stops(you)
    yield from honours.stops(you, NAMES)
    yield from puzzles(you)
    yield from daily_days.walk(you)
    yield from saloon_tour.regular(you, NAMES)
    go("daily", "deal", "menu")
    yield "menu"
    you.choose("give-up")
    yield "give-up"
    go()
    yield "saloon-with-a-save"
    app.home.save(new_match(Table(game="bang")))
    go("free-play", "deal")
    yield "unfinished"
    app.go.saloon()
    yield from _troubles(you)


def _troubles(you: SimulatedUser) -> Iterator[str]:
    app, path = you.app, "/home/someone/.local/share/sixgun-saloon/saves/bang.yaml"
    for number in range(6):
        app.home.save(new_match(Table(game="bang", seed=number, options=RUNGS[8].options, record=Record(rung=9))))
    app.home.save(tables(0)["cash-six"])
    you.settle()
    yield "saloon-with-many-saves"
    you.choose("unfinished:bang:3")
    yield "many-saves"
    blanks = {"path": path, "cause": "line 12, moves: move 7, `play bang-AS 9`, is not legal here", "count": 2}
    keys = [key for key in app.say.sections("notice") if key not in ("notice.title", "notice.more")]
    texts = [app.say(key, **blanks) for key in (*keys, "crash.logged", "disk.unwritten", "disk.rescued")]
    for first in range(0, len(texts), 3):
        app.go.saloon()
        tell_in_pages(app, app.say("notice.title"), texts[first:])
        you.settle()
        yield f"notices-{first}"


def everywhere(you: SimulatedUser, seed: int, turn: int) -> Iterator[str]:
    """The line-ups take turns, so that each meets every size and every language."""
    line_ups = [
        ("bang", "bang-sets")[turn // 2 % 2],
        ("showdown", "showdown-two")[turn % 2],
        ("cash-six", "cash", "cash-four")[turn % 3],
    ]
    parts = crowds(you), lessons(you), menus(you), evening(you), ride_tour.stops(you, seed)
    return chain(saloon_tour.newcomer(you), play(you, seed, line_ups), *parts)
