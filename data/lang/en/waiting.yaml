# What is waiting in the saloon.
button:
  start-here: Start here
saloon:
  rung: "Rung {number}: {name}"
  ladder-climbed: You have won the top rung
  leads-tonight: "{seat} leads tonight"
  level-tonight: A tie for the lead tonight
  daily:
    waiting: Not played yet
    begun: Begun, not finished
    won: Won today
    lost: Lost today
    given-up: Given up today
  ride:
    pitch: One posse, seven fights
    fight: Fight {number} of {total} is waiting
    open: Grade {number} is open
    ridden: Top grade finished
  puzzles:
    pitch: Win in one turn
    own:
      one: "{count} missed win to find"
      other: "{count} missed wins to find"
  rivals:
    pitch: Five robots to beat
    next: "Next: {seat}"
  streak:
    one: "Streak: {count} day"
    other: "Streak: {count} days"
