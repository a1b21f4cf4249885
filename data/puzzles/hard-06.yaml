format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: bart-cassidy, life: 1, hand: [panic-QH, gatling-10H, indians-KD, scope-AS, duel-8C, winchester-8S], table: [barrel-KS]}
  - {role: outlaw, character: lucky-duke, life: 0}
  - {role: outlaw, character: paul-regret, life: 1, hand: [missed-KC, missed-4S], table: [mustang-8H]}
  - {role: deputy, character: suzy-lafayette, life: 0}
  - {role: renegade, character: rose-doolan, life: 2, hand: [bang-4D], table: [schofield-KS]}
  - {role: outlaw, character: vulture-sam, life: 3, hand: [missed-AC], table: [volcanic-10S]}
turn: 1
phase: play
puzzle: {solution: [play duel-8C at 6, play gatling-10H, play scope-AS, play panic-QH at 5 take hand, play bang-4D at 6, play indians-KD], idea: stolen-attack}
