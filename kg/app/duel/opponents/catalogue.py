"""Which opponents there are for each kind of game."""

from pkgutil import get_data
from typing import NamedTuple

from kg.decks.formats import FORMATS, Format


class Opponent(NamedTuple):
    key: str
    name: str
    about: str
    colours: str
    format: Format

    @property
    def text(self) -> str:
        return (get_data(__name__.rpartition(".")[0], f"{self.key}.txt") or b"").decode()


OPPONENTS = {
    key: Opponent(key, name, about, colours, FORMATS[format])
    for key, name, about, colours, format in (
        ("boros", "Boros Soldiers", "40 cards · small and quick", "WR", "limited"),
        ("golgari", "Golgari Graveyard", "40 cards · removal and big bodies", "BG", "limited"),
        ("red", "Red Deck Wins", "60 cards · haste and burn", "R", "constructed"),
        ("stompy", "Green Stompy", "60 cards · Elves into monsters", "G", "constructed"),
        ("dimir", "Dimir Control", "60 cards · counterspells and removal", "UB", "constructed"),
        ("angels", "Lyra's Choir", "Brawl · fliers and lifelink", "W", "brawl"),
        ("beasts", "Goreclaw's Stampede", "Brawl · big creatures", "G", "brawl"),
        ("goblins", "Krenko's Mob", "Commander · Goblins", "R", "commander"),
        ("landfall", "Tatyova's Wilds", "Commander · ramp", "UG", "commander"),
        ("drain", "Elas il-Kor's Toll", "Commander · tokens and drain", "WB", "commander"),
    )
}


def opponents_for(format: Format) -> list[Opponent]:
    if format.has_commander:
        key = "commander" if format.opponents > 1 else "brawl"
    else:
        key = "limited" if format.key == "limited" else "constructed"
    return [each for each in OPPONENTS.values() if each.format.key == key]
