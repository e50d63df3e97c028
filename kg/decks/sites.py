"""What to tell a player who pastes a deck's address: we fetch nothing, so they must export the list."""

import re

from kg.errors import RefusedError

_ADDRESS = re.compile(r"(?:https?://([\w.-]+)|((?:[\w-]+\.){1,3}(?:com|net|org|app|gg))(?=/))\S*", re.I)
_EXPORTS = {
    "moxfield.com": ("Moxfield", "choose More, then Export, then Copy for Arena"),
    "archidekt.com": ("Archidekt", "choose Extras, then Export deck, then Copy"),
    "mtggoldfish.com": ("MTGGoldfish", "choose Download, or Export to Arena"),
    "tappedout.net": ("TappedOut", "choose Download / Export, then Text"),
    "deckstats.net": ("Deckstats", "choose Export, then Text"),
    "manabox.app": ("ManaBox", "choose Share or Export, then Text"),
    "scryfall.com": ("Scryfall", "choose Download, then Text"),
    "aetherhub.com": ("AetherHub", "choose Export, then Arena"),
    "mtgtop8.com": ("MTGTop8", "choose Export, then MTGO"),
    "edhrec.com": ("EDHREC", "choose Export, then Copy to clipboard"),
}
# A phone's share sheet sends a title or a sentence along with the address.
_SHARED_LINES = 3


def refuse_address(text: str) -> None:
    """Refuse text that is a link to a deck, and say how to get the list from that site."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if len(lines) > _SHARED_LINES or any(re.match(r"\d+x? ", line) and "://" not in line for line in lines):
        return
    words = (word.lstrip("<([\"'") for line in lines for word in line[:2000].split())
    if address := next(filter(None, map(_ADDRESS.match, words)), None):
        host = ".".join((address[1] or address[2]).lower().split(".")[-2:])
        site, steps = _EXPORTS.get(host, ("that site", "look for Export or Download"))
        raise RefusedError(
            f"That is a link, and King Goldfish fetches nothing. To export the list from {site}, "
            f"open the deck, {steps}, and paste the text instead."
        )
