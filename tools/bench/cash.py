"""How often a Ca$h 'n Gun$ bot wins among five of another kind, and how long it thinks; or how often the cop wins."""

import argparse
from collections.abc import Sequence
from random import Random
from time import process_time

from game.cash.bots import BOTS
from game.cash.bots.observations import lives, own
from game.cash.catalog import BOXED_LAST_CALL, CALLS_TO_WIN, MOST_SEATS
from game.cash.rules import Cash
from game.cash.setup import RULES, Options, Position
from game.cash.view import CashView
from game.core.rules import Bot
from tools.bench.stats import percentile, share

FIRST_DEAL = 1_000_000_000  # far above the deals that the bots were fitted on
TABLES = {
    "plain": Options(),
    "powers": Options(powers=True),
    "cop": Options(cop=True),
    "powers-cop": Options(powers=True, cop=True),
    "boxed": Options(powers=True, cop=True, boxed=True),
}


def _always(nerve: str) -> Bot:
    """A gangster whose nerve never changes, and who does all else at random."""
    return lambda view, luck: nerve if nerve in view.legal else luck.choice(view.legal)


def _sly(view: CashView, luck: Random) -> str:
    """A `hard` cop who passes the telephone once before the second call, so as to seem innocent."""
    passed = any(view.viewer in past.telephone and not past.called for past in view.past)
    if "call" in view.legal and view.calls == 1 and view.round < BOXED_LAST_CALL and not passed:
        return "pass"
    return BOTS["hard"](view, luck)


def _bold(view: CashView, luck: Random) -> str:
    """A `hard` cop who always calls, and until the third call faces any guns with a life to spare."""
    if "stay" in view.legal and view.calls < CALLS_TO_WIN and lives(own(view)[0]) > 1:
        return "stay"
    return "call" if "call" in view.legal else BOTS["hard"](view, luck)


def bot_named(name: str) -> Bot:
    simple: dict[str, Bot] = {"stay": _always("stay"), "withdraw": _always("withdraw"), "sly": _sly, "bold": _bold}
    return simple.get(name) or RULES.bot(name)


def play(seed: int, options: Options, bots: Sequence[Bot]) -> Cash:
    game = RULES.start(seed, options, Position())
    assert isinstance(game, Cash)
    lucks = [Random(seed * MOST_SEATS + index) for index in range(len(bots))]
    game.begin()
    while seat := game.to_act:
        game.play(bots[seat - 1](game.view(seat), lucks[seat - 1]))
    return game


def measure(name: str, field: str, options: Options, deals: range) -> str:
    """The bot moves one seat on with each deal. A shared win counts as its fraction."""
    bot, others = bot_named(name), bot_named(field)
    seconds = []

    def timed(view: CashView, luck: Random) -> str:
        began = process_time()
        move = bot(view, luck)
        seconds.append(process_time() - began)
        return move

    wins, cop_wins = 0.0, 0
    for seed in deals:
        seat = seed % MOST_SEATS + 1
        game = play(seed, options, [timed if number == seat else others for number in range(1, MOST_SEATS + 1)])
        if game.winners and seat in game.winners:
            wins += 1 / len(game.winners)
        cop_wins += game.ending == "cop"
    line = f"{share(wins, len(deals))}; p99 {1000 * percentile(seconds, 99):.2f} ms of {len(seconds):,} moves"
    return f"{line}; won by three calls {share(cop_wins, len(deals))}" if options.cop else line


def measure_cop(name: str, field: str, options: Options, deals: range) -> str:
    """The bot plays whichever seat is dealt the cop. Its wins include those on money."""
    bot, others = bot_named(name), bot_named(field)

    def by_role(view: CashView, luck: Random) -> str:
        return (bot if own(view)[1].cop else others)(view, luck)

    wins, killed = 0.0, 0
    for seed in deals:
        game = play(seed, options, [by_role] * MOST_SEATS)
        [cop] = [seat for seat in game.seats if seat.cop]
        if game.winners and cop.number in game.winners:
            wins += 1 / len(game.winners)
        killed += not cop.alive
    return f"the cop wins {share(wins, len(deals))}; is killed {share(killed, len(deals))}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="hard")
    parser.add_argument("--as-cop", action="store_true", help="the bot is always the cop")
    parser.add_argument("--among", nargs="+", default=["random", "normal", "stay", "withdraw"])
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=["plain", "powers", "powers-cop"])
    parser.add_argument("--games", type=int, default=1200)
    parser.add_argument("--seed", type=int, default=FIRST_DEAL)
    args = parser.parse_args()
    if args.as_cop and (without := [table for table in args.tables if not TABLES[table].cop]):
        parser.error(f"--as-cop needs --tables with a cop, and these have none: {', '.join(without)}")
    measured = measure_cop if args.as_cop else measure
    for table in args.tables:
        for field in args.among:
            figures = measured(args.bot, field, TABLES[table], range(args.seed, args.seed + args.games))
            print(f"{table}: {args.bot} among {field}: {figures}", flush=True)


if __name__ == "__main__":
    main()
