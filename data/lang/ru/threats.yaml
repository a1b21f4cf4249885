intent:
  deadly-sheriff: "Шерифу грозит гибель: {what}"
  deadly-deputy: "Помощнику грозит гибель: {what}"
  doubtful-sheriff: "Шерифу может грозить: {what}"
  doubtful-deputy: "Помощнику может грозить: {what}"
  spares-sheriff: Пока помощник жив, ренегат не целится в шерифа.
