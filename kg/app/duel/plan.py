"""An attack or a block, put together by tapping before it is declared."""

from kg.duel.decision import ATTACK
from kg.duel.declaring import possible_attacks, possible_blocks
from kg.duel.game import Game


class Plan:
    """`chosen` is what each creature attacks or blocks. `selected` is the one that the next tap directs."""

    def __init__(self, game: Game) -> None:
        assert game.decision is not None
        self.is_attack = game.decision.kind == ATTACK
        self.possible = possible_attacks(game) if self.is_attack else possible_blocks(game)
        self.chosen: dict[int, int] = {}
        self.selected: int | None = None

    @property
    def aims(self) -> tuple[int, ...]:
        """What the selected creature could be sent at."""
        return () if self.selected is None else self.possible[self.selected]

    def tap(self, one: int, foe: int) -> bool:
        """Take a tap on a creature, planeswalker or player. False if it means nothing here.

        An attacker goes for `foe` if it can.
        """
        if self.selected is not None and one in self.aims:
            self.chosen[self.selected], self.selected = one, None
        elif one in self.chosen or one == self.selected:
            self.chosen.pop(one, None)
            self.selected = None
        elif aims := self.possible.get(one):
            if self.is_attack or len(aims) == 1:
                self.chosen[one] = foe if foe in aims else aims[0]
            self.selected = one if len(aims) > 1 else None
        else:
            return False
        return True

    def send_all(self, foe: int) -> None:
        self.chosen = {
            one: foe if foe in aims else aims[0] for one, aims in self.possible.items()
        } | self.chosen
        self.selected = None
