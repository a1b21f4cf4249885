format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: doc-holyday, life: 5, hand: [gatling-10H, bang-8C], table: [barrel-QS]}
  - {role: renegade, character: apache-kid, life: 3, hand: [dynamite-10C], table: [remington-6D]}
  - {role: deputy, character: bill-noface, life: 2, hand: [indians-5D, panic-QH, duel-JS, bang-8D, howitzer-9S, canteen-7H, missed-4S], table: [scope-AS, buffalo-rifle-QC, mustang-9H]}
  - {role: outlaw, character: vera-custer, life: 3}
  - {role: outlaw, character: pat-brennan, life: 0}
  - {role: outlaw, character: black-jack, life: 0}
turn: 3
phase: play
event: judge
puzzle: {solution: [play bang-8D at 4, play duel-JS at 2, play indians-5D, answer bang-8C, play panic-QH at 1 take hand, play gatling-10H, use buffalo-rifle-QC at 2], idea: sure-pick}
