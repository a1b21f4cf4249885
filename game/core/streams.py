"""Reading a pipe or a device, which unlike a file may never answer."""

import errno
import os
import select
import sys
import time
from pathlib import Path

# The writer of a named pipe may start a moment after its reader.
WRITER_SECONDS = 1.0
# All that a window can wait, since it draws nothing meanwhile.
ANSWER_SECONDS = 3.0


def read_stream(path: Path, most: int, patient: bool) -> bytes:
    """Up to `most` bytes. A patient reader waits for a slow writer, but nobody waits for an absent one."""
    if sys.platform == "win32":  # opening a pipe that nobody serves fails by itself there
        with path.open("rb") as file:
            return file.read(most)
    deadline = time.monotonic() + ANSWER_SECONDS
    data = bytearray()
    stream = os.open(path, os.O_RDONLY | os.O_NONBLOCK | os.O_NOCTTY)
    try:
        while len(data) < most:
            if not patient and time.monotonic() > deadline:
                raise OSError(errno.ETIMEDOUT, "this is a pipe or a device, and no whole file came from it", str(path))
            select.select([stream], [], [], WRITER_SECONDS)
            try:
                chunk = os.read(stream, most - len(data))
            except BlockingIOError:
                continue
            if not chunk:
                break
            data += chunk
    finally:
        os.close(stream)
    if not data and path.is_fifo():
        raise OSError(errno.ENXIO, "this is a pipe, and nothing writes to it", str(path))
    return bytes(data)
