advice:
  unless-lucky: "Если не черви: {fact}"
  open: "{target} ничем не остановит этот выстрел."
  too-few:
    one: "Нужен {count} ответ, а {target} столько не найдёт."
    few: "Нужно {count} ответа, а {target} столько не найдёт."
    many: "Нужно {count} ответов, а {target} столько не найдёт."
  tested: "{target} делает проверку: черви остановят выстрел в {share} случаев."
  tested-too:
    one: "Нужен {count} ответ, но {target} может пройти проверку."
    few: "Нужно {count} ответа, но {target} может пройти проверку."
    many: "Нужно {count} ответов, но {target} может пройти проверку."
  duel-count: "Карты «{card}» для дуэли: {seat} — {own}, {target} — {count}."
  dies: "{target} теряет последнюю жизнь."
  drinks: "{target} выживет, только потратив карту «{card}»."
  drops:
    one: "{target} останется с {count} жизнью."
    few: "{target} останется с {count} жизнями."
    many: "{target} останется с {count} жизнями."
  spends: "{target} отобьётся, но потратит: {cards}."
  spends-last: "{target} потратит: {cards}. На следующий выстрел ответить будет нечем."
  kills-all:
    one: Погибнет {seats}.
    few: Погибнут {seats}.
    many: Погибнут {seats}.
  wounds-all:
    one: Рану получит {seats}.
    few: Рану получат {seats}.
    many: Рану получат {seats}.
  drains-all:
    one: Карту потратит {seats}.
    few: По карте потратят {seats}.
    many: По карте потратят {seats}.
  may-hit:
    one: Если повезёт, рану получит {seats}.
    few: Если повезёт, рану получат {seats}.
    many: Если повезёт, рану получат {seats}.
  wins: Это победа.
  loses-game: Это поражение.
  spares-sheriff:
    one: Так шериф избежит {count} нападения.
    few: Так шериф избежит {count} нападений.
    many: Так шериф избежит {count} нападений.
  spares-deputy:
    one: Так помощник избежит {count} нападения.
    few: Так помощник избежит {count} нападений.
    many: Так помощник избежит {count} нападений.
  turns-on-sheriff:
    one: Зато шерифу грозит на {count} больше.
    few: Зато шерифу грозит на {count} больше.
    many: Зато шерифу грозит на {count} больше.
  turns-on-deputy:
    one: Зато помощнику грозит на {count} больше.
    few: Зато помощнику грозит на {count} больше.
    many: Зато помощнику грозит на {count} больше.
  facing:
    one: "{seat} под угрозой: {count} выстрел."
    few: "{seat} под угрозой: {count} выстрела."
    many: "{seat} под угрозой: {count} выстрелов."
  planning:
    one: "{target} готовит {count} нападение."
    few: "{target} готовит {count} нападения."
    many: "{target} готовит {count} нападений."
  braced:
    one: Для защиты есть {count} карта.
    few: Для защиты есть {count} карты.
    many: Для защиты есть {count} карт.
  in-reach:
    one: В пределах дальности будет {seats}.
    few: В пределах дальности будут {seats}.
    many: В пределах дальности будут {seats}.
  empty-hand: Рука опустеет, и {seat} возьмёт новую карту.
  hand-left:
    one: "{seat}: в руке будет {count} карта."
    few: "{seat}: в руке будет {count} карты."
    many: "{seat}: в руке будет {count} карт."
  loses: "{target} лишится карты «{card}»."
  rid-of: "{target} избавится от карты «{card}»."
  would-miss: Иначе {target} пропустит ход в {share} случаев.
  only-card: "{target} держит только карту «{card}», её и лишится."
  one-of: "{target} наугад лишится одной из карт: {cards}."
  one-of-many: "{target} лишится случайной карты; всего их {count}."
  bare: Тогда {target} ничем не остановит выстрел.
  sweep:
    one: Карту потеряет {seats}.
    few: По карте потеряют {seats}.
    many: По карте потеряют {seats}.
  draws:
    one: "{seat} возьмёт {count} новую карту."
    few: "{seat} возьмёт {count} новые карты."
    many: "{seat} возьмёт {count} новых карт."
  deck-shots: В руке нет «Бэнг!», а в колоде их {count} из {total}.
  deck-answers: В руке нет защиты, а в колоде таких карт {count} из {total}.
  store:
    one: "Откроется {count} карта, и {seat} выбирает раньше всех."
    few: "Откроются {count} карты, и {seat} выбирает раньше всех."
    many: "Откроется {count} карт, и {seat} выбирает раньше всех."
  heals:
    one: "{target} подлечится до {count} жизни."
    few: "{target} подлечится до {count} жизней."
    many: "{target} подлечится до {count} жизней."
  heals-no-lawman: Никого из законников это не вылечит.
  heals-gang:
    one: Из банды подлечится {seats}.
    few: Из банды подлечатся {seats}.
    many: Из банды подлечатся {seats}.
  nothing-to-play: Играть нечем.
  ghost-leaves: "{seat} — призрак и после этого хода не сохранит карт."
  ghost-unhurt: "{seat} — призрак, раны ему не страшны."
  must-discard: "Затем {seat} сбросит карты: {count} из {total}."
  keeps: "{seat} сохранит: {cards}."
  muted: "{source}: карта «{card}» пока не действует."
  guards: Со следующего хода карта «{card}» может остановить один выстрел.
  ready-later: Выложите карту «{card}», и к следующему ходу она будет готова.
  rapid-fire: "«{card}» снимает ограничение на «Бэнг!», а {seat} держит их {count}."
  reach: С картой «{card}» дальность будет {count} вместо {before}.
  sight: С картой «{card}» {seat} видит всех на 1 ближе.
  cover: С картой «{card}» {seat} для всех на 1 дальше.
  shield: При такой колоде «{card}» остановит {share} выстрелов.
  jails: При такой колоде {target} пропустит ход в {share} случаев.
  explodes: Карту «{card}» сначала проверяет {seat}; риск сейчас — {share}.
  passes-gang:
    one: Затем она побывает у {count} врага.
    few: Затем она побывает у {count} врагов подряд.
    many: Затем она побывает у {count} врагов подряд.
  over-limit: "Карт в руке: {count}, а оставить можно {limit}."
  pick:
    one: "{character}: {count} жизнь."
    few: "{character}: {count} жизни."
    many: "{character}: {count} жизней."
  copies: "{seat} скопирует способность: {character}."
  stays:
    one: "{seat} сохранит {count} жизнь."
    few: "{seat} сохранит {count} жизни."
    many: "{seat} сохранит {count} жизней."
  saves-last: Без ответа {seat} погибнет.
  saves-card: "{target} сохранит карту «{card}»."
  first-answer:
    one: "Нужен {count} ответ, и {seat} держит {own}."
    few: "Нужно {count} ответа, и {seat} держит {own}."
    many: "Нужно {count} ответов, и {seat} держит {own}."
  holds: "{seat} будет держать: «{card}» ×{count}."
  lacks: "{seat} пока без карты «{card}»."
  denies: Иначе карту «{card}» заберёт {target}.
  already-laid: "{seat} уже держит на столе карту «{card}»."
  shorter: "«{card}» бьёт ближе, чем оружие, которое носит {seat}."
  nobody-hurt: "Законники не ранены: карте «{card}» некого лечить."
  has-another: "{seat} держит ещё одну карту «{card}»."
  leaves: "В руке останется: {cards}."
  guess-red: Из карт, которые могут лежать сверху, красных {count} из {total}.
  guess-black: Из карт, которые могут лежать сверху, чёрных {count} из {total}.
  reach-falls: "{target}: дальность упадёт с {before} до {count}."
  facing-more:
    one: "{seat} под угрозой: ещё {count} выстрел."
    few: "{seat} под угрозой: ещё {count} выстрела."
    many: "{seat} под угрозой: ещё {count} выстрелов."
  may-drain:
    one: Если повезёт, карту потратит {seats}.
    few: Если повезёт, по карте потратят {seats}.
    many: Если повезёт, по карте потратят {seats}.
  unplayed: "Не сыграно: {cards}."
coach:
  sure: В этот ход можно победить наверняка.
  plan: "Затем: {moves}."
  plan-open: "Затем: {moves}, а там видно будет."
  look-again: Затем посмотрите, как лягут карты.
  equal: "Примерно так же хорошо: {move}."
  equal-many: Несколько ходов примерно равны.
  others: Другие ходы
  back: Почему
  options: Шансы на победу
  chance: "Победа: {share}"
  move:
    take-laid: "{card} › {target}: {what}"
    take-hand: "{card} › {target}: с руки"
    play: Сыграть карту «{card}»
    use: Применить карту «{card}»
    answer: "Ответить картой «{card}»"
    discard: Сбросить карту «{card}»
    pay: "Заплатить картой «{card}»"
    give: Отдать карту «{card}»
    take: Взять карту «{card}»
    take-blind: Взять с руки
    pick: "Выбрать: {card}"
    copy: "Скопировать: {target}"
    remove-laid: "{card} › {target}: {what} в сброс"
  better: "Лучше: {move}."
  plan-long: "Затем: {moves}…"
  joined:
    open-drops:
      one: "{target} ничем не остановит выстрел и останется с {count} жизнью."
      few: "{target} ничем не остановит выстрел и останется с {count} жизнями."
      many: "{target} ничем не остановит выстрел и останется с {count} жизнями."
    open-dies: "{target} с последней жизнью ничем не остановит выстрел и погибнет."
    open-drinks: "{target} ничем не остановит выстрел и выживет, только потратив «{card}»."
    drops-keeps:
      one: "{target} останется с {count} жизнью, зато сохранит: {cards}."
      few: "{target} останется с {count} жизнями, зато сохранит: {cards}."
      many: "{target} останется с {count} жизнями, зато сохранит: {cards}."
    loses-bare: "{target} лишится карты «{card}» и уже ничем не остановит выстрел."
    loses-reach-falls: "{target} лишится карты «{card}», и дальность упадёт с {before} до {count}."
  next-best: "Следующий по силе: {move} ({share})."
