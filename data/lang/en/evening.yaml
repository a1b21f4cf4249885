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
  uncounted: No score yet. A game from a file or a replay earns no point.
series:
  length: How long
  one-game: One game
  first-to: First to {wins}
  game: Game {number}
  next: Play game {number}
  another: New series
  go-on: Go on with the series
  won: "{seat} wins the series!"
  give-up: The series ends with it.
portrait:
  title: Choose a portrait
  note: It stays with your name, in both games. Take another person's, and the two of you swap.
  waiting: Or give the seat to
tool:
  seats: Leave or join
  seats-rule: A bot takes the seat of one who must go. A latecomer, or a player who is out, takes a bot's.
seats:
  title: Leave or join
  help: "Must someone go? A bot plays on for them.\nHas someone come late, or been knocked out? They can take a bot's seat."
  when: Seats change between rounds, so one that is under way is played out first. A seat's win or loss goes to whoever played it longest.
  done: Back to the table
  bot: "Bot: {level}"
  take: Take this seat
  leave: Leave
  call-off: Call it off
  moves: Changing seats
  sit: Sit down
  leaving: "{seat} is leaving. How well should the bot play?"
  leaving-note: The bot gets all that the seat has, and chooses afresh. Whoever leaves may come back to this seat.
  taking: "{seat} gives up the seat. Who takes it?"
  taking-note: You get all that the seat has, and see its cards behind the curtain.
  dead-note: You get all that the seat has. One who was knocked out still knows their old cards, and must not tell.
  was-open: "{seat} has been playing with open cards, so whoever was watching knows them. From now on there is a curtain, and no undo or hints."
  why:
    last: One person must stay in the game. Seat someone else first, or give the game up in the menu.
    seated: Someone at the table has that name.
    knows: You know the secrets of the seat that you left, so you can only go back to that one.
  left: "{seat} leaves the seat to a bot."
  took: "{seat} takes over from {was}."
  gone: "{seat} is out of the game, so nobody can take that seat."
  stays: "{seat} stays, since no other person is left in the game."
  now-open: Only {seat} is left, and now plays with open cards. Whoever may want to join again should look away.
  leaves: Leaving
  comes: For {seat}
  waiting: The change is made as the next round begins, or at once if this one has shown nothing yet.
  unsaved: A change of seat that is still waiting is not saved. If you close the game first, ask for it again when you continue.
button:
  start-anew: Start from zero
