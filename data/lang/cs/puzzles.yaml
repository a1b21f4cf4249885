button:
  puzzles: Úlohy
  next-puzzle: Další úloha
  start-again: Začít znovu
  go-back: Vrátit se
  undo-mistake: Vrátit chybu
  next-hint: Další rada
  solve-again: Vyřešit znovu
tool:
  restart: Začít znovu
  restart-rule: Vrátí všechny karty tam, kde byly na začátku úlohy.
puzzle:
  pack:
    easy: Lehké
    fair: Střední
    hard: Těžké
    fiendish: Ďábelské
    own: Vaše vlastní
  name: "{pack}  ·  {number}"
  from-file: Ze souboru
  progress: "Vyřešeno v této sadě: {solved} z {total}"
  wanted: Banda
  hand-sheriff: Vaše karty za šerifa
  hand-deputy: Vaše karty za pomocníka
  is-open: Stuhu získáte, když úlohu vyřešíte bez rady.
  is-solved: Vyřešeno s radou. Stuha je za řešení bez ní.
  is-unaided: Vyřešeno bez rady.
  rules: Zabijte celou bandu, než skončí váš tah. Jde to i bez štěstí.
  none-yet: Zatím nikdo neunikl
  own-note: Když ve vlastní hře přehlédnete jistou výhru, objeví se ten tah tady, abyste ho mohli zkusit znovu.
  missed:
    one: Unikla vám jistá výhra. Zkuste ji jako úlohu
    few: Unikly vám {count} jisté výhry. Zkuste je jako úlohy
    other: Uniklo vám {count} jistých výher. Zkuste je jako úlohy
  task: Vyhrajte tímto tahem
  task-sheriff: Jako šerif zabijte celou bandu.
  task-deputy: Jako pomocník zabijte celou bandu.
  hint-rule: "Každé stisknutí prozradí víc: nápad, pak kartu a nakonec celý tah. (H)"
  hint-card: Teď přijde na řadu karta {card}.
  hint-choose: Zvolte kartu {card}.
  hint-at: Zahrajte kartu {card}, cílem je {target}.
  hint-take: Zahrajte kartu {card}, cílem je {target}. Zvolte, co je označeno.
  hint-marked: Zahrajte označený tah.
  hint-back:
    one: Odsud už jistá výhra nevede. Vraťte se o {count} krok.
    few: Odsud už jistá výhra nevede. Vraťte se o {count} kroky.
    other: Odsud už jistá výhra nevede. Vraťte se o {count} kroků.
  solved: Vyřešeno!
  won-unaided:
    one: Výhra na {count} krok, bez rady.
    few: Výhra na {count} kroky, bez rady.
    other: Výhra na {count} kroků, bez rady.
  won-hinted:
    one: Výhra na {count} krok, s radou.
    few: Výhra na {count} kroky, s radou.
    other: Výhra na {count} kroků, s radou.
  lucky: Počítá se to, ale měli jste štěstí. Existuje i cesta, která vyhrává s jistotou.
  failed: Tentokrát ne
  gave-up: Ukončili jste tah.
  stuck: Už není co zahrát.
  deputy-dead: Pomocník je po smrti, a tím tah končí.
  standing: "Na nohou zůstává:"
  no-cards: Už nemá karty
  more-cards: "další: {count}"
  still-there: Když jste tah ukončili, jistá výhra tu pořád byla.
  gone: Po {number}. kroku byla jistá výhra pryč
  why:
    luck: Mohlo to vyjít, ale jen se štěstím.
    fatal: "{seat} na to nemá dost životů."
    too-early: Ten krok k výhře patří, ale přišel moc brzy.
    wrong-card: Cíl byl správný, ale měl přijít o jinou kartu.
    wrong-target: Cesta k jisté výhře míří kartou {card} na jiný cíl.
    other-use: Cesta k jisté výhře má pro kartu {card} jiné využití.
    lost-gun: Tím jste přišli o zbraň {card}.
    penalty: Šerif, který zabije pomocníka, přijde o všechny karty.
    helped: Vydělává na tom {seat}.
    last-shot: Tím jste vyčerpali svůj BANG! na tento tah.
    falls-short: To, co vám zbylo, už na všechny s jistotou nestačilo.
    wrong-seat: Cesta k jisté výhře dělá totéž, ale na jiný cíl.
    thrown-away: Tím padla karta {card}, která se k jisté výhře hodí.
