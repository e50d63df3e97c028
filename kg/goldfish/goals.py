"""Goals, such as `"Slippery Bogle" in play and 2 Aura in play`, and how they are read."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from kg.decks.deck import Deck
from kg.errors import RefusedError
from kg.oracle.subtypes import SUBTYPES

IN_PLAY, IN_HAND, IN_GRAVEYARD, CAST = PLACES = ("in play", "in hand", "in graveyard", "cast")
COMMANDER = "commander"
MOST_CHARACTERS, MOST_WAYS, MOST_COUNT, MOST_TURNS, MOST_GOALS = 1000, 64, 250, 30, 20
# The words for a kind of card that need not be on a type line of the deck. Tokens have them too.
GENERAL_TYPES = ("Card", "Permanent", "Spell", "Token")
CARD_TYPES = ("Land", "Creature", "Artifact", "Enchantment", "Planeswalker", "Battle", "Instant", "Sorcery")

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNTS = {"a": 1, "an": 1, "the": 1} | {word: count for count, word in enumerate(_NUMBERS, 1)}
_TOKEN = re.compile(r'\s*(?:["“”„]([^"“”]*)["“”]|([()])|([^\s()"“”„]+)|(\S))')
_PLACE = re.compile(
    r"(?:(?:in|on) (?:the |my |your )?(?P<zone>play|battlefield|hand|graveyard)|(?P<cast>cast))$"
)
_DEADLINE = re.compile(r"\bby (?:turn ?|t)([0-9]{1,9})\.?\s*$", re.IGNORECASE)
_ZONES = {"play": IN_PLAY, "battlefield": IN_PLAY, "hand": IN_HAND, "graveyard": IN_GRAVEYARD}
_PLURALS = (("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("i", "us"))
_EXAMPLE = 'Write it like this: "Slippery Bogle" in play and 2 Aura in play.'


class Term(NamedTuple):
    """So many cards in a place: those of a `name`, or else those with all of `types`, or the commander."""

    number: int
    place: str
    name: str = ""
    types: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """As it is typed."""
        what = f'"{self.name.replace(chr(34), chr(39))}"' if self.name else " ".join(self.types) or COMMANDER
        return f"{self.number} {what} {self.place}" if self.number > 1 else f"{what} {self.place}"

    @property
    def is_commander(self) -> bool:
        return not (self.name or self.types)

    @property
    def is_played(self) -> bool:
        return self.place in (IN_PLAY, CAST)


Ways = tuple[tuple[Term, ...], ...]


class Goal(NamedTuple):
    """Met when all the terms of any one way hold. A `deadline` is the turn that the player cares about."""

    ways: Ways
    deadline: int = 0

    @property
    def terms(self) -> list[Term]:
        return [term for way in self.ways for term in way]

    @property
    def text(self) -> str:
        ways = " or ".join(" and ".join(term.text for term in way) for way in self.ways)
        return f"{ways} by turn {self.deadline}" if self.deadline else ways


def split_deadline(text: str) -> tuple[str, int]:
    """A goal's text without its `by turn N`, and that turn or 0."""
    found = _DEADLINE.search(text)
    return (text[: found.start()], int(found[1])) if found else (text, 0)


def parse_goal(text: str, *decks: Deck, any_name: bool = False) -> Goal:
    """`and` binds tighter than `or`, and brackets group. Names are the decks', in any letter case."""
    if len(text) > MOST_CHARACTERS:
        raise RefusedError(f"A goal has at most {MOST_CHARACTERS:,} characters.")
    terms, deadline = split_deadline(text)
    if terms != text and not 1 <= deadline <= MOST_TURNS:
        raise RefusedError(f"A goal's turn is from 1 to {MOST_TURNS}, not {deadline}.")
    if not terms.strip():
        raise RefusedError(f"The goal is empty. {_EXAMPLE}")
    reader = _Reader(terms.strip().removesuffix("."), decks, any_name)
    ways = reader.any_of()
    if reader.tokens:
        raise RefusedError(f"The goal has a bracket that doesn't match. {_EXAMPLE}")
    return Goal(ways, deadline)


@lru_cache(maxsize=64)
def problem_with(text: str, deck: Deck) -> str:
    """Why a deck can't play for a goal, as when a card has been cut since. Empty if it can."""
    try:
        parse_goal(text, deck)
    except RefusedError as error:
        return str(error)
    return ""


class _Token(NamedTuple):
    text: str
    is_quoted: bool = False


def _tokens(text: str) -> Iterator[_Token]:
    for match in _TOKEN.finditer(text):
        name, bracket, word, stray = match.groups()
        if stray:
            raise RefusedError(f"The goal has a quotation mark that isn't closed. {_EXAMPLE}")
        yield _Token(name, True) if name is not None else _Token((bracket or word).casefold())


def _plain(name: str) -> str:
    return " ".join(re.sub('[’"]', "'", name).casefold().split())


class _Reader:
    def __init__(self, text: str, decks: Sequence[Deck], any_name: bool) -> None:
        self.any_name = any_name
        self.tokens, self.decks = [*_tokens(text)][::-1], decks
        if text.count("(") > MOST_WAYS:
            raise RefusedError(f"A goal has at most {MOST_WAYS} brackets.")
        cards = [card for deck in decks for card in deck.cards]
        printed = {word for card in cards for face in card.faces for word in face.type_line.split()}
        self.types = {_plain(word): word for word in (*SUBTYPES, *printed, *GENERAL_TYPES, *CARD_TYPES)}
        self.names = {_plain(face.name): card.front.name for card in cards for face in card.faces}
        self.names |= {_plain(card.name): card.front.name for card in cards}

    def _take(self, word: str) -> bool:
        return bool(self.tokens) and self.tokens[-1] == _Token(word) and bool(self.tokens.pop())

    def any_of(self) -> Ways:
        ways = self._all_of()
        while self._take("or"):
            ways = _limited(ways + self._all_of())
        return ways

    def _all_of(self) -> Ways:
        ways = self._part()
        while self._take("and"):
            ways = _limited(tuple(one + other for one, other in product(ways, self._part())))
        return ways

    def _part(self) -> Ways:
        if not self._take("("):
            return ((self._term(),),)
        ways = self.any_of()
        if not self._take(")"):
            raise RefusedError(f"The goal has a bracket that doesn't match. {_EXAMPLE}")
        return ways

    def _term(self) -> Term:
        tokens = []
        while self.tokens and self.tokens[-1] not in map(_Token, ("and", "or", "(", ")")):
            tokens.append(self.tokens.pop())
        if not tokens:
            raise RefusedError(f"Something is missing beside an “and”, an “or” or a bracket. {_EXAMPLE}")
        number = self._number(tokens)
        names = [token.text for token in tokens if token.is_quoted]
        words = " ".join(token.text for token in tokens if not token.is_quoted)
        if not (found := _PLACE.search(words)):
            said = " ".join(token.text for token in tokens)
            raise RefusedError(f"“{said}” must end with in play, in hand, in graveyard or cast.")
        place, what = CAST if found["cast"] else _ZONES[found["zone"]], words[: found.start()].strip()
        if len(names) + bool(what) != 1:
            raise RefusedError(f"Put one name or type before “{found[0]}”. {_EXAMPLE}")
        return Term(number, place, self._name(names[0])) if names else self._unquoted(number, place, what)

    def _number(self, tokens: list[_Token]) -> int:
        word = "" if tokens[0].is_quoted else tokens[0].text
        if digits := re.fullmatch(r"(-?[0-9]+)[x×]?", word):
            if not 1 <= int(digits[1]) <= MOST_COUNT:
                raise RefusedError(f"A count in a goal is from 1 to {MOST_COUNT}, not {digits[1]}.")
            del tokens[0]
            return int(digits[1])
        return _COUNTS[tokens.pop(0).text] if word in _COUNTS else 1

    def _name(self, typed: str) -> str:
        if name := self.names.get(_plain(typed), typed * self.any_name):
            return name
        near = get_close_matches(_plain(typed), self.names, 1)
        hint = f" Did you mean “{self.names[near[0]]}”?" if near else ""
        raise RefusedError(f"The deck has no card called “{typed}”.{hint}")

    def _unquoted(self, number: int, place: str, what: str) -> Term:
        if what in (COMMANDER, COMMANDER + "s"):
            if not (self.any_name or any(deck.commanders for deck in self.decks)):
                raise RefusedError("The goal names the commander, and the deck has none.")
            return Term(number, place)
        types = [_singular(word, self.types) for word in _plain(what).split()]
        if all(types):
            return Term(number, place, types=tuple(types))
        if _plain(what) in self.names or self.any_name:
            return Term(number, place, self._name(what))
        raise RefusedError(f"“{what}” isn't a card type. Put a card's name in double quotes.")


def _singular(word: str, known: dict[str, str]) -> str:
    stems = (word.removesuffix(ending) + stem for ending, stem in _PLURALS if word.endswith(ending))
    return next((known[stem] for stem in stems if stem in known), "")


def _limited(ways: Ways) -> Ways:
    if len(ways) > MOST_WAYS:
        raise RefusedError(f"A goal can be met in at most {MOST_WAYS} ways.")
    return ways
