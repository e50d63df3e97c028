"""What the deck's page asks of a worker, so that the page never loads the grammar."""

from collections.abc import Generator

from kg.cards.card import Card
from kg.jobs import sliced_job

UNSURE = "unsure"  # in place of a role


@sliced_job
def find_roles(cards: list[Card]) -> Generator[float, None, list[tuple[str, ...]]]:
    from kg.decks.roles import roles_of

    found = []
    for done, card in enumerate(cards):
        roles = roles_of(card)
        found.append((UNSURE,) if roles.is_unsure else roles.found)
        if not done % 4:
            yield done / len(cards)
    return found
