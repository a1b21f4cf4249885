"""The window, the loop and the stack of scenes. It knows no screen."""
