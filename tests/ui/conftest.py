import pytest

from tools.simulated_user import SimulatedUser


@pytest.fixture
def visit(tmp_path, monkeypatch):
    """Opens the program. Calling it again is a restart, with the same data folder."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    open_now = []

    def start(**how):
        while open_now:
            open_now.pop().leave()
        open_now.append(SimulatedUser(tmp_path / "home", **how))
        return open_now[0]

    yield start
    for user in open_now:
        user.leave()
