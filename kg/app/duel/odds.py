"""The live-odds question for the player's seat. It starts from a view, so it can hold no secret."""

from collections import Counter
from collections.abc import Callable, Sequence

from kg.cards.card import Card
from kg.decks.deck import identity_of
from kg.duel.view import CardView, View
from kg.mana.colours import mask_of
from kg.sim.live.position import Commander, InPlay, Position


def own_turns(view: View, seat: int) -> int:
    """How many turns a seat has begun. A position seen elsewhere has only the game's count."""
    if len(view.players) > 2:
        return view.players[seat].turns
    return (view.turn + (view.active == seat)) // 2 if view.turn else 0


def odds_position(view: View, card: Callable[[str], Card]) -> Position:
    """Turns are the player's own, as on the free table. In the opening hand, `active` plays first."""
    me = view.players[view.seat]
    is_mine = view.active == view.seat
    known = {depth: one.name for depth, one in me.library}
    unplaced = Counter(view.remaining) - Counter(known.values())
    bottom: list[Card] = []
    while (depth := me.library_size - 1 - len(bottom)) in known:
        bottom.insert(0, card(known.pop(depth)))
    casts = dict(me.commander_casts)
    leaders = {one.card for one in (*me.command, *me.hand, *me.battlefield) if one.commander} | casts.keys()
    return Position(
        turn=own_turns(view, view.seat),
        hand=tuple(card(one.name) for one in me.hand),
        library=tuple(map(card, unplaced.elements())),
        battlefield=_in_play(me.battlefield, card),
        land_played=not is_mine or me.land_drops < 1,
        pool=tuple(map(mask_of, me.pool)),
        top=tuple(card(known[at]) if at in known else None for at in range(max(known, default=-1) + 1)),
        bottom=tuple(bottom),
        first_draw=not is_mine or len(view.players) > 2,  # 103.8
        commanders=tuple(
            Commander(card(one.name), 2 * casts.get(one.name, 0)) for one in me.command if one.commander
        ),
        identity=identity_of(map(card, leaders), map(card, view.remaining)),
        opponents=max(1, len(view.playing) - 1),
        graveyard=tuple(card(one.name) for one in me.graveyard),
        life=me.life,
        theirs=_in_play(
            [one for other in view.players if other is not me for one in other.battlefield], card
        ),
        is_my_turn=is_mine,
    )


def _in_play(permanents: Sequence[CardView], card: Callable[[str], Card]) -> tuple[InPlay, ...]:
    return tuple(
        InPlay(
            card(one.name),
            0,
            one.chosen_colour,
            one.tapped,
            one.sick,
            one.counters,
            is_commander=one.commander,
        )
        for one in permanents
    )
