"""A face's lines in today's wording, and the cues that say which of them are worth parsing.

A cue reads nothing. It spares most cards the grammar, and marks a line that matters but wasn't understood.
"""

import re
from functools import cache
from typing import NamedTuple

from kg.cards.card import Face
from kg.oracle.tokens import SELF, lines_of, without_reminders

_REWORDINGS = (
    (r"colour", "color"),  # the first three are for cards that are worded from the duel's definitions
    (r"unless there (?:is|are) ([\w ]+) you control", r"unless you control \1"),
    (r"Choose a color as [^.]+ enters", "As ~ enters, choose a color"),
    (r"\b(enters?) the battlefield", r"\1"),
    (r"\bcomes into play", "enters"),
    (r" to (?:your|their|his or her) mana pool", ""),
    (r"\binto play\b", "onto the battlefield"),
    (r"Activate this ability only", "Activate only"),
    (r"(?<=\d: )[A-Z][a-z]+ [A-Z]\w+ — ", ""),  # a flavour word after a loyalty cost
    (r"(?m)(: Add [^.\n]*\})$", r"\1."),
)
_LAND = r"(?:land|Plains|Island|Swamp|Mountain|Forest)"

ADDS_MANA = r"\b[Aa]dds? (?:\{|\S+ (?:mana|\{)|an (?:amount|additional)|that much|one and)"
# A land's line that has one of these must be understood. Any other line can't change the land's mana.
CHANGES_A_LAND = (
    rf"{ADDS_MANA}|enters? (?:un)?tapped(?!,)|would enter|[Aa]s ~ enters|untap ~|~ doesn't untap|~ is every"
    r"|^(?![^:]*: ).*(?:[Ss]acrifice (?:~|it)(?! and create|\. If you do, create)|[Rr]eturn ~"
    r"|land you control to|[Ss]acrifice \w+ lands?|[Pp]hasing)"
    r"|^(?![^:]*: ).*(?:[Mm]ana abilit|cost \{\w\} (?:less|more)|[Ll]ands? (?:is|are) |~ is the"
    r"|[Cc]umulative upkeep)"
    r"|[Ss]earch your library for [^.]*(?:land|Plains|Island|Swamp|Mountain|Forest|Gate)[^.]*battlefield"
    r"|begin the game|can't play lands|play ~|cast ~|as a copy|^III —"
)
# For any permanent's text, as it is printed.
ABOUT_MANA = (
    r"\b[Aa]dds? |enters? (?:the battlefield )?(?:tapped|untapped|with \w+ \S+ counter)|into play|would enter"
    r"|enters, (?:choose a|choose [A-Z]|you may (?:pay|reveal)|(?:sacrifice|return|tap) (?!target))"
    r"|olou?r as |earch[^.]*library[^.]*battlefield|it produces|land is an? |every basic"
    r"|Rangeling|play another land|becomes tapped, "
)
# A clause after "Add …" that has one of these must be understood.
MAY_COST_MANA = (
    r"(?i)\b(?:add|spend this mana only|can't be spent|(?<!or )activate|sacrifice|untap|return ~|exile ~"
    r"|damage to you|you lose|each player|pay|discard)\b"
)
MAY_BE_RAMP = (
    r"\b[Aa]dds? |Treasure|Gold t|Powerstone|Lander|Eldrazi S|additional land|number of lands|produces"
    rf"|irebend|{_LAND} card[^\n]*(?:battlefield|into play)|ntap [^.]*(?:{_LAND}|target permanent)"
)
MAKES_MANA = (
    rf"{ADDS_MANA}|[Cc]reates? [^.]*(?:Treasure|Gold|Powerstone|Lander|Eldrazi S\w+ creature) token"
    r"|\bplay (?:\w+ ){1,3}additional lands?|\bplay any number of lands|(?:^|, )[Ff]irebending \w"
    rf"|[Ss]earch(?:es)? (?:your|their) library for [^.]*\b{_LAND} cards?[^.]* onto the battlefield"
    r"|[Pp]ut [^.]*\bland cards? [^.]*onto the battlefield|it produces \w+(?: times)? as much"
    r"|\bland cards?[.,] (?:you may )?[Pp]ut (?:it|that card|those land cards) onto the battlefield"
    r"|[Rr]eturns? [^.]*\bland cards? from \w+ graveyard to the battlefield"
    rf"|[Uu]ntap (?!that )(?:up to \w+ |\w+ )?(?:target )?{_LAND}s?\b(?! creature)"
    r"|(?:^|\{T\}: )Untap (?:another )?target permanent(?:\.|$)"
)
MAKES_TOKENS = (
    r"[Cc]reate|nvestigate|ncubate|[Aa]mass|iving weapon|Mirrodin!|ob select|abricate|fterlife|obilize|endure"
    r"|Gift a|ecruit|mpower|mbalm|ternalize|ffspring|ncore|yriad|quad"
)
# A line that has one of these changes what a spell costs, and is named if it isn't followed.
CHANGES_A_COST = (
    r"(?m)costs? [^.\n]*(?:less|more) to cast|rather than pay [^.\n]*mana cost|can't spend mana to cast"
    r"|cast (?:~|this spell) without paying"
    r"|[Ss]pells you cast [^.\n]*have (?:affinity|convoke|delve|improvise)"
    r"|(?:^|, )(?i:affinity|assist|bestow|blitz|cleave|convoke|dash|delve|disguise|emerge|evoke|foretell"
    r"|freerunning|impending|improvise|madness|megamorph|miracle|more than meets the eye|morph|mutate"
    r"|ninjutsu|\w+ offering|overload|plot|prototype|prowl|sneak|spectacle|surge|suspend|undaunted|warp"
    r"|web-slinging)(?: for | from | ?[{(\d—X]|,|$)"
)
ABOUT_OTHER_SPELLS = r"^(?!.*(?:~ costs|~'s mana cost|cast ~)).*\b(?:[Ss]pells?|cards?)\b"
ADDS_A_COST = r"(?m)^(?:[\w ]+ — )?As an additional cost to cast [^,]+, (?!you may)|^(?:Spree|Tiered)\b"
ABOUT_COSTS = (
    rf"{CHANGES_A_COST}|^(?:Flashback|Escape|Harmonize|Mayhem|Jump-start|Retrace|Spree|Tiered)\b"
    r"|As an additional cost to cast|begin the game with|you may exile a[^.]* card[^.]* from your hand\.\s"
)
HAS_AN_EFFECT = (
    r"(?m)\b(?:[Dd]raws? \w+ card|[Ss]cry \d|[Ss]urveil \d|[Mm]ills? \w+ card|[Cc]reate |[Ii]nvestigate"
    r"|explores|connives"
    r"|(?:[Ll]ook at|[Rr]eveal) the top \w+ cards of your|[Ss]earch your library|[Yy]ou gain \d"
    r"|(?:opponent|player) loses \d|damage to (?:any target|each opponent|target (?:player|opponent))|get \{E"
    r"|[Pp]ut \w+ \+1/\+1 counters? on|gets? \+\d+/\+\d+[\w ]* until|^Add \{)"
    r"|ycling\b|[Pp]rowess|^(?:Equip|Enchant creature|Plot|Suspend|Foretell|Mobilize|Living weapon)"
)
# On a permanent, a line that has one of these may change what an attack deals.
SWAYS_COMBAT = (
    r"(?m)\bgets? [+-]|\bpower (?:and toughness (?:are|\d)|is equal)|[Dd]ouble strike|[Ii]nfect|[Tt]oxic \d"
    r"|[Ll]ifelink|[Vv]igilance|[Hh]aste|can't attack(?! you)|would deal|[Dd]ouble|Battle cry|Exalted|^Melee"
    r"|isn't a creature|assigns? combat"
)
FOR_SOMEONE_ELSE = (
    r"(?:[Ii]ts controller|That player|[Tt]arget opponent|[Ee]ach opponent) (?:may )?(?:search|creates)"
)


class Stage(NamedTuple):
    """When a leveller, a Class or a station has a line: "Level 2", or with `least` of a `counter`."""

    name: str
    counter: str = ""
    least: int = 0


@cache
def pattern(source: str) -> re.Pattern[str]:
    """A regular expression, compiled when it is first needed."""
    return re.compile(source)


def mentions(source: str, text: str) -> bool:
    return pattern(source).search(text) is not None


def staged_lines(face: Face) -> list[tuple[str, Stage | None]]:
    """The lines to read, without reminder text. The player's correction replaces the text."""
    text = without_reminders(face.reads_as or face.text)
    if face.name.startswith("A-"):  # Arena's mark for a rebalanced card
        text = text.replace(face.name, face.name[2:])
    for old, new in _REWORDINGS:
        text = pattern(old).sub(new, text)
    lines: list[tuple[str, Stage | None]] = []
    stage = None
    for line in lines_of(text):
        if level := pattern(r"LEVEL (\d\d?)\S*").fullmatch(line):
            stage = Stage(f"{level[1]}+ level", "level", int(level[1]))
        elif level := pattern(r".+: (Level \d)").fullmatch(line):
            stage = Stage(level[1])
        elif station := pattern(r"STATION (\d\d?)\+|(\d\d?)\+ \| (.+)").fullmatch(line):
            least = int(station[1] or station[2])
            stage = Stage(f"{least}+ charge", "charge", least)
            lines += [(station[3], stage)] if station[3] else []
        elif sticker := pattern(r"((?:\{TK\})+) — (.+)").fullmatch(line):
            lines.append((sticker[2], Stage(sticker[1])))
        else:
            lines.append((line, stage))
    return lines


def named(text: str, face: Face) -> str:
    """Text from a reading with the card's name put back."""
    return text.replace(SELF, face.name)


def unquoted(line: str) -> str:
    """A line without the abilities that it quotes, which belong to something else."""
    return pattern(r'"[^"]*"').sub('""', line)
