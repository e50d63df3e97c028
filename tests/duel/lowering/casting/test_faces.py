import pytest

from kg.cards.card import Card
from kg.duel.decision import PLAY
from kg.duel.places import END_STEP, EXILE, FIRST_MAIN, GRAVEYARD, HAND, LIBRARY
from kg.duel.traits import FLYING, IS_CREATURE
from tests.duel.lowering.text_board import face, text_board

BEAR = "{1}{G} Creature — Bear 2/2"


def board_of(card, zones, **more):
    return text_board(zones, Card=card, Bear=BEAR, **more)


def two_faced(layout, front, back, zones):
    """The card is called Card, or if it is split Card // Other."""
    return board_of(Card("Card // Other", (face("Card", front), face("Other", back)), layout), zones)


def take(board, label, *answers):
    option = next(option for option in board.game.decision.options if option.label(0).startswith(label))
    return board._take(option, answers, True)


def test_either_half_of_a_split_card_is_cast_and_both_with_fuse():
    halves = "{R} Instant: You gain 1 life. | Fuse", "{U} Sorcery: You gain 2 life. | Fuse"
    for label, life in (("Cast Other", 22), ("Cast Card // Other (fused)", 23)):
        board = take(two_faced("split", *halves, "hand: Card // Other; mana: RU"), label)
        assert board.life[0] == life and board.game.players[0].graveyard[0].mana_value == 2


def test_an_aftermath_half_is_cast_only_from_the_graveyard():
    board = two_faced(
        "split",
        "{R} Instant: Draw a card.",
        "{R} Sorcery: Aftermath | You gain 2 life.",
        "hand: Card // Other; mana: RR",
    )
    assert board.offered == ["Pass", "Cast Card"]
    assert take(take(board, "Cast Card"), "Cast Other").names(EXILE) == ["Card // Other"]


def test_a_creature_comes_back_from_its_adventure_but_an_omen_is_shuffled_away():
    board = two_faced("adventure", BEAR, "{G} Instant — Adventure: You gain 1 life.", "hand: Card; mana: GGG")
    assert take(board, "Cast Other").offered == ["Pass", "Cast Card"]
    assert board.play("Card").size("Card") == (2, 2)
    board = two_faced("adventure", BEAR, "{G} Instant — Omen: You gain 1 life.", "hand: Card; mana: G")
    assert take(board, "Cast Other").has("Card", LIBRARY)


def test_a_modal_card_is_played_as_either_face():
    board = two_faced("modal_dfc", "{G} Sorcery: You gain 1 life.", "Land: {T}: Add {G}.", "hand: 2 Card")
    assert [option.kind for option in board.game.decision.options[1:]] == [PLAY]
    assert take(board, "Play Other").play("Card").life[0] == 21


def test_a_permanent_transforms_and_keeps_its_mana_value():
    back = "Creature — Horror 4/4: When this creature transforms into Other, you gain 2 life."
    board = two_faced("transform", BEAR + ": {0}: Transform this creature.", back, "field: Card[+1/+1=1]")
    (horror,) = board.use("Card", resolve=False).use("Card").game.players[0].battlefield
    assert (horror.name, horror.power, horror.mana_value, board.life[0]) == ("Other", 5, 2, 22)


def test_a_saga_runs_through_its_chapters_and_is_sacrificed_or_returns_transformed():
    saga = "{G} Enchantment — Saga: I, II — You gain 1 life. | III — "
    board = board_of(saga + "You gain 5 life.", "hand: Card; mana: G").play("Card")
    lives = [board.to(FIRST_MAIN).life[0] for _ in range(4)]
    assert lives == [21, 22, 22, 27] and board.has("Card", GRAVEYARD)
    last = "Exile this Saga, then return it to the battlefield transformed under your control."
    board = two_faced("transform", saga + last, "Creature — Spirit 3/3", "field: Card[lore=2]")
    assert board.to(FIRST_MAIN).to(FIRST_MAIN).names() == ["Other"]


def test_disturb_and_craft_bring_the_back_face():
    assert two_faced(
        "transform", BEAR + ": Disturb {G}", "Creature — Spirit 1/1", "graveyard: Card; mana: G"
    ).offered[1:] == ["Cast Other with disturb"]
    board = two_faced(
        "transform",
        "{1} Artifact: Craft with creature {G}",
        "Artifact",
        "field: Card; graveyard: Bear; mana: G",
    )
    assert board.use("Card").names() == ["Forest", "Other"] and board.has("Bear", EXILE)


def test_a_werewolf_follows_day_and_night():
    board = two_faced(
        "transform", BEAR + ": Daybound", "Creature — Werewolf 4/4: Nightbound", "hand: Card; mana: GG"
    )
    assert "Card" in board.play("Card").to(FIRST_MAIN).names()
    assert "Other" in board.to(FIRST_MAIN).names()


def test_a_defeated_siege_is_cast_transformed():
    board = two_faced(
        "transform", "{G} Battle — Siege 2", "Creature — Beast 5/5", "hand: Card; mana: G; field: Bear"
    )
    assert "Other" in board.play("Card").attack("Bear", at="Card").to(END_STEP, "yes").names()


def test_a_room_has_only_its_unlocked_doors():
    doors = [f"{{G}} Enchantment — Room: When you unlock this door, you gain {life} life." for life in (1, 2)]
    board = take(two_faced("split", *doors, "hand: Card // Other; mana: GG"), "Cast Other")
    assert (board.life[0], board.names()[-1]) == (22, "Other")
    assert take(board, "{G}: Unlock Card").life[0] == 23 and board.offered == ["Pass"]


def test_a_prepared_creature_casts_a_copy_of_its_spell():
    board = two_faced(
        "prepare",
        BEAR + ": This creature enters prepared.",
        "{G} Sorcery: You gain 1 life.",
        "hand: Card; mana: GGGG",
    )
    assert take(board.play("Card"), "Cast Other").life[0] == 21 and board.offered == ["Pass"]


def test_a_class_gains_its_levels_in_order():
    card = (
        "{G} Enchantment — Class: {G}: Level 2 | When this Class becomes level 2, you gain 2 life. | {G}: "
        "Level 3 | "
        "Creatures you control get +1/+1."
    )
    board = board_of(card, "field: Card, Bear; mana: GGG").use("Card")
    assert (board.life[0], board.size("Bear")) == (22, (2, 2))
    assert board.use("Card").size("Bear") == (3, 3) and not board.can("Card")


def test_a_case_is_solved_at_your_end_step():
    card = (
        "{G} Enchantment — Case: To solve — You control a Bear. | Solved — Creatures you control get +1/+0."
    )
    board = board_of(card, "field: Card, Bear")
    assert [board.size("Bear"), board.to(END_STEP).size("Bear")] == [(2, 2), (3, 2)]


def test_a_leveler_has_what_its_level_says():
    card = BEAR + ": Level up {0} | LEVEL 1-1 | 3/3 | Flying | LEVEL 2+ | 5/5"
    board = board_of(card, "field: Card")
    seen = [(board.use("Card").size("Card"), bool(board.card("Card").keywords & FLYING)) for _ in range(2)]
    assert seen == [((3, 3), True), ((5, 5), False)]


@pytest.mark.parametrize(
    "card",
    [
        "{1} Artifact — Spacecraft 5/5: Station\n4+ | Flying",
        "{1} Artifact — Vehicle 5/5: Crew 3",
    ],
)
def test_creatures_make_a_vehicle_or_a_spacecraft_a_creature(card):
    built = Card("Card", (face("Card", card)._replace(text=card.partition(": ")[2]),))
    assert not board_of(built, "field: Card, Bear[tapped]").can("Card")
    board = board_of(built, "field: Card, 2 Bear")
    while not board.card("Card").types & IS_CREATURE:
        board.use("Card")
    assert all(bear.tapped for bear in board.cards("Bear"))
    assert board.attack("Card").to(END_STEP).life == (20, 15)


def test_a_saddled_mount_does_more():
    card = (
        "{G} Creature — Mount 1/1: Whenever this creature attacks while saddled, you gain 2 life. | Saddle 1"
    )
    assert board_of(card, "field: Card, Bear").attack("Card").life[0] == 20
    assert board_of(card, "field: Card, Bear").use("Card").attack("Card").life[0] == 22


@pytest.mark.parametrize(("keyword", "size"), [("Morph", 5), ("Megamorph", 6), ("Disguise", 5)])
def test_a_face_down_creature_is_a_secret_until_it_is_turned_up(keyword, size):
    card = f"{{9}} Creature — Beast 5/5: {keyword} {{G}} | When Card is turned face up, you gain 1 life."
    board = board_of(card, "hand: Card; mana: GGGG").play("Card")
    game, hidden = board.game, board.game.view(1).players[0].battlefield[-1]
    assert (hidden.name, hidden.power) == ("Face-down creature", 2)
    assert "Card" not in " ".join([*game.seen(1), *(line.text for line in game.lines(1))])
    assert game.redeal(1, 0, ["Island"] * 21).players[0].battlefield[-1].card.name == "Island"
    assert take(board, keyword).size("Card") == (size, size) and board.life[0] == 21


def test_a_manifested_creature_card_turns_up_for_its_mana_cost():
    board = board_of("{G} Sorcery: Manifest dread.", "hand: Card; mana: GGG; library: Bear, Forest").play(
        "Card", "Bear"
    )
    assert take(board, "{1}{G}: Turn").has("Bear") and board.has("Forest", GRAVEYARD)
    board = board_of(
        "{G} Sorcery: Cloak the top card of your library.", "hand: Card; mana: GGG; library: Forest"
    )
    assert board.play("Card").offered == ["Pass"] and board.names(HAND) == []
