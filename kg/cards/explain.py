"""How a card was read, and how well: what the card sheet, `kg card` and `kg census` show."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from kg.cards.card import Card, Face
from kg.cards.mana.lands import one_land
from kg.cards.reading.reader import read_face, read_ramp
from kg.cards.reading.text import mentions, named, staged_lines
from kg.cards.reading.wording import ramp_text, reading_text
from kg.mana.colours import ANY_COLOUR, BASIC_TYPE
from kg.mana.cost import UnknownCostError, parse_cost
from kg.mana.reading import Reading

Status = Literal["exact", "simplified", "partial", "unread"]
STATUSES: tuple[Status, ...] = ("exact", "simplified", "partial", "unread")
_LAND_LABELS = ("Understood", "Understood, simplified in the odds", "Approximated", "Not understood")
_RAMP_LABELS = (
    "Understood",
    "Understood, simplified in the lab",
    "Recognised, not simulated",
    "Not understood",
)
LABELS = {
    "land": dict(zip(STATUSES, _LAND_LABELS, strict=True)),
    "ramp": dict(zip(STATUSES, _RAMP_LABELS, strict=True)),
}
_BASICS = tuple(Card(name, (Face(name, type_line=f"Basic Land — {name}"),)) for name in BASIC_TYPE)
_OTHER_WAYS_TO_PAY = (
    r"(?m)costs? [^.]*(?:less|more) to cast|rather than pay [^.]*'s mana cost|^As an"
    r" additional cost"
    r"|(?:^|, )(?i:affinity|convoke|delve|improvise|evoke|emerge|overload|dash|blitz|bestow|warp"
    r"|impending|plot"
    r"|foretell|suspend|surge|spectacle|prowl|madness|miracle|morph|megamorph|disguise|ninjutsu"
    r"|prototype|spree"
    r"|cleave|mutate|kicker|multikicker|freerunning|offering|assist|undaunted|sneak|web-slinging|tiered)\b"
)


class Setting(NamedTuple):
    """The deck that a card is read in. By default: the five basics, every colour, and three opponents."""

    cards: Sequence[Card] = _BASICS
    identity: int = ANY_COLOUR
    opponents: int = 3


class Explanation(NamedTuple):
    """How one face was read. `kind` is empty for a face that makes no mana."""

    face: Face
    kind: Literal["land", "ramp", ""]
    status: Status
    does: tuple[str, ...] = ()  # as a permanent on the table
    simulated: tuple[str, ...] = ()  # as ramp in the simulator
    notes: tuple[str, ...] = ()  # how it is approximated, and what wasn't understood

    @property
    def label(self) -> str:
        """The status in words. Empty for a face that makes no mana."""
        return LABELS[self.kind][self.status] if self.kind else ""


def explain(card: Card, setting: Setting | None = None) -> list[Explanation]:
    """One explanation for each face."""
    setting = setting or Setting()
    return [
        _land(card, face, setting) if face.is_land else _spell(card, face, setting) for face in card.faces
    ]


def _land(card: Card, face: Face, setting: Setting) -> Explanation:
    reading = read_face(face)
    played = one_land(Card(card.name, (face,)), *setting)
    does = [named(line, face) for line in reading_text(reading, is_land=True)]
    does += ["Its mana is snow mana."] if face.has_type("Snow") and reading.abilities else []
    notes = [played.caveat] if played.caveat else []
    if reading.fetch and setting.cards is not _BASICS and not played.options[0].land.kinds:
        notes.append("This deck has nothing for it to find.")
    if face not in card.playable_faces:
        unread = (f"Not understood: “{named(line, face)}”" for line in reading.unread)
        notes = ["This face can't be played as a land, so it isn't counted.", *unread]
    return Explanation(
        face, "land", _land_status(reading, bool(played.caveat)), tuple(does), (), tuple(notes)
    )


def _land_status(reading: Reading, has_caveat: bool) -> Status:
    if reading.unread:
        return "unread"
    if reading.by_hand or _asks_the_player(reading):
        return "partial"
    return "simplified" if has_caveat else "exact"


def _asks_the_player(reading: Reading) -> bool:
    """Whether the table has to leave a drawback, or a fact that it doesn't track, to the player."""
    counts = [reading.fetch.untapped_if.subject] if reading.fetch and reading.fetch.untapped_if else []
    for ability in reading.abilities:
        counts += [need.subject for need in ability.needs]
        counts += [ability.palette.among] if ability.palette and ability.palette.among else []
    return any(count.what == "unknown" for count in counts) or any(one.drawback for one in reading.abilities)


def _spell(card: Card, face: Face, setting: Setting) -> Explanation:
    does = tuple(named(line, face) for line in reading_text(read_face(face), is_land=False))
    about_cost = _cost_notes(face) if face in card.playable_faces else ()
    ramp = read_ramp(face, setting.identity, setting.opponents)
    if not ramp:
        return Explanation(face, "", "unread" if card.is_unknown else "exact", does, (), about_cost)
    notes = [f"The simulator leaves it out. {ramp.skipped}" if ramp.skipped else ramp.caveat]
    if ramp.unread and ramp.unread not in ramp.skipped:
        notes.append(f"Not understood: “{ramp.unread}”")
    status: Status = (
        "unread" if ramp.unread else "partial" if ramp.skipped else "simplified" if ramp.caveat else "exact"
    )
    return Explanation(
        face, "ramp", status, does, tuple(ramp_text(ramp)), (*filter(None, notes), *about_cost)
    )


def _cost_notes(face: Face) -> tuple[str, ...]:
    if not face.type_line:
        return ("It isn't in the card pool, so it is no land and can't be cast.",)
    if not face.mana_cost:
        return ("It has no mana cost, so the odds never cast it.",)
    try:
        cost = parse_cost(face.mana_cost)
    except UnknownCostError as error:
        return (f"The odds never cast it. {error}",)
    notes = (
        "The odds take X as 0." if cost.xs else "",
        "The odds pay Phyrexian mana with life." if cost.phyrexian else "",
        "The odds use its printed cost, without other ways to pay, extra costs or reductions."
        if mentions(_OTHER_WAYS_TO_PAY, "\n".join(line for line, _ in staged_lines(face)))
        else "",
    )
    return tuple(filter(None, notes))
