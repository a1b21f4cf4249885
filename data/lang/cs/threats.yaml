intent:
  deadly-sheriff: "Šerifovi jde o život: {what}"
  deadly-deputy: "Pomocníkovi jde o život: {what}"
  doubtful-sheriff: "Šerifovi možná hrozí: {what}"
  doubtful-deputy: "Pomocníkovi možná hrozí: {what}"
  spares-sheriff: Dokud pomocník žije, odpadlík na šerifa nemíří.
