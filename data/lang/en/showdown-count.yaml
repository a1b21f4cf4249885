tracker:
  title: Counting the cards
  corner: Who has it?
  rule: "The chance that each card is unseen with your rival, or in the river. It comes from your own losses and from every flip so far.\nA tick or a cross is certain. The other figures assume that your rival stacks at random. An eye marks a card that has just been flipped."
  held: "{seat} has it, in hand or face down: {chance}."
  sunk: "One lies face down in the river: {chance}."
  on-top: "It is the river's top card: {chance}."
  held-up: "{seat} has it: it has just been flipped."
  sunk-up: One has just been flipped from the river, which hides no other.
bluffs:
  heading: Each round's stacks, with the top cards in the middle
  bid: Bid {bid}
  bluff: "Bid {bid}: bluff"
  round: Round {number}
  stack: "{seat}, from the top: {cards}."
  why: "The bid of {bid} was a bluff: it reached their own Hit."
  called: The other folded, and it backfired.
  worked: The other raised, and fell for it.
  failed: The other raised, and made the bid.
  winner: "{seat} won the round."
  never: "{seat} never bluffed."
  in-round: "{seat} bluffed in round {rounds}."
  in-rounds: "{seat} bluffed in rounds {rounds}."
