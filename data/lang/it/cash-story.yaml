recap:
  title: Il round è finito
  next: Prossimo round
  result: Resa dei conti
  no-shame: Nessuno si è ritirato, quindi niente gettoni vergogna.
  price: Chi si è ritirato ha preso un gettone vergogna. Alla fine ognuno costa {money}.
  price-powers: Alla fine ogni gettone vergogna costa {money}, tranne quelli del Fifone.
  shot:
    hit: Colpisce {target}
    click: A vuoto su {target}
    bluff: Un bluff, e {target} si ritira
    ducked: "{target} si ritira in tempo"
    dropped: Non spara a {target}
    stopped: Tardi per colpire {target}
  dead: Muore e perde tutto
  wounds:
    one: "{count} ferita"
    other: "{count} ferite"
  shame: "Ritiro: vergogna"
  unhurt: Nessun colpo
  total: ha {money}
  loot: "Bottino: {money}"
  left: "Avanzo: {money}"
  no-shares: Nessuna parte
  split:
    over: "Restano meno di due gangster vivi: la partita finisce senza spartizione."
    blast: È esplosa la granata, quindi non si divide nulla.
    nobody: "Non resta nessuno per dividere: tutti ritirati o feriti."
    indivisible: Queste banconote non si dividono in parti uguali, e nessuno dà il resto.
    remainder: Con queste banconote non escono parti uguali più grandi, e nessuno dà il resto.
    even: Le banconote si dividono in parti uguali, senza avanzo.
    alone: Senza nessuno con cui dividere, un solo gangster prende tutto.
  stays: "{money} restano per il prossimo round."
  lost: Era l'ultimo round, quindi {money} non vanno a nessuno.
  held: "Avevano il telefono: {seats}."
alarm:
  third-call: Terza chiamata! Arriva la polizia
  title: Allarme!
  kill: Uccidete lo sbirro entro la fine del round 8. Se sopravvive vince da solo, e i soldi non contano.
  kill-or-shame: Entro il round 8 uccidete lo sbirro o fatelo ritirare due volte dopo l'allarme. Altrimenti vince da solo.
  too-late: L'ultimo colpo è stato sparato. Contro lo sbirro non si può più fare nulla.
  stopped: Nessun sospettato può più vincere da sbirro, quindi decidono i soldi.
  who: "I sospettati, che avevano il telefono a ogni chiamata:"
  suspects: "Ancora sotto sospetto: {seats}."
  news: Terza chiamata! Se lo sbirro sopravvive al round 8, vince da solo.
  news-boxed: Terza chiamata! Se lo sbirro sopravvive al round 8 e si ritira al massimo un'altra volta, vince da solo.
event:
  cash:
    tally: Il padrino conta i soldi.
    unmask: Chi è lo sbirro?
story:
  the-cop: Lo sbirro è {seat}!
  money: I soldi, round per round
  round: Round
  unseen: "Colpi veri tra le carte non viste: {live} su {total}."
  page:
    scores: Punteggi
    rounds: Round per round
  title:
    bluff: Miglior bluff
    coward: Fifa da record
    nerve: Nervi d'acciaio
    deadeye: Mira infallibile
    haul: Il colpo grosso
    wanted: Bersaglio preferito
  deed:
    bluff: "Round {number}: {target} scappa davanti a un Clic."
    coward:
      one: "{count} ritiro con vergogna."
      other: "{count} ritiri con vergogna."
    nerve:
      one: "Round {number}: {count} pistola contro, e neanche un graffio."
      other: "Round {number}: {count} pistole contro, e neanche un graffio."
    deadeye:
      one: "{count} colpo a segno."
      other: "{count} colpi a segno."
    haul: "Round {number}: una parte da {money}."
    wanted:
      one: "{count} volta sotto tiro."
      other: "{count} volte sotto tiro."
