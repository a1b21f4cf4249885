button:
  puzzles: Úlohy
  next-puzzle: Další úloha
  start-again: Začít znovu
  go-back: Vrátit se
  undo-mistake: Vzít chybu zpět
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
  progress: "Vyřešeno v této sadě: {solved} / {total}"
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
  task: Vyhrajte v tomto tahu
  task-sheriff: Jako šerif zabijte celou bandu.
  task-deputy: Jako pomocník zabijte celou bandu.
  hint-rule: "Každé stisknutí prozradí víc: nápad, pak kartu a nakonec celý krok. (H)"
  hint-card: Teď přijde na řadu karta {card}.
  hint-choose: Zvolte kartu {card}.
  hint-at: Zahrajte kartu {card}, cílem je {target}.
  hint-take: Zahrajte kartu {card}, cílem je {target}. Zvolte, co je označeno.
  hint-marked: Udělejte označený krok.
  hint-back:
    one: Odsud už najisto nevyhrajete. Vraťte se o {count} krok.
    few: Odsud už najisto nevyhrajete. Vraťte se o {count} kroky.
    other: Odsud už najisto nevyhrajete. Vraťte se o {count} kroků.
  solved: Vyřešeno!
  won-unaided:
    one: Výhra na {count} krok, bez rady.
    few: Výhra na {count} kroky, bez rady.
    other: Výhra na {count} kroků, bez rady.
  won-hinted:
    one: Výhra na {count} krok, s radou.
    few: Výhra na {count} kroky, s radou.
    other: Výhra na {count} kroků, s radou.
  lucky: Počítá se to, ale pomohlo štěstí. Vyhrát se dá i najisto.
  failed: Tentokrát ne
  gave-up: Tah byl ukončen.
  stuck: Už není co zahrát.
  deputy-dead: Pomocník je po smrti, a tím tah končí.
  standing: "Naživu zůstává:"
  no-cards: Už nemá karty
  more-cards: "další: {count}"
  still-there: Při ukončení tahu byla jistá výhra stále na dosah.
  gone: Po {number}. kroku byla jistá výhra pryč
  why:
    luck: Mohlo to vyjít, ale jen se štěstím.
    fatal: "{seat} na to nemá dost životů."
    too-early: Ten krok k výhře patří, ale přišel moc brzy.
    wrong-card: Cíl byl správný, ale měl přijít o jinou kartu.
    wrong-target: K jisté výhře musí karta {card} mířit na jiný cíl.
    other-use: K jisté výhře je třeba kartu {card} použít jinak.
    lost-gun: Tím přicházíte o zbraň {card}.
    penalty: Šerif, který zabije pomocníka, přijde o všechny karty.
    helped: Vydělává na tom {seat}.
    last-shot: Tím padl váš BANG! pro tento tah.
    falls-short: To, co vám zbylo, už na všechny s jistotou nestačilo.
    wrong-seat: K jisté výhře vede totéž, ale s jiným cílem.
    thrown-away: Tím se zahodila karta {card}, potřebná k jisté výhře.
