from math import comb, sqrt

import pytest

from kg.errors import RefusedError
from kg.sim.dealing import game_seeds
from kg.sim.goldfish.games import play
from kg.sim.lab import compare, deck, hand, improve, land_count, trial
from kg.sim.lab.pairing import aligned, swapped
from kg.sim.lab.settings import Settings
from kg.sim.lab.swaps import SIDES, steps
from kg.sim.lab.trial import Trial, finished
from kg.stats import difference
from kg.table.game import Game
from kg.table.setup import Setup
from tests.decklists import cards_of, deck_of, sample_deck

OUTCOMES = ("mana_used", "screwed", "on_curve", "flooded")


def ask(module, settings=None, **request):
    return finished(module.study(settings=Settings(**settings or {}), **request))


def at_least(lands, seen, total=24, size=60):
    return sum(comb(total, k) * comb(size - total, seen - k) for k in range(lands, seen + 1)) / comb(
        size, seen
    )


@pytest.fixture(scope="module")
def bears(pool):
    return deck_of(pool, "24 Forest; 20 Grizzly Bears; 8 Llanowar Elves; 8 Harmonize")


@pytest.mark.parametrize("draw", [0, 1])
def test_without_mulligans_screw_curve_and_flood_are_hypergeometric(bears, draw):
    result = ask(
        deck, {"games": 30_000, "mulligans": False, "draw": draw, "turns": 1}, deck=bears, brief=True
    )
    exact = 1 - at_least(3, 9 + draw), at_least(4, 10 + draw), at_least(7, 12 + draw)
    for name, chance in zip(OUTCOMES[1:], exact, strict=True):
        assert abs(result.outcomes[name].mean - chance) < 2 * result.outcomes[name].margin


def test_over_many_seeds_the_ranges_cover_the_exact_values_95_times_in_100(pool):
    """On turn 1, Mountains and Shocks spend one mana unless the seven are all lands or all spells."""
    shocks = deck_of(pool, "12 Mountain; 48 Shock")
    exact = {"mana_used": at_least(1, 7, 12) - at_least(7, 7, 12), "screwed": 1 - at_least(3, 9, 12)}
    model = Trial(shocks, Settings(turns=1, mulligans=False))
    covered = dict.fromkeys(exact, 0)
    for seed in range(400):
        figures = trial.Figures(trial.OUTCOMES)
        figures.add(play(model.model, model.opening, game_seeds(seed, 0, 400), 1))
        for name, value in exact.items():
            covered[name] += figures[name].estimate.low <= value <= figures[name].estimate.high
    assert all(abs(count / 400 - 0.95) < 3 * sqrt(0.95 * 0.05 / 400) for count in covered.values())


def test_hands_are_kept_as_often_as_the_rule_says(bears):
    kept = ask(deck, {"games": 20_000, "turns": 1}, deck=bears).detail.spreads["kept"]
    seven = at_least(2, 7) - at_least(6, 7)
    assert kept[7] / 20_000 == pytest.approx(seven, abs=0.01)
    assert kept[6] / 20_000 == pytest.approx((1 - seven) * seven, abs=0.01)  # five lands bottom one


def test_the_size_of_the_slices_changes_no_figure(pool, monkeypatch):
    request = {"settings": {"games": 600, "ramp": True}, "deck": sample_deck(pool, "tatyova")}
    whole = ask(deck, **request)
    monkeypatch.setattr(trial, "_FIRST", 77)
    assert ask(deck, **request)._replace(seconds=0) == whole._replace(seconds=0)


def test_each_card_is_first_cast_once_a_game_at_most(pool):
    elves = deck_of(pool, "30 Forest; 30 Llanowar Elves", commander="Omnath, Locus of Mana")
    cards = {card.name: card.first_cast for card in ask(deck, deck=elves).detail.cards}
    assert 990 <= sum(cards["Llanowar Elves"]) <= 1000
    assert cards["Omnath, Locus of Mana"][:2] == [0, 0]
    assert cards["Omnath, Locus of Mana"][2] > 900


@pytest.mark.parametrize("sample", ["skies", "kaalia"])
def test_a_simulated_game_is_dealt_again_on_the_table(pool, sample):
    own, settings = sample_deck(pool, sample), Settings(seed=5, games=3000)
    examples = ask(deck, settings._asdict(), deck=own).detail.examples
    model = Trial(own, settings)
    for outcome in ("screwed", "kept 7", "kept 6", "kept 5"):
        game = examples[outcome][0]
        replay = deck.replay(own, settings, game)
        me = Game.kept(Setup((own,), replay.seed), replay.mulligans, replay.bottom).state.seats[0]
        slots = model.play(range(game, game + 1)).cards[len(own.commanders) :, 0]
        simulated = [name for card in slots if (name := model.model.entries[card].card.name)]
        assert len(replay.bottom) == (7 - int(outcome[-1]) if "kept" in outcome else len(replay.bottom))
        assert sorted(piece.card.name for piece in me.hand) == sorted(simulated[: len(me.hand)])
        if sample == "skies":  # it has no search to pass over
            assert [piece.card.name for piece in me.library[:-4:-1]] == simulated[-3:]


@pytest.mark.parametrize("ramp", [False, True])
def test_a_list_against_itself_differs_by_exactly_nothing(pool, ramp):
    kaalia = sample_deck(pool, "kaalia")
    result = ask(compare, {"ramp": ramp}, first=kaalia, second=kaalia)
    assert result.paired
    assert [result.gaps[name] for name in OUTCOMES] == [(0, 0, 0)] * 4


def test_pairing_narrows_the_range(pool, bears):
    other = swapped(bears, pool.find("Harmonize"), pool.find("Forest"))
    paired, apart = (
        ask(compare, {"games": 4000}, first=bears, second=other, unpaired=flag).gaps for flag in (False, True)
    )
    for name in OUTCOMES:
        assert 0 < paired[name].margin < apart[name].margin / 2
        assert abs(paired[name].mean - apart[name].mean) < 2 * apart[name].margin
    assert paired["screwed"].high < 0 < paired["flooded"].low


def test_lists_of_two_sizes_are_unpaired(pool, bears):
    result = ask(compare, first=bears, second=sample_deck(pool, "skies"))
    assert not result.paired
    assert result.gaps["mana_used"] == difference(
        result.a.outcomes["mana_used"], result.b.outcomes["mana_used"]
    )


def test_a_changed_card_takes_the_place_of_its_like(pool):
    first = cards_of(pool, "2 Forest; Harmonize; Island; Opt; Shock")
    second = cards_of(pool, "Duress; Damnation; Forest; Island; Shock; Swamp")
    assert aligned(first, second) == cards_of(pool, "Forest; Swamp; Damnation; Island; Duress; Shock")


def counted(own, **settings):
    versions = {side: [step.deck for step in steps(own, side, ())] for side in SIDES}
    return ask(land_count, settings, deck=own, versions=versions)


def test_each_land_more_means_less_screw_and_more_flood(bears):
    rows = counted(bears, games=3000).rows
    assert [row.lands for row in rows] == list(range(21, 28))
    for name, sign in (("screwed", -1), ("on_curve", 1), ("flooded", 1)):
        figures = [sign * row.outcomes[name].mean for row in rows]
        assert figures == sorted(set(figures))
    assert rows[3].gaps["mana_used"] == (0, 0, 0)


@pytest.mark.parametrize(("lands", "best"), [(10, 13), (50, 47)])
def test_the_best_land_count_is_the_one_nearest_to_an_even_split(pool, lands, best):
    """Turn 1 spends a mana when the seven hold a Mountain and a Shock, which is likeliest at 30 of each."""
    shocks = deck_of(pool, f"{lands} Mountain; {60 - lands} Shock")
    assert counted(shocks, games=3000, turns=1, mulligans=False).best == [best]


def test_land_counts_that_differ_by_less_than_luck_are_not_told_apart(pool):
    shocks = deck_of(pool, "30 Mountain; 30 Shock")
    answers = [counted(shocks, games=1000, turns=1, mulligans=False, seed=seed).best for seed in range(10)]
    assert all(len(best) > 1 for best in answers)
    assert sum(30 in best for best in answers) >= 9


def test_games_and_improve_give_one_chance_to_cast_the_commander_on_time(pool):
    tatyova, settings = sample_deck(pool, "tatyova"), {"games": 4000, "ramp": True}
    games = ask(deck, settings, deck=tatyova, commander=True, brief=True).commander
    locked = [card.name for card in tatyova.cards if card.name != "Island"]
    request = {"goal": "commander", "lands": [pool.find("Forest")], "only_sure": False}
    search = ask(improve, settings | {"games": 200}, deck=tatyova, locked=locked, **request)
    assert games.turn == search.turn == 5
    assert difference(games.chance, search.now).low < 0 < difference(games.chance, search.now).high


def test_a_hand_is_set_beside_random_hands_for_each_choice_of_bottom(bears):
    drawn = ["Forest"] * 2 + ["Grizzly Bears"] * 2 + ["Harmonize"] * 3
    result = ask(hand, deck=bears, hand=drawn, size=6, next_size=5)
    choices = {choice.bottom: choice.figures for choice in result.choices}
    assert list(choices) == [("Forest",), ("Grizzly Bears",), ("Harmonize",)]
    assert choices["Forest",]["mana_used"].high < choices["Harmonize",]["mana_used"].low
    no_land = comb(31, 3) / comb(53, 3)
    assert choices["Harmonize",]["stuck_on_two"].mean == pytest.approx(no_land, abs=0.04)
    assert choices["Harmonize",]["three_lands"].mean == pytest.approx(1 - comb(31, 2) / comb(53, 2), abs=0.04)
    random = {name: figures["mana_used"] for name, figures in result.random.items()}
    assert random["next"].high < min(random["same"].low, random["london"].low)


def test_a_bounce_land_does_not_leave_a_hand_short_of_lands(pool):
    own = deck_of(pool, "2 Forest; Golgari Rot Farm; 57 Grizzly Bears")
    drawn = ["Forest", "Forest", "Golgari Rot Farm"]
    ((_, figures),) = ask(hand, {"games": 10}, deck=own, hand=drawn, size=3, next_size=None).choices
    assert (figures["three_lands"].mean, figures["stuck_on_two"].mean) == (1, 0)


def test_a_free_mulligan_is_a_fresh_seven(bears):
    result = ask(hand, deck=bears, hand=["Forest"] * 7, size=7, next_size=7)
    assert list(result.random) == ["same", "next"]
    assert result.random["same"] != result.random["next"]


def improved(pool, own, lands, goal="mana", locked=(), games=300):
    cards = cards_of(pool, lands)
    return ask(improve, {"games": games}, deck=own, goal=goal, lands=cards, only_sure=False, locked=locked)


def test_the_search_replaces_a_useless_land_with_the_best_on_offer(pool):
    own = deck_of(pool, "9 Island; 9 Mountain; 2 Plains; 2 Swiftwater Cliffs; 19 Counterspell; 19 Ash Zealot")
    best = improved(pool, own, "Steam Vents; Island; Izzet Guildgate; Wastes").swaps[0]
    assert (best.out, best.into) == ("Plains", "Steam Vents")
    assert best.gain.low > 0
    swaps = improved(pool, own, "Steam Vents", locked=["Plains", "Island"]).swaps
    assert {swap.out for swap in swaps} == {"Mountain", "Swiftwater Cliffs"}


def test_luck_in_the_search_is_not_reported_as_gain(pool):
    """Colourless spells don't care which basic pays, so no swap can gain anything."""
    own = deck_of(pool, "6 Plains; 6 Island; 6 Swamp; 6 Mountain; 18 Bonesplitter; 18 Juggernaut")
    swaps = improved(pool, own, "Forest; Wastes; Island", games=50).swaps
    assert swaps
    assert all(swap.gain.low <= 0 <= swap.gain.high for swap in swaps)


def test_the_leaders_are_confirmed_on_games_that_the_search_never_played(pool, bears, monkeypatch):
    asked, real = [], improve._Race._scores
    monkeypatch.setattr(
        improve._Race, "_scores", lambda race, own, games: asked.append(games) or real(race, own, games)
    )
    result = improved(
        pool, sample_deck(pool, "abzan"), "Forest; Plains; Swamp; City of Brass; Savannah", games=20
    )
    assert len(asked[-1]) == result.games
    assert 0 < max(games.stop for games in asked if games != asked[-1]) <= asked[-1].start


def test_the_commander_comes_on_time_more_often_with_its_colours(pool):
    own = deck_of(pool, "30 Plains; 4 Swamp; 4 Mountain; 61 Shock", commander="Kaalia of the Vast")
    result = improved(pool, own, "Command Tower; Island", goal="commander")
    assert (result.turn, result.swaps[0].out) == (4, "Plains")
    assert {swap.into for swap in result.swaps} == {"Command Tower"}
    assert result.swaps[0].gain.low > 0


def test_with_every_land_locked_there_is_nothing_to_try(pool, bears):
    with pytest.raises(RefusedError, match="no swap"):
        improved(pool, bears, "Island", locked=["Forest"])
