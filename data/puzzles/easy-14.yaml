format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: vulture-sam, life: 4, hand: [indians-5D, bang-7D, bang-KH, missed-4S, panic-QH]}
  - {role: outlaw, character: slab-the-killer, life: 0}
  - {role: outlaw, character: vera-custer, life: 1, hand: [missed-8D], table: [winchester-8S, sombrero-7C]}
  - {role: outlaw, character: chuck-wengam, life: 0}
  - {role: renegade, character: lucky-duke, life: 2, hand: [missed-JC, missed-3S], table: [carabine-5S]}
  - {role: deputy, character: molly-stark, life: 4, hand: [bang-3D], table: [barrel-AC]}
turn: 1
phase: play
event: sniper
puzzle: {solution: [play indians-5D, answer bang-3D, play panic-QH at 5 take hand, snipe at 5, pay bang-7D], idea: event-move}
