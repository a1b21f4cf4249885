badge:
  two-birds:
    name: Due piccioni
    dare: Elimina due della banda in un turno, e vinci.
    tip: Portane due a una vita ciascuno. Poi una carta che attacca tutti può finirli entrambi.
  last-bullet:
    name: Ultimo colpo
    dare: Vinci con lo Sceriffo all'ultima vita.
    tip: Conta solo la vita dello Sceriffo alla fine. Con la vittoria in mano, lascia stare la Birra.
  teetotal:
    name: Astemio
    dare: Vinci senza Birra né altre bevute.
    tip: "Né lo Sceriffo né il Vice possono giocare carte che curano. Chi sta per morire beve da solo la Birra: scartala in tempo."
  high-noon-duel:
    name: Faccia a faccia
    dare: Elimina l'ultimo della banda in un Duello.
    tip: "Tieni un Duello per il finale. Le mani sono scoperte: conta i BANG! prima di sfidare."
  not-a-scratch:
    name: Neanche un graffio
    dare: Vinci senza che il Vice sia mai ferito.
    tip: Lasciagli in mano un Mancato! e un BANG!, e guarda le intenzioni della banda. Nel Gioco libero scegli chi è e dove siede.
  full-jail:
    name: Celle piene
    dare: Metti in Prigione due della banda insieme, e vinci.
    tip: La Prigione sparisce al turno del prigioniero. Tieni da parte la prima, e giocane due insieme.
  plain-colt:
    name: La vecchia Colt
    dare: Vinci dal livello 2 in su senza mettere in gioco armi.
    tip: Senza armi arrivi solo ai vicini, ma il cerchio si stringe a ogni caduto. Rose Doolan vede più lontano.
  seven-suns:
    name: Sette soli
    dare: Finisci la sfida del giorno per sette giorni di fila.
    tip: Che tu vinca o perda, inizia ogni sfida nel suo giorno e finiscila. La barra mostra la tua serie più lunga.
  full-posse:
    name: Tutti i cappelli
    dare: Vinci con ognuno dei 25 personaggi da Sceriffo.
    tip: Personaggi, nelle statistiche, mostra chi non ha ancora vinto da Sceriffo. Nel Gioco libero, con Dodge City attivo, puoi scegliere chiunque.
  long-rider:
    name: Cavaliere
    dare: Finisci la Lunga Cavalcata dal grado 1 in su.
    tip: La barra mostra il massimo di scontri vinti in una cavalcata. Il grado per principianti non conta.
  top-rung:
    name: In cima
    dare: Vinci l'ultima tappa della pista.
    tip: Ogni vittoria sulla pista apre la tappa successiva. La barra mostra la più alta che hai vinto.
  living-legend:
    name: Leggenda vivente
    dare: Finisci la Lunga Cavalcata al grado 5.
    tip: Ogni cavalcata finita apre il grado successivo. La barra mostra il più alto che hai finito.
  barefaced:
    name: Faccia tosta
    dare: Vinci con due bluff che portano il rivale su un Pugno.
    tip: Metti il tuo Pugno nella pila e punta abbastanza da arrivarci. Il bluff riesce se il rivale rilancia e poi gira un Pugno.
  clean-sweep:
    name: Cappotto
    dare: Vinci senza perdere una carta.
    tip: Vinci ogni round. Conviene provarci con un rivale di cui conosci il vizio.
  deep-water:
    name: Acque profonde
    dare: Realizza una puntata di 4 o più, e vinci.
    tip: Prima di puntare metti più carte sicure nella pila, e ricorda quelle che hai visto nel fiume.
  running-on-fumes:
    name: In riserva
    dare: Vinci con 3 di energia o meno.
    tip: Ogni Tagliola che giri costa 3 di energia, anche la tua. La quarta può esserti fatale.
  comeback:
    name: Rimonta
    dare: Rimonta e vinci con una carta contro tre o più.
    tip: Non arrenderti mai. A quel punto conosci tre delle carte nel fiume, perché erano tue.
  last-rival:
    name: Campione
    dare: Batti l'ultimo dei cinque rivali.
    tip: Ti aspettano sotto Rivali, sul manifesto di Showdown. Ognuno dei primi quattro ha un vizio da scoprire.
  inside-job:
    name: La talpa
    dare: Da sbirro fai tre chiamate, sopravvivi e vinci.
    tip: Attiva lo sbirro infiltrato prima della partita, e spera che tocchi a te. Il telefono arriva solo a chi resta e non viene colpito.
  stitched-up:
    name: Tutto cerotti
    dare: Vinci a una sola ferita dalla morte.
    tip: La terza ferita uccide, salvo poteri. Rischia all'inizio, e conta i colpi che restano agli altri.
  nerves-of-steel:
    name: Nervi d'acciaio
    dare: Vinci senza mai ritirarti.
    tip: Cinque delle otto carte di ognuno sono Clic. Passa il mouse su un gangster per vedere quali ha già mostrato.
  empty-threat:
    name: Minaccia a vuoto
    dare: Per tre volte resta e fai ritirare qualcuno con un Clic. Poi vinci.
    tip: "Punta i tuoi Clic su chi ha più da temere: i feriti, e chi avrà addosso altre pistole."
  chicken-dinner:
    name: Pollo d'oro
    dare: Ritirati tre volte, e vinci lo stesso da più ricco.
    tip: Ritirati quando il bottino è magro, e resta quando è ricco. Con i poteri attivi, ce n'è uno che ti paga la vergogna.
  lions-share:
    name: Parte del leone
    dare: Prendi tutto per te il bottino di un round.
    tip: In un round devi restare in piedi solo tu. È più facile a un tavolo piccolo. Non serve vincere la partita.
button:
  badges: Distintivi
  characters: Personaggi
records:
  fights: Scontri della Cavalcata
badges:
  count: "Ottenuti: {earned} su {total}"
  earned: Ottenuto
  reading: "Leggo le vecchie partite: {done} su {total}"
  clean: "Impresa pulita: carte nuove, senza annullare e senza consigli."
  not-clean: Ottienilo con carte nuove, senza annullare e senza consigli, e avrai anche la coccarda.
  proviso:
    bang: Nella Lunga Cavalcata vale solo in uno scontro che tutti e sei iniziano con tutte le vite.
careers:
  count: Hai vinto con {won} su {total}
  won-as:
    sheriff: Vittoria come Sceriffo
    deputy: Vittoria come Vice
  as:
    sheriff: Da Sceriffo
    deputy: Da Vice
    outlaw: Nella banda
  met: Incontri
  beaten: Vinti
  quickest: Vittoria più rapida
  hardest: Vittoria più dura
  partner: Miglior compagno
  no-quickest: Ancora nessuna. Nel Gioco libero puoi scegliere chi vuoi.
  no-hardest: Ancora nessuna. Gli scontri della Cavalcata non contano qui.
  no-partner: Ancora nessuno. Conta chi ha più vittorie in coppia.
  together: "vinte: {won} su {played}"
  their-page: Apri
  level: Livello {level}
  night: notte
  wanted: i più ricercati
