button:
  ride: La Lunga Cavalcata
unfinished:
  ride: Iniziando questa, finisce la cavalcata in corso. Gli scontri vinti restano nelle statistiche.
give-up:
  ride: L'intera cavalcata finisce qui. Gli scontri vinti restano nelle statistiche.
ride:
  title: La Lunga Cavalcata
  pitch: Una squadra, sette scontri, e una sconfitta chiude tutto. Scegli la preda, spendi la taglia e riparti.
  caption: Lunga Cavalcata, scontro {number}
  number: Cavalcata {number}
  money: "{amount} $"
  grade: Grado {number}
  learner: Novizio
  locked: Si apre completando una cavalcata al grado {number}.
  grade-note:
    learner: "Per imparare: puoi annullare, anche una sconfitta. Bande più deboli, taglie al {pay}, e una notte di riposo cura {life}."
    first: "Si fa sul serio: non si annulla, ma puoi chiedere consigli. Taglie al {pay}, e una notte di riposo cura {life}."
    harder: "Bande più forti che al grado prima, e non si annulla. Taglie al {pay}, e una notte di riposo cura {life}."
  richest: "Cavalcate a questo grado: {count}. La più ricca completata ha reso {money}."
  furthest: "Cavalcate a questo grado: {count}. La più lunga è arrivata allo scontro {number}."
  any-number: Numero, se ne hai uno
  number-note: Lascia vuoto per una nuova. Col numero di un amico hai le stesse offerte e le stesse carte.
  not-a-number: Il numero ha al massimo {most} cifre.
  start: In sella
  continue: "Continua: scontro {number}"
  another: Nuova cavalcata
  at-grade: Parti al grado {number}
  same: Stessa cavalcata
  last-table: L'ultimo scontro
  menu-rule: La cavalcata è salvata dopo ogni scelta.
  no-undo: In cavalcata non si annulla, tranne al grado Novizio.
  stop:
    1: Ranch Cadente
    2: Guado del Fango
    3: Colle del Rame
    4: Mesa Nera
    5: Longhorn
    6: Canyon dell'Eco
    7: Il Confine
  choose-sheriff: Scegli lo Sceriffo. Se cade, la cavalcata è finita.
  choose-deputy: Scegli il Vice. Li giochi entrambi.
  replace: Ti serve un nuovo Vice prima di ripartire.
  brings: Porta {money} in borsa
  brings-nothing: Non porta denaro
  volunteers: Viene gratis
  asks: Chiede {money}
  swear-in: Appunta la stella
  carries: Inizia ogni scontro con
  on-table: Parte in gioco
  in-hand: Parte in mano
  on-table-rule: È in gioco all'inizio di ogni scontro.
  in-hand-rule: È una carta in più in mano all'inizio di ogni scontro.
  store: L'emporio. Ciò che compri torna in ogni scontro, finché chi lo porta è vivo.
  buy-for: Compra per
  sold-sheriff: Ce l'ha lo Sceriffo
  sold-deputy: Ce l'ha il Vice
  replaces: "Si porta una sola arma, quindi rinunci a questa: {card}."
  doctor: Il dottore
  doctor-rule: Cura 1 vita per {money}. Ogni vita è anche una carta nella prossima mano iniziale.
  heal-sheriff: Cura lo Sceriffo
  heal-deputy: Cura il Vice
  hire: "Ingaggia come Vice: {money}"
  hire-rule: Arriva con tutte le vite, e prende stella ed equipaggiamento. Il Vice attuale torna a casa.
  hired: Il tuo nuovo Vice
  why:
    money: Soldi insufficienti
    unhurt: Nessuna ferita da curare.
    hired: Hai appena ingaggiato un Vice.
    full: Ognuno porta al massimo {count} oggetti.
  take-back: "Ripensaci: {what}"
  to-posters: Agli avvisi di taglia
  to-store: Torna all'emporio
  other-posters: Gli altri avvisi
  board: Scegli un avviso da leggere. Più la banda è pericolosa, più rende.
  wanted: RICERCATI
  gang-of: Banda di {count}
  danger: Pericolo
  bounty: Taglia
  local-rule: La regola locale
  armed: Ti aspettano
  jailed: Dietro le sbarre
  armed-rule: "La banda parte con questo in gioco: {cards}."
  wounded: Feriti
  wounded-rule: Ognuno della banda parte con {count} vita in meno.
  new: Novità
  seats: Chi siede dove
  ride-in: All'attacco
  ride-on: Riscuoti {money}
  story: Fine della pista
  arriving: "{place}: scontro {number} di {total}"
  into-town: In città
  paid: "{gang}: {money} riscossi"
  rested: La squadra ha dormito, e non ha più ferite.
  still-hurt: "Una notte di riposo cura {life}. Le altre ferite restano, se non paghi il dottore."
  fallen: "{seat} riposa sottoterra con l'equipaggiamento del Vice: serve un sostituto."
  news:
    events: "Novità da qui: un avviso può indicare un evento. Cambia una regola per tutto lo scontro, per la banda come per te, e resta in vista in cima al tavolo."
    boss: Due capi dominano queste terre, ognuno sul proprio terreno. Abbattine uno, e la pista è libera.
    last: "L'ultimo scontro, contro un capo. Spendi tutto: contano le taglie, non ciò che resta in borsa."
    dodge-city: "Novità da qui: carte e personaggi di Dodge City. Una carta verde si mette in gioco, è pronta dal turno dopo e vale una volta. Alcune marroni costano un'altra carta della mano. Ognuna è spiegata quando la incontri."
  first-met: "Novità: {card}. {rule}"
  finished: Hai percorso tutta la pista!
  lost: "La cavalcata finisce qui: {place}"
  lost-note: "La stessa cavalcata ha gli stessi avvisi e la stessa merce: puoi tentare un'altra strada."
  opens: Il grado {number} è aperto.
  top-grade: Non c'è grado più duro. Su questa faranno una ballata.
  earned: "Taglie: {money}"
  line: "Sixgun Saloon, Lunga Cavalcata {number}, {grade}: {won} su {total} scontri, {money}."
  copy: Copia per un amico
  copied: Copiato
  not-copied: Appunti non disponibili
  poster:
    dry-gulch: Quelli di Gola Secca
    saddle-sore: Gli Ammaccati
    night-owls: I Nottambuli
    powder-monkeys: I Polverieri
    jailbirds: Gli Avanzi di Galera
    horse-thieves: I Ladri di Cavalli
    moonshiners: I Distillatori
    claim-jumpers: I Ladri di Filoni
    hotheads: Le Teste Calde
    false-preachers: I Falsi Predicatori
    well-poisoners: I Guastapozzi
    hexed: Gli Iettatori
    gun-runners: I Trafficanti d'Armi
    choirboys: I Chierichetti
    tin-men: I Corazzati
    knife-throwers: I Fuggiti dal Circo
    midnight-riders: I Cavalieri della Notte
    bushwhackers: Gli Imboscati
    rustlers: I Razziatori
    sharpshooters: I Tiratori Scelti
    trick-shots: I Funamboli del Piombo
    feuders: Il Clan della Faida
    crooked-court: La Corte Corrotta
    lazarus: La Banda di Lazzaro
    butcher: Il Macellaio della Miniera
    ironsides: Vecchio Fianco di Ferro
    undertaker: Il Becchino
    river-queen: La Regina del Fiume
    good-doctor: Il Buon Dottore
    colonel: Il Colonnello
  crime:
    dry-gulch: Per aver assaltato la diligenza postale, e letto le lettere.
    saddle-sore: Per aver rapinato una banca che ha risposto al fuoco.
    night-owls: Per aver svuotato ogni pollaio fra il tramonto e l'alba.
    powder-monkeys: Per aver aperto una cassaforte, e le tre case accanto.
    jailbirds: Per un'evasione riuscita solo a metà.
    horse-thieves: Per aver preso il cavallo del giudice, col giudice sopra.
    moonshiners: Per un intruglio che tutta la contea sta ancora smaltendo.
    claim-jumpers: Per aver trovato l'oro nelle bisacce altrui.
    hotheads: Perché prima sparano, e poi sparano ancora.
    false-preachers: Per aver chiuso il saloon, ed esser fuggiti con le offerte.
    well-poisoners: Per aver salato ogni pozzo, e poi venduto l'acqua.
    hexed: Per aver violato una tomba che chiedeva di non farlo.
    gun-runners: Per aver rivenduto all'esercito i suoi fucili, tenendo i migliori.
    choirboys: Per aver rubato la campana durante la messa.
    tin-men: Per aver preso tutte le stufe del paese, e averle indossate.
    knife-throwers: Per un numero da cui nessun volontario è tornato.
    midnight-riders: Per undici razzie, senza che nessuno li abbia visti in faccia.
    bushwhackers: Perché stanno dietro ogni masso della strada del canyon.
    rustlers: Perché prendono al lazo tutto ciò che non è inchiodato.
    sharpshooters: Per aver abbattuto una banderuola nella contea vicina.
    trick-shots: Per un solo proiettile, che ha rotto nove finestre e un piano.
    feuders: Per quarant'anni di vendette su un mulo prestato.
    crooked-court: Per aver multato i viandanti di ogni avere, per il solo averlo.
    lazarus: Per aver lasciato il proprio funerale, due volte.
    butcher: In trenta sono scesi a prenderlo nella Miniera del Mulo. È tornato solo il mulo.
    ironsides: Ha rubato un treno blindato, che ora arriva in orario per derubarti.
    undertaker: Seppellisce la banda a sue spese, e quella torna lo stesso al lavoro.
    river-queen: Ha vinto a carte il battello, e con esso il fiume. Nessuno ha chiesto di vedere il mazzo.
    good-doctor: Riceve alla vecchia missione, a mezzogiorno in punto. A nessuno è servita una seconda visita.
    colonel: Ha preso il forte di confine, si è dato i gradi, e per regolamento lì tutti sparano due volte.
  buried: "Già sottoterra: questo posto parte da morto."
  empty-handed: La banda parte senza carte in mano.
  restless: Già sottoterra, ma qui i morti possono risorgere.
  on-table-ready: Parte in gioco, pronta
  first-met-at: "Novità: {card} ({seat}). {rule}"
  was-buried: Già sottoterra
  replaced: Lasciata per un'altra arma
  first-board: "Scegli un avviso da leggere. I soldi restano: il primo emporio è dopo questo scontro."
  may-undo: Un novizio può annullare la sconfitta. Se lasci il tavolo, la cavalcata finisce.
