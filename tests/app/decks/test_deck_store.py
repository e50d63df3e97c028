from itertools import count
from pathlib import Path

import pytest

from kg.app.decks.picker import DeckPicker
from kg.app.decks.store import EDITING_SECONDS, MOST_VERSIONS, DeckStore
from tests.app.driver import MemoryShelf, Player
from tests.decklists import counts, deck_of

FIXTURE = Path(__file__).parents[2] / "fixtures" / "deck-1.json"


@pytest.fixture
def player():
    return Player()


@pytest.fixture
def decks(player):
    return player.app.service(DeckStore)


def write(decks, id, deck, **options):
    saved = decks.get(id)
    decks.save(id, deck, saved and saved.deck, **options)


def sizes(decks, id):
    return [version.deck.size for version in decks.versions(id)]


def test_a_deck_saved_in_schema_one_still_opens_with_its_versions():
    shelf = MemoryShelf({"kg:deck/1": FIXTURE.read_text(encoding="utf-8")})
    now, before = Player(shelf).app.service(DeckStore).versions("1")
    assert (now.deck.name, now.deck.format.key) == ("Drakes", "commander")
    assert counts(now.deck.commanders) == {"Talrand, Sky Summoner": 1}
    assert counts(now.deck.main) == {"Island": 97, "Nonesuch": 2}
    assert [card.is_unknown for card, _ in now.deck.main] == [False, True]
    assert counts(before.deck.main) == {"Island": 99}


def test_the_same_deck_added_twice_is_one_deck(pool, decks):
    ids = [decks.add(deck_of(pool, text)) for text in ("4 Opt", "4 Shock", "4 Opt")]
    assert ids[0] == ids[2] != ids[1]
    assert len(decks.all()) == 2


def test_a_run_of_edits_is_one_version_and_a_later_edit_another(pool, player, decks):
    id = decks.add(deck_of(pool, "1 Opt"))
    for size in (2, 3):
        write(decks, id, deck_of(pool, f"{size} Opt"), is_small_edit=True)
    player.host.clock = count(player.host.now() + EDITING_SECONDS)
    write(decks, id, deck_of(pool, "4 Opt"), is_small_edit=True)
    assert sizes(decks, id) == [4, 3, 1]
    write(decks, id, deck_of(pool, "3 Opt"), is_small_edit=True)
    assert sizes(decks, id) == [3, 1]


def test_only_the_newest_versions_are_kept(pool, decks):
    for size in range(1, 31):
        write(decks, "a", deck_of(pool, f"{size} Opt"))
    assert sizes(decks, "a") == list(range(30, 30 - MOST_VERSIONS, -1))


def test_two_tabs_see_each_others_changes_and_lose_none(pool, player, decks):
    other = Player(player.host.shelf).app.service(DeckStore)
    for size, tab in enumerate((decks, other, decks), 1):
        write(tab, "a", deck_of(pool, f"{size} Opt"))
    assert sizes(other, "a") == [3, 2, 1]
    assert not player.app.store.stale


def test_a_deck_that_doesnt_fit_on_the_device_can_still_be_played(pool, player, decks):
    player.host.shelf.quota = 0
    id = decks.add(deck_of(pool, "4 Opt"))
    assert [saved.id for saved in decks.all()] == [id]
    assert "Storage is full" in player.open("#decks").text


def test_a_damaged_deck_is_set_aside_and_the_others_are_listed(pool, player, decks):
    decks.add(deck_of(pool, "4 Opt"))
    player.host.shelf["kg:deck/bad"] = '{"schema":1,"revision":1,"data":{"cards":[],"versions":[]}}'
    assert len(decks.all()) == 1
    assert len(player.app.store.aside) == 1


def test_a_card_is_replaced_in_every_version_without_making_another(pool, decks):
    write(decks, "a", deck_of(pool, "1 ?Otp"))
    write(decks, "a", deck_of(pool, "2 ?Otp"))
    decks.replace_card("Otp", pool.find("Opt"))
    assert [counts(version.deck.main) for version in decks.versions("a")] == [{"Opt": 2}, {"Opt": 1}]


def test_picking_a_sample_saves_it_and_makes_it_the_last_deck_used(player, decks):
    picked = []
    player.open("#decks").act(lambda: player.app.show(DeckPicker(player.app, picked.append)))
    player.tap("Izzet Tempo")
    assert picked == decks.all()
    assert (picked[0].deck.size, player.app.sheet, player.app.settings["deck"]) == (60, None, "izzet")
