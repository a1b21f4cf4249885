# Ca$h 'n Gun$.
cash:
  gangster:
    fox: Volpe
    bull: Toro
    mouse: Topo
    viper: Vipera
    owl: Gufo
    peacock: Pavone
  temper:
    fox: Bluffa all'inizio e tiene i colpi veri per la fine.
    bull: Spara presto e odia tirarsi indietro.
    mouse: Si butta a terra al primo guaio.
    viper: Non dimentica mai chi l'ha presa di mira.
    owl: Conta ogni pallottola e lascia poco al caso.
    peacock: Non sopporta chi ha più soldi.
  card:
    click: Clic
    bang: Bang!
    triple: Triplo Bang!
  rule:
    click: Pistola scarica, puro bluff. Parti con cinque.
    bang: Ferisce il bersaglio, che in questo round resta senza parte. Parti con due.
    triple: Spara prima di ogni Bang!, così chi viene ferito non può sparare il suo. Parti con uno.
  a-power: Potere
  power:
    kid: Il Ragazzo
    cunning: L'Astuto
    unbreakable: La Roccia
    dragon-skin: Pelle di drago
    super-coward: Il Fifone
    undertaker: Il Becchino
    specialist: Specialista
    tough: Il Duro
    insane: Il Pazzo
    second-gun: Due pistole
  effect:
    kid: Miri dopo aver visto dove mirano tutti gli altri.
    cunning: Carichi dopo aver visto dove mirano tutti.
    unbreakable: Per ucciderti servono quattro ferite, non tre.
    dragon-skin: Subisci al massimo una ferita per round.
    super-coward: "Alla fine, ogni gettone vergogna ti rende 5.000\_$ invece di costarteli."
    undertaker: "Alla fine, guadagni 10.000\_$ per ogni gangster morto."
    specialist: Una volta a partita, se il tuo Triplo Bang! ha sparato a chi è rimasto, scarta un'altra carta per riprenderlo.
    tough: Una volta a partita, prendi la tua parte anche dopo un ritiro o una ferita.
    insane: Una volta a partita, mentre miri estrai una granata. Se in quel round ti feriscono, esplode, ferisce chi è in piedi e non si divide nulla.
    second-gun: Quando muore il primo gangster, prendi le sue carte. Da allora carichi e punti due pistole.
  a-secret: Segreto
  secret:
    cop: Sbirro
    gangster: Gangster
  secret-rule:
    cop: Sei sotto copertura. Chiama quando ti arriva il telefono. Fai tre chiamate, sopravvivi all'ottavo round e vinci solo tu.
    gangster: Non sei lo sbirro. Guarda chi aveva il telefono durante le chiamate, smascheralo e fermalo.
  godfather: Il padrino
  godfather-rule: A ogni round scopre cinque banconote e conta fino a tre. È imparziale.
  round: Round {number} di {total}
  loot: Il bottino
  left-over: "{money} restano sul tavolo"
  loot-rule: Chi resta e non subisce ferite riceve una parte uguale. Nessuno dà il resto, quindi ciò che non si divide rimane per il round dopo.
  telephone: Il telefono
  telephone-rule: Prima di ogni spartizione passa tra chi vi partecipa. Lo sbirro può chiamare. Tutti sanno se c'è stata una chiamata, ma non di chi. Con tre chiamate, se sopravvive, vince da solo.
  telephone-boxed: "Regole della scatola: si ferma dopo il round 6, e lo sbirro non ha altro modo di vincere."
  calls: "Chiamate: {count} su 3"
  called: "Chiamata al round {number}, tra: {seats}."
  standing: "Soldi: {money}\nFerite: {wounds}. Vergogna: {shame}."
  seen: "Carte scoperte finora: {cards}."
  none-seen: Nessuna carta scoperta finora.
  at: "{seat} su {target}"
  unload: Cambia carta
  pull-grenade: Estrai la granata
  pocket-grenade: Metti via la granata
  count:
    1: Uno…
    2: Due…
    3: Tre!
  shout:
    click: Clic
    wasted: Sprecato
    wound:
      one: Una ferita!
      other: "{count} ferite!"
    death: Addio!
    grenade: Granata!
    withdraw: Mi ritiro!
    join: Ci sto anch'io
    swap: Ricarico
    second-gun: Seconda pistola
  note:
    load: Ogni carta si usa una volta. Nessuno sa se la tua pistola è carica, quindi anche scarica fa paura.
    aim: Chi si ritira o subisce ferite non riceve la sua parte, e ne resta di più per te.
    loaded: "In canna: {cards}."
    aimed-at: "Sei nel mirino di {seats}."
    unaimed: Nessuno mira a te.
    nerve: "Resta per il bottino e rischia una ferita, o ritirati: la vergogna ti costa 5.000\_$."
    nerve-coward: "Resta per il bottino e rischia una ferita, o ritirati: la vergogna ti frutta 5.000\_$."
    swap: Scegli una carta da scartare e riprendi il Triplo Bang! Vale una volta a partita.
    share: Puoi partecipare lo stesso alla spartizione. Vale una volta a partita.
    call: Tutti sapranno che c'è stata una chiamata e chi aveva il telefono, ma non chi ha chiamato.
    telephone: Solo lo sbirro può chiamare. Passa il telefono.

reckoning:
  money: Soldi
  shame: Vergogna
  burials: Funerali
  total: Totale
  cop: Lo sbirro
  dead: "Al cimitero: niente soldi né punti"

prompt:
  cash:
    load: "Carica la pistola con una carta segreta."
    aim: "Scegli a chi mirare."
    nerve: "Resti o ti ritiri?"
    swap: "Riprendi il tuo Triplo Bang?"
    share: "Prendi lo stesso una parte?"
    call: "Hai il telefono. Chiami la centrale?"
    telephone: "Hai il telefono."
    watching-load: I gangster caricano e mirano.
    watching-kid: Il Ragazzo prende la mira.
    watching-cunning: L'Astuto carica.
    watching-nerve: Chi resta e chi si ritira?
    watching-shoot: Partono i colpi.
    watching-powers: Qualche potere?
    watching-telephone: Il telefono fa il giro.
    watching-over: La partita è finita.

why:
  none-left: Non te ne restano più.
  unload: Per caricarne un'altra, scegli prima «Cambia carta».
  loaded: Si carica solo all'inizio del round.

  aim-now: Un'altra carta è già in canna. Scegli a chi mirare.
  drop-on-a-gangster: Non hai ancora caricato. Lascia la carta su un gangster, o cliccala.
event:
  cash:
    round: Round {number}
    loot: Il bottino è di {money}.
    load: "{seat} carica un {card}."
    count: Uno, due, tre!
    aims: "Bersagli: {pairs}."
    grenade: "{seat} estrae una granata!"
    power: "{seat} rivela un potere: {power}."
    withdraw:
      one: "{seats} si ritira con vergogna."
      other: "{seats} si ritirano con vergogna."
    all-stay: Nessuno si ritira.
    triples: Bang! Bang! Bang! {pairs}.
    bangs: Bang! {pairs}.
    clicks: "Nessun danno: {cards}."
    blast: Esplode la granata di {seat}! In questo round non si divide nulla.
    wound:
      one: "{seat} subisce {count} ferita."
      other: "{seat} subisce {count} ferite."
    death: "{seat} muore."
    second-gun: "{seat} raccoglie la pistola e le carte di {target}."
    any-powers: Qualche potere?
    swap: "{seat} riprende il Triplo Bang!"
    join: "{seat} partecipa lo stesso alla spartizione."
    ring: "Il telefono fa il giro: {seats}."
    call: "Qualcuno ha chiamato la polizia! Chiamate: {count} su 3."
    no-call: Nessuno ha chiamato.
    split:
      one: "{seats} prende {money}."
      other: "{seats} prendono {money} a testa."
    no-split: Le banconote non si dividono in parti uguali tra {seats}, e nessuno dà il resto. Il bottino resta sul tavolo.
    over-richest: La notte è del gangster più ricco ancora in vita.
    over-tie-break: A parità di punti vince chi ha meno vergogna, poi chi ha più ferite.
    over-shared: Pari in punti, vergogna e ferite, quindi la vittoria è condivisa.
    over-survivor: È rimasto in vita un solo gangster.
    over-nobody: Nessun gangster è rimasto in vita.
    over-cop: Lo sbirro infiltrato ha fatto tre chiamate ed è arrivato vivo alla retata.
    no-split-nobody: Non resta nessuno per dividere, e il bottino rimane sul tavolo.

diagram:
  cash:
    split: "La spartizione\nTre gangster sono rimasti illesi e ricevono 20.000\_$ a testa; chi si è ritirato non riceve nulla. Nessuno dà il resto, quindi 5.000\_$ rimangono per il round dopo."

rules:
  cash:
    goal: |-
      Lo scopo
      Il bottino si divide in otto round, e vince il gangster più ricco ancora in vita. Alla fine ogni gettone vergogna costa 5.000 $. La terza ferita uccide, e i morti perdono i soldi. A parità vince chi ha meno vergogna, poi più ferite. Un unico superstite vince subito.
    load: |-
      Caricare e mirare
      A ogni round si aggiungono al bottino cinque banconote. Tutti caricano una carta segreta: hai cinque Clic, due Bang! e un Triplo Bang!, da usare una volta sola. Al tre, ognuno punta la pistola su un altro gangster.
    nerve: |-
      Restare o ritirarsi
      Chi è sotto tiro sceglie in segreto. Se ti ritiri non possono colpirti, ma prendi un gettone vergogna, sprechi la tua carta e non ricevi nulla. Poi spara ogni Triplo Bang! Infine sparano i Bang! di chi è rimasto e non è ancora ferito.
    split: |-
      La spartizione
      Chi è rimasto e non è stato ferito in questo round divide il bottino. Tutti ricevono la stessa somma: il massimo che si può pagare a ciascuno senza dare il resto. Ciò che avanza rimane sul tavolo per il round dopo.
    powers: |-
      Poteri speciali
      Con questa opzione ognuno ha un potere, segreto finché non entra in gioco. Se più persone condividono lo schermo, dopo una sparatoria il gioco chiede «Qualche potere?» quando qualcuno potrebbe essere lo Specialista o il Duro e agire. Nomina tutti quelli che potrebbero, così non tradisce nessuno.
    cop: |-
      Lo sbirro infiltrato
      Con questa opzione tra voi c'è uno sbirro. Prima di ogni spartizione il telefono passa tra chi è rimasto illeso, e lo sbirro può chiamare. Tutti sanno se c'è stata una chiamata, ma non di chi. Se ne ha fatte tre ed è vivo dopo l'ottavo round, vince da solo.
    boxed: |-
      Regole della scatola
      Tutti possono ritirarsi, sotto tiro o no, e una carta puntata su chi si è ritirato resta coperta. Il telefono si ferma dopo il round 6. Lo sbirro non vince mai con i soldi, e non vince affatto se prende due gettoni vergogna dopo la terza chiamata.
    screen: |-
      Con un solo schermo
      Un sipario chiama ciascuno per nome prima di mostrare un segreto. Trascina una carta su un gangster: puoi ripensarci finché non cala il sipario. Per restare o ritirarsi, e per il telefono, ognuno preme uno dei suoi due tasti mentre il padrino conta. Vale l'ultimo premuto prima del «tre», e lo schermo mostra solo chi ha già premuto.
