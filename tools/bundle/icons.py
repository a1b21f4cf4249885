"""The icon, drawn from its sprite in each system's format. All three hold PNG pictures."""

import struct
from io import BytesIO

import pygame

from game.core.resources import ASSETS

_WINDOWS_SIDES = (16, 24, 32, 48, 64, 128, 256)
_MAC_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(side: int) -> bytes:
    picture = pygame.image.load_sized_svg(BytesIO((ASSETS / "sprites" / "icon.svg").read_bytes()), (side, side))
    file = BytesIO()
    pygame.image.save(picture, file, "icon.png")
    return file.getvalue()


def ico() -> bytes:
    pictures = [png(side) for side in _WINDOWS_SIDES]
    head, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for side, picture in zip(_WINDOWS_SIDES, pictures, strict=True):
        # A side has one byte, in which 0 stands for 256.
        head += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return head + b"".join(pictures)


def icns() -> bytes:
    return _chunk(b"icns", b"".join(_chunk(kind, png(side)) for kind, side in _MAC_SIDES.items()))


def _chunk(kind: bytes, body: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(body)) + body
