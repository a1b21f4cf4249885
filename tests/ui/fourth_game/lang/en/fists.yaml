game: {fists: Fists}
blurb: {fists: Find the coin.}
goal: {fists: Left or right?}
fists: {seat-1: Hider, seat-2: Seeker, found: "Found: {count}"}
event:
  fists: {round: "Round {count}", over: The coins are counted.}
rules:
  fists: {all: "The coin\nFind it twice in three tries."}
