button:
  start-here: Začněte tady
saloon:
  rung: "Etapa {number}: {name}"
  ladder-climbed: Poslední etapa je vyhraná
  leads-tonight: Dnes vede {seat}
  level-tonight: Dnes je to v čele nerozhodně
  daily:
    waiting: Ještě nehráno
    begun: Rozehráno
    won: Dnes vyhráno
    lost: Dnes prohráno
    given-up: Dnes vzdáno
  ride:
    pitch: Dva jezdci, sedm přestřelek
    fight: Čeká přestřelka {number} ze {total}
    open: Stupeň {number} je otevřen
    ridden: Nejvyšší stupeň zdolán
  puzzles:
    pitch: Vyhrajte jedním tahem
    own:
      one: "{count} přehlédnutá výhra"
      few: "{count} přehlédnuté výhry"
      other: "{count} přehlédnutých výher"
  rivals:
    pitch: Porazte pět robotů
    next: "Na řadě: {seat}"
  streak:
    one: "Série: {count} den"
    few: "Série: {count} dny"
    other: "Série: {count} dní"
