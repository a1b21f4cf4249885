# Raincheck: Showdown.
showdown:
  robot:
    teal: Ruggine
    magenta: Neon
  card:
    hit: Pugno
    beartrap: Tagliola
    blank: Vuoto
    battery: Batteria
  short:
    hit: Round perso
    beartrap: −3 energia
    blank: Niente
    battery: +1 energia
  rule:
    hit: Chi lo gira si ferma e perde il round, anche se è il suo.
    beartrap: Chi la gira perde 3 di energia e continua a girare.
    blank: Non succede nulla. È una carta sicura.
    battery: Chi la gira guadagna 1 di energia, fino a 10.
  lost: Le tue nel fiume
  last-card: Ultima carta!
  flip: Gira
  flipping: Gira {seat}
  round-over: Il round è finito
  flipped: "Girate: {count} su {bid}"
  raise: Rilancia
  bid-of: Punta {count}
  bid-own: Se non c'è rilancio, giri solo dalla tua pila.
  bid-beyond: Se non c'è rilancio, giri tutta la tua pila e poi ancora {count} da quella del rivale o dal fiume.
  bid-all: È la puntata massima, quindi giri subito.
  bid-bluff: Troveresti il tuo stesso Pugno.
  fold-rule: Deve girare il rivale. Se ce la fa, perdi una carta tu. Se trova un Pugno, la perde lui.
  stakes: Ogni round perso costa una carta. Perse tutte e quattro, hai perso.
  stakes-bid: "{seat}: girarne {count} senza Pugno, o perdere una carta."
  own-stack: Sono coperte. Le vedi solo tu.
  in-hand: "In mano: {count}"
  standing: "Energia: {energy}. Carte: {cards}."
  energy-rule: Un robot senza energia o senza carte ha perso.
  stack: Pila
  stack-rule: Le carte che questo robot ha calato nel round. Chi punta di più gira prima la propria pila, dalla cima.
  river: Fiume
  river-rule: Chi perde un round getta qui una carta a caso. Il fiume si mescola a ogni round e non restituisce mai nulla.
  top-first: "Dalla cima: {cards}."
  bid: Puntata
  bid-rule: Quante carte deve girare chi punta di più senza trovare un Pugno. Al massimo, tutte quelle delle due pile e del fiume.
  stack-note: Cala una carta coperta sulla tua pila. Il Pugno è una trappola per il rivale, ma anche per te se punti di più.
  flip-note: La tua pila è finita. Scegli la prossima carta dalla pila del rivale o dal fiume.
  shout:
    bid: Punto {count}
    fold: Passo
    drain: −{count} energia
    charge: +{count} energia
    hit: Pugno!
    made: È fatta!
  own-note: Prima tocca alla tua pila, dalla cima. Clicca la carta evidenziata per girarla.
  only-note: Restano carte da girare in un posto solo. Clicca quella evidenziata.
  in-the-open: Tutti possono guardare. Il resto del round si gioca allo scoperto.

prompt:
  showdown:
    watching: Tocca a {seat}.
    stack: "Cala una carta sulla tua pila."
    stack-or-bid: "Cala un'altra carta o apri le puntate."
    bid: "Non hai carte in mano, apri le puntate."
    bid-or-fold: "La puntata è {bid}. Rilancia, o passa e lascia girare il rivale."
    flip: "Gira dalla pila del rivale o dal fiume. Ancora da girare: {count}."
    turn: "Gira la carta evidenziata. Ancora da girare: {count}."

why:
  too-low: Un rilancio deve superare {count}.
  too-high: "Sul tavolo non ci sono tante carte: solo {count}."
  in-the-river: Quella carta è finita nel fiume.
  bidding-open: Le puntate sono aperte, non si calano altre carte.
  own-first: Prima devi girare la tua pila.
  nothing-to-flip: Lì non c'è nulla da girare.

event:
  showdown:
    round: "Round {number}: inizia {seat}"
    stack: "{seat} cala una carta."
    stacked: "La carta di {seat}: {card}."
    bid: "{seat} punta {count}."
    fold: "{seat} passa."
    must-flip:
      one: "{seat} deve girare {count} carta."
      other: "{seat} deve girare {count} carte."
    flip-own: "{seat} gira una sua carta: {card}."
    flip-other: "{seat} gira una carta del rivale: {card}."
    flip-river: "{seat} gira una carta del fiume: {card}."
    drain: "{seat} perde {count} di energia."
    charge: "{seat} guadagna {count} di energia."
    hit: "{seat} prende un pugno e perde il round."
    made: "{seat} ce la fa e vince il round."
    gather: Le pile tornano in mano.
    sink: "{seat} perde una carta nel fiume."
    lost: "La carta persa da {seat}: {card}."
    over-no-energy: Il perdente ha esaurito l'energia.
    over-no-cards: L'ultima carta del perdente è finita nel fiume.

diagram:
  showdown:
    flip: "Girare le carte\nRuggine ha puntato 3: gira prima la propria pila, dalla cima, poi sceglie tra la pila del rivale e il fiume. Basta un Pugno per perdere il round."

rules:
  showdown:
    goal: |-
      Lo scopo
      Lascia il rivale senza carte. Ne avete quattro a testa: Pugno, Tagliola, Vuoto e Batteria. Chi perde un round ne perde una per sempre, in una pila coperta detta fiume. Avete anche 10 di energia, che le Tagliole consumano: chi la finisce perde subito. I round si aprono a turno.
    stacking: |-
      Calare e puntare
      A turno, calate una carta coperta sulla vostra pila. Quando entrambe ne hanno una, puoi invece aprire le puntate: di' quante carte girerai senza trovare un Pugno. Poi a turno si rilancia o si passa. Si finisce quando uno passa o punta su tutte le carte sul tavolo.
    flipping: |-
      Girare
      Chi ha puntato di più gira prima la propria pila, dalla cima. Poi sceglie ogni volta tra la pila del rivale e il fiume. Ogni carta ha effetto. Chi gira un Pugno perde il round. Se arriva alla puntata senza trovarne, lo perde il rivale.
    river: |-
      Il fiume
      Le pile tornano in mano e chi ha perso getta nel fiume una carta a caso, senza mostrarla. Poi lo si mescola. Per bluffare, cala il Pugno e punta poco: se il rivale rilancia, rischia di doverlo girare. Se passa, lo giri tu.
