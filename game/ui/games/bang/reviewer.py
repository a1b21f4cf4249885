"""The coach's review in words, and a move drawn on the table."""

from pygame import FRect

from game.bang.engine.moves import HAND, Move, parse
from game.bang.engine.view import BangView
from game.bang.review import luck
from game.bang.review.analysis import analyse, prepare
from game.bang.review.decisions import Decision
from game.bang.review.verdict import BLAMES, Analysis, is_sound, verdict
from game.core.match import Match
from game.ui.games.bang import layout, pieces
from game.ui.games.bang.adviser import BangCoach
from game.ui.games.bang.ledger import bars, cost_in_points, in_words, ledger, points, signed
from game.ui.games.bang.sight_lines import sight_line
from game.ui.games.bang.whereabouts import Lifted, find
from game.ui.table.reviewer import Breathe, Option, Review, Reviewer, Sketch, Stroke, TurningPoint


class BangReviewer(Reviewer[BangView]):
    adviser: BangCoach

    def prepare(self, view: BangView, move: str) -> None:
        prepare(view)

    def review(self, match: Match, breathe: Breathe) -> Review:
        say, analysis = self.narrator.say, analyse(match, breathe)
        sums = ledger(analysis)
        key = f"review.bang.verdict.{verdict(analysis)}"
        figures = {"start": say.percent(sums.start / 100), "last": say.percent(sums.last / 100)}
        headline, story = say(key, **figures).split("\n")
        matched, choices = analysis.agreement
        notes = [say("review.bang.matched", matched=matched, choices=choices)] if choices else []
        notes.append(say("review.bang.points"))
        return Review(
            headline,
            "\n".join(filter(None, (story, self._biggest(analysis)))),
            analysis.chances,
            bars(say, sums, analysis.won is not None) if sums.is_plain else [],
            say("review.bang.sum"),
            [self._turning_point(decision, breathe) for decision in analysis.turning_points],
            say("review.bang.clean" if is_sound(analysis) else "review.bang.inches"),
            [self._stroke(stroke) for stroke in analysis.strokes],
            say("review.bang.calm"),
            "\n".join(notes),
            "" if sums.is_plain else in_words(say, sums),
            (matched, choices),
        )

    def name_move(self, view: BangView, move: str) -> str:
        return self.adviser.name_move(view, move)

    def sketch(self, view: BangView, move: str) -> Sketch:
        parsed, say, question = parse(move), self.narrator.say, view.question
        assert question
        if parsed.verb == "pick":
            return Sketch(f"bang/characters/{parsed.card}")
        if question.kind == "plunder":
            # The question is put to the robber about the seat that it names.
            parsed = Move(move, parsed.verb, target=question.seat, what=parsed.card)
        card, actor = parsed.card if parsed.card in view.rules.card else "", view.to_act or view.turn
        boxes = [_card_box(view, card, actor, in_play=parsed.verb == "use")] if card else []
        if parsed.target:
            boxes.append(_target_box(view, parsed))
        elif parsed.verb == "draw":
            boxes.append(layout.DECK.box)
        arrow = sight_line(view, actor, parsed.target) if parsed.target not in (0, actor) else []
        shown = card or (parsed.what if parsed.what in view.rules.card else "")
        picture = pieces.card_face(say, shown) if shown else pieces.seat_picture(view.seats[actor - 1])
        return Sketch(picture, boxes, arrow)

    def _biggest(self, analysis: Analysis) -> str:
        """The one moment that did most for the result, of the kind that the verdict blames if it blames one."""
        say, moves, strokes = self.narrator.say, [], []
        for decision in analysis.turning_points if not analysis.won else ():
            made, better = (self.name_move(decision.view, move) for move in (decision.move, decision.best))
            key = "review.bang.biggest-miss" if decision.missed_win else "review.bang.biggest-move"
            moves.append(
                (decision.cost + decision.missed_win, say(key, number=decision.round, made=made, better=better))
            )
        for stroke in analysis.strokes:
            if analysis.won in (None, stroke.amount > 0):
                key = "review.bang.best-luck" if stroke.amount > 0 else "review.bang.worst-luck"
                strokes.append((abs(stroke.amount), say(key, number=stroke.round, what=self._cause(stroke))))
        blamed = {"moves": moves, "luck": strokes}.get(BLAMES.get(verdict(analysis), ""), moves + strokes)
        return max(blamed, default=(0, ""))[1]

    def _cause(self, stroke: luck.Stroke) -> str:
        """A lawman is named with his role, so that it is plain whose luck it was."""
        narrator, (key, args) = self.narrator, stroke.what
        blanks = narrator.blanks(stroke.view, args)
        for blank in ("seat", "target"):
            if blank in args and (seat := stroke.view.seats[args[blank] - 1]).law:
                blanks[blank] += f" ({narrator.say(f'bang.role.{seat.role}')})"
        return narrator.say(f"review.bang.stroke.{key}", **blanks)

    def _turning_point(self, decision: Decision, breathe: Breathe) -> TurningPoint:
        breathe()
        say, view = self.narrator.say, decision.view

        def option(move: str, label: str, chance: float) -> Option:
            sure = decision.missed_win and move == decision.best
            figure = say("review.bang.sure" if sure else "review.bang.chance", chance=say.percent(min(0.99, chance)))
            return Option(move, self.name_move(view, move), label, figure, self.adviser.why(view, move))

        return TurningPoint(
            decision.place,
            view.to_act or view.turn,
            say("review.round", number=decision.round),
            option(decision.move, say("review.you-played"), decision.worth),
            option(decision.best, say("review.better"), decision.chance),
            signed(-cost_in_points(decision)),
        )

    def _stroke(self, stroke: luck.Stroke) -> Stroke:
        when, what = self.narrator.say("review.round", number=stroke.round), self._cause(stroke)
        return Stroke(stroke.begins, stroke.ends, when, what, signed(points(stroke.amount)), stroke.amount > 0)


def _card_box(view: BangView, card: str, seat: int, in_play: bool) -> FRect:
    holder = view.seats[seat - 1]
    if card in holder.table and (in_play or card not in holder.hand):
        return layout.token_boxes(view, holder)[holder.table.index(card)]
    if card in view.store:
        return layout.store_poses(len(view.store))[view.store.index(card)].box
    return find(view, Lifted(card), seat, has_fan=False).box


def _target_box(view: BangView, move: Move) -> FRect:
    if move.what == HAND:
        return layout.pile_box(view, view.seats[move.target - 1])
    return _card_box(view, move.what, move.target, in_play=True) if move.what else layout.seat_box(view, move.target)
