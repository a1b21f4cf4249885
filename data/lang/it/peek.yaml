peek:
  look: Sbircia
  hide: Nascondi
