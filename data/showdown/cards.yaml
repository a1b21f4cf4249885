# Read from top to bottom, this is card order, on which the river's shuffle and so every save depends.
hit: {stops: true}
beartrap: {energy: -3}
blank: {}
battery: {energy: 1}
