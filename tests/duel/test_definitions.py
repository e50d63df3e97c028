import pytest

from kg.cards.reading.reader import read_face
from kg.duel.features import ROLES, roles_of
from kg.duel.printed import card_of
from kg.duel.sets.registry import card_set, definition_of, find_arena_id, unsupported
from kg.errors import RefusedError


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Last Gasp", "Target creature gets -3/-3 until end of turn."),
        (
            "Graft Surgeon",
            "Graft Surgeon enters with a +1/+1 counter on it.\n"
            "When Graft Surgeon dies, put its counters on up to one target creature you control.",
        ),
        ("Jace", "−1: Surveil 1.\n−3: Draw a card."),
        ("Forest", "{T}: Add {G}."),
    ],
)
def test_a_card_is_worded_from_its_definition(name, text):
    assert definition_of(name).text == text


def test_every_card_with_an_ability_has_words_for_it_and_known_roles():
    for card in card_set("fra").by_name.values():
        assert bool(card.text) == bool(card.keywords or card.ability_set.abilities)
        assert "~" not in card.text
        assert set(roles_of(card)) <= set(ROLES)


@pytest.mark.parametrize(
    ("name", "roles", "leans"),
    [
        ("No Admittance", {"damage": 3, "empower": 1}, (-1,)),
        ("Cast Away Doubt", {"draw": 2, "burn": 2}, ()),
        ("Overwrite the Multiverse", {"sweep": 1, "empower": 2}, ()),
        ("Flourishing Grapple", {"shrink": 1, "fight": 1}, (-1, 1)),
        ("Infinite Coursework", {"tap": 1, "removal": 1}, (-1,)),
    ],
)
def test_roles_and_leans_say_what_a_card_is_for(name, roles, leans):
    card = definition_of(name)
    assert (roles_of(card), card.modes[0].leans) == (roles, leans)


def test_a_definition_becomes_a_card_whose_mana_the_table_can_read():
    annex = card_of(definition_of("Fatehold Annex"))
    assert (annex.is_land, annex.identity, bool(read_face(annex.front).abilities)) == (True, "WU", True)
    angel = card_of(definition_of("Blossom-Blessed Angel"))
    assert ([face.name for face, _ in angel.spells], angel.faces[1].name) == (
        ["Blossom-Blessed Angel"],
        "Seed Suture",
    )


def test_the_registry_finds_cards_by_arena_id_and_names_what_it_lacks():
    assert [find_arena_id(one).name for one in (106225, 107926, 106555)] == [
        "Emrakul, the Exigent Doom"
    ] * 2 + ["Jace"]
    assert unsupported(["Island", "Seed Suture", "Never Printed"]) == ["Never Printed", "Seed Suture"]
    with pytest.raises(RefusedError, match="no set “xyz”"):
        card_set("xyz")
