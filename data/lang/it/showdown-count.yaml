tracker:
  title: Il conto delle carte
  corner: Dov'è?
  rule: "La probabilità che ogni carta non vista sia del rivale o nel fiume. Si ricava dalle tue perdite e da tutte le carte girate finora.\nLa spunta e la croce sono certezze. Le altre cifre suppongono che il rivale cali a caso. L'occhio indica una carta appena girata."
  held: "{seat} ce l'ha, in mano o coperta: {chance}."
  sunk: "Ce n'è una coperta nel fiume: {chance}."
  on-top: "È in cima al fiume: {chance}."
  held-up: "{seat} ce l'ha: è stata appena girata."
  sunk-up: Ne è stata appena girata una dal fiume, che non ne nasconde altre.
bluffs:
  heading: Le pile di ogni round, con la cima verso il centro
  bid: Punta {bid}
  bluff: Bluff a {bid}
  round: Round {number}
  stack: "{seat}, dalla cima: {cards}."
  why: "La puntata di {bid} era un bluff: arrivava al suo stesso Pugno."
  called: L'altro ha passato, e il bluff è fallito.
  worked: L'altro ha rilanciato e ci è cascato.
  failed: L'altro ha rilanciato e ce l'ha fatta.
  winner: Vince il round {seat}.
  never: "{seat} non ha mai bluffato."
  in-round: "{seat} ha bluffato nel round {rounds}."
  in-rounds: "{seat} ha bluffato nei round {rounds}."
