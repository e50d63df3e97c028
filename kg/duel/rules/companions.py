"""Companions (702.139)."""

from collections.abc import Callable, Sequence
from functools import cache

from kg.duel.abilities import SPECIAL_ACTION, Activated, pay
from kg.duel.ability_set import of_kind
from kg.duel.definition import Definition
from kg.duel.language import Ability, Effect
from kg.duel.objects import Item
from kg.duel.places import COMMAND, HAND
from kg.duel.rules.zones import leave_game, place
from kg.duel.state import State


class Companion(Ability):
    """`allows` takes a starting deck, and the fewest cards that its format lets it have."""

    condition: str
    allows: Callable[[Sequence[Definition], int], bool]

    def words(self) -> str:
        return f"From your sideboard, ~ is your companion if {self.condition}."


class _Join(Effect):
    card: Definition
    role = "draw"

    def resolve(self, game: State, item: Item) -> None:
        leave_game(game, [game.live[item.source]])
        place(game, self.card, item.controller, HAND)

    def words(self) -> str:
        return f"put {self.card.name} into your hand"


@cache
def waiting_companion(card: Definition) -> Definition:
    """What stands for a companion until it is fetched."""
    deed = f"put {card.name} into hand"
    fetch = Activated(pay("{3}"), _Join(card), sorcery=True, at_once=SPECIAL_ACTION, deed=deed)
    return Definition(f"Companion: {card.name}", "", "Emblem", fetch)


def reveal_companion(game: State, seat: int, least_cards: int) -> None:
    """Reveal the first card of a sideboard whose condition the starting deck meets (103.2b)."""
    player = game.players[seat]
    deck = [*(obj.card for obj in player.library), *player.commanders] if player.sideboard else []
    for at, card in enumerate(player.sideboard):
        if any(each.allows(deck, least_cards) for each in of_kind(card.abilities, Companion)):
            player.sideboard = player.sideboard[:at] + player.sideboard[at + 1 :]
            game.note("reveal", seat, f"reveal {card.name} as a companion")
            place(game, waiting_companion(card), seat, COMMAND)
            return
