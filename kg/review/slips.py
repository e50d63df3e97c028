"""Slips that take no judgement to see. They are marked even where the game is as good as decided."""

from collections import Counter

from kg.bot.heuristic import choose
from kg.bot.moves import Move, pending, play_move
from kg.bot.planning.signature import names, permanents
from kg.duel.decision import CAST, PASSING, PLAY, PRIORITY
from kg.duel.game import Game
from kg.duel.places import SECOND_MAIN
from kg.duel.traits import IS_CREATURE, IS_LAND


def is_slip(world: Game, move: Move) -> bool:
    return _skips_a_land(world, move) or _only_kills_its_own(world, move)


def _skips_a_land(game: Game, move: Move) -> bool:
    """Whether it ends the turn with a land unplayed, while a spell in hand needs more lands."""
    decision = pending(game)
    if (
        game.step != SECOND_MAIN
        or move != (PASSING.key,)
        or all(one.kind != PLAY for one in decision.options)
    ):
        return False
    player = game.players[decision.seat]
    lands = sum(1 for obj in player.battlefield if obj.types & IS_LAND)
    return any(card.mana_value > lands for card in player.hand)


def _only_kills_its_own(game: Game, move: Move) -> bool:
    """Whether it is a spell that removes the caster's creature for good, and does nothing to the opponent."""
    seat = pending(game).seat
    own = game.players[seat]
    aimed = [obj for obj in own.battlefield if obj.types & IS_CREATURE and obj.id in [key[2] for key in move]]
    if move[0][0] != CAST or not aimed or game.stack:
        return False
    after = game.copy()
    play_move(after, move)
    while after.decision and after.stack:
        after.choose(0 if after.decision.kind == PRIORITY else choose(after))
    left = after.players[seat]
    zones = (left.hand, own.hand), (left.battlefield, own.battlefield)
    gained = any(Counter(names(then)) - Counter(names(now)) for then, now in zones)
    is_gone = len(left.battlefield) < len(own.battlefield) and all(obj.id not in after.live for obj in aimed)
    return is_gone and not gained and _theirs(after, seat) == _theirs(game, seat)


def _theirs(game: Game, seat: int) -> list[object]:
    other = game.players[1 - seat]
    return [game.turn, other.life, len(other.hand), permanents(game, other)]
