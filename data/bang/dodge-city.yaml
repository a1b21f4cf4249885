# Dodge City. game/bang/sets/dodge_city.py says what each card and character does.
# Read from top to bottom, this is deck order and character order, on which every shuffle and so every save depends.
# A card of a kind that the base game has takes its border and its reach from there.
cards:
  bang: {faces: 8S 5C 6C KC}
  missed: {faces: 8D}
  beer: {faces: 6H 6S}
  general-store: {faces: AS}
  panic: {faces: JH}
  cat-balou: {faces: 8C}
  indians: {faces: 5D}
  dodge: {faces: 7D KH}
  punch: {faces: 10S}
  springfield: {faces: KS, price: 1}
  brawl: {faces: JS, price: 1}
  rag-time: {faces: 9H, price: 1}
  tequila: {faces: 9C, price: 1}
  whisky: {faces: QH, price: 1}
  barrel: {faces: AC}
  mustang: {faces: 5H}
  dynamite: {faces: 10C}
  remington: {faces: 6D}
  carabine: {faces: 5S}
  binocular: {faces: 10D, border: blue}
  hideout: {faces: KD, border: blue}
  bible: {faces: 10H, border: green}
  iron-plate: {faces: AD QS, border: green}
  sombrero: {faces: 7C, border: green}
  ten-gallon-hat: {faces: JD, border: green}
  knife: {faces: 8H, border: green}
  derringer: {faces: 7S, border: green}
  pepperbox: {faces: AH, border: green}
  buffalo-rifle: {faces: QC, border: green}
  howitzer: {faces: 9S, border: green}
  can-can: {faces: JC, border: green}
  conestoga: {faces: 9D, border: green}
  canteen: {faces: 7H, border: green}
  pony-express: {faces: QD, border: green}
characters:
  apache-kid: {life: 3}
  belle-star: {}
  bill-noface: {}
  chuck-wengam: {}
  doc-holyday: {}
  elena-fuente: {life: 3}
  greg-digger: {}
  herb-hunter: {}
  jose-delgado: {}
  molly-stark: {}
  pat-brennan: {}
  pixie-pete: {life: 3}
  sean-mallory: {life: 3}
  tequila-joe: {}
  vera-custer: {life: 3}
