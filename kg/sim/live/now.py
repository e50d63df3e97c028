"""Which spells the untapped lands, the mana pool and an unused land drop pay for. Imports no numpy."""

from collections.abc import Iterator, Set
from itertools import product

from kg.cards.card import Face
from kg.cards.words import words_of
from kg.mana.board import Board, enters_tapped, pays, play
from kg.mana.cost import Cost
from kg.mana.land import Land, LandCard, Option
from kg.sim.live.focus import Focus
from kg.sim.live.known import Known, Spell, Standing
from kg.sim.live.position import Position


def castable_now(position: Position) -> set[tuple[str, bool]]:
    """The spells that can be paid for now, each as its name and whether it is in the command zone."""
    known = Known(position)
    return {(spell.card.name, spell.commander) for spell in known.spells if face_now(known, spell)}


def face_now(known: Known, spell: Spell) -> Face | None:
    """The cheapest face of a spell that can be paid for now."""
    drops = known.drops(spell) if known.position.has_drop else []
    return next((face for face, cost in spell.costs if _pays(known, drops, cost, words_of(face))), None)


def _pays(known: Known, drops: list[LandCard], cost: Cost, words: Set[str]) -> bool:
    position = known.position
    standing = [_cracked(land, known) for land in known.battlefield]
    ready = sum(_most_mana(land.now) for land in standing if not land.tapped)
    if ready + len(position.pool) + max(map(_most_mana, drops), default=0) < cost.least_mana:
        return False
    focus = Focus([*(land.now for land in standing), *drops], cost, words)
    pool = [focus.mask(mana) for mana in position.pool]
    kinds = [focus.kind(card) for card in drops]
    for board in _boards(standing, focus):
        if pays(board, cost, pool=pool):
            return True
        for kind in set(kinds):
            hand = [other.traits for other in kinds]
            hand.remove(kind.traits)
            afters = (after for land in kind.options for after, _ in play(land, board, hand, position.turn))
            if any(pays(after, cost, pool=pool) for after in afters):
                return True
    return False


def _most_mana(card: LandCard) -> int:
    return max(
        max(1, len(land.mana) + len(land.extras), len(land.filter.gives) - 1 if land.filter else 0)
        for land, *_ in card.options
    )


def _cracked(land: Standing, known: Known) -> Standing:
    """The land with `tapped` settled in each option: a fetchland's is that of the land it would find."""
    others = [other.now.options[0].land for other in known.battlefield if other is not land]
    hand = [known.lands[card.name].traits for card in known.hand]

    def settled(option: Option) -> Option:
        if option.finds and land.tapped:
            return Option(Land(tapped=True))
        tapped = (
            enters_tapped(option.land, others, hand, known.position.turn) if option.finds else land.tapped
        )
        return Option(option.land._replace(tapped=tapped, unless=None))

    return land._replace(now=land.now._replace(options=tuple(map(settled, land.now.options))))


def _boards(standing: list[Standing], focus: Focus) -> Iterator[Board]:
    for lands in product(*(focus.kind(land.now).options for land in standing)):
        yield Board(*(tuple(land for land in lands if land.tapped == tapped) for tapped in (False, True)))
