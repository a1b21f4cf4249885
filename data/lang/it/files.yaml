notice:
  title: I tuoi file
  more:
    one: Mostrane ancora {count}
    other: Mostrane ancora {count}
  damaged: "Un file era illeggibile ed è stato messo da parte così com'è. Lo trovi qui:\n{path}\nLa causa: {cause}"
  unreadable: "Questo file è illeggibile, quindi è escluso e resta così com'è:\n{path}\nLa causa: {cause}"
  bad-settings: "Alcune opzioni non avevano senso e sono tornate ai valori iniziali. Le altre restano. Il vecchio file è qui:\n{path}\nLa causa: {cause}"
  no-replay: "Questa partita non si può rivedere. Il suo risultato resta valido.\n{path}\nLa causa: {cause}"
  newer: "Un file viene da una versione più recente del gioco, quindi non è stato toccato:\n{path}"
  busy: "Un altro programma sta usando questo file. Non si è perso nulla: riprova tra un momento.\n{path}"
  missing: "Questo file è stato spostato o eliminato:\n{path}"
  cannot-write: "Ora non si può salvare: la cartella è piena, di sola lettura o usata da un altro programma. Gioca pure: le partite saranno salvate appena possibile. Fino ad allora, quelle più vecchie potrebbero non vedersi. La cartella è:\n{path}"
  too-long: Questa partita è ormai troppo lunga per un file. Puoi finirla e il risultato conterà, ma Continua ti riporterebbe all'ultima mossa salvata.
  other-copy: Quella partita è aperta in un'altra finestra di Sixgun Saloon. Prima chiudila lì.
disk:
  waiting: Un momento…
  not-saving: Ora non si può salvare. Continuo a provare…
  not-saved: Ora non si può salvare. Finché la finestra è aperta le partite non si perdono, e saranno salvate appena possibile.
  unwritten-title: Non è tutto salvato
  unwritten:
    one: "{count} partita non è stata salvata, perché questa cartella è piena, di sola lettura o usata da un altro programma:\n{path}"
    other: "{count} partite non sono state salvate, perché questa cartella è piena, di sola lettura o usata da un altro programma:\n{path}"
  nowhere-else: Non si è potuto scrivere nemmeno in un'altra cartella. Libera spazio sul disco e riprova.
  rescued-title: Salvato
  rescued: "È tutto in questa cartella, e tornerà al suo posto al prossimo avvio del gioco:\n{path}"
