"""What a tap on a card does: the obvious thing at once, or a sheet when there is a choice."""

from kg.app.table.tabletop import Tabletop
from kg.table.actions.apply import Action
from kg.table.pieces import Piece
from kg.table.proposals.abilities import ways_to_fetch, ways_to_make_mana, ways_to_search
from kg.table.proposals.effects import ways_to_use
from kg.table.proposals.playing import ways_to_play
from kg.table.proposals.proposal import Proposal
from kg.table.view import View


def ways(view: View, id: int, x: int = 0, triggers: bool = False) -> list[Proposal]:
    """Every way to play or use a card where it is. With `triggers`, the effects that it has by itself too."""
    if view.opening or view.loser is not None:
        return []
    return _usual_ways(view, id, x) + ways_to_use(view, id, triggers)


def _usual_ways(view: View, id: int, x: int = 0) -> list[Proposal]:
    """A tap plays a land, or taps it for mana, whatever else it could do."""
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
    is_land = piece.card.front.is_land and not table.view.opening
    only = _settled((_usual_ways if is_land else ways)(table.view, piece.id))
    previews = table.app.settings.get("preview_payment", True)
    if only and only.action and not (only.uses and previews):
        take(table, only.action)
    else:
        table.open_sheet("Ways", piece.id)


def _use(table: Tabletop, piece: Piece) -> None:
    # A creature is far more often tapped to attack, so its mana is in its menu.
    is_used = not (piece.tapped or piece.shown.has_type("Creature"))
    offers = _usual_ways(table.view, piece.id) if is_used else []
    only = _settled(offers)
    if not offers and not (is_used and ways_to_use(table.view, piece.id)):
        table.act({"do": "untap" if piece.tapped else "tap", "ids": [piece.id]})
    elif only and only.action and only.uses == (piece.id,) and "sacrifice" not in only.action:
        table.act(only.action)
    else:
        table.open_sheet("Ways", piece.id)
