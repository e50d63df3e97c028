"""Ramp that triggers or counts, in games whose every draw is known."""

import pytest

from kg.sim.dealing import game_seeds
from kg.sim.goldfish.games import play
from kg.sim.goldfish.model import Model
from kg.sim.goldfish.ramp.effects import ramp_notes
from kg.sim.goldfish.rules import GivenHand, Mulligans
from kg.sim.goldfish.setup import set_up
from tests.decklists import cards_of, deck_of


def game(pool, hand, turns, rest="20 Ancestral Vision"):
    """Only cards that can't be cast are drawn, unless `rest` says otherwise."""
    model = Model(set_up(deck_of(pool, f"{hand}; {rest}"), ramp=True))
    return play(model, GivenHand(tuple(cards_of(pool, hand))), game_seeds(1, 0, 1), turns)


@pytest.mark.parametrize(
    ("hand", "spent"),
    [
        ("3 Forest; Lotus Cobra; Giant Spider", [0, 2, 4]),
        ("2 Mountain; Ragavan, Nimble Pilferer; Hill Giant", [1, 0, 4]),
        ("3 Mountain; Birgi, God of Storytelling; Hill Giant; Gray Ogre; Goblin Piker", [0, 2, 3, 3]),
        ("Forest; Mox Opal; 2 Ornithopter; Grizzly Bears", [2, 0]),
        ("Forest; Mox Opal; Ornithopter; Grizzly Bears", [0, 0]),
        ("2 Forest; Mox Diamond; Grizzly Bears; Trained Armodon", [2, 0, 0]),
        ("Forest; Mox Diamond; Grizzly Bears", [0, 0]),
        ("Forest; Chrome Mox; Craw Wurm; Kalonian Tusker", [2]),
        ("Forest; Chrome Mox; Shivan Dragon; Kalonian Tusker", [0]),
        ("Forest; Simian Spirit Guide; Grizzly Bears", [2]),
        ("2 Forest; Beastcaller Savant; Divination; Gray Ogre", [0, 2, 3, 0]),
        ("3 Forest; Elvish Archdruid; Elvish Warrior; Spined Wurm", [0, 2, 3, 5]),
        ("4 Forest; Burgeoning; Trained Armodon; Giant Spider", [1, 3, 4]),
        ("4 Plains; Smothering Tithe; Serra Angel", [0, 0, 0, 4, 5]),
        ("5 Mountain; Mana Geyser; Hill Giant; Hill Giant", [0, 0, 0, 4, 9]),
        ("3 Mountain; Jeska's Will; Fire Elemental", [0, 0, 8]),
        ("Swamp; Ornithopter; Culling the Weak; Scathe Zombies", [4]),
        ("Swamp; Culling the Weak; Scathe Zombies", [1]),
    ],
)
def test_the_mana_spent_each_turn_counts_triggers_and_other_permanents(pool, hand, spent):
    assert game(pool, hand, len(spent)).mana[:, 0].tolist() == spent


def test_a_card_discarded_for_its_treasure_was_not_cast(pool):
    played = game(pool, "3 Mountain; Magma Opus; Hill Giant", 3)
    assert played.mana[:, 0].tolist() == [0, 0, 4]
    assert played.cast[:, 0].tolist() == [0, 0, 1 << 4]


def test_fertilid_finds_two_lands_with_mana_left_over(pool):
    model = Model(set_up(deck_of(pool, "3 Forest; Fertilid; 9 Wastes; 9 Ancestral Vision"), ramp=True))
    hand, top = cards_of(pool, "3 Forest; Fertilid"), cards_of(pool, "6 Ancestral Vision")
    played = play(model, GivenHand(tuple(hand), top=tuple(top)), game_seeds(1, 0, 1), 6)
    assert played.lands[:, 0].tolist() == [1, 2, 3, 4, 5, 5]


def test_ramp_that_takes_a_whole_game_to_know_is_left_out_and_listed(pool):
    notes = ramp_notes(cards_of(pool, "Splendid Reclamation; Ordeal of Nylea"), 0, 1)
    assert (notes.counted, [why for _, why in notes.left_out]) == (
        (),
        ["It waits for “When you sacrifice Ordeal of Nylea”.", "It depends on cards in your graveyard."],
    )


def test_a_deck_of_nothing_but_doublers_and_treasure_stays_within_the_counters(pool):
    deck = deck_of(pool, "24 Forest; 12 Nyxbloom Ancient; 12 Old Gnawbone; 12 Elvish Archdruid")
    played = play(Model(set_up(deck, ramp=True)), Mulligans(), game_seeds(1, 0, 20), 12)
    assert played.mana.sum(axis=0, dtype=int).max() <= 7 * 19
    assert played.mana.max() >= 14


def test_fastbond_plays_every_land_in_hand(pool):
    deck = deck_of(pool, "Fastbond; 5 Forest; Harmonize; 30 ?Blank")
    hand = GivenHand(tuple(card for card in deck.library if not card.is_unknown))
    games = play(Model(set_up(deck, ramp=True)), hand, game_seeds(1, 0, 1), 1)
    assert (games.lands[0, 0], games.mana[0, 0]) == (5, 1 + 4)
