"""Choosing the creatures that convoke a spell (702.51), for a player who doesn't leave that to the game."""

from collections.abc import Sequence

from kg.duel.decision import SELECT
from kg.duel.language import Term
from kg.duel.objects import GameObject, Item
from kg.duel.rules.choices import pick_each
from kg.duel.rules.mana import AvailableMana
from kg.duel.traits import CONVOKE, IS_CREATURE
from kg.mana.cost import Cost


class _Convoking(Term):
    def words(self) -> str:
        return "choose the creatures that convoke it"


_CONVOKING = _Convoking()


def _remainders(cost: Cost, creatures: Sequence[GameObject]) -> list[Cost]:
    """What may be left of a cost once each creature has paid for one mana, the least coloured first."""
    costs = dict.fromkeys(cost.alternatives())
    for creature in creatures:
        eased = []
        for each in costs:
            for place, pip in enumerate(each.pips):
                if pip & creature.colours:
                    eased.append(each._replace(pips=each.pips[:place] + each.pips[place + 1 :]))
            if each.generic:
                eased.append(each._replace(generic=each.generic - 1))
        costs = dict.fromkeys(eased)
    return list(costs)


def choose_convokers(
    available: AvailableMana, item: Item, spell: GameObject, cost: Cost, without: Sequence[int]
) -> tuple[list[int], Cost, GameObject]:
    """The creatures, what is left to pay with mana, and the spell without convoke to pay that for."""
    game, seat = available.game, available.seat
    plain = spell.clone()
    plain.keywords &= ~CONVOKE
    battlefield = game.players[seat].battlefield
    able = [
        obj.id for obj in battlefield if obj.types & IS_CREATURE and not obj.tapped and obj.id not in without
    ]

    def payable(ids: Sequence[int], card: GameObject) -> list[Cost]:
        left = _remainders(cost, [game.live[one] for one in ids])
        return [each for each in left if available.can_pay(each, card, (*without, *ids))]

    def candidates(ids: Sequence[int]) -> list[int]:
        return [one for one in able if one not in ids and payable((*ids, one), spell)]

    ids = pick_each(
        game, seat, SELECT, candidates, lambda ids: bool(payable(ids, plain)), item, _CONVOKING, -1
    )
    return ids, payable(ids, plain)[0], plain
