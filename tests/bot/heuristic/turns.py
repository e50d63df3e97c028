"""Boards with cards of our own, and turns that two heuristics play on them."""

from kg.bot.heuristic import choose
from kg.duel.state import USUAL
from tests.duel.lowering.text_board import text_board

CARDS = {
    "Bear": "{1}{G} Creature — Bear 2/2",
    "Giant": "{4}{G} Creature — Giant 5/5",
    "Push": "{B} Instant: Destroy target creature if it has mana value 2 or less.",
    "Rummage": "{R} Sorcery: You may discard a card. If you do, draw two cards.",
    "Ritual": "{R} Instant: Add {R}{R}{R}{R}{R}.",
    "Wall": "{2} Artifact Creature — Wall 2/8",
    "Ogre": "{4}{R} Creature — Ogre 4/4",
    "Purge": "{X}{B} Sorcery: Destroy each creature with mana value X or less.",
    "Ride": "{R} Sorcery: Target creature gets +3/+0 and gains haste until end of turn.",
    "Ooze": "{G} Creature — Ooze 1/1: When this creature enters, create a Mutagen token.",
    "Cook": "{G} Creature — Cook 1/1: When this creature enters, create a Food token.",
    "Fog": "{G} Instant: Prevent all combat damage that would be dealt this turn.",
    "Deny": "{U} Instant: Counter target spell unless its controller pays {2}. You gain 1 life.",
    "Delay": "{W} Instant: Return target spell to its owner's hand. | Draw a card.",
    "Catapult": "{2} Artifact: {T}, Sacrifice a creature: ~ deals damage equal to the sacrificed creature's "
    "power to any target.",
    "Quake": "{R} Sorcery: As an additional cost to cast this spell, reveal a creature card from your hand. "
    "| ~ deals X damage to each creature your opponents control, where X is the revealed card's mana value.",
    "Match": "{X}{B} Sorcery: Destroy target creature with mana value X.",
    "Vise": "{R} Sorcery: ~ deals damage to target player equal to the number of cards in that player's "
    "hand.",
    "Again": "{R} Sorcery: Untap all creatures that attacked this turn. After this main phase, there is an "
    "additional combat phase followed by an additional main phase.",
    "Scour": "{U} Sorcery: Target player mills five cards.",
    "Echo": "{R} Instant: Copy target instant or sorcery spell. You may choose new targets for the copy.",
    "Study": "{U} Sorcery: Draw two cards.",
    "Trap": "{W} Instant: Exile all attacking creatures target player controls.",
    "Ballot": "{W} Sorcery: Starting with you, each player votes for a nonland permanent you don't control. "
    "Exile each permanent with the most votes or tied for most votes.",
    "Cull": "{B} Sorcery: Choose a creature type. Destroy all creatures that aren't of the chosen type.",
    "Wheel": "{R} Sorcery: Each player discards their hand, then draws seven cards.",
    "Borrow": "{R} Sorcery: Choose a creature type. Gain control of all creatures of the chosen type until "
    "end of turn.",
    "Gamble": "{G} Sorcery: Reveal the top three cards of your library. Put all creature cards revealed this "
    "way onto the battlefield and the rest into your graveyard. You lose 6 life.",
    "Wraith": "{3}{B}{B} Creature — Wraith 3/4: Cycling—Pay 2 life.",
    "Healer": "{1}{W} Creature — Cleric 2/2: Cycling {1}",
    "Rob": "{B} Sorcery: Put target creature card from a graveyard onto the battlefield under your control.",
    "Root": "{G} Enchantment — Aura: Enchant permanent | Enchanted permanent is a colorless Forest land.",
    "Flare": "{R} Sorcery: ~ deals 3 damage to each opponent.",
    "Spike": "{R} Sorcery: ~ deals 3 damage to target player or planeswalker.",
    "Sip": "{R} Sorcery: Target player loses 3 life and you gain 3 life.",
    "Zap": "{R} Instant: ~ deals 3 damage to any target.",
    "Pup": "{W} Creature — Dog 1/1",
}


def board_of(line, **position):
    own = {name: text for name, text in CARDS.items() if name in line}
    return text_board(line, stops=USUAL, **own, **position)


def after_the_turn(line):
    game = board_of(line).game
    turn = game.turn
    while game.decision and game.turn == turn:
        game.choose(choose(game))
    return game


def names(cards):
    return sorted(card.name for card in cards)
