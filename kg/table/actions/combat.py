"""An attack that nothing blocks. The action carries each attacker's damage, so no rules text is read here."""

from kg.cards.effects import THIS_TURN
from kg.errors import RefusedError
from kg.table.actions.change import Change, names
from kg.table.pieces import Piece, add_counters

ATTACKED = f"attacked{THIS_TURN}"  # marks an attacker that didn't tap


def attack(
    change: Change,
    *,
    hits: tuple[tuple[int, int], ...],
    of: int,
    stay: tuple[int, ...] = (),
    poison: int = 0,
    life: int = 0,
) -> None:
    """Tap the attackers, but for those in `stay`. Each takes so much life from seat `of`; you gain `life`."""
    seat, attackers = change.target(of), change.permanents([id for id, _ in hits])
    if seat == change.actor or any(each.seat != change.actor or each.piece.tapped for each in attackers):
        raise RefusedError("Only your own untapped permanents can attack, and only another player.")
    change.update(
        attackers, lambda piece: _vigilant(piece) if piece.id in stay else piece._replace(tapped=True)
    )
    side, total = change.state.seats[seat], sum(damage for _, damage in hits)
    taken = {(owner, name): so_far for owner, name, so_far in side.damage}
    for each, (_, damage) in zip(attackers, hits, strict=True):
        if each.piece.commander is not None and damage:
            dealer = each.piece.owner, each.piece.card.name
            taken[dealer] = taken.get(dealer, 0) + damage
    change.set_seat(
        seat,
        life=side.life - total,
        counters=add_counters(side.counters, "poison", poison),
        damage=tuple(sorted((*dealer, so_far) for dealer, so_far in taken.items())),
    )
    change.set_seat(change.actor, life=change.me.life + life)
    change.say(f" attacked {side.name} for {total} (now {side.life - total})")
    change.say(f" and {poison} poison" * bool(poison), " with ", names(attackers))
    change.say(f"; gained {life} life" * bool(life))


def _vigilant(piece: Piece) -> Piece:
    return piece._replace(counters=add_counters(piece.counters, ATTACKED, 1))
