# The characters of Dodge City.
bang:
  character:
    apache-kid: Apache Kid
    belle-star: Belle Star
    bill-noface: Bill Noface
    chuck-wengam: Chuck Wengam
    doc-holyday: Doc Holyday
    elena-fuente: Elena Fuente
    greg-digger: Greg Digger
    herb-hunter: Herb Hunter
    jose-delgado: José Delgado
    molly-stark: Molly Stark
    pat-brennan: Pat Brennan
    pixie-pete: Pixie Pete
    sean-mallory: Sean Mallory
    tequila-joe: Tequila Joe
    vera-custer: Vera Custer
  ability:
    apache-kid: Nobody else can play or use a diamond on him, not even Indians! In a Duel, diamonds still count.
    belle-star: On her turn, the cards that others have in play do nothing.
    bill-noface: His draw is one card, and one more for each life that he is missing.
    chuck-wengam: On his turn, may give up 1 life to draw two cards, as often as he likes. Never his last life.
    doc-holyday: Once on his turn, may discard two cards to shoot at someone within reach. It does not use up his one BANG!
    elena-fuente: Any card in her hand dodges a shot, as if it were a Missed!
    greg-digger: Heals 2 lives whenever someone else dies.
    herb-hunter: Draws two cards whenever someone else dies.
    jose-delgado: Twice on his turn, may discard a blue card from his hand to draw two cards.
    molly-stark: Out of her turn, draws a card for each that she spends from her hand to dodge, to answer with a BANG! or to survive. In a Duel, only at its end.
    pat-brennan: In place of his draw, may take into his hand one card that someone else has in play.
    pixie-pete: His draw is three cards, not two.
    sean-mallory: Keeps up to ten cards at the end of his turn, whatever life he has.
    tequila-joe: A Beer heals him 2 lives, not 1.
    vera-custer: Just before her draw, copies the ability of someone else alive. She keeps it until she copies again.
  announce:
    apache-kid: Immune to diamond cards
    belle-star: "Her turn: others' cards in play fail"
    bill-noface: Draws 1, plus 1 for each lost life
    chuck-wengam: Trades 1 life for 2 cards
    doc-holyday: Trades 2 cards for a shot
    elena-fuente: Any card dodges a shot
    greg-digger: "Someone dies: heals 2"
    herb-hunter: "Someone dies: draws 2"
    jose-delgado: Trades a blue card for 2 new
    molly-stark: Replaces a card spent out of turn
    pat-brennan: A card in play instead of the draw
    pixie-pete: Draws 1 card more
    sean-mallory: Keeps up to 10 cards
    tequila-joe: A Beer heals 2
    vera-custer: Copies an ability
