# The last four rounds: a shot, a bluff, a retreat and the Triple Bang! The learner is the Fox, and moves first.
game: cash
round: 5
players: [{}, {bot: easy}, {bot: easy}, {bot: easy}]
seats:
  - {hand: [click, click, bang, triple], money: 40, wounds: 1}
  - {hand: [click, bang, bang, triple], money: 75, wounds: 1}
  - {hand: [click, click, click, click], money: 45, shame: 1}
  - {hand: [click, click, click, bang], money: 50, wounds: 1}
bank: [
  20, 20, 10, 10, 5,
  20, 10, 10, 10, 5,
  10, 10, 10, 5, 5,
  20, 20, 20, 10, 10,
]
lesson:
  - {say: lessons.cash.goal, point: "seat:1"}
  - {say: lessons.cash.loot, point: loot}

  - {say: lessons.cash.load, moves: [load bang, load click, load click, load click]}
  - {say: lessons.cash.aim, moves: [aim 2, aim 4, aim 4, aim 2, stay, stay]}
  - {say: lessons.cash.split, point: "seat:2", hold: round}

  - {say: lessons.cash.click, moves: [load click, load bang, load click, load click]}
  - {say: lessons.cash.bluff, moves: [aim 3, aim 4, aim 2, aim 2, stay, withdraw, stay]}
  - {say: lessons.cash.shame, point: "seat:3", hold: round}

  - {say: lessons.cash.save, moves: [load click, load triple, load click, load bang]}
  - {say: lessons.cash.viper, moves: [aim 4, aim 1, aim 2, aim 1]}
  - {say: lessons.cash.withdraw, moves: [withdraw, stay, stay]}

  - {say: lessons.cash.triple, hold: round, moves: [load triple, load bang, load click, load click]}
  - {say: lessons.cash.richest, moves: [aim 2, aim 1, aim 4, aim 3]}
  - {say: lessons.cash.stay, moves: [stay, stay, withdraw, stay]}
  - {say: lessons.cash.won}
