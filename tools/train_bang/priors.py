"""What a term is taken to be worth before any game, and how far the games may move it. Both are in log odds."""

from game.bang.bots.likeness import KNOWN
from game.bang.bots.purposes import Purpose, purpose
from game.bang.bots.terms import TRUST
from game.bang.engine.effects import Answer, Draw
from game.bang.engine.ruleset import RuleSet

# A lawman's green card on his table: a little less than using it brings, so that he does use it.
_GREEN = {Purpose.SHOT: 0.12, Purpose.SHOOT_ALL: 0.3, Purpose.BURN: 0.1, Purpose.STEAL: 0.25, Purpose.HEAL: 0.18}
_A_DRAW = 0.16  # for each card that it draws
_UNLAID = -0.12  # a green card in the hand, against the same on the table
_FIRST_GUESSES = {
    TRUST: 0.55,
    "set/base": -0.4,
    "ghost/owed": 0.12,
    "next/fistful-of-cards/other card": -0.3,
    "next/russian-roulette/answer": 0.08,
    "next/high-noon/peril": -0.2,
}
# By the first of these that the term's name holds.
_DOUBTS = (
    *(("/card of/", 0.02), ("/life of/", 0.04), ("/as/", 0.1), ("/is/", 0.2), ("/life/", 0.06)),
    *(("fistful-of-cards", 0.1), ("/other card", 0.02), ("/answer", 0.04), ("/dead", 0.06), ("/peril", 0.06)),
    *(("/owed", 0.03), ("/card", 0.04), ("law/holds/", 0.03), ("/may use/", 0.05), ("phase/", 0.04), ("set/", 0.2)),
)


def first_guesses(rules: RuleSet) -> dict[str, float]:
    guesses = dict(_FIRST_GUESSES)
    for name, kind in rules.kinds.items():
        if name in KNOWN.kinds:
            continue
        draws = sum(part.count for part in kind.effect.parts if isinstance(part, Draw))
        worth = _A_DRAW * (kind.effect.draws if isinstance(kind.effect, Answer) else draws)
        if kind.use:
            worth += _GREEN.get(purpose(kind), 0)
            guesses[f"law/laid/{name}"] = worth
            guesses[f"law/holds/{name}"] = 0.7 * worth + _UNLAID
            guesses[f"law/may play/{name}"] = 0.3 * worth - _UNLAID
        elif worth:
            guesses[f"law/holds/{name}"] = worth
    return guesses


def doubt(term: str) -> float:
    """The standard deviation of its first guess."""
    if term.rpartition("/")[2] in KNOWN.kinds:
        return 0.03
    return next((size for part, size in _DOUBTS if part in term), 0.1)
