# The Deputy sits just before the Sheriff, so that one End turn brings the next event.
game: bang
options: {high-noon: true, fistful: true}
turn: 6
phase: play
event: shootout
events: [sniper, high-noon]
seats:
  - {role: sheriff, character: lucky-duke, life: 3, hand: [bang-AS]}
  - {role: outlaw, character: willy-the-kid, life: 1, hand: [missed-3S]}
  - {role: renegade, character: black-jack, life: 0}
  - {role: outlaw, character: bart-cassidy, life: 0}
  - {role: outlaw, character: rose-doolan, life: 2}
  - {role: deputy, character: jourdonnais, hand: [bang-4D, bang-5D, missed-2S]}
deck: [bang-2D, bang-3D]  # the Sheriff draws; with only two BANG! he would not be asked for the second
lesson:
  - {say: lessons.events.now, point: event}
  - {say: lessons.events.first, moves: [play bang-4D at 5]}
  - {say: lessons.events.second, moves: [play bang-5D at 5]}
  - {say: lessons.events.next, point: next-event}
  - {say: lessons.events.end, moves: [end]}
  - {say: lessons.events.snipe, moves: [snipe at 2]}
  - {say: lessons.events.pay, moves: [pay bang-AS, pay bang-2D]}
  - {say: lessons.events.won}
