ending:
  rounds:
    one: Kolo
    few: Kola
    other: Kol
  shots:
    one: Výstřel
    few: Výstřely
    other: Výstřelů
  kills:
    one: Zářez
    few: Zářezy
    other: Zářezů
  wounds:
    one: "{count} rána"
    few: "{count} rány"
    other: "{count} ran"
  hits:
    one: "{count} zásah"
    few: "{count} zásahy"
    other: "{count} zásahů"
  gang-kills: a {count} rukou bandy
  other-kills: a {count} rukou osudu
  at-once: "{count} v jednom tahu"
  call: Nejhorší chvíle
  last-blow: Poslední rána
  untouched: Šerif vyvázl bez škrábnutí.
  no-danger: Šerif nikdy neměl méně životů než na začátku.
  down-to:
    one: Šerifovi zbýval {count} život.
    few: Šerifovi zbývaly {count} životy.
    other: Šerifovi zbývalo {count} životů.
  saved: Šerifa zachránilo jen Pivo.
  died: Vzala šerifovi poslední život.
  lives: "Životy na konci: {life} / {full}."
  fell: "Poslední rána:\n{blow}"
  absent: Mimo hru od začátku.
  lawman: "Zářezy: {kills}. Utržené rány: {wounds}."
  coach: Shoda s trenérem
  coach-rule: Počítá se trenérův tah i každý stejně dobrý. Tahy, kde nebylo z čeho vybírat, se vynechávají. Největší rozdíly ukáže rozbor.
  matched:
    one: "{matched} / {count} volba"
    few: "{matched} / {count} volby"
    other: "{matched} / {count} voleb"
  counting: Trenér ještě prochází vaše tahy…
  no-choices: Neměli jste žádnou volbu, kterou by trenér mohl posoudit.
  badge: Nový odznak
  badges: Nové odznaky
  earned-by: "Získává: {names}"
best:
  title: Nový rekord
  against: "Soupeř: {bot}"
  first-win: První výhra
  first-win-note: A ne poslední.
  quickest: Nejrychlejší výhra
  quickest-before:
    one: "{count} kolo, dříve {before}"
    few: "{count} kola, dříve {before}"
    other: "{count} kol, dříve {before}"
  hardest: Úroveň {count} zdolána
  hardest-before: Dosud nejvýš úroveň {before}.
  hardest-note: Zatím vaše nejtěžší.
  streak:
    one: "{count} výhra v řadě"
    few: "{count} výhry v řadě"
    other: "{count} výher v řadě"
  streak-before: Nejdelší série byla {before}.
  clean: První čistá výhra
  clean-note: Nové rozdání, bez vracení tahů a bez rad.
  kills: "{count} zářezy v tahu"
  kills-before: "Dosud nejvíc: {before}."
  kills-note: Zatím váš nejlepší tah.
trail:
  new: Co je tu nového
  no-pick: "Konec vybírání: postavy se rozdávají."
  no-night: Noc tu nikoho neléčí.
  to-the-end: Konec stezky
  end: Konec stezky
  ride-on: "Poslední etapa je vaše! V saloonu čeká Dlouhá jízda: sedm přestřelek a jediná prohra ji ukončí."
  more: To je o {count} víc než v minulé etapě.
