"""One count of three: how far the count has got, and each seat's last tap."""

from collections.abc import Collection

READY = 2.0  # seconds in which to find the keys, before "one"
BEAT = 1.0


class Counting:
    """Nothing but `taps` depends on which key was tapped, or on how often, so nothing else can give it away."""

    def __init__(self) -> None:
        self.taps: dict[int, str] = {}
        self.number = 0  # the last that was said
        self._left = READY  # until the next

    def start_again(self) -> None:
        self.number, self._left = 0, READY

    def waits_for(self, seats: Collection[int]) -> list[int]:
        """Those for whom "three" is being held back."""
        return [seat for seat in seats if seat not in self.taps] if self.number == 2 else []

    def update(self, seconds: float, seats: Collection[int]) -> bool:
        """Returns whether a number is said. The last to tap still has a whole beat in which to think again."""
        if not self.waits_for(seats):
            self._left -= seconds
        if self._left > 0:
            return False
        self.number, self._left = self.number + 1, BEAT
        return True
