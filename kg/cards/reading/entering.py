"""Reads how a permanent enters the battlefield: tapped, on a condition, with a choice, at a price."""

from kg.cards.reading.conditions import read_needs
from kg.cards.reading.text import number, whole
from kg.cards.reading.words import COLOUR_WORD, read_description
from kg.mana.colours import ANY_COLOUR, BIT
from kg.mana.land import NO_LIMIT
from kg.mana.reading import Count, HowItEnters, Need, Toll

_OR_TAPPED = r"If you don't, (?:it|~) enters tapped\."
_COLOUR_BIT = {word: BIT[letter] for letter, word in COLOUR_WORD.items()}
_TOLLS = (
    r"When ~ enters, (?:sacrifice it unless you )?(?P<action>return) (?P<n>\w+) (?P<what>.+?) you control"
    r" to its owner's hand\.(?: If another \w+ was returned this way, [^.]+\.)?",
    r"When ~ enters, (?:sacrifice it unless you )?(?P<action>sacrifice|tap) (?P<n>\w+) (?P<what>.+?)"
    r"(?: you control)?\.",
    r"If ~ would enter, (?:you may )?(?P<action>sacrifice|discard) (?P<n>\w+) (?P<what>.+?) instead\."
    r" If you do,"
    r" put ~ onto the battlefield\. If you don't, put it into its owner's graveyard\.",
)


def read_entry(line: str, entry: HowItEnters) -> HowItEnters | None:
    """`entry` with what this line adds to it. None if the line isn't understood as being about entering."""
    if both := whole(
        r"(~ enters tapped\.) As it (enters, .+)|(As ~ enters, choose [^.]+\.) Then (you may .+)", line
    ):
        first = read_entry(both[1] or both[3], entry)
        return first and read_entry(f"As ~ {both[2]}" if both[2] else f"As ~ enters, {both[4]}", first)
    if line == "When ~ enters, add one mana of any color.":
        return entry._replace(adds=ANY_COLOUR)
    return (
        _starting(line, entry)
        or _tapped(line, entry)
        or _revealing(line, entry)
        or _choice(line, entry)
        or _toll(line, entry)
    )


def _starting(line: str, entry: HowItEnters) -> HowItEnters | None:
    """Lands that are slower for the starting player."""
    second = Need(Count("went first"), 0, 0, "you weren't the starting player")
    if line == "If you were the starting player, ~ enters tapped.":
        return entry._replace(tapped=True, unless=(second,))
    if whole(r"When ~ enters, scry 1\. If you weren't the starting player, you may untap ~ instead\.", line):
        return entry._replace(unless=(second,))
    if line == "During your first three turns of the game, ~ enters tapped if you were the starting player.":
        return entry._replace(
            tapped=True, unless=(Need(Count("turn"), 4, words="it is turn 4 or later"), second)
        )
    return None


def _tapped(line: str, entry: HowItEnters) -> HowItEnters | None:
    if line == "~ enters tapped if it was played from your hand.":
        return entry._replace(tapped=True, if_played=True)
    if found := whole(r"~ enters?( tapped)?(?: with (\w+) (\S+) counters? on it)?\.", line):
        counters = number(found[2] or "0")
        if counters is None:
            return None
        entry = entry._replace(counter=found[3], counters=counters) if counters else entry
        return entry._replace(tapped=entry.tapped or bool(found[1]))
    if found := whole(rf"As ~ enters, you may pay (\d\d?) life\. {_OR_TAPPED}", line):
        return entry._replace(tapped=True, life=int(found[1]))
    if found := whole(r"~ enters tapped unless (.+)\.", line):
        needs = read_needs(found[1])
        return entry._replace(tapped=True, unless=needs) if needs and len(needs) == 1 else None
    if (found := whole(r"If (.+), ~ enters tapped\.", line)) and (needs := read_needs(found[1])):
        need = needs[0]
        if len(needs) == 1 and need.most == NO_LIMIT:
            opposite = Need(need.subject, 0, need.least - 1, f"it isn't so that {need.words}")
            return entry._replace(tapped=True, unless=(opposite,))
    return None


def _revealing(line: str, entry: HowItEnters) -> HowItEnters | None:
    found = whole(
        rf"As ~ enters, you may reveal (.+) from your hand\. (?:{_OR_TAPPED}"
        r"|~ enters tapped unless you revealed .+ this way or (.+)\.)",
        line,
    )
    if not found or not (of := read_description(found[1])):
        return None
    others = read_needs(found[2]) if found[2] else ()
    if others is None:
        return None
    return entry._replace(
        tapped=True, unless=(Need(Count("hand", of), words=f"you reveal {found[1]}"), *others)
    )


def _choice(line: str, entry: HowItEnters) -> HowItEnters | None:
    if found := whole(r"As ~ enters, choose a color(?: other than (white|blue|black|red|green))?\.", line):
        return entry._replace(colours=ANY_COLOUR & ~_COLOUR_BIT.get(found[1], 0))
    if line == "As ~ enters, choose a basic land type.":
        return entry._replace(colours=ANY_COLOUR, chooses="basic land type")
    if whole(r"As ~ enters, choose (?:a creature type|(?:[A-Z]\w+, )+or [A-Z]\w+)\.", line):
        return entry._replace(chooses="creature type")
    return None


def _toll(line: str, entry: HowItEnters) -> HowItEnters | None:
    if found := whole(r"When ~ enters, sacrifice it unless you pay \{(\d)\}\.", line):
        return entry._replace(toll=Toll("pay", int(found[1])))
    for source in _TOLLS:
        if (found := whole(source, line)) and (amount := number(found["n"])):
            of = read_description(found["what"])
            toll = Toll(found["action"], amount, of, "untapped" in found["what"])  # type: ignore[arg-type]
            return entry._replace(toll=toll) if of else None
    return None
