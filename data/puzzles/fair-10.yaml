format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: doc-holyday, life: 1, hand: [gatling-10H, bang-5D, duel-QD, volcanic-10S, bang-10D], table: [buffalo-rifle-QC, hideout-KD, mustang-5H, barrel-KS]}
  - {role: outlaw, character: pixie-pete, life: 2, hand: [indians-5D]}
  - {role: outlaw, character: apache-kid, life: 0}
  - {role: deputy, character: jose-delgado, life: 0}
  - {role: renegade, character: black-jack, life: 2, hand: [beer-9H]}
  - {role: outlaw, character: greg-digger, life: 2, hand: [beer-6S], table: [carabine-AC]}
turn: 1
phase: play
puzzle: {solution: [play bang-10D at 6, play duel-QD at 6, play gatling-10H, ability at 2, pay bang-5D, use buffalo-rifle-QC at 5], idea: last-two}
