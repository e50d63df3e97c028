"""How permanents enter, what is chosen as they do, and copies, from their text."""

from itertools import product

import pytest

from kg.duel.game import Game
from kg.duel.places import END_COMBAT, END_STEP, FIRST_MAIN, HAND, LIBRARY
from kg.duel.rules.mulligan import deal_opening_hands
from kg.duel.rules.priority import advance
from kg.duel.rules.zones import place
from kg.duel.sets.registry import definition_of
from kg.duel.state import USUAL
from kg.duel.traits import FLYING, HASTE, TRAMPLE
from kg.mana.colours import B
from tests.duel.lowering.statics.cast import blockers_of, board_with
from tests.duel.lowering.text_board import compiled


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


def test_a_copy_of_a_permanent_that_copied_nothing_is_asked_once_more_and_no_more():
    text = "{0} Artifact: You may have ~ enter as a copy of any artifact on the battlefield."
    board = board_with("hand: Card | field: Model", Card=text, Model=text.replace("{0}", "{1}"))
    board.play("Card", "Model", "their Model")
    assert board.has("my Model")
    assert board.game.decision.kind == "priority"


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


def test_later_sentences_are_part_of_what_is_done_as_it_enters():
    land = (
        "Land: As this land enters, choose a basic land type. Then you may pay 2 life. If you "
        "don't, it enters tapped."
    )
    for answer, tapped in (("yes", False), ("no", True)):
        assert (
            board_with("hand: Card", Card=land).play("Card", "Island", answer).card("Card").tapped == tapped
        )


@pytest.mark.parametrize(
    ("keyword", "answers", "power"),
    [
        ("Riot", ("yes",), 2),
        ("Riot", ("no",), 1),
        ("Unleash", ("yes",), 2),
        ("Bloodthirst 2", (), 3),
        ("Modular 3", (), 4),
    ],
)
def test_a_keyword_gives_counters_on_entering(keyword, answers, power):
    board = board_with("hand: Card, Zap; field: Ox; mana: R", Card=f"{{0}} Creature 1/1: {keyword}")
    card = board.play("Zap", "opponent").play("Card", *answers).card("Card")
    assert (card.power, card.keywords & HASTE) == (power, HASTE * (answers == ("no",)))


def test_a_ravenous_creature_draws_a_card_for_five():
    board = board_with("hand: Card; mana: GGGGG", Card="{X} Creature 0/0: Ravenous").play("Card", 5)
    assert (board.size("Card"), board.names(HAND)) == ((5, 5), ["Plains"])


def test_a_creature_spell_is_given_counters_to_enter_with():
    text = (
        "Creature 3/3: Whenever you cast a creature spell, that creature enters with X additional "
        "+1/+1 counters on it, where X is ~'s power."
    )
    assert board_with("field: Card; hand: Myr; mana: G", Card=text).play("Myr").size("Myr") == (4, 6)


def test_a_card_that_returns_as_an_enchantment_never_enters_as_a_creature():
    text = (
        "Enchantment Creature — Sheep 2/1: When ~ dies, if it was a creature, return it to the "
        "battlefield under its owner's control. It's an enchantment."
    )
    board = board_with(
        "field: Card, Monk; hand: 2 Doom",
        Card=text,
        Monk="Enchantment: Whenever a creature enters, you gain 1 life.",
    )
    assert board.play("Doom", "Card").life[0] == 20 and board.card("Card").subtypes == ()
    assert not board.play("Doom", "Card").has("Card")


def test_a_card_is_put_onto_the_battlefield_attacking():
    text = (
        "Creature 1/1: Whenever ~ attacks, put a creature card from your hand onto the battlefield "
        "tapped and attacking."
    )
    assert board_with("field: Card; hand: Ogre", Card=text).attack("Card").to(END_COMBAT).life[1] == 15


def test_only_the_chosen_mode_of_a_siege_works():
    text = (
        "{0} Enchantment: As ~ enters, choose Khans or Dragons. | • Khans — At the beginning of "
        "your end step, you gain 1 life. | • Dragons — Creatures get +1/+1."
    )
    for word, power, life in (("Khans", 2, 21), ("Dragons", 3, 20)):
        board = board_with("hand: Card; field: Ox", Card=text).play("Card", word).to(END_STEP)
        assert (board.size("Ox")[0], board.life[0]) == (power, life)


def test_a_copy_enters_with_another_counter():
    text = (
        "{0} Creature 0/0: You may have ~ enter as a copy of a creature you control, except it "
        "enters with an additional +1/+1 counter on it if it's a creature."
    )
    board = board_with("hand: Card; field: Ox", Card=text).play("Card", "Ox")
    assert [ox.power for ox in board.cards("Ox")] == [2, 3]


def test_a_card_begins_the_game_on_the_battlefield():
    text = (
        "Land: If this card is in your opening hand and you're not the starting player, you may "
        "begin the game with it on the battlefield."
    )
    game = Game(1, USUAL, log=False)
    for seat, card in product(game.seats, [compiled(text).definition, *[definition_of("Island")] * 6]):
        place(game, card, seat, LIBRARY, known=0)
    deal_opening_hands(game, 0)
    advance(game)
    assert game.replay([0, 0]).decision.seat == 1
    game.choose(1)
    assert [len(player.battlefield) for player in game.players] == [0, 1]


def test_a_fading_creature_goes_when_it_has_no_counter_to_lose():
    board = board_with("hand: Card", Card="{0} Creature 5/5: Fading 1").play("Card")
    for stays in (True, False):
        assert board.to(END_STEP).to(FIRST_MAIN).to(END_STEP).to(FIRST_MAIN).has("Card") == stays


def test_graft_moves_a_counter_to_a_creature_that_enters():
    board = board_with("hand: Card, Myr; mana: G", Card="{0} Creature 0/0: Graft 2").play("Card")
    assert (board.play("Myr", "yes").size("Myr"), board.size("Card")) == ((2, 4), (1, 1))
