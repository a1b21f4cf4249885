format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: doc-holyday, life: 1, hand: [bang-QD, duel-QD, bang-6D, indians-5D, gatling-10H], table: [knife-8H]}
  - {role: outlaw, character: jourdonnais, life: 0}
  - {role: outlaw, character: suzy-lafayette, life: 2, hand: [bang-10D, missed-QC, punch-10S], table: [mustang-9H]}
  - {role: renegade, character: slab-the-killer, life: 0}
  - {role: deputy, character: elena-fuente, life: 0}
  - {role: outlaw, character: rose-doolan, life: 4}
turn: 1
phase: play
puzzle: {solution: [play bang-6D at 6, play duel-QD at 3, answer bang-QD, play gatling-10H, play indians-5D, use knife-8H at 6], idea: drain}
