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
  ability: Use ability
  snipe: Snipe
  ricochet: Ricochet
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
    take-laid: "{card}: choose a card in play."
    answer: "{card} from {target}. Answer with a marked card, or take the wound."
    answer-twice: "{card} from {target}. It takes two answers, or else a wound."
    dodge-event: "{source}: a shot at {seat}. Answer with a marked card, or take the wound."
    dodge-stake: "{target} shoots at your {stake}. Answer with a marked card, or lose it."
    pay: "{card} has a price. Cards still to pay: {count}. Choose one."
    plunder: "{card}: choose what {seat} loses, a card in play or a random one from the hand."
    copy: "{seat} copies an ability until her next turn. Choose whose."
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
why:
  not-marked: Choose one of the marked things.
  plunder: Choose one of the marked things.
  copy: Choose one of the marked seats.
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
    act: "{seat} acts ({source})."
    act-at: "{seat} takes aim at {target} ({source})."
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
