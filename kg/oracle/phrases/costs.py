"""The parts of a cost, and limits on activating an ability."""

import re
from collections.abc import Iterator

from kg.oracle.grammar import reads, terminal
from kg.oracle.phrases.abilities import Limit
from kg.oracle.tokens import Tokens
from kg.oracle.tree import Action, Condition, Cost, Objects


@reads("{mana:mana}")
class ManaCost(Cost):
    mana: str


@reads("#T")
class TapCost(Cost):
    pass


class LoyaltyCost(Cost):
    change: int


@terminal(Cost)
def _loyalty(tokens: Tokens, at: int) -> Iterator[tuple[int, Cost]]:
    if re.fullmatch(r"[+-]\d+|0", tokens.words[at]):
        yield at + 1, LoyaltyCost(change=int(tokens.words[at]))


@reads("sacrifice {what}")
class SacrificeCost(Cost):
    what: Objects


@reads("pay(s) {costs:ManaCost}")
class Pay(Action):
    costs: tuple[Cost, ...]


@reads("activate only (as a sorcery <sorcery>|once each turn <once_a_turn>|if {condition}).")
class ActivateOnly(Limit):
    sorcery: bool = False
    once_a_turn: bool = False
    condition: Condition | None = None
