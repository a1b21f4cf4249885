# The sentences that make up a hint in Raincheck: Showdown.
hint:
  showdown:
    trap: "A trap: with the Hit on top, whoever flips your stack loses the round."
    beartrap: Flipping the Beartrap would leave {seat} with {theirs} energy, or you with {yours}.
    cover:
      one: It covers your Hit, so you can flip {count} card before you meet it.
      other: It covers your Hit, so you can flip {count} cards before you meet it.
    safe: With this card, your own stack is good for a bid of {count}, with no Hit.
    hit-held: "{seat} still has a Hit."
    hit-sunk: "{seat} has no Hit: it is in the river."
    hit-odds: The chance that {seat} still has a Hit is {chance}, if they stack at random.
    bluff: "A bluff: it works only if {seat} raises."
    fold: Let {seat} try to flip {bid}.
    fold-blocked: "{seat} cannot flip {bid}: your Hit is in the way."
    drained: On a bid of {bid}, your own Beartrap would take your last energy.
    own-hit: On a bid of {bid} you would flip your own Hit.
    covered: Your own stack makes a bid of {bid}, with no Hit.
    gamble:
      one: A bid of {bid} takes {count} card beyond your stack. You make it {chance} of the time, if {seat} stacks at random.
      other: A bid of {bid} takes {count} cards beyond your stack. You make it {chance} of the time, if {seat} stacks at random.
    sure: You can make a bid of {bid} for sure, however the unseen cards lie.
    hopeless: You cannot make a bid of {bid}, however the unseen cards lie.
    costly: Your own cards leave you {energy} energy.
    risks: The chance of a Hit is {opponent} on {seat}'s stack and {river} in the river.
    risks-weak: The chance of a Hit or a fatal Beartrap is {opponent} on {seat}'s stack and {river} in the river.
    at-random: That is if {seat} stacks at random.
    despite-river: That is if {seat} stacks at random, but they may have laid a trap.
    despite-opponent: That is if {seat} stacks at random, but they may have played safe.
    either: In either order, you make the bid {chance} of the time.
    this-way: This way, you make the bid {chance} of the time.
    fewer-traps: The marked card is less likely to be a Beartrap.
