button:
  ride: Dlouhá jízda
unfinished:
  ride: Novou jízdou ukončíte tu rozehranou. Vyhrané přestřelky vám v záznamech zůstanou.
give-up:
  ride: Tím končí celá jízda. Vyhrané přestřelky vám v záznamech zůstanou.
ride:
  title: Dlouhá jízda
  pitch: Jedna dvojice, sedm přestřelek a první prohra je konec. Vyberte si bandu, utraťte odměnu a jeďte dál.
  caption: Dlouhá jízda, přestřelka {number}
  number: Jízda {number}
  money: "{amount} $"
  grade: Stupeň {number}
  learner: Učeň
  locked: Otevře se, až dojedete jízdu na stupni {number}.
  grade-note:
    learner: "Na učení: tahy lze vracet, i po prohře. Bandy jsou slabší, odměny {pay} a noční odpočinek léčí {life}."
    first: "Naostro: tahy nelze vracet, rada je ale povolena. Odměny jsou {pay} a noční odpočinek léčí {life}."
    harder: "Bandy jsou silnější než o stupeň níž a tahy nelze vracet. Odměny jsou {pay} a noční odpočinek léčí {life}."
  richest: "Jízd na tomto stupni: {count}. Nejbohatší dojetá vynesla {money}."
  furthest: "Jízd na tomto stupni: {count}. Nejdál do přestřelky {number}."
  any-number: Číslo jízdy, máte-li
  number-note: Pro novou jízdu nechte prázdné. S číslem od přítele dostanete stejné nabídky i rozdání.
  not-a-number: Číslo jízdy má nejvýše {most} číslic.
  start: Do sedel
  continue: "Pokračovat: přestřelka {number}"
  another: Nová jízda
  at-grade: Jet na stupni {number}
  same: Stejná jízda znovu
  last-table: Poslední přestřelka
  menu-rule: Jízda se ukládá po každé volbě.
  no-undo: Na jízdě nelze vracet tahy, jen na stupni Učeň.
  stop:
    1: Zpustlý ranč
    2: Sumčí brod
    3: Měděný vrch
    4: Černá hora
    5: Longhorn
    6: Kaňon ozvěn
    7: Hranice
  choose-sheriff: Vyberte si šerifa. Když padne, jízda končí.
  choose-deputy: Vyberte si pomocníka. Hrajete za oba.
  replace: Než pojedete dál, potřebujete nového pomocníka.
  brings: Přidá do měšce {money}
  brings-nothing: Peníze nepřinese
  volunteers: Pojede zadarmo
  asks: Chce {money}
  swear-in: Připnout hvězdu
  carries: Každou přestřelku začíná s
  on-table: Začíná ve hře
  in-hand: Začíná v ruce
  on-table-rule: Na začátku každé přestřelky je ve hře.
  in-hand-rule: Na začátku každé přestřelky je v ruce navíc.
  store: Obchod. Co koupíte, máte v každé další přestřelce, dokud majitel žije.
  buy-for: Kdo ji dostane?
  sold-sheriff: Má ji šerif
  sold-deputy: Má ji pomocník
  replaces: "Zbraň může mít každý jen jednu, o tuhle tedy přijdete: {card}."
  doctor: Doktor
  doctor-rule: Vyléčí 1 život za {money}. Každý život je i karta do příští úvodní ruky.
  heal-sheriff: Léčit šerifa
  heal-deputy: Léčit pomocníka
  hire: "Najmout za pomocníka: {money}"
  hire-rule: Přijde s plnými životy a převezme hvězdu i výbavu. Dosavadní pomocník jede domů.
  hired: Váš nový pomocník
  why:
    money: Málo peněz
    unhurt: Není co léčit.
    hired: Pomocníka jste právě najali.
    full: Každý unese nejvýše {count} kusů výbavy.
  take-back: "Vzít zpět: {what}"
  to-posters: K zatykačům
  to-store: Zpět do obchodu
  other-posters: Ostatní zatykače
  board: Vyberte si zatykač. Čím nebezpečnější banda, tím vyšší odměna.
  wanted: HLEDÁ SE
  gang-of: "Členů: {count}"
  danger: Nebezpečí
  bounty: Odměna
  local-rule: Místní pravidlo
  armed: Čekají na vás
  jailed: Za mřížemi
  armed-rule: "Banda má od začátku ve hře: {cards}."
  wounded: Zranění
  wounded-rule: "Každému z bandy na začátku chybí životy: {count}."
  new: Novinka
  seats: Kdo kde sedí
  ride-in: Vyrazit
  ride-on: Vyzvednout {money}
  story: Konec cesty
  arriving: "{place}: přestřelka {number} ze {total}"
  into-town: Do města
  paid: "{gang}: odměna {money}"
  rested: Po noci už nikdo nemá žádné zranění.
  still-hurt: "Noční odpočinek léčí {life}. Ostatní zranění zůstanou, dokud nezaplatíte doktora."
  fallen: "{seat} leží v hrobě i s výbavou pomocníka. Je třeba najít náhradu."
  news:
    events: "Odteď nově: zatykač může uvádět událost. Ta po celou přestřelku mění jedno pravidlo, bandě stejně jako vám, a je stále vidět nahoře u stolu."
    boss: Tenhle kraj drží dva bossové, každý na svém území. Porazte jednoho z nich a cesta je volná.
    last: "Poslední přestřelka, proti bossovi. Utraťte všechno: počítají se odměny, ne to, co zbude v měšci."
    dodge-city: "Odteď nově: karty a postavy z Dodge City. Zelená karta se vykládá, je připravena od dalšího tahu a funguje jednou. Některé hnědé stojí další kartu z ruky. Každou vysvětlíme, až na ni narazíte."
  first-met: "Novinka: {card}. {rule}"
  finished: Projeli jste celou cestu!
  lost: "Tady jízda končí: {place}"
  lost-note: Stejná jízda má stejné zatykače i zboží, takže příště to můžete zkusit jinudy.
  opens: Máte otevřený stupeň {number}.
  top-grade: Těžší stupeň není. O téhle jízdě se bude zpívat.
  earned: "Odměny: {money}"
  line: "Sixgun Saloon, Dlouhá jízda {number}, {grade}: {won} ze {total} přestřelek, {money}."
  copy: Zkopírovat příteli
  copied: Zkopírováno
  not-copied: Schránka nefunguje
  poster:
    dry-gulch: Banda ze Suché rokle
    saddle-sore: Otlačení
    night-owls: Noční sovy
    powder-monkeys: Pracháři
    jailbirds: Trestanci
    horse-thieves: Zloději koní
    moonshiners: Paliči
    claim-jumpers: Lupiči nalezišť
    hotheads: Horké hlavy
    false-preachers: Falešní kazatelé
    well-poisoners: Traviči studní
    hexed: Prokletí
    gun-runners: Pašeráci zbraní
    choirboys: Ministranti
    tin-men: Plecháči
    knife-throwers: Uprchlí cirkusáci
    midnight-riders: Půlnoční jezdci
    bushwhackers: Záškodníci
    rustlers: Zloději dobytka
    sharpshooters: Ostrostřelci
    trick-shots: Kejklíři s kolty
    feuders: Rozhádaný klan
    crooked-court: Křivý soud
    lazarus: Lazarova banda
    butcher: Řezník z dolu
    ironsides: Starý Železňák
    undertaker: Hrobař
    river-queen: Královna řeky
    good-doctor: Hodný doktor
    colonel: Plukovník
  crime:
    dry-gulch: Za přepadení poštovního dostavníku a čtení cizích dopisů.
    saddle-sore: Za loupež v bance, která palbu opětovala.
    night-owls: Za vybrání všech kurníků mezi soumrakem a svítáním.
    powder-monkeys: Za otevření trezoru a tří sousedních domů.
    jailbirds: Za útěk z vězení, zatím jen napůl hotový.
    horse-thieves: Za krádež soudcova koně i se soudcem.
    moonshiners: Za pálenku, ze které se celý kraj dodnes vyspává.
    claim-jumpers: Za nález zlata v cizích brašnách.
    hotheads: Za to, že nejdřív střílejí a potom střílejí znovu.
    false-preachers: Za zavření saloonu a útěk se sbírkou.
    well-poisoners: Za osolení všech studní a následný prodej vody.
    hexed: Za vyloupení hrobu, který je prosil, ať to nedělají.
    gun-runners: Za to, že armádě prodali její pušky a nejlepší si nechali.
    choirboys: Za krádež kostelního zvonu během mše.
    tin-men: Za to, že sebrali všechna kamna ve městě a oblékli si je.
    knife-throwers: Za číslo, ze kterého se žádný dobrovolník nevrátil.
    midnight-riders: Za jedenáct nájezdů, při nichž nikdo nezahlédl jedinou tvář.
    bushwhackers: Za to, že číhají za každým balvanem u cesty kaňonem.
    rustlers: Za to, že chytí do lasa vše, co není přibité.
    sharpshooters: Za sestřelení korouhvičky v sousedním okrese.
    trick-shots: Za jedinou kulku, která rozbila devět oken a piano.
    feuders: Za čtyřicet let msty kvůli jedné půjčené mule.
    crooked-court: Za to, že pocestné pokutují o celý majetek, protože ho mají.
    lazarus: Za odchod z vlastního pohřbu, a to dvakrát.
    butcher: Do dolu U mrtvé muly za ním sfáralo třicet mužů. Vrátila se jen mula.
    ironsides: Ukradl pancéřový vlak. Ten teď jezdí včas, aby vás oloupil.
    undertaker: Svou bandu pohřbívá na vlastní náklady, a ona dál chodí do práce.
    river-queen: Vyhrála v kartách parník a s ním i řeku. Balíček si nikdo netroufl prohlédnout.
    good-doctor: Ordinuje ve staré misii, přesně v poledne. Na kontrolu ještě nikdo nemusel.
    colonel: Obsadil pohraniční pevnost, sám se povýšil a zavedl předpis, že každý střílí dvakrát.
  buried: Už je pod drnem, takže začíná jako mrtvá postava.
  empty-handed: Banda začíná bez karet v ruce.
  restless: Už je pod drnem, ale tady mrtví vstávají.
  on-table-ready: Začíná připravená
  first-met-at: "Novinka: {card} ({seat}). {rule}"
  was-buried: Už pod drnem
  replaced: Vyměněno za jinou zbraň
  first-board: "Vyberte si zatykač. Peníze vám zůstanou: první obchod je až po této přestřelce."
  may-undo: Učeň může prohru vrátit. Odchodem od stolu jízda končí.
