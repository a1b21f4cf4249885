format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: bart-cassidy, life: 2, hand: [bang-8S, bang-2C, indians-KD, panic-QH], table: [pepperbox-AH, can-can-JC]}
  - {role: deputy, character: black-jack, life: 0}
  - {role: outlaw, character: molly-stark, life: 0}
  - {role: renegade, character: willy-the-kid, life: 2, hand: [beer-7H, missed-7S], table: [binocular-10D, barrel-QS, howitzer-9S]}
  - {role: outlaw, character: chuck-wengam, life: 1, hand: [missed-10C, remington-6D]}
  - {role: outlaw, character: pat-brennan, life: 3, hand: [indians-AD], table: [mustang-5H, winchester-8S]}
turn: 1
phase: play
puzzle: {solution: [play indians-KD, use can-can-JC at 6 take mustang-5H, play bang-2C at 6, play panic-QH at 6 take hand, use pepperbox-AH at 6, play indians-AD], idea: last-two}
