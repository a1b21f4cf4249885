recap:
  title: Kolo skončilo
  next: Další kolo
  result: Zúčtování
  no-shame: Nikdo necouvl, takže nikdo nedostal žeton hanby.
  price: Kdo couvl, dostal žeton hanby. Každý stojí na konci {money}.
  price-powers: Každý žeton hanby stojí na konci {money}, pokud ho nemá Strašpytel.
  shot:
    hit: "Zásah! Cíl: {target}"
    click: "Naprázdno. Cíl: {target}"
    bluff: Blaf, a {target} couvá
    ducked: "{target} včas couvá"
    dropped: "Nestřílí. Cíl: {target}"
    stopped: "Nestíhá. Cíl: {target}"
  dead: Umírá a přichází o všechno
  wounds:
    one: "{count} zranění"
    few: "{count} zranění"
    other: "{count} zranění"
  shame: "Ústup: hanba"
  unhurt: Bez zranění
  total: má {money}
  loot: "Lup: {money}"
  left: "Zbývá: {money}"
  no-shares: Žádné podíly
  split:
    over: Naživu nezůstali ani dva gangsteři, a tak hra končí bez dělení.
    blast: Vybuchl granát, takže se nedělí.
    nobody: "Nemá se kdo dělit: každý couvl, nebo dostal zásah."
    indivisible: Tyto bankovky nejdou rozdělit rovným dílem a nerozměňuje se.
    remainder: Větší stejný podíl z těchto bankovek nevyjde a nerozměňuje se.
    even: Bankovky vyšly rovným dílem a nic nezbylo.
    alone: Není se s kým dělit, a tak jeden gangster bere všechno.
  stays: "{money} zůstává do dalšího kola."
  lost: Bylo to poslední kolo, takže {money} nedostane nikdo.
