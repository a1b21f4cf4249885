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
    greg-digger: Heals 2 life whenever someone else dies.
    herb-hunter: Draws two cards whenever someone else dies.
    jose-delgado: Twice on his turn, may discard a blue card from his hand to draw two cards.
    molly-stark: Out of her turn, draws a card for each that she spends from her hand to dodge, to answer with a BANG! or to survive. In a Duel, only at its end.
    pat-brennan: In place of his draw, may take into his hand one card that someone else has in play.
    pixie-pete: His draw is three cards, not two.
    sean-mallory: Keeps up to ten cards at the end of his turn, whatever life he has.
    tequila-joe: A Beer heals him 2 life, not 1.
    vera-custer: Just before her draw, copies the ability of someone else alive. She keeps it until she copies again.
  announce:
    apache-kid: Immune to diamonds
    belle-star: Their cards do nothing
    bill-noface: Draws for his wounds
    chuck-wengam: Trades life for cards
    doc-holyday: Two cards, one shot
    elena-fuente: Any card dodges
    greg-digger: Thrives on funerals
    herb-hunter: Collects the bounty
    jose-delgado: Trades a blue card
    molly-stark: Draws a replacement
    pat-brennan: Takes a card instead
    pixie-pete: Draws three cards
    sean-mallory: Keeps up to ten
    tequila-joe: Beer heals double
    vera-custer: Copies an ability
