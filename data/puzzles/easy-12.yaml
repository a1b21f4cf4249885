format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: lucky-duke, life: 3, hand: [bang-9C]}
  - {role: deputy, character: suzy-lafayette, life: 4, hand: [duel-JS, whisky-QH, panic-JH, cat-balou-KH, barrel-QS], table: [barrel-AC, howitzer-9S]}
  - {role: outlaw, character: apache-kid, life: 1, table: [carabine-5S, scope-AS]}
  - {role: renegade, character: black-jack, life: 0}
  - {role: outlaw, character: bart-cassidy, life: 3}
  - {role: outlaw, character: sean-mallory, life: 0}
turn: 2
phase: play
event: hangover
puzzle: {solution: [play duel-JS at 5, play panic-JH at 1 take hand, use howitzer-9S, play bang-9C at 5], idea: event}
