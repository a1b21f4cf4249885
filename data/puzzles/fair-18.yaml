format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: paul-regret, life: 2, hand: [cat-balou-JD, panic-AH, cat-balou-10D]}
  - {role: outlaw, character: black-jack, life: 1, hand: [missed-6S], table: [schofield-KS, barrel-QS]}
  - {role: deputy, character: willy-the-kid, life: 1, hand: [panic-8D, duel-QD, bang-2D, bang-QH, indians-KD], table: [mustang-9H, barrel-KS]}
  - {role: outlaw, character: vulture-sam, life: 2, hand: [bang-5C, missed-JC], table: [remington-KC]}
  - {role: renegade, character: suzy-lafayette, life: 2, hand: [missed-2S, bang-AS]}
  - {role: outlaw, character: rose-doolan, life: 1, hand: [scope-AS]}
turn: 3
phase: play
puzzle: {solution: [play bang-2D at 4, play bang-QH at 4, play panic-8D at 4 take hand, play duel-QD at 5, answer bang-5C, play indians-KD], idea: sure-pick}
