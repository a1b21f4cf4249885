format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: apache-kid, life: 1, hand: [indians-KD, panic-QH, duel-QD, panic-AH], table: [barrel-KS, mustang-9H, volcanic-10S]}
  - {role: renegade, character: sean-mallory, life: 2, hand: [saloon-5H], table: [binocular-10D]}
  - {role: outlaw, character: bart-cassidy, life: 0}
  - {role: outlaw, character: greg-digger, life: 2, hand: [bang-2C], table: [scope-AS, hideout-KD, pepperbox-AH]}
  - {role: outlaw, character: doc-holyday, life: 0}
  - {role: deputy, character: vera-custer, life: 0}
turn: 1
phase: play
puzzle: {solution: [play panic-AH at 2 take binocular-10D, play binocular-10D, play panic-QH at 4 take hand, play bang-2C at 4, play indians-KD, play duel-QD at 2], idea: stolen-gear}
