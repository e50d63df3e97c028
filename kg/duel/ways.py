"""The ways to cast a card."""

from kg.duel.language import Ability


class Way(Ability):
    """A permission to cast a card, an alternative cost, or both."""
