format: 4
game: bang
seed: 302804300117
seats:
  - {role: sheriff, character: bart-cassidy, life: 5, hand: [missed-5S, cat-balou-9D, stagecoach-9S, bang-KD, bang-9D, beer-6H]}
  - {role: outlaw, character: suzy-lafayette, life: 4}
  - {role: deputy, character: black-jack, life: 4, hand: [beer-10H, beer-7H, missed-3S, panic-AH]}
  - {role: outlaw, character: slab-the-killer, life: 0}
  - {role: renegade, character: paul-regret, life: 3}
  - {role: outlaw, character: willy-the-kid, life: 4}
event: reverend
ride: {number: 20, grade: 1, fight: 2, id: "04b3cfff6db447cb", choices: [sheriff bart-cassidy, deputy black-jack, poster night-owls, won 5 4, buy beer for sheriff, poster false-preachers]}
record: {started: "2026-12-30T20:00:00+00:00", finished: "2026-12-30T20:00:00+00:00", id: "04b3cfff6db447cb2", revision: 46, result: {winners: [1, 3], won: true, rounds: 6, moves: 42, fingerprint: c8606f96}}
moves:
  - play stagecoach-9S
  - play cat-balou-9D at 2 take hand
  - play duel-JS at 2
  - play bang-9C at 2
  - play volcanic-10S
  - play bang-9D at 2
  - play bang-KD at 2
  - end
  - play mustang-9H
  - play duel-QD at 6
  - end
  - discard bang-3D
  - answer missed-4S
  - play bang-2C at 6
  - end
  - play cat-balou-KH at 6 take volcanic-10C
  - end
  - discard panic-AH
  - answer missed-2S
  - play bang-7D at 6
  - end
  - play barrel-KS
  - end
  - discard missed-3S
  - take missed-6S
  - take missed-7S
  - play wells-fargo-3H
  - play indians-KD
  - play bang-5C at 6
  - end
  - discard bang-6C
  - take remington-KC
  - answer missed-7S
  - play remington-KC
  - play bang-6D at 5
  - end
  - discard bang-AH
  - play winchester-8S
  - play bang-4D at 5
  - end
  - play schofield-QC
  - play duel-8C at 5
