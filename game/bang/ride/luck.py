"""A ride's chance. Each purpose at each fight has its own generator, so no choice changes what else is on offer."""

from collections.abc import Iterable

from game.core.chance import Chance
from game.core.digests import blake2b


def chance_for(number: int, fight: int, purpose: str) -> Chance:
    return Chance(int.from_bytes(blake2b(f"{number} {fight} {purpose}".encode(), digest_size=8).digest()))


def in_lucky_order(names: Iterable[str], number: int, fight: int, purpose: str) -> list[str]:
    order = list(names)
    chance_for(number, fight, purpose).shuffle(order)
    return order
