"""What each colour typically plays in Constructed: the stand-ins for cards that haven't been seen yet."""

from functools import cache

from kg.cards.card import Card, Face
from kg.duel.sets.registry import suppose
from kg.mana.colours import NAME, letters

# A cost, with C for the colour; a size, or else a card type; and the text.
_TYPICAL = {
    "W": (
        ("{C}", "2/1", ""),
        ("{1}{C}", "2/2", "Lifelink"),
        ("{2}{C}", "3/2", "Flying"),
        ("{3}{C}", "4/4", "Vigilance"),
        ("{1}{C}", "Instant", "Exile target creature."),
        ("{3}{C}{C}", "Sorcery", "Destroy all creatures."),
    ),
    "U": (
        ("{1}{C}", "2/1", "Flying"),
        ("{3}{C}", "3/4", "Flying"),
        ("{1}{C}{C}", "2/3", "Flash"),
        ("{C}", "Instant", "Return target creature to its owner's hand."),
        ("{1}{C}", "Sorcery", "Draw two cards, then discard a card."),
        ("{1}{C}{C}", "Instant", "Counter target spell."),
    ),
    "B": (
        ("{C}", "1/1", "Deathtouch"),
        ("{1}{C}", "3/2", ""),
        ("{2}{C}", "3/3", "Menace"),
        ("{3}{C}", "4/4", "Flying"),
        ("{1}{C}", "Instant", "Destroy target creature."),
        ("{2}{C}", "Sorcery", "You draw two cards and you lose 2 life."),
        ("{C}", "Instant", "Target creature gets -2/-2 until end of turn."),
    ),
    "R": (
        ("{C}", "2/1", ""),
        ("{1}{C}", "2/2", "Haste"),
        ("{2}{C}", "3/3", "Haste"),
        ("{C}", "Instant", "~ deals 2 damage to any target."),
        ("{1}{C}", "Instant", "~ deals 3 damage to any target."),
    ),
    "G": (
        ("{C}", "1/2", "Reach"),
        ("{1}{C}", "3/3", ""),
        ("{2}{C}", "4/4", "Trample"),
        ("{3}{C}{C}", "6/6", "Reach"),
        ("{1}{C}", "Sorcery", "Target creature you control fights target creature you don't control."),
        ("{C}", "Instant", "Target creature gets +3/+3 until end of turn."),
    ),
}


@cache
def staples(colour: int) -> list[str]:
    """The names of one colour's stand-ins, which the duel then knows."""
    letter, cards = letters(colour), []
    for number, (cost, body, text) in enumerate(_TYPICAL[letter], 1):
        name = f"Guessed {NAME[colour]} card {number}"
        power, slash, toughness = body.partition("/")
        kind, power = ("Creature", power) if slash else (body, "")
        face = Face(name, cost.replace("C", letter), kind, text.replace("~", name), power, toughness)
        cards.append(Card(name, (face,)))
    return suppose(cards)
