format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: vulture-sam, life: 5, hand: [bang-AD, missed-3S, beer-7H, missed-JC, bang-6C, gatling-10H, cat-balou-10D, duel-JS], table: [mustang-8H]}
  - {role: outlaw, character: bart-cassidy, life: 0}
  - {role: outlaw, character: apache-kid, life: 2, hand: [beer-6H, bang-7D, carabine-AC]}
  - {role: outlaw, character: molly-stark, life: 0}
  - {role: renegade, character: bill-noface, life: 1, table: [hideout-KD]}
  - {role: deputy, character: rose-doolan, life: 3, table: [barrel-QS]}
turn: 1
phase: play
puzzle: {solution: [play bang-6C at 3, play duel-JS at 3, answer bang-AD, play gatling-10H], idea: immune}
