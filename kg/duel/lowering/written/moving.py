"""Lines about moving cards that are one of a kind."""

from kg.duel.language import Effect
from kg.duel.lowering.context import Context
from kg.duel.lowering.passes import parsed
from kg.duel.lowering.written.registry import written
from kg.duel.places import GRAVEYARD
from kg.duel.traits import IS_CREATURE
from kg.duel.vocabulary.filters import CREATURE, Filter
from kg.duel.vocabulary.refs import EACH_PLAYER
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
