"""Activating a mana ability by itself (605.3a). Its mana floats, and is the first to be spent."""

from kg.duel.decision import DECLINING, MANUAL, WAY, Decision, Option
from kg.duel.objects import GameObject
from kg.duel.rules.choices import put
from kg.duel.rules.mana import AvailableMana, pay_mana
from kg.duel.rules.mana_plans import Plan, Use
from kg.duel.rules.mana_sources import sources_of
from kg.duel.state import State
from kg.mana.colours import ANY_TYPE, bits, letters
from kg.mana.cost import parse_cost

_EVERY_KIND = parse_cost("{W}{U}{B}{R}{G}{C}")


def _uses(available: AvailableMana) -> list[tuple[Option, Use]]:
    """One that needs mana or another permanent, or whose mana has one purpose, is used only as a cost is
    paid."""
    found: dict[tuple[int, str], tuple[Option, Use]] = {}
    for giver, ways in sources_of(available.game, available.seat, _EVERY_KIND, None, (), available.rules)[0]:
        if isinstance(giver, GameObject):
            for way in ways:
                for kind in bits(way.mana[0] & ANY_TYPE):
                    mana = (way.mana[0] & ~ANY_TYPE | kind, *way.mana[1:])
                    symbols = "".join(f"{{{'/'.join(letters(one & ANY_TYPE))}}}" for one in mana)
                    option = Option(WAY, f"Add {symbols}", giver.id, giver.zone, len(found))
                    use = Use(giver, way._replace(mana=mana), tuple(range(len(mana))))
                    found.setdefault((giver.id, symbols), (option, use))
    return list(found.values())


def mana_options(game: State, seat: int) -> tuple[Option, ...]:
    """What `tap_for_mana` would offer: NO, and then each source's each mana."""
    return DECLINING, *(option for option, _ in _uses(AvailableMana(game, seat)))


def tap_for_mana(game: State, seat: int) -> None:
    answer = game.answered() or put(game, Decision(seat, MANUAL, mana_options(game, seat)))
    if answer.kind == WAY:
        available = AvailableMana(game, seat)
        pay_mana(available, _EVERY_KIND, None, Plan([_uses(available)[answer.index][1]], (), 0), None)
