ending:
  rounds:
    one: Round
    other: Rounds
  shots:
    one: Shot
    other: Shots
  kills:
    one: Kill
    other: Kills
  wounds:
    one: "{count} wound taken"
    other: "{count} wounds taken"
  hits:
    one: "{count} hit"
    other: "{count} hits"
  gang-kills: and {count} by the gang itself
  other-kills: and {count} by bad luck
  at-once: "{count} in one turn"
  call: The closest call
  last-blow: The last blow
  untouched: The Sheriff came through without a scratch.
  no-danger: The Sheriff never had less life than at the start.
  down-to:
    one: The Sheriff was down to {count} life.
    other: The Sheriff was down to {count} lives.
  saved: Only a Beer saved the Sheriff.
  died: It took the Sheriff's last life.
  lives: "Life at the end: {life} of {full}."
  fell: "The last blow:\n{blow}"
  absent: Out of the fight from the start.
  lawman: "Kills: {kills}. Wounds taken: {wounds}."
  coach: Matched the coach
  coach-rule: A move counts if it is the coach's, or as good. Moves that left you no choice are left out. Review shows where you differed most.
  matched:
    one: "{matched} of {count} choice"
    other: "{matched} of {count} choices"
  counting: The coach is still going over your moves…
  no-choices: You had no real choice for the coach to judge.
  badge: New badge
  badges: New badges
  earned-by: "Earned by: {names}"
best:
  title: New record
  against: "Against: {bot}"
  first-win: First win
  first-win-note: It will not be the last.
  quickest: Quickest win
  quickest-before:
    one: "{count} round, down from {before}"
    other: "{count} rounds, down from {before}"
  hardest: Level {count} beaten
  hardest-before: Your hardest was level {before}.
  hardest-note: Your hardest yet.
  streak:
    one: "{count} win in a row"
    other: "{count} wins in a row"
  streak-before: Your longest streak was {before}.
  clean: First clean win
  clean-note: No undo, no hint, and a new deal.
  kills: "{count} kills in a turn"
  kills-before: Your most was {before}.
  kills-note: Your most yet.
trail:
  new: New here
  no-pick: "No more choosing: the characters are dealt."
  no-night: Night heals nobody here.
  to-the-end: Trail's end
  end: The end of the trail
  ride-on: "You have won the last rung! The Long Ride waits in the saloon: seven fights, and one loss ends it."
  more: That is {count} more than on the rung before.
