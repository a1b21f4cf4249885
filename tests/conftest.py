import pytest


@pytest.fixture(autouse=True)
def own_folders(tmp_path):
    """Games are rescued to the user's folder or the temporary one, and no test may leave any in the real ones."""
    # Not the `monkeypatch` fixture, which some tests undo.
    with pytest.MonkeyPatch.context() as patch:
        for name in ("HOME", "USERPROFILE", "TMPDIR", "TEMP"):
            patch.setenv(name, str(tmp_path))
        yield
