"""How permanents enter, what is chosen as they do, and copies, from their text."""

import pytest

from kg.duel.places import END_COMBAT, FIRST_MAIN, HAND
from kg.duel.traits import FLYING, TRAMPLE
from kg.mana.colours import B
from tests.duel.lowering.statics.cast import blockers_of, board_with


@pytest.mark.parametrize(
    ("text", "answers", "tapped"),
    [
        ("This land enters tapped.", (), True),
        ("This land enters tapped unless you control two or fewer other lands.", (), False),
        ("If you control two or more other lands, this land enters tapped.", (), True),
        ("This land enters tapped unless you control an Island or a Swamp.", (), True),
        ("This land enters tapped unless it's your first, second, or third turn of the game.", (), False),
        ("As this land enters, you may pay 2 life. If you don't, it enters tapped.", ("yes",), False),
        ("As this land enters, you may pay 2 life. If you don't, it enters tapped.", ("no",), True),
        (
            "As this land enters, you may reveal a Plains card from your hand. If you don't, this land "
            "enters tapped.",
            (),
            True,
        ),
    ],
)
def test_a_land_enters_tapped_as_its_text_says(text, answers, tapped):
    assert (
        board_with("hand: Card; mana: GG", Card=f"Land: {text}").play("Card", *answers).card("Card").tapped
        == tapped
    )


def test_nothing_triggers_until_it_is_known_how_a_land_enters():
    cards = {
        "Card": "Land: As this land enters, you may pay 2 life. If you don't, it enters tapped.",
        "Amulet": "Artifact: Whenever a permanent you control enters tapped, draw a card.",
    }
    assert board_with("hand: Card; field: Amulet", **cards).play("Card", "yes").names(HAND) == []
    assert board_with("hand: Card; field: Amulet", **cards).play("Card", "no").names(HAND) == ["Plains"]


@pytest.mark.parametrize(
    ("text", "answers", "counters"),
    [
        ("~ enters with X +1/+1 counters on it.", (), {"+1/+1": 2}),
        ("~ enters with a +1/+1 counter on it for each Forest you control.", (), {"+1/+1": 2}),
        ("~ enters with a number of oil counters on it equal to your life total.", (), {"oil": 20}),
        ("~ enters with two +1/+1 counters on it if you control an Island.", (), {}),
        (
            "~ enters with your choice of a reach counter or a trample counter on it.",
            ("trample",),
            {"trample": 1},
        ),
    ],
)
def test_a_creature_enters_with_counters(text, answers, counters):
    card = (
        board_with("hand: Card; mana: GG", Card=f"{{X}} Creature 1/1: {text}")
        .play("Card", 2, *answers)
        .card("Card")
    )
    assert card.counters == counters and card.keywords == TRAMPLE * ("trample" in counters)


def test_other_permanents_enter_tapped_or_with_more_counters():
    cards = {
        "Card": "Enchantment: Creatures your opponents control enter tapped.",
        "Lord": "Enchantment: Each Ox you control enters with an additional +1/+1 counter on it.",
    }
    ox = board_with("hand: Ox; field: Lord; mana: GG | field: Card", **cards).play("Ox").card("Ox")
    assert (ox.tapped, ox.power) == (True, 3)


def test_what_is_chosen_as_it_enters_is_kept():
    lord = "{0} Artifact: As ~ enters, choose a creature type. | Creatures of the chosen type get +1/+1."
    board = board_with("hand: Card; field: Ox, Imp", Card=lord).play("Card", "Imp")
    assert (board.size("Ox"), board.size("Imp")) == ((2, 2), (2, 2))
    land = "Land: As this land enters, choose a basic land type. | This land is the chosen type."
    assert board_with("hand: Card, Zap", Card=land).play("Card", "Mountain").can("Zap")
    aura = (
        "{0} Enchantment — Aura: Enchant creature you control | As ~ enters, choose a color. | "
        "Enchanted creature has protection from the chosen color."
    )
    assert blockers_of(
        board_with("hand: Card; field: Ox | field: Ogre, Imp", Card=aura).play("Card", "Red"), "Ox"
    ) == ["Imp"]


def test_a_spell_speaks_of_its_own_choice():
    board = board_with(
        "hand: Card; field: Ox, Imp",
        Card="{0} Sorcery: Choose a color. Destroy all creatures of the chosen color.",
    )
    assert board.play("Card", "Black").names() == ["Ox"]


def test_a_player_is_chosen_or_enchanted():
    text = "{0} Artifact: As ~ enters, choose an opponent. | {T}: The chosen player loses 1 life."
    assert board_with("hand: Card | |", Card=text).play("Card", "third").use("Card").life == (20, 20, 19)
    curse = "{0} Enchantment — Aura Curse: Enchant player | Creatures enchanted player controls get -1/-1."
    assert board_with("hand: Card | field: Ox", Card=curse).play("Card", "opponent").size("Ox") == (1, 1)


MODEL = (
    "{1} Legendary Creature — Elf 1/2: ~ enters with a +1/+1 counter on it. | When ~ enters, you gain 3 life."
)


def test_a_creature_enters_as_a_copy_with_its_exceptions_and_all_that_the_model_does_on_entering():
    text = (
        "{0} Creature 0/0: You may have ~ enter as a copy of any creature on the battlefield, "
        "except it's a Bird in addition to its other types and it has flying."
    )
    board = board_with("hand: Card | field: Model[+1/+1=5]", Card=text, Model=MODEL).play("Card", "Model")
    copy = board.card("my Model")
    assert (copy.subtypes, copy.keywords, copy.power, board.life[0]) == (("Elf", "Bird"), FLYING, 2, 23)
    assert not board_with("hand: Card | field: Ox", Card=text).play("Card", "done").has("Card")


def test_token_copies_have_their_exceptions():
    text = (
        "{0} Sorcery: Create two tokens that are copies of target creature, except they're 4/4 "
        "black Zombies and they aren't legendary."
    )
    board = board_with("hand: Card | field: Model", Card=text, Model=MODEL).play("Card")
    assert [(each.power, each.colours, each.subtypes) for each in board.cards("my Model")] == [
        (5, B, ("Zombie",))
    ] * 2


def test_a_permanent_becomes_a_copy_and_keeps_the_ability_that_made_it_one():
    text = "Artifact: {0}: ~ becomes a copy of target creature until end of turn, except it has this ability."
    board = board_with("field: Card | field: Ox, Ogre", Card=text).use("Card", "Ox").use("Ox", "Ogre")
    assert board.names() == ["Ogre"] and board.to(FIRST_MAIN).names() == ["Card"]


def test_a_token_copy_enters_attacking():
    text = (
        "Enchantment: Whenever a nontoken creature attacks, create a tapped and attacking token "
        "that's a copy of it."
    )
    assert board_with("field: Card, Ogre", Card=text).attack("Ogre").to(END_COMBAT).life[1] == 12
