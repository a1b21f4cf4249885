format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: paul-regret, life: 1, hand: [dynamite-2H, missed-2S, missed-QC]}
  - {role: deputy, character: slab-the-killer, life: 4, hand: [panic-JH, missed-3S, duel-QD, bang-5C, missed-AC, bang-QD, gatling-10H]}
  - {role: outlaw, character: lucky-duke, life: 3, hand: [bang-4C, bang-9D]}
  - {role: outlaw, character: rose-doolan, life: 0}
  - {role: outlaw, character: bart-cassidy, life: 0}
  - {role: renegade, character: willy-the-kid, life: 1, hand: [barrel-KS, cat-balou-9D, panic-QH]}
turn: 2
phase: play
puzzle: {solution: [play bang-5C at 3, play gatling-10H, answer missed-2S, play panic-JH at 3 take hand, play duel-QD at 3, answer bang-QD], idea: duel-ammo}
