"""Drawing, text, sprites, sound, input and widgets. It knows no game and no screen."""
