"""A few plain cards, for boards that test one text."""

from kg.duel.declaring import possible_blocks
from tests.duel.lowering.text_board import text_board

EXTRAS = {
    "Ox": "{1}{G} Creature — Ox 2/2",
    "Imp": "{B} Creature — Imp 1/1: Flying",
    "Ogre": "{3}{R} Creature — Ogre 4/4",
    "Myr": "{1} Artifact Creature — Myr 1/3",
    "Zap": "{R} Instant: ~ deals 3 damage to any target.",
    "Doom": "{0} Instant: Destroy target permanent.",
}


def board_with(line, **arguments):
    return text_board(line, **{name: text for name, text in EXTRAS.items() if name in line}, **arguments)


def blockers_of(board, attacker):
    """The names of the creatures that could block it, were it attacking."""
    game = board.game.copy()
    game.live[board.card(attacker).id].attacking = 1
    return sorted(game.name_of(one) for one in possible_blocks(game))
