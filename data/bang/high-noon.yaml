# High Noon. game/bang/sets/high_noon.py says what each event does.
# The events are shuffled from this order, so every save depends on it.
events:
  blessing: {}
  curse: {}
  ghost-town: {}
  gold-rush: {}
  hangover: {}
  shootout: {}
  daltons: {}
  doctor: {}
  reverend: {}
  sermon: {}
  thirst: {}
  train-arrival: {}
  high-noon: {last: true}
