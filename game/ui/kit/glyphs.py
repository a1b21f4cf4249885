"""Which letters the fonts have. SDL_ttf would draw a box, or nothing, for the others, and never say."""

import struct
from functools import cache

from game.ui.kit.typeset import FONT_FILES, font_path

_WINDOWS_UNICODE = (3, 1)  # the platform and encoding of the character map that every TrueType font has


def can_draw(text: str) -> bool:
    """In every typeface, since a name is set in all of them."""
    return text.isprintable() and (text.isascii() or _shared_letters().issuperset(text))


@cache
def _shared_letters() -> set[str]:
    return set.intersection(*(_letters(font_path(typeface).read_bytes()) for typeface in FONT_FILES))


def _letters(font: bytes) -> set[str]:
    """Read from the font's `cmap` table, in format 4."""

    def words(at: int, count: int = 1) -> tuple[int, ...]:
        return struct.unpack_from(f">{count}H", font, at)

    cmap = dict(struct.iter_unpack(">4s4xI4x", font[12 : 12 + 16 * words(4)[0]]))[b"cmap"]
    maps = struct.iter_unpack(">2HI", font[cmap + 4 : cmap + 4 + 8 * words(cmap + 2)[0]])
    table = cmap + next(at for platform, encoding, at in maps if (platform, encoding) == _WINDOWS_UNICODE)
    span = words(table + 6)[0]  # of each of four arrays, which have a word for each run of letters
    lasts, firsts, shifts, jumps = table + 14, table + 16 + span, table + 16 + 2 * span, table + 16 + 3 * span
    letters = set()
    for run in range(0, span, 2):
        first, last, shift, jump = (words(array + run)[0] for array in (firsts, lasts, shifts, jumps))
        for code in range(first, min(last, 0xFFFE) + 1):
            glyph = words(jumps + run + jump + 2 * (code - first))[0] if jump else code
            if glyph and (glyph + shift) % 0x10000:
                letters.add(chr(code))
    return letters
