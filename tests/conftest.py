import gc

import pytest

# Whole games make millions of short-lived objects and few circles, so the usual collections only cost time.
gc.set_threshold(50_000, 20, 20)


@pytest.fixture(autouse=True)
def own_folders(tmp_path):
    """Games are rescued to the user's folder or the temporary one, and no test may leave any in the real ones."""
    # Not the `monkeypatch` fixture, which some tests undo.
    with pytest.MonkeyPatch.context() as patch:
        for name in ("HOME", "USERPROFILE", "TMPDIR", "TEMP"):
            patch.setenv(name, str(tmp_path))
        yield
