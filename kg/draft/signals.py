"""Passing: whether the packs that reach a seat hold more of each colour than they usually do."""

from collections.abc import Iterable, Mapping, Sequence

from kg.draft.facts import COLOURS
from kg.draft.guide import Guide
from kg.draft.picks import PACK_SIZE, Pick
from kg.mana.colours import BIT

# The least that a colour must be above usual, in cards a pack, to be called the one that is passing.
NOTABLE = 0.1


def card_weights(guide: Guide) -> dict[str, list[float]]:
    """How much of each colour each spell is: 1 in all for an average one, and more for a stronger."""
    strength_of = (guide.fitted or guide.table).strength  # which `usual` was counted in
    cards = (card for name, card in guide.facts.items() if name in strength_of)
    if not (spells := [card for card in cards if card.colours and not card.is_land]):
        return {}
    strengths = [strength_of[card.name] for card in spells]
    least = min(strengths) - 1e-6
    average = sum(strengths) / len(strengths) - least
    return {
        card.name: [
            (strength - least) / average / card.colours.bit_count() if card.colours & BIT[colour] else 0.0
            for colour in COLOURS
        ]
        for card, strength in zip(spells, strengths, strict=True)
    }


def colours_in(pack: Iterable[str], weights: Mapping[str, Sequence[float]]) -> list[float]:
    rows = [weights[name] for name in pack if name in weights]
    return [sum(column) for column in zip([0.0] * len(COLOURS), *rows, strict=True)]


def passing_by_pick(guide: Guide, picks: Iterable[Pick]) -> list[dict[str, float]]:
    """As of each pick, each colour's excess over the bot drafts, in cards a pack.

    A freshly opened pack was passed by nobody, and doesn't count. An entry is empty until a pack does.
    """
    usual = guide.table.usual.get(guide.per_pick)
    weights = card_weights(guide) if usual else {}
    totals, packs, entries = [0.0] * len(COLOURS), 0, []
    for pick in picks:
        if usual and 0 < len(pick.offered) < PACK_SIZE:
            expected = usual[(PACK_SIZE - len(pick.offered)) // guide.per_pick]
            seen = zip(totals, colours_in(pick.offered, weights), expected, strict=True)
            totals, packs = [total + held - mean for total, held, mean in seen], packs + 1
        entries.append(
            {colour: total / packs for colour, total in zip(COLOURS, totals, strict=True) if packs}
        )
    return entries


def passing(guide: Guide, picks: Iterable[Pick]) -> dict[str, float]:
    """Each colour's excess over all the packs seen."""
    entries = passing_by_pick(guide, picks)
    return entries[-1] if entries else {}


def passing_colour(signals: Mapping[str, float]) -> str:
    """The colour that is most above usual, or the empty text if none is notably so."""
    colour = max(signals, key=signals.__getitem__, default="")
    return colour if colour and signals[colour] >= NOTABLE else ""
