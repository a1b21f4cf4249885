"""What a term is taken to be worth before any game, and how far the games may move it. Both are in log odds."""

from game.bang.bots.likeness import KNOWN
from game.bang.bots.purposes import Purpose, purpose
from game.bang.bots.terms import TRUST
from game.bang.engine.ruleset import RuleSet

# A lawman's green card on his table: a little less than using it brings, so that he does use it.
_GREEN = {
    Purpose.SHOT: 0.12,
    Purpose.SHOOT_ALL: 0.25,
    Purpose.BURN: 0.1,
    Purpose.STEAL: 0.16,
    Purpose.HEAL: 0.16,
    Purpose.DRAW: 0.25,
}
_UNLAID_DEFENCE = -0.1  # the network takes it for a Missed!
_HEALING = 0.08  # and this for a Saloon
_FIRST_GUESSES = {
    TRUST: 1.0,
    "ghost/owed": 0.08,
    "next/fistful-of-cards/other card": -0.2,
    "next/russian-roulette/answer": 0.08,
    "next/high-noon/peril": -0.2,
}
# By the first of these that the term's name holds.
_DOUBTS = (
    *(("/card of/", 0.02), ("/life of/", 0.04), ("/as/", 0.1), ("/is/", 0.2), ("/life/", 0.06)),
    *(("fistful-of-cards", 0.1), ("/other card", 0.02), ("/answer", 0.04), ("/dead", 0.06), ("/peril", 0.06)),
    *(("/owed", 0.03), ("/card", 0.04), ("/may ", 0.05), ("phase/", 0.04), ("set/", 0.2)),
)


def first_guesses(rules: RuleSet) -> dict[str, float]:
    guesses = dict(_FIRST_GUESSES)
    for name, kind in rules.kinds.items():
        if kind.use and kind.stops_shots:
            guesses[f"law/holds/{name}"] = _UNLAID_DEFENCE
        elif kind.use:
            guesses[f"law/laid/{name}"] = _GREEN.get(purpose(kind), 0.1)
            guesses[f"law/holds/{name}"] = guesses[f"law/laid/{name}"] / 3
        elif purpose(kind) is Purpose.HEAL:
            guesses[f"law/holds/{name}"] = _HEALING
    return guesses


def doubt(term: str) -> float:
    """The standard deviation of its first guess."""
    if term.rpartition("/")[2] in KNOWN.kinds:
        return 0.03
    return next((size for part, size in _DOUBTS if part in term), 0.1)
