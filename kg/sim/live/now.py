"""Which spells the untapped lands, the mana pool and an unused land drop pay for. Imports no numpy."""

from collections.abc import Iterator, Sequence, Set

from kg.cards.card import Face
from kg.cards.reading.words import words_of
from kg.mana.board import Board, enters_tapped, granted, play
from kg.mana.cost import Cost
from kg.mana.land import Land, LandCard, Option
from kg.sim.live.known import Known, Spell, Standing
from kg.sim.live.orders.focus import Focus, Kind
from kg.sim.live.orders.tapping import Hope, board_pays, could_pay, hope_of
from kg.sim.live.position import Position


def castable_now(position: Position) -> set[tuple[str, bool]]:
    """The spells that can be paid for now, each as its name and whether it is in the command zone."""
    known = Known(position)
    return {(spell.card.name, spell.commander) for spell in known.spells if face_now(known, spell)}


def face_now(known: Known, spell: Spell) -> Face | None:
    """The cheapest face of a spell that can be paid for now."""
    position = known.position
    standing = [_cracked(land, known) for land in known.battlefield]
    drops = known.drops(spell) if position.has_drop else []
    payable = (face for face, cost in spell.costs if _pays(position, standing, drops, cost, words_of(face)))
    return next(payable, None)


def _cracked(land: Standing, known: Known) -> LandCard:
    """The land with `tapped` settled in each option: a fetchland's is that of the land it would find."""

    def settled(option: Option) -> Option:
        if not option.finds:
            return Option(option.land._replace(tapped=land.tapped, unless=None))
        if land.tapped:
            return Option(Land(tapped=True))
        others = [other.now.options[0].land for other in known.battlefield if other is not land]
        hand = [known.lands[card.name].traits for card in known.hand]
        tapped = enters_tapped(option.land, others, hand, known.position.turn)
        return Option(option.land._replace(tapped=tapped, unless=None))

    return land.now._replace(options=tuple(map(settled, land.now.options)))


def _pays(
    position: Position, standing: list[LandCard], drops: list[LandCard], cost: Cost, words: Set[str]
) -> bool:
    focus = Focus([*standing, *drops], cost, words)
    floating = [*position.pool, *(mana for mana, only in position.restricted if only.fits(words))]
    pool, costs = [focus.mask(mana) for mana in floating], cost.alternatives()
    in_play, hand = [focus.kind(card).options for card in standing], [focus.kind(card) for card in drops]
    gift = granted([land for options in (*in_play, *(kind.options for kind in hand)) for land in options])
    for drop in dict.fromkeys([Kind(), *hand]):
        shown = [kind.traits for kind in hand]
        if drop.options:
            shown.remove(drop.traits)
        for board in _boards(in_play, costs, pool, _hope(drop.options, gift), gift):
            ends = (end for land in drop.options for end, _ in play(land, board, shown, position.turn))
            if any(board_pays(end, costs, pool) for end in (ends if drop.options else [board])):
                return True
    return False


def _hope(options: Sequence[Land], gift: int) -> Hope:
    untapped = [land for land in options if not land.tapped or land.unless]
    return hope_of(untapped, gift) if untapped else Hope()


def _boards(
    in_play: list[tuple[Land, ...]], costs: list[Cost], pool: list[int], drop: Hope, gift: int
) -> Iterator[Board]:
    """The battlefields that cracking its fetchlands can lead to, less those that plainly can't pay."""
    fixed = [options[0] for options in in_play if len(options) == 1]
    undecided = [options for options in in_play if len(options) > 1]
    hopes = [_hope(options, gift) for options in undecided]
    given = [drop, *(_hope([land], gift) for land in fixed)]

    def choose(found: list[Land]) -> Iterator[Board]:
        if not could_pay(
            costs, pool, [*given, *(_hope([land], gift) for land in found), *hopes[len(found) :]]
        ):
            return
        if len(found) == len(undecided):
            yield Board(
                *(tuple(land for land in fixed + found if land.tapped == tapped) for tapped in (False, True))
            )
        else:
            for land in undecided[len(found)]:
                yield from choose([*found, land])

    return choose([])
