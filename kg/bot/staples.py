"""What each colour typically plays in Constructed: the stand-ins for cards that haven't been seen yet."""

from functools import cache

from kg.cards.card import Card, Face
from kg.duel.sets.registry import suppose
from kg.mana.colours import NAME, letters

_DRAW = "When ~ enters, draw a card."
# A cost, with C for the colour; a size, or else a card type; and the text. They are as strong as it takes for
# a guessed deck to hold its own against real ones: see docs/figures.md.
_TYPICAL = {
    "W": (
        ("{C}", "2/2", ""),
        ("{1}{C}", "3/2", "Lifelink"),
        ("{2}{C}", "3/2", f"Flying\n{_DRAW}"),
        ("{3}{C}", "4/5", "Flying, vigilance"),
        ("{1}{C}", "Instant", "Exile target nonland permanent."),
        ("{2}{C}{C}", "Sorcery", "Destroy all creatures."),
    ),
    "U": (
        ("{1}{C}", "2/1", f"Flying\n{_DRAW}"),
        ("{3}{C}", "4/5", f"Flying\n{_DRAW}"),
        ("{1}{C}{C}", "3/3", "Flash\nFlying"),
        ("{C}", "Instant", "Return target creature to its owner's hand."),
        ("{1}{C}", "Sorcery", "Draw two cards."),
        ("{1}{C}{C}", "Instant", "Counter target spell."),
    ),
    "B": (
        ("{C}", "2/1", "Deathtouch"),
        ("{1}{C}", "3/2", "When ~ dies, draw a card."),
        ("{2}{C}", "3/3", f"Menace\n{_DRAW}"),
        ("{3}{C}", "5/5", "Flying"),
        ("{1}{C}", "Instant", "Destroy target creature."),
        ("{1}{C}", "Sorcery", "You draw two cards and you lose 2 life."),
        ("{C}", "Instant", "Target creature gets -3/-3 until end of turn."),
    ),
    "R": (
        ("{C}", "2/2", "Haste"),
        ("{1}{C}", "3/2", "Haste"),
        ("{2}{C}", "4/3", "Haste\nWhen ~ enters, it deals 1 damage to any target."),
        ("{C}", "Instant", "~ deals 3 damage to any target."),
        ("{1}{C}", "Instant", "~ deals 4 damage to target creature."),
    ),
    "G": (
        ("{C}", "2/2", "Reach"),
        ("{1}{C}", "3/3", "Trample"),
        ("{2}{C}", "4/4", f"Trample\n{_DRAW}"),
        ("{2}{C}{C}", "6/6", "Reach, trample"),
        ("{C}", "Sorcery", "Target creature you control fights target creature you don't control."),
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
