"""Blunders and harmless changes to plant in a game between two heuristics, at the start of a move."""

from kg.bot.heuristic import choose
from kg.bot.heuristic.appraisal import target_gain
from kg.bot.heuristic.priority import choose_play
from kg.bot.heuristic.scripts import script_of
from kg.bot.heuristic.worth import worth
from kg.bot.moves import indices_of, move_of, pending, steps
from kg.duel.decision import ACTIVATE, ATTACK, CAST, PLAY, PRIORITY, TARGET
from kg.duel.declaring import possible_attacks
from kg.duel.game import Game
from kg.duel.places import FIRST_MAIN, SECOND_MAIN
from kg.duel.traits import IS_CREATURE, IS_LAND

SHORT_OF_LAND = 3
FETCH_LAND = "Evolving Wilds"

Planted = tuple[list[int], list[int]]  # a history, and the options of the move that follows it


def missed_lethal(game: Game) -> Planted | None:
    """No attack, where the heuristic's attack wins the game this turn."""
    if pending(game).kind != ATTACK:
        return None
    attacking, resting = game.copy(), game.copy()
    while attacking.decision and attacking.turn == game.turn:
        attacking.choose(choose(attacking))
    while resting.decision and resting.decision.kind == ATTACK and resting.turn == game.turn:
        resting.choose(0)
    taken = resting.history[len(game.history) :]
    is_lethal = attacking.winner == game.active and taken != indices_of(game, move_of(game))
    return (game.history[:], taken) if is_lethal else None


def skipped_land(game: Game) -> Planted | None:
    """A turn ended with a land in hand, with three or fewer in play and a spell in hand that needs more."""
    decision, player = pending(game), game.players[game.active]
    lands = sum(1 for obj in player.battlefield if obj.types & IS_LAND)
    is_short = 1 <= lands <= SHORT_OF_LAND and any(card.mana_value > lands for card in player.hand)
    if game.step != FIRST_MAIN or not is_short or not any(option.kind == PLAY for option in decision.options):
        return None
    twin = game.copy()
    while twin.decision and twin.turn == game.turn:
        options = twin.decision.options
        others = tuple(option for option in options if option.kind != PLAY)
        if len(others) == len(options):
            twin.choose(choose(twin))
            continue
        index = choose_play(twin, twin.decision._replace(options=others))
        if twin.step == SECOND_MAIN and not index:
            return twin.history, [0]
        twin.apply(others[index])
    return None


def own_removal(game: Game) -> Planted | None:
    """The heuristic's removal spell, aimed at a creature of its own that it kills."""
    if pending(game).options[choose(game)].kind != CAST:
        return None
    twin = game.copy()
    for decision, option in steps(twin, ()):
        item = decision.item
        if decision.kind != TARGET or not item or item.targets or not script_of(item.mode).removes:
            continue
        aimed = twin.live.get(option.object)
        for index, other in enumerate(decision.options):
            own = twin.live.get(other.object)
            if not (
                aimed
                and own
                and own.types & IS_CREATURE
                and own.controller == decision.seat != aimed.controller
            ):
                continue
            if not own.face.is_token and target_gain(twin, item, item.mode, 0, own.id) <= -0.9 * worth(own):
                return game.history[:], [*twin.history[len(game.history) :], index]
    return None


def _after_its_land(game: Game) -> Game | None:
    """The game once the heuristic has played a land in its first main phase, if it has priority then."""
    if game.step != FIRST_MAIN or pending(game).options[choose(game)].kind != PLAY:
        return None
    twin = game.copy().replay([choose(game)])
    return twin if twin.decision and (twin.turn, twin.decision.seat) == (game.turn, game.active) else None


def another_order(game: Game) -> Planted | None:
    """The turn's one spell before the land, where the heuristic casts it after."""
    twin = _after_its_land(game)
    if not twin or (spell := pending(twin).options[choose(twin)]).kind != CAST or len(move_of(twin)) > 1:
        return None
    after = twin.copy().replay([choose(twin)])
    has_more = (
        after.decision
        and after.turn == game.turn
        and pending(after).options[choose(after)].kind in (CAST, ACTIVATE)
    )
    keys = [option.key for option in pending(game).options]
    return (game.history[:], [keys.index(spell.key)]) if spell.key in keys and not has_more else None


def land_after_combat(game: Game) -> Planted | None:
    """A pass to combat with the land still in hand, where the heuristic plays nothing else before
    attacking."""
    twin = _after_its_land(game)
    if not twin or not possible_attacks(game):
        return None
    return (game.history[:], [0]) if pending(twin).kind == ATTACK or not choose(twin) else None


def late_fetch(game: Game) -> Planted | None:
    """A fetch land kept for the opponent's end step, in a turn with nothing else to play."""
    decision = pending(game)
    if decision.kind != PRIORITY or [option.name for option in decision.options[1:]] != [FETCH_LAND]:
        return None
    twin = game.copy()
    while twin.decision and twin.turn == game.turn and twin.step < SECOND_MAIN:
        twin.choose(
            0 if twin.decision.kind == PRIORITY and twin.decision.seat == decision.seat else choose(twin)
        )
    is_due = twin.decision and (twin.turn, twin.decision.seat) == (game.turn, decision.seat)
    return (twin.history, [0]) if is_due and decision.options[1].kind == ACTIVATE else None


def in_usual_order(game: Game, taken: list[int]) -> Planted | None:
    """A harmless change undone: the land first, and then the same spell or pass."""
    twin, key = _after_its_land(game), pending(game).options[taken[0]].key
    keys = [option.key for option in pending(twin).options] if twin else []
    return (twin.history, [keys.index(key)]) if twin and key in keys else None


BLUNDERS = (missed_lethal, skipped_land, own_removal)
HARMLESS = (another_order, land_after_combat, late_fetch)
