# Read from top to bottom, this is deck order, on which every shuffle and so every save depends.
# `aim` is what a card is played at: a seat, or one of a seat's cards.
bang:
  faces: AS QH KH AH 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD 2C 3C 4C 5C 6C 7C 8C 9C
  aim: seat
missed: {faces: 2S 3S 4S 5S 6S 7S 8S 10C JC QC KC AC}
beer: {faces: 6H 7H 8H 9H 10H JH}
saloon: {faces: 5H}
stagecoach: {faces: 9S 9S, draws: 2}
wells-fargo: {faces: 3H, draws: 3}
general-store: {faces: QS 9C}
panic: {faces: JH QH AH 8D, aim: card}
cat-balou: {faces: KH 9D 10D JD, aim: card}
duel: {faces: JS QD 8C, aim: seat}
indians: {faces: KD AD}
gatling: {faces: 10H}
barrel: {faces: QS KS, blue: true}
scope: {faces: AS, blue: true}
mustang: {faces: 8H 9H, blue: true}
jail: {faces: 10S JS 4H, blue: true, aim: seat}
dynamite: {faces: 2H, blue: true}
volcanic: {faces: 10S 10C, blue: true, reach: 1}
schofield: {faces: KS JC QC, blue: true, reach: 2}
remington: {faces: KC, blue: true, reach: 3}
carabine: {faces: AC, blue: true, reach: 4}
winchester: {faces: 8S, blue: true, reach: 5}
