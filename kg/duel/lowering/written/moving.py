"""Lines about moving cards that are one of a kind."""

from kg.duel.language import Effect
from kg.duel.lowering.context import Context
from kg.duel.lowering.passes import parsed
from kg.duel.lowering.written.registry import written
from kg.duel.places import GRAVEYARD
from kg.duel.traits import IS_CREATURE
from kg.duel.vocabulary.filters import CREATURE, Filter
from kg.duel.vocabulary.libraries import Shuffle
from kg.duel.vocabulary.memory import Formerly, Same
from kg.duel.vocabulary.refs import EACH_PLAYER, ControllerOf
from kg.duel.vocabulary.removal import Exile, Sacrifice, ToBattlefield
from kg.oracle.tokens import tokenize
from kg.oracle.tree import Instruction


@written("Living End", "0d129693")
def _living_end(ctx: Context) -> Effect:
    """All players take each step at once."""
    exile, cards = ctx.kept(Exile(Filter(IS_CREATURE, zone=GRAVEYARD)), "the exiled cards", many=True)
    return exile + Sacrifice(CREATURE, EACH_PLAYER) + ToBattlefield(cards, called_owners=True)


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
