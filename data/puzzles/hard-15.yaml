format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: black-jack, life: 1, hand: [volcanic-10S, beer-7H, bang-3C, panic-AH, duel-QD, bang-6D], table: [barrel-QS, mustang-8H]}
  - {role: outlaw, character: suzy-lafayette, life: 0}
  - {role: outlaw, character: vulture-sam, life: 1, hand: [bang-8D, bang-KH], table: [winchester-8S]}
  - {role: outlaw, character: rose-doolan, life: 2, hand: [bang-JD, missed-10C], table: [schofield-KS]}
  - {role: renegade, character: willy-the-kid, life: 0}
  - {role: deputy, character: paul-regret, life: 1}
turn: 1
phase: play
puzzle: {solution: [play bang-3C at 3, play volcanic-10S, play bang-6D at 4, play panic-AH at 4 take hand, play bang-JD at 4, play duel-QD at 4], idea: sure-pick}
