"""Which attacks are legal (508.1)."""

from collections.abc import Sequence

from kg.duel.language import value_of
from kg.duel.objects import SICK, GameObject
from kg.duel.places import NOBODY
from kg.duel.restrictions import (
    AttackTax,
    CantAttack,
    CantAttackAlone,
    MustAttack,
    count_covering,
    needs_company,
)
from kg.duel.rules.bills import Bill
from kg.duel.rules.mana import AvailableMana
from kg.duel.state import State
from kg.duel.traits import (
    CANT_ATTACK,
    DEFENDER,
    HASTE,
    IGNORES_DEFENDER,
    IS_BATTLE,
    IS_CREATURE,
    IS_PLANESWALKER,
    MUST_ATTACK,
    ONE_ATTACKER_ONLY,
    VIGILANCE,
)
from kg.mana.cost import Cost

_DEFENDED = IS_PLANESWALKER | IS_BATTLE
_ATTACK_RULES = frozenset({AttackTax, CantAttackAlone, MustAttack})


def can_attack(permanent: GameObject) -> bool:
    """Whether it could attack, by its own keywords. `defenders_for` is the whole truth."""
    keywords = permanent.keywords
    if not permanent.types & IS_CREATURE or permanent.tapped or keywords & CANT_ATTACK:
        return False
    if permanent.status & SICK and not keywords & HASTE:
        return False
    return not keywords & DEFENDER or bool(keywords & IGNORES_DEFENDER)


def attackers_of(game: State) -> list[GameObject]:
    return [permanent for permanent in game.players[game.active].battlefield if permanent.attacking != NOBODY]


def guardian_of(game: State, permanent: GameObject) -> int:
    """The player who defends a planeswalker or battle. A battle's is the next after its controller."""
    return game.next_seat(permanent.controller) if permanent.types & IS_BATTLE else permanent.controller


def attackable(game: State) -> list[int]:
    """The opponents of the active player, then the planeswalkers and battles that they defend (802.3)."""
    defenders = list(game.seating.opponents[game.active])
    for player in game.players:
        for obj in player.battlefield:
            if obj.types & _DEFENDED and guardian_of(game, obj) != game.active:
                defenders.append(obj.id)
    return defenders


def defenders_for(game: State, creature: GameObject) -> list[int]:
    """What a creature that `can_attack` may be sent at, leaving aside the rest of the attack."""
    if CantAttack not in game.standing:
        return attackable(game)
    return [one for one in attackable(game) if not count_covering(game, CantAttack, creature, one)]


def able_attackers(game: State) -> list[int]:
    return [
        permanent.id
        for permanent in game.players[game.active].battlefield
        if permanent.types & IS_CREATURE
        and can_attack(permanent)
        and (CantAttack not in game.standing or defenders_for(game, permanent))
    ]


def attack_choices(game: State, creature: GameObject, later: Sequence[int]) -> list[int]:
    """What a creature may attack, NOBODY first, given those before it and the `later` ones (508.1d)."""
    defenders = [
        one
        for one in defenders_for(game, creature)
        if one in game.seats
        or not game.live[one].keywords & ONE_ATTACKER_ONLY
        or all(other.attacking != one for other in attackers_of(game))
    ]
    if _ATTACK_RULES.isdisjoint(game.standing):
        return defenders if creature.keywords & MUST_ATTACK else [NOBODY, *defenders]
    sent = [(other, other.attacking) for other in attackers_of(game)]
    defenders = [one for one in defenders if _can_pay(game, [*sent, (creature, one)])]
    free = [one for one in defenders if not _tax(game, creature, one)]
    has_help = any(
        not _tax(game, game.live[each], one) for each in later for one in defenders_for(game, game.live[each])
    )
    if not has_help and not sent and needs_company(game, CantAttackAlone, creature.id):
        return [NOBODY]
    obeyed = {
        one: bool(creature.keywords & MUST_ATTACK) + count_covering(game, MustAttack, creature, one)
        for one in defenders
    }
    most = max((obeyed[one] for one in free), default=0)
    is_needed = not has_help and len(sent) == 1 and needs_company(game, CantAttackAlone, sent[0][0].id)
    return [
        *([] if most or (is_needed and free) else [NOBODY]),
        *(one for one in defenders if obeyed[one] >= most),
    ]


def _tax(game: State, creature: GameObject, defender: int) -> int:
    taxes = game.in_force(AttackTax)
    return sum(
        max(value_of(tax.amount, game, source), 0)
        for source, tax in taxes
        if tax.covers(game, source, creature, defender)
    )


def tax_bill(game: State, attack: Sequence[tuple[GameObject, int]]) -> Bill | None:
    """What an attack costs, if anything. Its creatures tap first, so they can't help to pay (508.1f)."""
    if AttackTax not in game.standing or not (total := sum(_tax(game, *each) for each in attack)):
        return None
    tapping = tuple(creature.id for creature, _ in attack if not creature.keywords & VIGILANCE)
    return Bill(AvailableMana(game, game.active), Cost(total), tapped=tapping)


def _can_pay(game: State, attack: Sequence[tuple[GameObject, int]]) -> bool:
    bill = tax_bill(game, attack)
    return bill is None or bill.is_payable(attack[0][0])
