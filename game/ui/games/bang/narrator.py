"""The Lone Gunslinger in words."""

from collections.abc import Callable, Sequence
from typing import Any

from game.bang.engine.view import BangView
from game.bang.sets import CATALOG
from game.core.events import Event, Reason
from game.core.table import Player, SeatChange
from game.ui.games.bang import pieces
from game.ui.kit.words import Words
from game.ui.table.narrator import Narrator

_BLOWS = ("play", "play-at", "use", "use-at", "act", "event-shot", "explode", "turn")


class BangNarrator(Narrator[BangView]):
    game = "bang"
    news = ("wound", "steal", "burn", "forfeit", "jailed", "explode")
    headings = ("turn", "new-event")

    def __init__(
        self, words: Callable[[], Words], players: Sequence[Player], changes: Sequence[SeatChange] = ()
    ) -> None:
        super().__init__(words, ())  # every seat goes by its character

    def nickname(self, view: BangView, seat: int) -> str:
        return pieces.seat_name(self.say, view.seats[seat - 1])

    def portrait(self, view: BangView, seat: int) -> str:
        return pieces.seat_picture(view.seats[seat - 1])

    def card_name(self, card: str) -> str:
        if card in CATALOG.characters and self.say.has(f"act.{card}.name"):
            return self.say(f"act.{card}.name")
        if card in CATALOG.events or card in CATALOG.characters:
            return pieces.source_name(self.say, card)
        return self.say(f"bang.card.{CATALOG.kind_of(card).name}")

    def phrase(self, view: BangView, event: Event) -> str:
        args = event.args
        if event.key == "test":
            event = Event(f"test-{args['what']}-{'passed' if args['passed'] else 'failed'}", args)
        elif event.key == "guess":
            event = Event(f"guess-{'right' if args['right'] else 'wrong'}", args)
        elif event.key == "ability" and args["source"] in CATALOG.events:
            event = Event("event-works", args)
        elif event.key == "ability":
            event = Event("ability", args | {"gist": self.say(f"bang.announce.{args['source']}")})
        elif event.key == "act":
            event = Event(f"act-{args['source']}", args)
        elif event.key == "heal":
            event = Event("heal", {"count": 1} | args)
        elif event.key == "pick":
            event = Event("pick", args | {"role": self.say(f"bang.role.{view.seats[args['seat'] - 1].role}")})
        return super().phrase(view, event)

    def reason(self, section: str, view: BangView, reason: Reason) -> str:
        """Any refusal may be an event's or an ability's doing, and then begins with its name."""
        words, source = super().reason(section, view, reason), reason.args.get("source")
        name = pieces.source_name(self.say, source) if source else ""
        return words if name in words else f"{name}: {words}"

    def blanks(self, view: BangView, args: dict[str, Any]) -> dict[str, Any]:
        given = {key: value for key, value in args.items() if value is not None}
        named = {
            key: pieces.source_name(self.say, given[key]) for key in ("source", "event", "character") if given.get(key)
        }
        return super().blanks(view, given) | named

    def repeats(self, earlier: Event, event: Event) -> bool:
        return earlier.key in ("play-at", "use-at", "act") and event.key == "shot"

    def joined(self, earlier: Event, event: Event) -> Event | None:
        """The rules heal one life at a time."""
        if earlier.key == event.key == "heal" and earlier.args["seat"] == event.args["seat"]:
            return Event("heal", event.args | {"count": earlier.args.get("count", 1) + 1})
        return None

    def is_news(self, view: BangView, event: Event) -> bool:
        victim = event.args.get("target", event.args.get("seat"))
        return event.key in ("death", "new-event") or (
            event.key in self.news and bool(victim and view.seats[victim - 1].law)
        )

    def sum_up(self, news: Sequence[Event]) -> Sequence[Event]:
        """A seat's wounds are told once, added up, unless it died. They and deaths come last, so as not to be cut."""
        dead = {event.args["seat"]: event for event in news if event.key == "death"}
        wounds: dict[int, Event] = {}
        for event in news:
            if event.key == "wound" and (seat := event.args["seat"]) not in dead:
                earlier = wounds[seat].args["count"] if seat in wounds else 0
                wounds[seat] = Event("wound", event.args | {"count": earlier + event.args["count"]})
        return [*(event for event in news if event.key not in ("wound", "death")), *wounds.values(), *dead.values()]

    def why_it_ended(self, view: BangView, events: Sequence[Event]) -> str:
        """The last blow, and what came of it."""
        blow = next((event for event in reversed(events) if event.key in _BLOWS), None)
        if blow and blow.key == "turn":
            # Nothing was played, so it was the event in force.
            blow = Event("event-works", {"seat": blow.args["seat"], "source": view.event}) if view.event else None
        return " ".join(self.phrase(view, event) for event in (blow, events[-1]) if event)

    def headline(self, view: BangView) -> str:
        return self.say("bang.law-wins" if self.cheers(view, ()) else "bang.gang-wins")

    def cheers(self, view: BangView, people: Sequence[int]) -> bool:
        return any(view.seats[number - 1].law for number in view.winners or ())
