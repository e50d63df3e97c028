"""An edit to a deck is never lost, whichever screen or tab writes next, and the next deal has it."""

import pytest

from kg.app.decks.store import DeckStore
from kg.app.lab.screen import LabScreen
from kg.decks.editing import adjusted, count_of
from tests.app.driver import Player
from tests.app.table.seating import me, names


def edit_in_another_tab(player, pool, id="izzet"):
    decks = Player(player.host.shelf).app.service(DeckStore)
    before = decks.get(id).deck
    decks.save(id, edited := adjusted(before, "main", pool.find("Sol Ring"), 1), before)
    return edited


def saved(player, id="izzet"):
    return player.app.service(DeckStore).get(id).deck


def test_the_lab_refuses_to_save_over_a_newer_edit(pool):
    player = Player().open("#lab?deck=izzet&games=10")
    lab, edited = player.app.service(LabScreen), edit_in_another_tab(player, pool)
    player.act(lambda: lab.adopt(adjusted(lab.deck, "main", pool.find("Island"), 1), "an Island"))
    assert "Not saved: that deck has been edited since" in player.text
    assert saved(player) == edited


def test_undo_in_the_editor_does_not_undo_another_tabs_edit(pool):
    player = Player().open("#deck?deck=izzet").tap("More: Island")
    edited = edit_in_another_tab(player, pool)
    assert "Not saved" in player.press("ctrl+z").text
    assert saved(player.tap("More: Island").press("ctrl+z").press("ctrl+z")) == edited


def test_goldfish_from_the_builder_keeps_a_deck_that_was_edited_and_updates_one_that_was_not(pool):
    player = Player().open("#draft?sealed=3")
    builder, decks = player.host.fragment, player.app.service(DeckStore)
    player.tap("Goldfish").open(builder).tap("More: Island").tap("Goldfish")
    (first,) = decks.all()
    edited = edit_in_another_tab(player, pool, first.id)
    player.open(builder).tap("Goldfish").open(builder).tap("More: Island").tap("Goldfish")
    assert saved(player, first.id) == edited
    assert (len(decks.all()), player.app.screen.view.deck.size) == (2, 42)


def test_a_change_that_does_not_fit_is_not_called_saved():
    player = Player().open("#deck?deck=izzet")
    player.host.shelf.quota = 0
    assert "Not saved: storage is full." in player.tap("Duplicate").text


def test_a_list_typed_under_paste_again_is_there_when_the_sheet_opens_again():
    player = Player().open("#deck?deck=izzet").tap("Paste again").fill("Deck list", "7 Ponder").tap("Close")
    assert "7 Ponder" in player.tap("Paste again").text


@pytest.mark.parametrize("reloads", [False, True])
def test_a_new_hand_is_dealt_from_the_deck_as_edited(pool, reloads):
    player = Player().open("#table?deck=izzet&seed=7")
    edited = edit_in_another_tab(player, pool)
    player = player.reloaded() if reloads else player
    assert player.tap("New hand").app.screen.view.deck == edited


def test_a_new_hand_has_a_corrected_card_and_keeps_the_sideboarding(pool):
    player = Player().open("#table?deck=izzet&seed=7")
    coming = saved(player).sideboard[0][0]
    player.tap("Seed 7").tap(f"More: {coming.name}")
    player.submit("Deal", first="0", force="", free="0", opponents="1", life="20")
    corrected = coming._replace(corrected=True)
    player.app.service(DeckStore).replace_card(coming.name, corrected)
    library = player.tap("New hand").app.screen.view.deck.library
    assert library.count(corrected) == count_of(saved(player), "main", coming.name) + 1


def test_a_forced_card_is_shown_as_forced_until_it_is_cleared():
    dealt = names(me(Player().open("#table?deck=izzet&seed=7")).hand)
    player = Player().open("#table?deck=izzet&seed=7&force=Island")
    assert "Every hand starts with Island" in player.text
    assert names(me(player.tap("Deal as usual")).hand) == dealt
    assert "Forced" not in player.tap("New hand").text


def test_decks_are_found_by_name_before_card_and_a_keystroke_reads_none_of_them(pool, monkeypatch):
    player = Player().open("#deck?deck=izzet")
    decks, deck = player.app.service(DeckStore), saved(player)
    decks.add(deck._replace(name="Sol Searching"))
    decks.add(adjusted(deck, "main", pool.find("Sol Ring"), 1)._replace(name="Rocks"))
    for number in range(8):
        decks.add(deck._replace(name=f"Copy {number}"))
    assert "Show more (5)" in player.open("#decks").text
    monkeypatch.setattr(DeckStore, "get", None)
    player.fill("Deck list", "4 Opt").fill("Search your decks", "SOL")
    assert [each.deck.name for each in player.app.screen.listed.found] == ["Sol Searching", "Rocks"]
    assert "No deck matches" in player.fill("Search your decks", "zzz").text


def test_a_toast_ends_at_redo_and_does_not_follow_the_player():
    player = Player().open("#table?deck=izzet&seed=7").tap("Keep").tap("Draw")
    assert "Undone" in player.tap("Undo").text
    assert "Undone" not in player.tap("Redo").text
    assert "Undone" not in player.tap("Undo").open("#decks").text
