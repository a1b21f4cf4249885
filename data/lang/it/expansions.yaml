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
    rise: Torna dai morti!
    ghost-rises: Un fantasma!
    guess-right: Giusto!
    guess-wrong: Sbagliato
move:
  ability: Usa l'abilità
  snipe: Cecchino
  ricochet: Rimbalzo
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
    answer-twice: "{card} da {target}. Servono due risposte, altrimenti è una ferita."
    dodge-event: "{source}: un colpo a {seat}. Rispondi con una carta evidenziata o incassalo."
    dodge-stake: "{target} spara alla tua carta {stake}. Rispondi con una carta evidenziata o perdila."
    pay: "{card} ha un prezzo. Carte ancora da pagare: {count}. Scegline una."
    plunder: "{card}: scegli che cosa perde {seat}, una carta in gioco o una a caso dalla mano."
    copy: "{seat} copia un'abilità fino al suo prossimo turno. Scegli di chi."
    daltons: "{source}: rinuncia a una delle tue carte blu cerchiate."
    brothers: "{source}: {seat} può perdere 1 vita per curarne 1 al compagno."
    guess: "{source}: indovina il colore della prima carta. Se è giusto, la tieni e riprovi."
    ranch: "{source}: scarta le carte che vuoi, poi pescane altrettante."
    draw-or-drink: "{source}: pesca, oppure recupera 1 vita."
    draw-or-ability: Pesca, oppure prendi una carta cerchiata dal tavolo.
    draw-or-ability-or-drink: Pesca, recupera 1 vita, oppure prendi una carta cerchiata dal tavolo.
    discard-by: "{source}: carte ancora da scartare: {count}. Scegline una."
    shots-two: Gittata {reach}. Puoi sparare due BANG!
    shots-none: Gittata {reach}. Niente BANG! in questo turno.
why:
  not-marked: Scegli una delle cose evidenziate.
  plunder: Scegli una delle cose evidenziate.
  copy: Scegli uno dei personaggi evidenziati.
  draw: Prima rispondi con un pulsante, in basso a destra.
  guess: Prima rispondi con un pulsante, in basso a destra.
  brothers: Prima rispondi con un pulsante, in basso a destra.
  ranch: Si cambiano solo le carte in mano.
  discard: Si scarta dalla mano.
  pick: Scegli una delle cose evidenziate.
  pay: Quella carta non vale per questo prezzo.
  daltons: I Dalton vogliono una carta blu dal tuo tavolo.
  no-beer: "{source}: ora niente Birra."
  no-bang: "{source}: niente BANG! nel tuo turno."
  no-laying: "{source}: non si giocano carte blu o verdi."
  must-play: "{source}: prima devi giocare {card}."
  shots-spent: "{source} permette {count} BANG! per turno, e li hai usati."
  not-wounded: Non c'è nessuna vita da curare.
  no-ability: Quell'abilità ora non funziona.
event:
  bang:
    event-works: "{source} agisce su {seat}."
    use: "{seat} usa {card}."
    use-at: "{seat} usa {card} su {target}."
    act: "{seat} agisce ({source})."
    act-at: "{seat} prende di mira {target} ({source})."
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
    rise: "{seat} torna dai morti."
    ghost-rises: "{seat} torna come fantasma."
    ghost-leaves: Il fantasma di {seat} svanisce.
    test-vendetta-passed: "{seat} estrae cuori per la Vendetta."
    test-vendetta-failed: "{seat} non estrae cuori per la Vendetta."
