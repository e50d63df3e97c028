import json
from pathlib import Path

import pytest

from kg.app.card_sheet.corrections import Corrections
from kg.app.card_sheet.sheet import CardSheet
from kg.app.decks.store import DeckStore
from kg.cards.card import Card, Face
from kg.cards.correction import PRESETS, Draft, DraftError, colours_of, corrected, preset_text
from kg.cards.explain import explain
from kg.cards.reading.reader import read_face
from tests.app.driver import MemoryShelf, Player
from tests.decklists import deck_of

FIXTURE = Path(__file__).parents[2] / "fixtures" / "correction-1.json"


def showing(card, deck=None):
    player = Player().open("#settings")
    if deck:
        player.act(lambda: player.app.service(DeckStore).add(deck))
    return player.act(lambda: player.app.show(CardSheet(player.app, card, deck)))


def saved(player, name):
    [deck] = player.app.service(DeckStore).all()
    return next(card for card in deck.deck.cards if card.name == name)


def test_the_sheet_shows_the_text_and_the_reading(pool):
    text = showing(pool.find("Rivendell")).text
    assert "Understood, simplified in the odds" in text
    assert "It counts as tapped, though it enters untapped if you control a legendary creature." in text


def test_the_sheet_says_what_a_duel_does_for_each_line():
    face = Face("Hatter", "{R}", "Creature — Goblin", "Haste\nThis creature wears a hat.", "1", "1")
    text = showing(Card("Hatter", (face,))).text
    assert "In a game against the bot Part of it works Haste" in text
    assert "Not understood, so it does nothing. “ This creature wears a hat." in text.replace("“T", "“ T")


def test_an_invented_card_is_read_as_it_is_typed():
    player = (
        showing(Card.unknown("Zap")).tap("Fill it in").fill("Type line", "instant").fill("Mana cost", "r")
    )
    assert "Its text does nothing" in player.fill("Read it as", "Zap deals 2 damage to any").text
    assert "All of it works" in player.fill("Read it as", "Zap deals 2 damage to any target.").text
    assert "All of it works" in player.tap("Save").text


def test_a_preset_leaves_a_lands_other_abilities(pool):
    printed = pool.find("Rivendell").front.text.splitlines()
    face = showing(pool.find("Rivendell")).tap("Correct it").tap("Untapped").tap("Save").app.sheet.card.front
    assert face.reads_as.splitlines() == ["{T}: Add {U}.", printed[-1]]


def test_a_preset_corrects_a_land_in_saved_decks_and_can_be_reset(pool):
    player = showing(pool.find("Rivendell"), deck_of(pool, "4 Rivendell; 4 Opt"))
    player.tap("Correct it").tap("Untapped").tap("red")
    assert "How it will be read Understood Enters untapped." in player.text
    player.tap("Save")
    assert explain(saved(player, "Rivendell"))[0].does == ("Enters untapped.", "Taps for {U} or {R}.")
    assert saved(player, "Rivendell").front.text == pool.find("Rivendell").front.text
    player.tap("Reset")
    assert saved(player, "Rivendell") == pool.find("Rivendell")
    assert player.app.store.names("correction/") == []


def test_a_correction_outlasts_a_reload_and_reaches_a_new_deck(pool):
    player = showing(Card.unknown("Nonesuch")).tap("Fill it in").tap("green").tap("Tapped").tap("Save")
    deck = player.reloaded().app.service(Corrections).apply_to(deck_of(pool, "3 ?nonesuch"))
    [(card, copies)] = deck.main
    assert (card.is_land, card.identity, copies) == (True, "G", 3)


def test_saving_can_be_undone(pool):
    player = showing(pool.find("Island"), deck_of(pool, "4 Island"))
    player.tap("Correct it").tap("Tapped").tap("Save").tap("Undo")
    assert saved(player, "Island") == pool.find("Island")


def test_an_unknown_spell_is_filled_in_as_typed_in_a_hurry():
    player = showing(Card.unknown("<b>Bear</b>")).tap("Fill it in")
    player.fill("Type line", "creature - bear").fill("Mana cost", "1g").fill("Power", "2/2").tap("Save")
    face = player.app.sheet.card.front
    assert (face.type_line, face.mana_cost, face.power, face.colours) == (
        "Creature — Bear",
        "{1}{G}",
        "2",
        "G",
    )
    assert "<b>" not in player.html


def test_an_incomplete_card_gets_its_second_face(pool):
    whole = pool.find("Bala Ged Recovery")
    player = showing(whole._replace(faces=whole.faces[:1], incomplete=True)).tap("Fill it in")
    player.fill("Name", "Bala Ged Sanctuary").tap("green").tap("Tapped").tap("Save")
    card = player.app.sheet.card
    assert (card.is_land, card.incomplete, card.front) == (True, False, whole.front)


def test_a_face_without_its_text_says_so_until_the_player_types_it(pool):
    player = showing(pool.find("Fire"))
    assert "We don't have its rules text." in player.text
    sheet = player.tap("Fill it in").app.sheet
    player.act(lambda: sheet.type_in(1, "text", "Draw a card.")).tap("Save")
    assert (sheet.card.faces[1].text, sheet.card.lacks_text) == ("Draw a card.", False)


def test_a_bad_cost_is_named_and_nothing_is_saved_or_lost(pool):
    player = showing(pool.find("Opt")).tap("Correct it").fill("Mana cost", "1q").tap("Save")
    assert "{Q} is not understood" in player.text
    assert player.app.sheet.drafts[0].cost == "1q"
    assert player.app.store.names("correction/") == []


def test_overlong_text_is_refused():
    with pytest.raises(DraftError, match="1,500"):
        corrected(Card.unknown("X"), [Draft("X", type_line="Land", text="x" * 1501)], "normal")


@pytest.mark.parametrize("colours", ["", "U", "WB", "URG", "WUBRG", "GC"])
def test_every_preset_is_understood_in_any_colours(colours):
    for preset in PRESETS:
        card = corrected(
            Card.unknown("X"), [Draft("X", type_line="Land", text=preset_text(preset, colours))], ""
        )
        assert explain(card)[0].status == "exact", preset


def test_a_correction_of_the_first_schema_still_opens():
    app = Player(MemoryShelf(json.loads(FIXTURE.read_text()))).app
    card = app.service(Corrections).apply(Card.unknown("Nonesuch"))
    assert explain(card)[0].does == ("Enters tapped.", "Taps for {G}.")


def test_a_damaged_correction_is_set_aside():
    record = '{"schema":1,"revision":1,"data":{"name":"Nonesuch","faces":[]}}'
    app = Player(MemoryShelf({"kg:correction/nonesuch": record})).app
    assert app.service(Corrections).apply(Card.unknown("Nonesuch")).is_unknown
    assert list(app.store.aside.values()) == [record]


@pytest.mark.parametrize(
    ("name", "colour", "does"),
    [
        ("Izzet Guildgate", "red", ("Enters tapped.", "Taps for {U}.")),
        ("Volcanic Island", "blue", ("Enters untapped.", "Taps for {R}.")),
        ("Island", "red", ("Enters untapped.", "Taps for {U}.", "Taps for {U} or {R}.")),
    ],
)
def test_a_colour_turned_on_or_off_applies_with_no_preset(pool, name, colour, does):
    player = showing(pool.find(name)).tap("Correct it").tap(colour).tap("Save")
    assert explain(player.app.sheet.card)[0].does == does


@pytest.mark.parametrize("name", ["Steam Vents", "Shivan Reef", "Scalding Tarn", "Sulfur Falls"])
def test_a_land_without_red_still_enters_as_it_did(pool, name):
    face = showing(pool.find(name)).tap("Correct it").tap("red").tap("Save").app.sheet.card.front
    assert (colours_of(face), read_face(face).entry) == ("U", read_face(pool.find(name).front).entry)


@pytest.mark.parametrize(
    "typed",
    ["T: Add R or W", "tap: add r or w.", "{t}: add {r} or {w}", "Taps for red or white", "add R or W"],
)
def test_a_mana_ability_is_read_as_a_player_types_it(pool, typed):
    player = showing(pool.find("Rivendell")).tap("Correct it").fill("Read it as", f"enters tapped\n{typed}")
    assert explain(player.tap("Save").app.sheet.card)[0].does == ("Enters tapped.", "Taps for {W} or {R}.")


@pytest.mark.parametrize(
    ("name", "typed", "why"),
    [
        ("Rivendell", "makes boros mana", "No mana was found"),
        ("Island", "T: Add lots", "wasn't understood"),
        ("Mind Stone", "pay 1 to add R", "wasn't understood"),
    ],
)
def test_text_that_would_make_no_mana_is_refused(pool, name, typed, why):
    player = showing(pool.find(name)).tap("Correct it").fill("Read it as", typed).tap("Save")
    assert why in player.text
    assert player.app.store.names("correction/") == []
