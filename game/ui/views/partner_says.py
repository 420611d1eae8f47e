"""Partner's word between hands, when she starts or stops allowing for something."""

from game.rules.seats import NORTH
from game.text.players import Company
from game.ui.shell.dialogs import Notice
from game.ui.shell.scene import Shell


class PartnerSays(Notice):
    unbidden = True

    def __init__(self, shell: Shell, company: Company, words: str) -> None:
        text = f"“{words}”\n\nHistory shows how the club sees you."
        super().__init__(shell, f"A word from {company.names[NORTH]}", text, portrait=company.characters[NORTH])
