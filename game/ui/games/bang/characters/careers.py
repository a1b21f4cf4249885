"""What has become of each character in the games that count."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct, field

from game.bang.engine.seat import LAW
from game.bang.sets import CATALOG
from game.core.deeds import Reading
from game.core.giving_way import giving_way
from game.store.readings import Readings
from game.store.summary import Summary


class Share(Struct):
    """Of the player's games, whichever side the character was on."""

    played: int = 0
    won: int = 0

    def add(self, won: bool) -> None:
        self.played += 1
        self.won += won


class Career(Struct):
    roles: dict[str, Share] = field(default_factory=lambda: {role: Share() for role in LAW})
    against: Share = field(default_factory=Share)
    partners: dict[str, Share] = field(default_factory=lambda: defaultdict(Share))
    # Wins as a lawman. Of equals, the earlier stands.
    quickest: Summary | None = None
    hardest: Summary | None = None

    @property
    def has_won(self) -> bool:
        return any(share.won for share in self.roles.values())

    @property
    def best_partner(self) -> str | None:
        """By the most wins together, and then the fewest games."""
        winners = [name for name, share in self.partners.items() if share.won]
        return max(winners, key=lambda name: (self.partners[name].won, -self.partners[name].played), default=None)


def careers(games: Sequence[Summary], readings: Readings) -> dict[str, Career]:
    """From summaries that are newest first."""
    found = {name: Career() for name in CATALOG.characters}
    for game in giving_way(reversed(games)):
        if game.game == "bang" and game.counted:
            _add(found, game, readings.of(game))
    return found


def hardship(game: Summary) -> tuple[int, bool, bool]:
    """Its level, and whether it had the most wanted and night. They sort as the ladder's rungs do."""
    return game.options.get("level", 0), bool(game.options.get("wanted")), bool(game.options.get("night"))


def _add(found: dict[str, Career], game: Summary, reading: Reading) -> None:
    parts = [part for part in reading.parts if part.character in found]  # a later release may have read the game
    lawmen = [part.character for part in parts if part.role in LAW]
    for part in parts:
        career = found[part.character]
        if part.role not in LAW:
            career.against.add(game.won)
            continue
        career.roles[part.role].add(game.won)
        for partner in lawmen:
            if partner != part.character:
                career.partners[partner].add(game.won)
        # A ride's fights have no level, and often a smaller gang.
        if game.won and not game.ride:
            if not career.quickest or (game.rounds, game.moves) < (career.quickest.rounds, career.quickest.moves):
                career.quickest = game
            if not career.hardest or hardship(game) > hardship(career.hardest):
                career.hardest = game
