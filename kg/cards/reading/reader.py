"""Reads a face's rules text into what it does for mana as a permanent."""

from functools import lru_cache

from kg.cards.card import Face
from kg.cards.reading.abilities import read_ability, read_fetch, read_output
from kg.cards.reading.conditions import read_needs
from kg.cards.reading.entering import read_entry
from kg.cards.reading.text import mentions, pattern, rules_lines, unquoted, whole
from kg.cards.reading.words import COUNTERED, EVERY_NONBASIC_TYPE, read_description
from kg.mana.colours import ANY_COLOUR, ANY_TYPE, BASIC_TYPE, mask_of
from kg.mana.description import described
from kg.mana.reading import Ability, Boost, Count, Gift, HowItEnters, Palette, Reading

ADDS_MANA = r"\b[Aa]dds? (?:\{|\S+ (?:mana|\{)|an (?:amount|additional)|that much|one and)"
# A land's line that has one of these must be understood. Any other line can't change the land's mana.
_BEARS_ON_MANA = (
    rf"{ADDS_MANA}|enters? (?:un)?tapped(?!,)|would enter|[Aa]s ~ enters|untap ~|~ doesn't untap|~ is every"
    r"|^(?![^:]*: ).*(?:[Ss]acrifice (?:~|it)|[Rr]eturn ~|land you control to|[Ss]acrifice \w+ lands?"
    r"|[Pp]hasing)"
    r"|^(?![^:]*: ).*(?:[Mm]ana abilit|cost \{\w\} (?:less|more)|[Ll]ands? (?:is|are) |~ is the"
    r"|[Cc]umulative upkeep)"
    r"|[Ss]earch your library for [^.]*(?:land|Plains|Island|Swamp|Mountain|Forest|Gate)[^.]*battlefield"
    r"|begin the game|can't play lands|play ~|cast ~|as a copy"
)
_BY_HAND = (
    r"At the beginning of the end step, if you control no \w+, sacrifice ~\.",
    r"~ doesn't untap during your untap step(?: if it has a depletion counter on it)?\.",
    r"At the beginning of your upkeep, you may [^.]+\. If you do, untap ~\.",
    r"If ~ is in your opening hand and you're not the starting player, you may begin the game .+",
    r"When ~ is turned face up, add \w+ mana of any .+",
    r"III — .+",
    r"Cumulative upkeep.+|Phasing",
    r"[\w ]+ spells you cast cost \{\d\} less to cast\.",
    r"If ~ would enter, instead sacrifice each other permanent named ~ .+",
    r"You may have ~ enter tapped as a copy of any land .+",
)
_HARMLESS = (
    r"You may have ~ enter tapped\. If you do, you get two rad counters\.",
    r"~ is the chosen type(?: in addition to its other types)?\.",
    r"Activated abilities of sources with the chosen name can't be activated unless they're mana abilities\.",
    r"You may choose not to untap ~ during your untap step\.",
    r"When ~ has (?:no|\w+) \w+ counters on it, sacrifice it\. If you do, create .+",
    r"[^:]*, you may sacrifice ~\. If you do, .*",
    r"Whenever [^.]+ counter on ~\. Then if it has thirteen or more \w+ counters on it, sacrifice it and .+",
    r"[^:]*: [^\"]*Target opponent gets a one-time boon with .+",
    r"When ~ is put into a graveyard from the battlefield, .*",
    r"[^:]*: Destroy target [^.]*land.*",
)

_COPIED_MANA = Ability((ANY_TYPE,), "same", Palette("could produce", Count("yours", described("land"))))


@lru_cache(maxsize=4096)
def read_face(face: Face) -> Reading:
    """What a face does for mana once it is on the battlefield. The player's correction replaces its text."""
    typed = sum(bit for word, bit in BASIC_TYPE.items() if face.is_land and face.has_type(word))
    reading = Reading((Ability((typed,)),) if typed else ())
    if not face.is_permanent:
        return reading
    lines = rules_lines(face)
    for line in lines:
        reading = _read_line(line, reading) or _set_aside(line, reading, face.is_land)
    if reading.entry.chooses == "basic land type" and face.is_land:
        chosen = Ability((ANY_COLOUR,), "same", Palette("chosen"))
        reading = reading._replace(abilities=(*reading.abilities, chosen))
    extra_life = sum(_life_on_tapping(line) for line in lines)
    hurting = (ability._replace(life=ability.life + extra_life) for ability in reading.abilities)
    return reading._replace(abilities=tuple(dict.fromkeys(hurting)))


def _read_line(line: str, reading: Reading) -> Reading | None:
    line = pattern(r'^I — ~ gains "(.+)"$').sub(r"\1", line)
    if mentions(ADDS_MANA, line):
        if abilities := read_ability(line):
            return reading._replace(abilities=reading.abilities + abilities)
        if (buried := whole(r"As long as ~ is in your graveyard, (.+)", line)) and (
            gifts := _read_gifts(buried[1])
        ):
            return reading._replace(buried_gifts=gifts)
        if gifts := _read_gifts(line):
            return reading._replace(gifts=reading.gifts + gifts)
        if boost := _read_boost(line):
            return reading._replace(boosts=(*reading.boosts, boost))
    if more := whole(r"If you tap a (\w+) for mana, it produces (twice|three times) as much of .+", line):
        boost = Boost(described(more[1]), factor=2 if more[2] == "twice" else 3)
        return reading._replace(boosts=(*reading.boosts, boost))
    if line == "When you play another land, sacrifice ~.":
        return reading._replace(fickle=True)
    if line == EVERY_NONBASIC_TYPE:  # `words_of` has them
        return reading
    if line == "Rangeling":  # every land type
        return reading._replace(abilities=(*reading.abilities, Ability((ANY_COLOUR,))))
    if "enter" in line and (entry := read_entry(line, reading.entry)):
        return reading._replace(entry=entry)
    if (found := whole(r"(\w+) you control enter untapped\.", line)) and (of := read_description(found[1])):
        return reading._replace(untapped=of)
    if "earch your library" in line and (fetch := read_fetch(line)):
        return reading._replace(fetch=reading.fetch or fetch)
    if found := whole(
        rf"Each land is an? ({'|'.join(BASIC_TYPE)}) in addition to its other (?:land )?types\.", line
    ):
        return reading._replace(grants=reading.grants | BASIC_TYPE[found[1]])
    if line == "Lands you control are every basic land type in addition to their other types.":
        return reading._replace(grants=ANY_COLOUR)
    return reading if _life_on_tapping(line) else None


def _read_gifts(line: str) -> tuple[Gift, ...]:
    line = line.replace("creature you control with a counter on it", f"creature {COUNTERED} you control")
    found = whole(r'(?:As long as (.+), )?(?:Each |All )?(.+?) you control ha(?:ve|s) "(.+)"', line)
    if not found:
        return ()
    needs = read_needs(found[1]) if found[1] else ()
    to, abilities = read_description(found[2]), read_ability(found[3])
    if needs is None or not to or not abilities:
        return ()
    return tuple(Gift(to, ability._replace(needs=ability.needs + needs)) for ability in abilities)


def _read_boost(line: str) -> Boost | None:
    found = whole(
        r"Whenever (?:enchanted (?P<enchanted>\w+) is tapped|(?:you tap|a player taps) (?P<of>an? [\w"
        r" ]+)) for (?:mana|\{(?P<kind>[WUBRGC])\}),"
        r" (?:its controller adds|that player adds|add) (?:an additional )?(?P<more>[^.]+)\.",
        line,
    )
    if not found or not (of := read_description(found["enchanted"] or found["of"])):
        return None
    if whole(r"one mana of any type that \w+ produced", found["more"]):
        return Boost(of, enchanted=bool(found["enchanted"]))
    outputs = read_output(f"Add {found['more']}") or ()
    if len(outputs) != 1 or outputs[0].times or outputs[0].palette not in (None, Palette("chosen")):
        return None
    boost = Boost(of, outputs[0].makes, bool(found["enchanted"]), bool(outputs[0].palette))
    return boost._replace(when_making=mask_of(found["kind"] or ""))


def _life_on_tapping(line: str) -> int:
    found = whole(
        r"Whenever ~ becomes tapped, it deals (\d) damage to you\.|Mana abilities of ~ cost an"
        r" additional (\d) life.*",
        line,
    )
    return int(found[1] or found[2]) if found else 0


def _set_aside(line: str, reading: Reading, is_land: bool) -> Reading:
    """Note a line that no reader took, if it could change the mana."""
    if is_land and any(whole(source, line) for source in _BY_HAND):
        if "as a copy" in line:
            reading = reading._replace(abilities=(_COPIED_MANA,), entry=HowItEnters(tapped=True))
        return reading._replace(by_hand=(*reading.by_hand, line))
    if is_land:
        bare = unquoted(line) if mentions(r"[Cc]reate ", line) else line
        matters = mentions(_BEARS_ON_MANA, bare) and not any(whole(source, line) for source in _HARMLESS)
    else:
        matters = mentions(rf"^[^\"]*: [^\"]*{ADDS_MANA}", line)
    return reading._replace(unread=(*reading.unread, line)) if matters else reading
