"""Each seat's two keys for the count of three. A key is known by its place, whatever a layout prints on it."""

from collections.abc import Sequence
from string import ascii_uppercase

from game.core.errors import TableError, quoted

# Neighbours, spread out so that six hands fit on one keyboard.
USUAL_KEYS = ("Q W", "X C", "R T", "B N", "U I", "K L")

# The keys that will do, by their names on a US keyboard. A place is the key's number in the USB standard, as in SDL.
PLACES = {name: place for place, name in enumerate(ascii_uppercase + "1234567890", 4)}
PLACES |= {name: place for place, name in enumerate(("Minus", "Equals", "LeftBracket", "RightBracket"), 45)}
PLACES |= {"Backslash": 49, "Semicolon": 51, "Quote": 52, "Backquote": 53, "Comma": 54, "Period": 55, "Slash": 56}
PLACES |= {"NumSlash": 84, "NumStar": 85, "NumMinus": 86, "NumPlus": 87, "NumPeriod": 99, "ExtraBackslash": 100}
PLACES |= {f"Num{digit}": place for place, digit in enumerate("1234567890", 89)}
NAMES = {place: name for name, place in PLACES.items()}


def places_of(keys: Sequence[str], seat: int) -> list[int]:
    return [PLACES[name] for name in keys[seat - 1].split()]


def owner_of(keys: Sequence[str], place: int) -> tuple[int, int] | None:
    """The seat whose key it is, and which of its two."""
    name, pairs = NAMES.get(place, ""), [pair.split() for pair in keys]
    return next(((seat, pair.index(name)) for seat, pair in enumerate(pairs, 1) if name in pair), None)


def with_key(keys: Sequence[str], seat: int, which: int, place: int) -> list[str]:
    """If another seat had the new key, it gets the old one."""
    old, new = keys[seat - 1].split()[which], NAMES[place]
    return [" ".join({old: new, new: old}.get(name, name) for name in pair.split()) for pair in keys]


def checked_keys(keys: Sequence[str], where: str) -> list[str]:
    """In the usual spelling. Raises TableError unless each seat has two keys of its own."""
    if len(keys) != len(USUAL_KEYS):
        raise TableError(f"{where}: expected {len(USUAL_KEYS)} pairs of keys, one for each seat, not {len(keys)}")
    spellings = {name.casefold(): name for name in PLACES}
    names: list[str] = []
    for pair in keys:
        if len(pair.split()) != 2:
            raise TableError(f"{where}: expected two keys, such as `Q W`, not {quoted(pair)}")
        for word in pair.split():
            if word.casefold() not in spellings:
                raise TableError(f"{where}: {quoted(word)} is not a key that a seat can have")
            if spellings[word.casefold()] in names:
                raise TableError(f"{where}: the key {quoted(word)} is given twice")
            names.append(spellings[word.casefold()])
    return [" ".join(pair) for pair in zip(names[::2], names[1::2], strict=True)]
