button:
  rivals: Rivali
bot:
  pail: Secchiello
  brisket: Manzo
  widow: Vedova
  grudge: Rancore
  undertaker: Becchino
records:
  against: Contro {seat}
rivals:
  title: Cinque rivali
  champion: Li hai battuti tutti!
  place: Rivale {number} di {total}
  challenge: Sfida
  rematch: Rivincita
  next: Prossimo rivale
  locked: Prima devi battere {seat}.
  record: "Vinte: {won}. Perse: {lost}."
  unmet: Non avete ancora giocato.
  rumour: Al bancone si dice
  known: Che cosa hai scoperto
  pail:
    hint: Secchiello non farebbe male a una mosca. Guarda che cosa esce dalla sua pila, e che cosa no.
    habit: Secchiello cala il Pugno solo se è la sua ultima carta, e non rilancia mai. Cala una carta sicura e punta anche su tutta la sua pila.
  brisket:
    hint: Manzo carica qualunque cosa gli si sventoli davanti. Guarda che cosa fa quando apri tu le puntate.
    habit: Manzo rilancia sempre di uno la tua apertura. Cala il Pugno, punta il totale delle carte nella sua pila e nel fiume, poi passa.
  widow:
    hint: La Vedova tesse ogni tela allo stesso modo. Attenzione a quel che c'è sul fondo.
    habit: "Finché ha il Pugno, la Vedova lo cala per primo, e non rilancia mai. Le carte sopra sono sicure: punta su quelle, non oltre."
  grudge:
    hint: Rancore non dimentica mai una batosta. Osservalo nel round dopo che ne ha perso uno.
    habit: Subito dopo un round perso, Rancore cala per primo il Pugno, se ce l'ha. Negli altri round apre con un'altra carta, se ne ha.
  undertaker:
    hint: Il Becchino ha preso le misure a tutto il paese, e nessuno ha mai scoperto un suo vizio. Bada ai tuoi.
    habit: "Il Becchino non ha vizi: è il bot Difficile, e varia le mosse secondo probabilità apprese. Serve solo contare le carte."
