"""What the set-up screens share: options that are remembered, a deal number, and the button that deals."""

from functools import partial

from pygame import FRect

from game.core.chance import SEEDS
from game.core.table import Table
from game.ui.kit.canvas import part
from game.ui.kit.sheet import BODY
from game.ui.kit.theme import INK
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Scene, Shell

FOOT = part(BODY, 0, BODY.h - 56, BODY.w, 56)


class SetUp(Scene):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self.game = game
        self.options = dict(shell.settings.options.get(game, {}))
        self.deal_number = ""

    def table(self) -> Table:
        return Table(game=self.game, options=dict(self.options))

    def remember(self) -> None:
        self.shell.settings.options[self.game] = dict(self.options)

    def draw_switch(self, ui: Ui, option: str, box: FRect) -> None:
        label, note = ui.say(f"option.{option}"), ui.say(f"option.{option}-note")
        ui.switch(option, box, label, bool(self.options.get(option)), partial(self.options.__setitem__, option), note)

    def draw_foot(self, ui: Ui, ready: bool = True) -> None:
        ui.canvas.text(ui.say("option.deal"), part(FOOT, 0, 6, 170, 44), 17, INK, "display")
        change = partial(setattr, self, "deal_number")

        def objection(text: str) -> str:
            return "" if _is_deal(text) else ui.say("typing.not-a-deal", most=SEEDS - 1)

        box = part(FOOT, 176, 6, 330, 44)
        ui.field("deal-number", box, self.deal_number, ui.say("option.any-deal"), change, objection)
        ui.button(
            "deal",
            part(FOOT, FOOT.w - 300, 0, 300, 56),
            ui.say("button.deal"),
            self.deal if ready else None,
            "main",
            lead=True,
            size=24,
        )

    def leave(self) -> None:
        self.remember()
        self.shell.home.save_settings()

    def deal(self, table: Table | None = None) -> None:
        self.shell.go.deal(table or self.table(), int(self.deal_number) if self.deal_number else None)


def _is_deal(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= len(str(SEEDS)) and int(text) < SEEDS
