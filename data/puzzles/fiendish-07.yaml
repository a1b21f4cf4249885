format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: doc-holyday, life: 5}
  - {role: outlaw, character: greg-digger, life: 1, table: [barrel-AC]}
  - {role: renegade, character: rose-doolan, life: 2, hand: [missed-KC], table: [volcanic-10S, iron-plate-QS]}
  - {role: deputy, character: vulture-sam, life: 1, hand: [duel-8C, springfield-KS, bang-AD, bang-6C, bang-JD], table: [remington-KC, conestoga-9D]}
  - {role: outlaw, character: vera-custer, life: 0}
  - {role: outlaw, character: pat-brennan, life: 0}
turn: 4
phase: play
puzzle: {solution: [play bang-6C at 3, play duel-8C at 2, use conestoga-9D at 3 take volcanic-10S, play volcanic-10S, play bang-AD at 3, play bang-JD at 3, play springfield-KS at 3], idea: inherit}
