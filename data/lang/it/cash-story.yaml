recap:
  title: Il round è finito
  next: Prossimo round
  result: Resa dei conti
  no-shame: Nessuno si è ritirato, quindi niente segnalini vergogna.
  price: Chi si è ritirato ha preso un segnalino vergogna. Alla fine ognuno costa {money}.
  price-powers: Alla fine ogni segnalino vergogna costa {money}, tranne che al Fifone.
  shot:
    hit: Colpisce {target}
    click: A vuoto su {target}
    bluff: Un bluff, e {target} si ritira
    ducked: "{target} si ritira in tempo"
    dropped: Non spara a {target}
    stopped: Troppo tardi per {target}
  dead: Muore e perde tutto
  wounds:
    one: "{count} ferita"
    other: "{count} ferite"
  shame: "Ritiro: vergogna"
  unhurt: Senza ferite
  total: ha {money}
  loot: "Bottino: {money}"
  left: "Avanzo: {money}"
  no-shares: Nessuna parte
  split:
    over: "Restano meno di due gangster vivi: la partita finisce senza spartizione."
    blast: È esplosa la granata, quindi non si divide nulla.
    nobody: "Non resta nessuno per dividere: tutti ritirati o colpiti."
    indivisible: Queste banconote non si dividono in parti uguali, e nessuno dà il resto.
    remainder: Con queste banconote non escono parti uguali più grandi, e nessuno dà il resto.
    even: Le banconote si dividono in parti uguali, senza avanzo.
    alone: Senza nessuno con cui dividere, un solo gangster prende tutto.
  stays: "{money} restano per il prossimo round."
  lost: Era l'ultimo round, quindi {money} non vanno a nessuno.
