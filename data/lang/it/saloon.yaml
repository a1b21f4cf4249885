# Italian. The player is "tu". No adjective or participle agrees with a name, and no article comes before one.
title: Sixgun Saloon
and: "{most} e {last}"
percent: "{amount}%"
money:
  none: "0\_$"
  thousands: "{amount}.000\_$"

game:
  bang: Il pistolero solitario
  showdown: "Raincheck: Showdown"
  cash: Ca$h 'n Gun$
blurb:
  bang: BANG! in solitario. Lo Sceriffo e il Vice contro una banda di quattro.
  showdown: Due robot tra bluff e rilanci. Sfida un amico o cinque rivali.
  cash: Da quattro a sei gangster dividono il bottino, armi in pugno. Amici e bot.
goal:
  bang: Giochi con lo Sceriffo e il Vice. Elimina tutta la banda prima che lo Sceriffo cada.
  showdown: Resta l'ultimo robot con delle carte. Chi perde un round perde una delle sue quattro, e chi finisce l'energia perde subito.
  cash: Sii il gangster più ricco ancora in vita dopo otto round.

button:
  again: Nuove carte
  back: Indietro
  cancel: Annulla
  continue: Continua
  continue-that: Continua quella partita
  daily: Sfida del giorno
  deal: Dai le carte
  free-play: Gioco libero
  give-up: Abbandona la partita
  give-up-and-start: Abbandonala e inizia questa
  learn: Insegnami
  lesson: Lezione
  new-game: Nuova partita
  next: Avanti
  next-rung: Prossima tappa
  no-lesson: No, grazie, lo conosco
  ok: OK
  play: Gioca
  play-on: Torna al gioco
  quit: Esci
  quit-anyway: Esci senza salvare
  real-game: Gioca una partita vera
  records: Statistiche
  replay: Replay
  replays: Replay
  rule-book: Regolamento
  saloon: Saloon
  same-deal: Stesse carte
  save-elsewhere: Salva in un'altra cartella
  settings: Opzioni
  stay: Resta
  try-again: Riprova
  keep-it: No, torna indietro
  play-anyway: Sì, fallo

  watch-replay: Guarda il replay
menu:
  title: Pausa
  saved: La partita si salva dopo ogni mossa. Nel saloon, un biglietto sul manifesto ti riporta dov'eri.
quit:
  title: Vuoi lasciare il saloon?
unfinished:
  title: Hai una partita in corso
  text: Se inizi questa, abbandoni l'altra. Resterà tra i replay e non conterà né come vinta né come persa.
  ladder: Se inizi questa, abbandoni l'altra. Resterà tra i replay, e sulla pista conterà come sconfitta.
  yours: La tua partita
  file: Partita di prova
  busy: Una partita con il file occupato
  more:
    one: Ancora {count} partita
    other: Altre {count} partite
give-up:
  title: Vuoi abbandonare?
  text: La partita finisce qui. Resta tra i replay e non conta né come vinta né come persa.
  ladder: La partita finisce qui. Resta tra i replay, e sulla pista conta come sconfitta.
file:
  title: Questo file non si può giocare
crash:
  title: Qualcosa è andato storto
  logged: "Scusa, è colpa nostra. La partita è salvata e con Continua la riprendi. Il rapporto è qui:\n{path}"
  unlogged: Scusa, è colpa nostra. Il rapporto non è stato scritto perché il disco è pieno o di sola lettura. Prova a riprendere la partita con Continua.

option:
  deal: Numero di smazzata
  any-deal: Vuoto = nuova smazzata
  level: Livello
  level-0-note: La banda parte senza carte.
  level-note:
    one: Ognuno della banda parte con {count} carta.
    other: Ognuno della banda parte con {count} carte.
  night: La notte porta il caos
  night-note: Ogni volta che si rimescola il mazzo, ognuno della banda recupera 1 vita.
  wanted: I quattro più ricercati
  wanted-note: Contro di te sempre Bart Cassidy, Jourdonnais, Slab the Killer e Willy the Kid.
  pick: Scelta del principiante
  pick-note: Per ogni posto scegli tra due personaggi.
  gangsters: Gangster
  powers: Poteri speciali
  powers-note: Ognuno ha un potere segreto che cambia una regola.
  cop: Sbirro infiltrato
  cop-note: "Tra voi c'è uno sbirro: vince da solo se fa tre chiamate segrete e resta vivo. Fermatelo presto: dopo la terza è molto più difficile."
  boxed: Regole della scatola
  boxed-note: "Tutti possono ritirarsi e si scoprono meno carte. Lo sbirro ha vita più dura: può chiamare solo fino al round 6."
line-up:
  person: Persona
  name: Scrivi un nome
  same-name: Due posti hanno lo stesso nome.
  starter: Chi inizia
  toss: Testa o croce
bot:
  random: A caso
  easy: Facile
  normal: Medio
  hard: Difficile

ladder:
  title: La pista del pistolero
  rung: Tappa {number} di 9
  name:
    beginner: Pivello
    level-0: La carovana
    level-1: Il ranch
    level-2: Città dei pini
    level-3: La miniera
    level-4: Il forte
    night: La notte porta il caos
    wanted: I quattro più ricercati
    ultimate: La sfida suprema
  tries: Tentativi
  wins: Vittorie
  best: Miglior vittoria
  par: Il maestro vince
  rounds:
    one: "{count} round"
    other: "{count} round"
  clean: "Vittoria pulita: carte nuove, senza annullare e senza consigli."
  not-clean: Per la coccarda, vinci con carte nuove, senza annullare e senza consigli.
  locked: Prima vinci la precedente

records:
  reading: Leggo le tue partite…
  none: Finisci una partita e qui inizieranno le tue statistiche.
  no-names: Scrivi i nomi quando prepari una partita e ognuno avrà qui le sue statistiche.
  among-friends: I totali valgono per le partite giocate da una sola persona. Tra amici, ogni nome ha le sue statistiche.
  unnamed: Altro giocatore
  played: Giocate
  won: Vinte
  streak: Vittorie di fila
  best-streak: Record di fila
  share: "% vinte"
  recent: "Ultime partite: vittorie in su, sconfitte in giù"
  others: Fuori dalla pista

replay:
  none: Ogni partita che finisci resta qui, da rivedere.
  drop: Per aprire una partita che ti hanno mandato, trascina il file su questa finestra.
  won: Vinta
  lost: Persa
  given-up: Abbandonata
  uncounted: non conta
  shared:
    one: "{count} vincitore"
    other: "{count} vincitori"
  left-out:
    one: "{count} file è escluso. Perché?"
    other: "{count} file sono esclusi. Perché?"
  moves:
    one: "{count} mossa"
    other: "{count} mosse"
  move: Mossa {number} di {total}
  show: Mostra i segreti
  hide: Nascondi i segreti
  play-on: Gioca da qui
  export: Esporta
  exported: "La partita è in questo file. Trascinalo sulla finestra per aprirlo.\n{path}"
  not-exported: Impossibile scrivere il file. Forse il disco è pieno o di sola lettura.

settings:
  language: Lingua
  speed: Velocità
  text-size: Dimensione del testo
  effects: Effetti sonori
  music: Musica
  full-screen: Schermo intero
  full-screen-note: F11 lo attiva e disattiva ovunque.
  reduced-motion: Movimento ridotto
  reduced-motion-note: Niente scosse né lampi.
  count-of-three: Conta fino a tre
  count-of-three-note: In Ca$h 'n Gun$ tutti rispondono insieme, ognuno con i suoi due tasti. Disattivalo per passarvi lo schermo dietro il sipario.
  win-meter: Probabilità di vittoria
  win-meter-note: Nel Pistolero solitario, un indicatore mostra la stima del maestro.
  auto-end: Chiudi i turni vuoti
  auto-end-note: Nel Pistolero solitario, un turno senza niente da giocare finisce da solo.
  auto-answer: Schiva sempre
  auto-answer-note: Nel Pistolero solitario, ogni colpo che si può fermare è schivato in automatico.
speed:
  slow: Lenta
  normal: Normale
  fast: Veloce
  instant: Istantanea

book:
  rules: Regole
  cards: Carte
  characters: Personaggi
  roles: Ruoli
  powers: Poteri
  keys: Tasti
keys:
  point: "Passa il mouse su un elemento: Lo vedi in grande, con la sua regola."
  choose: "Clic, Invio o Spazio: Scegli. Puoi anche trascinare una carta sul bersaglio."
  move: "Frecce e Tab: Sposta la selezione. Tab scorre ciò che si può scegliere."
  back: "Clic destro o Esc: Posa la carta o apri il menu. Prima di scartare, annulla Fine turno."
  hurry: "Clic o Spazio: Accelera le mosse degli altri."
  end: "E: Finisci il turno nel Pistolero solitario."
  hint: "H: Chiedi un consiglio, se non giocano altre persone."
  undo: "{ctrl}+Z e {ctrl}+Y: Annulla e ripeti, se non giocano altri. In una lezione, {ctrl}+Z torna indietro."
  log: "Rotella, PagSu e PagGiù: Apri e scorri il diario, o volta pagina. Il diario si apre anche con un clic."
  replay: "Virgola, punto, Home, Fine: Scorri un replay, o salta all'inizio o alla fine."
  help: "F1: Apri e chiudi questo regolamento."
  full-screen: "F11 o Alt+Invio: Schermo intero."

table:
  you: Tu
  a-bot: "Gioca il computer: {level}."
  a-person: Gioca una persona.
  hidden: Le carte segrete restano coperte finché lo schermo non passa a chi le possiede.
  point: Passa il mouse su un elemento per leggerne la regola.
  empty-log: Qui si annota ciò che succede.
  turning: "{seat} gira una carta…"
  skip: Vai al risultato
  move-of: "Tocca a {seat}"
  watching: Al tavolo
  everyone: Tutti
  too-quick: Troppo in fretta, non vale. Fai un respiro, poi scegli.
  just-now: "Poco fa: {news}"
tool:
  menu: Menu
  menu-rule: Le opzioni, il regolamento e il ritorno al saloon. (Esc)
  back: Indietro
  back-rule: Esci da questo replay. (Esc)
  undo: Annulla
  undo-rule: "Annulla la tua ultima mossa, quante volte vuoi. ({ctrl}+Z)"
  redo: Ripeti
  redo-rule: "Rifai la mossa che hai annullato. ({ctrl}+Y)"
  hint: Consiglio
  hint-rule: Indica la mossa che farebbe il bot più forte sapendo solo ciò che sai tu, e spiega perché. (H)
  speed: Velocità
  speed-rule: "Ora: {speed}. Clicca per cambiarla. Un clic sul tavolo accelera un turno."
  help: Regolamento
  help-rule: Le regole, tutte le carte e i tasti. (F1)
  log: Diario
  log-rule: Tutto quello che è successo finora.
  costs-rosette: Se annulli una mossa o chiedi un consiglio, niente coccarda.
hint:
  thinking: Ci penso…
  marked: L'avversario più forte farebbe la mossa indicata.
meter:
  title: Probabilità di vittoria
  rule: Quanto spesso vincerebbe il maestro da qui. Vede ciò che vedi tu, mai l'ordine del mazzo.
move:
  end: Fine turno
  take-wound: Incassa il colpo
  fold: Passa
  stay: Resta
  withdraw: Ritirati
  call: Chiama
  pass: Passa
  share: Prendi una parte
  retract: Torna al turno
end:
  winners:
    one: Vince {seats}!
    other: Vincono {seats}!
  nobody: Non vince nessuno
  deal: Smazzata numero {number}
  uncounted: Questa partita non conta per le statistiche.
  look: Guarda il tavolo
  result: Guarda il risultato

curtain:
  pass-to: Tocca a
  prompt: Lo schermo passa a {seat}. Gli altri non guardino.
  lift: Sono io
  watching: Guardiamo
  all-look: Guardate tutti!
  gather: I segreti sono al sicuro. Tutti possono guardare.
count:
  stay: Resti o ti ritiri? Premi uno dei tuoi tasti. Vale l'ultimo premuto prima del «tre».
  pass: Il telefono! Premi uno dei tuoi tasti prima del «tre». Conta solo la chiamata dello sbirro.
  mouse: Usa il mouse
pause:
  prompt: Qualche potere? Lo Specialista o il Duro possono farsi avanti.
  who: Per usare un potere, scegli il tuo nome. Altrimenti proseguite.
  carry-on: Prosegui
  nothing: Ora non hai poteri da usare.

lesson:
  offer: È la prima volta? Una partita guidata ti insegna il gioco in circa cinque minuti.
  step: Lezione, passo {number} di {total}
  nudge: Non questo, per ora. Scegli ciò che è evidenziato in verde.
  nudge-read: "Leggi la nota, poi scegli Avanti."
  done: Lezione finita
  done-text: Ne sai abbastanza per giocare. Passa il mouse su un elemento per leggerne la regola, e premi F1 per il regolamento.
log:
  open: Apri il diario per leggere che cosa è successo.
slip:
  title: Davvero?
  drumming: Stavi cliccando per accelerare il gioco. Vuoi davvero fare questa mossa?
  drumming-on: Stavi cliccando per accelerare il gioco. Vuoi davvero scegliere «{button}»?
