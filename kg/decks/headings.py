"""The words that lists use for their sections and for groups of cards."""

import re

# Cards that a file lists but that are no part of the deck.
OUTSIDE = "outside"

_ENGLISH = {
    "main": "deck|main|maindeck|mainboard|md|mb|library|decklist|the99",
    "sideboard": "sideboard|side|sb|sidedeck|sideboardcards|wishboard|lessonboard|learnboard|outsidethegame",
    "commanders": "commander|commanders|cmdr|general|generals|commandzone|partner|partners|oathbreaker"
    "|signaturespell|signaturespells",
    "companion": "companion|companions|cmpn",
    "maybeboard": "maybeboard|maybe|maybes|considering|wishlist|acquireboard|cuts|buylist",
    OUTSIDE: "displaycommander|tokensextras|tokensandextras|attractions|attractiondeck|contraptions"
    "|contraptiondeck|stickers|stickersheets|emblems|tokensemblems|tokensandemblems|dungeons|schemes"
    "|schemedeck|planardeck|planechase|phenomena|vanguards|conspiracies|tokenboard",
}
# As Arena writes them in French, German, Spanish, Italian, Portuguese, Russian, Japanese and Korean.
_FOREIGN = {
    "main": "mazo|mazzo|baralho|колода|デッキ|덱",
    "sideboard": "réserve|reserva|banquillo|сайдборд|サイドボード|사이드보드",
    "commanders": "commandant|kommandeur|comandante|командир|統率者|커맨더",
    "companion": "compagnon|gefährte|compañero|compagno|companheiro|спутник|相棒|단짝",
}
_SECTIONS = {
    word: section
    for table in (_ENGLISH, _FOREIGN)
    for section, words in table.items()
    for word in words.split("|")
}
# Only as headings: `20 Planes` is a slip for Plains.
_PLANES = re.compile(r"planes ?(?:\(\d+\))?:?", re.IGNORECASE)
_FORGE_EXTRAS = ("[avatar]", "[planes]", "[schemes]", "[conspiracy]", "[dungeon]")
_MAYBE_EXTRAS = re.compile(r"tokens?(?:needed|used|made|created|list|cards)?|extras?(?:cards)?")
_FOREIGN_WORDS = frozenset("|".join(_FOREIGN.values()).split("|"))
_TYPES = re.compile(
    r"(?:(?:other|non|basic|and|total|creature|land|spell|instant|sorc(?:ery|erie)?|artifact|enchant(?:ment)?"
    r"|planeswalker|battle|card|permanent)s?)+"
)
_ROLES = re.compile(
    r"(?:ramp|draw|carddraw|cardadvantage|removal|interaction|protection|recursion|burn|tutor|token|wipe"
    r"|boardwipe|finisher|wincon|wincondition|utility|combo|counter|mana|manabase|manarock|misc|threat)s?"
)
_COUNT = re.compile(r"\d+(?: cards?\b)?")


def _word(text: str) -> str:
    """A heading's letters alone, without its count or punctuation."""
    lowered = text.lower()
    return "the99" if "the 99" in lowered else "".join(filter(str.isalpha, _COUNT.sub("", lowered)))


def section_named(text: str) -> str:
    """The section that a heading or tag such as `Sideboard (15):` names, or the empty text."""
    is_extra = text.lower() in _FORGE_EXTRAS or (_word(text) == "planes" and _PLANES.fullmatch(text))
    return OUTSIDE if is_extra else _SECTIONS.get(_word(text), "")


def may_name_extras(text: str) -> bool:
    """Whether this is a heading such as `Tokens`, which may be over tokens or over cards that make them."""
    return bool(_MAYBE_EXTRAS.fullmatch(_word(text)))


def is_foreign(text: str) -> bool:
    return _word(text) in _FOREIGN_WORDS


def is_card_type(text: str) -> bool:
    """Whether this is a heading or total such as `Creatures (14)`, `24 LANDS` or `60 cards`."""
    return bool(_TYPES.fullmatch("".join(filter(str.isalpha, text.lower()))))


def is_category(text: str) -> bool:
    """Whether this is a card type or one of the usual roles, such as `Ramp`."""
    return is_card_type(text) or bool(_ROLES.fullmatch(_word(text)))
