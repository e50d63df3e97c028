"""A player's edits to a card: putting right how it is read, or filling in what the pool lacks."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kg.cards.card import Card, Face
from kg.cards.reading.reader import read_face, read_ramp
from kg.cards.reading.text import ADDS_MANA
from kg.cards.reading.wording import listed
from kg.errors import RefusedError
from kg.mana.colours import ANY_COLOUR, ANY_TYPE, BASIC_TYPE, BIT, NAME, letters, mask_of
from kg.mana.cost import parse_cost
from kg.oracle.tokens import lines_of

LONGEST = {"name": 150, "cost": 60, "type_line": 100, "stats": 12, "text": 1500}
LAYOUTS = {
    "modal_dfc": "Modal",
    "split": "Split, Room",
    "adventure": "Adventure",
    "transform": "Transform",
}
PRESETS = {
    "untapped": "Untapped",
    "tapped": "Tapped",
    "shock": "Shock",
    "fast": "Fast",
    "slow": "Slow",
    "check": "Check",
    "pain": "Pain",
    "fetch": "Fetch",
    "nothing": "No mana",
}
_ENTERING = {
    "tapped": "This land enters tapped.",
    "shock": "As this land enters, you may pay 2 life. If you don't, it enters tapped.",
    "fast": "This land enters tapped unless you control two or fewer other lands.",
    "slow": "This land enters tapped unless you control two or more other lands.",
}
_CARD_TYPES = ("Land", "Creature", "Artifact", "Enchantment", "Planeswalker", "Battle", "Instant", "Sorcery")
_SHORT_ENTRY = re.compile(r"(?i)(?:it )?(?:enters |etb |comes into play )?tapped\.?")
_SHORT_ABILITY = re.compile(
    r"(?i)(?:(?P<tap>\{?t\}?|taps?)(?: ?[:,]| to)? ?)?(?:adds?|for) (?P<made>[^.]+)\.?"
)
_SHORT_MANA = re.compile(
    r"(?i)\{[wubrgc]\}|(?<![{\w/'])(?:[wubrgc]{1,5}|white|blue|black|red|green)(?![}\w/])"
)
_EXAMPLE = "Write it as a card does, such as “{T}: Add {R} or {W}.”"
_NO_TEXT = "(No rules text.)"  # reads as nothing, where an empty correction would mean no correction


class Draft(NamedTuple):
    """One face as it is being typed."""

    name: str
    cost: str = ""
    type_line: str = ""
    stats: str = ""  # "2/3", or a loyalty
    text: str = ""


class DraftError(RefusedError):
    """One field of one face can't be used."""

    def __init__(self, face: int, field: str, message: str) -> None:
        super().__init__(message)
        self.face, self.field = face, field


def draft_of(face: Face) -> Draft:
    stats = f"{face.power}/{face.toughness}" if face.power or face.toughness else face.loyalty
    text = "" if face.reads_as == _NO_TEXT else face.reads_as or face.text
    return Draft(face.name, face.mana_cost, face.type_line, stats, text)


def corrected(card: Card, drafts: Sequence[Draft], layout: str) -> Card:
    """The card with these faces. It keeps its name and printed text. Raises DraftError."""
    faces = tuple(
        _face(index, draft, card.faces[index] if index < len(card.faces) else Face(""))
        for index, draft in enumerate(drafts)
    )
    if len(faces) == 1 and (card.is_unknown or len(card.faces) > 1):
        layout = "normal"
    symbols = "".join(re.findall(r"\{[^{}]*\}", "".join(draft.cost + draft.text for draft in drafts)))
    typed = sum(bit for name, bit in BASIC_TYPE.items() if any(face.has_type(name) for face in faces))
    identity = (
        mask_of("".join(re.findall("[WUBRG]", symbols + "".join(face.colours for face in faces)))) | typed
    )
    is_new = card.is_unknown or len(faces) > len(card.faces)
    return card._replace(
        faces=faces,
        layout=layout if len(faces) > 1 or layout == "normal" else card.layout,
        identity=letters(mask_of(card.identity) | identity) if is_new else card.identity,
        incomplete=card.incomplete and len(faces) == 1,
        corrected=True,
    )


def _face(index: int, draft: Draft, printed: Face) -> Face:
    for field, text in draft._asdict().items():
        if len(text) > LONGEST[field] and text != getattr(draft_of(printed), field):
            raise DraftError(index, field, f"That is too long: the limit is {LONGEST[field]:,} characters.")
    if not draft.name.strip():
        raise DraftError(index, "name", "This face needs a name.")
    face = printed._replace(name=draft.name.strip())
    if draft.type_line != printed.type_line or not draft.type_line:
        face = face._replace(type_line=_type_line(index, draft.type_line))
    if draft.cost != printed.mana_cost:
        cost = _cost(index, draft.cost)
        face = face._replace(mana_cost=cost, colours=letters(mask_of("".join(re.findall("[WUBRG]", cost)))))
    if draft.stats != draft_of(printed).stats:
        power, slash, toughness = (part.strip() for part in draft.stats.partition("/"))
        face = face._replace(
            power=power if slash else "", toughness=toughness, loyalty="" if slash else power
        )
    known = {*printed.text.splitlines(), *printed.reads_as.splitlines()}
    lines = [line if line in known else _tidied(line, face) for line in draft.text.strip().splitlines()]
    text = "\n".join(lines)
    if not printed.type_line or (printed.text_unknown and text != draft_of(printed).text):
        face = face._replace(text=text, reads_as="", text_unknown=False)
    else:
        face = face._replace(reads_as="" if text == printed.text.strip() else text or _NO_TEXT)
    _check_read(index, face, [line for line in lines if line and line not in known])
    return face


def _tidied(line: str, face: Face) -> str:
    """A line as a card would have it: "t: add R or W" is "{T}: Add {R} or {W}."."""
    line = line.strip()
    if face.is_land and _SHORT_ENTRY.fullmatch(line):
        return _ENTERING["tapped"]
    short = _SHORT_ABILITY.fullmatch(line)
    if not short or not (face.is_land or short["tap"]):
        return line
    made = _SHORT_MANA.sub(_in_braces, short["made"])
    made = re.sub(r"(?i)^(?:one |1 )?(?:mana of )?any(?: colou?r)?$", "one mana of any color", made)
    return f"{{T}}: Add {made}."


def _in_braces(mana: re.Match[str]) -> str:
    word = mana[0].strip("{}")
    named = next((letter for letter, bit in BIT.items() if NAME.get(bit) == word.lower()), word.upper())
    return "".join(f"{{{letter}}}" for letter in named)


def _check_read(index: int, face: Face, typed: Sequence[str]) -> None:
    """Refuse new lines that were meant to make mana and would be passed over."""
    for line in typed:
        alone = face._replace(reads_as=line, type_line=face.type_line.partition(" — ")[0])
        is_read = read_face(alone) != read_face(alone._replace(reads_as=_NO_TEXT)) or read_ramp(alone)
        if re.search(r"(?i)\badds?\b", line) and not is_read:
            raise DraftError(index, "text", f"“{line[:60]}” wasn't understood. {_EXAMPLE}")
    reading = read_face(face)
    if typed and face.is_land and not (reading.abilities or reading.fetch or reading.grants):
        raise DraftError(index, "text", f"No mana was found in that. {_EXAMPLE} Or choose No mana.")


def _type_line(index: int, typed: str) -> str:
    """Tidy what was typed: "legendary land - forest" is "Legendary Land — Forest"."""
    words = re.sub(r"\s+[-–—]+\s+|\s*[–—]\s*", " — ", typed).split()
    line = " ".join(word[0].upper() + word[1:] for word in words)
    if not set(line.split()).intersection(_CARD_TYPES):
        raise DraftError(index, "type_line", "Give it a card type, such as Land, Creature or Instant.")
    return line


def _cost(index: int, typed: str) -> str:
    """A cost in braces, which may be left out: "2ww" is "{2}{W}{W}"."""
    text = "".join(typed.upper().split())
    if "{" not in text:
        text = re.sub(r"\d+/\w|\d+|\w(?:/[A-Z])*", r"{\g<0>}", text)
    try:
        parse_cost(text)
    except RefusedError as error:
        raise DraftError(index, "cost", str(error)) from error
    return text


def preset_text(preset: str, colours: str) -> str:
    """The rules text of a common kind of land, for these letters of WUBRGC."""
    kinds = mask_of(colours) or BIT["C"]
    types = [name for name, bit in BASIC_TYPE.items() if bit & kinds]
    each = [f"{'an' if name == 'Island' else 'a'} {name}" for name in types]
    symbols = listed([f"{{{letter}}}" for letter in letters(kinds)])
    adds = f"{{T}}: Add {'one mana of any color' if kinds == ANY_COLOUR else symbols}."
    if preset == "nothing":
        return ""
    if preset == "fetch":
        wanted = listed([*each[:1], *types[1:]]) or "a basic land"
        return (
            f"{{T}}, Pay 1 life, Sacrifice this land: Search your library for {wanted} card, "
            "put it onto the battlefield, then shuffle."
        )
    if preset == "pain":
        return f"{{T}}: Add {{C}}.\n{adds} This land deals 1 damage to you."
    if preset == "check":
        return f"This land enters tapped unless you control {listed(each) or 'a basic land'}.\n{adds}"
    return f"{_ENTERING[preset]}\n{adds}" if preset in _ENTERING else adds


def colours_of(face: Face) -> str:
    """The letters of what a land makes or finds. Colourless is left out beside colours."""
    reading, kinds = read_face(face), 0
    for ability in reading.abilities:
        kinds |= ability.makes[0]
    if fetch := not kinds and reading.fetch:
        words = {name: {"land", "basic", name.lower()} for name in BASIC_TYPE}
        kinds = sum(bit for name, bit in BASIC_TYPE.items() if fetch.of.fits(words[name]))
    return letters(kinds & ANY_TYPE).removesuffix("C") or letters(kinds & ANY_TYPE)


def _other_abilities(draft: Draft) -> list[str]:
    """The lines that have no bearing on a land's mana. A preset leaves them for the duel."""
    plain = Face(draft.name, type_line="Land", text=preset_text("untapped", ""))
    return [
        line
        for line in lines_of(draft.text)
        if line != plain.text and read_face(plain._replace(text=f"{plain.text}\n{line}")) == read_face(plain)
    ]


def recoloured(draft: Draft, colours: str, preset: str = "") -> Draft:
    """A land that makes just these colours: as a preset, or else in whatever way it enters now.

    It loses the basic land types of other colours, which would go on making them (305.6).
    """
    lost = [name for name, bit in BASIC_TYPE.items() if not bit & mask_of(colours)]
    type_line = " ".join(word for word in draft.type_line.split() if word not in lost).removesuffix(" —")
    if preset:
        lines = [preset_text(preset, colours), *_other_abilities(draft)]
        return draft._replace(type_line=type_line or "Land", text="\n".join(filter(None, lines)))
    reading = read_face(Face(draft.name, type_line="Land", text=draft.text))
    hurts = any(ability.life for ability in reading.abilities)
    kind = "fetch" if reading.fetch and not reading.abilities else "pain" if hurts else "untapped"
    replaced = "earch your library" if kind == "fetch" else ADDS_MANA
    kept = [line for line in draft.text.splitlines() if not re.search(replaced, line)]
    text = "\n".join([*kept, preset_text(kind, colours)])
    return draft._replace(type_line=type_line or "Land", text=text)
