"""Spells and abilities that would do nothing."""

from collections import Counter
from functools import cached_property

from kg.bot.heuristic import choose
from kg.bot.moves import Move, pending, play_move
from kg.bot.planning.signature import names, outstanding_effects, permanents, untapped
from kg.duel.decision import ACTIVATE, CAST, PRIORITY
from kg.duel.definition import Definition
from kg.duel.game import Game
from kg.duel.traits import IS_PERMANENT


class Idling:
    """Compares the plays of one decision with passing, where the seat plays nothing more that turn."""

    def __init__(self, game: Game) -> None:
        self._game, self._seat = game, pending(game).seat

    def does_nothing(self, move: Move) -> bool:
        """Whether the turn would end just the same without it, but for the cards and mana that it spends."""
        option = next((one for one in pending(self._game).options if one.key == move[0]), None)
        if option is None or option.kind not in (CAST, ACTIVATE):
            return False
        if isinstance(option.term, Definition) and option.term.types & IS_PERMANENT:
            return False
        after = self._game.copy()
        play_move(after, move)
        if self._stand_by(after) or self._gist(after) != self._gist(self._without):
            return False
        own, kept = after.players[self._seat], self._without.players[self._seat]
        return not (
            Counter(names(own.hand)) - Counter(names(kept.hand))
            or Counter(untapped(own)) - Counter(untapped(kept))
        )

    @cached_property
    def _without(self) -> Game:
        game = self._game.copy()
        self._stand_by(game)
        return game

    def _stand_by(self, game: Game) -> bool:
        """Play out the turn. True if the seat was given mana, which another play might have used."""
        floating = len(self._game.players[self._seat].pool)
        has_mana = False
        while (decision := game.decision) and game.turn == self._game.turn:
            has_mana = has_mana or len(game.players[self._seat].pool) > floating
            game.choose(0 if decision.kind == PRIORITY and decision.seat == self._seat else choose(game))
        return has_mana

    def _gist(self, game: Game) -> list[object]:
        gist: list[object] = [game.turn, game.winner, outstanding_effects(game)]
        for seat, player in enumerate(game.players):
            seen = sum(card.known >> self._seat & 1 for card in player.library)
            gist += [player.life, len(player.library), seen, len(player.emblems), permanents(game, player)]
            if seat != self._seat:
                shown = sum(card.known >> self._seat & 1 for card in player.hand)
                gist += [len(player.hand), shown, len(player.graveyard), untapped(player)]
        return gist
