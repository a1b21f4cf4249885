"""A person at a real window.

The program is another process, reached only through X and its saves. A twin of it runs here with no display and is
given the same input, so the twin knows where everything is and what the screen should show.
"""

import subprocess
import time
from contextlib import suppress
from math import dist
from random import Random

import pygame

from game.core.errors import TableError
from game.games import open_match
from game.ui.kit.input import ONE_PLACE, RUN_GAP
from game.ui.table.haste import REACTION
from game.ui.table.layout import PROMPT
from tools.simulated_user import SimulatedUser

SIZE = (1024, 640)
# At this speed no dust drifts and no lamp flickers, so that a waiting screen can be compared pixel for pixel.
SETTINGS = f"format: 1\nlanguage: en\nspeed: instant\nwindow: {list(SIZE)}\n"
PATIENCE = 120  # seconds; only a failure ever waits this long
X_KEYS = {pygame.K_TAB: "Tab", pygame.K_RETURN: "Return", pygame.K_ESCAPE: "Escape"}


class RealUser(SimulatedUser):
    def __init__(self, screen, folder, evidence, command, keys=False, env=None, user=None):
        self.screen, self.evidence, self.home = screen, evidence, folder / "mé hry"
        self.last_click = (0, 0)
        self.pressed, self.unread = {}, []  # when each key or place was last pressed, and those since the last look
        super().__init__(evidence / "twin", SIZE, keys=keys)
        self.home.mkdir()
        self.home.chmod(0o777)
        (self.home / "settings.yaml").write_text(SETTINGS, encoding="utf-8")
        (self.home / "settings.yaml").chmod(0o644)
        bare = {"DISPLAY": screen.display, "SIXGUN_HOME": str(self.home), "PATH": str(folder)}
        with (evidence / "output").open("wb") as output:
            self.program = subprocess.Popen(
                command,
                cwd=folder,
                env=bare | {"SDL_AUDIODRIVER": "dummy"} | (env or {}),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                user=user,
                umask=0,
            )

    @property
    def output(self):
        return (self.evidence / "output").read_text(encoding="utf-8", errors="replace")

    def arrive(self):
        self.until(self.screen.is_lit, "the first frame")
        self.window = self.screen.do("search", "--onlyvisible", "--class", "sixgun").split()[-1]
        # With no window manager, nothing else gives a window the keyboard.
        self.screen.do("windowfocus", "--sync", self.window)

    def leave(self):
        self.program.kill()
        self.program.wait()
        super().leave()

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            logs = [log.read_text(encoding="utf-8") for log in self.home.glob("logs/*.log")]
            if logs or self.program.poll() is not None or time.monotonic() > deadline:
                pygame.image.save(self.screen.picture(), self.evidence / "real.png")
                pygame.image.save(self.app.window.surface, self.evidence / "twin.png")
                raise AssertionError(f"never saw {what}; pictures in {self.evidence}\n{self.output}{''.join(logs)}")
            time.sleep(0.03)
        self.pressed |= dict.fromkeys(self.unread, time.monotonic())  # a busy program may have read them only now
        self.unread = []
        return result

    def look(self, box=None):
        """Wait until the real screen, or a part of the stage, is pixel for pixel the twin's."""
        area = (self.app.canvas.pixels(box) if box else self.app.window.surface.get_rect()).clip(0, 0, *SIZE)
        wanted = pygame.image.tobytes(self.app.window.surface.subsurface(area), "RGB")
        self.until(lambda: pygame.image.tobytes(self.screen.picture().subsurface(area), "RGB") == wanted, "the picture")

    def post(self, kind, **details):
        if "pos" in details:
            details["pos"] = tuple(map(round, details["pos"]))
        if kind == pygame.MOUSEMOTION:
            self.screen.do("mousemove", *details["pos"])
        elif kind == pygame.MOUSEBUTTONUP:
            self.last_click = details["pos"]
            self.end_the_run(self.app.canvas.to_stage(self.last_click))
            self.screen.do("click", "--delay", 0, details["button"])
        elif kind == pygame.KEYUP:
            self.end_the_run(details["key"])
            self.screen.do("key", X_KEYS.get(details["key"]) or chr(details["key"]))
        elif kind == pygame.TEXTINPUT:
            self.screen.do("type", details["text"])
        super().post(kind, **details)

    def end_the_run(self, press):
        """Before the same place or Enter is pressed again, wait, or the program might take it for haste."""
        if press == pygame.K_TAB:
            self.pressed.pop(pygame.K_RETURN, None)
            self.unread = [each for each in self.unread if each != pygame.K_RETURN]
        time.sleep(self.wait_before(press))
        self.pressed[press] = time.monotonic()
        self.unread.append(press)

    def wait_before(self, press):
        if isinstance(press, tuple):
            same = [each for each in self.pressed if isinstance(each, tuple) and dist(press, each) <= ONE_PLACE + 2]
        else:
            same = [press] if press == pygame.K_RETURN and press in self.pressed else []
        return max([0, *(self.pressed[each] + RUN_GAP + 0.2 - time.monotonic() for each in same)])

    def reach(self, name):
        """Never near the last click, which the program would take for a double click or for a pointer left lying."""
        controls, last = self.app.controls, self.app.canvas.to_stage(self.last_click)
        spot, shares = controls.named(name), (0.5, 0.3, 0.7, 0.1, 0.9)
        assert spot, f"no {name} among {[spot.name for spot in controls.spots]}"
        points = [(spot.box.x + spot.box.w * i, spot.box.y + spot.box.h * j) for i in shares for j in shares]
        # With room for rounding to a pixel.
        inside = [(x, y) for x, y in points if all(controls.under((x + nudge, y + nudge)) is spot for nudge in (-1, 1))]
        apart = [point for point in inside if dist(point, last) > 10]
        return min(apart, key=lambda point: (dist(point, last) <= ONE_PLACE + 2, self.wait_before(point)), default=None)

    def saved(self):
        """The real program's game, be it unfinished or finished."""
        for path in (*self.home.glob("saves/*.yaml"), *self.home.glob("games/*.yaml")):
            with suppress(TableError):  # it has just been moved
                return open_match(path)
        return None

    def await_turn(self, after=-1):
        """Wait until more than `after` moves are saved and the real window asks the person, and seat the twin there."""

        def answered():
            match = self.saved()
            ready = match and len(match.table.moves) > after and not match.table.promised
            return ready and match.game.to_act in (None, *match.people) and match

        self.sit(self.until(answered, f"move {after + 1} in the save"))
        if after >= 0 and not self.table.match.rules.solo:
            self.watch_moves_since(after)
        self.look(PROMPT)
        # At this speed only a bot's thinking makes a wait, after which a press is not taken at once.
        if any(player.bot for player in self.table.match.table.players):
            time.sleep(REACTION)

    def watch_moves_since(self, made):
        """Show the twin what the real window is showing, which waits for a press at each flip and at a recap."""
        table, match = self.table, self.table.match
        table.retell(made)
        for number in range(made + 1, len(match.table.moves) + 1):
            table.timeline.show(match.game_at(number - 1).view(table.viewer), match.beats(number, table.viewer))
        self.settle()
        while (how := table.ask().how) in ("turn", "recap"):
            self.look(PROMPT)
            time.sleep(RUN_GAP + 0.2)
            self.choose("turn" if how == "turn" else "seen")

    def deal(self, number):
        self.choose("deal-number")
        self.type(str(number))
        self.choose("deal", settle=False)
        self.await_turn()
        assert self.table.match.table.seed == number

    def play(self, most, seed=0):
        """Make random moves, up to `most` or the end, and check that the real program made each one."""
        luck = Random(seed)
        for _ in range(most):
            if self.table.over:
                break
            before, move = self.table.match.table.moves[:], luck.choice(self.table.ask().moves)
            self.move(move, settle=False)
            self.await_turn(len(before))
            assert self.table.match.table.moves[: len(before) + 1] == [*before, move]

    def take_hint(self):
        """The real window must mark the move that the twin marks, and give the same reason."""
        self.press(pygame.K_h)
        self.settle()
        table = self.table
        first = table.chooser.path(table.match.game.view(table.ask().seat), table.hints.marked)[0]
        self.look(PROMPT)
        self.look(self.app.controls.named(first).box.inflate(12, 12))
        assert self.saved().table.record.hinted

    def quit(self):
        """By the menus. The program must end well, with nothing to say."""
        if not self.table.over:
            self.press(pygame.K_ESCAPE)
        self.choose("saloon", "quit")
        assert (self.program.wait(PATIENCE), self.output) == (0, "")
