format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: sean-mallory, life: 1, hand: [duel-QD, gatling-10H, volcanic-10S, duel-8C, bang-5C]}
  - {role: outlaw, character: suzy-lafayette, life: 2, hand: [bang-QH]}
  - {role: deputy, character: apache-kid, life: 1, hand: [bang-9D, bang-9C], table: [can-can-JC]}
  - {role: outlaw, character: greg-digger, life: 1, hand: [panic-8D], table: [mustang-8H, pepperbox-AH, carabine-5S]}
  - {role: renegade, character: paul-regret, life: 1, hand: [missed-AC, schofield-QC], table: [carabine-AC, mustang-9H]}
  - {role: outlaw, character: chuck-wengam, life: 0}
turn: 1
phase: play
puzzle: {solution: [play bang-5C at 2, play duel-8C at 4, play duel-QD at 5, play gatling-10H], idea: scavenger}
