"""Sentences that qualify a figure: why a spell can never be cast, and what was left out. Imports no numpy."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Set

from kg.cards.card import Card, Face
from kg.cards.mana.costs import Casting
from kg.cards.reading.reader import read_costs
from kg.mana.board import granted
from kg.mana.colours import NAME, bits
from kg.mana.cost import Cost, cost_text
from kg.mana.land import Land, LandCard
from kg.sim.live.orders.tapping import Hope, could_pay, hope_of

_KEYWORDS = (
    r"affinity for [\w ]+|assist|bestow|blitz|cleave|convoke|dash|delve|disguise|emerge|evoke|foretell"
    r"|freerunning|impending|improvise|madness|megamorph|miracle|more than meets the eye|morph|mutate"
    r"|ninjutsu|overload|plot|prototype|prowl|sneak|spectacle|surge|suspend|undaunted|warp|web-slinging"
)
_OTHER_COSTS = (
    r"(?im)rather than pay (?:this spell's|its) mana cost|this spell costs .* less"
    rf"|cast this spell without paying|^(?:[\w ]+, )*(?:{_KEYWORDS})(?: [{{(\d]|—|,|$)"
)
_IGNORED = "Alternative costs and cost reductions are ignored."
_ADDED_COSTS = r"(?m)^As an additional cost to cast this spell, (?!you may)|^Spree\b"


def cut_short(unsettled: int, shuffles: int) -> tuple[str, ...]:
    """The note for shuffles whose search was given up, if there are any."""
    note = (
        f"Up to {min(unsettled, shuffles):,} of {shuffles:,} shuffles had too many orders of land drops to"
        " try. They count as misses, so this may be that much too low."
    )
    return (note,) * bool(unsettled)


def kinds_name(mask: int) -> str:
    """The mana that pays a pip, in words: "white or blue"."""
    return " or ".join(NAME[bit] for bit in bits(mask))


def why_no_cost(card: Card) -> str:
    """Why a card with no castable face has none."""
    if card.is_unknown:
        return "It is not in the card pool, so it plays as a blank."
    if any(face.mana_cost for face in card.playable_faces):
        return "Its mana cost is not understood."
    return "It has no mana cost, so lands can't pay for it."


def why_never(cost: Cost, words: Set[str], lands: Iterable[LandCard]) -> tuple[str, str]:
    """The cause ("colour" or "lands") and a sentence, if all the lands together can't pay; else blanks."""
    hopes = _hopes(list(lands), words)
    for pip, count in Counter(cost.pips).items():
        if not (sources := sum(1 for hope in hopes for unit in hope.masks if unit & pip)):
            return "colour", f"No land makes {kinds_name(pip)} mana."
        if sources < count:
            return "colour", f"It needs {count} {kinds_name(pip)} mana, and the lands make only {sources}."
    if (mana := sum(hope.mana for hope in hopes)) < cost.least_mana:
        return "lands", f"It needs {cost.least_mana:,} mana, and the lands make at most {mana}."
    if not could_pay(cost.alternatives(), (), hopes):
        return "colour", "The lands can't make all its colours at once."
    return "", ""


def _hopes(cards: list[LandCard], words: Set[str]) -> list[Hope]:
    def fitting(land: Land) -> Land:
        extras = tuple(extra for extra in land.extras if extra.only is None or extra.only.fits(words))
        return land._replace(extras=extras) if extras != land.extras else land

    copies = Counter(cards)
    gift = granted([option.land for card in copies for option in card.options])
    hopes = (hope_of([fitting(option.land) for option in card.options], gift) for card in copies)
    return [hope for hope, count in zip(hopes, copies.values(), strict=True) for _ in range(count)]


def spell_notes(card: Card) -> tuple[str, ...]:
    """What the odds leave out or assume for this card."""
    costs = [cost for _, cost in card.spells]
    text = "\n".join(face.text for face in card.playable_faces if not face.is_land)
    notes = {
        "The card pool lacks its other half, so only this one is counted.": card.incomplete,
        _IGNORED: re.search(_OTHER_COSTS, text),
        "Additional costs are ignored.": re.search(_ADDED_COSTS, text),
        "X counts as 0.": any(cost.xs for cost in costs),
        "Phyrexian mana is paid with life.": any(cost.phyrexian for cost in costs),
        "Its own land face never pays for it.": costs and card.is_land,
    }
    return tuple(note for note, applies in notes.items() if applies)


def with_true_costs(notes: tuple[str, ...], card: Card) -> tuple[str, ...]:
    """A card's `spell_notes`, for odds that count its reductions and alternative costs."""
    costs = [read_costs(face) for face in card.playable_faces if not face.is_land]
    left_out = [f"Not counted: {words.removesuffix('.')}." for each in costs for words in each.uncounted]
    is_read = left_out or not all(each.is_printed for each in costs)
    return (*left_out, *(note for note in notes if not (is_read and note == _IGNORED)))


def unread_cost_rules(in_play: Iterable[Face]) -> tuple[str, ...]:
    """A sentence for each line of a permanent that changes what spells cost, and isn't followed."""
    lines = (
        (face.name, line) for face in dict.fromkeys(in_play) for line in read_costs(face).unread_for_others
    )
    return tuple(f"{name}: this isn't counted: “{line}”" for name, line in lines)


def how_paid(casting: Casting) -> str:
    """Words to follow "cast it", or none for the printed cost."""
    if way := casting.alternative:
        return f"for its {way.name or 'alternative'} cost"
    total = casting.total()
    is_changed = total != casting.cost.with_x(0) and not (total.twobrid or total.phyrexian)
    return f"for {cost_text(total) or '{0}'}" * is_changed


def land_notes(lands: Mapping[str, LandCard], cards: Iterable[Card]) -> tuple[str, ...]:
    """A sentence for each land that is approximated or not understood, and each card that may hide a land."""
    notes = [f"{name}: {land.caveat}" for name, land in sorted(lands.items()) if land.caveat]
    halves = {
        card.name for card in cards if hides_a_face(card) and not (card.is_land and lands[card.name].caveat)
    }
    return (
        *notes,
        *(f"{name}: the card pool lacks its other face, which may be a land." for name in sorted(halves)),
    )


def hides_a_face(card: Card) -> bool:
    """Whether the pool lacks a face of the card that could be a land drop."""
    return card.incomplete and card.layout == "modal_dfc"


def colour_parts(cost: Cost) -> dict[int, Cost]:
    """For each distinct pip, the cost with every other pip made generic."""
    parts = {}
    for pip in sorted({*cost.pips, *cost.twobrid}):
        pips, twobrid = ((pip,) * group.count(pip) for group in (cost.pips, cost.twobrid))
        parts[pip] = Cost(cost.least_mana - len(pips) - len(twobrid), pips, twobrid)
    return parts
