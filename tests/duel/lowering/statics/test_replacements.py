"""Replacement and prevention effects, rules for players, and turns, from their text."""

import pytest

from kg.duel.places import END_COMBAT, EXILE, FIRST_MAIN, GRAVEYARD, HAND, LIBRARY, SECOND_MAIN
from kg.duel.traits import IS_CREATURE
from tests.duel.lowering.statics.cast import board_with


@pytest.mark.parametrize(
    ("text", "life"),
    [
        (
            "If a source would deal damage to a permanent or player, it deals double that damage to that "
            "permanent or player instead.",
            14,
        ),
        (
            "If a red source an opponent controls would deal noncombat damage to you, it deals that much "
            "damage plus 2 instead.",
            15,
        ),
        ("Double all damage that red sources would deal.", 14),
        (
            "If a red source would deal an amount of noncombat damage less than your life total to you, "
            "that source deals damage equal to your life total instead.",
            0,
        ),
        ("If a blue source would deal damage to you, prevent that damage.", 17),
        ("If a source would deal damage to you, prevent 1 of that damage.", 18),
        ("If a source would deal damage to you, prevent all but 1 of that damage.", 19),
        ("If damage would be dealt to you, prevent that damage and you gain that much life.", 23),
        ("Prevent all damage that would be dealt to you.", 20),
        ("Prevent all combat damage that would be dealt to you.", 17),
        ("Prevent all damage that would be dealt to you. | Damage can't be prevented.", 17),
        ("All damage that would be dealt to you is dealt to ~ instead.", 20),
    ],
)
def test_three_damage_is_replaced(text, life):
    board = board_with("hand: Zap; mana: R | field: Card", Card=f"Creature 1/9: {text}")
    assert board.play("Zap", "opponent").life[1] == life


@pytest.mark.parametrize(
    ("text", "answers", "life"),
    [
        ("Prevent all combat damage that would be dealt this turn.", (), 20),
        ("Prevent all damage that would be dealt by target creature this turn.", ("Ogre",), 18),
        ("Prevent all damage that sources of the color of your choice would deal this turn.", ("Green",), 16),
        ("Prevent the next 5 damage that would be dealt to any target this turn.", ("opponent",), 19),
        (
            "The next time a source of your choice would deal damage to you this turn, prevent that damage.",
            ("Ox",),
            16,
        ),
    ],
)
def test_a_spell_prevents_combat_damage_for_the_turn(text, answers, life):
    board = board_with("field: Ox, Ogre | hand: Card", Card=f"{{0}} Instant: {text}").play(
        "Card", *answers, seat=1
    )
    assert board.attack("Ox", "Ogre").to(FIRST_MAIN).life[1] == life
    assert board.to(FIRST_MAIN).attack("Ox", "Ogre").to(END_COMBAT).life[1] == life - 6


def test_damage_becomes_counters():
    text = (
        "Enchantment: If a source you control would deal noncombat damage to a creature an opponent "
        "controls, put that many -1/-1 counters on that creature instead."
    )
    assert board_with("field: Card; hand: Zap; mana: R | field: Ogre", Card=text).play("Zap", "Ogre").size(
        "Ogre"
    ) == (1, 1)


def test_damage_leaves_one_life():
    text = "Enchantment: Damage that would reduce your life total to less than 1 reduces it to 1 instead."
    assert board_with("field: Card; hand: Zap; mana: R; life: 2", Card=text).play("Zap", "you").life[0] == 1


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("If a card or token would be put into a graveyard from anywhere, exile it instead.", EXILE),
        ("If a card would be put into an opponent's graveyard from anywhere, exile it instead.", GRAVEYARD),
        ("If a nontoken creature you control would die, exile it instead.", EXILE),
        ("If ~ would die, return it to its owner's hand instead.", HAND),
        (
            "If ~ would be put into a graveyard from anywhere, reveal ~ and shuffle it into its owner's "
            "library instead.",
            LIBRARY,
        ),
        ("If ~ would be destroyed, regenerate it.", "battlefield"),
    ],
)
def test_a_destroyed_creature_goes_elsewhere(text, zone):
    assert board_with("field: Card; hand: Doom", Card=f"Creature 1/1: {text}").play("Doom").has("Card", zone)


def test_a_spell_exiles_what_it_kills_this_turn_only():
    text = (
        "{0} Instant: ~ deals 2 damage to target creature. If that creature would die this turn, "
        "exile it instead."
    )
    board = (
        board_with("hand: 2 Card, Doom | field: Ox, Ogre", Card=text).play("Card", "Ox").play("Card", "Ogre")
    )
    assert board.to(FIRST_MAIN).play("Doom").names(GRAVEYARD, 1) == ["Ogre"] and board.names(EXILE, 1) == [
        "Ox"
    ]


RAISE = "{0} Sorcery: Return target creature card from your graveyard to the battlefield."


def test_a_returned_creature_is_exiled_whenever_it_would_leave():
    board = board_with(
        "hand: Card, Doom; graveyard: Ox",
        Card=RAISE + " If it would leave the battlefield, exile it instead of putting it anywhere else.",
    )
    assert board.play("Card").to(FIRST_MAIN).play("Doom").names(EXILE) == ["Ox"]


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("Creature cards in graveyards can't enter the battlefield.", GRAVEYARD),
        ("If a nontoken creature would enter and it wasn't cast, exile it instead.", EXILE),
    ],
)
def test_a_creature_is_kept_from_entering_unless_it_is_cast(text, zone):
    board = board_with(
        "hand: Raise, Myr; graveyard: Ox; field: Card; mana: G", Raise=RAISE, Card=f"Enchantment: {text}"
    )
    assert board.play("Raise").has("Ox", zone) and board.play("Myr").has("Myr")


def test_umbra_armour_is_destroyed_in_place_of_its_creature():
    board = board_with(
        "field: Ox, Card[on=Ox]; hand: Zap; mana: R",
        Card="Enchantment — Aura: Enchant creature | Umbra armor",
    )
    assert board.play("Zap", "Ox").card("Ox").damage == 0 and not board.has("Card")


@pytest.mark.parametrize(
    ("text", "life", "cards"),
    [
        ("If you would gain life, you gain twice that much life instead.", 24, 2),
        ("If you would gain life, you gain that much life plus 1 instead.", 23, 2),
        ("If you would gain life, draw that many cards instead.", 20, 4),
        ("Players can't gain life.", 20, 2),
        ("If you would draw a card, draw two cards instead.", 22, 4),
        ("If you would draw one or more cards, you draw that many cards plus one instead.", 22, 3),
        ("Each player can't draw more than one card each turn.", 22, 1),
    ],
)
def test_gaining_two_life_and_drawing_two_cards_is_replaced(text, life, cards):
    board = board_with(
        "field: Card; hand: Boon",
        Card=f"Enchantment: {text}",
        Boon="{0} Instant: You gain 2 life. Draw two cards.",
    ).play("Boon")
    assert (board.life[0], len(board.names(HAND))) == (life, cards)


def test_a_draw_from_an_empty_library_wins_and_a_dredge_mills():
    text = (
        "Enchantment: If you would draw a card while your library has no cards in it, you win the "
        "game instead."
    )
    assert board_with("field: Card; library: ", Card=text).to(FIRST_MAIN).to(FIRST_MAIN).game.winner == 0
    board = board_with("graveyard: Card", Card="Creature 1/1: Dredge 3").to(FIRST_MAIN).to(FIRST_MAIN, "yes")
    assert (board.names(HAND), board.names(GRAVEYARD)) == (["Card"], ["Plains"] * 3)


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        (
            "If one or more +1/+1 counters would be put on a creature you control, that many plus one "
            "+1/+1 counters are put on it instead.",
            [3],
        ),
        (
            "If an effect would put one or more counters on a permanent you control, it puts twice that "
            "many of those counters on that permanent instead.",
            [3],
        ),
        (
            "If one or more tokens would be created under your control, twice that many of those tokens "
            "are created instead.",
            [2, 2],
        ),
        (
            "If one or more creature tokens would be created under your control, that many 4/4 white Angel "
            "creature tokens are created instead.",
            [5],
        ),
        (
            "If one or more tokens would be created under your control, those tokens plus that many 7/7 "
            "green Squirrel creature tokens are created instead.",
            [2, 7],
        ),
    ],
)
def test_tokens_and_counters_are_replaced(text, sizes):
    maker = "{0} Sorcery: Create a 1/1 white Cat creature token. Put a +1/+1 counter on it."
    board = board_with("field: Card; hand: Maker", Card=f"Enchantment: {text}", Maker=maker).play("Maker")
    assert [each.power for each in board.game.permanents if each.types & IS_CREATURE] == sizes


def test_a_player_with_hexproof_is_no_target_for_an_opponent():
    cards = {"Card": "{0} Instant: You and permanents you control gain hexproof from red until end of turn."}
    board = board_with("hand: Card; field: Ox | hand: Zap; mana: R", **cards).play("Card")
    assert board.play("Zap", seat=1).life == (20, 17)


@pytest.mark.parametrize(
    ("text", "kept"),
    [("You have no maximum hand size.", 9), ("Your maximum hand size is reduced by three.", 4)],
)
def test_the_maximum_hand_size_changes(text, kept):
    assert (
        len(board_with("field: Card; hand: 9 Island", Card=f"Enchantment: {text}").to(FIRST_MAIN).names(HAND))
        == kept
    )


def test_a_player_cannot_lose_and_skips_their_draw_step():
    board = board_with(
        "field: Card; life: 0",
        Card="Artifact: You can't lose the game and your opponents can't win the game. | Skip your draw "
        "step.",
    )
    assert board.to(FIRST_MAIN).to(FIRST_MAIN).names(HAND) == [] and not board.game.over


@pytest.mark.parametrize(
    ("text", "life"),
    [
        (
            "If a creature entering causes a triggered ability of a permanent you control to trigger, that "
            "ability triggers an additional time.",
            22,
        ),
        ("Creatures entering don't cause abilities to trigger.", 20),
    ],
)
def test_an_ability_triggers_twice_or_not_at_all(text, life):
    board = board_with(
        "field: Card; hand: Monk",
        Card=f"Artifact: {text}",
        Monk="{0} Creature 1/1: When ~ enters, you gain 1 life.",
    )
    assert board.play("Monk").life[0] == life


@pytest.mark.parametrize(
    "text", ["Take an extra turn after this one.", "Target opponent skips their next turn."]
)
def test_a_spell_gives_you_the_next_turn(text):
    board = board_with("hand: Card", Card=f"{{0}} Sorcery: {text}").play("Card")
    assert [board.to(FIRST_MAIN).game.active for _ in range(2)] == [0, 1]


def test_a_sorcery_adds_a_combat_and_a_main_phase():
    text = (
        "{0} Sorcery: Untap all creatures. After this main phase, there is an additional combat "
        "phase followed by an additional main phase."
    )
    board = board_with("hand: Card; field: Ogre", Card=text).attack("Ogre").to(SECOND_MAIN).play("Card")
    assert board.attack("Ogre").to(SECOND_MAIN).life[1] == 12 and board.game.turn == 3


def test_the_monarch_is_spoken_of():
    board = board_with(
        "hand: Card",
        Card="{0} Creature 1/1: When ~ enters, you become the monarch. | ~ gets +2/+2 as long as you're "
        "the monarch.",
    )
    assert board.play("Card").size("Card") == (3, 3)


def test_the_citys_blessing_comes_with_ten_permanents_and_stays():
    board = board_with(
        "field: Card, 8 Island; hand: Island, Doom",
        Card="Creature 1/1: Ascend | ~ gets +2/+2 as long as you have the city's blessing.",
    )
    assert board.size("Card") == (1, 1) and board.play("Island").play("Doom", "Island").size("Card") == (3, 3)


def test_the_initiative_leads_through_the_undercity_and_is_taken_by_combat_damage():
    board = board_with(
        "hand: Card | field: Ox", Card="{0} Enchantment: When ~ enters, you take the initiative."
    ).play("Card", "Plains")
    assert board.names(HAND) == ["Plains"]
    board.to(FIRST_MAIN).to(FIRST_MAIN, "Forge").to(FIRST_MAIN).attack("Ox").to(END_COMBAT, "Plains")
    assert (board.life[0], len(board.names(HAND, 1))) == (16, 3)


@pytest.mark.parametrize(
    ("sequel", "life", "cards"),
    [
        (
            "If damage is prevented this way, ~ deals that much damage to that source's controller.",
            (16, 20),
            0,
        ),
        ("You gain life equal to the damage prevented this way.", (20, 24), 0),
        ("Draw a card.", (20, 20), 1),
    ],
)
def test_only_a_sentence_about_the_prevented_damage_waits_for_it(sequel, life, cards):
    text = (
        f"{{0}} Instant: The next time a source of your choice would deal damage to you this turn, "
        f"prevent that damage. {sequel}"
    )
    board = board_with("field: Ogre | hand: Card", Card=text).play("Card", "Ogre", seat=1)
    assert len(board.names(HAND, 1)) == cards and board.attack("Ogre").to(END_COMBAT).life == life


def test_a_spells_own_damage_cannot_be_prevented_and_exiles_what_it_kills():
    text = (
        "{0} Instant: ~ deals 2 damage to target creature. The damage can't be prevented. | If a "
        "permanent dealt damage by ~ would die this turn, exile it instead."
    )
    board = board_with("hand: Card | field: Crab", Card=text, Crab="Creature 2/2: Absorb 1")
    assert board.play("Card").names(EXILE, 1) == ["Crab"]


def test_an_extra_combat_comes_only_after_the_first():
    text = (
        "Creature 1/1: Vigilance | Whenever ~ attacks, if it's the first combat phase of the turn, "
        "after this phase, there is an additional combat phase."
    )
    board = board_with("field: Card", Card=text).attack("Card").attack("Card").to(SECOND_MAIN)
    assert board.life[1] == 18


def test_an_opponents_extra_turn_is_skipped():
    cards = {
        "Card": "Enchantment: If an opponent would begin an extra turn, that player skips that turn instead.",
        "Warp": "{0} Sorcery: Take an extra turn after this one.",
    }
    assert board_with("hand: Warp | field: Card", **cards).play("Warp").to(FIRST_MAIN).game.active == 1


def test_what_follows_and_is_part_of_a_spells_prevention():
    text = "{0} Instant: If damage would be dealt to you this turn, prevent that damage and you gain 1 life."
    board = board_with("hand: Card, Zap; mana: R", Card=text).play("Card")
    assert board.life[0] == 20 and board.play("Zap", "you").life[0] == 21
