advice:
  unless-lucky: "Altrimenti: {fact}"
  open: "{target} non ha nulla per fermare il colpo."
  too-few: Servono {count} risposte, e {target} ne ha meno.
  tested: "{target} estrae: con cuori ferma il colpo (probabilità: {share})."
  tested-too: Servono {count} risposte, e {target} può contare su un'estrazione.
  duel-count: "Carte {card} per il duello: {seat} ne ha {own}, {target} ne ha {count}."
  dies: "{target} perde l'ultima vita."
  drinks: "{target} sopravvive solo bevendo una {card}."
  drops:
    one: "{target} scende a {count} vita."
    other: "{target} scende a {count} vite."
  spends: "{target} deve usare {cards} per difendersi."
  spends-last: "{target} deve usare {cards}, e resta senza difese contro i colpi."
  kills-all:
    one: Uccide {seats}.
    other: Uccide {seats}.
  wounds-all:
    one: Ferisce {seats}.
    other: Ferisce {seats}.
  drains-all:
    one: Costa una carta a {seats}.
    other: Costa una carta a testa a {seats}.
  may-hit:
    one: Con un po' di fortuna colpisce {seats}.
    other: Con un po' di fortuna colpisce {seats}.
  wins: Così vinci la partita.
  loses-game: Così perdi la partita.
  spares-sheriff:
    one: Così lo Sceriffo evita {count} attacco.
    other: Così lo Sceriffo evita {count} attacchi.
  spares-deputy:
    one: Così il Vice evita {count} attacco.
    other: Così il Vice evita {count} attacchi.
  turns-on-sheriff:
    one: Ma lo Sceriffo ne rischia {count} in più.
    other: Ma lo Sceriffo ne rischia {count} in più.
  turns-on-deputy:
    one: Ma il Vice ne rischia {count} in più.
    other: Ma il Vice ne rischia {count} in più.
  facing:
    one: "{seat} rischia {count} colpo."
    other: "{seat} rischia {count} colpi."
  planning:
    one: "{target} ha in serbo {count} attacco."
    other: "{target} ha in serbo {count} attacchi."
  braced:
    one: Per rispondere c'è {count} carta.
    other: Per rispondere ci sono {count} carte.
  in-reach:
    one: Mette a tiro {seats}.
    other: Mette a tiro {seats}.
  empty-hand: Svuota la mano, così {seat} pesca una carta.
  hand-left:
    one: "{seat} resta con {count} carta in mano."
    other: "{seat} resta con {count} carte in mano."
  loses: "{target} perde la carta {card}."
  rid-of: "{target} si libera della carta {card}."
  would-miss: "{target} rischierebbe di saltare un turno ({share})."
  only-card: "{target} ha solo {card}, quindi sarà quella."
  one-of: "{target} perde a caso una carta fra {cards}."
  one-of-many: "{target} perde a caso una delle sue {count} carte."
  bare: Poi {target} non ha nulla per fermare un colpo.
  sweep:
    one: "{seats} perde una carta."
    other: "{seats} perdono una carta a testa."
  draws:
    one: "{seat} pesca {count} carta."
    other: "{seat} pesca {count} carte."
  deck-shots: In mano non c'è un BANG!; nel mazzo sono {count} su {total}.
  deck-answers: In mano non ci sono difese; nel mazzo sono {count} su {total}.
  store: Si scoprono {count} carte, e {seat} ha la prima scelta.
  heals:
    one: "{target} sale a {count} vita."
    other: "{target} sale a {count} vite."
  heals-no-lawman: Non cura nessun uomo di legge.
  heals-gang:
    one: "Cura la banda: {seats}."
    other: "Cura la banda: {seats}."
  nothing-to-play: Non c'è nulla da giocare.
  ghost-leaves: "{seat} è un fantasma, e dopo questo turno non tiene nessuna carta."
  ghost-unhurt: "{seat} è un fantasma, e non subisce ferite."
  must-discard: Poi {seat} deve scartare {count} delle sue {total} carte.
  keeps: "{seat} tiene {cards}."
  muted: "{source}: per ora la carta {card} non ha effetto."
  guards: Dal prossimo turno, la carta {card} può fermare un colpo.
  ready-later: Giocata ora, la carta {card} è pronta per il prossimo turno.
  rapid-fire: "{card} toglie il limite ai BANG!, e {seat} ne ha {count}."
  reach: Con {card} la gittata passa da {before} a {count}.
  sight: Con {card}, {seat} vede tutti più vicini di 1.
  cover: Con {card}, tutti vedono {seat} più distante di 1.
  shield: Con questo mazzo, {card} ferma un colpo con probabilità {share}.
  jails: Con questo mazzo, {target} salta un turno con probabilità {share}.
  explodes: "La prima estrazione per {card} tocca a {seat}; rischio attuale: {share}."
  passes-gang:
    one: Poi passa a {count} membro della banda.
    other: Poi passa a {count} della banda, di fila.
  over-limit: Le carte in mano sono {count}, e il limite è {limit}.
  pick:
    one: "{character} ha {count} vita."
    other: "{character} ha {count} vite."
  copies: "{seat} ottiene l'abilità di {character}."
  stays:
    one: "{seat} resta a {count} vita."
    other: "{seat} resta a {count} vite."
  saves-last: Senza una risposta, {seat} muore.
  saves-card: "{target} conserva la carta {card}."
  first-answer: Servono {count} risposte, e {seat} ne ha {own}.
  holds: Poi {seat} ha {card} ×{count}.
  lacks: "{seat} non ha ancora {card} in mano."
  denies: Altrimenti {target} prende {card}.
  already-laid: "{seat} ha già {card} in gioco."
  shorter: "{card} ha meno gittata dell'arma di {seat}."
  nobody-hurt: "Nessun uomo di legge è ferito: ora {card} non serve."
  has-another: "{seat} ha un'altra carta {card}."
  leaves: "Lascia in mano {cards}."
  guess-red: Delle carte che possono stare in cima, le rosse sono {count} su {total}.
  guess-black: Delle carte che possono stare in cima, le nere sono {count} su {total}.
  reach-falls: La gittata di {target} scende da {before} a {count}.
  facing-more:
    one: Poi {seat} rischia ancora {count} colpo.
    other: Poi {seat} rischia ancora {count} colpi.
  may-drain:
    one: Con un po' di fortuna costa una carta a {seats}.
    other: Con un po' di fortuna costa una carta a {seats}.
  unplayed: Lascia in mano {cards}.
coach:
  sure: Vittoria sicura in questo turno.
  plan: "Poi: {moves}."
  plan-open: "Poi: {moves}, e si vedrà."
  look-again: Poi si vedrà come vanno le carte.
  equal: "Quasi equivalente: {move}."
  equal-many: Più mosse sono quasi equivalenti.
  others: Altre mosse
  back: Il motivo
  options: Probabilità di vittoria
  chance: Vittoria {share}
  move:
    take-laid: "{card}: togli {what} a {target}"
    take-hand: "{card} sulla mano di {target}"
    play: Gioca {card}
    use: Usa {card}
    answer: Rispondi con {card}
    discard: Scarta {card}
    pay: Paga con {card}
    give: Cedi {card}
    take: Prendi {card}
    take-blind: Prendi dalla mano
    pick: Scegli {card}
    copy: Copia {target}
    remove-laid: "{card}: fai scartare {what} a {target}"
  better: "Meglio: {move}."
  plan-long: "Poi: {moves}…"
  joined:
    open-drops:
      one: "{target} non ha nulla per fermare il colpo, e scende a {count} vita."
      other: "{target} non ha nulla per fermare il colpo, e scende a {count} vite."
    open-dies: "{target} ha 1 vita e nulla per fermare il colpo, quindi muore."
    open-drinks: "{target} non ha nulla per fermare il colpo, e sopravvive solo con una {card}."
    drops-keeps:
      one: "{target} scende a {count} vita, ma tiene {cards}."
      other: "{target} scende a {count} vite, ma tiene {cards}."
    loses-bare: "{target} perde la carta {card}, e poi non ha nulla per fermare un colpo."
    loses-reach-falls: "{target} perde la carta {card}, e la gittata scende da {before} a {count}."
  next-best: "Seconda scelta: {move} ({share})."
