"""The formats, and what each means for a deck and for the start of a game."""

from typing import NamedTuple

MAX_OPPONENTS = 7


class Format(NamedTuple):
    """A way to play. `key` is Scryfall's word for it wherever Scryfall has one."""

    key: str
    label: str
    size: int = 60  # cards in the deck, commanders included
    copies: int | None = 4  # of one name; None is no limit
    life: int = 20
    has_commander: bool = False  # then `size` is exact, not a minimum
    free_mulligan: bool = False  # 103.5c
    first_draw: bool = False  # the starting player draws too (103.8c)
    opponents: int = 1  # assumed when alone at the table

    def to_json(self) -> str:
        return self.key

    @staticmethod
    def from_json(key: str) -> "Format":
        return FORMATS[key]


_COMMANDER = Format("commander", "Commander", 100, 1, 40, True, True, True, 3)
_BRAWL = Format("brawl", "Brawl", 100, 1, 25, True, True)

FORMATS = {
    format.key: format
    for format in (
        Format("constructed", "Constructed"),
        Format("limited", "Limited", 40, None),
        _COMMANDER,
        _COMMANDER._replace(key="oathbreaker", label="Oathbreaker", size=60, life=20),
        _BRAWL,
        _BRAWL._replace(key="standardbrawl", label="Standard Brawl", size=60),
        Format("standard", "Standard"),
        Format("pioneer", "Pioneer"),
        Format("modern", "Modern"),
        Format("legacy", "Legacy"),
        Format("vintage", "Vintage"),
        Format("pauper", "Pauper"),
        Format("historic", "Historic"),
        Format("timeless", "Timeless"),
    )
}
_OTHER_NAMES = {"edh": "commander", "historicbrawl": "brawl", "draft": "limited", "sealed": "limited"}


def format_named(text: str) -> Format | None:
    """The format that a deck file calls this, if it is one of ours."""
    word = "".join(filter(str.isalpha, text.lower()))
    return FORMATS.get(_OTHER_NAMES.get(word, word))
