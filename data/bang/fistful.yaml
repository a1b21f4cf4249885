# A Fistful of Cards. game/bang/sets/fistful.py says what each event does.
# The events are shuffled from this order, so every save depends on it.
events:
  abandoned-mine: {}
  ambush: {}
  blood-brothers: {}
  dead-man: {}
  hard-liquor: {}
  lasso: {}
  law-of-the-west: {}
  peyote: {}
  ranch: {}
  ricochet: {}
  russian-roulette: {}
  sniper: {}
  judge: {}
  vendetta: {}
  fistful-of-cards: {last: true}
