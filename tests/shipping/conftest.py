import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.shipping.real_window import SIZE, RealUser
from tools.bundle.screen import Screen, missing_tools


@pytest.fixture(scope="session")
def xvfb():
    if missing := missing_tools():
        reason = f"a real window needs {' and '.join(missing)} (on Debian: apt install xvfb xdotool)"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


@pytest.fixture
def folder():
    """Unlike tmp_path, it is open to the unprivileged user who runs the bundle when the tests run as root."""
    path = Path(tempfile.mkdtemp(prefix="sixgun-"))
    path.chmod(0o755)
    yield path
    subprocess.run(["chmod", "-R", "u+w", path], check=True)
    shutil.rmtree(path)


@pytest.fixture
def start(xvfb, folder, tmp_path, monkeypatch):
    """Starts a command on a screen of its own, and returns the user at its window."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")  # for the twin; the command is given a bare environment
    with ExitStack() as stack:
        screen = Screen(tmp_path, SIZE)
        stack.callback(screen.close)

        def start(*command, **how):
            user = RealUser(screen, folder, tmp_path, command, **how)
            stack.callback(user.leave)
            user.arrive()
            return user

        yield start
