"""Constructs that one or two much played cards need."""

import pytest

from kg.duel.decision import ACTIVATE
from kg.duel.places import END_COMBAT, EXILE, GRAVEYARD, HAND, UPKEEP
from kg.duel.traits import HASTE
from tests.duel.lowering.text_board import spell, text_board


def test_a_spell_is_deflected_only_to_a_legal_target():
    card = "{1} Creature 0/4: {0}: Change a target of target spell or ability to ~."
    line = "field: Card, Grizzly Bears | hand: Shock, Lava Spike; mana: R"
    board = text_board(line, Card=card, active=1).play("Shock", "Grizzly Bears", seat=1, resolve=False)
    assert (board.use("Card").card("Card").damage, board.has("Grizzly Bears")) == (2, True)
    board = text_board(line, Card=card, active=1).play("Lava Spike", "you", seat=1, resolve=False)
    assert board.use("Card").life == (17, 20)


@pytest.mark.parametrize("land", ["Azorius Guildgate", "Hallowed Fountain", "Port Town"])
def test_lands_enter_untapped(land):
    board = text_board(
        f"field: Card; hand: {land}", Card="{1} Enchantment: Lands you control enter untapped."
    )
    assert not board.play(land).card(land).tapped


def test_a_new_creature_taps_as_though_it_had_haste_and_still_cannot_attack():
    board = text_board(
        "field: Card, Llanowar Elves[new]; hand: Giant Growth",
        Card="{1} Enchantment: You may activate abilities of creatures you control as though those "
        "creatures had haste.",
    )
    assert board.can("Giant Growth")
    with pytest.raises(AssertionError, match="no attack"):
        board.attack("Llanowar Elves")


def test_a_cycled_card_counts_once():
    card = "{4} Creature 4/4: ~ costs {2} less to cast for each card you've cycled or discarded this turn."
    board = text_board("hand: Card, 2 Ring", Card=card, Ring="{9} Artifact: Cycling {0}")
    assert not board.use("Ring").can("Card")
    assert board.use("Ring").can("Card")


def test_annihilator_x():
    board = text_board(
        "field: Card[+1/+1=2] | field: 2 Forest",
        Card="{9} Creature 1/1: ~ has annihilator X, where X is the number of +1/+1 counters on it.",
    )
    assert board.attack("Card").names(GRAVEYARD, 1) == ["Forest", "Forest"]


def test_a_creature_by_its_size():
    board = spell("Destroy target 1/1 creature.", "| field: Grizzly Bears, Llanowar Elves, Ornithopter")
    assert board.play("Card").names(GRAVEYARD, 1) == ["Llanowar Elves"]


def test_a_creature_by_its_total_size():
    board = spell(
        "Destroy all creatures with total power and toughness 3 or less.", "field: Grizzly Bears, Ornithopter"
    )
    assert board.play("Card").names(GRAVEYARD) == ["Card", "Ornithopter"]


def test_a_power_less_than_its_own():
    board = text_board(
        "field: Card | field: Grizzly Bears, Llanowar Elves",
        Card="{1} Creature 2/2: {T}: Destroy target creature with power less than ~'s.",
    )
    assert board.use("Card").names(GRAVEYARD, 1) == ["Llanowar Elves"]


def test_the_difference_between_power_and_toughness():
    text = "Tap target creature. You gain X life, where X is the difference between its power and toughness."
    assert spell(text, "field: Ornithopter").play("Card").life == (22, 20)


def test_completing_a_dungeon():
    board = text_board(
        "field: Card",
        Card="{1} Enchantment: {0}: Venture into the dungeon. | Whenever you complete a dungeon, you gain "
        "9 life.",
    )
    board.use("Card", "Tomb").use("Card", "Oubliette")
    assert board.life == (19, 19)
    assert board.use("Card").life == (28, 19)


def test_modes_that_each_forbid_an_x_of_0():
    card = "{1} Artifact: {X}: Choose one —\n• You gain X life. X can't be 0.\n• Draw X cards. X can't be 0."
    assert not text_board("field: Card", Card=card).can("Card", ACTIVATE)
    assert text_board("field: Card; mana: W", Card=card).use("Card", 0).life == (21, 20)


def test_modes_of_a_reflexive_ability():
    board = text_board(
        "field: Card, Ornithopter",
        Card="{1} Artifact: {T}: You may sacrifice a creature. When you do, choose one —\n• You gain 1 "
        "life.\n• ~ deals 2 damage to target opponent.",
    )
    assert board.use("Card", "yes", 1).life == (20, 18)


@pytest.mark.parametrize(
    ("text", "cascades"),
    [
        ("{0}: As you cast spells from your hand this turn, they gain cascade.", 1),
        ('{0}: Scry 0. | Spells you cast from your hand have "Cascade, cascade."', 2),
    ],
)
def test_spells_are_given_cascade(text, cascades):
    board = text_board(
        "field: Card; hand: Grizzly Bears; library: 3 Ornithopter; mana: GG", Card=f"{{1}} Artifact: {text}"
    )
    assert len(board.use("Card").play("Grizzly Bears", *["yes"] * cascades).cards("Ornithopter")) == cascades


def test_doing_the_same_for_other_cards():
    text = (
        "Return all land cards from your graveyard to the battlefield, then do the same for artifact cards."
    )
    assert spell(text, "graveyard: Forest, Ornithopter, Shock").play("Card").names(GRAVEYARD) == [
        "Card",
        "Shock",
    ]


@pytest.mark.parametrize(
    "how", [" tapped and attacking that opponent.", ". It enters tapped and attacking that player."]
)
def test_a_card_enters_attacking_the_same_player(how):
    board = text_board(
        "field: Card; hand: Grizzly Bears | | ",
        Card="{1} Creature 1/1: Whenever ~ attacks an opponent, put a creature card from your hand onto the "
        f"battlefield{how}",
    )
    assert board.attack("Card", at="third").to(END_COMBAT).life == (20, 20, 17)


def test_what_you_own_and_an_opponent_controls():
    text = (
        "Target opponent gains control of target creature. You gain 1 life for each permanent you own that "
        "your opponents control."
    )
    assert spell(text, "field: Ornithopter | field: Forest").play("Card").life == (21, 20)


def test_every_land_type():
    board = text_board(
        "field: Card, Plains; hand: Shock",
        Card="{1} Enchantment: Lands you control are every land type in addition to their other types.",
    )
    assert board.can("Shock")
    assert board.card("Plains").has_subtype("Gate")


def test_cards_that_all_players_mill_at_once_are_counted_together():
    board = spell(
        "Each player mills two cards.",
        "field: Moth; library: Shock, 3 Forest | library: 2 Shock",
        Moth="{1} Artifact: Whenever one or more nonland cards are milled, you gain X life and draw a "
        "card, where X is the number of nonland cards milled this way.",
    )
    assert (board.play("Card").life, board.names(HAND)) == ((23, 20), ["Forest"])


@pytest.mark.parametrize(
    ("card", "answers", "life", "hand"),
    [("Shock", ("opponent",) * 2, 16, []), ("Ornithopter", (), 20, ["Plains"])],
)
def test_a_copy_that_may_not_be_made(card, answers, life, hand):
    board = text_board(
        f"field: Card; hand: {card}; mana: R",
        Card="{1} Enchantment: Whenever you cast a spell, copy that spell if it targets a permanent or "
        "player, and you may choose new targets for the copy. If you don't copy a spell this way, draw a "
        "card.",
    )
    assert (board.play(card, *answers).life[1], board.names(HAND)) == (life, hand)


def test_the_copy_of_a_creature_spell_gains_haste():
    board = spell("Copy target creature spell you control. The copy gains haste.", "hand: Ornithopter")
    board.play("Ornithopter", resolve=False).play("Card")
    assert [bool(each.keywords & HASTE) for each in board.cards("Ornithopter")] == [True, False]


def test_the_mimeoplasm():
    board = text_board("hand: The Mimeoplasm; graveyard: Ornithopter; mana: BGUUU | graveyard: Grizzly Bears")
    assert board.play("The Mimeoplasm", "yes", "Ornithopter").size("Ornithopter") == (2, 4)
    assert board.names(EXILE, 1) == ["Grizzly Bears"]


def test_so_much_mana_of_one_colour_or_the_other():
    line = "field: Card, 2 Ornithopter; hand: Grizzly Bears, Gold"
    board = text_board(
        line,
        Card="{1} Artifact: {T}: Add X {G} or X {W}, where X is the number of creatures you control.",
        Gold="{G}{W} Artifact",
    )
    assert (bool(board.can("Grizzly Bears")), board.can("Gold")) == (True, [])


def test_no_drawing_and_no_life():
    board = spell(
        "Draw a card. You gain 1 life.",
        "field: Aria",
        Aria="{1} Enchantment: Players can't draw cards or gain life.",
    )
    assert (board.play("Card").life, board.names(HAND)) == ((20, 20), [])


def test_hexproof_from_its_own_colours():
    board = text_board(
        "hand: Giant Growth, Murder; mana: GBBB | field: Card",
        Card="{G} Creature 1/1: Each creature you control has hexproof from each of its colors.",
    )
    assert (board.can("Giant Growth"), bool(board.can("Murder"))) == ([], True)


@pytest.mark.parametrize(("held", "can"), [("", False), (", Grizzly Bears", True)])
def test_beholding_several(held, can):
    card = "{0} Sorcery: As an additional cost to cast ~, behold two Bears. | You gain 1 life."
    board = text_board(f"hand: Card{held}; field: Grizzly Bears", Card=card)
    assert bool(board.can("Card")) == can
    assert not can or board.game.is_public(board.play("Card").card("Grizzly Bears", HAND))


def test_only_creatures_from_a_graveyard_are_copied():
    board = spell(
        "Return target creature card from your graveyard to the battlefield.",
        "field: Seer; graveyard: Grizzly Bears; hand: Ornithopter",
        Seer="{1} Enchantment: Whenever one or more nontoken creatures you control enter, if they entered "
        "or were cast from a graveyard, create a token that's a copy of one of them.",
    )
    board.play("Ornithopter").play("Card")
    assert (len(board.cards("Ornithopter")), len(board.cards("Grizzly Bears"))) == (1, 2)


def test_equipping_once_a_turn():
    card = "{1} Artifact — Equipment: Equip—Pay 1 life. Activate only once each turn."
    assert (
        not text_board("field: Card, Ornithopter, Grizzly Bears", Card=card)
        .use("Card", "Ornithopter")
        .can("Card")
    )


def test_expending():
    card = "{1} Enchantment: Whenever you expend 4, you gain 1 life."
    board = text_board("field: Card; hand: 3 Grizzly Bears; mana: GGGGGG", Card=card)
    assert [board.play("Grizzly Bears").life[0] for _ in range(3)] == [20, 21, 21]


def test_vanishing():
    board = text_board("hand: Card", Card="{0} Creature 3/3: Vanishing 2").play("Card")
    assert [board.to(UPKEEP).has("Card") for _ in range(4)] == [True, True, True, False]


def test_devour():
    board = text_board("hand: Card; field: Ornithopter, Grizzly Bears", Card="{0} Creature 1/1: Devour 2")
    assert board.play("Card", "Ornithopter", "Grizzly Bears").size("Card") == (5, 5)


def test_awaken():
    board = text_board("hand: Card; mana: WW", Card="{W} Sorcery: You gain 1 life. | Awaken 3—{1}{W}")
    (awakened,) = [each for each in board.can("Card") if each.way.name == "awaken"]
    assert (board.play("Card", way=awakened.index).size("Plains"), board.life) == ((3, 3), (21, 20))


def test_a_permanent_brings_day_and_a_spell_night():
    card = (
        "{0} Artifact: If it's neither day nor night, it becomes day as ~ enters. | {0}: If it's day, "
        "it becomes night."
    )
    board = text_board("hand: 2 Card", Card=card).play("Card")
    assert board.game.daytime == "day"
    assert board.use("Card").play("Card").game.daytime == "night"
