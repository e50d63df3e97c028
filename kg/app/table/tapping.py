"""What a tap on a card does: the obvious thing at once, or a sheet when there is a choice."""

from kg.app.table.tabletop import Tabletop
from kg.table.actions.apply import Action
from kg.table.pieces import Piece
from kg.table.proposals.abilities import ways_to_fetch, ways_to_make_mana, ways_to_search
from kg.table.proposals.playing import ways_to_play
from kg.table.proposals.proposal import Proposal
from kg.table.view import View


def ways(view: View, id: int, x: int = 0) -> list[Proposal]:
    """Every way to play or use a card where it is."""
    if view.opening or view.loser is not None:
        return []
    return ways_to_play(view, id, x) + ways_to_make_mana(view, id) + ways_to_fetch(view, id)


def tap(table: Tabletop, id: int) -> None:
    piece, _, zone = table.piece(id)
    if table.view.loser is not None:
        table.open_sheet("Piece", id)
    elif zone == "battlefield":
        _use(table, piece)
    else:
        _play(table, piece)


def take(table: Tabletop, action: Action) -> None:
    """Take an offered action. A spell that searches for lands leads straight to what it can find."""
    is_cast = action["do"] == "play" and not action.get("face_down")
    face = table.piece(action["id"])[0].card.faces[action.get("face", 0)] if is_cast else None
    table.act(action)
    if face and ways_to_search(table.view, face):
        table.open_sheet("Finds", face)


def _settled(offers: list[Proposal]) -> Proposal | None:
    """The one offer, if there is nothing to choose and nothing to be told."""
    only = offers[0] if len(offers) == 1 else None
    return only if only and only.action and only.most_x is None and not only.notes else None


def _play(table: Tabletop, piece: Piece) -> None:
    only = _settled(ways(table.view, piece.id))
    previews = table.app.settings.get("preview_payment", True)
    if only and only.action and not (only.uses and previews):
        take(table, only.action)
    else:
        table.open_sheet("Ways", piece.id)


def _use(table: Tabletop, piece: Piece) -> None:
    # A creature is far more often tapped to attack, so its mana is in its menu.
    offers = [] if piece.tapped or piece.shown.has_type("Creature") else ways(table.view, piece.id)
    only = _settled(offers)
    if not offers:
        table.act({"do": "untap" if piece.tapped else "tap", "ids": [piece.id]})
    elif only and only.action and only.uses == (piece.id,) and "sacrifice" not in only.action:
        table.act(only.action)
    else:
        table.open_sheet("Ways", piece.id)
