# The Lone Gunslinger.
bang:
  card:
    bang: BANG!
    missed: Mancato!
    beer: Birra
    saloon: Saloon
    stagecoach: Diligenza
    wells-fargo: Wells Fargo
    general-store: Emporio
    panic: Panico!
    cat-balou: Cat Balou
    duel: Duello
    indians: Indiani!
    gatling: Gatling
    barrel: Barile
    scope: Mirino
    mustang: Mustang
    jail: Prigione
    dynamite: Dinamite
    volcanic: Volcanic
    schofield: Schofield
    remington: Remington
    carabine: Rev. Carabine
    winchester: Winchester
  rule:
    bang: Spara a qualcuno entro la tua gittata. Se non schiva, perde 1 vita. Uno per turno.
    missed: Schiva un colpo diretto a te. Tienilo in mano fino ad allora.
    beer: Ridà 1 vita, e la bevi in automatico se stai per morire. Inutile quando si resta in due.
    saloon: Tutti i vivi recuperano 1 vita, anche la banda.
    stagecoach: Pesca due carte.
    wells-fargo: Pesca tre carte.
    general-store: Si scoprono tante carte quanti i vivi. Ognuno ne prende una, a partire da te.
    panic: Ruba una carta a qualcuno a distanza 1. L'arma non ti fa arrivare più lontano.
    cat-balou: Butta via una carta di chiunque, a qualsiasi distanza.
    duel: Sfida chi vuoi. L'avversario scarta un BANG!, poi tu, e così via. Il primo che non lo fa perde 1 vita.
    indians: Tutti gli altri, amici o nemici, scartano un BANG! o perdono 1 vita.
    gatling: Un colpo a tutti gli altri, amici o nemici. Non consuma il tuo unico BANG!
    barrel: Quando ti sparano, estrai la prima carta del mazzo. Se è di cuori, vale un Mancato!
    scope: Per te tutti sono più vicini di 1.
    mustang: Chi mira a te ti vede più distante di 1.
    jail: Rinchiudi chiunque tranne lo Sceriffo. Salta il prossimo turno, se non estrae cuori.
    dynamite: Chi la tiene estrae una carta a inizio turno. Dal 2 al 9 di picche perde 3 vite; se no, la passa.
    volcanic: Un'arma con gittata 1, che però spara quanti BANG! vuoi in un turno.
    gun: Un'arma con gittata {reach}. Prende il posto di quella che hai.
  character:
    bart-cassidy: Bart Cassidy
    black-jack: Black Jack
    jourdonnais: Jourdonnais
    lucky-duke: Lucky Duke
    paul-regret: Paul Regret
    rose-doolan: Rose Doolan
    slab-the-killer: Slab the Killer
    suzy-lafayette: Suzy Lafayette
    vulture-sam: Vulture Sam
    willy-the-kid: Willy the Kid
  ability:
    bart-cassidy: Se sopravvive, pesca una carta per ogni vita persa.
    black-jack: Se la seconda carta che pesca è di cuori o di quadri, ne pesca una terza.
    jourdonnais: Ha sempre un Barile, in aggiunta a uno vero.
    lucky-duke: Per Barile, Prigione e Dinamite estrae due carte, e vale la più fortunata.
    paul-regret: Chi mira a lui lo vede più distante di 1, come con un Mustang.
    rose-doolan: Per lei tutti sono più vicini di 1, come con un Mirino.
    slab-the-killer: Per schivare un suo BANG! servono due Mancato!
    suzy-lafayette: Pesca una carta ogni volta che resta a mano vuota.
    vulture-sam: Si prende tutte le carte di chi muore.
    willy-the-kid: In un turno gioca quanti BANG! vuole.
  role:
    sheriff: Sceriffo
    deputy: Vice
    outlaw: Fuorilegge
    renegade: Rinnegato
  aim:
    sheriff: Lo giochi tu, con 1 vita in più. Se lo Sceriffo muore, perdi.
    deputy: Lo giochi tu. Puoi vincere anche se il Vice muore.
    outlaw: Attacca lo Sceriffo. Se una carta non lo raggiunge va sul Vice, come le altre di quel turno.
    renegade: Attacca il Vice, e lo Sceriffo solo quando il Vice è morto.
  life:
    one: "{count} vita"
    other: "{count} vite"
  standing: Vite {life} su {full}. Gittata {reach}.
  distance: Distanza {count}
  would-play: "Con queste carte giocherebbe:"
  would-pass: "Non gioca nessuna di queste carte: non ti raggiunge, o ora non servono."
  at: "{card} su {target}"
  lies:
    table: In gioco.
    hand: In mano.
    pile: In mano. Il numero indica l'ordine di gioco; se è su fondo chiaro, vuol dire forse.
  dead: R.I.P.
  no-cards: Nessuna carta in mano
  deck-rule: "Carte rimaste: {count}. Il loro ordine è l'unico segreto del gioco. Quando finiscono, si rimescolano gli scarti."
  deck-rule-night: "Carte rimaste: {count}. Quando finiscono cala la notte: si rimescolano gli scarti e ognuno della banda recupera 1 vita."
  discards: "Carte negli scarti: {count}."
  from-hand: Una carta a caso
  law-wins: Vince la legge!
  gang-wins: Vince la banda
  test:
    barrel-passed: Cuori! Il Barile ferma il colpo
    barrel-failed: Niente cuori
    jail-passed: Cuori! Fuori di Prigione
    jail-failed: Niente cuori. Turno perso
    dynamite-passed: La miccia brucia ancora
    dynamite-failed: Esplode!
  shout:
    dodge: Mancato!
    heal: +1 vita
    wound:
      one: −{count} vita
      other: −{count} vite
    death: "{seat} muore!"
    reward: "Taglia: 3 carte"
    penalty: Perde tutte le carte
    no-reward: Niente taglia alla legge
  in-reach: A tiro · {count}
  too-far: Lontano · {count}
  deck-title: Il mazzo
  discards-title: Gli scarti
  look-through: Clicca per sfogliare le carte.
  deck-note: "Carte rimaste: {count}, in un ordine che nessuno conosce. Probabilità se estrae {seat}: cuori {heart}, esplosione della Dinamite {blast}."
  discards-note: "Carte: {count}, dalla più recente. Finito il mazzo, formano quello nuovo."
  odds:
    barrel: "Probabilità attuale di fermare un colpo: {share}."
    jail: "Probabilità attuale di uscire: {share}."
    dynamite: "Probabilità attuale che esploda: {share}."
  suit:
    S: "{rank} di picche"
    H: "{rank} di cuori"
    D: "{rank} di quadri"
    C: "{rank} di fiori"
  announce:
    bart-cassidy: Pesca una carta per ferita
    black-jack: "Seconda carta rossa: una terza"
    jourdonnais: Barile di serie
    lucky-duke: Estrae 2, vale la migliore
    slab-the-killer: Per un BANG! servono due Mancato!
    suzy-lafayette: "Mano vuota: pesca una carta"
    vulture-sam: Prende le carte dei morti
    willy-the-kid: BANG! senza limite
    paul-regret: Più lontano di 1 da chi attacca
    rose-doolan: Vede tutti più vicini di 1
  deputys-hand: La mano del Vice

prompt:
  bang:
    watching: Tocca a {seat}.
    pick: "Scegli un personaggio per questo posto: {role}."
    pick-enemy: "Scegli un nemico per questo posto: {role}. Più è debole, meglio è."
    play: Gioca una carta o finisci il turno.
    only-end: Niente da giocare. Finisci il turno.
    aim: Scegli un bersaglio per {card}.
    take: "{card}: scegli una carta in gioco, o una mano da cui toglierne una a caso."
    discard:
      one: Puoi tenere una carta per vita. Scarta {count} carta.
      other: Puoi tenere una carta per vita. Scarta {count} carte.
    dodge: "{card} da {target}. Gioca un Mancato! o incassa il colpo."
    dodge-twice: "{card} da {target}. Gioca due Mancato! o incassa il colpo."
    indians: Indiani! {seat} deve scartare un BANG! o incassare il colpo.
    duel: Duello con {target}! {seat} deve scartare un BANG! o incassare il colpo.
    store: "Emporio: prendi una carta dal centro del tavolo."
    give: "{card} da {target}: scegli a quale carta della mano rinunciare."
    picking: Scelta dei personaggi
    turn-sheriff: "Tocca a te: Sceriffo"
    turn-deputy: "Tocca a te: Vice"
    attacked-sheriff: Attaccano lo Sceriffo!
    attacked-deputy: Attaccano il Vice!
    asked-sheriff: Scegli per lo Sceriffo
    asked-deputy: Scegli per il Vice
    shots-left: Gittata {reach}. Puoi sparare un BANG!
    shots-spent: Gittata {reach}. Hai già usato il BANG!
    shots-any: Gittata {reach}. BANG! senza limite.
    give-laid: "{card} da {target}: rinuncia a una delle tue carte cerchiate sul tavolo."
    reach: La tua arma arriva a distanza {reach}.

    shots-too-far: Gittata {reach}. Tutta la banda è troppo lontana.
why:
  only-an-answer: Quella carta non si gioca nel tuo turno. Tienila per quando ti sparano.
  one-bang: Un solo BANG! per turno, se non hai una Volcanic.
  already-laid: Hai già in gioco la carta {card}.
  dead: Quel personaggio è già morto.
  panic-too-far: "Troppo lontano: distanza {distance}, e Panico! arriva solo a 1."
  nothing-to-take: Lì non ci sono carte da prendere.
  not-yourself: Devi mirare a qualcun altro.
  out-of-reach: "Fuori tiro: distanza {distance}, la tua gittata è {reach}."
  not-the-sheriff: Nessuno mette in Prigione lo Sceriffo.
  already-jailed: Quel personaggio è già in Prigione.
  no-target: Ora non c'è nessuno su cui giocarla.
  not-yours: Quella carta è della banda. Le tue sono nel ventaglio.
  too-far: "Troppo lontano: distanza {distance}, e questa arriva solo a {reach}."
  not-ready: Questa carta si può usare dal prossimo turno.
  muted: "{source}: ora quella carta non fa nulla."
  immune: "{source}: i quadri non toccano quel personaggio."
  cannot-pay: Non hai abbastanza carte per pagare.
  used-up: Non si può rifare in questo turno.
  last-life: Non puoi rinunciare all'ultima vita.
  dodge: Quella carta non ferma un colpo.
  indians: Solo un BANG! scaccia gli Indiani.
  duel: In un Duello si risponde solo con un BANG!
  give: I ladri prendono una carta blu, se c'è, e prima dal tavolo che dalla mano.
  partners: Quella carta la gioca il tuo compagno nel suo turno.
  in-play: Quella carta è in gioco e funziona da sola.
  jail-stays: I ladri lasciano la Prigione dov'è.
  store: Prendi una carta dal centro del tavolo.
  which-card: "Scegli che cosa perde {target}: una carta cerchiata o la mano."

event:
  bang:
    pick: "{role}: {seat}."
    turn: Turno di {seat}
    draw: "{seat} pesca {cards}."
    play: "{seat} gioca {card}."
    play-at: "{seat} gioca {card} su {target}."
    discard: "{seat} scarta {card}."
    scrap: "{seat} mette via la carta {card}."
    answer: "{seat} risponde con {card}."
    shot: "{seat} spara a {target}."
    dodge: "{seat} evita il colpo."
    wound:
      one: "{seat} perde {count} vita."
      other: "{seat} perde {count} vite."
    heal:
      one: "{seat} recupera {count} vita."
      other: "{seat} recupera {count} vite."
    drink: "{seat} beve una Birra e resta in vita."
    death: "{seat} muore."
    strip: "{seat} perde tutte le carte."
    inherit: "{seat} prende tutte le carte di {target}."
    reward: "{seat} ha ucciso un Fuorilegge e pesca 3 carte di taglia."
    penalty: "{seat} ha ucciso il Vice e deve scartare tutto."
    store: L'Emporio offre {cards}.
    take: "{seat} prende {card}."
    steal: "{seat} ruba {card} a {target}."
    burn: "{seat} fa scartare {card} a {target}."
    test-barrel-passed: "{seat} estrae cuori, e il riparo ferma il colpo."
    test-barrel-failed: "{seat} non estrae cuori: il riparo non serve."
    test-jail-passed: "{seat} estrae cuori per la Prigione."
    test-jail-failed: "{seat} non estrae cuori per la Prigione."
    test-dynamite-passed: "{seat} estrae una carta: la Dinamite non esplode."
    test-dynamite-failed: "{seat} estrae picche dal 2 al 9 per la Dinamite."
    freed: "{seat} evade di Prigione."
    jailed: "{seat} salta il turno in Prigione."
    explode: La Dinamite esplode addosso a {seat}!
    pass-dynamite: La Dinamite passa a {target}.
    shuffle: Gli scarti rimescolati formano un nuovo mazzo.
    night: Cala la notte. Si rimescolano gli scarti e la banda si cura.
    new-event: "Nuovo evento: {event}."
    over-gang-dead: La banda è sgominata e lo Sceriffo è ancora in piedi.
    over-sheriff-dead: Lo Sceriffo è morto.
    ability: "{seat} · {gist}"
    no-reward: "Niente taglia per {seat}: in solitario, solo la banda pesca se uccide un Fuorilegge."

diagram:
  bang:
    distance: "Un esempio\nCon la Schofield lo Sceriffo ha gittata 2: i posti con il bersaglio. Il Mustang porta chi lo possiede da 2 a 3, fuori tiro."
    script: "Un esempio\nUn Fuorilegge ferito non ha nessuno a tiro, quindi il BANG! aspetta la Schofield. Poi tocca alla Birra. Il Mancato! resta per difendersi."
    top: cima
    bottom: fondo

rules:
  bang:
    goal: |-
      Lo scopo
      Giochi con lo Sceriffo e il Vice: la legge. Tre Fuorilegge e un Rinnegato, la banda, seguono un copione fisso. Vinci quando tutta la banda è morta, e perdi appena muore lo Sceriffo. Tutte le carte in mano sono scoperte. Solo l'ordine del mazzo è ignoto.
    turn: |-
      Il turno
      Prima si estrae per la Dinamite, poi per la Prigione, se le hai. Pesca due carte. Giocane quante vuoi, ma un solo BANG! Infine scarta le carte che superano le tue vite. Una carta marrone vale una volta; una blu resta in gioco, una per nome e una sola arma.
    distance: |-
      Distanza e gittata
      Conta i vivi fino al bersaglio, per la via più breve: un vicino è a distanza 1. Il suo Mustang aggiunge 1, il tuo Mirino toglie 1. Un BANG! richiede un bersaglio entro la tua gittata, che senza armi è 1. Panico! richiede distanza 1, con qualsiasi arma.
    shots: |-
      Colpi, ferite e Birra
      Un colpo toglie 1 vita se non viene schivato. Prima si provano i Barili, poi puoi giocare un Mancato! A 0 vite bevi le tue Birre per tornare a 1, se i vivi sono più di due. Altrimenti muori. Nessuno supera le vite con cui ha iniziato.
    script: |-
      Leggere le pile della banda
      La mano di uno della banda è una pila, e le carte nuove vanno in cima, a destra. La scorre dalla cima, gioca la prima carta che il copione permette e ricomincia finché può. Scarta dal fondo. I numeri sulle carte danno l'ordine, e la scritta dice chi attaccherà.
    enemies: |-
      I bersagli della banda
      Un Fuorilegge attacca lo Sceriffo, o il Vice se lo Sceriffo è fuori tiro; se spara al Vice, insiste su di lui per quel turno. Il Rinnegato attacca solo il Vice finché il Vice è vivo. Indiani!, Gatling e Dinamite si giocano sempre, chiunque ci rimetta.
    habits: |-
      Le abitudini della banda
      Rispondono sempre a Indiani! e Duelli, e schivano se hanno abbastanza Mancato! Bevono se feriti, passano ad armi con più gittata e imprigionano il Vice. Quando ti derubano, scegli tu cosa dare: prima dal tavolo, poi una carta blu dalla mano, poi una qualsiasi.
    deaths: |-
      Morti e consigli
      Chi della banda uccide un Fuorilegge pesca 3 carte; la legge non incassa taglie. Lo Sceriffo che uccide il Vice perde tutte le carte. Pensa prima ai Fuorilegge: il Rinnegato ignora lo Sceriffo finché il Vice è vivo. E coraggio: la prima partita di solito si perde.
intent:
  title: Il piano di {seat}
  coming-title: Che cosa si rischia
  rule: Vale per le carte visibili ora. Ognuno prima ne pesca di nuove, che possono cambiare tutto.
  none: Con queste non attacca
  at-sheriff: "Allo Sceriffo: {what}"
  at-deputy: "Al Vice: {what}"
  at-all: "A tutti: {what}"
  shots:
    one: "{count} colpo"
    other: "{count} colpi"
  many:
    one: "{count} attacco"
    other: "{count} attacchi"
  maybe: forse {what}
  depends: "{what}: dipende {causes}"
  on-draw: da una carta ancora da pescare
  on-test: da come va un'estrazione
  on-choice: dalla tua scelta
  coming-sheriff: "Lo Sceriffo rischia: {what}"
  coming-deputy: "Il Vice rischia: {what}"
  up-to: Fino a {what}
  maybe-tag: forse
  maybe-too: forse anche {what}
  pat-brennan: Furto
  hard-liquor: Bevuta
slip:
  no-heal: "{card} non ti servirebbe: non hai vite da recuperare."
  two-left: "{card} non fa nulla quando i vivi sono solo due."
  worse-gun: "{card} non è meglio dell'arma che sostituirebbe, {cards}."
  partner: "{target} è dalla tua parte. Giocare {card} lo stesso?"
  partner-too: "{card} colpisce anche i tuoi, e {target} non ha in mano nulla per rispondere."
  own-card: Così togli dal tavolo la tua carta {card}.
  helps-the-gang: "{card} aiuterebbe soltanto {target}, che è della banda."
  too-few: Per questo colpo servono {count} risposte e ne hai meno. La carta andrebbe sprecata.
  last-life: Questo colpo ucciderebbe {seat}, e puoi fermarlo.
  partner-robbed: "{card} colpisce anche i tuoi: {target} perderà una carta."
  partner-answers: "{card} colpisce anche i tuoi: {target} può perdere una carta o una vita."
  unplayed: Hai ancora qualcosa di utile da giocare. Finire il turno lo stesso?
  unanswered: Hai di che rispondere. Lasciar passare lo stesso?
