"""The player's settings."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.core.table import Player
from game.store.seat_keys import USUAL_KEYS

FORMAT = 3
SINCE_FORMAT = {"window_place": 2, "maximised": 2, "auto_end": 2, "auto_answer": 2}  # the keys that format 1 lacks
SINCE_FORMAT |= {"regulars": 3, "evening_ended_with": 3, "seat_keys": 3}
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
    seat_keys: list[str] = field(default_factory=lambda: list(USUAL_KEYS))
    win_meter: bool = False
    auto_end: bool = False  # a turn with nothing to play ends by itself
    auto_answer: bool = False  # a shot that can be stopped is stopped
    window: tuple[Pixels, Pixels] = (1280, 720)
    window_place: tuple[int, int] | None = None  # of its top left corner; None until a window has been closed
    maximised: bool = False
    # The last set-up of each game.
    lineups: dict[str, list[Player]] = field(default_factory=dict)
    options: dict[str, dict[str, int | bool]] = field(default_factory=dict)
    lessons_offered: list[str] = field(default_factory=list)
    regulars: list[Player] = field(default_factory=list)  # the people who have chosen a portrait
    evening_ended_with: str = ""  # the identity of the last game before a new evening was begun by hand
