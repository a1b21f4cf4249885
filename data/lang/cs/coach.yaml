advice:
  unless-lucky: "Když to nevyjde: {fact}"
  open: "{target} nemá čím výstřel zastavit."
  too-few: Na tento výstřel jsou třeba {count} odpovědi a {target} jich má málo.
  tested: "{target} otáčí kartu: šance, že srdce výstřel zastaví, je {share}."
  tested-too: Na výstřel jsou třeba {count} odpovědi a {target} může mít štěstí při otáčení.
  duel-count: "Karty {card} do duelu: {seat} má {own}, {target} má {count}."
  dies: "{target} ztrácí poslední život."
  drinks: "{target} přežije jen díky kartě {card}."
  drops:
    one: "{target} klesne na {count} život."
    few: "{target} klesne na {count} životy."
    other: "{target} klesne na {count} životů."
  spends: "{target} musí na obranu obětovat: {cards}."
  spends-last: "{target} musí obětovat: {cards}. Na další výstřel už odpověď nemá."
  kills-all:
    one: Umírá {seats}.
    few: Umírají {seats}.
    other: Umírají {seats}.
  wounds-all:
    one: Zásah dostane {seats}.
    few: Zásah dostanou {seats}.
    other: Zásah dostanou {seats}.
  drains-all:
    one: Kartu obětuje {seats}.
    few: Kartu obětují {seats}.
    other: Kartu obětují {seats}.
  may-hit:
    one: S trochou štěstí dostane zásah {seats}.
    few: S trochou štěstí dostanou zásah {seats}.
    other: S trochou štěstí dostanou zásah {seats}.
  wins: Tím vyhráváte.
  loses-game: Tím prohráváte.
  spares-sheriff:
    one: Šerif se tak vyhne {count} útoku.
    few: Šerif se tak vyhne {count} útokům.
    other: Šerif se tak vyhne {count} útokům.
  spares-deputy:
    one: Pomocník se tak vyhne {count} útoku.
    few: Pomocník se tak vyhne {count} útokům.
    other: Pomocník se tak vyhne {count} útokům.
  turns-on-sheriff:
    one: Šerifovi ale hrozí o {count} víc.
    few: Šerifovi ale hrozí o {count} víc.
    other: Šerifovi ale hrozí o {count} víc.
  turns-on-deputy:
    one: Pomocníkovi ale hrozí o {count} víc.
    few: Pomocníkovi ale hrozí o {count} víc.
    other: Pomocníkovi ale hrozí o {count} víc.
  facing:
    one: "{seat} čelí {count} výstřelu."
    few: "{seat} čelí {count} výstřelům."
    other: "{seat} čelí {count} výstřelům."
  planning:
    one: "{target} chystá {count} útok."
    few: "{target} chystá {count} útoky."
    other: "{target} chystá {count} útoků."
  braced:
    one: K obraně je připravena {count} karta.
    few: K obraně jsou připraveny {count} karty.
    other: K obraně je připraveno {count} karet.
  in-reach:
    one: Na dostřel se dostane {seats}.
    few: Na dostřel se dostanou {seats}.
    other: Na dostřel se dostanou {seats}.
  empty-hand: Ruka se vyprázdní, a tak si {seat} lízne novou kartu.
  hand-left:
    one: "{seat} bude mít v ruce {count} kartu."
    few: "{seat} bude mít v ruce {count} karty."
    other: "{seat} bude mít v ruce {count} karet."
  loses: "{target} přijde o kartu {card}."
  rid-of: "{target} se zbaví karty {card}."
  would-miss: Jinak {target} se šancí {share} vynechá tah.
  only-card: "{target} má jen kartu {card}, takže přijde o ni."
  one-of: "{target} přijde náhodně o jednu z karet: {cards}."
  one-of-many: "{target} přijde náhodně o jednu kartu (má jich {count})."
  bare: "{target} pak nemá čím zastavit výstřel."
  sweep:
    one: O kartu přijde {seats}.
    few: O kartu přijdou {seats}.
    other: O kartu přijdou {seats}.
  draws:
    one: "{seat} si lízne {count} novou kartu."
    few: "{seat} si lízne {count} nové karty."
    other: "{seat} si lízne {count} nových karet."
  deck-shots: V ruce není BANG!, v balíčku jich je {count}/{total}.
  deck-answers: V ruce není obrana, v balíčku je takových karet {count}/{total}.
  store: Otočí se karty ({count}) a {seat} vybírá jako první.
  heals:
    one: "{target} bude mít {count} život."
    few: "{target} bude mít {count} životy."
    other: "{target} bude mít {count} životů."
  heals-no-lawman: Šerifa ani pomocníka nevyléčí.
  heals-gang:
    one: Z bandy se vyléčí {seats}.
    few: Z bandy se vyléčí {seats}.
    other: Z bandy se vyléčí {seats}.
  nothing-to-play: Není co zahrát.
  ghost-leaves: "{seat} je duch a po tomto tahu si žádnou kartu nenechá."
  ghost-unhurt: "{seat} je duch a životy neztrácí."
  must-discard: "{seat} má karet {total} a {count} pak musí odhodit."
  keeps: "{seat} si nechá: {cards}."
  muted: "{source}: karta {card} teď nepůsobí."
  guards: Od příštího tahu může karta {card} zastavit jeden výstřel.
  ready-later: Když kartu {card} vyložíte teď, bude připravena na příští tah.
  rapid-fire: "{card} ruší limit na karty BANG! a {seat} jich drží {count}."
  reach: S kartou {card} bude dostřel {count} místo {before}.
  sight: S kartou {card} to má {seat} ke všem o 1 blíž.
  cover: S kartou {card} je {seat} pro všechny o 1 dál.
  shield: S tímto balíčkem zastaví karta {card} {share} výstřelů.
  jails: S tímto balíčkem {target} se šancí {share} vynechá tah.
  explodes: Na kartu {card} otáčí nejdřív {seat}; riziko je teď {share}.
  passes-gang:
    one: Pak přejde na {count} člena bandy.
    few: Pak projde přes {count} členy bandy v řadě.
    other: Pak projde přes {count} členů bandy v řadě.
  over-limit: "Karet v ruce: {count}. Nechat si lze jen {limit}."
  pick:
    one: "{character} má {count} život."
    few: "{character} má {count} životy."
    other: "{character} má {count} životů."
  copies: "{seat} získá schopnost postavy {character}."
  stays:
    one: "{seat} si udrží {count} život."
    few: "{seat} si udrží {count} životy."
    other: "{seat} si udrží {count} životů."
  saves-last: Bez odpovědi {seat} zemře.
  saves-card: "{target} si udrží kartu {card}."
  first-answer: Jsou třeba {count} odpovědi a {seat} má {own}.
  holds: "{seat} pak drží {card} ×{count}."
  lacks: "{seat} kartu {card} zatím nemá."
  denies: Jinak si kartu {card} vezme {target}.
  already-laid: "{seat} už má kartu {card} vyloženou."
  shorter: "{card} má kratší dostřel než zbraň, kterou nosí {seat}."
  nobody-hurt: Šerif ani pomocník nejsou zraněni, karta {card} teď nepomůže.
  has-another: "{seat} drží ještě jednu kartu {card}."
  leaves: "V ruce zbude: {cards}."
  guess-red: Z karet, které mohou být navrchu, je červených {count}/{total}.
  guess-black: Z karet, které mohou být navrchu, je černých {count}/{total}.
  reach-falls: "{target} bude mít dostřel {count} místo {before}."
  facing-more:
    one: "{seat} pak čelí ještě {count} výstřelu."
    few: "{seat} pak čelí ještě {count} výstřelům."
    other: "{seat} pak čelí ještě {count} výstřelům."
  may-drain:
    one: S trochou štěstí přijde o kartu {seats}.
    few: S trochou štěstí přijdou o kartu {seats}.
    other: S trochou štěstí přijdou o kartu {seats}.
  unplayed: "V ruce zůstane: {cards}."
coach:
  sure: V tomto tahu lze vyhrát najisto.
  plan: "Potom: {moves}."
  plan-open: "Potom: {moves}, a dál se uvidí."
  look-again: Pak se uvidí, jak padnou karty.
  equal: "Zhruba stejně dobré: {move}."
  equal-many: Několik tahů je zhruba stejně dobrých.
  others: Jiné tahy
  back: Důvod
  options: Šance na výhru
  chance: Výhra {share}
  move:
    take-laid: "{card} › {target}: {what}"
    take-hand: "{card} › {target}: z ruky"
    play: Zahrát {card}
    use: Použít {card}
    answer: "Odpovědět: {card}"
    discard: Odhodit {card}
    pay: "Zaplatit: {card}"
    give: Odevzdat {card}
    take: Vzít {card}
    take-blind: Vzít z ruky
    pick: "Vybrat: {card}"
    copy: "Kopírovat: {target}"
    remove-laid: "{card} › {target}: {what} pryč"
  better: "Lepší: {move}."
  plan-long: "Potom: {moves}…"
  joined:
    open-drops:
      one: "{target} nemá čím výstřel zastavit a klesne na {count} život."
      few: "{target} nemá čím výstřel zastavit a klesne na {count} životy."
      other: "{target} nemá čím výstřel zastavit a klesne na {count} životů."
    open-dies: "{target} má poslední život a nemá čím výstřel zastavit, takže zemře."
    open-drinks: "{target} nemá čím výstřel zastavit a přežije jen díky kartě {card}."
    drops-keeps:
      one: "{target} klesne na {count} život, ale nechá si: {cards}."
      few: "{target} klesne na {count} životy, ale nechá si: {cards}."
      other: "{target} klesne na {count} životů, ale nechá si: {cards}."
    loses-bare: "{target} přijde o kartu {card} a pak nemá čím zastavit výstřel."
    loses-reach-falls: "{target} přijde o kartu {card} a dostřelí jen na {count} místo {before}."
  next-best: "Druhý nejlepší tah: {move} ({share})."
