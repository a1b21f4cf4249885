# Ca$h 'n Gun$.
cash:
  gangster:
    fox: Liška
    bull: Býk
    mouse: Myšák
    viper: Zmije
    owl: Sova
    peacock: Páv
  temper:
    fox: Zpočátku blafuje a ostré si šetří na konec.
    bull: Střílí brzy a couvání nesnáší.
    mouse: Kryje se při prvním náznaku potíží.
    viper: Nikdy nezapomene, kdo mířil jejím směrem.
    owl: Počítá každou kulku a máloco nechá náhodě.
    peacock: Nesnese pohled na nikoho bohatšího.
  card:
    click: Cvak
    bang: Bang!
    triple: Trojitý Bang!
  rule:
    click: Prázdná zbraň a čirý blaf. Na začátku jich máte pět.
    bang: Zraní váš cíl, který v tomto kole nedostane podíl. Na začátku máte dva.
    triple: Střílí dřív než každý Bang!, takže zraněný cíl už svůj nevypálí. Máte jen jeden.
  a-power: Schopnost
  power:
    kid: Mladej
    cunning: Filuta
    unbreakable: Nezmar
    dragon-skin: Dračí kůže
    super-coward: Strašpytel
    undertaker: Hrobník
    specialist: Specialista
    tough: Drsňák
    insane: Šílenec
    second-gun: Druhá zbraň
  effect:
    kid: Míříte jako poslední, až když vidíte, kam míří ostatní.
    cunning: Nabíjíte jako poslední, až když vidíte, kam všichni míří.
    unbreakable: Zabije vás až čtvrté zranění, ne třetí.
    dragon-skin: Za kolo utrpíte nejvýše jedno zranění.
    super-coward: "Každý žeton hanby vám na konci 5\_000\_$ vynese, místo aby vás je stál."
    undertaker: "Na konci získáte 10\_000\_$ za každého mrtvého gangstera."
    specialist: Když váš Trojitý Bang! vystřelí na někoho, kdo zůstal, smíte jednou za hru odhodit jinou kartu a vzít si ho zpět.
    tough: Jednou za hru si vezmete podíl i po couvnutí nebo zranění.
    insane: Jednou za hru vytáhnete při míření granát. Zraní-li vás v tom kole, zraní to všechny, kdo ještě stojí, a lup se nedělí.
    second-gun: Když zemře první gangster, vezmete si jeho karty. Od té doby nabíjíte dvě zbraně a oběma míříte.
  a-secret: Tajemství
  secret:
    cop: Polda
    gangster: Gangster
  secret-rule:
    cop: Pracujete v utajení. Až dostanete telefon, zavolejte. Po třech hovorech přežijte 8. kolo a výhra je jen vaše.
    gangster: Polda nejste. Odhalte ho podle toho, kdo měl telefon, když se volalo, a zastavte ho.
  godfather: Kmotr
  godfather-rule: Každé kolo otočí pět bankovek a počítá do tří. Nikomu nestraní.
  round: Kolo {number} / {total}
  loot: Lup
  left-over: "{money} zůstává na stole"
  loot-rule: Kdo zůstane a není zraněn, dostane stejný podíl. Nerozměňuje se, takže co nejde rozdělit, zůstává do dalšího kola.
  telephone: Telefon
  telephone-rule: Před dělením koluje mezi těmi, kdo berou podíl. Polda může zavolat. Všichni se dozvědí, zda se volalo, ale ne kdo. Polda, který zavolá třikrát a přežije, vyhrává sám.
  telephone-boxed: "Pravidla z krabice: po 6. kole se nevolá a polda jinak vyhrát nemůže."
  calls: "Hovory: {count} ze 3"
  called: "Hovor v kole {number}, telefon drželi: {seats}."
  standing: "Peníze: {money}\nZranění: {wounds}. Hanba: {shame}."
  seen: "Dosud odkryté karty: {cards}."
  none-seen: Zatím žádné odkryté karty.
  at: "{seat} › {target}"
  unload: Změnit kartu
  pull-grenade: Vytáhnout granát
  pocket-grenade: Schovat granát
  count:
    1: Raz…
    2: Dva…
    3: Tři!
  shout:
    click: Cvak
    wasted: Nazmar
    wound:
      one: Zranění!
      few: "{count} zranění!"
      other: "{count} zranění!"
    death: Smrt!
    grenade: Granát!
    withdraw: Beze mě!
    join: Já taky!
    swap: Přebito
    second-gun: Druhá zbraň
  note:
    load: Každá karta je na jedno použití. Nikdo neví, zda máte nabito, takže i prázdná zbraň nažene strach.
    aim: Kdo couvne nebo je zraněn, nedostane podíl, a na vás zbude víc.
    loaded: "Nabito: {cards}."
    aimed-at: "Míří na vás: {seats}."
    unaimed: Nikdo na vás nemíří.
    nerve: "Zůstaňte kvůli podílu a riskujte zranění, nebo couvněte: hanba stojí 5\_000\_$."
    nerve-coward: "Zůstaňte kvůli podílu a riskujte zranění, nebo couvněte: hanba vám vynese 5\_000\_$."
    swap: Odhoďte jednu kartu a Trojitý Bang! se vám vrátí. Jde to jednou za hru.
    share: I tak se můžete přidat k dělení. Jde to jednou za hru.
    call: Všichni se dozvědí, že se volalo a kdo měl telefon, ale ne kdo volal.
    telephone: Volat může jen polda. Pošlete telefon dál.

reckoning:
  money: Peníze
  shame: Hanba
  burials: Pohřby
  total: Celkem
  cop: Polda
  dead: "Po smrti: bez peněz i bodů"

prompt:
  cash:
    load: "Nabijte zbraň tajnou kartou."
    aim: "Zvolte, na koho namíříte."
    nerve: "Zůstat, nebo couvnout?"
    swap: "Chcete zpět svůj Trojitý Bang?"
    share: "Vezmete si přesto podíl?"
    call: "Máte telefon. Zavoláte na stanici?"
    telephone: "Máte telefon."
    watching-load: Gangsteři nabíjejí a míří.
    watching-kid: Mladej míří.
    watching-cunning: Filuta nabíjí.
    watching-nerve: Kdo zůstane a kdo couvne?
    watching-shoot: Padají výstřely.
    watching-powers: Nějaké schopnosti?
    watching-telephone: Telefon koluje.
    watching-over: Hra skončila.

why:
  none-left: Takovou kartu už nemáte.
  unload: Chcete-li nabít jinou, zvolte nejdřív „Změnit kartu“.
  loaded: Nabíjí se jen na začátku kola.

  aim-now: Už je nabitá jiná karta. Zvolte, na koho zamíříte.
  drop-on-a-gangster: Zatím není nic nabito. Pusťte kartu na gangstera, nebo na ni klikněte.
event:
  cash:
    round: Kolo {number}
    loot: Lup činí {money}.
    load: "{seat} nabíjí kartu {card}."
    count: Raz, dva, tři!
    aims: "Míří: {pairs}."
    grenade: "{seat} vytahuje granát!"
    power: "{seat} odhaluje schopnost: {power}."
    withdraw:
      one: "{seats} s hanbou couvá."
      few: "{seats} s hanbou couvají."
      other: "{seats} s hanbou couvají."
    all-stay: Nikdo necouvá.
    triples: Bang! Bang! Bang! {pairs}.
    bangs: Bang! {pairs}.
    clicks: "Bez následků: {cards}."
    blast: "{seat} pouští granát a ten vybuchuje! Lup se toto kolo nedělí."
    wound:
      one: "{seat} utrpí {count} zranění."
      few: "{seat} utrpí {count} zranění."
      other: "{seat} utrpí {count} zranění."
    death: "{seat} umírá."
    second-gun: "{target} končí, zbraň a karty bere {seat}."
    any-powers: Nějaké schopnosti?
    swap: "{seat} si bere zpět Trojitý Bang!"
    join: "{seat} se přesto přidává k dělení."
    ring: "Telefon koluje: {seats}."
    call: "Někdo zavolal policii! Hovory: {count} ze 3."
    no-call: Nikdo nevolal.
    split:
      one: "{seats} bere {money}."
      few: "{seats} berou po {money}."
      other: "{seats} berou po {money}."
    no-split: O lup se dělí {seats}, ale bankovky nevyjdou rovným dílem a nerozměňuje se. Lup zůstává na stole.
    over-richest: Noc patří nejbohatšímu gangsterovi, který přežil.
    over-tie-break: Skóre je shodné, a tak rozhoduje méně hanby a pak více zranění.
    over-shared: Stejné skóre, hanba i zranění, a tak je výhra společná.
    over-survivor: Naživu zůstal jediný gangster.
    over-nobody: Nepřežil žádný gangster.
    over-cop: Polda v utajení třikrát zavolal a dožil se zátahu.
    no-split-nobody: Nemá se kdo dělit, a tak lup zůstává na stole.

diagram:
  cash:
    split: "Dělení\nTři gangsteři zůstali bez zranění a každý bere 20\_000\_$; kdo couvl, nedostane nic. Nerozměňuje se, takže 5\_000\_$ zůstává do dalšího kola."

rules:
  cash:
    goal: |-
      Cíl hry
      O lup se hraje osm kol a vyhrává nejbohatší gangster, který přežije. Každý žeton hanby stojí na konci 5 000 $. Třetí zranění zabíjí a mrtví o peníze přijdou. Při shodě rozhoduje méně hanby a pak více zranění. Jediný přeživší vyhrává ihned.
    load: |-
      Nabít a zamířit
      Každé kolo přibude k lupu pět bankovek. Všichni nabijí jednu tajnou kartu: máte pětkrát Cvak, dvakrát Bang! a jeden Trojitý Bang!, vše na jedno použití. Na tři každý namíří na jiného gangstera.
    nerve: |-
      Zůstat, nebo couvnout
      Každý, na koho se míří, se tajně rozhodne. Když couvnete, nikdo vás nezasáhne, ale dostanete žeton hanby, vaše karta přijde nazmar a podíl nemáte. Pak střílí každý Trojitý Bang! Nakonec vystřelí Bang! ti, kdo zůstali a ještě nejsou zraněni.
    split: |-
      Dělení
      O lup se dělí ti, kdo zůstali a v tomto kole nebyli zraněni. Každý dostane stejně: tolik, kolik lze všem vyplatit bez rozměňování. Zbytek zůstane na stole do dalšího kola.
    powers: |-
      Zvláštní schopnosti
      S touto volbou má každý schopnost, tajnou do chvíle, než se projeví. Hraje-li u obrazovky víc lidí, hra se po střelbě zeptá „Nějaké schopnosti?“, pokud někdo z nich může být Specialista nebo Drsňák a má co použít. Jmenuje je všechny, a tak nikoho neprozradí.
    cop: |-
      Polda v utajení
      S touto volbou je jeden z vás polda. Před každým dělením koluje telefon mezi těmi, kdo zůstali bez zranění, a polda může zavolat. Všichni se dozvědí, zda se volalo, ale ne kdo. Polda, který třikrát zavolal a přežil 8. kolo, vyhrává sám.
    boxed: |-
      Pravidla z krabice
      Couvnout smí každý, i když na něj nikdo nemíří, a karta namířená na toho, kdo couvl, se neodkrývá. Po 6. kole se nevolá. Polda nikdy nevyhrává díky penězům, a dostane-li po třetím hovoru dva žetony hanby, nevyhrává vůbec.
    screen: |-
      U jedné obrazovky
      Než se ukáže cokoli tajného, opona každého vyvolá jménem. Přetáhněte kartu na gangstera; než opona spadne, lze to vzít zpět. Při volbě zůstat či couvnout a u telefonu každý stiskne jednu ze svých dvou kláves, zatímco kmotr počítá. Platí poslední stisk před „tři“ a obrazovka ukáže jen to, kdo už stiskl.
