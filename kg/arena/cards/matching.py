"""Which of our definitions and abilities an Arena object is."""

from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from kg.arena.board import GameObject
from kg.arena.cards.names import Labels, called
from kg.arena.game import Game
from kg.duel.abilities import Enchant
from kg.duel.definition import Definition
from kg.duel.language import Ability
from kg.duel.sets.registry import card_set, find_arena_id, find_definition, set_codes
from kg.errors import RefusedError
from kg.mana.colours import mask_of

_A = TypeVar("_A", bound=Ability)

KEYWORDS_BELOW = 1000  # Arena numbers keywords first
_ENCHANTING = (1027, 1886)  # "Enchant creature", and "you control"


class UnbuildableError(RefusedError):
    """A position that we can't set up faithfully."""


@cache
def _tokens() -> tuple[Definition, ...]:
    return tuple(card for code in set_codes() for card in card_set(code).by_name.values() if card.is_token)


def _made_by(card: Definition | None) -> list[Definition]:
    terms = (term for ability in card.abilities for term in ability.walk()) if card else ()
    return [held for term in terms for held in term.held() if isinstance(held, Definition)]


def likeliest(listed: Sequence[int], ability_id: int, ours: Sequence[Ability], kind: type[_A]) -> _A | None:
    """The one of `ours`, of a kind, that stands where this ability does among those Arena has `listed`.

    The log gives an ability no words, only a number. Both lists are in printed order, then what was granted.
    """
    theirs = [each for each in listed if each >= KEYWORDS_BELOW and each not in _ENCHANTING]
    worded = [each for each in ours if not isinstance(each, Enchant)]
    from_end = len(theirs) - 1 - theirs.index(ability_id) if ability_id in theirs else 0

    def distance(ability: Ability) -> tuple[bool, int]:
        is_keyword = bool(getattr(ability, "called", ""))
        return ability_id < KEYWORDS_BELOW and not is_keyword, abs(
            len(worded) - 1 - worded.index(ability) - from_end
        )

    return min((each for each in worded if isinstance(each, kind)), key=distance, default=None)


class Matcher:
    """For one game, whose `labels` name its cards."""

    def __init__(self, game: Game, labels: Labels) -> None:
        self._looks, self._labels = game.looks, labels
        self._found: dict[int, Definition | None] = {}

    def find(self, grp_id: int) -> Definition | None:
        if grp_id not in self._found:
            look, label = self._looks.get(grp_id), self._labels.get(grp_id)
            found = find_definition(label.name) if label and label.defined else find_arena_id(grp_id)
            self._found[grp_id] = found or (self._token(look) if look and look.kind == "Token" else None)
        return self._found[grp_id]

    def card(self, grp_id: int) -> Definition:
        found = self.find(grp_id)
        if found is None:
            raise UnbuildableError(
                f"The game has cards that we don't know yet: {called(self._labels, grp_id)}."
            )
        return found

    def _token(self, look: GameObject) -> Definition | None:
        """A token whose id we lack is known by its subtypes, then by its maker, colours and size."""
        subtypes = set(look.subtypes) - {"AllCreatureTypes"}
        own = _made_by(self.find(look.source)) if look.source not in (0, look.grp_id) else []

        def likeness(token: Definition) -> tuple[bool, ...]:
            size = (token.power, token.toughness) == (look.power, look.toughness)
            return token in own, token.colours == mask_of(look.colours), size

        return max(
            (token for token in _tokens() if set(token.subtypes) == subtypes), key=likeness, default=None
        )

    def emblem(self, emblem: GameObject) -> Definition:
        for made in _made_by(self.card(emblem.source)):
            if made.type_line.startswith("Emblem"):
                return made
        raise UnbuildableError(f"We don't know the emblem of {called(self._labels, emblem.source)}.")

    def listed(self, grp_id: int) -> tuple[int, ...]:
        """Arena's numbers for a card's abilities."""
        return self._looks[grp_id].abilities if grp_id in self._looks else ()
