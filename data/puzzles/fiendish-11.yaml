format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: lucky-duke, life: 1, hand: [schofield-KS, missed-3S]}
  - {role: renegade, character: black-jack, life: 3, hand: [missed-4S, beer-7H, duel-QD]}
  - {role: deputy, character: willy-the-kid, life: 1, hand: [duel-JS, bang-7D, bang-9D, bang-10D, volcanic-10C, bang-5C, schofield-QC, bang-JD, bang-AH]}
  - {role: outlaw, character: rose-doolan, life: 0}
  - {role: outlaw, character: bart-cassidy, life: 1, hand: [missed-JC]}
  - {role: outlaw, character: vulture-sam, life: 1, hand: [barrel-KS, cat-balou-9D]}
turn: 3
phase: play
puzzle: {solution: [play bang-10D at 2, play bang-5C at 2, play bang-7D at 2, play bang-9D at 2, play bang-AH at 2, play schofield-QC, play bang-JD at 6, play duel-JS at 5], idea: sidestep}
