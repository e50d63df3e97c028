"""Which screens there are, and their addresses: `#lab?deck=3` opens `kg.app.lab.screen.LabScreen`."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from kg.errors import RefusedError


class Area(NamedTuple):
    """A tab of the navigation, with the routes under it and their labels. An empty label isn't listed."""

    label: str
    icon: str
    routes: dict[str, str]


PLAY = Area("Play", "play", {"play": "", "table": "", "two": "", "duel": "", "review": ""})
TEST = Area("Test", "chart", {"speed": "Speed", "cast": "Mana", "mulligan": "Hands", "lab": "Lab"})
AREAS = (
    Area("Decks", "cards", {"decks": "", "deck": ""}),
    PLAY,
    TEST,
    Area("Draft", "pack", {"draft": ""}),
    Area("Arena", "trophy", {"arena": ""}),
)
SETTINGS = Area("Settings", "sliders", {"settings": "Settings", "cards": "Card data"})
HOME = "decks"
FIRST = (HOME, "table")  # a first visit downloads their code before any other
ROUTES = frozenset(route for area in (*AREAS, SETTINGS) for route in area.routes)
ABOUT_A_DECK = frozenset({"play", *TEST.routes})  # the chosen deck goes along to these
_PACKAGES = {"deck": "deck_editor", "cards": "card_data"}  # those that aren't named as their route is


def module_of(route: str) -> str:
    """The module that holds a route's screen."""
    return f"kg.app.{_PACKAGES.get(route, route)}.screen"


def address(route: str, /, **params: str | int | None) -> str:
    """`address("lab", deck=3)` is `#lab?deck=3`. A parameter of None is left out."""
    query = urlencode({key: value for key, value in params.items() if value is not None})
    return f"#{route}?{query}" if query else f"#{route}"


def parse(fragment: str) -> tuple[str, dict[str, str]]:
    """The route and parameters of an address."""
    route, _, query = fragment.removeprefix("#").partition("?")
    return route or HOME, dict(parse_qsl(query, keep_blank_values=True))


def number_in(params: Mapping[str, str], name: str, default: int, low: int, high: int) -> int:
    text = params.get(name, str(default)).strip()
    if text.isascii() and text.isdigit() and len(text) < 12 and low <= int(text) <= high:
        return int(text)
    raise RefusedError(f"The {name} must be a whole number from {low:,} to {high:,}.")
