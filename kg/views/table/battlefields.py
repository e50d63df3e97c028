"""The battlefields."""

from collections import defaultdict

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.app.table.tabletop import Tabletop
from kg.table.pieces import Piece
from kg.table.view import Side, stacks
from kg.views.parts.events import on_drop
from kg.views.table.pieces import permanent

_BUSY, _PACKED = 12, 24  # stacks on one side, past which its cards shrink


def _order(stack: tuple[Piece, ...]) -> tuple[bool, str]:
    """Creatures before other permanents, as they arrived. Lands by name, so that tapping moves none far."""
    face = stack[0].shown
    return not face.has_type("Creature"), face.name if face.is_land else ""


def _ranks(table: Tabletop, side: Side, attached: dict[int, list[Piece]]) -> tuple[Node, int]:
    def on(host: Piece) -> list[Piece]:
        return [each for piece in attached.get(host.id, ()) for each in (piece, *on(piece))]

    def drawn(stack: tuple[Piece, ...]) -> Markup:
        if stack[0].id not in attached:
            return permanent(table, stack)
        return Markup(h.div(".bundle")[[permanent(table, [piece]) for piece in (stack[0], *on(stack[0]))]])

    groups = sorted(stacks((piece for piece in side.battlefield if not piece.host), attached), key=_order)
    ranks: dict[bool, list[Markup]] = {False: [], True: []}
    for stack in groups:
        face = stack[0].shown
        ranks[face.is_land and not face.has_type("Creature")].append(drawn(stack))
    # Joined here, because htpy's walk over a hundred children costs more than the rest of a redraw.
    spells, lands = (Markup("".join(ranks[is_land])) for is_land in (False, True))
    return [h.div(".rank")[spells], h.div(".rank.lands")[lands]], len(groups)


def battlefield(table: Tabletop, side: Side) -> Node:
    view = table.view
    attached = defaultdict[int, list[Piece]](list)
    for piece in (piece for each in view.sides for piece in each.battlefield if piece.host):
        attached[piece.host].append(piece)
    ranks, count = _ranks(table, side, attached)
    mine = side.seat == view.seat
    hint = "Tap a card to play it. Hold it, or right-click, for everything else."
    return h.section(
        on_drop(table.drop, "battlefield") if mine else {},
        id=f"side-{side.seat}",
        class_=["side", {"across": not mine, "busy": count > _BUSY, "packed": count > _PACKED}],
        aria_label="Your battlefield" if mine else f"{side.name}’s battlefield",
        data_keeps_focus=True,
    )[h.p(".playmat-hint")[hint] if mine and not count else ranks]
