puzzle:
  idea:
    take-back: Ne každá karta, kterou se vyplatí vzít, leží před někým jiným.
    sacrifice: Zákon může zvítězit, i když se toho jeden jeho strážce nedožije.
    patch-up: Za tuhle výhru zákon zaplatí krví. Podívejte se, kdo jí má dost.
    lost-duel: I souboj, který prohrajete, může vítěze přijít draho.
    last-two: Přijde chvíle, kdy se u baru přestane nalévat.
    event-move: Událost vám dává možnost, která není na žádné z vašich karet.
    gun-swap: Jedna zbraň na celou práci nestačí.
    inherit: Kdo padne, může vám něco odkázat.
    event: Jindy by to nevyšlo, tak si přečtěte událost.
    chain: Jedna krádež může vést k další.
    sure-pick: Tahat naslepo není risk, když už není z čeho vybírat.
    ability: Vaše postava umí něco, co vaše karty ne.
    borrow: Užitečné karty nemá jenom banda.
    closing-in: Prázdná židle se do vzdálenosti nepočítá.
    stolen-gear: Něco z toho, co má banda na stole, by se víc hodilo vám.
    stolen-attack: Jedna z karet, které potřebujete, ještě není vaše.
    drain: Každý BANG! může banda odhodit jen jednou.
    price: Rozmyslete si, bez které karty se obejdete.
    scavenger: Někdo z bandy může na smrti u tohoto stolu vydělat.
    immune: Tentokrát záleží i na tom, co mají vaše karty v rohu.
    unhorse: Někdo je blíž, než se zdá.
    barrel: Výstřel, který může zastavit náhoda, není jistý.
    duel-ammo: BANG! se může hodit, i když ho nevystřelíte.
    sidestep: Ne každou obranu je nutné prorazit.
    plain: Spočítejte životy a obranu bandy a na všechno si najděte kartu.
  title:
    take-back: Karta zpátky
    sacrifice: Nejvyšší oběť
    patch-up: Nejdřív obvazy
    lost-duel: Prohrou k výhře
    last-two: Zavírací hodina
    event-move: Mistrovská rána
    gun-swap: Dvě pouzdra
    inherit: Dědictví
    event: Dnes platí jiná pravidla
    chain: Zloděj na zloděje
    sure-pick: Najisto
    ability: Skrytý talent
    borrow: Od čeho jsou přátelé
    closing-in: Kruh se stahuje
    stolen-gear: Cizí výstroj
    stolen-attack: Jejich vlastní zbraní
    drain: Došly náboje
    price: Správná cena
    scavenger: Žádná kořist
    immune: Pozor na barvu
    unhorse: Není kam se schovat
    barrel: Nic nenechat náhodě
    duel-ammo: Šetřete střelivem
    sidestep: Zadními vrátky
    plain: Čistá práce
