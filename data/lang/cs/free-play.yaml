# Free play's sets and seats, and the rule book's sections on the expansions.
set:
  heading: "Rozšíření"
  base: "Základní hra"
  dodge-city: "Dodge City"
  dodge-city-note: "Dalších 40 karet, mezi nimi zelené, a 15 nových postav."
  high-noon: "Pravé poledne"
  high-noon-note: "13 událostí. Každá na kolo změní pravidla a poslední ubírá životy všem."
  fistful: "Hrst karet"
  fistful-note: "15 divočejších událostí, často s volbou. Lze je smíchat s Pravým polednem."
seating:
  heading: "Místa"
  note: "Zvolte místo a určete, kdo na něm sedí nebo kde sedí pomocník."
  title: "Kdo kde sedí"
  seat: "Místo {number}"
  any: "Kdokoli"
  any-rule: "O tomto místě rozhodne rozdání. Ukažte na portrét a uvidíte schopnost. Místa se počítají od šerifa po směru hodin."
  deputy: "Místo pomocníka"
  anywhere: "Kdekoli"
  done: "Hotovo"
rules:
  bang:
    dodge-city: "Dodge City\nZelenou kartu vyložíte na stůl a je připravena od příštího tahu kteréhokoli hráče. Platí jednou: obranná zastaví výstřel, ostatní použijete ve svém tahu. Některé hnědé karty stojí další kartu z ruky. Žádný z nových výstřelů se nepočítá jako váš jediný BANG! Volitelná schopnost má tlačítko."
    events: "Události\nS Pravým polednem nebo Hrstí karet začíná každý šerifův tah kromě prvního novou událostí. Nahradí předchozí a platí i pro bandu. Vždy vidíte tu příští i počet zbylých. Poslední zůstane až do konce. S oběma sadami se z nich vylosuje dvanáct událostí a jedna ze dvou posledních karet."
    new-habits: "Banda a rozšíření\nČlen bandy nejdřív použije připravené zelené karty, pak hraje ze své hromádky, pak zkusí odstřel nebo odraženou střelu, dovolí-li to událost, a nakonec použije schopnost. Zelenou kartu vyloží vždy a platí odspodu hromádky. Proti výstřelu dá Vedle! nebo Úhyb dřív než zelenou obranu."
button:
  leave-lesson: Opustit lekci
