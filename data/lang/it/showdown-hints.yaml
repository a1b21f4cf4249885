# The sentences that make up a hint in Raincheck: Showdown.
hint:
  showdown:
    trap: "Una trappola: col Pugno in cima, chi gira la tua pila perde il round."
    beartrap: Girando la Tagliola, {seat} resterebbe con {theirs} di energia, tu con {yours}.
    cover:
      one: "Copre il tuo Pugno: prima di trovarlo puoi girare {count} carta."
      other: "Copre il tuo Pugno: prima di trovarlo puoi girare {count} carte."
    safe: Con questa carta, la tua pila basta per puntare {count}, senza Pugno.
    hit-held: "{seat} ha ancora il Pugno."
    hit-sunk: "{seat} non ha più il Pugno: è nel fiume."
    hit-odds: Se cala a caso, {seat} ha il Pugno con probabilità {chance}.
    bluff: "Un bluff: riesce solo se {seat} rilancia."
    fold: Lascia che {seat} provi a girarne {bid}.
    fold-blocked: "{seat} non può girarne {bid}: c'è di mezzo il tuo Pugno."
    drained: Puntando {bid}, la tua Tagliola ti lascerebbe senza energia.
    own-hit: Puntando {bid} gireresti il tuo stesso Pugno.
    covered: Per puntare {bid} basta la tua pila, senza Pugno.
    gamble:
      one: Puntando {bid} giri {count} carta oltre la tua pila. Se {seat} cala a caso, riesci con probabilità {chance}.
      other: Puntando {bid} giri {count} carte oltre la tua pila. Se {seat} cala a caso, riesci con probabilità {chance}.
    sure: Puntando {bid} puoi farcela di sicuro, comunque stiano le carte coperte.
    hopeless: Puntando {bid} non puoi farcela, comunque stiano le carte coperte.
    costly: Le tue carte ti lasciano {energy} di energia.
    risks: "Rischio di Pugno: {opponent} sulla pila di {seat}, {river} nel fiume."
    risks-weak: "Rischio di Pugno o Tagliola fatale: {opponent} sulla pila di {seat}, {river} nel fiume."
    at-random: Questo se {seat} cala a caso.
    despite-river: Questo se {seat} cala a caso, ma può aver teso una trappola.
    despite-opponent: Questo se {seat} cala a caso, ma può aver scelto carte sicure.
    either: In ogni ordine riesci con probabilità {chance}.
    this-way: Così riesci con probabilità {chance}.
    fewer-traps: Con la carta evidenziata rischi meno la Tagliola.
