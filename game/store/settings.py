"""The player's settings, and their file."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from game.core.errors import known
from game.core.match import deal
from game.core.nodes import parse
from game.core.reading import fields_of, read_keys, take_format
from game.core.table import Player, Table
from game.core.tablefile import checked_players
from game.core.writing import to_yaml
from game.games import GAMES
from game.store.disk import Disk

FORMAT = 1
LANGUAGES = ("en", "cs", "it", "ru")

Speed = Literal["slow", "normal", "fast", "instant"]
Volume = Annotated[int, Meta(ge=0, le=100)]
Pixels = Annotated[int, Meta(ge=1, le=32_767)]


class Settings(Struct, kw_only=True):
    language: str | None = None  # None follows the system
    speed: Speed = "normal"
    reduced_motion: bool = False
    text_size: Literal[100, 115, 130] = 100
    effects_volume: Volume = 70
    music_volume: Volume = 50
    full_screen: bool = False
    count_of_three: bool = True
    win_meter: bool = False
    window: tuple[Pixels, Pixels] = (1280, 720)
    window_place: tuple[int, int] | None = None  # of its top left corner; None until a window has been closed
    maximised: bool = False
    # The last set-up of each game.
    lineups: dict[str, list[Player]] = field(default_factory=dict)
    options: dict[str, dict[str, int | bool]] = field(default_factory=dict)
    lessons_offered: list[str] = field(default_factory=list)


def load_settings(raw: bytes) -> Settings:
    keys = parse(raw)
    take_format(keys, FORMAT)
    settings = msgspec.convert(read_keys(keys, fields_of(Settings)), Settings)
    if settings.language is not None:
        settings.language = known(settings.language, LANGUAGES, "language", "language")
    settings.lineups = {game: checked_players(players) for game, players in settings.lineups.items()}
    for game, options in settings.options.items():
        if game in GAMES:
            deal(GAMES[game], Table(game=game, options=options))  # refuses what the set-up screen could not show
    return settings


class SettingsFile:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.folder / "settings.yaml"
        self.settings = self._load() or Settings()
        self._saved: dict[str, Any] = msgspec.to_builtins(self.settings)

    def save(self) -> None:
        """Write what this copy has changed, over whatever another copy has written meanwhile."""
        ours = msgspec.to_builtins(self.settings)
        theirs = msgspec.to_builtins(self._load()) or ours
        self._disk.write(self._path, to_yaml({"format": FORMAT} | _merged(self._saved, ours, theirs)).encode())
        self._saved = ours

    def _load(self) -> Settings | None:
        return self._disk.load(self._path, load_settings)


def _merged(before: dict[str, Any], ours: dict[str, Any], theirs: dict[str, Any], by_game: bool = True) -> Any:
    merged = {key: value for key, value in theirs.items() if key in ours or key not in before}
    for key, value in ours.items():
        if by_game and isinstance(value, dict):
            merged[key] = _merged(before[key], value, theirs[key], by_game=False)
        elif key not in before or value != before[key]:
            merged[key] = value
    return merged
