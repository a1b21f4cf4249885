badge:
  two-birds:
    name: Dvě mouchy
    dare: Zabijte dva z bandy v jednom tahu a vyhrajte.
    tip: Srazte dva z nich na jeden život. Karta, která útočí na všechny, pak může dorazit oba.
  last-bullet:
    name: Poslední kulka
    dare: Vyhrajte se šerifem na posledním životě.
    tip: Počítá se jen šerifův život na úplném konci. Když už máte výhru v ruce, nechte Pivo být.
  teetotal:
    name: Abstinent
    dare: Vyhrajte bez Piva i jiného pití.
    tip: Šerif ani pomocník nesmí zahrát kartu, která léčí. Umírající vypije Pivo sám, tak ho včas odhoďte.
  high-noon-duel:
    name: Tváří v tvář
    dare: Zabijte posledního z bandy v Duelu.
    tip: Schovejte si Duel na konec. Všechny karty vidíte, tak si před výzvou spočítejte karty BANG!
  not-a-scratch:
    name: Ani škrábnutí
    dare: Vyhrajte bez jediného zranění pomocníka.
    tip: Nechte mu v ruce Vedle! i BANG! a sledujte záměry bandy. Ve Volné hře mu vyberete postavu i místo.
  full-jail:
    name: Plná šatlava
    dare: Držte dva z bandy naráz ve svém Vězení a vyhrajte.
    tip: Vězení zmizí, jakmile je vězeň na tahu. První si schovejte a zahrajte obě naráz.
  plain-colt:
    name: Starý kolt
    dare: Vyhrajte úroveň 2 či vyšší a nevyložte žádnou zbraň.
    tip: Bez zbraně dostřelíte jen na sousedy, ale s každým padlým se kruh zmenšuje. Rose Doolan dohlédne dál.
  seven-suns:
    name: Sedm sluncí
    dare: Dohrajte hru dne sedm dní po sobě.
    tip: Na výsledku nezáleží. Každou hru začněte v její den a dohrajte ji. Ukazatel měří vaši nejdelší řadu.
  full-posse:
    name: Všechny klobouky
    dare: Vyhrajte s každou z 25 postav v roli šerifa.
    tip: Postavy ve statistikách ukazují, kdo ještě nevyhrál jako šerif. Ve Volné hře si se zapnutým Dodge City vyberete kohokoli.
  long-rider:
    name: Jezdec
    dare: Dokončete Dlouhou jízdu na stupni 1 či vyšším.
    tip: Ukazatel měří, kolik přestřelek jste nejvíc vyhráli v jedné jízdě. Cvičný stupeň se nepočítá.
  top-rung:
    name: Na vrcholu
    dare: Vyhrajte na poslední zastávce stezky.
    tip: Každá výhra na stezce otevře další zastávku. Ukazatel měří nejvyšší, kterou jste vyhráli.
  living-legend:
    name: Živá legenda
    dare: Dokončete Dlouhou jízdu na stupni 5.
    tip: Každá dokončená jízda otevře další stupeň. Ukazatel měří nejvyšší, který jste dokončili.
  barefaced:
    name: Drzé čelo
    dare: Dvakrát soupeře blafem nalákejte na Úder a vyhrajte.
    tip: Položte svůj Úder a vsaďte tolik, abyste na něj došli. Blaf vyjde, když soupeř přihodí a pak otočí Úder.
  clean-sweep:
    name: Čistý štít
    dare: Vyhrajte bez ztráty jediné karty.
    tip: Vyhrajte každé kolo. Nejlépe to jde proti soupeři, jehož zvyk už znáte.
  deep-water:
    name: Hluboká voda
    dare: Splňte sázku 4 či vyšší a vyhrajte.
    tip: Než vsadíte, položte několik bezpečných karet. Pamatujte si, co jste viděli v řece.
  running-on-fumes:
    name: Z posledních sil
    dare: Vyhrajte s energií 3 nebo nižší.
    tip: Každá Past, kterou otočíte, stojí 3 body energie, i vaše vlastní. Čtvrtá už může být poslední.
  comeback:
    name: Velký obrat
    dare: Vyhrajte s jednou kartou proti třem či čtyřem.
    tip: Nikdy hru nevzdávejte. V tu chvíli znáte tři karty v řece, protože byly vaše.
  last-rival:
    name: Šampion
    dare: Porazte posledního z pěti soupeřů.
    tip: Čekají pod tlačítkem Soupeři na plakátu hry Showdown. Každý z prvních čtyř má zvyk, který lze odhalit.
  inside-job:
    name: Krtek
    dare: Jako polda třikrát zavolejte, přežijte a vyhrajte.
    tip: Před hrou zapněte poldu v utajení a doufejte, že to padne na vás. Telefon dostane jen ten, kdo zůstane a není zasažen.
  stitched-up:
    name: Samý steh
    dare: Vyhrajte jediné zranění od smrti.
    tip: Třetí zranění zabíjí, pokud schopnost neříká jinak. Riskujte brzy a počítejte, kolik ran ostatním zbývá.
  nerves-of-steel:
    name: Nervy z oceli
    dare: Vyhrajte a ani jednou necouvněte.
    tip: Pět z osmi karet každého hráče je Cvak. Ukažte na gangstera a uvidíte, které karty už odkryl.
  empty-threat:
    name: Planá hrozba
    dare: Třikrát zůstaňte, zažeňte někoho kartou Cvak a vyhrajte.
    tip: "Kartou Cvak miřte na ty, kdo se mají nejvíc čeho bát: na zraněné a na ty, na které zamíří i ostatní."
  chicken-dinner:
    name: Bohatý zbabělec
    dare: Třikrát couvněte, a přesto vyhrajte jako nejbohatší.
    tip: Couvejte, když je lup malý, a zůstaňte, když je velký. Se zapnutými schopnostmi vám jedna za hanbu dokonce platí.
  lions-share:
    name: Lví podíl
    dare: Shrábněte lup celého kola jen pro sebe.
    tip: V jednom kole musíte zůstat stát jako jediní. Nejsnáz to jde u malého stolu. Hru vyhrát nemusíte.
button:
  badges: Odznaky
  characters: Postavy
records:
  fights: Přestřelky Dlouhé jízdy
badges:
  count: Získáno {earned} z {total}
  earned: Získáno
  reading: "Procházím staré hry: {done} z {total}"
  clean: "Získáno čistě: nové rozdání, bez vracení tahů a bez rad."
  not-clean: Získejte ho v novém rozdání, bez vracení tahů a bez rad, a přibude i tato stuha.
  proviso:
    bang: Na Dlouhé jízdě platí jen v přestřelce, kterou všech šest začíná s plnými životy.
careers:
  count: Výhra s {won} z {total}
  won-as:
    sheriff: Výhra v roli šerifa
    deputy: Výhra v roli pomocníka
  as:
    sheriff: Jako šerif
    deputy: Jako pomocník
    outlaw: V bandě
  met: Setkání
  beaten: Vaše výhry
  quickest: Nejrychlejší výhra
  hardest: Nejtěžší výhra
  partner: Nejlepší parťák
  no-quickest: Zatím žádná. Ve Volné hře si můžete vybrat kteroukoli postavu.
  no-hardest: Zatím žádná. Přestřelky Dlouhé jízdy se sem nepočítají.
  no-partner: Zatím žádný. Rozhoduje počet společných výher.
  together: "výhry: {won} z {played}"
  their-page: Otevřít
  level: Úroveň {level}
  night: noc
  wanted: nejhledanější
