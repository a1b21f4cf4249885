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
    apache-kid: Nikdo jiný na něj nezahraje ani nepoužije károvou kartu, ani Indiány! V Duelu káry platí.
    belle-star: V jejím tahu karty vyložené před ostatními nic nedělají.
    bill-noface: Na začátku tahu si lízne jednu kartu a k ní další za každý život, který mu chybí.
    chuck-wengam: Ve svém tahu smí obětovat 1 život a líznout si dvě karty, kolikrát chce. Poslední život ne.
    doc-holyday: Jednou za svůj tah smí odhodit dvě karty a vystřelit na někoho v dostřelu. Nepočítá se to jako jeho BANG!
    elena-fuente: Výstřelu uhne kteroukoli kartou z ruky, jako by to bylo Vedle!
    greg-digger: Kdykoli zemře někdo jiný, doplní si 2 životy.
    herb-hunter: Kdykoli zemře někdo jiný, lízne si dvě karty.
    jose-delgado: Dvakrát za svůj tah smí odhodit z ruky modrou kartu a líznout si dvě karty.
    molly-stark: Mimo svůj tah si lízne za každou kartu z ruky, kterou dá na uhnutí, odpověď kartou BANG! či záchranu života. V Duelu až po jeho konci.
    pat-brennan: Místo lízání na začátku tahu si smí vzít do ruky jednu kartu vyloženou před někým jiným.
    pixie-pete: Na začátku tahu si lízne tři karty místo dvou.
    sean-mallory: Na konci tahu si nechá až deset karet, bez ohledu na životy.
    tequila-joe: Pivo mu doplní 2 životy místo 1.
    vera-custer: Před lízáním na začátku tahu zkopíruje schopnost jiné živé postavy. Má ji, dokud nekopíruje znovu.
  announce:
    apache-kid: Káry na něj neplatí
    belle-star: V jejím tahu cizí karty neplatí
    bill-noface: Líže 1 a další za každý zásah
    chuck-wengam: Mění 1 život za 2 karty
    doc-holyday: Mění 2 karty za výstřel
    elena-fuente: Výstřelu uhne jakoukoli kartou
    greg-digger: "Někdo zemře: doplní si 2 životy"
    herb-hunter: "Někdo zemře: líže 2 karty"
    jose-delgado: Mění modrou kartu za 2 nové
    molly-stark: Za kartu mimo tah líže novou
    pat-brennan: Místo lízání karta ze stolu
    pixie-pete: Líže o kartu víc
    sean-mallory: Nechá si až 10 karet
    tequila-joe: Pivo léčí 2 životy
    vera-custer: Kopíruje schopnost
