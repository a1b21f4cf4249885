"""Running one step, and stopping everything if it fails."""

import shlex
import subprocess
from collections.abc import Mapping
from pathlib import Path

_PATIENCE = 1200  # seconds


class StepFailed(Exception):
    pass


def run(*words: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """What the command printed. Its output is a pipe, since Python under Wine cannot start with a Unix file there."""
    command = [str(word) for word in words]
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=_PATIENCE,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise StepFailed(str(error)) from error
    output = done.stdout.decode(errors="replace").replace("\r", "").strip()
    if done.returncode:
        raise StepFailed(f"{shlex.join(command)} ended with status {done.returncode}:\n{output}")
    return output
