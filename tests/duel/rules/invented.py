"""Cards that are made of a few terms, for testing a rule on a board."""

from kg.duel.abilities import Spell
from kg.duel.definition import Definition
from kg.duel.objects import Item
from kg.duel.places import BATTLEFIELD
from kg.duel.rules.priority import advance
from kg.duel.rules.zones import place


def put(board, *abilities, seat=0, line="Enchantment", name="Invented", zone=BATTLEFIELD, colours=""):
    """Add an object with these abilities. Gives its id, since a question asked midway replaces the object."""
    game = board.game
    one = place(game, Definition(name, "", line, *abilities, colours=colours), seat, zone).id
    game.decision, game.dirty = None, True
    advance(game)
    return one


def do(board, effect, *answers, seat=0, colours=""):
    """Resolve an effect with no targets, as a spell of `seat` would, and then all that it triggers."""
    game, card = board.game, Definition("Deed", "", "Sorcery", Spell(effect), colours=colours)
    source = place(game, card, seat, "exile")
    game.then(effect.resolve, Item(seat, source.id, card))
    game.decision = None
    advance(game)
    return board.resolve(*answers)
