# The menus, and the words that every table shares. docs/languages.md explains the blanks and the plurals.
title: Sixgun Saloon
and: "{most} and {last}"
percent: "{amount}%"
money:
  none: $0
  thousands: ${amount},000

game:
  bang: The Lone Gunslinger
  showdown: "Raincheck: Showdown"
  cash: Ca$h 'n Gun$
blurb:
  bang: Solo BANG! Play the Sheriff and the Deputy against a gang of four.
  showdown: Two robots bluff and bid. Play a friend, or take on five rivals.
  cash: Four to six gangsters split the loot at gunpoint. Friends, bots or both.
goal:
  bang: You play the Sheriff and the Deputy. Bring down all four of the gang before the Sheriff falls.
  showdown: Be the last robot with cards. Whoever loses a round loses one of their four, and running out of energy loses at once.
  cash: Be the richest gangster still alive after eight rounds.

button:
  again: New deal
  back: Back
  cancel: Cancel
  continue: Continue
  continue-that: Continue that game
  daily: Deal of the day
  deal: Deal
  free-play: Free play
  give-up: Give up this game
  give-up-and-start: Give it up and start this one
  learn: Teach me
  lesson: Lesson
  new-game: New game
  next: Next
  next-rung: Next rung
  no-lesson: No thanks, I know it
  ok: OK
  play: Play
  play-on: Keep playing
  quit: Quit
  quit-anyway: Quit without saving
  real-game: Play a real game
  records: Records
  replay: Replay
  replays: Replays
  rule-book: Rule book
  saloon: Saloon
  same-deal: Same deal
  save-elsewhere: Save in another folder
  settings: Settings
  stay: Stay
  try-again: Try again
  keep-it: No, go back
  play-anyway: Yes, do it

  watch-replay: Watch the replay
menu:
  title: Paused
  saved: Games are saved after every move. In the saloon, a ticket on the poster brings you back to each.
quit:
  title: Leave the saloon?
unfinished:
  title: You have an unfinished game
  text: Starting this one gives up the other. It stays among your replays, and counts as neither won nor lost.
  ladder: Starting this one gives up the other. It stays among your replays, and counts as a loss on the ladder.
  yours: Your game
  file: Practice game
  busy: A game whose file is busy
  more:
    one: "{count} more game"
    other: "{count} more games"
give-up:
  title: Give up?
  text: The game ends here. It stays among your replays, and counts as neither won nor lost.
  ladder: The game ends here. It stays among your replays, and counts as a loss on the ladder.
file:
  title: That file cannot be played
crash:
  title: Something went wrong
  logged: "Sorry, that was our fault. Your game is saved, and Continue brings it back. A report is here:\n{path}"
  unlogged: Sorry, that was our fault. No report could be written, since the disk is full or read-only. Try Continue to get back to your game.

option:
  deal: Deal number
  any-deal: Leave empty for a new deal
  level: Level
  level-note:
    one: Each of the gang starts with {count} card.
    other: Each of the gang starts with {count} cards.
  level-0-note: The gang starts with no cards.
  night: Night brings chaos
  night-note: Each time the deck is reshuffled, everyone in the gang heals 1 life.
  wanted: The four most wanted
  wanted-note: The gang is always Bart Cassidy, Jourdonnais, Slab the Killer and Willy the Kid.
  pick: Beginner's pick
  pick-note: You choose each seat's character from two.
  gangsters: Gangsters
  powers: Special powers
  powers-note: Everyone gets a secret power that bends one rule.
  cop: Undercover cop
  cop-note: "One of you is a cop, who wins alone by making three secret calls and staying alive. Stop the cop early: after the third call it is much harder."
  boxed: Boxed rules
  boxed-note: Everyone may withdraw, and fewer cards are shown. It is harder for the cop, who must call by round 6.
line-up:
  person: Person
  name: Type a name
  same-name: Two seats have the same name.
  starter: Who starts
  toss: Toss a coin
bot:
  random: Random
  easy: Easy
  normal: Normal
  hard: Hard

ladder:
  title: The Gunslinger's Trail
  rung: Rung {number} of 9
  name:
    beginner: Greenhorn
    level-0: Wagon Camp
    level-1: Windmill Ranch
    level-2: Pine Town
    level-3: The Old Mine
    level-4: The Fort
    night: Night brings chaos
    wanted: The four most wanted
    ultimate: The ultimate challenge
  tries: Tries
  wins: Wins
  best: Best win
  par: "Par: the coach wins"
  rounds:
    one: "{count} round"
    other: "{count} rounds"
  clean: "Won clean: no undo, no hint, and a new deal."
  not-clean: Win a new deal with no undo and no hint to earn this rosette.
  locked: Win the rung before

records:
  reading: Reading your games…
  none: Finish a game of this, and your record starts here.
  no-names: Type names when you set up a game, and each player gets a record here.
  among-friends: The totals here are for games that one person plays alone. Among friends, each name has a record of its own.
  unnamed: Another player
  played: Played
  won: Won
  streak: Wins in a row
  best-streak: Most in a row
  share: Share won
  recent: "Latest games: wins up, losses down"
  others: Off the ladder

replay:
  none: Every game that you finish is kept here, to watch again.
  drop: To open a game that someone sent you, drop its file on this window.
  won: Won
  lost: Lost
  given-up: Given up
  uncounted: does not count
  shared:
    one: "{count} winner"
    other: "{count} winners"
  left-out:
    one: "{count} file is left out. Why?"
    other: "{count} files are left out. Why?"
  moves:
    one: "{count} move"
    other: "{count} moves"
  move: Move {number} of {total}
  show: Show the secrets
  hide: Hide the secrets
  play-on: Play from here
  export: Export
  exported: "The game is in this file. Drop it on the window to open it.\n{path}"
  not-exported: The file could not be written. The disk may be full or read-only.

settings:
  language: Language
  speed: Speed
  text-size: Text size
  effects: Sound effects
  music: Music
  full-screen: Full screen
  full-screen-note: F11 turns it on and off anywhere.
  reduced-motion: Reduced motion
  reduced-motion-note: No shakes and no flashes.
  count-of-three: The count of three
  count-of-three-note: In Ca$h 'n Gun$, everyone answers at once with two keys of their own. Turn it off to pass the screen round behind the curtain.
  win-meter: Chance of winning
  win-meter-note: In The Lone Gunslinger, a meter shows how the coach rates your chances.
  auto-end: End empty turns
  auto-end-note: In The Lone Gunslinger, a turn with nothing to play ends by itself.
  auto-answer: Always dodge
  auto-answer-note: In The Lone Gunslinger, every shot that can be stopped is answered for you.
speed:
  slow: Slow
  normal: Normal
  fast: Fast
  instant: Instant

book:
  rules: Rules
  cards: Cards
  characters: Characters
  roles: Roles
  powers: Powers
  keys: Keys
# Each is the keys, a colon and a space, and what they do.
keys:
  point: "Point at anything: See it large, with its rule."
  choose: "Click, Enter or Space: Choose. A card can also be dragged to its target."
  move: "Arrows and Tab: Move the focus. Tab goes through what can be chosen."
  back: "Right click or Esc: Put a card back, or open the menu. Until the first discard, take back End turn."
  hurry: "Click or Space: Hurry the others' moves along."
  end: "E: End your turn in The Lone Gunslinger."
  hint: "H: Ask for a hint, when you play alone."
  undo: "{ctrl}+Z and {ctrl}+Y: Undo and redo, when you play alone. In a lesson, {ctrl}+Z goes a step back."
  log: "Wheel, PgUp and PgDn: Open and scroll the log, or turn the page. A click on the log opens it too."
  replay: "Comma, full stop, Home, End: Step through a replay, or jump to its start or end."
  help: "F1: Open and close this book."
  full-screen: "F11 or Alt+Enter: Full screen."

table:
  you: You
  a-bot: "Played by the computer: {level}."
  a-person: Played by a person.
  hidden: Secret cards stay hidden until their owner has the screen.
  point: Point at anything to see its rule.
  empty-log: What happens is written down here.
  turning: "{seat} turns a card over…"
  skip: Skip to the result
  move-of: "{seat} to move"
  watching: At the table
  everyone: Everyone
  too-quick: That was too quick to count. Take a breath, then choose.
  just-now: "Just now: {news}"
tool:
  menu: Menu
  menu-rule: Settings, the rule book, and the way back to the saloon. (Esc)
  back: Back
  back-rule: Leave this replay. (Esc)
  undo: Undo
  undo-rule: "Take back your last move, as often as you like. ({ctrl}+Z)"
  redo: Redo
  redo-rule: "Make the move again that you took back. ({ctrl}+Y)"
  hint: Hint
  hint-rule: Mark the move that the strongest bot would make, knowing only what you know, and say why. (H)
  speed: Speed
  speed-rule: "Now: {speed}. Click for the next speed. A click on the table hurries one turn."
  help: Rule book
  help-rule: The rules, every card, and the keys. (F1)
  log: Log
  log-rule: Everything that has happened so far.
  costs-rosette: A game with an undo or a hint earns no rosette.
hint:
  thinking: Thinking…
  marked: The strongest opponent would make the marked move.
meter:
  title: Chance of winning
  rule: How often the coach would win from here. It sees what you see, and never the order of the deck.
move:
  end: End turn
  take-wound: Take the wound
  fold: Fold
  stay: Stay
  withdraw: Withdraw
  call: Call
  pass: Pass
  share: Take a share
  retract: Back to my turn
end:
  winners:
    one: "{seats} wins!"
    other: "{seats} win!"
  nobody: Nobody wins
  deal: Deal number {number}
  uncounted: This game does not count for the records.
  look: See the table
  result: See the result

curtain:
  pass-to: Pass to
  prompt: "{seat} takes the screen. Everyone else, look away."
  lift: That's me
  watching: We're watching
  all-look: Everyone, look!
  gather: The secrets are put away. Everyone may look.
count:
  stay: Stay or withdraw? Tap one of your keys. Your last tap before “three” stands.
  pass: The telephone! Tap one of your keys before “three”. Only the cop's call counts.
  mouse: Use the mouse
pause:
  prompt: Any powers? The Specialist or the Tough may speak up now.
  who: To use a power, choose your name. If nobody does, carry on.
  carry-on: Carry on
  nothing: You have no power to use now.

lesson:
  offer: New to this game? A guided hand teaches it in about five minutes.
  step: Lesson, step {number} of {total}
  nudge: Not that one just now. Choose what is marked in green.
  nudge-read: "Read the note, then choose Next."
  done: Lesson finished
  done-text: You know enough to play. Point at anything to see its rule, and press F1 for the rule book.
log:
  open: Open the log to read what happened.
slip:
  title: Are you sure?
  drumming: You were just clicking to hurry the table. Did you mean to make this move?
  drumming-on: You were just clicking to hurry the table. Did you mean to choose “{button}”?
