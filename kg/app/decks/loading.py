"""Reading a list in the page, where the pool's files are fetched as they are needed."""

from collections.abc import Mapping

from kg.app.card_sheet.corrections import Corrections
from kg.app.shell.app import App
from kg.app.shell.pools import Pools
from kg.cards.card import Card
from kg.cards.pool import PRINTINGS
from kg.decks.deck import Deck
from kg.decks.formats import Format
from kg.decks.listing import Reading
from kg.decks.samples.catalogue import SAMPLES


async def read_list(
    app: App, text: str, format: Format | None = None, name: str = "", fixes: Mapping[str, str] | None = None
) -> Reading:
    """As `read_deck`, with the player's corrections, and the full names that they chose for unknown ones."""
    return (await read_with_categories(app, text, format, name, fixes))[0]


async def read_with_categories(
    app: App, text: str, format: Format | None = None, name: str = "", fixes: Mapping[str, str] | None = None
) -> tuple[Reading, dict[str, tuple[str, ...]]]:
    # The first screen opens sooner without the readers.
    from kg.decks.categories import categories_of
    from kg.decks.reading import build_deck, needs_printings, read_listing, translate

    pools = app.service(Pools)
    listing = read_listing(text, (await pools.open()).names).with_names(fixes or {})
    if needs_printings(listing):
        listing = translate(listing, await pools.open([PRINTINGS]))
    deck, problems, notes = build_deck(listing, await pools.holding(listing.names), format, name)
    corrections = app.service(Corrections)
    standing = tuple(problem for problem in problems if not (problem.name and corrections.get(problem.name)))
    return Reading(corrections.apply_to(deck), standing, notes), categories_of(listing)


async def fetch_card(app: App, name: str) -> Card:
    """A card by name, as the player has corrected it."""
    (card,) = await app.service(Pools).cards([name])
    return app.service(Corrections).apply(card)


async def read_sample(app: App, key: str) -> Deck:
    return (await read_list(app, SAMPLES[key].text)).deck
