"""Casting a spell in a copy of the game, where its script is only a guess at what it does."""

from collections.abc import Callable
from functools import cache
from math import inf

from kg.bot.guessing import quiet_world
from kg.bot.heuristic.combat import life_worth
from kg.bot.heuristic.lands import may_hide_drawback
from kg.bot.heuristic.scripts import script_of
from kg.bot.heuristic.worth import CARD, worth
from kg.duel.decision import CAST, PRIORITY, Decision
from kg.duel.definition import Definition
from kg.duel.game import Game
from kg.duel.objects import Player
from kg.duel.places import SECOND_MAIN
from kg.duel.state import USUAL
from kg.duel.traits import IS_PERMANENT

_MARGIN, _WORTH_MANA = 0.4, 0.25  # what a spell must gain beyond the card that it is, and for each mana
_MOST_DECISIONS = 60
_MOST_PERMANENTS = 100  # a bigger board is too slow to try things on

Chooser = Callable[[Game], int]


def best_by_trial(game: Game, decision: Decision, choose: Chooser) -> int:
    """The spell that does the most good after combat, with mana that nothing else wanted, or else a pass.

    `choose` makes the choices within a spell, as it will in the game itself.
    """
    if game.step != SECOND_MAIN or game.active != decision.seat or game.stack:
        return 0
    spells = [
        (index, option.term.mana_value)
        for index, option in enumerate(decision.options)
        if option.kind == CAST and isinstance(option.term, Definition) and _is_guessed(option.term)
        if not may_hide_drawback(option)
    ]
    if not spells or len(game.permanents) > _MOST_PERMANENTS:
        return 0
    world = quiet_world(game, decision.seat)
    world.stops = USUAL
    leads = {}
    for index, mana in ((0, 0), *spells):
        if (lead := _lead_after(world, index, choose)) is not None:
            leads[index] = lead - (_MARGIN + _WORTH_MANA * mana if index else 0)
    return max(leads, key=leads.__getitem__) if 0 in leads else 0


@cache
def _is_guessed(spell: Definition) -> bool:
    return not spell.types & IS_PERMANENT and any(script_of(mode).is_guess for mode in spell.modes)


def _lead_after(world: Game, index: int, choose: Chooser) -> float | None:
    """The deciding seat's lead once the turn is over, if nobody plays more. None if it doesn't end."""
    game, seat = world.copy(), world.active
    game.choose(index)
    for _ in range(_MOST_DECISIONS):
        if game.decision is None:
            return inf if game.winner == seat else -inf
        if game.turn > world.turn:
            return 2 * _holdings(game.players[seat]) - sum(map(_holdings, game.players))
        game.choose(0 if game.decision.kind == PRIORITY else choose(game))
    return None


def _holdings(player: Player) -> float:
    cards = len(player.hand) if player.library else 0
    return sum(map(worth, player.battlefield)) + CARD * cards + life_worth(player.life)
