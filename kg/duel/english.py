"""The little grammar that wording abilities needs."""

import re
from collections.abc import Iterable

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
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
_FIRST_VERB = re.compile(
    rf"(~|it|you|they|there|that(?: [a-z]+)??|the e\w+ed \w+) "
    rf"(is|are|has|have|controls?|{'|'.join(_PAST.values())})( .*|)"
)
_PRESENT = re.compile(rf"(?<= )({'|'.join(_PAST)})s?\b(?<!that is)")


def spelled(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def ordinal(number: int) -> str:
    return _ORDINALS[number - 1] if 0 < number <= len(_ORDINALS) else f"{number}th"


def article(noun: str) -> str:
    """`"a card"`, `"an artifact"`, and `"another creature"` for `"other creature"`."""
    if noun.startswith("other "):
        return "an" + noun
    return ("an " if noun[0] in "aeiouAEIOU8" else "a ") + noun


def plural(noun: str) -> str:
    if noun.endswith("y") and noun[-2] not in "aeiou":
        return noun[:-1] + "ies"
    if noun.endswith(("lf", "rf")):
        return noun[:-1] + "ves"
    if noun.endswith(("s", "folk", "Equipment", "Eldrazi")):
        return noun
    return noun + ("es" if noun.endswith(("x", "ch", "sh")) else "s")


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
    regular = re.sub(r"(?<=[^aeiou])y$", "ie", verb) + ("es" if verb.endswith(("s", "sh", "ch")) else "s")
    return _IRREGULAR.get(verb, regular) + space + rest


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


def bare(phrase: str) -> str:
    """The opposite of `third_person`."""
    verb, space, rest = phrase.partition(" ")
    regular = re.sub(r"(?<=ss|sh|ch)es$|s$", "", re.sub(r"(?<=[^d])ies$", "y", verb))
    return next((own for own, third in _IRREGULAR.items() if third == verb), regular) + space + rest


def negated(clause: str) -> str:
    """The opposite of a clause that has one main verb."""
    if found := re.match(r"(there is|you control|that player controls) (?:an?) ", clause):
        return f"{found[1]} no {clause[found.end() :]}"
    if found := re.match(r"an? (?!.* or )", clause):
        return f"no {clause[found.end() :]}"
    if found := _FIRST_VERB.fullmatch(clause):
        subject, verb, rest = found.groups()
        if verb in ("is", "are", "was", "were"):
            return f"{subject} {verb}n't{rest}"
        if verb in ("has", "controls", "have", "control"):
            return f"{subject} {'doesn' if verb.endswith('s') else 'don'}'t {bare(verb)}{rest}"
        return f"{subject} didn't {next(own for own, past in _PAST.items() if past == verb)}{rest}"
    return f"it isn't true that {clause}"
