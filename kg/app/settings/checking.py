"""A backup's records as a player thinks of them, each opened on trial by the code that owns it."""

import re
from base64 import b64decode
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote

from kg.app.arena.archive import Archive, unpack
from kg.app.card_sheet.corrections import Corrections
from kg.app.decks.store import DeckStore
from kg.app.draft.events import Events
from kg.app.draft.imports import all_imported
from kg.app.recent.games import KINDS, PLAYING, RECORDS, RecentGames
from kg.app.review.store import Reviews
from kg.app.shell.app import App
from kg.app.shell.host import Host
from kg.app.shell.store import PREFIX, is_whole
from kg.arena import events
from kg.errors import RefusedError

_TABLES = {key: route for route, keys in RECORDS.items() for key in (*keys, PLAYING + route)}
_NOUNS = {
    "settings": "Settings",
    "deck": "Deck",
    "draft": "Draft",
    "correction": "Correction",
    "table": "Goldfish game in progress",
    "two": "Game with a friend in progress",
    "duel": "Bot game in progress",
    "recent": "Recent game",
    "review": "Review",
    "ratings": "17Lands ratings",
    "arena-draft": "Arena draft",
    "arena-game": "Arena game",
}


class Item(NamedTuple):
    """Records that belong together, such as the parts of a game, and so are imported all or none."""

    key: str
    records: dict[str, str]
    name: str
    is_damaged: bool


class _TrialShelf(dict[str, str]):
    def put(self, key: str, text: str) -> None:
        self[key] = text

    def remove(self, key: str) -> None:
        self.pop(key, None)

    def names(self) -> list[str]:
        return list(self)


def item_key(key: str) -> str:
    return _TABLES.get(key) or re.sub("^decisions/", "review/", key)


def grouped(records: dict[str, str]) -> dict[str, dict[str, str]]:
    """The records by `item_key`, in the order to import them where room is short."""
    groups: dict[str, dict[str, str]] = {}
    order = {kind: place for place, kind in enumerate(_NOUNS)}
    for key in sorted(records, key=lambda key: order.get(item_key(key).partition("/")[0], len(order))):
        groups.setdefault(item_key(key), {})[key] = records[key]
    return groups


async def check(host: Host, key: str, records: dict[str, str]) -> Item:
    """Open one item in an app that has nothing else. Nothing on the device is touched."""
    trial = App(host, _TrialShelf({PREFIX + name: text for name, text in records.items()}))
    kind, _, id = key.partition("/")
    title, is_damaged = "", True
    with suppress(RefusedError):
        title = await _open(trial, kind, id)
        is_damaged = bool(trial.store.aside) or not all(map(is_whole, records.values()))
    noun = _NOUNS.get(kind, key)
    return Item(key, records, f"{noun}: {title}" if title else noun, is_damaged)


def sound_file(key: str, text: str) -> bytes | None:
    """An Arena game's plays, if they are whole and are that game's."""
    with suppress(RefusedError, ValueError):
        data = b64decode(text, validate=True)
        return data if unpack(data)[0].id == key.partition("/")[2] else None
    return None


async def _open(app: App, kind: str, id: str) -> str:
    """Read an item as its screen would, which sets it aside if it is damaged, and give its title."""
    if kind in KINDS:
        label = app.service(RecentGames).label_of(kind)
        await app.screen_of(kind)
        if label is None:
            raise RefusedError("A part of the game is missing.")
        return label.title if label.when else ""
    match kind:
        case "deck" if saved := app.service(DeckStore).get(id):
            return saved.deck.name
        case "draft" if event := app.service(Events).get(id):
            return event.title
        case "recent" if game := app.service(RecentGames).get(id):
            return game.label.title
        case "review" if kept := app.service(Reviews).get(id):
            if app.store.text(f"decisions/{id}"):
                app.service(Reviews).boards(id)
            return kept.review.title
        case "correction":
            card = app.service(Corrections).get(unquote(id))
            return card.name if card else unquote(id)
        case "ratings":
            return "".join(file.set_code for file in all_imported(app.store))
        case "arena-game" | "arena-draft":
            archive = app.service(Archive)
            found = archive.games.get(id) or archive.drafts.get(id)
            return events.title(found.event) if found else ""
    return ""
