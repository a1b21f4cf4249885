"""The board of each game."""

from typing import Any

from game.ui.tables.bang.board import BangBoard
from game.ui.tables.board import Board
from game.ui.tables.cash.board import CashBoard
from game.ui.tables.showdown.board import ShowdownBoard

BOARDS: dict[str, type[Board[Any]]] = {"bang": BangBoard, "showdown": ShowdownBoard, "cash": CashBoard}
