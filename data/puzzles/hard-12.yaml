format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: willy-the-kid, life: 1, hand: [beer-9H, duel-JS, indians-KD, panic-AH, beer-6H, volcanic-10C, schofield-KS, bang-7C]}
  - {role: outlaw, character: lucky-duke, life: 3, hand: [missed-8S]}
  - {role: outlaw, character: vulture-sam, life: 0}
  - {role: outlaw, character: bart-cassidy, life: 1, hand: [indians-AD]}
  - {role: deputy, character: slab-the-killer, life: 1, hand: [bang-AS, duel-8C]}
  - {role: renegade, character: rose-doolan, life: 2, table: [mustang-9H, volcanic-10S]}
turn: 1
phase: play
puzzle: {solution: [play duel-JS at 2, play indians-KD, answer bang-AS, play schofield-KS, play bang-7C at 6, play panic-AH at 5 take hand, play duel-8C at 2], idea: sure-pick}
