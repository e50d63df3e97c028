"""Which of our definitions and abilities an Arena object is."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TypeVar

from kg.arena.board import GameObject, Json
from kg.arena.cards.names import Labels, called
from kg.arena.cards.numbers import BASIC_MANA, KEYWORDS, KEYWORDS_BELOW, NO_LINE
from kg.arena.game import Game
from kg.cards.card import Card, Face
from kg.cards.names import name_key
from kg.duel.abilities import DeckRule, Enchant, OtherFace, Prepares
from kg.duel.definition import Definition
from kg.duel.language import Ability
from kg.duel.sets.registry import (
    card_set,
    definition_of,
    find_arena_id,
    find_definition,
    front_name,
    introduce,
    set_codes,
    suppose,
)
from kg.duel.stored.keys import key_of, parts_of
from kg.duel.traits import CARD_TYPES, TYPE_NAMES, names_of
from kg.duel.ways import Afterwards
from kg.errors import RefusedError
from kg.mana.colours import mask_of

_A = TypeVar("_A", bound=Ability)

_UNNUMBERED = (Enchant, OtherFace, Prepares, DeckRule, Afterwards)


class UnbuildableError(RefusedError):
    """A position that we can't set up faithfully."""


@cache
def _written_tokens() -> tuple[Definition, ...]:
    return tuple(card for code in set_codes() for card in card_set(code).by_name.values() if card.is_token)


def _made_by(card: Definition) -> list[Definition]:
    return [part for part in parts_of(card) if isinstance(part, Definition)]


def sides_of(card: Definition) -> list[Definition]:
    return [*dict.fromkeys(filter(None, (card, *card.faces, card.back, card.prepare_spell)))]


def spelled(subtypes: Sequence[str]) -> set[str]:
    """In letters alone, as Arena spells them."""
    return {"".join(filter(str.isalpha, each)) for each in subtypes} - {"AllCreatureTypes"}


def likeliest(
    listed: Sequence[int], ability_id: int, ours: Sequence[Ability], fitting: Sequence[_A]
) -> _A | None:
    """The one of `fitting` that stands among `ours` where this ability does among those Arena has `listed`.

    The log gives an ability no words, only a number. Both lists are in printed order, then what was granted.
    """
    theirs = [each for each in listed if each not in KEYWORDS and each not in NO_LINE]
    worded = [each for each in ours if each in fitting or not isinstance(each, _UNNUMBERED)]
    from_end = len(theirs) - 1 - theirs.index(ability_id) if ability_id in theirs else 0

    def distance(ability: Ability) -> tuple[bool, int]:
        is_keyword = bool(getattr(ability, "called", ""))
        place = len(worded) - 1 - worded.index(ability) if ability in worded else 0
        return ability_id < KEYWORDS_BELOW and not is_keyword, abs(place - from_end)

    return min(fitting, key=distance, default=None)


def _as_shown(name: str, look: GameObject | None) -> Card:
    """A card or token that we have no text for, as Arena showed it. It lacks any ability but keywords."""
    if look is None:
        return Card.unknown(name)
    is_token = look.kind == "Token" and not look.is_copy
    types = " ".join(["Token"] * is_token + [each for each in look.types if each in TYPE_NAMES.values()])
    line = " — ".join(filter(None, (types, " ".join(sorted(spelled(look.subtypes))))))
    size = ("", "") if look.power is None else (str(look.power), str(look.toughness))
    text = ", ".join(KEYWORDS[each] for each in look.abilities if each in KEYWORDS).capitalize()
    name = f"{'/'.join(filter(None, size))} {name} token".strip() if is_token else name
    lacking = any(each not in KEYWORDS and each not in BASIC_MANA for each in look.abilities)
    return Card(name, (Face(name, "", line, text, *size, colours=look.colours),), incomplete=lacking)


class Matcher:
    """For one game, whose `labels` name its cards. It introduces them to the duel."""

    def __init__(self, game: Game, labels: Labels) -> None:
        self._looks, self._labels = game.looks, labels
        self._found: dict[int, Definition] = {}
        self._makers: dict[Definition, Definition] = {}  # of each token, emblem and other face: the card
        self.textless: set[Definition] = set()  # those that are known only as Arena showed them
        introduce(label.card for label in labels.values() if label.card)

    def card(self, grp_id: int) -> Definition:
        """The whole card or token that this is a face of."""
        if grp_id not in self._found:
            self._found[grp_id] = found = self._find(grp_id) or self._stand_in(grp_id)
            for side in sides_of(found):
                self._makers.setdefault(side, self._makers.get(found, found))
        return self._found[grp_id]

    def _find(self, grp_id: int) -> Definition | None:
        look, label = self._looks.get(grp_id), self._labels.get(grp_id)
        if label and label.defined:
            return find_definition(label.card.name if label.card else label.name)
        if original := self._original(grp_id):
            return self.card(original.grp_id)
        return find_arena_id(grp_id) or (self._token(look) if look and look.kind == "Token" else None)

    def _original(self, grp_id: int) -> GameObject | None:
        """The card that a token with a number of its own is a copy of, as with offspring and embalm."""
        look = self._looks.get(grp_id)
        cards = (each for each in self._looks.values() if each.kind == "Card")
        is_token = look and look.kind == "Token" and look.title
        return next((each for each in cards if look and each.title == look.title), None) if is_token else None

    def copy_with_a_size(self, grp_id: int) -> GameObject | None:
        """How such a token first looked, if it is a creature."""
        return (
            self._looks[grp_id] if self._original(grp_id) and self._looks[grp_id].power is not None else None
        )

    def _stand_in(self, grp_id: int) -> Definition:
        card = _as_shown(front_name(called(self._labels, grp_id)), self._looks.get(grp_id))
        suppose([card], anew=True)
        self.textless.add(found := definition_of(card.name))
        return found

    def _token(self, look: GameObject) -> Definition | None:
        """A token is known by its subtypes, then by its maker, name, colours and size."""
        name = name_key(called(self._labels, look.grp_id))

        def likeness(token: Definition) -> tuple[bool, ...]:
            size = (token.power, token.toughness) == (look.power or 0, look.toughness or 0)
            return name_key(token.name) == name, token.colours == mask_of(look.colours), size

        for maker, made in self._possible_tokens(look):
            if alike := [
                each for each in made if each.is_token and spelled(each.subtypes) == spelled(look.subtypes)
            ]:
                token = max(alike, key=likeness)
                self._makers.setdefault(token, maker or token)
                return token
        return None

    def _possible_tokens(self, look: GameObject) -> Iterator[tuple[Definition | None, Sequence[Definition]]]:
        """Its source's. If that was given the ability, any card's that had been seen, or a written set's."""
        sources = [look.source] * (look.source in self._looks and look.source != look.grp_id)
        for grp_id, seen in self._looks.items():
            if grp_id == look.grp_id:
                break
            sources += [grp_id] * (seen.kind == "Card")
        for source in sources:
            card = self.card(source)
            yield self._makers[card], _made_by(card)
        yield None, [each for each in _written_tokens() if each.colours == mask_of(look.colours)]

    def side(self, grp_id: int, printed: int = 0) -> Definition:
        """The face that Arena numbers so. `printed` is the card's own number, where that is known."""
        card = self.card(printed or grp_id)
        sides = sides_of(card)
        if len(sides) == 1:
            return card
        name = name_key(called(self._labels, grp_id))
        if named := next((side for side in sides if name_key(side.name) == name), None):
            return named
        if printed and printed != grp_id:
            return sides[-1]
        look = self._looks.get(grp_id)
        types = set(look.types if look else ())
        alike = (side for side in sides if types.issuperset(names_of(side.types & CARD_TYPES, TYPE_NAMES)))
        return next(alike, card)

    def emblem(self, emblem: GameObject) -> Definition:
        card = self.card(emblem.source)
        for made in _made_by(card):
            if made.type_line.startswith("Emblem"):
                self._makers.setdefault(made, self._makers[card])
                return made
        raise UnbuildableError(f"We don't know the emblem of {called(self._labels, emblem.source)}.")

    def address(self, card: Definition, side: Definition | None = None) -> Json:
        """How a snapshot names a card, token or emblem, with the side that is up."""
        maker = self._makers[card]
        parts = {"part": card is not maker and card, "side": side is not card and side}
        return {"name": front_name(maker.name)} | {field: key_of(of) for field, of in parts.items() if of}

    def ability_address(self, side: Definition, ability: Ability) -> list[str]:
        return [front_name(self._makers[side].name), key_of(ability)]

    def listed(self, grp_id: int) -> tuple[int, ...]:
        """Arena's numbers for a card's abilities."""
        return self._looks[grp_id].abilities if grp_id in self._looks else ()

    def titled(self, title: int) -> str:
        """The card that has Arena's number for a name, if it has been seen."""
        return next((self.card(each.grp_id).name for each in self._looks.values() if each.title == title), "")
