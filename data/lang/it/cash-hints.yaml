# The sentences that make up a hint in Ca$h 'n Gun$.
hint:
  cash:
    bluff:
      one: Bluffa, e conserva l'ultimo colpo vero.
      other: Bluffa, e conserva {count} colpi veri.
    only-clicks: Ti restano solo dei Clic.
    fire: Con {money} in palio, usa un colpo vero. Ne conservi ancora {count}.
    fire-last: Con {money} in palio, usa l'ultimo colpo vero.
    rounds:
      one: Poi resta {count} round.
      other: Poi restano {count} round.
    last-round: È l'ultimo round.
    rivals:
      one: I rivali hanno in tutto al massimo {count} colpo vero.
      other: I rivali hanno in tutto al massimo {count} colpi veri.
    rivals-empty: Nessun rivale ha più colpi veri.
    target:
      one: "{seat} ha {money} e {count} ferita."
      other: "{seat} ha {money} e {count} ferite."
    richest:
      one: "{seat} ha più soldi degli altri rivali ({money}) e {count} ferita."
      other: "{seat} ha più soldi degli altri rivali ({money}) e {count} ferite."
    grenade: Se ti feriscono, la granata esplode e nessuno prende {money}.
    suspect: È tra i {count} che possono essere lo sbirro.
    cop: Le chiamate provano che è lo sbirro.
    aims-back: Sta mirando a te.
    armed:
      one: Ha al massimo {count} colpo vero.
      other: Ha al massimo {count} colpi veri.
    unarmed: Non ha più colpi veri.
    scare: Il tuo Clic può spingere al ritiro.
    wound: Il tuo {card} può negare la parte al bersaglio.
    stay: "Resta: in palio {money}."
    withdraw: Lascia {money} agli altri.
    coward: Ritirati e guadagni {money}.
    lie-low: "Ritirati: ti basta sopravvivere."
    guns: "Colpi veri tra le carte non viste: {gunmen}."
    gunman: "{seat}\_{live}\_su\_{total}"
    crowd: "Colpi veri tra le carte non viste di chi mira a te: {live} su {total}."
    no-guns: Nessuno mira a te.
    deadly:
      one: Basta {count} ferita a ucciderti.
      other: Bastano {count} ferite a ucciderti.
    survivable:
      one: Rischi al massimo {count} ferita, non la vita.
      other: Rischi al massimo {count} ferite, non la vita.
    outdrawn: "Il tuo Triplo Bang! spara prima: non rischi."
    harmless: Nulla può ferirti.
    blast: "{seat} ha estratto la granata."
    share: Partecipando prendi {money}.
    no-share: "Conserva il potere: ora ti darebbe {money}."
    swap:
      one: Cedi un {card} e avrai {count} colpo vero.
      other: Cedi un {card} e avrai {count} colpi veri.
    no-swap:
      one: "Tieni le tue carte: hai {count} colpo vero."
      other: "Tieni le tue carte: hai {count} colpi veri."
    calls: "Chiamate finora: {count} su 3."
    suspects: "Lo sbirro è tra questi: {seats}."
    unmasked: Solo {seat} può essere lo sbirro.
    call: Fai la chiamata {count} di 3.
    wait: "Aspetta. Chiamate: {count} su 3."
    cover:
      one: Chiamando, oltre a te resta {count} sospettato.
      other: Chiamando, oltre a te restano {count} sospettati.
    no-cover: Una chiamata prova che lo sbirro sei tu.
    chances:
      one: Il telefono può girare ancora per {count} round.
      other: Il telefono può girare ancora per {count} round.
    last-chance: Il telefono non tornerà più.
    hunt: "{seat} non deve arrivare al telefono."
    hunt-fire: Usa un colpo vero, per tenere un sospetto lontano dal telefono.
    hunt-save: Per fermare lo sbirro servono colpi.
    hunt-stay: Resta e spara al sospetto.
