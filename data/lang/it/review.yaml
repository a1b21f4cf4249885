# The review of a game.
button:
  review: Analisi
tool:
  review: Riepilogo
  review-rule: Torna a ciò che ha deciso la partita. (Esc)
review:
  working: Analisi della partita…
  unfinished: Una partita incompiuta
  stopped:
    one: Si è fermata dopo {count} mossa.
    other: Si è fermata dopo {count} mosse.
  chart: Le tue probabilità, mossa per mossa
  turning:
    title: Momenti decisivi
    onwards: Vedi i momenti decisivi
    page: Momento {number} di {total}
  doubtful:
    title: Dove il bot più forte farebbe altro
    onwards: Vedi queste scelte
    page: Scelta {number} di {total}
  strokes: Colpi di fortuna e di sfortuna
  round: Round {number}
  round-of: Round {number}, {seat}
  instead: "«{made}» invece di «{better}»"
  you-played: La tua mossa
  better: Meglio
  bots-choice: Il bot più forte
  share: Il bot lo fa nel {share} dei casi
  try-again: Riprova da qui
  hint: "Consiglio per {seat}: {move}"
  next-move: Un momento decisivo. Hai giocato «{made}», ma era meglio «{better}».
  secret-hint: Tocca a {seat}, e un consiglio svelerebbe le sue carte. Prima mostra i segreti.
  secret-review: La partita non è finita, e l'analisi svela le carte di tutti. Prima mostra i segreti.
  no-doubts: "Mai: in nessuna scelta preferisce nettamente un'altra mossa."
  no-surprises: Nessuna carta è andata contro le probabilità.
  odds: "La probabilità era: {chance}."
  due: "{seat}, in media"
  met: "{seat}, in realtà"
  decimal: "{whole},{tenths}"
  bang:
    sum: Come tornano i conti
    deal: Le carte iniziali
    moves: Le tue mosse
    luck: La sorte
    end: Il risultato
    left: All'interruzione
    points: Le cifre sono stime del maestro, in punti di probabilità di vittoria.
    points-again: Le cifre sono stime del maestro. Si può perdere, recuperare e riperdere, perciò una somma può superare 100.
    matched: "Scelte buone quanto quelle del maestro: {matched} su {choices}."
    chance: "Vittoria: {chance}"
    sure: Vittoria sicura nel turno
    clean: "Nessuno. Una partita pulita: nessuna tua mossa è costata 5 punti."
    inches: Nessuno spicca. Nessuna mossa è costata 5 punti, ma le piccole sviste si sono sommate.
    calm: Nessuna carta, da sola, ha cambiato molto.
    biggest-move: La mossa più cara è stata «{made}», nel round {number}.
    biggest-miss: Nel round {number}, «{better}» avviava una vittoria senza bisogno di fortuna.
    best-luck: "Il colpo di fortuna maggiore è nel round {number}: {what}"
    worst-luck: "Il colpo più duro è nel round {number}: {what}"
    verdict:
      won-soundly: "Una vittoria meritata\nLe carte iniziali ti davano {start}, e hai concesso pochissimo."
      won-against-odds: "Buon gioco, e la fortuna che serviva\nLe carte iniziali ti davano solo {start}. Hai concesso pochissimo, e la sorte ha fatto il resto."
      won-despite-slips: "Una vittoria, con qualche svista\nLe carte iniziali ti davano {start}. Le tue mosse ne hanno perso una parte, e la sorte l'ha restituita."
      won-by-luck: "La fortuna era dalla tua\nLe carte iniziali ti davano {start}. Le tue mosse hanno complicato le cose, ma la sorte ha più che rimediato."
      lost-a-win: "Avevi la vittoria in mano\nPotevi chiudere la partita, qualunque cosa ci fosse nel mazzo."
      lost-to-the-deal: "Le carte ti erano contro\nTi davano solo {start}: anche il maestro perderebbe la maggior parte di queste partite."
      lost-by-moves: "Hanno deciso le tue mosse\nLe carte iniziali ti davano {start}, e le tue mosse sono costate più della sfortuna."
      lost-despite-luck: "Hanno deciso le tue mosse\nLe carte iniziali ti davano {start}, e nel complesso la sorte ti ha poi aiutato."
      lost-by-inches: "Tante piccole sviste\nLe carte iniziali ti davano {start}. Nessun errore grave, ma insieme sono costate più della sfortuna."
      lost-to-luck: "Ha deciso la sfortuna\nLe carte iniziali ti davano {start}. La sorte ne ha tolto la gran parte, le tue mosse molto meno."
      lost-to-both: "Un po' la sorte, un po' le mosse\nLe carte iniziali ti davano {start}. La sorte e le tue mosse ne hanno tolto ciascuna una buona parte."
      left-ahead: "Incompiuta, ed eri in vantaggio\nLe carte iniziali ti davano {start}, e all'interruzione avevi {last}."
      left-open: "Incompiuta, e ancora aperta\nLe carte iniziali ti davano {start}, e all'interruzione avevi {last}."
      left-behind: "Incompiuta, con la banda in vantaggio\nLe carte iniziali ti davano {start}, e all'interruzione avevi {last}."
    stroke:
      dynamite: La Dinamite esplode addosso a {seat}.
      barrel-saves: "{seat} estrae cuori, e il riparo ferma il colpo."
      barrel-fails: "{seat} non estrae cuori: il riparo non serve."
      jailed: "{seat} passa un turno in Prigione."
      freed: "{seat} evade di Prigione."
      night: Cala la notte e la banda si cura.
      death: "{seat} pesca {cards}, e in quel turno muore {target}."
      wounds:
        one: "{seat} pesca {cards}, e la legge perde {count} vita."
        other: "{seat} pesca {cards}, e la legge perde {count} vite."
      event: "Nuovo evento: {event}."
      event-and-draw: Inizia l'evento {event}, e {seat} pesca {cards}.
      store: L'Emporio offre {cards}.
      blind: Dalla mano di {target} esce a caso {card}.
      wrong-guess: "{seat} sbaglia il colore."
      gang: Si assegnano gli altri personaggi.
      harmless: "{seat} pesca {cards}, e non ferisce la legge."
      draw: "{seat} pesca {cards}."
      mild:
        one: "{seat} pesca {cards}, e la legge perde solo {count} vita."
        other: "{seat} pesca {cards}, e la legge perde solo {count} vite."
  showdown:
    account:
      one: "{seat} ha perso {count} round: {ways}."
      other: "{seat} ha perso {count} round: {ways}."
    lost-made: "{count} per una puntata riuscita del rivale"
    lost-own: "{count} sul proprio Pugno"
    lost-blind: "{count} su un Pugno girato alla cieca"
    lucky: "{seat} ha trovato meno Pugni del previsto."
    unlucky: "{seat} ha trovato più Pugni del previsto."
    even: La sorte, nel girare le carte, ha contato poco.
    bars: Pugni trovati girando alla cieca
    footnote: Le probabilità suppongono che il rivale impili a caso, perciò una trappola ben tesa conta come sfortuna. Il bot più forte varia il gioco apposta.
    stack: Impila {card}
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
      one: ha ceduto in {count} round
      other: ha ceduto in {count} round
    wounded:
      one: ha subito ferite in {count} round
      other: ha subito ferite in {count} round
    lucky: "{seat} ha trovato meno colpi veri del previsto."
    unlucky: "{seat} ha trovato più colpi veri del previsto."
    even: I colpi veri sono stati più o meno quelli previsti.
    bars: Colpi veri trovati restando
    bars-spared: Colpi veri in meno del previsto
    footnote: Le probabilità contano le carte non viste di chi spara. I gangster scelgono cosa caricare, quindi è fortuna solo in parte. Il bot più forte varia il gioco apposta.
    load: Carica {card}
    swap: Scambia {card}
    aim: Mira a {target}
    aim-grenade: Mira a {target}, con la granata
    stroke:
      live: "{seat} ha un colpo vero per {target}."
      click: "{seat} fa solo clic contro {target}."
    untested: "{seat} non ha mai dovuto affrontare uno sparo."
