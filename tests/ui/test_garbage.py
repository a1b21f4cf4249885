"""The full search for garbage waits for the window to rest."""

import gc
import weakref

import pytest

from game.ui.shell import garbage


class Knot:
    def __init__(self):
        self.itself = self


@pytest.mark.skipif(not gc.get_threshold()[2], reason="this Python collects in small steps by itself")
def test_old_garbage_is_kept_until_a_rest_that_is_due(monkeypatch):
    usual = gc.get_threshold()
    with garbage.collected_at_rest() as rest:
        knot = Knot()
        gc.collect()
        left = weakref.ref(knot)
        del knot
        for _ in range(usual[2] + 1):
            gc.collect(1)
        rest()
        assert left() and gc.get_threshold()[2] > usual[2]
        monkeypatch.setattr(garbage, "_GAP", 0)
        rest()
        assert left() is None
    assert gc.get_threshold() == usual
