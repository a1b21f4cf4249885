"""Contact sheets of the sprites, drawn by the same SVG reader as the game."""

from collections.abc import Iterator, Sequence
from random import Random

from pygame import Rect, Surface

from game.core.resources import ASSETS
from game.ui.kit.svg import rasterise
from game.ui.kit.theme import PAPER
from game.ui.kit.typeset import font

HEIGHTS = {"table": 64, "tooltip": 256}
# Any sprite outside these folders goes on the sheet "pieces".
_FOLDERS = {
    "bang-cards": ("bang/cards/",),
    "bang-events": ("bang/events/",),
    "bang-people": ("bang/",),
    "showdown": ("showdown/",),
    "cash-people": ("cash/gangsters/", "cash/godfather"),
    "cash-cards": ("cash/",),
    "stationery": ("backs/", "frames/", "posters/", "logo"),
    "rooms": ("rooms/", "tables/", "curtain"),
    "icons": ("icons/",),
}
_WIDTH, _GAP, _CAPTION = 1650, 14, 20
# A middle tone, against which both ink and paper show.
_GROUND = "#55504c"


def groups() -> dict[str, list[str]]:
    """Every sprite's name, by the sheet that it is on."""
    folder = ASSETS / "sprites"
    found: dict[str, list[str]] = {}
    for name in sorted(path.relative_to(folder).with_suffix("").as_posix() for path in folder.rglob("*.svg")):
        group = next((group for group, starts in _FOLDERS.items() if name.startswith(starts)), "pieces")
        found.setdefault(group, []).append(name)
    return found


def sheet(names: Sequence[str], height: int, captions: bool) -> Surface:
    placed: list[tuple[Surface, Surface, Rect]] = []
    x = y = _GAP
    for number, name in enumerate(names, 1):
        picture = rasterise(name, (min(4 * height, _WIDTH - 2 * _GAP), height))
        caption = font("text", 14).render(name.split("/", 1)[-1] if captions else str(number), True, PAPER)
        width = max(picture.width, caption.width)
        if x + width + _GAP > _WIDTH:
            x, y = _GAP, y + height + _CAPTION + _GAP
        placed.append((picture, caption, Rect(x, y, width, height)))
        x += width + _GAP
    page = Surface((max(cell.right for *_, cell in placed) + _GAP, y + height + _CAPTION + _GAP))
    page.fill(_GROUND)
    for picture, caption, cell in placed:
        page.blit(picture, picture.get_rect(center=cell.center))
        page.blit(caption, caption.get_rect(midtop=cell.midbottom))
    return page


def sheets(only: str, captions: bool) -> Iterator[tuple[str, Surface]]:
    for group, names in groups().items():
        if only in group:
            if not captions:
                # Alphabetical order would give the names away.
                Random(group).shuffle(names)
            for size, height in HEIGHTS.items():
                yield f"{group}-{size}{'' if captions else '-blind'}", sheet(names, height, captions)
