intent:
  deadly-sheriff: "Deadly for the Sheriff: {what}"
  deadly-deputy: "Deadly for the Deputy: {what}"
  doubtful-sheriff: The Sheriff may face {what}
  doubtful-deputy: The Deputy may face {what}
  spares-sheriff: While the Deputy lives, the Renegade aims nothing at the Sheriff.
