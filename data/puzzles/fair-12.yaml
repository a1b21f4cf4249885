format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: slab-the-killer, life: 1, hand: [bang-6D, indians-KD, cat-balou-JD, duel-QD, bang-KD, indians-AD, bang-7C, bang-AS, bang-KH], table: [schofield-KS]}
  - {role: deputy, character: willy-the-kid, life: 0}
  - {role: renegade, character: paul-regret, life: 3, hand: [panic-JH], table: [barrel-QS]}
  - {role: outlaw, character: lucky-duke, life: 2, hand: [bang-QH], table: [schofield-QC]}
  - {role: outlaw, character: rose-doolan, life: 3, hand: [bang-6C, missed-JC, beer-9H], table: [scope-AS, winchester-8S]}
  - {role: outlaw, character: suzy-lafayette, life: 0}
turn: 1
phase: play
puzzle: {solution: [play bang-6D at 3, play cat-balou-JD at 4 take hand, play duel-QD at 5, answer bang-7C, play indians-AD, play indians-KD], idea: last-two}
