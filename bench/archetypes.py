"""Real decks for the goldfish: 20 tournament archetypes and 10 precons, from the outside data."""

from collections import Counter

from bench.real_cards import RealDeck, all_cards, real_decks
from kg.decks.deck import Deck, counted
from kg.decks.formats import FORMATS

# Each is the most played list of its format that has these cards.
ARCHETYPES = {
    "Madness Burn": ("pauper", "Fiery Temper", "Guttersnipe"),
    "Red Rally": ("pauper", "Rally at the Hornburg", "Goblin Bushwhacker"),
    "Affinity": ("pauper", "Myr Enforcer", "Thoughtcast"),
    "Terror": ("pauper", "Tolarian Terror", "Cryptic Serpent"),
    "Infect": ("pauper", "Glistener Elf", "Rancor"),
    "Elves": ("pauper", "Priest of Titania", "Timberwatch Elf"),
    "Bogles": ("pauper", "Slippery Bogle", "Ethereal Armor"),
    "Gruul Ramp": ("pauper", "Arbor Elf", "Boarding Party"),
    "Jund Wildfire": ("pauper", "Cleansing Wildfire", "Writhing Chrysalis"),
    "Landfall": ("standard", "Mightform Harmonizer", "Sazh's Chocobo"),
    "Ouroboroid": ("standard", "Ouroboroid", "Brightglass Gearhulk"),
    "Izzet Prowess": ("standard", "Slickshot Show-Off", "Stormchaser's Talent"),
    "Company": ("pioneer", "Collected Company", "Elvish Mystic"),
    "Golgari Midrange": ("pioneer", "Sheoldred, the Apocalypse", "Abrupt Decay"),
    "Boros Energy": ("modern", "Guide of Souls", "Ocelot Pride"),
    "Cutter Prowess": ("modern", "Cori-Steel Cutter", "Monastery Swiftspear"),
    "Reanimator": ("modern", "Archon of Cruelty", "Persist"),
    "Ruby Storm": ("modern", "Ruby Medallion", "Past in Flames"),
    "Eldrazi Tron": ("modern", "Urza's Tower", "Thought-Knot Seer"),
    "Domain Zoo": ("modern", "Territorial Kavu", "Scion of Draco"),
}
PRECONS = (
    "Kaalia of the Vast",
    "The Ur-Dragon",
    "Wilhelt, the Rotcleaver",
    "Aesi, Tyrant of Gyre Strait",
    "Pantlaza, Sun-Favored",
    "Wyleth, Soul of Steel",
    "Urza, Chief Artificer",
    "Zurgo Stormrender",
    "Mizzix of the Izmagnus",
    "Leinore, Autumn Sovereign",
)


def as_deck(name: str, real: RealDeck) -> Deck:
    cards = Counter({all_cards()[card][0]: count for card, count in real.cards.items()})
    leaders = Counter(all_cards()[card][0] for card in real.commanders)
    main = Counter({card: count for card, count in cards.items() if card not in leaders})
    format = FORMATS["commander" if leaders else real.format]
    return Deck(name, format, counted(main), commanders=counted(leaders))


def deck_called(name: str) -> Deck:
    """An archetype, or the precon of a commander."""
    if name in ARCHETYPES:
        format, *cards = ARCHETYPES[name]
        fitting = [deck for deck in real_decks() if deck.format == format and deck.cards.keys() >= {*cards}]
    else:
        fitting = [deck for deck in real_decks() if name in deck.commanders]
    return as_deck(name, max(fitting, key=lambda deck: deck.entries))
