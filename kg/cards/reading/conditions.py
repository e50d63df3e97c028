"""Reads the conditions and counts of rules text: "you control two or more other lands"."""

from kg.cards.reading.text import mentions, number, pattern, whole
from kg.cards.reading.words import read_description
from kg.mana.land import NO_LIMIT
from kg.mana.reading import Count, Need

_AMOUNT = r"(?P<n>\w+) or (?P<way>more|fewer|less|greater)"
_FIXED_NEEDS = {
    "~ entered this turn": Need(Count("entered")),
    "you played a land this turn": Need(Count("lands played")),
    "it's your first, second, or third turn of the game": Need(Count("turn"), 0, 3),
    "a card is exiled with ~": Need(Count("unknown", name="cards exiled with it")),
}
_FIXED_COUNTS = {
    "your life total": Count("life"),
    "your devotion to that color": Count("devotion"),
    "~'s power": Count("power"),
    "the greatest power among creatures you control": Count("greatest power"),
}
_BOUNDED = (
    (rf"you have {_AMOUNT} opponents", Count("opponents")),
    (rf"a player has {_AMOUNT} life", Count("lowest life")),
    (rf"there are {_AMOUNT} cards in your graveyard", Count("graveyard")),
    (rf"you control a creature with power {_AMOUNT}", Count("greatest power")),
)


def read_needs(phrase: str) -> tuple[Need, ...] | None:
    """The needs, all of which must hold. None when the phrase isn't understood."""
    if both := whole(r"you control (an? [^,]+?(?:, an? [^,]+?)*,? and an? .+)", phrase):
        parts = [_read_need(f"you control {part}") for part in pattern(r",? and |, ").split(both[1])]
        return None if None in parts else tuple(part for part in parts if part)
    need = _read_need(phrase)
    return (need,) if need else None


def _read_need(phrase: str) -> Need | None:
    need = _FIXED_NEEDS.get(phrase) or _bounded(phrase) or _controls(phrase)
    if counter := whole(r"~ has an? (\S+) counter on it", phrase):
        need = Need(Count("counters", name=counter[1]))
    return need._replace(words=phrase.replace("~", "it")) if need else None


def _bounded(phrase: str) -> Need | None:
    for source, count in _BOUNDED:
        if found := whole(source, phrase):
            return _between(count, found["n"], found["way"])
    return None


def _controls(phrase: str) -> Need | None:
    found = whole(rf"(?P<who>you|your opponents) control (?:{_AMOUNT} )?(?P<what>.+)", phrase)
    if not found or not (of := read_description(found["what"])):
        return None
    others = mentions(r"^(an)?other ", found["what"])
    count = Count("theirs" if found["who"] != "you" else "others" if others else "yours", of)
    if found["n"]:
        return _between(count, found["n"], found["way"])
    return Need(count) if mentions(r"^(an?|another) ", found["what"]) else None


def _between(count: Count, amount: str, way: str) -> Need | None:
    bound = number(amount)
    if bound is None:
        return None
    return Need(count, bound, NO_LIMIT) if way in ("more", "greater") else Need(count, 0, bound)


def read_count(phrase: str) -> Count | None:
    """What follows "for each" or "where X is". None when it isn't understood."""
    phrase = phrase.removeprefix("the number of ")
    if phrase in _FIXED_COUNTS:
        return _FIXED_COUNTS[phrase]
    if counter := whole(r"(\S+) counters? (?:on ~|removed this way)", phrase):
        return Count("counters", name=counter[1])
    if phrase == "creatures you control of the chosen type":
        phrase = "chosen-type creatures you control"
    found = whole(
        r"(.+?) (you control|an opponent controls|your opponents control|on the battlefield|in your"
        r" graveyard)",
        phrase,
    )
    if not found or not (of := read_description(found[1])):
        return None
    if found[2] == "you control":
        return Count("others" if found[1].startswith("other ") else "yours", of)
    if "opponent" in found[2]:
        return Count("theirs", of)
    return Count("everyone's" if found[2] == "on the battlefield" else "graveyard", of)
