"""Write Ogg Vorbis whose bytes depend on the sound alone, so that a rebuild leaves unchanged files unchanged."""

import io
import zlib
from pathlib import Path

import soundfile  # type: ignore[import-untyped, import-not-found, unused-ignore]

from .dsp import RATE, Wave

_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def _checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with the bits mirrored and no inversion."""
    crc = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4, "big").translate(_MIRRORED)


def _with_serial(data: bytes, serial: int) -> bytes:
    """Replace the stream number that the encoder draws at random."""
    out = bytearray()
    while (start := len(out)) < len(data):
        body = start + 27 + data[start + 26]
        page = bytearray(data[start : body + sum(data[start + 27 : body])])
        page[14:18] = serial.to_bytes(4, "little")
        page[22:26] = bytes(4)
        page[22:26] = _checksum(page)
        out += page
    return bytes(out)


def write(path: Path, wave: Wave, compression: float) -> None:
    buffer = io.BytesIO()
    with soundfile.SoundFile(buffer, "w", RATE, 1, "VORBIS", format="OGG", compression_level=compression) as file:
        # libsndfile can overflow its stack on one long write.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_with_serial(buffer.getvalue(), zlib.crc32(path.stem.encode()) >> 1))
