"""Which opening hands the heuristic keeps, for its own deck."""

from kg.duel.decision import Decision
from kg.duel.features import roles_in, roles_of
from kg.duel.game import Game
from kg.duel.objects import GameObject

_LIMITED = 45  # a deck of at most so many cards goes by its lands alone
_USUAL = ((2, 5), (2, 6), (1, 6), (0, 7))  # the lands that are kept, by mulligans taken
_LANDLESS = 0.12  # a deck with a smaller share of lands doesn't mean to draw any
_LEAN = 0.34  # and one with less than this keeps one land, if it has ways to find more


def _finds_mana(card: GameObject) -> float:
    """What a card that isn't a land is worth as one, in a hand that has a land."""
    face = card.face
    for ability in face.ability_set.from_hand:
        if ability.price.cost.mana_value <= 1 and "search" in roles_in(ability):
            return 1.0
    roles = roles_of(face)
    if face.mana_value <= 1 and face.mana_cost and ("mana" in roles or "search" in roles):
        return 1.0
    return 0.5 if face.mana_value <= 1 and "draw" in roles else 0.0


def choose_mulligan(game: Game, decision: Decision) -> int:
    """Keep seven with 2 to 5 lands, six with 2 to 6, five with 1 to 6, and any four.

    In Constructed, what makes or finds mana for one counts too. The library is only counted.
    """
    player = game.players[decision.seat]
    lands = sum(1 for card in player.hand if card.face.land_faces)
    least, most = _USUAL[max(0, min(player.mulligans - game.free_mulligans, 3))]
    size = len(player.library) + len(player.hand)
    if size <= _LIMITED:
        return 0 if least <= lands <= most else 1
    share = (lands + sum(1 for card in player.library if card.face.land_faces)) / size
    if share < _LANDLESS:
        return 0
    help = sum(_finds_mana(card) for card in player.hand if not card.face.land_faces) if lands else 0
    mana = lands + min(help, 2) / (1 if share < _LEAN else 2)
    only_lands = sum(1 for card in player.hand if card.face.land_faces == card.face.faces)
    return 0 if mana >= least and only_lands <= most else 1
