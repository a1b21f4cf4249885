# The deal of the day, and the dates on its calendar.
daily:
  today: Today
  of: Deal of {date}
  twist:
    posse: Pick Your Posse
    noon: High Noon
    dodge: Road to Dodge City
    night: Night Watch
    wanted: Most Wanted
    fistful: A Fistful of Trouble
    shootout: The Big Shootout
    plain: The Plain Deal
  new:
    posse: That goes for the gang too, so give them the weaker one.
    noon: "New here: events. From the second round on, each round has one that changes a rule for everyone. You always see which is next."
    dodge: "New here: Dodge City's 15 characters and 40 cards. A green card is laid on the table first, and works once from the next turn on."
    night: "Be quick: a long fight is on their side."
    fistful: "New here: the wilder events of A Fistful of Cards, one a round from the second on. Many bring a choice to make."
    shootout: "The whole box at once: Dodge City's characters and green cards, and the events of both High Noon and A Fistful of Cards."
    plain: This day was begun before the weekdays had their twists, so it keeps the deal that it had then.
  lesson:
    dodge-city: "Lesson: Dodge City"
    events: "Lesson: events"
  practise: Play for practice
  not-yet: Opens on its day
  streak:
    one: "{count} day in a row"
    other: "{count} days in a row"
  no-streak: Start a streak today
  best: "Best: {days}"
  streak-rule: A streak is the days in a row on which you play that day's deal, win or lose.
  mark:
    clean: Won clean
    won: Won with help
    lost: Lost
    given-up: Given up
    begun: Begun
    missed: Missed
  first-try: Your first try
  state:
    waiting: Not played yet
    missed: A missed day
    unplayed: Not played
    to-come: Still to come
  first-counts: Everyone gets the same cards today. Your first try is the one that the calendar keeps, even if you give it up.
  come-back: Each weekday has a twist of its own, and the week grows harder towards Sunday. A new deal opens every midnight.
  may-practise: You can still play this deal for practice, and see how the coach did. That does not count for the streak.
  result:
    won:
      one: Won in {count} round
      other: Won in {count} rounds
    lost: Lost in round {count}
    given-up: Given up
    begun: Begun, not finished
  unaided: No undo, no hints
  aided: Helped by {aids}
  aid:
    undo: undo
    hints: hints
    seen: a deal seen before
  finish-it: It belongs to this day, whenever you finish it.
  practice-note: Practice, so not in the streak.
  as-practice: Played later, for practice
  later: "Later tries: {wins} won of {tries}."
  replay: Watch your game
  coach: The coach, on the same deal
  coach-waits: Shown once your first try has ended.
  coach-plays: The coach is playing it now…
  verdict:
    better: You beat the coach!
    faster: You were faster!
    level: You were just as fast.
  watch: Watch the coach's game
  coachs-game: The coach's game. It saw only what a player sees.
  share: A line for your friends
  no-line: Your result will stand here, with nothing to spoil the deal.
  copy: Copy
  copied: Copied. Paste it anywhere!
  not-copied: "No clipboard. Read it out:"
  to-today: Back to today
  tomorrow: "Tomorrow: {twist}"
  to-calendar: To the calendar
  until-midnight: You have until midnight to begin.
  first-help: This is your first try at this day's deal. After an undo or a hint, the calendar and the line for your friends will say that you had help.
date:
  day-and-month: "{day} {month}"
  with-weekday: "{weekday}, {date}"
  weekday:
    1: Monday
    2: Tuesday
    3: Wednesday
    4: Thursday
    5: Friday
    6: Saturday
    7: Sunday
  short:
    1: Mon
    2: Tue
    3: Wed
    4: Thu
    5: Fri
    6: Sat
    7: Sun
  month:
    1: January
    2: February
    3: March
    4: April
    5: May
    6: June
    7: July
    8: August
    9: September
    10: October
    11: November
    12: December
  of-month:
    1: January
    2: February
    3: March
    4: April
    5: May
    6: June
    7: July
    8: August
    9: September
    10: October
    11: November
    12: December
give-up:
  daily: The game ends here, and stays among your replays. If it is your first try at this deal, the calendar shows it as given up.
