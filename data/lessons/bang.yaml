# The last two rounds of a fight. The deck is stacked, so that the gang's script does what the notes say.
game: bang
phase: play
seats:
  - {role: sheriff, character: black-jack, life: 4, hand: [schofield-KS, bang-AS, barrel-QS, missed-2S, beer-6H]}
  - {role: outlaw, character: bart-cassidy, life: 1, hand: [indians-KD, bang-2D, missed-3S]}
  - {role: outlaw, character: vulture-sam, life: 1, hand: [bang-3D, duel-JS]}
  - {role: deputy, character: willy-the-kid, hand: [bang-4D, bang-5D]}
  - {role: renegade, character: lucky-duke, life: 2}
  - {role: outlaw, character: rose-doolan, life: 2, table: [barrel-KS]}
deck: [
  missed-4S, scope-AS,      # Bart draws
  bang-2C,                  # the Sheriff's Barrel fails
  bang-6D, cat-balou-9D,    # Willy draws
  bang-7D, mustang-8H,      # Lucky Duke draws
  bang-8D, remington-KC,    # Rose draws
  beer-7H,                  # the Sheriff's Barrel works
  gatling-10H, missed-5S,   # the Sheriff draws
]
lesson:
  - {say: lessons.bang.law, point: "seat:1 seat:4"}
  - {say: lessons.bang.gang, point: "seat:2 seat:3 seat:5 seat:6"}
  - {say: lessons.bang.boxed}
  - {say: lessons.bang.distance}
  - {say: lessons.bang.gun, moves: [play schofield-KS]}
  - {say: lessons.bang.waste, moves: [play bang-AS at 2]}
  - {say: lessons.bang.undo, point: undo}
  - {say: lessons.bang.shoot, moves: [play bang-AS at 3]}
  - {say: lessons.bang.barrel, moves: [play barrel-QS]}
  - {say: lessons.bang.odds, point: "laid:1:barrel-QS deck"}
  - {say: lessons.bang.piles, point: "hand:2:0 hand:2:1"}
  - {say: lessons.bang.intents, point: "intent:2 intent:1"}
  - {say: lessons.bang.end, moves: [end]}
  - {say: lessons.bang.dodge, moves: [answer missed-2S]}
  - {say: lessons.bang.indians, moves: [answer bang-4D]}
  - {say: lessons.bang.deputy, moves: [play bang-5D at 2]}
  - {say: lessons.bang.again, moves: [play bang-6D at 2]}
  - {say: lessons.bang.disarm, moves: [play cat-balou-9D at 6 take barrel-KS]}
  - {say: lessons.bang.enemies, moves: [end]}
  - {say: lessons.bang.beer, moves: [play beer-6H]}
  - {say: lessons.bang.gatling, moves: [play gatling-10H]}
  - {say: lessons.bang.won}
