format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: vulture-sam, life: 1, hand: [dynamite-10C, indians-KD, duel-QD, bang-8S, dodge-7D]}
  - {role: outlaw, character: paul-regret, life: 1, hand: [bang-QD]}
  - {role: renegade, character: bart-cassidy, life: 1, hand: [panic-QH, whisky-QH], table: [winchester-8S]}
  - {role: outlaw, character: greg-digger, life: 1, hand: [missed-4S], table: [volcanic-10C]}
  - {role: deputy, character: tequila-joe, life: 2, hand: [bang-5C]}
  - {role: outlaw, character: willy-the-kid, life: 0}
turn: 1
phase: play
event: sniper
puzzle: {solution: [play duel-QD at 4, play indians-KD, answer bang-5C, play winchester-8S, play bang-8S at 2], idea: inherit}
