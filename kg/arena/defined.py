"""What the page needs to know of the duel's cards."""

from typing import Any


def defined_cards(_: None = None) -> list[Any]:
    """Each card face that the duel defines. There is no set yet, so no game has a review."""
    return []
