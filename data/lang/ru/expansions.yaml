# What the table says in a game with The Lone Gunslinger's expansions.
book:
  events: События
bang:
  no-event: Пока не действует ни одно событие.
  last-event: Это событие — до конца игры.
  next-event: "Далее: {event} · ещё {count}"
  next-event-rule: Наступит в начале следующего хода шерифа.
  no-abilities: "{source}: способности сейчас не действуют."
  a-ghost: Призрак, только на этот ход. Не теряет жизней и не лечится.
  lies:
    ready: На столе и готова.
    waiting: На столе, будет готова со следующего хода.
    muted: На столе, но сейчас не действует.
  test:
    vendetta-passed: Черви! Ещё один ход
    vendetta-failed: Не черви
  shout:
    spend-life: "−1 жизнь"
    extra-turn: Ещё раз!
    rise: Восстаёт из мёртвых!
    ghost-rises: Призрак!
    guess-right: Верно!
    guess-wrong: Неверно
move:
  ability: Способность
  snipe: Снайпер
  ricochet: Рикошет
  draw: Взять карты
  drink: "Выпить: +1"
  guess-red: Красная
  guess-black: Чёрная
  heal: Отдать жизнь
  keep-life: Оставить себе
  keep-hand: Не менять
  draw-as-many: "Взять: {count}"
  lose-card: Потерять карту
prompt:
  bang:
    take-laid: "«{card}»: выберите карту на столе."
    answer: "Нападает {target}: «{card}». Ответьте отмеченной картой или примите удар."
    answer-twice: "Нападает {target}: «{card}». Нужны два ответа, иначе будет рана."
    dodge-event: "{source}: выстрел, цель — {seat}. Ответьте отмеченной картой или примите удар."
    dodge-stake: "{target} стреляет в вашу карту «{stake}». Ответьте отмеченной картой или потеряйте её."
    pay: "За «{card}» надо заплатить. Осталось карт: {count}. Выберите одну."
    plunder: "«{card}»: выберите, что теряет {seat}: карту со стола или случайную из руки."
    copy: "{seat} копирует способность до своего следующего хода. Выберите чью."
    daltons: "{source}: отдайте одну из своих обведённых синих карт."
    brothers: "{source}: {seat} может потерять 1 жизнь, чтобы напарник вернул одну."
    guess: "{source}: угадайте цвет верхней карты. Угадаете — она ваша, и можно снова."
    ranch: "{source}: сбросьте любые карты и возьмите столько же."
    draw-or-drink: "{source}: возьмите карты или вместо этого верните 1 жизнь."
    draw-or-ability: Возьмите карты или вместо этого заберите одну обведённую карту со стола.
    draw-or-ability-or-drink: Возьмите карты, верните 1 жизнь или заберите обведённую карту со стола.
    discard-by: "{source}: осталось сбросить карт: {count}. Выберите одну."
    shots-two: Дальность {reach}. Можно два «Бэнг!».
    shots-none: Дальность {reach}. В этот ход без «Бэнг!».
why:
  not-marked: Выберите что-нибудь из отмеченного.
  plunder: Выберите что-нибудь из отмеченного.
  copy: Выберите одного из отмеченных персонажей.
  draw: Сначала ответьте кнопкой справа внизу.
  guess: Сначала ответьте кнопкой справа внизу.
  brothers: Сначала ответьте кнопкой справа внизу.
  ranch: Менять можно только карты из руки.
  discard: Сбрасывают из руки.
  pick: Выберите что-нибудь из отмеченного.
  pay: Этой картой сейчас не заплатить.
  daltons: Дальтонам нужна синяя карта с вашего стола.
  no-beer: "{source}: «Пиво» сейчас нельзя."
  no-bang: "{source}: в свой ход «Бэнг!» нельзя."
  no-laying: "{source}: синие и зелёные карты играть нельзя."
  must-play: "{source}: сначала надо сыграть карту «{card}»."
  shots-spent: "{source}: за ход можно {count} «Бэнг!», и они уже сыграны."
  not-wounded: Лечить нечего.
  no-ability: Эта способность сейчас не действует.
event:
  bang:
    event-works: "{source} действует; это касается персонажа {seat}."
    use: "{seat} использует карту «{card}»."
    use-at: "{seat} использует карту «{card}», цель — {target}."
    act: "{seat} действует ({source})."
    act-at: "{seat} целится, цель — {target} ({source})."
    pay: "{seat} платит картой «{card}»."
    defend: "{seat} прикрывается картой «{card}»."
    forfeit: "{source}: {seat} теряет карту «{card}»."
    discard-on-deck: "{seat} кладёт карту «{card}» на верх колоды."
    draw-discards: "{seat} берёт из сброса: {cards}."
    event-shot: "{source}: выстрел, цель — {seat}."
    guess-right: "{seat} угадывает и оставляет карту «{card}»."
    guess-wrong: "{seat} не угадывает: это «{card}»."
    copy: "{seat} копирует способность персонажа {character}."
    give-life: "{seat} отдаёт жизнь, её получает {target}."
    spend-life: "{seat} отдаёт 1 жизнь."
    duty: "{seat}: карту «{card}» надо сыграть, если это возможно."
    extra-turn: "{seat} ходит ещё раз."
    rise: "{seat} восстаёт из мёртвых."
    ghost-rises: "{seat} возвращается призраком."
    ghost-leaves: "Призрак исчезает: {seat}."
    test-vendetta-passed: "{seat} открывает черви для Вендетты."
    test-vendetta-failed: "{seat} не открывает черви для Вендетты."
