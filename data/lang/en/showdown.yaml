# Raincheck: Showdown.
showdown:
  robot:
    teal: Rusty
    magenta: Neon
  card:
    hit: Hit
    beartrap: Beartrap
    blank: Blank
    battery: Battery
  short:
    hit: Round lost
    beartrap: −3 energy
    blank: Nothing
    battery: +1 energy
  rule:
    hit: Whoever flips it stops and loses the round, even if it is their own.
    beartrap: Whoever flips it loses 3 energy, and flips on.
    blank: Nothing happens. It is a safe card to flip.
    battery: Whoever flips it gains 1 energy, up to 10.
  lost: Yours in the river
  last-card: Last card!
  flip: Flip
  flipping: "{seat} is flipping"
  round-over: The round is over
  flipped: "Flipped: {count} of {bid}"
  raise: Raise
  bid-of: Bid {count}
  bid-own: If the bid stands, you flip only from your own stack.
  bid-beyond: If the bid stands, you flip your whole stack, and then {count} more from your rival's or the river.
  bid-all: This is the highest bid, so you flip at once.
  bid-bluff: You would meet your own Hit.
  fold-rule: Your rival has to flip. If they make the bid, you lose a card. If they meet a Hit, they lose one.
  stakes: Each lost round costs a card. Lose all four, and you lose the game.
  stakes-bid: "{seat}: flip {count} with no Hit, or lose a card."
  own-stack: They lie face down. Only you can see them.
  in-hand: "In hand: {count}"
  standing: "Energy: {energy}. Cards: {cards}."
  energy-rule: A robot with no energy, or no cards, has lost.
  stack: Stack
  stack-rule: The cards that this robot has put down this round. The highest bidder flips their own stack first, from the top.
  river: River
  river-rule: Each round's loser sinks a card here, picked by chance. The river is shuffled every round, and no card ever leaves it.
  top-first: "From the top: {cards}."
  bid: Bid
  bid-rule: How many cards the highest bidder must flip without meeting a Hit. It can go as high as the cards in both stacks and the river.
  stack-note: Put a card face down on your stack. A Hit is a trap for your rival, but also for you if you win the bidding.
  flip-note: Your own stack is done. Choose the next card from your rival's stack or from the river.
  shout:
    bid: I bid {count}
    fold: I fold
    drain: −{count} energy
    charge: +{count} energy
    hit: Hit!
    made: Made it!
  own-note: Your own stack comes first, from the top. Click the marked card to flip it.
  only-note: Only one pile has cards left to flip. Click the marked card.
  in-the-open: Everyone may look. The rest of the round is played in the open.

prompt:
  showdown:
    watching: "{seat} is to move."
    stack: "Put a card on your stack."
    stack-or-bid: "Put another card on your stack, or open the bidding."
    bid: "Your hand is empty, so open the bidding."
    bid-or-fold: "The bid is {bid}. Raise it, or fold and let your rival flip."
    flip: "Flip from your rival's stack or from the river. Still to flip: {count}."
    turn: "Flip the marked card. Still to flip: {count}."

why:
  too-low: A raise must be more than {count}.
  too-high: "There are not that many cards on the table: only {count}."
  in-the-river: You lost that card to the river.
  bidding-open: The bidding has opened, so no more cards can be stacked.
  own-first: Your own stack must be flipped first.
  nothing-to-flip: There is no card to flip there.

event:
  showdown:
    round: "Round {number}: {seat} starts"
    stack: "{seat} stacks a card."
    stacked: "{seat}'s card is the {card}."
    bid: "{seat} bids {count}."
    fold: "{seat} folds."
    must-flip:
      one: "{seat} must flip {count} card."
      other: "{seat} must flip {count} cards."
    flip-own: "{seat} flips their own {card}."
    flip-other: "{seat} flips the rival's {card}."
    flip-river: "{seat} flips a {card} in the river."
    drain: "{seat} loses {count} energy."
    charge: "{seat} gains {count} energy."
    hit: "{seat} is hit, and loses the round."
    made: "{seat} makes the bid, and wins the round."
    gather: Both take their stacks back.
    sink: "{seat} loses a card to the river."
    lost: "{seat}'s lost card is the {card}."
    over-no-energy: The loser has run out of energy.
    over-no-cards: The loser's last card has sunk in the river.

diagram:
  showdown:
    flip: "The flip\nRusty bid 3, so flips their own stack first, from the top, and then chooses the rival's stack or the river. One Hit loses the round."

rules:
  showdown:
    goal: |-
      The goal
      Make your rival run out of cards. You each have four: a Hit, a Beartrap, a Blank and a Battery. Whoever loses a round loses one for good, to a face-down pile called the river. You also have 10 energy, which Beartraps drain: a robot with none loses at once. The two take turns to start a round.
    stacking: |-
      Stacking and bidding
      In turn, put a card face down on your own stack. Once both stacks hold one, you may open the bidding instead: say how many cards you can flip without meeting a Hit. Then each in turn raises or folds. A fold ends the bidding, and so does a bid for every card on the table.
    flipping: |-
      Flipping
      The highest bidder flips their own stack first, from the top. After that they choose each time between the rival's stack and the river. Every card takes effect. A Hit loses the round for the flipper. Reaching the bid without one loses it for the rival.
    river: |-
      The river
      Both take their stacks back, and the loser sinks one card, picked by chance. Only the loser learns which. The river is then shuffled. To bluff, stack your Hit and bid low: a rival who raises may have to flip it. If they fold, you flip it yourself.
