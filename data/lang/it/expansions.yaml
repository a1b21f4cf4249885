# What the table says in a game with The Lone Gunslinger's expansions.
book:
  events: Eventi
bang:
  no-event: Nessun evento è ancora in vigore.
  last-event: Questo resta fino alla fine.
  next-event: "Poi: {event} · ancora {count}"
  next-event-rule: Arriva all'inizio del prossimo turno dello Sceriffo.
  no-abilities: "{source}: ora le abilità non funzionano."
  a-ghost: Un fantasma, solo per questo turno. Non perde vite e non guarisce.
  lies:
    ready: In gioco e pronta.
    waiting: In gioco, pronta dal prossimo turno.
    muted: In gioco, ma ora non fa nulla.
  test:
    vendetta-passed: Cuori! Un altro turno
    vendetta-failed: Niente cuori
  shout:
    spend-life: "−1 vita"
    extra-turn: Ancora!
    rise: Torna in vita!
    ghost-rises: Un fantasma!
    guess-right: Giusto!
    guess-wrong: Sbagliato
move:
  draw: Pesca
  drink: "Bevi: +1 vita"
  guess-red: Rossa
  guess-black: Nera
  heal: Dona una vita
  keep-life: Tienila
  keep-hand: Tieni la mano
  draw-as-many: Pescane {count}
  lose-card: Perdi la carta
prompt:
  bang:
    take-laid: "{card}: scegli una carta in gioco."
    answer: "{card} da {target}. Rispondi con una carta evidenziata o incassa il colpo."
    answer-twice: "{card} da {target}. Servono due risposte, o incassi il colpo."
    dodge-event: "{source}: un colpo a {seat}. Rispondi con una carta evidenziata o incassalo."
    dodge-stake: "{target} spara alla tua carta {stake}. Rispondi con una carta evidenziata o perdila."
    pay: Per giocare {card}, scarta un'altra carta dalla mano.
    plunder: "{card}: scegli che cosa perde {seat}, una carta in gioco o una a caso dalla mano."
    copy: "{seat} copia un'abilità fino al suo prossimo turno. Scegline una dall'elenco; passaci sopra per la regola."
    daltons: "{source}: rinuncia a una delle tue carte blu cerchiate."
    brothers: "{source}: {seat} può perdere 1 vita per ridarne 1 al compagno."
    guess: "{source}: indovina il colore della prima carta. Se indovini, la tieni e riprovi."
    ranch: "{source}: scarta le carte che vuoi, poi pescane altrettante."
    draw-or-drink: "{source}: pesca, oppure recupera 1 vita."
    draw-or-ability: Pesca, oppure prendi una carta cerchiata dal tavolo.
    draw-or-ability-or-drink: Pesca, recupera 1 vita, oppure prendi una carta cerchiata dal tavolo.
    discard-by: "{source}: carte ancora da scartare: {count}. Scegline una."
    shots-two: Gittata {reach}. Puoi sparare due BANG!
    shots-none: Gittata {reach}. Niente BANG! in questo turno.
    priced: Poi scarti un'altra carta per pagarla.
    pay-one: Scegli quale.
    pay-first: Scegli la prima.
    pay-more: Scegline ancora una.
    pay-forced: "Va bene solo {cards}: scegli la carta per pagare."
    pay-all: "Servono entrambe le carte evidenziate: scegline una per pagare."
    ghost: A fine turno un fantasma perde tutte le carte.
    dodge-ability: "{target} paga due carte per sparare a {seat}. Rispondi con una carta evidenziata o incassa il colpo."
why:
  not-marked: Scegli tra ciò che è evidenziato.
  plunder: Scegli tra ciò che è evidenziato.
  copy: Scegli un'abilità dall'elenco.
  draw: Prima rispondi con un pulsante, in basso a destra.
  guess: Prima rispondi con un pulsante, in basso a destra.
  brothers: Prima rispondi con un pulsante, in basso a destra.
  ranch: Si cambiano solo le carte in mano.
  discard: Si scarta dalla mano.
  pick: Scegli tra ciò che è evidenziato.
  pay: Con quella carta non puoi pagare.
  daltons: I Dalton vogliono una carta blu dal tuo tavolo.
  no-beer: "{source}: ora niente Birra."
  no-bang: "{source}: niente BANG! nel tuo turno."
  no-laying: "{source}: non si giocano carte blu o verdi."
  must-play: "{source}: prima devi giocare {card}."
  shots-spent: "{source} permette {count} BANG! per turno, e li hai usati."
  not-wounded: Non c'è nessuna vita da recuperare.
  no-ability: Quell'abilità ora non funziona.
event:
  bang:
    event-works: "{source} agisce su {seat}."
    use: "{seat} usa {card}."
    use-at: "{seat} usa {card} su {target}."
    pay: "{seat} paga con {card}."
    defend: "{seat} si ripara con {card}."
    forfeit: "{source}: {seat} perde {card}."
    discard-on-deck: "{seat} mette {card} in cima al mazzo."
    draw-discards: "{seat} prende {cards} dagli scarti."
    event-shot: "{source}: un colpo a {seat}."
    guess-right: "{seat} indovina e tiene {card}."
    guess-wrong: "{seat} sbaglia: è {card}."
    copy: "{seat} copia l'abilità di {character}."
    give-life: "{seat} dona una vita a {target}."
    spend-life: "{seat} rinuncia a 1 vita."
    duty: "{seat} deve giocare {card}, se può."
    extra-turn: "{seat} gioca un altro turno."
    rise: "{seat} torna in vita."
    ghost-rises: "{seat} torna come fantasma."
    ghost-leaves: Il fantasma di {seat} svanisce.
    test-vendetta-passed: "{seat} estrae cuori per la Vendetta."
    test-vendetta-failed: "{seat} non estrae cuori per la Vendetta."
    act-chuck-wengam: "{seat} scambia una vita con due carte."
    act-jose-delgado: "{seat} scambia una carta blu con due nuove."
    act-doc-holyday: "{seat} scambia due carte con un colpo a {target}."
    act-pat-brennan: "{seat} prende una carta in gioco invece di pescare."
    act-sniper: "{seat} scarta due BANG! per un tiro da cecchino su {target}."
    act-ricochet: "{seat} tira di rimbalzo alla carta {card} di {target}."
    act-hard-liquor: "{seat} beve Liquore Forte invece di pescare."
act:
  cost: "Costo: {cost}"
  cannot-pay: Costa {cost} dalla mano, e non ne hai abbastanza.
  chuck-wengam:
    name: Pesca 2 carte
    cost: "1 vita"
    offer: "Abilità: cedi 1 vita e pesca 2 carte."
  jose-delgado:
    name: Pesca 2 carte
    cost: "1 carta blu"
    offer: "Abilità: scarta una carta blu e pescane 2."
    pay: Per pescare 2 carte, scarta una carta blu dalla mano.
  doc-holyday:
    name: Colpo extra
    cost: "2 carte"
    offer: "Abilità: scarta 2 carte per un colpo extra."
    aim: Scegli a chi sparare, entro la gittata. Poi scarti 2 carte qualsiasi per il colpo.
    pay: Per sparare a {target}, scarta 2 carte dalla mano.
  sniper:
    name: Tiro da cecchino
    cost: "2 BANG!"
    offer: "Cecchino: 2 BANG! per un colpo che richiede due Mancato!"
    aim: Scegli a chi sparare, entro la gittata. Costa 2 BANG! e si schiva con due Mancato!
    pay: Per il tiro da cecchino su {target}, scarta 2 BANG!
  ricochet:
    name: Spara a una carta
    cost: "1 BANG!"
    offer: "Rimbalzo: un BANG! per sparare a una carta in gioco."
    aim: Scegli una carta cerchiata a cui sparare. Costa 1 BANG! e chi la tiene può schivare.
    pay: Per sparare alla carta di {target}, scarta un BANG!
slip:
  ghost-ends: A fine turno un fantasma perde tutte le carte, e puoi ancora giocarne. Finire il turno?
  partner-shot: "{target} è dalla tua parte. Sparare lo stesso?"
