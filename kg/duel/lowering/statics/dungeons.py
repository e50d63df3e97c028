"""The dungeon that the initiative leads into (726.2). No deck holds it, so its text is here."""

from functools import cache

from kg.cards.card import Face
from kg.duel.abilities import Triggered
from kg.duel.lowering.context import Context
from kg.duel.lowering.passes import lower_trees, parsed
from kg.duel.vocabulary.designations import Dungeon, Room
from kg.oracle import tree
from kg.oracle.tokens import tokenize

_UNDERCITY = (
    (
        "Secret Entrance",
        "Search your library for a basic land card, reveal it, put it into your hand, then shuffle.",
        (1, 2),
    ),
    ("Forge", "Put two +1/+1 counters on target creature.", (3, 4)),
    ("Lost Well", "Scry 2.", (4, 5)),
    ("Trap!", "Target player loses 5 life.", (6,)),
    ("Arena", "Goad target creature.", (6, 7)),
    ("Stash", "Create a Treasure token.", (7,)),
    ("Archives", "Draw a card.", (8,)),
    ("Catacombs", "Create a 4/1 black Skeleton creature token with menace.", (8,)),
    (
        "Throne of the Dead Three",
        "Reveal the top ten cards of your library. Put a creature card from among them onto the "
        "battlefield with three +1/+1 counters on it. It gains hexproof until your next turn. Then shuffle.",
        (),
    ),
)


@cache
def undercity() -> Dungeon:
    ctx = Context(Face("Undercity", type_line="Sorcery"))
    effects = (
        lower_trees(ctx, parsed(tokenize(text), tree.Instruction), Context.effect)
        for _, text, _ in _UNDERCITY
    )
    return Dungeon(
        "Undercity",
        tuple(
            Room(name, Triggered((), effect), exits)
            for (name, _, exits), effect in zip(_UNDERCITY, effects, strict=True)
        ),
    )
