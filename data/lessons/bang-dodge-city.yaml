# Two Outlaws are left. Sean draws only blue cards, so he fires just the two shots that lie in his pile.
game: bang
options: {dodge-city: true}
phase: play
seats:
  - {role: sheriff, character: chuck-wengam, life: 4, hand: [sombrero-7C, dodge-7D]}
  - {role: outlaw, character: sean-mallory, life: 1, hand: [punch-10S, bang-2D]}
  - {role: deputy, character: tequila-joe, table: [knife-8H]}
  - {role: renegade, character: belle-star, life: 0}
  - {role: outlaw, character: pixie-pete, life: 1, table: [hideout-KD]}
  - {role: outlaw, character: bill-noface, life: 0}
deck: [
  springfield-KS, general-store-9C,  # Chuck's ability
  scope-AS, remington-KC,            # Sean draws
  beer-7H,                           # the Dodge
  missed-5S, missed-6S,              # the Deputy draws
]
lesson:
  - {say: lessons.dodge-city.green, moves: [play sombrero-7C]}
  - {say: lessons.dodge-city.ability, moves: [ability]}
  - {say: lessons.dodge-city.price, moves: [play springfield-KS at 5]}
  - {say: lessons.dodge-city.pay, moves: [pay general-store-9C]}
  - {say: lessons.dodge-city.waiting, moves: [end], point: "laid:1:sombrero-7C"}
  - {say: lessons.dodge-city.dodge, moves: [answer dodge-7D]}
  - {say: lessons.dodge-city.cover, moves: [answer sombrero-7C]}
  - {say: lessons.dodge-city.knife, moves: [use knife-8H at 2]}
  - {say: lessons.dodge-city.won}
