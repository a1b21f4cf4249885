button:
  start-here: Inizia da qui
saloon:
  rung: "Tappa {number}: {name}"
  ladder-climbed: Hai vinto l'ultima tappa
  leads-tonight: Stasera guida {seat}
  level-tonight: Stasera è parità in testa
  daily:
    waiting: Ancora da giocare
    begun: Iniziata, da finire
    won: Oggi vinta
    lost: Oggi persa
    given-up: Oggi abbandonata
  ride:
    pitch: Una squadra, sette scontri
    fight: Tocca allo scontro {number} di {total}
    open: Il grado {number} è aperto
    ridden: Grado massimo completato
  puzzles:
    pitch: Vinci in un solo turno
    own:
      one: "{count} vittoria mancata"
      other: "{count} vittorie mancate"
  rivals:
    pitch: Cinque robot da battere
    next: Ora tocca a {seat}
  streak:
    one: "Serie: {count} giorno"
    other: "Serie: {count} giorni"
