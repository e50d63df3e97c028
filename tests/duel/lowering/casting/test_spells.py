import pytest

from kg.duel.decision import PLAY
from kg.duel.places import END_STEP, EXILE, FIRST_MAIN, GRAVEYARD, HAND, UPKEEP
from tests.duel.lowering.text_board import text_board

MODES = " | • You gain 1 life. | • You gain 2 life. | • Destroy target creature."


def board_of(card, zones, **more):
    cards = {"Bear": "{1}{G} Creature — Bear 2/2", "Zap": "{R} Instant: Zap deals 1 damage to any target."}
    return text_board(zones, Card=card, **cards, **more)


@pytest.mark.parametrize(
    ("opening", "ways"),
    [
        ("Choose one —", 3),
        ("Choose two —", 3),
        ("Choose one or more —", 7),
        ("Choose two. You may choose the same mode more than once.", 6),
        ("Choose one. If you control a Bear as you cast this spell, you may choose two instead.", 6),
        ("Choose one. If you control a Wizard as you cast this spell, you may choose two instead.", 3),
        ("Escalate {1} | Choose one or more —", 6),
        ("Entwine {1} | Choose one —", 4),
    ],
)
def test_the_ways_to_choose_modes(opening, ways):
    board = board_of("{G} Instant: " + opening + MODES, "hand: Card; mana: GG; field: Bear")
    board.game.apply(board.can("Card")[0])
    assert len(board.offered) == ways


def test_a_mode_that_is_chosen_twice_has_a_target_each_time():
    card = "{G} Instant: Choose two. You may choose the same mode more than once." + MODES
    assert (
        board_of(card, "hand: Card; mana: G | field: Bear, Bear[tapped]")
        .play("Card", 5, "Bear", "Bear")
        .game.stack
        == []
    )
    board = board_of(card, "hand: Card; mana: G | field: Bear, Elf", Elf="{G} Creature — Elf 1/1")
    assert board.play("Card", 5, "Bear", "Elf").names(seat=1) == []


@pytest.mark.parametrize(
    "text",
    [
        "Spree | + {1} — You gain 1 life. | + {2} — You gain 2 life. | + {3} — You gain 4 life.",
        "Tiered | • Fire — {0} — You gain 1 life. | • Fira — {2} — You gain 2 life. | • Firaga — {5} — You "
        "gain 4 life.",
    ],
)
def test_a_mode_can_have_a_price(text):
    board = board_of("{G} Instant: " + text, "hand: Card; mana: GGG")
    assert board.play("Card", "2 life").life[0] == 22
    assert all(land.tapped for land in board.cards("Forest"))


def test_a_mode_that_was_chosen_this_turn_is_not_offered_until_the_next():
    card = "{G} Artifact: {0}: Choose one that hasn't been chosen this turn —" + MODES
    board = board_of(card, "field: Card").use("Card", 0).use("Card")
    assert board.life[0] == 23 and not board.can("Card") and board.to(UPKEEP).can("Card")


def test_damage_and_counters_are_divided_as_the_spell_is_cast():
    card = "{R} Instant: Card deals 3 damage divided as you choose among one or two targets."
    board = board_of(card, "hand: Card; mana: R | field: Bear").play("Card", "Bear", "opponent", 2)
    assert board.life == (20, 19) and not board.has("Bear")
    card = "{G} Instant: Distribute two +1/+1 counters among one or two target creatures."
    assert board_of(card, "hand: Card; mana: G; field: Bear").play("Card").size("Bear") == (4, 4)


def test_another_target_must_be_there_to_be_chosen():
    card = "{G} Instant: Target creature fights another target creature."
    assert not board_of(card, "hand: Card; mana: G; field: Bear").can("Card")


def test_a_counterspell_can_be_paid_off_or_exile_its_spell():
    card = (
        "{U} Instant: Counter target spell unless its controller pays {1}. If that spell is countered this "
        "way, "
        "exile it instead of putting it into its owner's graveyard."
    )
    for answer, zone in (("yes", "battlefield"), ("no", EXILE)):
        board = board_of(card, "hand: Bear; mana: GGG | hand: Card; mana: U").play("Bear", resolve=False)
        assert board.play("Card", answer, seat=1).has("Bear", zone)


def test_an_ability_on_the_stack_can_be_countered_or_copied():
    well = "{1} Artifact: {T}: You gain 2 life."
    for text, life in (
        ("Counter target activated or triggered ability.", 20),
        ("Copy target activated ability you control.", 24),
    ):
        board = board_of("{U} Instant: " + text, "hand: Card; field: Well; mana: U", Well=well)
        assert not board.can("Card")
        assert board.use("Well", resolve=False).play("Card").life[0] == life


def test_a_copy_may_have_a_new_target_and_triggers_magecraft():
    card = "{U} Instant: Copy target instant or sorcery spell. You may choose new targets for the copy."
    mage = "{W} Enchantment: Whenever you cast or copy an instant or sorcery spell, you gain 1 life."
    board = board_of(card, "hand: Zap, Card; mana: RU; field: Mage", Mage=mage).play(
        "Zap", "opponent", resolve=False
    )
    assert board.play("Card", "you").life == (22, 19)


def test_a_target_can_be_changed():
    card = "{U} Instant: Change the target of target spell with a single target."
    board = board_of(card, "hand: Zap; mana: R | hand: Card; mana: U").play("Zap", "opponent", resolve=False)
    assert board.play("Card", seat=1).life == (19, 20)


def test_nothing_can_answer_split_second():
    board = board_of(
        "{G} Instant: Split second | You gain 1 life.", "hand: Card; mana: G | hand: Zap; mana: R"
    )
    assert not board.play("Card", resolve=False).can("Zap", seat=1)


@pytest.mark.parametrize(
    ("leave", "turns"),
    [
        ("You may play that card this turn.", [True, False, False]),
        ("Until the end of your next turn, you may play that card.", [True, True, False]),
        ("You may play that card until your next end step.", [True, False, False]),
        ("You may play that card for as long as it remains exiled.", [True, True, True]),
    ],
)
def test_an_exiled_card_may_be_played_for_a_while(leave, turns):
    board = board_of(
        f"{{R}} Sorcery: Exile the top card of your library. {leave}",
        "hand: Card; mana: R; library: Forest, 9 Zap",
    )
    board.play("Card")
    for allowed in turns:
        assert bool(board.can("Forest", PLAY)) == allowed
        board.to(FIRST_MAIN).to(FIRST_MAIN)


def test_leave_to_cast_is_no_leave_to_play_a_land():
    card = "{R} Sorcery: Exile the top card of your library. Until end of turn, you may cast that card."
    assert not board_of(card, "hand: Card; mana: R; library: Forest").play("Card").can("Forest")


def test_a_card_is_cast_for_free_as_a_spell_resolves():
    card = (
        "{R} Instant: You may cast a creature spell with mana value 2 or less from your hand without "
        "paying its mana cost."
    )
    assert board_of(card, "hand: Card, Bear, Zap; mana: R").play("Card", "Bear").has("Bear")
    card = (
        "{R} Instant: Exile target card from your graveyard. You may cast it without paying its mana "
        "cost. If you don't, you gain 3 life."
    )
    assert board_of(card, "hand: Card; graveyard: Bear; mana: R").play("Card", "no").life[0] == 23
    card = (
        "{R} Instant: Exile target card from your graveyard. Copy it. You may cast the copy without "
        "paying its mana cost."
    )
    board = board_of(card, "hand: Card; graveyard: Zap; mana: R").play("Card", "yes", "opponent")
    assert board.life == (20, 19) and board.has("Zap", EXILE)


def test_a_card_gains_flashback():
    card = (
        "{R} Instant: Target instant card in your graveyard gains flashback until end of turn. The "
        "flashback cost "
        "is equal to its mana cost."
    )
    assert (
        board_of(card, "hand: Card; graveyard: Zap; mana: RR")
        .play("Card")
        .play("Zap", "opponent")
        .has("Zap", EXILE)
    )


def test_an_airbent_card_costs_two():
    board = board_of("{W} Instant: Airbend target creature.", "hand: Card; field: Bear; mana: WWW").play(
        "Card"
    )
    assert board.play("Bear").has("Bear")


def enchantment(text, zones, **position):
    return board_of("{W} Enchantment: " + text, zones, **position)


def test_lands_can_be_played_from_the_graveyard_and_more_than_once():
    text = "You may play an additional land on each of your turns. | You may play lands from your graveyard."
    board = enchantment(text, "field: Card; graveyard: 3 Forest, Bear").play("Forest").play("Forest")
    assert not board.can("Forest") and not board.can("Bear")


def test_the_top_of_the_library_can_be_seen_and_cast():
    text = (
        "You may look at the top card of your library any time. | You may cast creature spells from "
        "the top of your library."
    )
    board = enchantment(text, "field: Card; library: Bear, Zap; mana: GGR").play("Bear")
    assert not board.can("Zap")
    assert [[card.name for _, card in board.game.view(seat).players[0].library] for seat in (0, 1)] == [
        ["Zap"],
        [],
    ]


def test_a_permission_for_once_a_turn_is_used_up():
    text = "Once during each of your turns, you may cast a creature spell from your graveyard."
    board = enchantment(text, "field: Card; graveyard: 2 Bear; mana: GGGG").play("Bear")
    assert not board.can("Bear") and board.to(FIRST_MAIN).to(FIRST_MAIN).can("Bear")


@pytest.mark.parametrize(
    ("text", "zones"),
    [
        ("You may cast spells from your hand without paying their mana costs.", ""),
        ("The first creature spell you cast each turn costs {1} less to cast.", "mana: G"),
        ("Creature spells you cast have affinity for enchantments.", "mana: G"),
    ],
)
def test_a_rule_makes_a_spell_cheaper(text, zones):
    assert enchantment(text, f"hand: Bear; field: Card; {zones}").play("Bear").has("Bear")
    assert not enchantment(text, f"hand: Bear; {zones} | field: Card").can("Bear")


def test_a_rule_for_the_next_spell_is_used_up():
    card = "{G} Instant: The next creature spell you cast this turn costs {1} less to cast."
    assert not board_of(card, "hand: Card, 2 Bear; mana: GGG").play("Card").play("Bear").can("Bear")


def test_spells_can_be_given_flash():
    text = "You may cast creature spells as though they had flash."
    assert enchantment(text, "hand: Bear; mana: GG; field: Card", step=END_STEP).can("Bear")
    card = (
        "{G} Creature — Elf 1/1: You may cast this spell as though it had flash if you pay {2} more "
        "to cast it."
    )
    assert [
        bool(board_of(card, f"hand: Card; mana: {mana}", step=END_STEP).can("Card")) for mana in ("GG", "GGG")
    ] == [False, True]


@pytest.mark.parametrize(
    "text",
    [
        "Your opponents can't cast spells during your turn.",
        "Each opponent can cast spells only any time they could cast a sorcery.",
    ],
)
def test_an_opponent_is_kept_from_casting_on_your_turn(text):
    board = enchantment(text, "field: Card | hand: Zap; mana: R")
    assert not board.can("Zap", seat=1) and board.to(FIRST_MAIN).can("Zap", seat=1)


def test_spells_can_be_limited_to_one_a_turn_or_banned_for_a_turn():
    board = enchantment(
        "Each player can't cast more than one spell each turn.", "field: Card; hand: 2 Zap; mana: RR"
    )
    assert not board.play("Zap", "opponent").can("Zap")
    board = board_of(
        "{W} Instant: Target player can't cast spells this turn.", "hand: Card; mana: W | hand: Zap; mana: R"
    )
    assert not board.play("Card", "opponent").can("Zap", seat=1) and board.to(UPKEEP).can("Zap", seat=1)


def test_a_ban_on_abilities_covers_mana_unless_it_says_not():
    mox = "{0} Artifact: {T}: Add {R}."
    for more, casts in (("", False), (" unless they're mana abilities", True)):
        text = f"Activated abilities of artifacts can't be activated{more}."
        assert bool(enchantment(text, "field: Card, Mox; hand: Zap", Mox=mox).can("Zap")) == casts


def test_abilities_can_cost_less_and_be_quicker():
    well = "{1} Artifact: {3}: You gain 2 life."
    text = "Activated abilities of artifacts you control cost {2} less to activate."
    assert enchantment(text, "field: Card, Well; mana: W", Well=well).use("Well").life[0] == 22
    walker = (
        "{W} Planeswalker — Ajani 3: You may activate its loyalty abilities any time you could cast "
        "an instant. | +1: Draw a card."
    )
    assert board_of(walker.replace("its", "Card's"), "field: Card", step=END_STEP).use("Card").names(
        HAND
    ) == ["Plains"]


def test_a_spell_can_be_limited_to_a_part_of_the_turn():
    card = "{G} Instant: Cast this spell only during your end step. | You gain 1 life."
    board = board_of(card, "hand: Card; mana: G")
    assert not board.can("Card") and board.to(END_STEP).play("Card").has("Card", GRAVEYARD)
