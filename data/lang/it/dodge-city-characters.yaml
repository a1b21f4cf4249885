# The characters of Dodge City.
bang:
  character:
    apache-kid: Apache Kid
    belle-star: Belle Star
    bill-noface: Bill Noface
    chuck-wengam: Chuck Wengam
    doc-holyday: Doc Holyday
    elena-fuente: Elena Fuente
    greg-digger: Greg Digger
    herb-hunter: Herb Hunter
    jose-delgado: José Delgado
    molly-stark: Molly Stark
    pat-brennan: Pat Brennan
    pixie-pete: Pixie Pete
    sean-mallory: Sean Mallory
    tequila-joe: Tequila Joe
    vera-custer: Vera Custer
  ability:
    apache-kid: Nessun altro può giocare o usare carte di quadri su di lui, nemmeno Indiani! In un Duello i quadri valgono.
    belle-star: Nel suo turno, le carte che gli altri hanno in gioco non hanno effetto.
    bill-noface: A inizio turno pesca una carta, più una per ogni vita che gli manca.
    chuck-wengam: Nel suo turno può cedere 1 vita per pescare due carte, quante volte vuole. Mai l'ultima vita.
    doc-holyday: Una volta nel suo turno può scartare due carte per sparare a qualcuno entro la gittata. Non consuma il suo unico BANG!
    elena-fuente: Schiva un colpo con qualsiasi carta della mano, come se fosse un Mancato!
    greg-digger: Recupera 2 vite ogni volta che muore qualcun altro.
    herb-hunter: Pesca due carte ogni volta che muore qualcun altro.
    jose-delgado: Due volte nel suo turno può scartare una carta blu dalla mano per pescarne due.
    molly-stark: Fuori turno pesca una carta per ognuna che usa dalla mano per schivare, rispondere con un BANG! o salvarsi. In un Duello, solo alla fine.
    pat-brennan: Invece di pescare a inizio turno, può prendere in mano una carta che un altro ha in gioco.
    pixie-pete: A inizio turno pesca tre carte invece di due.
    sean-mallory: A fine turno tiene fino a dieci carte, qualunque sia il numero delle sue vite.
    tequila-joe: Una Birra gli ridà 2 vite invece di 1.
    vera-custer: Prima di pescare a inizio turno, copia l'abilità di un altro personaggio vivo. La tiene finché non copia di nuovo.
  announce:
    apache-kid: Immune alle carte di quadri
    belle-star: Nel suo turno ignora le carte altrui
    bill-noface: Pesca 1, più 1 per ferita
    chuck-wengam: Scambia 1 vita con 2 carte
    doc-holyday: Scambia 2 carte con un colpo
    elena-fuente: Schiva con qualsiasi carta
    greg-digger: "Muore qualcuno: recupera 2 vite"
    herb-hunter: "Muore qualcuno: pesca 2 carte"
    jose-delgado: Una carta blu per 2 nuove
    molly-stark: Rimpiazza le carte usate fuori turno
    pat-brennan: Una carta in gioco invece di pescare
    pixie-pete: Pesca 1 carta in più
    sean-mallory: Tiene fino a 10 carte
    tequila-joe: La Birra cura 2 vite
    vera-custer: Copia un'abilità
