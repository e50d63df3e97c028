"""Descriptions of objects: "other nontoken creature or Vehicle you control with power 2 or less"."""

import re
from collections.abc import Iterator

from kg.oracle.grammar import reads, terminal, words
from kg.oracle.subtypes import SUBTYPES
from kg.oracle.tokens import SELF, Tokens
from kg.oracle.tree import Node, Qualifier

TYPE, SUPERTYPE, SUBTYPE, COLOUR, NOUN, ADJECTIVE = (
    "type",
    "supertype",
    "subtype",
    "colour",
    "noun",
    "adjective",
)
COLOURS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}
PLAYER_NOUNS = ("player", "opponent")

_PARTS = {
    TYPE: "artifact battle creature enchantment instant kindred land planeswalker sorcery",
    NOUN: "card spell permanent token source commander outlaw player opponent",
    SUPERTYPE: "basic legendary snow",
    COLOUR: " ".join(COLOURS),
    ADJECTIVE: """attacking blocking blocked unblocked tapped untapped colorless multicolored monocolored
        historic modified equipped enchanted face-down face-up suspected goaded kicked transformed""",
}
_SAME_IN_PLURAL = """Merfolk Eldrazi Kithkin Moonfolk Treefolk Fish Jellyfish Sheep Elk Samurai Myr Kor Kavu
    Zubera Djinn Efreet Equipment Plains Aurochs Spawn Spacecraft Vedalken Squid Astartes Food Kree"""
_IRREGULAR = {"Mouse": "Mice", "Ox": "Oxen", "Fungus": "Fungi", "Homunculus": "Homunculi", "Hero": "Heroes"}
_HOSTS = (("equipped",), ("enchanted",))
_NAME_JOINTS = frozenset({"of", "the", "a", "to", "in", "and", "from", "for", "on", ",", "'s", "'"})

words("colour", COLOURS)


class Word(Node):
    """One word of a description. `value` is singular, and in lower case unless it is a subtype."""

    part: str
    value: str
    negated: bool = False
    plural: bool = False  # a word that is the same in both numbers counts as either
    for_grammar = ("part", "plural")


def plural_of(noun: str) -> str:
    if noun in _IRREGULAR:
        return _IRREGULAR[noun]
    if noun.endswith(("lf", "rf")):
        return noun[:-1] + "ves"
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def _lexicon() -> dict[str, Word]:
    lexicon = {}
    entries = [(part, value) for part, values in _PARTS.items() for value in values.split()]
    for part, value in entries + [(SUBTYPE, subtype) for subtype in sorted(SUBTYPES)]:
        lexicon[value] = Word(part=part, value=value)
        lexicon[f"non{value}"] = lexicon[f"non-{value}"] = Word(part=part, value=value, negated=True)
        if part in (TYPE, NOUN, SUBTYPE):
            lexicon[plural_of(value)] = Word(part=part, value=value, plural=True)
    return lexicon


_LEXICON = _lexicon()
EITHER_NUMBER = frozenset(_SAME_IN_PLURAL.split())


def word_at(tokens: Tokens, at: int) -> tuple[int, Word] | None:
    """A subtype needs its capital. Another word may have one at the start of a sentence."""
    written = tokens.written[at]
    if tokens.written[at : at + 2] == ("Time", "Lord"):
        return at + 2, _LEXICON["Time Lord"]
    word = _LEXICON.get(written) or _LEXICON.get(written[0].lower() + written[1:])
    return (at + 1, word) if word else None


def _starts_kind(word: str) -> bool:
    return word in _LEXICON or word[:1].lower() + word[1:] in _LEXICON or word == "Time"


@terminal("subtype", _starts_kind)
def _subtype(tokens: Tokens, at: int) -> Iterator[tuple[int, str]]:
    if (found := word_at(tokens, at)) and found[1].part == SUBTYPE and not found[1].negated:
        yield found[0], found[1].value


class Kind(Node):
    """Words that all hold of an object: "noncreature, nonland card"."""

    words: tuple[Word, ...]


@terminal(Kind, _starts_kind)
def _kind(tokens: Tokens, at: int) -> Iterator[tuple[int, Kind]]:
    found: tuple[Word, ...] = ()
    while at < len(tokens.words) and (step := word_at(tokens, at)):
        at, word = step
        found += (word,)
        yield at, Kind(words=found)
        if word.plural or (word.part == NOUN and word.value in ("card", "spell") and not word.negated):
            return
        if word.value in ("attacking", "blocking") and tokens.words[at : at + 1] in _HOSTS:
            return
        if (word.negated or word.part in (ADJECTIVE, SUPERTYPE)) and tokens.words[at : at + 1] == (",",):
            following = word_at(tokens, at + 1) if at + 1 < len(tokens.words) else None
            at += bool(following and following[1].negated)


@terminal("name")
def _name(tokens: Tokens, at: int) -> Iterator[tuple[int, str]]:
    """A card's name: words with capitals, and the small words between them."""
    if tokens.words[at] == SELF:
        yield at + 1, SELF
    for end in range(at, len(tokens.words)):
        if tokens.written[end][0].isupper() and tokens.written[end] != "X":
            yield end + 1, tokens.text(at, end + 1)
        elif end == at or tokens.words[end] not in _NAME_JOINTS:
            return


def is_noun(word: Word) -> bool:
    return word.part in (TYPE, SUBTYPE, NOUN) and not word.negated


class Description(Node):
    """Objects of any of `kinds`, of which all `qualifiers` hold; or else those of `alternative`."""

    kinds: tuple[Kind, ...]
    qualifiers: tuple[Qualifier, ...] = ()
    other: bool = False
    alternative: "Description | None" = None
    has_own_article: bool = False  # the alternative, which "another" then doesn't reach
    for_grammar = ("has_own_article",)

    @property
    def is_plural(self) -> bool:
        return self.kinds[-1].words[-1].plural

    @property
    def may_be_plural(self) -> bool:
        return self.is_plural or self.kinds[-1].words[-1].value in EITHER_NUMBER


SOURCE = Description(kinds=(Kind(words=(Word(part=NOUN, value="source"),)),))


@reads("{kinds,or}", "{kinds,and/or}", "{kinds,and} <both>", rule="kinds", weight=0)
def _kinds(kinds: tuple[Kind, ...], both: bool = False) -> tuple[Kind, ...] | None:
    """ "White and blue" is no list of alternatives."""
    return None if both and not all(any(map(is_noun, kind.words)) for kind in kinds) else kinds


@reads("[other <other>] {kinds:kinds} [{qualifiers+}]")
def _description(
    kinds: tuple[Kind, ...], qualifiers: tuple[Qualifier, ...] = (), other: bool = False
) -> Description | None:
    if not is_noun(kinds[-1].words[-1]) or all(kind.words[-1].value in PLAYER_NOUNS for kind in kinds):
        return None
    return Description(kinds=kinds, qualifiers=qualifiers, other=other)


@reads("{first} or [(a|an) <article>] {second}", weight=2)
def _either(first: Description, second: Description, article: bool = False) -> Description | None:
    if first.alternative or (article and first.qualifiers and first.qualifiers[-1].is_open_ended):
        return None
    return first.but(alternative=second, has_own_article=article)
