# A whole game. With this seed the rival loses the Beartrap, the Battery and the Blank, and is left with the Hit.
game: showdown
seed: 15
players: [{}, {bot: easy}]
lesson:
  - {say: lessons.showdown.goal, point: "seat:1"}
  - {say: lessons.showdown.cards, point: "dial"}

  - {say: lessons.showdown.stack, moves: [stack blank, stack battery]}
  - {say: lessons.showdown.bid, moves: [bid 1, fold]}
  - {say: lessons.showdown.river, point: "pile:0"}

  - {say: lessons.showdown.trap, moves: [stack blank, stack hit, stack battery]}
  - {say: lessons.showdown.bluff, moves: [bid 1, bid 3]}
  - {say: lessons.showdown.fold, moves: [fold, flip opponent]}

  - {say: lessons.showdown.battery, hold: gather, moves: [stack battery, stack hit]}
  - {say: lessons.showdown.more, moves: [stack blank, bid 1]}
  - {say: lessons.showdown.raise, moves: [bid 3, fold]}
  - {say: lessons.showdown.flip, moves: [flip river]}
  - {say: lessons.showdown.energy, point: "seat:1", hold: gather}

  - {say: lessons.showdown.last, moves: [stack hit, stack beartrap, bid 1]}
  - {say: lessons.showdown.call, moves: [fold]}
  - {say: lessons.showdown.won}
