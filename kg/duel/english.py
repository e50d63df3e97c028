"""The little grammar that wording abilities needs."""

import re
from collections.abc import Iterable

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_IRREGULAR = {"have": "has", "are": "is", "don't": "doesn't", "can": "can", "can't": "can't", "may": "may"}
_PLURAL_VERBS = {
    "is": "are",
    "isn't": "aren't",
    "was": "were",
    "has": "have",
    "shares": "share",
    "targets": "target",
}
_PAST = {
    "is": "was",
    "are": "were",
    "die": "died",
    "leave": "left",
    "deal": "dealt",
    "lose": "lost",
    "draw": "drew",
}
_PAST |= {"become": "became", "cast": "cast", "put": "put", "commit": "committed", "create": "created"}
_PAST |= {"sacrifice": "sacrificed", "activate": "activated"}
_PAST |= {
    verb: verb + "ed" for verb in ("enter", "attack", "block", "gain", "discard", "mill", "play", "target")
}
_PRESENT = re.compile(rf"(?<= )({'|'.join(_PAST)})s?\b(?<!that is)")


def spelled(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def article(noun: str) -> str:
    """`"a card"`, `"an artifact"`, and `"another creature"` for `"other creature"`."""
    if noun.startswith("other "):
        return "an" + noun
    return ("an " if noun[0] in "aeiouAEIOU8" else "a ") + noun


def plural(noun: str) -> str:
    if noun.endswith("y") and noun[-2] not in "aeiou":
        return noun[:-1] + "ies"
    return noun if noun.endswith("s") else noun + "s"


def counted(number: int, noun: str) -> str:
    """`"a card"`, `"two cards"`."""
    return article(noun) if number == 1 else f"{spelled(number)} {plural(noun)}"


def that_many(nouns: str) -> str:
    return f"that {'much' if nouns in ('life', 'damage') else 'many'} {nouns}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    """`"a, b and c"`."""
    *most, last = items
    return f"{', '.join(most)} {joint} {last}" if most else last


def third_person(phrase: str) -> str:
    """A phrase that starts with a verb, as said of one other: `"draw a card"` gives `"draws a card"`."""
    verb, space, rest = phrase.partition(" ")
    return _IRREGULAR.get(verb, verb + ("es" if verb.endswith(("s", "sh", "ch")) else "s")) + space + rest


def agreeing(clause: str, many: bool) -> str:
    """A clause such as "that is tapped", as it follows a noun in the plural."""
    that, _, rest = clause.partition(" ")
    verb, space, rest = rest.partition(" ")
    if not many or that != "that" or verb not in _PLURAL_VERBS:
        return clause
    return f"that {_PLURAL_VERBS[verb]}{space}{rest}"


def in_the_past(clause: str) -> str:
    """A happening's clause, with its first verb in the past tense."""
    return _PRESENT.sub(lambda verb: _PAST[verb[1]], clause, count=1)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(clause: str) -> str:
    return capital(clause) + ("" if clause.endswith((".", ".”")) else ".")
