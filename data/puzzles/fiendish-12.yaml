format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: pixie-pete, life: 4, hand: [panic-JH, mustang-8H, missed-6S, punch-10S, indians-AD, panic-JH], table: [mustang-5H, knife-8H, hideout-KD, barrel-QS]}
  - {role: renegade, character: greg-digger, life: 2, hand: [missed-5S], table: [volcanic-10S]}
  - {role: deputy, character: belle-star, life: 3, hand: [indians-5D], table: [howitzer-9S]}
  - {role: outlaw, character: sean-mallory, life: 0}
  - {role: outlaw, character: bill-noface, life: 3, hand: [missed-10C]}
  - {role: outlaw, character: pat-brennan, life: 2, table: [scope-AS, buffalo-rifle-QC]}
turn: 1
phase: play
puzzle: {solution: [play indians-AD, play panic-JH at 6 take scope-AS, play scope-AS, play panic-JH at 3 take hand, play indians-5D, play punch-10S at 5, use knife-8H at 5], idea: borrow}
