# The Lone Gunslinger: the cards that Dodge City adds.
bang:
  card:
    dodge: Schivata
    punch: Pugno
    springfield: Springfield
    brawl: Rissa
    rag-time: Rag Time
    tequila: Tequila
    whisky: Whisky
    binocular: Binocolo
    hideout: Riparo
    bible: Bibbia
    iron-plate: Placca di ferro
    sombrero: Sombrero
    ten-gallon-hat: Cappello
    knife: Pugnale
    derringer: Derringer
    pepperbox: Pepperbox
    buffalo-rifle: Fucile da caccia
    howitzer: Howitzer
    can-can: Can Can
    conestoga: Conestoga
    canteen: Borraccia
    pony-express: Pony Express
  rule:
    dodge: Schiva un colpo diretto a te, poi peschi una carta. Tienila in mano fino ad allora.
    punch: Un colpo a distanza 1, qualunque arma tu abbia. Non consuma il tuo unico BANG!
    springfield: Scarta un'altra carta dalla mano per sparare a qualsiasi distanza. Non consuma il tuo unico BANG!
    brawl: Scarta un'altra carta dalla mano per buttarne via una a tua scelta a tutti gli altri, amici o nemici.
    rag-time: Scarta un'altra carta dalla mano per rubarne una a chiunque, a qualsiasi distanza.
    tequila: Scarta un'altra carta dalla mano per ridare 1 vita a chi vuoi tra i vivi, anche a te.
    whisky: Scarta un'altra carta dalla mano per recuperare 2 vite.
    binocular: Per te tutti sono più vicini di 1. Si somma al Mirino.
    hideout: Chi mira a te ti vede più distante di 1. Si somma al Mustang.
    bible: Mettila in gioco. Dal turno dopo, scartala per schivare un colpo e poi pescare una carta.
    iron-plate: Mettila in gioco. Dal turno dopo, scartala per schivare un colpo.
    sombrero: Mettila in gioco. Dal turno dopo, scartala per schivare un colpo.
    ten-gallon-hat: Mettila in gioco. Dal turno dopo, scartala per schivare un colpo.
    knife: Mettila in gioco. In un tuo turno successivo, scartala per sparare a distanza 1.
    derringer: Mettila in gioco. In un tuo turno successivo, scartala per pescare una carta e sparare a distanza 1.
    pepperbox: Mettila in gioco. In un tuo turno successivo, scartala per sparare entro la tua gittata.
    buffalo-rifle: Mettila in gioco. In un tuo turno successivo, scartala per sparare a qualsiasi distanza.
    howitzer: Mettila in gioco. In un tuo turno successivo, scartala per sparare a tutti gli altri, amici o nemici.
    can-can: Mettila in gioco. In un tuo turno successivo, scartala per buttare via una carta di chiunque, ovunque sia.
    conestoga: Mettila in gioco. In un tuo turno successivo, scartala per rubare una carta, a qualsiasi distanza.
    canteen: Mettila in gioco. In un tuo turno successivo, scartala per recuperare 1 vita.
    pony-express: Mettila in gioco. In un tuo turno successivo, scartala per pescare tre carte.
