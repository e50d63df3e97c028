"""A forecast of the turn in which the pilot wins.

It plays the next turns in numbers alone. A card may be cast in part, and each draw is part of a land and part
of the deck's average spell. The damage by each turn gives a chance to have won by then.
"""

from math import sqrt

from kg.goldfish.pilot.gains import Play
from kg.goldfish.pilot.holdings import Holdings
from kg.goldfish.pilot.knowledge import MOST_MANA

TURNS_AHEAD = 6
_IN_HAND = 0.92  # what a card that is yet to be cast counts for, so that casting it is a gain
_STUFF = 0.002  # turns, for each unit of `Board.stuff`
_MANA = 0.025
_LEAST_CLOCK = 1.5
_SURE_LEAD = 2.5  # spreads of damage to spare, at which the win is taken as certain
_SURE = _SURE_LEAD / sqrt(1 + _SURE_LEAD**2)


def turns_to_win(
    held: Holdings,
    spread: float,
    ahead: int,
    spends: bool,
    first: Play | None = None,
    uses: Play | None = None,
) -> float:
    """How many turns after this one. If it `spends`, the known cards may use this turn's mana too.

    `spread` is the uncertainty, in damage, that each turn adds. `first` is played before all else, and
    `uses` up one of the plays that are held.
    """
    board, knowledge, plays = held.board, held.knowledge, held.plays
    need, dealt, clock, growth = board.need - 0.5, board.attack, board.clock, board.growth
    mana, ritual, flow, lands = board.mana, board.ritual, board.flow, held.lands
    land_share, spell_share, averages = knowledge.land_share, knowledge.spell_share, knowledge.averages
    has_creature = float(board.creatures > 0)
    cast = [0.0] * len(plays)
    drawn, spells, turns = held.unknown, 0.0, 0.0
    spare, slow = board.open, held.slow_lands
    if first:
        damage, more_clock, more_growth, more_mana, more_ritual, cards, more_flow, more_lands = first.gain
        dealt += damage * (board.attack > 0 or not first.needs_creature)
        clock, growth, flow = clock + more_clock, growth + more_growth, flow + more_flow
        mana, lands, drawn = mana + more_mana, lands + more_lands, drawn + cards
        spare = max(spare + more_ritual - first.cost, -ritual)
        has_creature = float(has_creature or more_clock > 0)
        if uses:
            cast[plays.index(uses)] = 1.0
    for turn in range(ahead + 1):
        if turn:
            dealt += clock
            clock += growth
            drawn += 1 + flow
        lands += drawn * land_share
        spells += drawn * spell_share
        drops: float = 1 + board.more_drops if turn else board.drops
        if not (turn or spends):
            drops = min(drops, drawn * land_share)
        if drops > lands:
            drops = lands
        drawn = 0.0
        lands -= drops
        mana += drops
        budget = (mana if turn else spare + drops) + ritual
        if slow > lands and drops:  # those that enter tapped are played last
            budget -= min(slow - lands, drops)
            slow = lands
        most = budget
        finish, finishing = dealt, budget  # the damage by now if this turn's mana all went on damage
        if turn or spends:
            for at, (_, cost, gain, share, wait, needs_creature) in enumerate(plays):
                part = most - cost + 1
                part = (share if part >= 1 else share * part) - cast[at]
                if (
                    part <= 0
                    or wait > turn
                    or (not turn and (cost > budget or (needs_creature and not dealt)))
                ):
                    continue
                if needs_creature:
                    part *= has_creature
                damage, more_clock, more_growth, more_mana, more_ritual, cards, more_flow, more_lands = gain
                if damage > 0:
                    used = part if part * cost <= finishing else finishing / cost
                    finishing -= used * cost
                    finish += used * damage * 0.98
                if more_mana < 0 or (damage > 0 and not cost):  # it is kept for the last turn
                    continue
                if part * cost > budget:
                    part = budget / cost
                if part > 0:
                    cast[at] += part
                    budget -= part * (cost - more_ritual)
                    part *= _IN_HAND
                    dealt += part * damage
                    drawn += part * cards
                    if more_clock > 0:
                        clock += part * more_clock
                        has_creature = min(has_creature + part, 1.0)
                    growth += part * more_growth
                    mana += part * more_mana
                    flow += part * more_flow
                    lands += part * more_lands
        share, cost, gain = averages[int(most) if most < MOST_MANA else MOST_MANA]
        part = spells * share
        if part > 0:
            finish += min(part, finishing / cost) * gain[0] * _IN_HAND
            if part * cost > budget:
                part = budget / cost
            budget -= part * cost
            spells -= part
            part *= _IN_HAND
            dealt += part * gain[0]
            clock += part * gain[1]
            growth += part * gain[2]
            mana += part * gain[3]
            drawn += part * gain[5]
        if budget < ritual and (turn or spends):
            ritual = budget
        lead = (finish - need) / (spread * turn if turn else 0.4 + 0.5 * held.unknown)
        if lead >= _SURE_LEAD:
            break
        turns += 0.5 * (_SURE - lead / sqrt(1 + lead * lead))
    else:
        turns += max(need - dealt, 0) / (max(clock + 2 * growth, 0) + _LEAST_CLOCK * spread)
    return turns - _STUFF * (board.stuff + held.stuff + 0.4 * held.unknown) - _MANA * board.mana
