# The review of a game.
button:
  review: Analisi
tool:
  review: Riepilogo
  review-rule: Torna a ciò che ha deciso la partita. (Esc)
review:
  working: Analisi della partita…
  unfinished: Una partita interrotta
  stopped:
    one: Si è fermata dopo {count} mossa.
    other: Si è fermata dopo {count} mosse.
  chart: Le tue probabilità, mossa per mossa
  turning:
    title: Momenti decisivi
    onwards: Vedi i momenti decisivi
    page: Momento {number} di {total}
  doubtful:
    title: Dove il bot più forte sceglie altro
    onwards: Vedi queste scelte
    page: Scelta {number} di {total}
  strokes: Colpi di fortuna e di sfortuna
  round: Round {number}
  round-of: Round {number}, {seat}
  instead: "«{made}» invece di «{better}»"
  you-played: La tua mossa
  better: Meglio
  bots-choice: Il bot più forte
  share: "Scelta del bot: {share} dei casi"
  try-again: Riprova da qui
  hint: "Consiglio per {seat}: {move}"
  next-move: Un momento decisivo. Hai giocato «{made}», ma era meglio «{better}».
  secret-hint: Tocca a {seat}, e un consiglio svelerebbe le sue carte. Prima mostra i segreti.
  secret-review: La partita non è finita, e l'analisi svela le carte di tutti. Prima mostra i segreti.
  no-doubts: "Mai: in nessuna scelta preferisce nettamente un'altra mossa."
  no-surprises: Nessuna carta ha smentito i pronostici.
  odds: "La probabilità era: {chance}."
  due: "{seat}, in media"
  met: "{seat}, in realtà"
  decimal: "{whole},{tenths}"
  bang:
    sum: Come tornano i conti
    deal: Le carte iniziali
    moves: Le tue mosse
    luck: La sorte in tutto
    end: Il risultato
    left: All'interruzione
    points: Le cifre sono stime del maestro, in punti di probabilità di vittoria.
    matched: "Scelte buone quanto quelle del maestro: {matched} su {choices}."
    chance: "Vittoria: {chance}"
    sure: Vittoria sicura nel turno
    clean: "Nessuno. Una partita pulita: nessuna tua mossa è costata 5 punti o più."
    inches: Nessuno spicca. Ogni mossa è costata meno di 5 punti, ma le piccole sviste si sono sommate.
    calm: Nessuna carta, da sola, ha cambiato molto.
    biggest-move: La mossa più costosa è stata «{made}», nel round {number}.
    biggest-miss: Nel round {number}, «{better}» portava a una vittoria sicura.
    best-luck: "La fortuna più grande, nel round {number}: {what}"
    worst-luck: "Il colpo più duro, nel round {number}: {what}"
    verdict:
      won-soundly: "Una vittoria meritata\nProbabilità iniziale: {start}. Ne hai sprecata pochissima."
      won-against-odds: "Buon gioco, e la fortuna che serviva\nProbabilità iniziale: solo {start}. Hai sbagliato pochissimo, e la sorte ha fatto il resto."
      won-despite-slips: "Una vittoria, con qualche svista\nProbabilità iniziale: {start}. Le tue mosse ne hanno tolto una parte, e la sorte l'ha restituita."
      won-by-luck: "La fortuna era dalla tua\nProbabilità iniziale: {start}. Le tue mosse hanno complicato le cose, ma la sorte ha più che rimediato."
      lost-a-win: "Avevi la vittoria in mano\nPotevi chiudere la partita, qualunque cosa ci fosse nel mazzo."
      lost-to-the-deal: "Le carte ti erano contro\nProbabilità iniziale: solo {start}. Anche il maestro perderebbe il più delle volte."
      lost-by-moves: "Hanno deciso le tue mosse\nProbabilità iniziale: {start}. Le tue mosse sono costate più della sfortuna."
      lost-despite-luck: "Hanno deciso le tue mosse\nProbabilità iniziale: {start}. Poi, nel complesso, la sorte è stata amica."
      lost-by-inches: "Tante piccole sviste\nProbabilità iniziale: {start}. Nessun errore grave, ma le sviste sono costate più della sfortuna."
      lost-to-luck: "Ha deciso la sfortuna\nProbabilità iniziale: {start}. La sorte ne ha tolto gran parte, le tue mosse molto meno."
      lost-to-both: "Un po' la sorte, un po' le mosse\nProbabilità iniziale: {start}. La sorte e le tue mosse ne hanno tolto ciascuna una buona parte."
      left-ahead: "Interrotta, ed eri in vantaggio\nProbabilità iniziale: {start}. All'interruzione: {last}."
      left-open: "Interrotta, e ancora aperta\nProbabilità iniziale: {start}. All'interruzione: {last}."
      left-behind: "Interrotta, con la banda in vantaggio\nProbabilità iniziale: {start}. All'interruzione: {last}."
    stroke:
      dynamite: La Dinamite esplode addosso a {seat}.
      barrel-saves: "{seat} estrae cuori, e il riparo ferma il colpo."
      barrel-fails: "{seat} non estrae cuori: il riparo non serve."
      jailed: "{seat} salta un turno in Prigione."
      freed: "{seat} evade di Prigione."
      night: Cala la notte e la banda si cura.
      death: "{seat} pesca {cards}, e in quel turno muore {target}."
      wounds:
        one: "{seat} pesca {cards}, e la legge perde {count} vita."
        other: "{seat} pesca {cards}, e la legge perde {count} vite."
      store: L'Emporio offre {cards}.
      blind: Dalla mano di {target} esce a caso {card}.
      wrong-guess: "{seat} sbaglia il colore."
      gang: Si scoprono i prossimi due personaggi tra cui scegliere.
      harmless: "{seat} pesca {cards}, e non ferisce la legge."
      draw: "{seat} pesca {cards}."
      mild:
        one: "{seat} pesca {cards}, e la legge perde solo {count} vita."
        other: "{seat} pesca {cards}, e la legge perde solo {count} vite."
    other-moves: Altre mosse
    small-slips: Piccole sviste
    won-back: La tua probabilità era {start} ed è finita a {last}. Strada facendo le tue mosse hanno perso molto terreno, e la sorte lo ha recuperato tutto.
    partly-won-back: La tua probabilità era {start} ed è finita a {last}. La sorte ti ha offerto nuove occasioni, e le tue mosse hanno sprecato anche quelle.
    more-slips: Oltre ai momenti decisivi qui sotto, anche altre mosse sono costate qualcosa.
  showdown:
    account:
      one: "{seat} ha perso {count} round: {ways}."
      other: "{seat} ha perso {count} round: {ways}."
    lost-made: "{count} per una puntata riuscita del rivale"
    lost-own: "{count} per il proprio Pugno"
    lost-blind: "{count} per un Pugno girato alla cieca"
    lucky: "{seat} ha trovato meno Pugni del previsto."
    unlucky: "{seat} ha trovato più Pugni del previsto."
    even: La sorte, nel girare le carte, ha contato poco.
    bars: Pugni trovati girando alla cieca
    footnote: Le probabilità suppongono che il rivale cali a caso, perciò una trappola ben tesa conta come sfortuna. Il bot più forte varia il gioco apposta.
    stack: Cala {card}
    flip-river: Gira dal fiume
    flip-opponent: Gira dalla pila del rivale
    stroke:
      hit-river: "{seat} gira un Pugno nel fiume."
      hit-rival: "{seat} gira il Pugno del rivale."
      safe-river: "{seat} evita il Pugno nel fiume."
      safe-rival: "{seat} evita il Pugno del rivale."
    untested: "{seat} non ha mai girato una carta alla cieca."
  cash:
    account: "{seat} {ways}."
    shared:
      one: ha diviso il bottino in {count} round
      other: ha diviso il bottino in {count} round
    withdrew:
      one: ha scelto il ritiro in {count} round
      other: ha scelto il ritiro in {count} round
    wounded:
      one: ha subito ferite in {count} round
      other: ha subito ferite in {count} round
    lucky: "{seat} ha affrontato meno colpi veri del previsto."
    unlucky: "{seat} ha affrontato più colpi veri del previsto."
    even: I colpi veri sono stati più o meno quelli previsti.
    bars: Colpi veri affrontati restando
    bars-spared: Colpi veri in meno del previsto
    footnote: Le probabilità contano le carte non viste di chi spara. I gangster scelgono cosa caricare, quindi è fortuna solo in parte. Il bot più forte varia il gioco apposta.
    load: Carica {card}
    swap: Scambia {card}
    aim: Mira a {target}
    aim-grenade: Mira a {target}, con la granata
    stroke:
      live: "{seat} ha un colpo vero per {target}."
      click: "{seat} fa solo clic contro {target}."
    untested: "{seat} non ha mai dovuto affrontare un colpo."
