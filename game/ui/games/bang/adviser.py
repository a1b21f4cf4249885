"""The coach at the table, in words."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from game.bang.coach import Counsel, counsel, win_chance
from game.bang.engine.moves import HAND, Move, parse
from game.bang.engine.view import BangView
from game.bang.reasons import reasons_for
from game.core.rules import View
from game.ui.games.bang import acts
from game.ui.table.adviser import Coach
from game.ui.table.hints import Hint, Option

_MOST_OPTIONS = 4
_LONGEST_PLAN = 110  # letters, which is what the card has room for


class BangCoach(Coach[BangView]):
    def hint(self, view: BangView, strongest: Callable[[View], str]) -> Hint:
        say, found = self.narrator.say, counsel(view)
        (best, top), *others = list(found.chances.items())[:_MOST_OPTIONS]
        why = " ".join([say("coach.sure")] * (found.sure and len(found.plan.moves) != 1) + [self.why(view, best)])
        first = Option(best, self.name_move(view, best), top, why, self._outlook(view, found))
        options = [first]
        for move, chance in others:
            verdict = say("coach.equal" if move in found.equals else "coach.better", move=first.name)
            options.append(Option(move, self.name_move(view, move), chance, self.why(view, move), verdict))
        return Hint(best, why, tuple(options))

    def why(self, view: BangView, move: str) -> str:
        facts = list(reasons_for(view, move))
        sentences = []
        while facts:
            fact = facts.pop(0)
            key, args = f"advice.{fact.key}", fact.args
            # Two facts about one seat read better as one sentence.
            if facts and self.narrator.say.has(joined := f"coach.joined.{fact.key}-{facts[0].key}"):
                key, args = joined, args | facts.pop(0).args
            sentences.append(self._sentence(view, key, args))
        return " ".join(sentences)

    def name_move(self, view: BangView, move: str) -> str:
        narrator, say, chosen, question = self.narrator, self.narrator.say, parse(move), view.question
        if question and chosen.verb in acts.PLAIN_WORDS:
            return acts.label(narrator, question, chosen)
        blanks = {"card": self._name_of(view, chosen)}
        if chosen.target:
            blanks["target"] = narrator.name(view, chosen.target)
        if chosen.what == HAND:
            return say("coach.move.take-hand", **blanks)
        if chosen.what:
            burns = chosen.card and view.rules.card[chosen.card].effect.does == "burn"
            return say(
                "coach.move.remove-laid" if burns else "coach.move.take-laid",
                what=narrator.card_name(chosen.what),
                **blanks,
            )
        if chosen.target:
            return say("coach.move.copy" if chosen.verb == "copy" else "bang.at", **blanks)
        if chosen.card == HAND:
            return say("coach.move.take-blind")
        return say(f"coach.move.{chosen.verb}", **blanks) if chosen.card else blanks["card"]

    def chance(self, view: BangView) -> float:
        return win_chance(view)

    def _name_of(self, view: BangView, move: Move) -> str:
        """The card, or the ability that stands in for one."""
        if move.card:
            return "" if move.card == HAND else self.narrator.card_name(move.card)
        say, source = self.narrator.say, view.seats[view.turn - 1].traits.source_of_act(move.verb)
        if not source:
            return say("move.end")
        return say(f"act.{source}.name") if say.has(f"act.{source}.name") else self.narrator.card_name(source)

    def _outlook(self, view: BangView, found: Counsel) -> str:
        """The rest of the plan, and how the next best move compares."""
        say, planned = self.narrator.say, [self.name_move(view, move) for move in found.plan.moves]
        # A move that comes later in the plan is no rival to this one.
        rivals = [move for move in list(found.chances)[1:] if self.name_move(view, move) not in planned]
        equals = [move for move in rivals if move in found.equals]
        if found.sure or not rivals or not (equals or rivals[0] == list(found.chances)[1]):
            verdict = ""
        elif equals:
            verdict = say("coach.equal-many" if equals[1:] else "coach.equal", move=self.name_move(view, equals[0]))
        else:
            share = say.percent(found.chances[rivals[0]])
            verdict = say("coach.next-best", move=self.name_move(view, rivals[0]), share=share)
        plan = self._plan(view, found)
        return " ".join(filter(None, [plan, verdict if equals or len(plan) < _LONGEST_PLAN / 2 else ""]))

    def _plan(self, view: BangView, found: Counsel) -> str:
        say, (planned, whole) = self.narrator.say, found.plan
        later = [
            self.name_move(view, move.text) if move.target or not move.card else self.narrator.card_name(move.card)
            for move in map(parse, planned[1:])
        ]
        if not later:
            return say("coach.look-again") if planned and not whole else ""
        shown = later[:]
        while shown[1:] and len(", ".join(shown)) > _LONGEST_PLAN:
            shown.pop()
        key = "plan-long" if shown != later else "plan" if whole else "plan-open"
        return say(f"coach.{key}", moves=", ".join(shown))

    def _sentence(self, view: BangView, key: str, args: dict[str, Any]) -> str:
        narrator, say = self.narrator, self.narrator.say
        blanks = narrator.blanks(view, args)
        if "share" in args:
            blanks["share"] = say.percent(args["share"])
        if "cards" in args:
            counts = Counter(map(narrator.card_name, args["cards"]))
            blanks["cards"] = say.listed(name + f" ×{count}" * (count > 1) for name, count in counts.items())
        words = say(key, **blanks)
        if key == "advice.pick":
            words += " " + say(f"bang.ability.{args['character']}")
        return say("advice.unless-lucky", fact=words) if args.get("unless_lucky") else words
