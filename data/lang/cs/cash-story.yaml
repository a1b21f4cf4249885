recap:
  title: Kolo skončilo
  next: Další kolo
  result: Zúčtování
  no-shame: Nikdo necouvl, takže nikdo nedostal žeton hanby.
  price: Kdo couvl, dostal žeton hanby. Na konci stojí každý {money}.
  price-powers: Každý žeton hanby stojí na konci {money}, pokud ho nemá Strašpytel.
  shot:
    hit: "Zásah! Cíl: {target}"
    click: "Naprázdno. Cíl: {target}"
    bluff: Blaf, {target} couvá
    ducked: "{target} včas couvá"
    dropped: "Nestřílí. Cíl: {target}"
    stopped: "Nestíhá. Cíl: {target}"
  dead: Umírá a přichází o všechno
  wounds:
    one: "{count} zranění"
    few: "{count} zranění"
    other: "{count} zranění"
  shame: "Couvá: hanba"
  unhurt: Bez zásahu
  total: má {money}
  loot: "Lup: {money}"
  left: "Zbývá: {money}"
  no-shares: Žádné podíly
  split:
    over: Naživu nezůstali ani dva gangsteři, a tak hra končí bez dělení.
    blast: Vybuchl granát, takže se nedělí.
    nobody: "Nemá se kdo dělit: každý couvl, nebo dostal zásah."
    indivisible: Tyto bankovky nelze rozdělit rovným dílem a nerozměňuje se.
    remainder: Víc z těchto bankovek na každého nevyjde a nerozměňuje se.
    even: Bankovky se rozdělily rovným dílem, beze zbytku.
    alone: Není se s kým dělit, a tak jeden gangster bere všechno.
  stays: "{money} zůstává do dalšího kola."
  lost: Bylo to poslední kolo, takže {money} nedostane nikdo.
  held: "Telefon drželi: {seats}."
alarm:
  third-call: Třetí hovor! Policie je na cestě
  title: Poplach!
  kill: Zabijte poldu do konce 8. kola. Pokud přežije, vyhraje sám a na penězích nezáleží.
  kill-or-shame: Do konce 8. kola poldu zabijte, nebo ho po poplachu dvakrát přimějte couvnout. Jinak vyhraje sám.
  too-late: Padl poslední výstřel. Proti poldovi už se nedá nic dělat.
  stopped: Nikdo z podezřelých už nemůže vyhrát jako polda, a tak rozhodnou peníze.
  who: "Podezřelí jsou ti, kdo měli telefon při každém hovoru:"
  suspects: "Dál v podezření: {seats}."
  news: Třetí hovor! Polda, který přežije 8. kolo, vyhraje sám.
  news-boxed: Třetí hovor! Polda, který přežije 8. kolo a couvne už nejvýš jednou, vyhraje sám.
event:
  cash:
    tally: Kmotr počítá peníze.
    unmask: Kdo je polda?
story:
  the-cop: Polda je {seat}!
  money: Peníze kolo po kole
  round: Kolo
  unseen: "Ostré náboje mezi neodkrytými kartami: {live} / {total}."
  page:
    scores: Výsledky
    rounds: Kolo po kole
  title:
    bluff: Nejlepší blaf
    coward: Největší zbabělec
    nerve: Nervy z oceli
    deadeye: Ostrostřelec
    haul: Největší úlovek
    wanted: Oblíbený terč
  deed:
    bluff: "Kolo {number}: {target} couvá před prázdnou zbraní."
    coward:
      one: "{count}× couvá s hanbou."
      few: "{count}× couvá s hanbou."
      other: "{count}× couvá s hanbou."
    nerve:
      one: "Kolo {number}: {count} hlaveň, a ani škrábnutí."
      few: "Kolo {number}: {count} hlavně, a ani škrábnutí."
      other: "Kolo {number}: {count} hlavní, a ani škrábnutí."
    deadeye:
      one: "{count} přesný zásah."
      few: "{count} přesné zásahy."
      other: "{count} přesných zásahů."
    haul: "Kolo {number}: podíl {money}."
    wanted:
      one: "{count}× na mušce."
      few: "{count}× na mušce."
      other: "{count}× na mušce."
