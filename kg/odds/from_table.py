"""The live-odds question for a seat at the table. It starts from a view, so it can hold no secret."""

from kg.cards.card import Card
from kg.sim.live.position import Commander, InPlay, Position
from kg.table.marks import unrestricted
from kg.table.pieces import HIDDEN
from kg.table.proposals.outcomes import not_untapping
from kg.table.view import View


def position(view: View) -> Position:
    """What the viewer knows of their game. The seed is the game's, so a position keeps its numbers."""
    me = view.me
    top, bottom = _placed(view)
    others = (*(piece for piece in me.battlefield if not piece.shown.is_land), *me.graveyard, *me.exile)
    theirs = tuple(each for side in view.others for each in _in_play(view, side.seat))
    return Position(
        turn=me.turn,
        hand=tuple(piece.card for piece in me.hand),
        library=tuple(card for card, count in view.unseen for _ in range(count)),
        battlefield=_in_play(view, view.seat),
        land_played=me.lands_played > 0 or (view.active != view.seat and me.turn > 0),
        pool=tuple(unrestricted(me.pool, me.marks)),
        restricted=tuple((mark.mask, only) for mark in me.marks if (only := mark.restriction)),
        commanders=tuple(
            Commander(piece.card, me.commanders[piece.commander].tax)
            for piece in me.command
            if piece.commander is not None
        ),
        top=top,
        bottom=bottom,
        first_draw=view.draws_first,
        identity=view.deck.identity,
        opponents=len(view.others),
        seed=view.odds_seed,
        elsewhere=tuple(sorted(piece.card for piece in others if not (piece.token or piece.is_hidden))),
        graveyard=tuple(piece.card for piece in me.graveyard),
        life=me.life,
        theirs=theirs if theirs or view.players > 1 else None,
        lowest_life=min(side.life for side in view.others),
        spells_cast=me.spells_cast,
        is_my_turn=view.active == view.seat,
    )


def _in_play(view: View, seat: int) -> tuple[InPlay, ...]:
    pieces = view.sides[seat].battlefield
    places = {piece.id: place for place, piece in enumerate(pieces)}
    stuck = {piece.id for piece in not_untapping(view, seat)}
    return tuple(
        InPlay(
            HIDDEN if piece.face_down else piece.card,
            0 if piece.face_down else piece.face,
            piece.colour,
            piece.tapped,
            piece.new,
            piece.counters,
            "" if piece.colour else piece.chosen,
            places.get(piece.host),
            piece.held or piece.id in stuck,
            piece.commander is not None,
        )
        for piece in pieces
    )


def _placed(view: View) -> tuple[tuple[Card | None, ...], tuple[Card, ...]]:
    """The known cards, as those counted from the top (with gaps) and the unbroken run at the bottom."""
    known = {depth: piece.card for depth, piece in view.me.known}
    bottom: list[Card] = []
    while (depth := view.me.library_size - 1 - len(bottom)) in known:
        bottom.insert(0, known.pop(depth))
    return tuple(known.get(depth) for depth in range(max(known, default=-1) + 1)), tuple(bottom)
