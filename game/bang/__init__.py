"""The Lone Gunslinger: solo BANG!."""
