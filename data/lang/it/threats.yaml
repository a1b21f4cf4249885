intent:
  deadly-sheriff: "Mortale per lo Sceriffo: {what}"
  deadly-deputy: "Mortale per il Vice: {what}"
  doubtful-sheriff: "Lo Sceriffo forse rischia: {what}"
  doubtful-deputy: "Il Vice forse rischia: {what}"
  spares-sheriff: Finché il Vice è vivo, il Rinnegato non mira allo Sceriffo.
