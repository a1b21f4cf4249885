format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: willy-the-kid, life: 4, hand: [bang-10D, missed-8S]}
  - {role: outlaw, character: pat-brennan, life: 1, hand: [saloon-5H], table: [winchester-8S]}
  - {role: outlaw, character: belle-star, life: 3, hand: [bang-KD], table: [mustang-5H]}
  - {role: renegade, character: herb-hunter, life: 0}
  - {role: deputy, character: paul-regret, life: 1, hand: [schofield-KS, indians-AD, punch-10S, panic-JH, missed-2S, cat-balou-8C], table: [carabine-5S]}
  - {role: outlaw, character: tequila-joe, life: 1, hand: [binocular-10D], table: [schofield-JC]}
turn: 5
phase: play
event: judge
puzzle: {solution: [play cat-balou-8C at 3 take mustang-5H, play panic-JH at 3 take hand, play bang-KD at 3, play indians-AD, answer bang-10D, play punch-10S at 3], idea: stolen-attack}
