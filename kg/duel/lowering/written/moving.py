"""Lines about moving cards that are one of a kind."""

from kg.duel.durations import FOR_GOOD
from kg.duel.language import Ability, Effect
from kg.duel.lowering.context import Context
from kg.duel.lowering.passes import parsed
from kg.duel.lowering.written.registry import written
from kg.duel.vocabulary.filters import CARD
from kg.duel.vocabulary.imposing import Impose
from kg.duel.vocabulary.libraries import Shuffle
from kg.duel.vocabulary.memory import Formerly, Same
from kg.duel.vocabulary.moving.traces import ExiledWith
from kg.duel.vocabulary.play_rules import MayPlayFrom
from kg.duel.vocabulary.refs import ControllerOf
from kg.duel.vocabulary.removal import ToBattlefield
from kg.duel.vocabulary.statics import AsEnters
from kg.duel.ways import Way
from kg.oracle.tokens import tokenize
from kg.oracle.tree import Instruction


@written("Tibalt, Cosmic Impostor", "af5af028")
def _tibalt(_: Context) -> list[Ability | int]:
    """An emblem couldn't tell which Tibalt made it, so the leave is imposed for the rest of the game."""
    way = Way(any_mana=True, lands=True, label=" with any mana")
    leave = MayPlayFrom(ExiledWith(called="among those exiled with ~"), CARD, way)
    return [AsEnters(Impose((leave,), FOR_GOOD))]


def _as_if(ctx: Context, text: str) -> Effect:
    return ctx.effect(parsed(tokenize(text), Instruction)[0])


@written("Invoke Despair", "7957475b")
def _invoke_despair(ctx: Context) -> Effect:
    rounds = (
        "Target opponent sacrifices a creature",
        "That player sacrifices an enchantment",
        "That player sacrifices a planeswalker",
    )
    return _as_if(
        ctx, " ".join(f"{each}. If they can't, they lose 2 life and you draw a card." for each in rounds)
    )


@written("Indomitable Creativity", "518c5a02")
def _indomitable_creativity(ctx: Context) -> Effect:
    digging = _as_if(
        ctx,
        "Destroy X target artifacts and/or creatures. For each permanent destroyed this way, its controller "
        "reveals cards from the top of their library until an artifact or creature card is revealed and "
        "exiles that card.",
    )
    players = Same(ControllerOf(Formerly(ctx.done["destroyed"], "")), "each of those players")
    return (
        digging
        + ToBattlefield(Same(ctx.done["exiled"], "the exiled cards"), called_owners=True)
        + Shuffle(players)
    )
