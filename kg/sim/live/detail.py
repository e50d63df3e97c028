"""What lies behind one chip: the coming turns, their sampling ranges, and why the misses miss."""

from collections import Counter

import numpy as np

from kg.cards.reading.words import words_of
from kg.errors import RefusedError
from kg.mana.cost import Cost
from kg.sim.live.answer import Chip, Detail, Miss, Outlook
from kg.sim.live.chips import Prospect, paying, position_notes, prospect, settled
from kg.sim.live.known import Known, Spell
from kg.sim.live.now import face_now
from kg.sim.live.orders.bounds import Flags
from kg.sim.live.position import Position
from kg.sim.live.reasons import colour_parts, kinds_name
from kg.sim.live.shuffles import Shuffles
from kg.stats import Estimate, proportion

TURNS_SHOWN = 5
_TOO_FEW = "too few lands"


def detail(position: Position, name: str, commander: bool = False) -> Detail:
    """The outlook of the spell with this full name, in the hand or in the command zone."""
    known = Known(position)
    spell = spell_named(known, name, commander)
    each = prospect(known, spell, face_now(known, spell))
    chip, turns = each.chip, turns_shown(position, each.chip)
    if each.faces:
        shuffles = Shuffles(known, turns[-1])
        outlooks = [outlook(shuffles, each, turn, paying(shuffles, each, turn)) for turn in turns]
        chip = settled(shuffles, each, 1.0 if chip.now else outlooks[turns.index(chip.turn)].chance.mean)
    else:
        outlooks = [
            Outlook(turn, Estimate(0.0, 0.0, 0.0), (Miss(*_never(each), 1.0),))
            for turn in turns
            if each.cause
        ]
    return Detail(chip, tuple(outlooks), position.shuffles, position_notes(known))


def spell_named(known: Known, name: str, commander: bool) -> Spell:
    for spell in known.spells:
        if (spell.card.name, spell.commander) == (name, commander):
            return spell
    raise RefusedError(f"{name} is not a spell in the {'command zone' if commander else 'hand'}.")


def turns_shown(position: Position, chip: Chip) -> range:
    first = max(position.turn + 1, chip.turn - 1)
    return range(first, first + TURNS_SHOWN)


def outlook(shuffles: Shuffles, each: Prospect, turn: int, paid: Flags) -> Outlook:
    """The chance of the shuffles that are `paid`, and what the lands lack in the others."""
    if paid.all():
        causes = Counter[tuple[str, str]]()
    else:
        causes = (
            _causes(shuffles, each, turn, ~paid)
            if each.faces
            else Counter({_never(each): int((~paid).sum())})
        )
    misses = tuple(Miss(*cause, count / len(paid)) for cause, count in causes.most_common() if count)
    return Outlook(turn, proportion(int(paid.sum()), len(paid)), misses)


def _never(each: Prospect) -> tuple[str, str]:
    return each.cause, _TOO_FEW if each.cause == "lands" else "a colour is missing"


def _causes(shuffles: Shuffles, each: Prospect, turn: int, missed: Flags) -> Counter[tuple[str, str]]:
    """A miss is a tapped land's if untapped lands would pay; else of too few lands; else of a colour."""
    face, cost = each.faces[0]

    def untapped_pay(part: Cost) -> Flags:
        return shuffles.pay(each.spell, part, words_of(face), turn, untapped=True)

    tapped = missed & paying(shuffles, each, turn, untapped=True)
    too_few = missed & ~tapped & ~untapped_pay(Cost(cost.least_mana))
    causes = Counter(
        {("lands", _TOO_FEW): int(too_few.sum()), ("tapped", "a land enters tapped"): int(tapped.sum())}
    )
    if (of_colour := missed & ~tapped & ~too_few).any():
        parts = colour_parts(cost)
        short = np.zeros(len(missed), dtype=np.int32)
        for place, part in enumerate(parts.values()):
            short[~untapped_pay(part)] |= 1 << place
        for lacking, count in sorted(Counter(short[of_colour].tolist()).items()):
            names = [kinds_name(pip) for place, pip in enumerate(parts) if lacking >> place & 1]
            label = f"short of {' and '.join(names)}" if names else "each colour, but not all at once"
            causes["colour", "short of three colours or more" if len(names) > 2 else label] += count
    return causes
