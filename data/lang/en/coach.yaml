advice:
  unless-lucky: "Failing that: {fact}"
  open: "{target} has nothing to stop this shot."
  too-few: This shot takes {count} answers, and {target} has too few.
  tested: "{target} tests for a heart, which stops the shot {share} of the time."
  tested-too: This shot takes {count} answers, and {target} may get help from a test.
  duel-count: "{card} cards for the duel: {seat} has {own}, and {target} has {count}."
  dies: "{target} loses the last life."
  drinks: "{target} has to drink a {card} to stay alive."
  drops:
    one: "{target} drops to {count} life."
    other: "{target} drops to {count} lives."
  spends: "{target} has to spend {cards} to stay unhurt."
  spends-last: "{target} has to spend {cards}, and is left with no answer to a shot."
  kills-all:
    one: It kills {seats}.
    other: It kills {seats}.
  wounds-all:
    one: It wounds {seats}.
    other: It wounds {seats}.
  drains-all:
    one: It costs {seats} a card.
    other: It costs {seats} a card each.
  may-hit:
    one: With luck it hits {seats}.
    other: With luck it hits {seats}.
  wins: That wins the game.
  loses-game: That loses the game.
  spares-sheriff:
    one: So {count} attack on the Sheriff never comes.
    other: So {count} attacks on the Sheriff never come.
  spares-deputy:
    one: So {count} attack on the Deputy never comes.
    other: So {count} attacks on the Deputy never come.
  turns-on-sheriff:
    one: But the Sheriff faces {count} more.
    other: But the Sheriff faces {count} more.
  turns-on-deputy:
    one: But the Deputy faces {count} more.
    other: But the Deputy faces {count} more.
  facing:
    one: "{seat} faces {count} shot."
    other: "{seat} faces {count} shots."
  planning:
    one: "{target} is set to make {count} attack."
    other: "{target} is set to make {count} attacks."
  braced:
    one: "{count} card is ready to answer."
    other: "{count} cards are ready to answer."
  in-reach:
    one: It brings {seats} within reach.
    other: It brings {seats} within reach.
  empty-hand: It empties the hand, so {seat} draws a new card.
  hand-left:
    one: "{seat} is left with {count} card in hand."
    other: "{seat} is left with {count} cards in hand."
  loses: "{target} loses the {card}."
  rid-of: "{target} is rid of the {card}."
  would-miss: It would cost {target} a turn {share} of the time.
  only-card: "{target} holds nothing but {card}, so that is the card."
  one-of: "{target} loses one of {cards}, at random."
  one-of-many: "{target} loses one of {count} cards, at random."
  bare: "{target} then has nothing to stop a shot."
  sweep:
    one: "{seats} loses a card."
    other: "{seats} each lose a card."
  draws:
    one: "{seat} draws {count} new card."
    other: "{seat} draws {count} new cards."
  deck-shots: The hand has no BANG!, and the deck has {count} in {total} cards.
  deck-answers: The hand has no defence, and the deck has {count} in {total} cards.
  store: "{count} cards are turned up, and {seat} chooses first."
  heals:
    one: "{target} goes up to {count} life."
    other: "{target} goes up to {count} lives."
  heals-no-lawman: It heals no lawman.
  heals-gang:
    one: It heals {seats} of the gang.
    other: It heals {seats} of the gang.
  nothing-to-play: Nothing can be played.
  ghost-leaves: "{seat} is a ghost, and keeps no card after this turn."
  ghost-unhurt: "{seat} is a ghost, and cannot be hurt."
  must-discard: "{seat} must then discard {count} of the {total} cards."
  keeps: "{seat} keeps {cards}."
  muted: "{source}: the {card} does nothing for now."
  guards: From the next turn on, the {card} can stop one shot.
  ready-later: Laid now, the {card} is ready for the next turn.
  rapid-fire: The {card} lifts the limit on BANG! cards, and {seat} holds {count}.
  reach: With the {card}, reach goes from {before} to {count}.
  sight: With the {card}, {seat} sees everyone 1 nearer.
  cover: With the {card}, everyone sees {seat} 1 farther away.
  shield: As the deck stands, the {card} stops {share} of shots.
  jails: As the deck stands, {target} misses a turn {share} of the time.
  explodes: "{seat} tests the {card} first, at a risk of {share} as the deck stands."
  passes-gang:
    one: Then it passes {count} of the gang in a row.
    other: Then it passes {count} of the gang in a row.
  over-limit: The hand has {count} cards, and only {limit} may be kept.
  pick:
    one: "{character} has {count} life."
    other: "{character} has {count} lives."
  copies: "{seat} gets the ability of {character}."
  stays:
    one: "{seat} stays at {count} life."
    other: "{seat} stays at {count} lives."
  saves-last: Without an answer, {seat} dies.
  saves-card: "{target} keeps the {card}."
  first-answer: It takes {count} answers, and {seat} has {own}.
  holds: "{seat} then holds {card} ×{count}."
  lacks: "{seat} holds no {card} yet."
  denies: Otherwise {target} takes the {card}.
  already-laid: "{seat} has one {card} in play already."
  shorter: The {card} has less reach than the gun that {seat} carries.
  nobody-hurt: No lawman is hurt, so the {card} heals nobody now.
  has-another: "{seat} holds another {card}."
  leaves: That leaves {cards}.
  guess-red: Of the {total} cards that may be on top, the red ones number {count}.
  guess-black: Of the {total} cards that may be on top, the black ones number {count}.
  reach-falls: The reach of {target} falls from {before} to {count}.
  facing-more:
    one: "{count} more shot is coming at {seat}."
    other: "{count} more shots are coming at {seat}."
  may-drain:
    one: With luck it costs {seats} a card.
    other: With luck it costs {seats} a card.
  unplayed: It leaves {cards} unplayed.
coach:
  sure: This turn can be won with no luck.
  plan: "Then: {moves}."
  plan-open: "Then: {moves}, and look again."
  look-again: Then see how the cards fall.
  equal: "About as good: {move}."
  equal-many: Several moves are about as good.
  others: Other moves
  back: The reason
  options: Chance of winning
  chance: Wins {share}
  move:
    take-laid: "{card}: take {what} from {target}"
    take-hand: "{card} at the hand of {target}"
    play: Play {card}
    use: Use {card}
    answer: Answer with {card}
    discard: Discard {card}
    pay: Pay with {card}
    give: Give up {card}
    take: Take {card}
    take-blind: Take from the hand
    pick: Pick {card}
    copy: Copy {target}
    remove-laid: "{card}: remove {what} from {target}"
  better: "Better: {move}."
  plan-long: "Then: {moves}…"
  joined:
    open-drops:
      one: "{target} has nothing to stop this shot, and drops to {count} life."
      other: "{target} has nothing to stop this shot, and drops to {count} lives."
    open-dies: "{target} has 1 life and nothing to stop this shot, so it kills."
    open-drinks: "{target} has nothing to stop this shot, and must drink a {card} to stay alive."
    drops-keeps:
      one: "{target} drops to {count} life, but keeps {cards}."
      other: "{target} drops to {count} lives, but keeps {cards}."
    loses-bare: "{target} loses the {card}, and then has nothing to stop a shot."
    loses-reach-falls: "{target} loses the {card}, and reaches only {count} in place of {before}."
  next-best: "Next best: {move}, at {share}."
