button:
  start-here: Начните здесь
saloon:
  rung: "Этап {number}: {name}"
  ladder-climbed: Последний этап пройден
  leads-tonight: Сегодня ведёт {seat}
  level-tonight: Сегодня лидеры идут вровень
  daily:
    waiting: Ещё не сыгран
    begun: Начат, не доигран
    won: Сегодня победа
    lost: Сегодня поражение
    given-up: Сегодня сдан
  ride:
    pitch: Один отряд, семь боёв
    fight: Ждёт бой {number} из {total}
    open: Открыт ранг {number}
    ridden: Высший ранг пройден
  puzzles:
    pitch: Победите за один ход
    own:
      one: "{count} упущенная победа"
      few: "{count} упущенные победы"
      many: "{count} упущенных побед"
  rivals:
    pitch: Обыграйте пять роботов
    next: "На очереди: {seat}"
  streak:
    one: "Серия: {count} день"
    few: "Серия: {count} дня"
    many: "Серия: {count} дней"
