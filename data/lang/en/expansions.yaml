# What the table says in a game with The Lone Gunslinger's expansions.
book:
  events: Events
bang:
  no-event: No event is in force yet.
  last-event: This one stays to the end.
  next-event: "Next: {event} · {count} to come"
  next-event-rule: It comes at the start of the Sheriff's next turn.
  no-abilities: "{source}: no ability works just now."
  a-ghost: A ghost, for this turn only. It can neither lose life nor heal.
  lies:
    ready: In play, and ready.
    waiting: In play, and ready from the next turn on.
    muted: In play, but it does nothing just now.
  test:
    vendetta-passed: A heart! Another turn
    vendetta-failed: No heart
  shout:
    spend-life: "−1 life"
    extra-turn: Again!
    rise: Back from the dead!
    ghost-rises: A ghost!
    guess-right: Right!
    guess-wrong: Wrong
move:
  draw: Draw
  drink: "Drink: +1 life"
  guess-red: Red
  guess-black: Black
  heal: Give a life
  keep-life: Keep it
  keep-hand: Keep my hand
  draw-as-many: Draw {count}
  lose-card: Lose the card
prompt:
  bang:
    take-laid: "Choose what {card} is for: a card in play."
    answer: "{card} from {target}. Answer with a marked card, or take the wound."
    answer-twice: "{card} from {target}. It takes two answers, or else a wound."
    dodge-event: "{source}: a shot at {seat}. Answer with a marked card, or take the wound."
    dodge-stake: "{target} shoots at your {stake}. Answer with a marked card, or lose it."
    pay: To play {card}, discard another card from your hand.
    plunder: "Choose what {seat} loses to {card}: a card in play, or a random one from the hand."
    copy: "{seat} borrows an ability until her next turn. Choose one from the list; point at it for the whole rule."
    daltons: "{source}: give up one of your ringed blue cards."
    brothers: "{source}: {seat} may lose 1 life so that the partner heals 1."
    guess: "{source}: guess the colour of the top card. If you are right, you keep it and guess again."
    ranch: "{source}: discard any cards that you like, then draw as many."
    draw-or-drink: "{source}: draw your cards, or heal 1 life in their place."
    draw-or-ability: Draw your cards, or in their place take one ringed card from a table.
    draw-or-ability-or-drink: Draw your cards, heal 1 life, or take one ringed card from a table.
    discard-by: "{source}: cards still to discard: {count}. Choose one."
    shots-two: Reach {reach}. You may fire two BANG!
    shots-none: Reach {reach}. No BANG! this turn.
    priced: Then you discard another card to pay for it.
    pay-one: Choose which.
    pay-first: Choose the first.
    pay-more: Choose one more.
    pay-forced: "Only your {cards} will do: choose it to pay."
    pay-all: "That takes both marked cards: choose either to pay."
    ghost: A ghost loses all its cards when its turn ends.
    dodge-ability: "{target} pays two cards to shoot at {seat}. Answer with a marked card, or take the wound."
why:
  not-marked: Choose one of the marked things.
  plunder: Choose one of the marked things.
  copy: Choose an ability from the list.
  draw: First answer with a button, at the lower right.
  guess: First answer with a button, at the lower right.
  brothers: First answer with a button, at the lower right.
  ranch: Only cards from your hand can be swapped.
  discard: Discard from your hand.
  pick: Choose one of the marked things.
  pay: That card will not do for this price.
  daltons: The Daltons want a blue card from your table.
  no-beer: "{source}: no Beer just now."
  no-bang: "{source}: no BANG! on your own turn."
  no-laying: "{source}: no blue or green card can be played."
  must-play: "{source}: you must play the {card} first."
  shots-spent: "{source} allows {count} BANG! cards a turn, and they are spent."
  not-wounded: There is no lost life to heal.
  no-ability: That ability does not work just now.
event:
  bang:
    event-works: "{source} is at work on {seat}."
    use: "{seat} uses {card}."
    use-at: "{seat} uses {card} at {target}."
    pay: "{seat} pays with {card}."
    defend: "{seat} takes cover with {card}."
    forfeit: "{source}: {seat} loses the {card}."
    discard-on-deck: "{seat} puts {card} on top of the deck."
    draw-discards: "{seat} takes {cards} from the discards."
    event-shot: "{source}: a shot at {seat}."
    guess-right: "{seat} guesses right, and keeps {card}."
    guess-wrong: "{seat} guesses wrong: it is {card}."
    copy: "{seat} copies the ability of {character}."
    give-life: "{seat} gives a life to {target}."
    spend-life: "{seat} gives up 1 life."
    duty: "{seat} must play {card} if it can be played."
    extra-turn: "{seat} takes another turn."
    rise: "{seat} comes back from the dead."
    ghost-rises: "{seat} rises as a ghost."
    ghost-leaves: The ghost of {seat} is gone.
    test-vendetta-passed: "{seat} turns a heart for the Vendetta."
    test-vendetta-failed: "{seat} turns no heart for the Vendetta."
    act-chuck-wengam: "{seat} trades a life for two cards."
    act-jose-delgado: "{seat} trades a blue card for two new ones."
    act-doc-holyday: "{seat} trades two cards for a shot at {target}."
    act-pat-brennan: "{seat} takes a card in play instead of drawing."
    act-sniper: "{seat} spends two BANG! on a sniper's shot at {target}."
    act-ricochet: "{seat} aims a ricochet at the {card} of {target}."
    act-hard-liquor: "{seat} drinks Hard Liquor instead of drawing."
act:
  cost: "Cost: {cost}"
  cannot-pay: That costs {cost} from your hand, which you do not have.
  chuck-wengam:
    name: Draw 2 cards
    cost: "1 life"
    offer: "Ability: give up 1 life to draw 2 cards."
  jose-delgado:
    name: Draw 2 cards
    cost: "1 blue card"
    offer: "Ability: discard a blue card to draw 2."
    pay: To draw 2 cards, discard a blue card from your hand.
  doc-holyday:
    name: Extra shot
    cost: "2 cards"
    offer: "Ability: discard 2 cards for an extra shot."
    aim: Choose whom to shoot, within your reach. Then you discard any 2 cards for the shot.
    pay: To shoot at {target}, discard 2 cards from your hand.
  sniper:
    name: Sniper's shot
    cost: "2 BANG!"
    offer: "Sniper: 2 BANG! buy a shot that takes two Missed!"
    aim: Choose whom to shoot, within your reach. It costs 2 BANG!, and takes two Missed! to dodge.
    pay: For a sniper's shot at {target}, discard 2 BANG!
  ricochet:
    name: Shoot a card
    cost: "1 BANG!"
    offer: "Ricochet: a BANG! buys a shot at a card in play."
    aim: Choose a ringed card to shoot off the table. It costs 1 BANG!, and its owner may dodge.
    pay: To shoot at the card of {target}, discard a BANG!
slip:
  ghost-ends: A ghost loses all its cards when its turn ends, and you can still play some. End the turn?
  partner-shot: "{target} is on your side. Shoot all the same?"
