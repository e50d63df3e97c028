import random
from array import array

import pytest

from kg.bot.network.cards import buried, held
from kg.bot.network.encoding import FEATURES, encode
from kg.bot.network.layout import MOST
from kg.duel.definition import UNKNOWN, Definition
from kg.duel.game import Game
from kg.duel.objects import EVERY_SEAT
from kg.duel.places import BLOCKERS, HAND, SEATS, SECOND_MAIN
from kg.duel.position import Position
from kg.duel.sets.registry import card_set, set_codes
from kg.duel.traits import FLYING, IS_PERMANENT
from tests.duel.board import Board
from tests.duel.random_games import play_out, random_deck


def seen(game, seat=0):
    return dict(zip(FEATURES, array("H", encode(game, seat)), strict=True))


def test_each_feature_has_its_own_name():
    assert len(set(FEATURES)) == len(FEATURES)


@pytest.mark.parametrize("seed", range(4))
def test_no_hidden_card_changes_the_encoding_at_any_point_of_a_game(seed):
    rng = random.Random(seed)
    other_cards = random_deck(rng) * 2

    def watch(game):
        seat = game.decision.seat
        assert encode(game.redeal(seat, rng.randrange(1000), other_cards), seat) == encode(game, seat)

    play_out(Game.new([random_deck(rng), random_deck(rng)], seed), rng, watch)


def test_a_card_in_the_opponents_hand_counts_only_for_them_until_it_is_shown():
    spell, land = (Board(f"mana: B | hand: {card}; mana: BB") for card in ("Last Gasp", "Swamp"))
    assert seen(spell.game) == seen(land.game)
    assert seen(spell.game, 1) != seen(land.game, 1)
    spell.card("Last Gasp", HAND).known = EVERY_SEAT
    assert (seen(spell.game)["their spells shown"], seen(spell.game)["their mana shown"]) == (1, 2)


def test_a_card_is_seen_by_its_features_and_not_its_name():
    def with_card(*definition):
        position, card = Position(), Definition(*definition)
        position.permanent(0, card)
        position.add(0, HAND, card)
        return seen(position.start())

    drake = with_card("Drake", "{2}{U}", "Creature — Drake 2/2", FLYING)
    assert drake == with_card("Owl", "{2}{U}", "Creature — Bird 2/2", FLYING)
    assert drake["my board: flying power"] == drake["my hand: flying power"] == 2
    assert with_card("Drake", "{2}{U}", "Creature — Drake 2/2")["my board: flying power"] == 0


@pytest.mark.parametrize("code", set_codes())
def test_every_card_of_a_set_is_encoded_in_every_zone(code):
    for card in card_set(code).cards:
        assert buried(card)
        assert held(card) or not card.mana_cost
        if card.types & IS_PERMANENT:
            position = Position()
            position.permanent(0, card)
            assert any(count for name, count in seen(position.game).items() if name.startswith("my board"))


def test_an_unknown_card_in_hand_is_only_a_card():
    position = Position()
    position.add(0, HAND, UNKNOWN)
    features = seen(position.start())
    assert features["my totals: cards in hand up to 7"] == 1
    assert not any(count for name, count in features.items() if name.startswith("my hand"))


def test_spells_in_hand_are_set_against_the_lands():
    def castable(line):
        features = seen(Board(line).game)
        names = ("spells castable now", "spells castable next", "spells short of a colour", "lands short")
        return [features[f"my hand: {name}"] for name in names]

    assert castable("hand: Last Gasp; mana: BG") == [1, 1, 0, 0]
    assert castable("hand: Last Gasp, Swamp; mana: G") == [0, 1, 0, 0]
    assert castable("hand: Last Gasp; mana: GG") == [0, 0, 1, 0]
    assert castable("hand: Last Gasp; mana: B") == [0, 0, 0, 1]


def test_creatures_that_attacked_are_no_blockers_on_the_way_back():
    def threat(cadet):
        game = Board(f"field: {cadet}; life: 2 | field: Cadet", step=SECOND_MAIN).game
        return seen(game)["their attack: forced damage wins in 1"]

    assert (threat("Cadet[tapped]"), threat("Cadet")) == (1, 0)


def test_a_creature_that_has_just_arrived_attacks_next_turn_and_not_this():
    line = "field: Cadet[new]"
    assert seen(Board(line).game)["my attack: full damage"] == 0
    assert seen(Board(line, step=SECOND_MAIN).game)["my attack: full damage"] == 2


def test_both_seats_see_lethal_damage_coming():
    game = Board("field: 2 Cadet[attacking] | life: 4", step=BLOCKERS).game
    assert [seen(game, seat)["unblocked damage is lethal"] for seat in SEATS] == [1, 1]


def test_a_huge_board_is_counted_without_spilling_into_other_features():
    features = seen(Board("field: 700 Cadet[+1/+1=5000]; life: 100000").game)
    assert features["my board: creature"] == 700
    assert features["my attack: full damage"] == MOST
    assert features["my board: flying power"] == 0
