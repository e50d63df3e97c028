"""The tokens that a card's rules text makes."""

import re
from functools import lru_cache

from kg.cards.card import Card, Face
from kg.cards.reading.text import number, pattern, rules_lines, unquoted, whole
from kg.cards.reading.words import COLOUR_WORD

_GAIN = "{2}, {T}, Sacrifice this token: You gain 3 life."
# Rule 111.10: name -> (type line, text).
_PREDEFINED = {
    "Treasure": ("Artifact", "{T}, Sacrifice this token: Add one mana of any color."),
    "Food": ("Artifact", _GAIN),
    "Clue": ("Artifact", "{2}, Sacrifice this token: Draw a card."),
    "Gold": ("Artifact", "Sacrifice this token: Add one mana of any color."),
    "Blood": ("Artifact", "{1}, {T}, Discard a card, Sacrifice this token: Draw a card."),
    "Powerstone": ("Artifact", "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell."),
    "Vibranium": (
        "Artifact",
        "Indestructible\n{T}: Add {C}. This mana can't be spent to cast a nonartifact spell.",
    ),
    "Map": (
        "Artifact",
        "{1}, {T}, Sacrifice this token: Target creature you control explores. Activate only as a sorcery.",
    ),
    "Junk": (
        "Artifact",
        "{T}, Sacrifice this token: Exile the top card of your library. You may play that card this turn."
        " Activate only as a sorcery.",
    ),
    "Lander": (
        "Artifact",
        "{2}, {T}, Sacrifice this token: Search your library for a basic land card, put it onto the"
        " battlefield tapped, then shuffle.",
    ),
    "Mutagen": (
        "Artifact",
        "{1}, {T}, Sacrifice this token: Put a +1/+1 counter on target creature. Activate only as a sorcery.",
    ),
    "Heartwood": ("Artifact", "{T}: Add {R} or {G}."),
    "Shard": ("Enchantment", "{2}, Sacrifice this token: Scry 1, then draw a card."),
    "Incubator": ("Artifact", "{2}: Transform this token."),
}
_ROLES = {
    "Cursed": "Enchanted creature has base power and toughness 1/1.",
    "Monster": "Enchanted creature gets +1/+1 and has trample.",
    "Royal": "Enchanted creature gets +1/+1 and has ward {1}.",
    "Sorcerer": 'Enchanted creature gets +1/+1 and has "Whenever this creature attacks, scry 1."',
    "Virtuous": "Enchanted creature gets +1/+1 for each enchantment you control.",
    "Wicked": "Enchanted creature gets +1/+1.\nWhen this token is put into a graveyard from the battlefield,"
    " each opponent loses 1 life.",
    "Young Hero": 'Enchanted creature has "Whenever this creature attacks, if its toughness is 3 or less,'
    ' put a +1/+1 counter on it."',
}
# Keywords that make a token without spelling it out, each as the words that would.
_KEYWORDS = (
    (r"\b[Ii]nvestigates?\b", "a Clue token"),
    (r"\b[Ii]ncubates?\b", "an Incubator token"),
    (r"\b[Aa]mass (\w+?)s\b", r"a 0/0 black \1 Army creature token"),
    (r"\bLiving weapon", "a 0/0 black Phyrexian Germ creature token"),
    (r"\bFor Mirrodin!", "a 2/2 red Rebel creature token"),
    (r"\bJob select", "a 1/1 colorless Hero creature token"),
    (r"\b[Ff]abricate \d", "a 1/1 colorless Servo artifact creature token"),
    (r"\b[Aa]fterlife \d", "a 1/1 white and black Spirit creature token with flying"),
    (r"\b[Mm]obilize \w", "a 1/1 red Warrior creature token"),
    (r"\bendures? (\d+)", r"a \1/\1 white Spirit creature token"),
    (r"\bGift a (Food|Treasure)", r"a \1 token"),
    (r"\bGift a tapped Fish", "a 1/1 blue Fish creature token"),
    (r"\bGift an Octopus", "an 8/8 blue Octopus creature token"),
    (r"\b[Rr]ecruits?\b(?=[.,]| and)", "a 1/1 white Human Soldier creature token"),
    (r"\b[Cc]reates? \w+ Walker tokens?", "a 2/2 black Zombie creature token named Walker"),
)
# What empowering Jace makes (701.71).
_JACE = Face(
    "Jace", "", "Token Planeswalker — Jace", "−1: Surveil 1.\n−3: Draw a card.", loyalty="0", colours="U"
)
_COLOUR = "(?:white|blue|black|red|green|colorless)"
_SPELT_OUT = (
    r"(?:(?P<called>[A-Z][\w'-]+(?:,? (?:[A-Z][\w'-]+|of|the))*), an? )?(?P<legendary>legendary )?"
    rf"(?:(?P<power>[\dX*]+)/(?P<toughness>[\dX*]+) )?(?P<colours>{_COLOUR}(?:,? (?:and )?{_COLOUR})*) "
    r"(?P<subtypes>(?:[A-Z][\w'-]* )*)(?P<types>(?:(?:snow|artifact|enchantment|land|creature) )+)tokens?"
    r"(?: named (?P<named>[~A-Z][\w'-]*(?:,? (?:[A-Z][\w'-]+|of\b|the\b|~))*))?"
    r"(?: with (?P<keywords>(?:(?!for each|\b(?:where|that|then|named|if|an?)\b)[^.\"])*)"
    r"(?:\"(?P<quoted>[^\"]+)\")?)?(?:named (?P<late_name>[A-Z][\w' -]*))?"
    r"(?:\. (?:It has|They have|Those tokens have|The token has|Those creatures have) \"(?P<added>[^\"]+)\")?"
)
_KEYWORD = (
    r"flying|haste|trample|vigilance|lifelink|deathtouch|menace|reach|defender|hexproof"
    r"|indestructible|prowess"
    r"|first strike|double strike|changeling|infect|decayed|flash|shroud|training|exalted|\w+walk|ward \{\d\}"
    r"|(?:toxic|crew|annihilator|firebending) \d|protection from \w+"
)


def predefined(name: str) -> Card:
    """A Treasure, a Clue or another token that the rules define. Raises KeyError for any other name."""
    kind, text = _PREDEFINED[name]
    face = Face(name, type_line=f"Token {kind} — {name}", text=text, colours="RG" * (name == "Heartwood"))
    if name != "Incubator":
        return Card(name, (face,), "token")
    back = Face("Phyrexian", type_line="Token Artifact Creature — Phyrexian", power="0", toughness="0")
    return Card("Incubator // Phyrexian", (face, back), "double_faced_token")


PREDEFINED_NAMES = tuple(_PREDEFINED)


@lru_cache(maxsize=1024)
def tokens_made(card: Card) -> tuple[Card, ...]:
    """Each different token that any face makes. Copies of other cards are left to the table's Copy."""
    found: list[Card] = []
    for face in card.faces:
        for line in rules_lines(face._replace(reads_as="")):
            found += _tokens_in(line, face.name) if "reate" in line else []
            found += _copies_of_itself(line, face)
            found += [Card("Jace", (_JACE,), "token")] * ("mpower " in line)
            for keyword, words in _KEYWORDS:
                if used := pattern(keyword).search(line):
                    found += _tokens_in(used.expand(words), face.name)
    return tuple(dict.fromkeys(found))


def _copies_of_itself(line: str, face: Face) -> list[Card]:
    """With the changes that embalm, eternalize and offspring make (702.128a, 702.129a, 702.175a)."""
    keyword = pattern(r"(?:^|, )(?i:(embalm|eternalize|offspring|encore|myriad|squad))\b").search(line)
    spelt_out = pattern(r"tokens? that(?:'s a copy| are copies) of ~(?!,? except)").search(unquoted(line))
    if not face.is_permanent or not (keyword or spelt_out):
        return []
    how = keyword[1].lower() if keyword else ""
    copy = face._replace(type_line=f"Token {face.type_line}", image="")
    if how in ("embalm", "eternalize"):
        types = copy.type_line if face.has_type("Zombie") else copy.type_line.replace("— ", "— Zombie ", 1)
        copy = copy._replace(mana_cost="", type_line=types, colours="W" if how == "embalm" else "B")
    if size := {"eternalize": "4", "offspring": "1"}.get(how):
        copy = copy._replace(power=size, toughness=size)
    return [Card(face.name, (copy,), "token")]


def tokens_on_entering(face: Face) -> tuple[Face, ...]:
    """The tokens that a permanent always brings with it, one face for each."""
    for line in rules_lines(face):
        found = whole(r"(?:When ~ enters, c|I — C)reate (\w+) .+", line)
        if found and (amount := number(found[1])) and "for each" not in unquoted(line):
            return tuple(token.front for token in _tokens_in(line, face.name)[:1]) * amount
    return ()


def _tokens_in(line: str, maker: str) -> list[Card]:
    line = pattern(r"^.*?[Cc]reates? ").sub("", line)
    found = [_spelt_out(match, maker) for match in pattern(_SPELT_OUT).finditer(line)]
    names = "|".join(_PREDEFINED)
    for listed in pattern(rf"(?<!creature )\b((?:(?:{names}),? (?:or |and )?)+)tokens?").findall(line):
        found += map(predefined, pattern(names).findall(listed))
    for role in pattern(rf"({'|'.join(_ROLES)}) Role token").findall(line):
        face = Face(f"{role} Role", type_line="Token Enchantment — Aura Role", text=_ROLES[role])
        found.append(Card(face.name, (face,), "token"))
    return found


def _spelt_out(match: re.Match[str], maker: str) -> Card:
    subtypes = match["subtypes"].strip()
    types = ("Token", match["legendary"] or "", match["types"])
    type_line = " ".join(" ".join(types).title().split()) + (f" — {subtypes}" if subtypes else "")
    name = match["called"] or match["named"] or match["late_name"] or subtypes or "Token"
    keywords = ", ".join(pattern(_KEYWORD).findall(match["keywords"] or "")).capitalize()
    quoted = [
        text.replace("~", "this token").rstrip(",") for text in (match["quoted"], match["added"]) if text
    ]
    if subtypes in ("Eldrazi Spawn", "Eldrazi Scion") and not quoted:
        quoted = ["Sacrifice this token: Add {C}."]
    face = Face(
        name.replace("~", maker).strip(),
        type_line=type_line,
        text="\n".join(text[0].upper() + text[1:] for text in (keywords, *quoted) if text),
        power=match["power"] or "",
        toughness=match["toughness"] or "",
        colours="".join(letter for letter, word in COLOUR_WORD.items() if word in match["colours"]),
    )
    return Card(face.name, (face,), "token")
