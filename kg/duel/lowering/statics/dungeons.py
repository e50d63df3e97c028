"""The dungeons (309). No deck holds them, so their text is here."""

from functools import cache

from kg.cards.card import Face
from kg.duel.abilities import Triggered
from kg.duel.language import Effect
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.passes import lower_trees, parsed
from kg.duel.vocabulary.designations import Dungeon, Room, Venture
from kg.duel.vocabulary.refs import YOU
from kg.oracle import tree
from kg.oracle.phrases.statics.players import VentureIn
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
_LOST_MINE = (
    ("Cave Entrance", "Scry 1.", (1, 2)),
    ("Goblin Lair", "Create a 1/1 red Goblin creature token.", (3, 4)),
    ("Mine Tunnels", "Create a Treasure token.", (4, 5)),
    ("Storeroom", "Put a +1/+1 counter on target creature.", (6,)),
    ("Dark Pool", "Each opponent loses 1 life and you gain 1 life.", (6,)),
    ("Fungi Cavern", "Target creature gets -4/-0 until your next turn.", (6,)),
    ("Temple of Dumathoin", "Draw a card.", ()),
)
_TOMB = (
    ("Trapped Entry", "Each player loses 1 life.", (1, 3)),
    ("Veils of Fear", "Each player loses 2 life unless they discard a card.", (2,)),
    ("Sandfall Cell", "Each player loses 2 life unless they sacrifice an artifact, creature, or land.", (4,)),
    ("Oubliette", "Discard a card and sacrifice an artifact, a creature, and a land.", (4,)),
    (
        "Cradle of the Death God",
        "Create a legendary 4/4 black God Horror creature token named The Atropal with deathtouch.",
        (),
    ),
)
_MAD_MAGE = (
    ("Yawning Portal", "You gain 1 life.", (1,)),
    ("Dungeon Level", "Scry 1.", (2, 3)),
    ("Goblin Bazaar", "Create a Treasure token.", (4,)),
    ("Twisted Caverns", "Target creature can't attack until your next turn.", (4,)),
    ("Lost Level", "Scry 2.", (5, 6)),
    (
        "Runestone Caverns",
        "Exile the top two cards of your library. You may play them for as long as they remain exiled.",
        (7,),
    ),
    ("Muiral's Graveyard", "Create two 1/1 black Skeleton creature tokens.", (7,)),
    ("Deep Mines", "Scry 3.", (8,)),
    (
        "Mad Wizard's Lair",
        "Draw three cards and reveal them. You may cast one of them without paying its mana cost.",
        (),
    ),
)
_DUNGEONS = {
    "Undercity": _UNDERCITY,
    "Lost Mine of Phandelver": _LOST_MINE,
    "Tomb of Annihilation": _TOMB,
    "Dungeon of the Mad Mage": _MAD_MAGE,
}


@cache
def _dungeon(name: str) -> Dungeon:
    ctx, rooms = Context(Face(name, type_line="Sorcery")), []
    for room, text, exits in _DUNGEONS[name]:
        effect = lower_trees(ctx, parsed(tokenize(text), tree.Instruction), Context.effect)
        rooms.append(Room(room, Triggered((), effect), exits))
    return Dungeon(name, tuple(rooms))


@cache
def venture(*, into_undercity: bool = False) -> Venture:
    """Only the initiative leads into Undercity (701.49d)."""
    dungeons = tuple(map(_dungeon, _DUNGEONS))
    return Venture(dungeons, dungeons[:1] if into_undercity else dungeons[1:])


@lowers
def _venture(_: VentureIn, ctx: Context) -> Effect:
    return venture() if ctx.actor is YOU else refuse("another player ventures")
