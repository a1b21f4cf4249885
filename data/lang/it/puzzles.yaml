button:
  puzzles: Enigmi
  next-puzzle: Prossimo enigma
  start-again: Ricomincia
  go-back: Torna indietro
  undo-mistake: Annulla l'errore
  next-hint: Dimmi di più
  solve-again: Risolvi di nuovo
tool:
  restart: Ricomincia
  restart-rule: Rimette ogni carta dov'era all'inizio dell'enigma.
puzzle:
  pack:
    easy: Facili
    fair: Medi
    hard: Difficili
    fiendish: Diabolici
    own: I tuoi
  name: "{pack}  ·  {number}"
  from-file: Da un file
  progress: "Risolti in questa raccolta: {solved} su {total}"
  wanted: La banda
  hand-sheriff: La tua mano, da Sceriffo
  hand-deputy: La tua mano, da Vice
  is-open: Risolvilo senza consigli per avere la coccarda.
  is-solved: Risolto con un consiglio. Per la coccarda, risolvilo senza.
  is-unaided: Risolto senza consigli.
  rules: Elimina tutta la banda prima che finisca il turno. Si può fare senza fortuna.
  none-yet: Nessuno è ancora sfuggito
  own-note: Se in una tua partita ti sfugge una vittoria sicura, quel turno viene affisso qui, così puoi riprovarci.
  missed:
    one: Ti è sfuggita una vittoria sicura. Provala come enigma
    other: Ti sono sfuggite {count} vittorie sicure. Provale come enigmi
  task: Vinci in questo turno
  task-sheriff: Da Sceriffo, elimina tutta la banda.
  task-deputy: Da Vice, elimina tutta la banda.
  hint-rule: "Ogni volta dice di più: l'idea, poi la carta, poi la mossa. (H)"
  hint-card: La carta da giocare ora è {card}.
  hint-choose: Scegli {card}.
  hint-at: Gioca {card} su {target}.
  hint-take: Gioca {card} su {target} e scegli ciò che è evidenziato.
  hint-marked: Fai la mossa indicata.
  hint-back:
    one: Da qui non c'è una vittoria sicura. Torna indietro di {count} mossa.
    other: Da qui non c'è una vittoria sicura. Torna indietro di {count} mosse.
  solved: Risolto!
  won-unaided:
    one: Vinto in {count} mossa, senza consigli.
    other: Vinto in {count} mosse, senza consigli.
  won-hinted:
    one: Vinto in {count} mossa, con un consiglio.
    other: Vinto in {count} mosse, con un consiglio.
  lucky: Vale, ma c'è voluta fortuna. Esiste anche una strada che vince di sicuro.
  failed: Non stavolta
  gave-up: Hai finito il turno.
  stuck: Non resta nulla da giocare.
  deputy-dead: Il Vice è morto, quindi il turno è finito.
  standing: "Ancora in piedi:"
  no-cards: Senza più carte
  more-cards: altre {count}
  still-there: Quando hai finito il turno, la vittoria sicura c'era ancora.
  gone: Dopo la mossa {number} la vittoria sicura è svanita
  why:
    luck: Poteva funzionare, ma solo con un po' di fortuna.
    fatal: "{seat} non aveva vite da sacrificare."
    too-early: Quella mossa serve per vincere, ma è arrivata troppo presto.
    wrong-card: Il bersaglio era giusto, ma non la carta che ha perso.
    wrong-target: Per vincere di sicuro, usa {card} su un altro bersaglio.
    other-use: Per vincere di sicuro, usa {card} in altro modo.
    lost-gun: Ha preso il posto della tua arma, {card}.
    penalty: Lo Sceriffo che uccide il Vice perde tutte le carte.
    helped: Ci ha guadagnato {seat}.
    last-shot: Così hai usato il tuo BANG! di questo turno.
    falls-short: Ciò che ti restava non bastava a eliminarli tutti di sicuro.
    wrong-seat: La mossa è giusta, ma va fatta su un altro bersaglio.
    thrown-away: Così si perde la carta {card}, che serve per vincere di sicuro.
