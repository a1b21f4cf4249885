"""What the player must be told about their files."""

from pathlib import Path

from game.core.errors import NewerFormat, TableError
from game.core.events import Reason
from game.store import files


class Notices:
    """Each is told once a run. Any thread may add one, and the window takes them off `waiting`."""

    def __init__(self, folder: Path) -> None:
        self._damaged = folder / "damaged"
        self.waiting: list[Reason] = []
        self._told: list[Reason] = []

    def tell(self, key: str, path: Path | None = None, cause: str = "", again: bool = False) -> None:
        """With `again`, it answers something that the player has just asked for, so it is told every time."""
        args = {"path": path and str(path), "cause": cause}
        notice = Reason(key, {name: value for name, value in args.items() if value})
        if notice not in (self.waiting if again else self._told):
            self._told.append(notice)
            self.waiting.append(notice)

    def refuse(self, path: Path, error: TableError) -> None:
        """Name a file that makes no sense. It moves to damaged/, unless a newer release wrote it."""
        if isinstance(error, NewerFormat):
            self.tell("newer", path)
            return
        try:
            self.tell("damaged", files.set_aside(path, self._damaged), str(error))
        except FileNotFoundError:
            pass  # another copy has just done the same
        except OSError:
            self.tell("unreadable", path, str(error))
