"""A set: its definitions joined to their printings."""

from collections.abc import Iterable, Mapping

from kg.duel.definition import Definition, Printing
from kg.mana.colours import BASIC_TYPE

BASIC_LANDS = tuple(Definition(name, "", f"Basic Land — {name}") for name in BASIC_TYPE)
_RARITIES = {"C": "common", "U": "uncommon", "R": "rare", "M": "mythic", "-": ""}


class CardSet:
    """The `cards` of a set in collector order, and all that they make, by name and by Arena id.

    `printings` has a line for each card: `number rarity arena,ids name`. The rarity is C, U, R or M, or
    `-` for a basic land, token or prepare spell; `-` also stands for no ids. Tokens, emblems and prepare
    spells are found in the cards' abilities. `unsupported` has the Arena id of each card with no definition.
    """

    def __init__(
        self,
        code: str,
        name: str,
        cards: Iterable[Definition],
        printings: str,
        unsupported: Mapping[str, int] | None = None,
    ) -> None:
        self.code = code
        self.name = name
        self.unsupported = dict(unsupported or {})
        cards = list(cards)
        self.by_name = {card.name: card for card in (*made_by(cards), *BASIC_LANDS, *cards)}
        self.by_arena_id: dict[int, Definition] = {}
        for line in printings.strip().splitlines():
            number, rarity, ids, card_name = line.split(maxsplit=3)
            card = self.by_name[card_name]
            arena_ids = () if ids == "-" else tuple(map(int, ids.split(",")))
            self.by_arena_id |= dict.fromkeys(arena_ids, card)
            if not card.printing.set_code:
                card.printing = Printing(code, int(number), _RARITIES[rarity], arena_ids)
        self.cards = tuple(sorted(cards, key=lambda card: card.printing.number))


def made_by(cards: Iterable[Definition]) -> list[Definition]:
    """The definitions that these cards' abilities mention, and those that theirs do."""
    terms = (term for card in cards for ability in card.abilities for term in ability.walk())
    made = list(dict.fromkeys(held for term in terms for held in term.held() if isinstance(held, Definition)))
    return made + made_by(made) if made else []
