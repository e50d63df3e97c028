from math import comb

import pytest

from kg.goldfish.caveats import why_no_figure
from kg.goldfish.pilot import planning
from kg.goldfish.playing import Goldfish
from kg.goldfish.records import Batch
from kg.goldfish.setup import Setup
from kg.goldfish.tally import Tally
from kg.goldfish.watching import moments_of
from kg.stats import proportion
from tests.decklists import cards_of, deck_of
from tooling.goldfish.exact_play import Kind, Solver
from tooling.goldfish.peeking import peeks
from tooling.goldfish.puzzles import Puzzle, losses

CANTRIPS = "16 Island; 4 Flooded Strand; 8 Ponder; 8 Brainstorm; 8 Thought Scour; 8 Delver of Secrets; 8 Opt"


def dealt(pool, hand, rest, turns, **more):
    names = tuple(card.front.name for card in cards_of(pool, hand))
    return Setup(deck_of(pool, f"{hand}; {rest}"), turns, hand=names, **more)


def log(setup):
    return [(each.turn, line) for each in moments_of(setup, 0) for line in each.lines]


@pytest.mark.parametrize("goal", ["", '2 "Delver of Secrets" in play'])
def test_the_order_of_hidden_cards_changes_no_decision(pool, goal):
    made, changed = peeks(Goldfish(Setup(deck_of(pool, CANTRIPS), 5, goal=goal)), 0)
    assert (made > 15, changed) == (True, 0)


def test_a_pilot_that_saw_the_library_would_be_caught(pool, monkeypatch):
    monkeypatch.setattr(planning, "imagined", lambda game: game.clone())
    goldfish = Goldfish(
        Setup(deck_of(pool, "24 Forest; 18 Collected Company; 9 Grizzly Bears; 9 Centaur Courser"), 6)
    )
    assert any(peeks(goldfish, number)[1] for number in range(10))


def test_a_vanilla_spell_is_cast_as_soon_as_the_draws_allow_and_as_often_as_the_exact_odds_say(pool):
    deck = deck_of(pool, "12 Forest; 12 Plains; 12 Watchwolf; 24 Craw Wurm")
    goldfish = Goldfish(Setup(deck, takes_mulligans=False).playing_for('"Watchwolf" cast by turn 3'))

    def has_all(number):
        return {card.name for card in goldfish.dealer.shuffled(number, 0)[-9:]} >= {
            "Forest",
            "Plains",
            "Watchwolf",
        }

    assert [bool(goldfish.play(number).turn) for number in range(60)] == [*map(has_all, range(60))]
    share = proportion(sum(map(has_all, range(3000))), 3000)
    exact = sum((-1) ** out * comb(3, out) * comb(60 - 12 * out, 9) for out in range(4)) / comb(60, 9)
    assert abs(share.mean - exact) < 1.5 * share.margin


def test_tutors_are_played_as_the_best_play_would(pool):
    kinds = (
        Kind("Swamp", 16, is_land=True),
        Kind("Scathe Zombies", 3, 3, is_wanted=True),
        Kind("Demonic Tutor", 6, 2, finds="card"),
        Kind("Cancel", 15),
    )
    puzzle = Puzzle(kinds, 5)
    goldfish, solver = Goldfish(puzzle.setup(pool)), Solver(*puzzle)
    given = [sum(losses(goldfish, solver, number)[1]) for number in range(40)]
    assert -1e-9 < min(given) <= sum(given) / 40 < 0.03


def test_a_map_finds_the_missing_tron_land_for_turn_three(pool):
    goal = " and ".join(f'"Urza\'s {name}" in play' for name in ("Mine", "Power Plant", "Tower"))
    setup = dealt(
        pool, "Urza's Mine; Urza's Tower; Expedition Map", "Urza's Power Plant; 56 Cancel", 5, goal=goal
    )
    assert Goldfish(setup).play(0).turn == 3


@pytest.mark.parametrize(
    ("hand", "rest", "turn", "line"),
    [
        ("2 Hickory Woodlot; Grizzly Bears", "50 Cancel", 2, "You play Hickory Woodlot."),
        ("Mishra's Bauble; Mountain", "50 Lava Spike", 1, "You sacrifice Mishra's Bauble."),
        ("Forest; Utopia Sprawl; Savannah Lions", "50 Serra Angel", 2, "You cast Savannah Lions."),
        ("Evolving Wilds; Watchwolf", "5 Forest; 5 Plains; 40 Cancel", 1, "You sacrifice Evolving Wilds."),
        ("2 Mountain; Fellwar Stone; Gray Ogre", "50 Cancel", 3, "You cast Gray Ogre."),
        ("2 Forest; Evolving Wilds; Centaur Courser", "Forest; 50 Cancel", 3, "You cast Centaur Courser."),
        ("Island; Thought Scour", "50 Cancel", 1, "You mill Cancel and Cancel."),
        (
            "Urza's Mine; Urza's Tower; Urza's Power Plant; 3 Swamp; Wurmcoil Engine",
            "50 Cancel",
            3,
            "You cast Wurmcoil",
        ),
    ],
)
def test_plays_that_anyone_would_make(pool, hand, rest, turn, line):
    assert any(when == turn and said.startswith(line) for when, said in log(dealt(pool, hand, rest, turn)))


def test_cards_are_kept_back_from_a_free_discard_until_it_adds_damage(pool):
    lines = log(dealt(pool, "Island; Swamp; Psychic Frog; 3 Cancel", "50 Cancel", 3))
    assert {turn for turn, line in lines if line.startswith("You discard")} == {3}


def test_a_card_is_stuck_only_if_it_could_never_be_cast(pool):
    record = Goldfish(dealt(pool, "2 Forest; Craw Wurm; Fog; Grizzly Bears", "50 Forest", 4)).play(0)
    assert (record.stuck - {"Forest"}, record.cast["Grizzly Bears"]) == ({"Craw Wurm"}, 2)


def test_a_watched_game_is_the_game_that_was_counted(pool):
    setup = Setup(deck_of(pool, CANTRIPS), 12)
    for number in range(2):
        assert moments_of(setup, number)[-1].turn == (Goldfish(setup).play(number).turn or 12)


@pytest.mark.parametrize(("filler", "has_figure"), [("Pyretic Ritual", False), ("Lava Spike", True)])
def test_a_storm_deck_gets_no_kill_turn(pool, filler, has_figure):
    tally = Tally(Setup(deck_of(pool, f"20 Mountain; 4 Grapeshot; 36 {filler}"), 1))
    goldfish = Goldfish(tally.setup)
    tally.add(Batch([goldfish.play(0)], goldfish.notes))
    assert ("ends in Grapeshot" not in why_no_figure(tally)) == has_figure
