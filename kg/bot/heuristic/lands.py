"""Which land the heuristic plays."""

from functools import cache

from kg.bot.heuristic.worth import colour_need, colours_made
from kg.duel.decision import PLAY, Decision, Option
from kg.duel.definition import Definition
from kg.duel.game import Game
from kg.duel.objects import GameObject
from kg.duel.places import HAND
from kg.duel.rules.mana import AvailableMana
from kg.duel.supply import covers, supply_of
from kg.duel.traits import IS_LAND
from kg.duel.vocabulary.removal import ToBattlefield
from kg.duel.vocabulary.statics import AsEnters, EntersTapped, EntersTappedUnlessYou
from kg.mana.colours import ANY_COLOUR

_ENOUGH_LANDS = 4


def may_hide_drawback(option: Option) -> bool:
    return isinstance(option.term, Definition) and option.term.may_hide_drawback


def choose_land(game: Game, decision: Decision) -> int:
    """The land that casts the dearest spell now, else one that enters tapped, else the colour needed."""
    player = game.players[decision.seat]
    lands = [
        index
        for index, option in enumerate(decision.options)
        if option.kind == PLAY and not may_hide_drawback(option)
    ]
    plain = [index for index in lands if game.live[decision.options[index].object].types & IS_LAND]
    if not lands:
        return 0
    if not plain and sum(1 for obj in player.battlefield if obj.types & IS_LAND) >= _ENOUGH_LANDS:
        return 0  # what is left is worth more as a spell
    lands = plain or lands
    if len(lands) == 1:
        return lands[0]
    supply = AvailableMana(game, decision.seat).supply
    spells = [card.face for card in player.hand if not card.types & IS_LAND]

    def merit(index: int) -> float:
        option = decision.options[index]
        land = game.live[option.object]
        if isinstance(option.term, Definition) and option.term is not land.face:
            land = GameObject(land.id, option.term, land.owner, land.zone)
        abilities = land.ability_set
        is_slow = _enters_tapped(game, land) or not (abilities.mana or _fetches_at_once(land.face))
        makes = abilities.supply or supply_of(colours_made(land) or ANY_COLOUR)
        after = supply if is_slow else supply + makes
        dearest = max((spell.mana_value for spell in spells if covers(after, spell.needs[0])), default=0)
        return (
            3 * dearest
            + 1.5 * is_slow
            + colour_need(player, colours_made(land) or ANY_COLOUR)
            + (land.zone != HAND)
        )

    return max(lands, key=merit)


def _enters_tapped(game: Game, land: GameObject) -> bool:
    return any(
        not isinstance(how, EntersTappedUnlessYou | AsEnters)
        and not (isinstance(how, EntersTapped) and how.unless and how.unless.holds(game, land))
        for how in land.ability_set.enters_replacements
    )


@cache
def _fetches_at_once(land: Definition) -> bool:
    fetches = (term for ability in land.ability_set.activated for term in ability.walk())
    return any(isinstance(term, ToBattlefield) and not term.tapped for term in fetches)
