evening:
  title: La serata
  games:
    one: Dopo {count} partita
    other: Dopo {count} partite
  wins: Vittorie
  won-of: "{won} su {played}"
  bots: Il computer
  none: Ancora nessun punto. Scrivete i vostri nomi prima di giocare, e le vittorie si conteranno qui.
  rules: Ogni partita vinta, in entrambi i giochi, vale un punto, e i punti seguono il nome. La serata finisce da sola dopo {hours} ore senza partite.
  more: Tutti i punti
  new: Nuova serata
  new-title: Iniziare una nuova serata?
  new-text: Tutti ripartono da zero. Le statistiche e i replay restano.
  on-to:
    showdown: Ora Showdown
    cash: Ora Ca$h 'n Gun$
series:
  length: Durata
  one-game: Una partita
  first-to: A {wins} vittorie
  game: Partita {number}  ·  si vince a {wins}
  next: Partita {number}
  another: Nuova serie
  go-on: Continua la serie
  won: "{seat} vince la serie!"
  give-up: Finisce anche la serie.
portrait:
  title: Scegli un ritratto
  note: Resta legato al tuo nome, in entrambi i giochi. Se prendi quello di un altro, ve li scambiate.
  waiting: Oppure cedi il posto a
