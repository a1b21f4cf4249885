"""The Lone Gunslinger: the engine, with the gang played by its script."""

from game.bang import script
from game.bang.engine.loop import Engine


class Bang(Engine):
    __slots__ = ()

    gang_move = script.gang_move
