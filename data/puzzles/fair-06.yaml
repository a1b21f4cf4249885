format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: sean-mallory, life: 1, hand: [gatling-10H, panic-QH, panic-8D, remington-6D, duel-QD], table: [can-can-JC, hideout-KD]}
  - {role: renegade, character: pat-brennan, life: 0}
  - {role: outlaw, character: jose-delgado, life: 0}
  - {role: outlaw, character: willy-the-kid, life: 0}
  - {role: deputy, character: greg-digger, life: 4, hand: [bang-8S]}
  - {role: outlaw, character: slab-the-killer, life: 3, hand: [missed-JC]}
turn: 1
phase: play
puzzle: {solution: [play duel-QD at 6, play panic-8D at 5 take hand, play panic-QH at 6 take hand, play bang-8S at 6, play gatling-10H], idea: borrow}
