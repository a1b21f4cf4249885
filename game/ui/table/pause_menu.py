"""The menu at a table."""

from game.core.match import Match
from game.store.unfinished import way_of
from game.ui.kit.controls import Callback
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.disk_watch import assurance
from game.ui.shell.scene import Shell


def open_menu(
    shell: Shell,
    match: Match,
    is_kept: bool,
    way_out: Answer | None = None,
    seats: Callback | None = None,
    unsaved: str = "",
) -> None:
    """A lesson is not kept, so it cannot be continued or given up."""
    answers = [
        Answer("play-on", look="main"),
        *[Answer("seats", seats, label=shell.say("tool.seats"))] * bool(seats),
        Answer("settings", shell.go.settings),
        Answer("rule-book", lambda: shell.go.rule_book(match.rules.name)),
        way_out or Answer("saloon", shell.go.saloon),
    ]
    if is_kept and match.game.winners is None:
        answers.append(Answer("give-up", lambda: _offer_to_give_up(shell, match), "danger"))
    text = f"{assurance(shell)}\n{unsaved}".strip() if is_kept else ""
    ride = match.table.ride
    title = shell.say("ride.caption", number=ride.fight) if ride else shell.say("menu.title")
    shell.open(Dialog(shell, title, text, answers))


def _offer_to_give_up(shell: Shell, match: Match) -> None:
    way = way_of(match.table)

    def give_up() -> None:
        shell.home.give_up_match(match)
        shell.go.after_giving_up(match.table)

    text = shell.say(f"give-up.{way}" if way in ("ladder", "ride", "daily") else "give-up.text")
    if match.table.series:
        text += f" {shell.say('series.give-up')}"
    answers = [Answer("play-on", look="main"), Answer("give-up", give_up, "danger")]
    shell.open(Dialog(shell, shell.say("give-up.title"), text, answers))
