"""Setting text: fonts, wrapping, and shrinking to fit."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame.font import Font

Typeface = Literal["text", "bold", "display"]
Align = Literal["left", "centre", "right"]

FONT_FILES: dict[Typeface, tuple[str, str]] = {
    "text": ("fontpkg_pt_sans", "files/PT_Sans-Web-Regular.ttf"),
    "bold": ("fontpkg_pt_sans", "files/PT_Sans-Web-Bold.ttf"),
    "display": ("xstatic.pkg.roboto_fontface", "data/fonts/Roboto-Slab/Roboto-Slab-Bold.ttf"),
}
_LEADING = 1.2
_SPACE = 0.27  # set by hand, since the text font kerns its spaces until words run together
_WIDTHS: WeakKeyDictionary[Font, dict[str, int]] = WeakKeyDictionary()
_MOST_WIDTHS = 256


class Block(NamedTuple):
    """Text broken into lines, measured in pixels."""

    lines: tuple[str, ...]
    typeface: Typeface
    size: int
    cut: bool

    @property
    def height(self) -> int:
        return len(self.lines) * line_height(self.size)


@cache
def font_path(typeface: Typeface) -> Path:
    package, name = FONT_FILES[typeface]
    # The bundle carries the files alone, in the folders that their packages would have.
    bundled = Path(__file__).resolve().parents[3].joinpath(*package.split("."), name)
    if bundled.is_file():
        return bundled
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent / name


@lru_cache(maxsize=48)
def font(typeface: Typeface, size: int) -> Font:
    return Font(BytesIO(_lean(typeface)), size)


@cache
def _lean(typeface: Typeface) -> bytes:
    """The file with its `kern` table hidden. Every size would keep a copy of that, though `GPOS` does the kerning."""
    file = font_path(typeface).read_bytes()
    end_of_contents = 12 + 16 * int.from_bytes(file[4:6], "big")
    return file[:end_of_contents].replace(b"kern", b"kerz") + file[end_of_contents:]


def warm(letters: str, sizes: Iterable[tuple[Typeface, int]]) -> None:
    """A font takes a hundred times as long over a letter that it has not set before."""
    for typeface, size in sizes:
        font(typeface, size).render(letters, True, "black")


def line_height(size: int) -> int:
    return round(size * _LEADING)


@lru_cache(maxsize=2048)
def fit(text: str, typeface: Typeface, largest: int, smallest: int, width: int, height: int) -> Block:
    """The largest setting that fits with no word broken. Failing that the smallest, cut short if it must be."""
    tries = [(typeface, size) for size in range(largest, smallest - 1, -1)]
    if typeface == "display":
        tries.append(("bold", smallest))  # narrower
    for face, size in tries:
        if (room := height // line_height(size)) > 0:
            # One line too many settles it, and the rest of the text need not be measured.
            lines = list(islice(_wrap(text, font(face, size), width), room + 1))
            if len(lines) <= room and not any(broken for _, broken in lines):
                return Block(tuple(line for line, _ in lines), face, size, cut=False)
    return _cut_short(text, tries[-1][0], smallest, width, height)


def _cut_short(text: str, face: Typeface, size: int, width: int, height: int) -> Block:
    lines = [line for line, _ in _wrap(text, font(face, size), width)]
    room = max(1, height // line_height(size))
    if len(lines) > room:
        lines = [*lines[: room - 1], lines[room - 1][:-2] + "…"]
    return Block(tuple(lines), face, size, cut=True)


def sheet_size(block: Block) -> tuple[int, int]:
    face = font(block.typeface, block.size)
    width = max(measure(line, face) for line in block.lines)
    return width, block.height - line_height(block.size) + face.get_linesize() + 1


def render(block: Block, colour: str, align: Align) -> pygame.Surface:
    face = font(block.typeface, block.size)
    sheet, step = pygame.Surface(sheet_size(block), pygame.SRCALPHA), line_height(block.size)
    for number, line in enumerate(block.lines):
        x = offset(align, sheet.width - measure(line, face))
        words = line.split(" ")
        for word, inked in zip(words, _widths(words, face), strict=True):
            if inked:
                sheet.blit(face.render(word, True, colour), (x, number * step))
            x += inked + _space(face)
    return sheet


def measure(line: str, face: Font) -> int:
    words = settable(line).split(" ")
    return sum(_widths(words, face)) + _space(face) * (len(words) - 1)


@lru_cache(maxsize=512)
def length(line: str, typeface: Typeface, size: int) -> int:
    return measure(line, font(typeface, size))


def settable(text: str) -> str:
    """A file's name may hold what is no letter at all, which the font would refuse."""
    return text if text.isprintable() else text.encode(errors="replace").decode().replace("\0", "")


def _widths(words: list[str], face: Font) -> list[int]:
    """Wrapping measures the same words over and over. They are remembered only for as long as the font is."""
    known = _WIDTHS.setdefault(face, {})
    if len(known) > _MOST_WIDTHS:
        known.clear()
    return [known.get(word) or known.setdefault(word, face.size(word)[0]) for word in words]


def _space(face: Font) -> int:
    return round(face.point_size * _SPACE)


def offset(align: Align, spare: int) -> int:
    return 0 if align == "left" else spare // 2 if align == "centre" else spare


def _wrap(text: str, face: Font, width: int) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it ends in the middle of a word."""
    space = _space(face)
    for paragraph in settable(text).split("\n"):
        line, taken = "", 0
        for word in paragraph.split(" "):
            [inked] = _widths([word], face)
            longer = taken + space + inked if line else inked
            if longer <= width:
                line, taken = f"{line} {word}" if line else word, longer
                continue
            if line:
                yield line, False
            line, taken = word, inked
            if inked > width:
                line = ""
                for letter in word:
                    if line and face.size(line + letter)[0] > width:
                        yield line, True
                        line = ""
                    line += letter
                taken = measure(line, face)
        yield line, False
