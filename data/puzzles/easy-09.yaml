format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: sean-mallory, life: 1, hand: [dynamite-10C, duel-JS, panic-JH, indians-KD, barrel-QS], table: [barrel-KS, knife-8H]}
  - {role: deputy, character: rose-doolan, life: 0}
  - {role: outlaw, character: bill-noface, life: 0}
  - {role: renegade, character: lucky-duke, life: 2, hand: [missed-8S], table: [iron-plate-QS]}
  - {role: outlaw, character: elena-fuente, life: 2, hand: [jail-JS], table: [volcanic-10S]}
  - {role: outlaw, character: black-jack, life: 0}
turn: 1
phase: play
puzzle: {solution: [play duel-JS at 4, play indians-KD, play panic-JH at 5 take hand, use knife-8H at 5], idea: sidestep}
