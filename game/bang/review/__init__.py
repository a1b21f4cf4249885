"""What decided a game of The Lone Gunslinger: the deal, the moves and the luck, each as a chance of winning."""
