"""Scryfall's look-up of many names at once: what to ask, and what a reply settles."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress

from kg.cards.card import Card
from kg.cards.importing.scryfall import API, MISSHAPEN, NOT_CARDS, is_token, read_card
from kg.cards.names import NameIndex, index_text, name_key
from kg.errors import RefusedError

COLLECTION = f"{API}/cards/collection"
BATCH = 75
GAP_SECONDS = 0.55  # Scryfall allows two a second
PENALTY_SECONDS = 30  # how long a 429 lasts


def _front(name: str) -> str:
    """Scryfall finds a card by one face's name, and not by both joined."""
    return re.split(r"\s*//+\s*", name.strip())[0][:141] or name[:141]


def request_body(names: Sequence[str]) -> str:
    return json.dumps({"identifiers": [{"name": _front(name)} for name in names]})


def read_reply(names: Sequence[str], body: bytes) -> dict[str, Card | None]:
    """Each name's card, or None where Scryfall has none. A name that the reply passes over is left out.

    Replies aren't in the order of the request, so cards are matched by name.
    """
    try:
        reply = json.loads(body)
        objects = list(reply["data"])
        answered = {name_key(missed["name"]) for missed in reply.get("not_found") or ()}
    except (*MISSHAPEN, ValueError) as error:
        raise RefusedError("Scryfall's reply couldn't be read.") from error
    cards = {}
    for data in objects:
        with suppress(*MISSHAPEN):  # its name stays unanswered
            card = read_card(data)
            answered.update(name_key(face.name) for face in card.faces)
            if not is_token(card) and card.layout not in NOT_CARDS:
                cards[card.name] = card
    faces = [(face.name, name) for name, card in cards.items() for face in card.faces]
    index = NameIndex(index_text([*zip(cards, cards, strict=True), *faces]))
    found = {name: cards.get(index.resolve(name) or "") for name in names}
    return {name: card for name, card in found.items() if card or name_key(_front(name)) in answered}
