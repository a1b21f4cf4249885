# Raincheck: Showdown.
showdown:
  robot:
    teal: Rezoun
    magenta: Neon
  card:
    hit: Úder
    beartrap: Past
    blank: Prázdno
    battery: Baterie
  short:
    hit: Ztráta kola
    beartrap: −3 energie
    blank: Nic
    battery: +1 energie
  rule:
    hit: Kdo ho otočí, končí a prohrává kolo, i kdyby byl jeho vlastní.
    beartrap: Kdo ji otočí, ztratí 3 body energie a otáčí dál.
    blank: Nic se nestane. Tuto kartu otočíte bez rizika.
    battery: Kdo ji otočí, získá 1 bod energie, nejvýše do 10.
  lost: Vaše v řece
  last-card: Poslední karta!
  flip: Otočit
  flipping: Otáčí {seat}
  round-over: Kolo skončilo
  flipped: "Otočeno: {count} / {bid}"
  raise: Přihodit
  bid-of: Vsadit {count}
  bid-own: Nepřihodí-li soupeř, otáčíte jen ze své hromádky.
  bid-beyond: Nepřihodí-li soupeř, otočíte celou svou hromádku a pak ještě {count} z jeho hromádky nebo z řeky.
  bid-all: Výš vsadit nelze, takže otáčíte hned.
  bid-bluff: Narazíte na vlastní Úder.
  fold-rule: Otáčet bude soupeř. Když sázku splní, přijdete o kartu vy. Když narazí na Úder, přijde o ni on.
  stakes: Prohrané kolo stojí kartu. Kdo ztratí všechny čtyři, prohrál hru.
  stakes-bid: "{seat}: otočit {count} bez Úderu, nebo přijít o kartu."
  own-stack: Leží lícem dolů. Vidíte je jen vy.
  in-hand: "V ruce: {count}"
  standing: "Energie: {energy}. Karty: {cards}."
  energy-rule: Robot bez energie nebo bez karet prohrává.
  stack: Hromádka
  stack-rule: Karty, které tento robot v tomto kole položil. Kdo vsadí nejvíc, otáčí nejdřív svou hromádku, odshora.
  river: Řeka
  river-rule: Kdo prohraje kolo, hodí sem náhodnou kartu. Řeka se každé kolo míchá a žádná karta se z ní nevrací.
  top-first: "Odshora: {cards}."
  bid: Sázka
  bid-rule: Kolik karet musí bez Úderu otočit ten, kdo vsadil nejvíc. Nejvýše tolik, kolik je v obou hromádkách a v řece.
  stack-note: Položte kartu lícem dolů na svou hromádku. Úder číhá na soupeře, ale i na vás, když vsadíte nejvíc.
  flip-note: Vaše hromádka je otočená. Další kartu vyberte ze soupeřovy hromádky, nebo z řeky.
  shout:
    bid: Sázím {count}
    fold: Skládám
    drain: −{count} energie
    charge: +{count} energie
    hit: Úder!
    made: Splněno!
  own-note: Nejdřív přijde na řadu vaše hromádka, odshora. Označenou kartu otočíte kliknutím.
  only-note: Karty k otočení zbývají už jen na jednom místě. Klikněte na označenou.
  in-the-open: Všichni se mohou dívat. Zbytek kola se hraje veřejně.

prompt:
  showdown:
    watching: Hraje {seat}.
    stack: "Položte kartu na svou hromádku."
    stack-or-bid: "Položte další kartu, nebo začněte sázet."
    bid: "Nemáte karty v ruce, začněte sázet."
    bid-or-fold: "Sázka je {bid}. Přihoďte, nebo složte a nechte otáčet soupeře."
    flip: "Otočte kartu ze soupeřovy hromádky, nebo z řeky. Zbývá: {count}."
    turn: "Otočte označenou kartu. Zbývá otočit: {count}."

why:
  too-low: Přihodit musíte na víc než {count}.
  too-high: "Tolik karet na stole není: jen {count}."
  in-the-river: Tuto kartu vám vzala řeka.
  bidding-open: Už se sází, další karty pokládat nelze.
  own-first: Nejdřív musíte otočit svou hromádku.
  nothing-to-flip: Tam není co otáčet.

event:
  showdown:
    round: "Kolo {number}: začíná {seat}"
    stack: "{seat} pokládá kartu."
    stacked: "{seat} má navrchu kartu {card}."
    bid: "{seat} sází {count}."
    fold: "{seat} skládá."
    must-flip:
      one: "{seat} musí otočit {count} kartu."
      few: "{seat} musí otočit {count} karty."
      other: "{seat} musí otočit {count} karet."
    flip-own: "{seat} otáčí svou kartu: {card}."
    flip-other: "{seat} otáčí kartu soupeře: {card}."
    flip-river: "{seat} otáčí kartu v řece: {card}."
    drain:
      one: "{seat} ztrácí {count} bod energie."
      few: "{seat} ztrácí {count} body energie."
      other: "{seat} ztrácí {count} bodů energie."
    charge:
      one: "{seat} získává {count} bod energie."
      few: "{seat} získává {count} body energie."
      other: "{seat} získává {count} bodů energie."
    hit: "{seat} dostává úder a prohrává kolo."
    made: "{seat} plní sázku a vyhrává kolo."
    gather: Hromádky se vracejí do rukou.
    sink: "{seat} hází kartu do řeky."
    lost: "{seat} přichází o kartu {card}."
    over-no-energy: Poraženému došla energie.
    over-no-cards: Poslední karta poraženého zmizela v řece.

diagram:
  showdown:
    flip: "Otáčení\nRezoun vsadil 3, a tak otáčí nejdřív svou hromádku, odshora, a pak volí soupeřovu hromádku, nebo řeku. Jediný Úder znamená prohrané kolo."

rules:
  showdown:
    goal: |-
      Cíl hry
      Připravte soupeře o všechny karty. Každý máte čtyři: Úder, Past, Prázdno a Baterii. Kdo prohraje kolo, o jednu navždy přijde: skončí lícem dolů v řece. Máte také 10 bodů energie, kterou ubírají Pasti. Komu dojde, ihned prohrává. V zahajování kol se roboti střídají.
    stacking: |-
      Pokládání a sázky
      Střídavě pokládáte karty lícem dolů na své hromádky. Jakmile je karta v obou, můžete místo toho vsadit, kolik karet otočíte, aniž narazíte na Úder. Pak střídavě přihazujete, nebo složíte. Sázení končí složením, nebo sázkou na všechny karty na stole.
    flipping: |-
      Otáčení
      Kdo vsadil nejvíc, otáčí nejdřív svou hromádku, odshora. Potom pokaždé volí mezi soupeřovou hromádkou a řekou. Každá karta platí. Kdo otočí Úder, prohrává kolo. Splní-li sázku bez Úderu, prohrává kolo soupeř.
    river: |-
      Řeka
      Oba si vezmou hromádky zpět a poražený hodí do řeky náhodnou kartu. Jen on se dozví kterou. Řeka se pak zamíchá. Chcete blafovat? Položte Úder a vsaďte málo: když soupeř přihodí, možná ho bude muset otočit. Když složí, otočíte ho vy.
