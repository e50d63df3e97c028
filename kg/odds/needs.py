"""Karsten's counts for one deck: the sources that each colour needs, and the lands."""

import re
from collections import Counter

from kg.cards.card import Card
from kg.cards.reading.words import words_of
from kg.decks.deck import Deck
from kg.mana.colours import bits, letters
from kg.odds.karsten import Base, sources_needed, suggested_lands
from kg.odds.mana_base import ManaBase, Spell
from kg.odds.report import LandCount, Need
from kg.sim.live.reasons import kinds_name

_CHEAP = 2
_X = 2  # nobody plans to cast an X spell for nothing
_DRAWS = r"\bdraws? (?:a|two|three) cards?|\blook at the top .* into your hand"
_RAMPS = r"\badds? (?:an additional |one mana|two mana|\{)|\bland card.* onto the battlefield"


def colour_needs(deck: Deck, base: ManaBase) -> list[Need]:
    """For each distinct pip, the spell that is furthest from its count. Hybrid pips come last."""
    lands = _land_count(base)
    library = Base(base.size, lands, deck.format.has_commander)
    asking: dict[int, list[tuple[int, Need]]] = {}
    for card, _ in deck.commanders + deck.main:
        for face, printed in card.spells:
            cost, x = printed.with_x(_X), _X if printed.xs else None
            sources = base.stand_ins(Spell(cost, base.alike(words_of(face)), 0)).library.sources
            for pip, count in Counter(cost.pips).items():
                held = sum(copies for source, copies in sources.items() if source.mana & pip)
                needed = sources_needed(library, cost.mana_value, count)
                need = Need(letters(pip), kinds_name(pip), held, needed, face.name, face.mana_cost, x)
                asking.setdefault(pip, []).append((-lands if needed is None else needed - held, need))
    order = sorted(asking, key=lambda pip: (len(bits(pip)), pip))
    return [max(asking[pip], key=lambda asked: asked[0])[1] for pip in order]


def land_count(deck: Deck, base: ManaBase) -> LandCount:
    spells = [(card, copies) for card, copies in deck.main if card.spells and not card.is_land]
    total = sum(copies for _, copies in spells)
    average = sum(card.mana_value * copies for card, copies in spells) / max(total, 1)
    cheap = {card.name: copies for card, copies in spells if _is_cheap_draw_or_ramp(card)}
    suggested = suggested_lands(
        base.size,
        average,
        sum(cheap.values()),
        commander=deck.format.has_commander,
        companion=bool(deck.companion),
    )
    return LandCount(_land_count(base), suggested, average, cheap)


def _land_count(base: ManaBase) -> int:
    """The cards that can be played as a land that makes mana."""
    return sum(
        base.copies[name] for name, card in base.lands.items() if any(o.land.kinds for o in card.options)
    )


def _is_cheap_draw_or_ramp(card: Card) -> bool:
    """A spell of mana value 2 or less that draws as it resolves or enters, or adds mana or a land."""
    if re.search(r"(?im)^\w*cycling \{\w\}(?!\{)", card.front.text):
        return True
    for face, cost in card.spells:
        text = re.sub(r"\([^)]*\)", "", face.text)
        at_once = [
            line for line in text.splitlines() if not face.is_permanent or re.match(r"When\b.* enters", line)
        ]
        if cost.mana_value <= _CHEAP and (
            re.search(_DRAWS, "\n".join(at_once), re.I) or re.search(_RAMPS, text, re.I)
        ):
            return True
    return False
