ending:
  rounds:
    one: Round
    other: Round
  shots:
    one: Sparo
    other: Spari
  kills:
    one: Abbattuto
    other: Abbattuti
  wounds:
    one: "{count} ferita subita"
    other: "{count} ferite subite"
  hits:
    one: "{count} centro"
    other: "{count} centri"
  gang-kills: e {count} dalla banda stessa
  other-kills: e {count} dalla sfortuna
  at-once: "{count} in un turno"
  call: Il momento peggiore
  last-blow: Il colpo fatale
  untouched: Lo Sceriffo ne esce senza un graffio.
  no-danger: Lo Sceriffo non è mai sceso sotto le vite iniziali.
  down-to:
    one: Allo Sceriffo restava {count} vita.
    other: Allo Sceriffo restavano {count} vite.
  saved: Solo una Birra ha salvato lo Sceriffo.
  died: Ha tolto allo Sceriffo l'ultima vita.
  lives: "Vite alla fine: {life} su {full}."
  fell: "Il colpo fatale:\n{blow}"
  absent: Fuori gioco fin dall'inizio.
  lawman: "Abbattuti: {kills}. Ferite subite: {wounds}."
  coach: Come il maestro
  coach-rule: Vale la mossa del maestro, o una altrettanto buona. Le mosse obbligate non contano. L'analisi mostra le differenze maggiori.
  matched:
    one: "{matched} su {count} scelta"
    other: "{matched} su {count} scelte"
  counting: Il maestro sta ancora contando le tue mosse…
  no-choices: Non hai avuto vere scelte da far giudicare al maestro.
  badge: Nuovo distintivo
  badges: Nuovi distintivi
  earned-by: "Va a: {names}"
best:
  title: Nuovo record
  against: "Contro: {bot}"
  first-win: Prima vittoria
  first-win-note: E non sarà l'ultima.
  quickest: Vittoria più rapida
  quickest-before:
    one: "{count} round, prima {before}"
    other: "{count} round, prima {before}"
  hardest: Livello {count} superato
  hardest-before: Il massimo era il livello {before}.
  hardest-note: Il più difficile finora.
  streak:
    one: "{count} vittoria di fila"
    other: "{count} vittorie di fila"
  streak-before: La serie record era di {before}.
  clean: Prima vittoria pulita
  clean-note: Carte nuove, senza annullare e senza consigli.
  kills: "{count} abbattuti in un turno"
  kills-before: Il massimo era {before}.
  kills-note: Mai così tanti.
trail:
  new: Novità
  no-pick: "Non si sceglie più: i personaggi escono a caso."
  no-night: Qui la notte non cura.
  to-the-end: Fine della pista
  end: La fine della pista
  ride-on: "Hai vinto l'ultima tappa! Nel saloon ti aspetta la Lunga Cavalcata: sette scontri, senza mai perdere."
  more: "{count} in più che nella tappa precedente."
