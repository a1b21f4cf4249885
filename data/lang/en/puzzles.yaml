button:
  puzzles: Puzzles
  next-puzzle: Next puzzle
  start-again: Start again
  go-back: Go back
  undo-mistake: Undo the mistake
  next-hint: Tell me more
  solve-again: Solve it again
tool:
  restart: Start again
  restart-rule: Put every card back where it was when the puzzle began.
puzzle:
  pack:
    easy: Easy
    fair: Fair
    hard: Hard
    fiendish: Fiendish
    own: Your own
  name: "{pack}  ·  {number}"
  from-file: From a file
  progress: "Solved in this pack: {solved} of {total}"
  wanted: The gang
  hand-sheriff: Your hand, as the Sheriff
  hand-deputy: Your hand, as the Deputy
  is-open: Solve it with no hint to earn this rosette.
  is-solved: Solved with a hint. Solve it without one for the rosette.
  is-unaided: Solved with no hint.
  rules: Kill the whole gang before your turn ends. It can be done with no luck.
  none-yet: None has got away yet
  own-note: If you ever pass up a sure win in a game of your own, that turn is pinned up here for you to try again.
  missed:
    one: You missed a sure win. Try it as a puzzle
    other: You missed {count} sure wins. Try them as puzzles
  task: Win this turn
  task-sheriff: As the Sheriff, kill the whole gang.
  task-deputy: As the Deputy, kill the whole gang.
  hint-rule: "Each press tells more: the idea, then the card, then the move. (H)"
  hint-card: The card to play now is {card}.
  hint-choose: Choose {card}.
  hint-at: Aim {card} at {target}.
  hint-take: Aim {card} at {target}, and choose what is marked.
  hint-marked: Make the marked move.
  hint-back:
    one: There is no sure win from here. Go back {count} move.
    other: There is no sure win from here. Go back {count} moves.
  solved: Solved!
  won-unaided:
    one: Won in {count} move, with no hint.
    other: Won in {count} moves, with no hint.
  won-hinted:
    one: Won in {count} move, with a hint.
    other: Won in {count} moves, with a hint.
  lucky: That counts, but it took luck. There is also a way that is sure to win.
  failed: Not this time
  gave-up: You ended the turn.
  stuck: Nothing is left to play.
  deputy-dead: The Deputy is dead, so the turn is over.
  standing: "Still standing:"
  no-cards: No cards left
  more-cards: "{count} more"
  still-there: The sure win was still there when you ended the turn.
  gone: After move {number}, the sure win was gone
  why:
    luck: That could have worked, but only with luck.
    fatal: "{seat} had no life to spare for that."
    too-early: That move is part of the win, but it came too early.
    wrong-card: The target was right, but not the card that it lost.
    wrong-target: To be sure of winning, aim {card} at someone else.
    other-use: A sure win has another use for {card}.
    lost-gun: It took the place of your {card}.
    penalty: A Sheriff who kills the Deputy loses every card.
    helped: "{seat} gained by it."
    last-shot: It used up your BANG! for this turn.
    falls-short: What you had left was not enough to be sure of them all.
    wrong-seat: To be sure of winning, do the same to someone else.
    thrown-away: It threw away {card}, which a sure win puts to use.
