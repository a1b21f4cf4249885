evening:
  title: Tonight's score
  games:
    one: After {count} game
    other: After {count} games
  wins: Wins
  won-of: "{won} of {played}"
  bots: The bots
  none: No score yet. Give the people names in the set-up, and their wins are counted here.
  rules: Each game won is a point, in either game, and a name keeps its points. The evening ends by itself after {hours} hours with no game.
  more: The whole score
  new: New evening
  new-title: Start a new evening?
  new-text: Everyone goes back to no points. The records and the replays stay.
  on-to:
    showdown: On to Showdown
    cash: On to Ca$h 'n Gun$
series:
  length: How long
  one-game: One game
  first-to: First to {wins}
  game: Game {number}  ·  first to {wins}
  next: Game {number}
  another: New series
  go-on: Go on with the series
  won: "{seat} wins the series!"
  give-up: The series ends with it.
portrait:
  title: Choose a portrait
  note: It stays with your name, in both games. Take another person's, and the two of you swap.
  waiting: Or give the seat to
