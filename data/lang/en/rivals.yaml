button:
  rivals: Rivals
bot:
  pail: Pail
  brisket: Brisket
  widow: Widow
  grudge: Old Grudge
  undertaker: Undertaker
records:
  against: Against {seat}
rivals:
  title: Five rivals
  champion: You beat all five!
  place: Rival {number} of {total}
  challenge: Challenge
  rematch: Rematch
  next: Next rival
  locked: Beat {seat} first.
  record: "Won: {won}. Lost: {lost}."
  unmet: You have not played yet.
  rumour: They say at the bar
  known: What you have learned
  pail:
    hint: Pail wouldn't hurt a fly. Watch what turns up in his stack, and what never does.
    habit: Pail stacks his Hit only when it is his last card, and he never raises. Stack a safe card and bid for his whole stack too.
  brisket:
    hint: Brisket charges at anything that is waved at him. See what he does when you open the bidding.
    habit: Brisket always raises your opening bid by one. Lay your Hit, bid as many as his stack and the river hold, and then fold.
  widow:
    hint: The Widow spins every web the same way. Mind what lies at the bottom of it.
    habit: "While she has her Hit, the Widow stacks it first, and she never raises. Every card above it is safe: bid for those, and no deeper."
  grudge:
    hint: Old Grudge never forgets a beating. Watch him in the round after he has lost one.
    habit: Right after losing a round, Old Grudge stacks his Hit first, if he has it. In other rounds he begins with any other card that he has.
  undertaker:
    hint: The Undertaker has measured everyone in town, and nobody has found his tell. Mind your own.
    habit: "The Undertaker has no tell: he is the Hard bot, and mixes his moves by trained odds. Only counting the cards helps."
