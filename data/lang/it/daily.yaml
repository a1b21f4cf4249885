# The deal of the day, and the dates on its calendar.
daily:
  today: Oggi
  of: "Sfida: {date}"
  twist:
    posse: Scegli i tuoi
    noon: Mezzogiorno di fuoco
    dodge: Verso Dodge City
    night: Ronda di notte
    wanted: I più ricercati
    fistful: Un pugno di guai
    shootout: La grande sparatoria
    plain: La sfida classica
  new:
    posse: "Vale anche per la banda: dalle il più debole."
    noon: "La novità: gli eventi. Dal secondo round, ogni round ne ha uno che cambia una regola per tutti. Vedi sempre il prossimo."
    dodge: "La novità: i 15 personaggi e le 40 carte di Dodge City. Una carta verde si mette in gioco, e si usa una volta dal turno dopo."
    night: "Fai presto: una lotta lunga li favorisce."
    fistful: "La novità: gli eventi più folli di Un Pugno di Carte, uno a round dal secondo in poi. Molti offrono una scelta."
    shootout: "Tutto insieme: i personaggi e le carte verdi di Dodge City, e gli eventi di High Noon e di Un Pugno di Carte."
    plain: Hai iniziato questa sfida prima che ogni giorno avesse la sua variante, quindi tiene le carte di allora.
  lesson:
    dodge-city: "Lezione: Dodge City"
    events: "Lezione: eventi"
  practise: Gioca per allenarti
  not-yet: Si apre quel giorno
  streak:
    one: "{count} giorno di fila"
    other: "{count} giorni di fila"
  no-streak: Inizia oggi una serie
  best: "Record: {days}"
  streak-rule: La serie conta i giorni di fila in cui giochi la sfida, che tu vinca o perda.
  mark:
    clean: Vittoria pulita
    won: Vinta con aiuti
    lost: Persa
    given-up: Abbandonata
    begun: Iniziata
    missed: Saltata
  first-try: Il tuo primo tentativo
  state:
    waiting: Ancora da giocare
    missed: Un giorno saltato
    unplayed: Non giocata
    to-come: Deve ancora arrivare
  first-counts: Oggi tutti hanno le stesse carte. Sul calendario resta il primo tentativo, anche se lo abbandoni.
  come-back: Ogni giorno ha la sua variante, e verso la domenica si fa più dura. Ogni mezzanotte si apre una nuova sfida.
  may-practise: Puoi ancora giocarla per allenarti, e vedere com'è andata al maestro. Non conta per la serie.
  result:
    won:
      one: Vinta in {count} round
      other: Vinta in {count} round
    lost: Persa al round {count}
    given-up: Abbandonata
    begun: Iniziata, da finire
  unaided: Senza annullare e senza consigli
  aided: "Con aiuti: {aids}"
  aid:
    undo: mosse annullate
    hints: consigli
    seen: carte già viste
  finish-it: Vale per questo giorno, anche se la finisci dopo.
  practice-note: Allenamento, fuori serie.
  as-practice: Giocata dopo, per allenamento
  later: "Altri tentativi: vinti {wins} su {tries}."
  replay: Rivedi la tua partita
  coach: Il maestro, stesse carte
  coach-waits: Si vede alla fine del tuo primo tentativo.
  coach-plays: Il maestro sta giocando…
  verdict:
    better: Hai battuto il maestro!
    faster: Hai fatto prima!
    level: Stesso tempo del maestro.
  watch: Guarda il maestro
  coachs-game: La partita del maestro. Vedeva solo ciò che vedi tu.
  share: Una riga per gli amici
  no-line: Qui ci sarà il tuo risultato, senza svelare le carte.
  copy: Copia
  copied: Copiata. Ora incollala!
  not-copied: "Niente appunti. Leggila:"
  to-today: Torna a oggi
  tomorrow: "Domani: {twist}"
  to-calendar: Al calendario
  until-midnight: Puoi iniziare fino a mezzanotte.
  first-help: È il tuo primo tentativo in questa sfida. Se annulli una mossa o chiedi un consiglio, il calendario e la riga per gli amici diranno che hai avuto aiuti.
date:
  day-and-month: "{day} {month}"
  with-weekday: "{weekday} {date}"
  weekday:
    1: Lunedì
    2: Martedì
    3: Mercoledì
    4: Giovedì
    5: Venerdì
    6: Sabato
    7: Domenica
  short:
    1: Lun
    2: Mar
    3: Mer
    4: Gio
    5: Ven
    6: Sab
    7: Dom
  month:
    1: Gennaio
    2: Febbraio
    3: Marzo
    4: Aprile
    5: Maggio
    6: Giugno
    7: Luglio
    8: Agosto
    9: Settembre
    10: Ottobre
    11: Novembre
    12: Dicembre
  of-month:
    1: gennaio
    2: febbraio
    3: marzo
    4: aprile
    5: maggio
    6: giugno
    7: luglio
    8: agosto
    9: settembre
    10: ottobre
    11: novembre
    12: dicembre
give-up:
  daily: La partita finisce qui e resta tra i replay. Se è il tuo primo tentativo con queste carte, sul calendario risulterà abbandonata.
