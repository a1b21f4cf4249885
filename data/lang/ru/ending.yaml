ending:
  rounds:
    one: Раунд
    few: Раунда
    many: Раундов
  shots:
    one: Выстрел
    few: Выстрела
    many: Выстрелов
  kills:
    one: Убит
    few: Убито
    many: Убито
  wounds:
    one: "{count} рана"
    few: "{count} раны"
    many: "{count} ран"
  hits:
    one: "{count} попадание"
    few: "{count} попадания"
    many: "{count} попаданий"
  gang-kills: и ещё {count} — самой бандой
  other-kills: и ещё {count} — волей случая
  at-once: "{count} за один ход"
  call: Самый опасный миг
  last-blow: Последний удар
  untouched: На шерифе ни царапины.
  no-danger: У шерифа не было меньше жизней, чем на старте.
  down-to:
    one: У шерифа оставалась {count} жизнь.
    few: У шерифа оставалось {count} жизни.
    many: У шерифа оставалось {count} жизней.
  saved: Шерифа спасло только пиво.
  died: Он отнял у шерифа последнюю жизнь.
  lives: "Жизней в конце: {life} из {full}."
  fell: "Последний удар:\n{blow}"
  absent: Вне игры с самого начала.
  lawman: "Убито: {kills}. Получено ран: {wounds}."
  coach: Не хуже тренера
  coach-rule: Засчитывается ход тренера или такой же хороший. Вынужденные ходы не в счёт. Главные расхождения покажет разбор.
  matched:
    one: "{matched} из {count} решения"
    few: "{matched} из {count} решений"
    many: "{matched} из {count} решений"
  counting: Тренер ещё проверяет ваши ходы…
  no-choices: У вас не было выбора, который тренер мог бы оценить.
  badge: Новый значок
  badges: Новые значки
  earned-by: "Получает: {names}"
best:
  title: Новый рекорд
  against: "Соперник: {bot}"
  first-win: Первая победа
  first-win-note: И не последняя.
  quickest: Быстрее всего
  quickest-before:
    one: "{count} раунд вместо {before}"
    few: "{count} раунда вместо {before}"
    many: "{count} раундов вместо {before}"
  hardest: Уровень {count} взят
  hardest-before: Раньше — уровень {before}.
  hardest-note: Пока самый трудный.
  streak:
    one: "{count} победа подряд"
    few: "{count} победы подряд"
    many: "{count} побед подряд"
  streak-before: Лучшая серия была {before}.
  clean: Первая чистая победа
  clean-note: Новый расклад, без отмен и подсказок.
  kills: "Убито за ход: {count}"
  kills-before: Прежний рекорд — {before}.
  kills-note: Столько ещё не было.
trail:
  new: Что нового
  no-pick: "Выбора больше нет: персонажи раздаются случайно."
  no-night: Ночь здесь не лечит.
  to-the-end: Конец тропы
  end: Конец тропы
  ride-on: "Последний этап пройден! В салуне ждёт «Долгий путь»: семь схваток до первого поражения."
  more: На {count} больше, чем на прошлом этапе.
