# The base game. game/bang/sets/base.py says what each card and character does.
# Read from top to bottom, this is deck order and character order, on which every shuffle and so every save depends.
cards:
  bang: {faces: AS QH KH AH 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD 2C 3C 4C 5C 6C 7C 8C 9C}
  missed: {faces: 2S 3S 4S 5S 6S 7S 8S 10C JC QC KC AC}
  beer: {faces: 6H 7H 8H 9H 10H JH}
  saloon: {faces: 5H}
  stagecoach: {faces: 9S 9S}
  wells-fargo: {faces: 3H}
  general-store: {faces: QS 9C}
  panic: {faces: JH QH AH 8D}
  cat-balou: {faces: KH 9D 10D JD}
  duel: {faces: JS QD 8C}
  indians: {faces: KD AD}
  gatling: {faces: 10H}
  barrel: {faces: QS KS, border: blue}
  scope: {faces: AS, border: blue}
  mustang: {faces: 8H 9H, border: blue}
  jail: {faces: 10S JS 4H, border: blue}
  dynamite: {faces: 2H, border: blue}
  volcanic: {faces: 10S 10C, border: blue, reach: 1}
  schofield: {faces: KS JC QC, border: blue, reach: 2}
  remington: {faces: KC, border: blue, reach: 3}
  carabine: {faces: AC, border: blue, reach: 4}
  winchester: {faces: 8S, border: blue, reach: 5}
characters:
  bart-cassidy: {wanted: true}
  black-jack: {}
  jourdonnais: {wanted: true}
  lucky-duke: {}
  paul-regret: {life: 3}
  rose-doolan: {}
  slab-the-killer: {wanted: true}
  suzy-lafayette: {}
  vulture-sam: {}
  willy-the-kid: {wanted: true}
