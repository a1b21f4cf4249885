peek:
  look: Подглядеть
  hide: Спрятать
