import pytest

from kg.cards.reading.reader import read_face
from kg.cards.tokens import tokens_made


def made(pool, name):
    faces = (token.front for token in tokens_made(pool.find(name)))
    return [(face.name, f"{face.power}/{face.toughness}".strip("/"), face.colours) for face in faces]


@pytest.mark.parametrize(
    ("name", "tokens"),
    [
        ("Lingering Souls", [("Spirit", "1/1", "W")]),
        ("Bestial Menace", [("Snake", "1/1", "G"), ("Wolf", "2/2", "G"), ("Elephant", "3/3", "G")]),
        ("Tireless Provisioner", [("Food", "", ""), ("Treasure", "", "")]),
        ("Thraben Inspector", [("Clue", "", "")]),
        ("Dark Depths", [("Marit Lage", "20/20", "B")]),
        ("Kher Keep", [("Kobolds of Kher Keep", "0/1", "R")]),
        ("Orcish Bowmasters", [("Orc Army", "0/0", "B")]),
        ("Fable of the Mirror-Breaker", [("Goblin Shaman", "2/2", "R"), ("Treasure", "", "")]),
        ("Shark Typhoon", [("Shark", "X/X", "U")]),
        ("Monstrous Rage", [("Monster Role", "", "")]),
        ("Earthshaker Khenra", [("Earthshaker Khenra", "4/4", "B")]),
        ("Glyph Keeper", [("Glyph Keeper", "5/3", "W")]),
        ("Pawpatch Recruit", [("Pawpatch Recruit", "1/1", "G")]),
        ("Pack Rat", [("Pack Rat", "*/*", "B")]),
        ("Doubling Season", []),
        ("Cackling Counterpart", []),
    ],
)
def test_a_card_makes_the_tokens_that_its_text_spells_out(pool, name, tokens):
    assert made(pool, name) == tokens


def test_a_token_keeps_its_types_and_abilities(pool):
    deathtouch, lifelink = (token.front for token in tokens_made(pool.find("Wurmcoil Engine")))
    assert deathtouch.type_line == "Token Artifact Creature — Phyrexian Wurm"
    assert (deathtouch.text, lifelink.text) == ("Deathtouch", "Lifelink")


def test_an_eldrazi_spawn_is_a_mana_source(pool):
    [spawn] = tokens_made(pool.find("Awakening Zone"))
    assert read_face(spawn.front).abilities[0].sacrifices
