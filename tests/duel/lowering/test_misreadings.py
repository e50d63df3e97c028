"""Lines that could be read so as to lose a clause without a sign."""

import pytest

from kg.duel.decision import CAST
from kg.duel.places import BATTLEFIELD, GRAVEYARD, HAND
from tests.duel.lowering.text_board import compiled, spell, text_board, unread


@pytest.mark.parametrize(
    "text",
    [
        "When enchanted creature dies, return this card to its owner's hand.",
        "When enchanted creature is put into a graveyard, return this card from your graveyard to your hand.",
    ],
)
def test_an_aura_comes_back_when_its_host_goes(text):
    board = text_board(
        "hand: Murder; field: Grizzly Bears, Card[on=Grizzly_Bears]; mana: BBB",
        Card=f"{{W}} Enchantment — Aura: Enchant creature | {text}",
    )
    assert board.play("Murder").names(HAND) == ["Card"]


def test_a_zone_after_two_cards_is_that_of_both():
    board = text_board(
        "graveyard: Card, Grizzly Bears; mana: W",
        Card="{W} Creature 1/1: {W}: Return this card and up to one other target creature card from your "
        "graveyard to the battlefield.",
    )
    assert board.use("Card", "Grizzly Bears").names(GRAVEYARD) == []


def test_an_adjective_is_not_shared_by_kinds_that_each_have_their_noun():
    board = text_board(
        "hand: Relic, Grizzly Bears; field: Card; mana: GG",
        Card="{3} Artifact: You may cast colorless spells and artifact spells as though they had flash.",
        Relic="{G} Artifact",
        active=1,
    )
    assert board.can("Relic")
    assert not board.can("Grizzly Bears")


def test_equip_is_an_ability_that_other_cards_know_by_name():
    board = text_board(
        "field: Card, Blade, Grizzly Bears; mana: W",
        Card="{W} Enchantment: Equip abilities you activate cost {1} less to activate.",
        Blade="{1} Artifact — Equipment: Equip {2}",
    )
    assert board.use("Blade").card("Blade").attached == board.card("Grizzly Bears").id


@pytest.mark.parametrize(("field", "is_offered"), [("Grizzly Bears", False), ("Hero", True)])
def test_a_legendary_sorcery_needs_a_legend(field, is_offered):
    board = text_board(
        f"hand: Card; field: {field}; mana: W",
        Card="{W} Legendary Sorcery: Draw a card.",
        Hero="{W} Legendary Creature 1/1",
    )
    assert bool(board.can("Card", CAST)) == is_offered


def test_a_spell_can_change_colour():
    board = spell(
        "Target spell or permanent becomes red until end of turn.", "hand: Grizzly Bears; field: 2 Forest"
    )
    board.play("Grizzly Bears", resolve=False).play("Card", "Grizzly Bears")
    assert board.card("Grizzly Bears", BATTLEFIELD).colours == compiled("{R} Instant").definition.colours


@pytest.mark.parametrize(
    "written",
    [
        "Land: {T}: Add {U}. Spend this mana only to cast an enchantment spell or unlock a door.",
        "Sorcery: Draw a card for each counter among players and permanents.",
        "Artifact: {T}: An opponent gains control of ~ at the beginning of the next end step.",
        "Instant: Tap target land. Exile ~. If you control a Plains, instead exile those cards.",
    ],
)
def test_what_would_lose_a_clause_is_unread(written):
    assert unread(written)


@pytest.mark.parametrize(
    ("top", "life", "field"), [("Ornithopter", 20, "Saproling"), ("Forest", 20, "Forest"), ("Shock", 22, "")]
)
def test_each_of_several_tests_of_one_card_stands_alone(top, life, field):
    board = spell(
        "Reveal the top card of your library. If it's a creature card, create a 1/1 green Saproling creature "
        "token. If it's a land card, put that card onto the battlefield. If it's an instant card, you gain "
        "2 life.",
        f"library: {top}",
    ).play("Card")
    assert (board.life[0], "".join(name for name in board.names() if name != "Plains")) == (life, field)


def test_otherwise_does_not_speak_of_what_the_condition_would_have_made():
    text = (
        "Reveal the top card of your library. If it's a land card, create a Treasure token. Otherwise, put "
        "it into your hand."
    )
    assert spell(text, "library: Shock").play("Card").names(HAND) == ["Shock"]


@pytest.mark.parametrize(("answer", "buried"), [("yes", ["Card", "Shock"]), ("no", ["Card"])])
def test_otherwise_goes_with_the_nearest_condition(answer, buried):
    text = (
        "You may pay {1}. If you do, reveal the top card of your library. If it's a land card, put it into "
        "your hand. Otherwise, put it into your graveyard."
    )
    assert spell(text, "library: Shock").play("Card", answer).names(GRAVEYARD) == buried


def test_a_pronoun_within_a_sentence_does_not_tie_it_to_the_condition_before():
    text = "If you control an Island, draw a card. Each opponent discards their hand."
    assert spell(text, "| hand: Shock").play("Card").names(HAND, 1) == []


def test_nobody_is_punished_for_declining_what_was_never_offered():
    text = (
        "If you control an Island, each opponent may discard a card. For each opponent who doesn't, that "
        "player loses 2 life."
    )
    assert spell(text).play("Card").life == (20, 20)


@pytest.mark.parametrize(
    "text",
    [
        "Whenever you attack, other creatures you control get +2/+2 until end of turn.",
        "Whenever ~ attacks, tap all creatures. Other creatures you control get +2/+2 until end of turn.",
        "Whenever ~ attacks, tap target creature. Other Bears you control get +2/+2 until end of turn.",
    ],
)
def test_other_is_other_than_the_source_where_no_such_one_was_picked_out(text):
    board = text_board("field: Card, Grizzly Bears", Card=f"{{1}} Creature — Bear 1/1: {text}")
    board.attack("Card", "Grizzly Bears", answers=["Grizzly Bears"] * ("target" in text))
    assert (board.size("Card"), board.size("Grizzly Bears")) == ((1, 1), (4, 4))


def test_a_permanent_becomes_a_copy_of_what_came_before_it():
    card = "{1} Creature 1/1: Whenever a Bear enters, ~ becomes a copy of it until end of turn."
    board = text_board("field: Card; hand: Grizzly Bears; mana: GG", Card=card)
    assert len(board.play("Grizzly Bears").cards("Grizzly Bears")) == 2


def test_a_card_triggers_from_its_graveyard_whatever_the_trigger_names():
    card = "{1} Creature 1/1: Whenever a Bear enters, if ~ is in your graveyard, you gain 1 life."
    assert text_board("graveyard: Card; hand: Grizzly Bears; mana: GG", Card=card).play(
        "Grizzly Bears"
    ).life == (21, 20)


def test_new_targets_are_for_the_copies_of_either_sentence():
    text = (
        "Copy target instant spell. If you control an Island, copy that spell twice instead. You may "
        "choose new targets for the copies."
    )
    board = spell(text, "hand: Shock; field: Mountain").play("Shock", "opponent", resolve=False)
    assert board.play("Card", "you").life == (18, 18)


@pytest.mark.parametrize(("life", "can"), [(5, True), (6, False)])
def test_any_opponent_s_life_total_is_tested_and_nobody_is_chosen(life, can):
    card = "{2} Artifact: ~ costs {2} less to cast if an opponent's life total is 5 or less."
    assert bool(text_board(f"hand: Card | | life: {life}", Card=card).can("Card")) == can


@pytest.mark.parametrize("earlier", [0, 1])
def test_a_permanent_does_not_count_its_own_spell_as_another(earlier):
    board = text_board(
        "hand: Card, Salve; mana: WW",
        Card="{W} Creature 1/1: This creature enters with a +1/+1 counter on it for each other spell cast "
        "this turn. | When this creature enters, you gain 5 life if you've cast another white spell this "
        "turn.",
        Salve="{W} Instant: You gain 1 life.",
    )
    if earlier:
        board.play("Salve")
    assert board.play("Card").card("Card").power == 1 + earlier
    assert board.life[0] == 20 + 6 * earlier


def test_a_second_kind_after_that_is_stays_within_the_description():
    board = text_board(
        "field: Card, Knight | field: Rival",
        Card="{W} Enchantment: Each creature you control that's a Soldier or a Knight gets +1/+1.",
        Knight="{W} Creature — Knight 1/1",
        Rival="{W} Creature — Knight 1/1",
    )
    assert (board.size("Knight"), board.size("Rival")) == ((2, 2), (1, 1))


@pytest.mark.parametrize(
    "text",
    [
        "Exile target creature that's attacking you or a planeswalker you control.",
        "Counter target spell that targets you or a planeswalker you control.",
    ],
)
def test_what_is_attacked_or_targeted_is_not_itself_the_target(text):
    assert not spell(text, "field: Walker", Walker="{W} Planeswalker 3").can("Card")


@pytest.mark.parametrize(("kinds", "is_offered"), [("or an artifact", True), ("or artifact", False)])
def test_another_reaches_only_as_far_as_the_next_article(kinds, is_offered):
    board = text_board(
        "field: Card; mana: W",
        Card=f"{{W}} Artifact Creature 1/1: {{W}}, Sacrifice another creature {kinds}: You gain 1 life.",
    )
    assert bool(board.can("Card")) == is_offered


def test_the_chosen_cards_are_not_what_was_sacrificed_since():
    board = text_board(
        "hand: Card; field: Grizzly Bears; graveyard: 2 Elk; mana: W",
        Card="{W} Sorcery: Choose two target creature cards in your graveyard. Sacrifice a creature. If "
        "you do, return the chosen cards to the battlefield tapped.",
        Elk="{G} Creature 3/3",
    )
    assert len(board.play("Card").cards("Elk")) == 2


def test_a_resolving_spell_is_not_looked_for_in_the_graveyard():
    board = spell(
        "You may exile this spell and a creature card from your graveyard. If you do, you gain 3 life.",
        "graveyard: Grizzly Bears",
    )
    assert board.play("Card", "yes").life[0] == 23
    assert board.names(GRAVEYARD) == []


def test_a_token_knows_the_name_of_the_card_that_made_it():
    board = spell(
        'Create a 1/1 green Wolf creature token with "This token gets +1/+1 for each card named Card in your '
        'graveyard."'
    )
    assert [each.power for each in board.play("Card").game.permanents if each.has_subtype("Wolf")] == [2]
