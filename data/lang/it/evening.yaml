evening:
  title: La serata
  games:
    one: Dopo {count} partita
    other: Dopo {count} partite
  wins: Vittorie
  won-of: "{won} su {played}"
  bots: I bot
  none: Ancora nessun punto. Scrivete i vostri nomi prima di giocare, e le vittorie si conteranno qui.
  rules: Ogni partita vinta, in uno dei due giochi, vale un punto, e i punti seguono il nome. La serata finisce da sola dopo {hours} ore senza partite.
  more: Tutti i punti
  new: Nuova serata
  new-title: Iniziare una nuova serata?
  new-text: Tutti ripartono da zero. Le statistiche e i replay restano.
  on-to:
    showdown: Ora Showdown
    cash: Ora Ca$h 'n Gun$
  uncounted: Ancora nessun punto. Una partita da un file o da un replay non ne dà.
series:
  length: Durata
  one-game: Una partita
  first-to: A {wins} vittorie
  game: Partita {number}
  next: Gioca la partita {number}
  another: Nuova serie
  go-on: Continua la serie
  won: "{seat} vince la serie!"
  give-up: Finisce anche la serie.
portrait:
  title: Scegli un ritratto
  note: Resta legato al tuo nome, in entrambi i giochi. Se prendi quello di un altro, ve li scambiate.
  waiting: Oppure cedi il posto a
tool:
  seats: Esci o entra in partita
  seats-rule: Un bot prende il posto di chi deve andare. Chi arriva tardi, o è già fuori, subentra a un bot.
seats:
  title: Cambio di posto
  help: "Qualcuno deve andare? Un bot gioca al suo posto.\nQualcuno è arrivato tardi, o è già fuori? Può prendere il posto di un bot."
  when: "Si cambia tra un round e l'altro: quello in corso va prima finito. La vittoria o la sconfitta va a chi ha tenuto il posto più a lungo."
  done: Torna al tavolo
  bot: "Bot: {level}"
  take: Siediti qui
  leave: Lascia il posto
  call-off: Annulla
  moves: Cambia posto
  sit: Siediti
  leaving: "{seat} se ne va. A che livello gioca il bot?"
  leaving-note: Il bot eredita tutto ciò che ha quel posto, e sceglie da capo. Chi se ne va può tornare a questo posto.
  taking: "{seat} cede il posto. Chi lo prende?"
  taking-note: Erediti tutto ciò che ha quel posto, e vedi le sue carte dietro il sipario.
  dead-note: Erediti tutto ciò che ha quel posto. Chi è fuori gioco conosce ancora le sue vecchie carte, e non deve rivelarle.
  was-open: "Finora {seat} ha giocato a carte scoperte: chi guardava le conosce. Da ora c'è il sipario, e niente più mosse annullate né consigli."
  why:
    last: Almeno una persona deve restare in gioco. Fai prima sedere qualcun altro, oppure abbandona la partita dal menu.
    seated: Qualcuno al tavolo ha già questo nome.
    knows: Conosci i segreti del posto che hai lasciato, quindi puoi tornare solo lì.
  left: "{seat} lascia il posto a un bot."
  took: "{seat} subentra a {was}."
  gone: "{seat} è fuori gioco, quindi nessuno può prendere quel posto."
  stays: "{seat} resta, perché in gioco non c'è nessun'altra persona."
  now-open: Resta solo {seat}, che ora gioca a carte scoperte. Chi pensa di rientrare non guardi.
  leaves: Se ne va
  comes: Arriva {seat}
  waiting: Il cambio avviene all'inizio del prossimo round, o subito se in questo non si è ancora visto nulla.
  unsaved: Un cambio di posto ancora in attesa non viene salvato. Se chiudete prima la partita, chiedetelo di nuovo quando la riprendete.
button:
  start-anew: Riparti da zero
