from collections import Counter

import pytest
from kg.draft.fitting.rounds import Recipe

from kg.draft.drafters import draft_decks
from kg.draft.facts import set_facts
from kg.draft.fitting import games as fitting_games
from kg.draft.fitting.games import Record, record_game
from kg.draft.fitting.regression import regress
from kg.draft.guide import guide_for
from kg.draft.table import Table, fitted_table
from kg.rng import Rng
from tests.draft.tables import link, toy_guide


def planted_games(count):
    """Games that are decided by the first 14 cards of each deck: their grades, and one synergy."""
    guide, rng = toy_guide(), Rng(5)
    spells = [name for name, card in guide.facts.items() if not card.is_land]
    for _ in range(count):
        orders = [[spells[rng.below(len(spells))] for _ in range(23)] + ["Plains"] * 17 for _ in range(2)]
        scores = []
        for order in orders:
            rng.shuffle(order)
            top = order[:14]
            scores.append(
                sum(map(guide.table.strength.get, top)) + 0.25 * top.count("Red dud") * top.count("Blue dud")
            )
        yield Record(tuple(orders), (0, 0), 16, float(rng.fraction() < 0.5 + scores[0] - scores[1]))


def test_the_regression_finds_planted_strengths_and_only_the_planted_synergy():
    facts = toy_guide().facts
    features = {name: [float("bomb" in name)] for name, card in facts.items() if not card.is_land}
    real, idle = link(0, ["Red dud"], ["Blue dud"], 0.8), link(0, ["Green dud"], ["Black dud"], 0.8)
    effects = regress(list(planted_games(3000)), facts, features, [real, idle])
    lead = effects.strength["White bomb"] - effects.strength["White dud"]
    assert lead == pytest.approx(0.12 * 14 / 40, abs=0.015)
    assert [found.givers for found in effects.links] == [real.givers]


def test_a_recorded_game_holds_each_deck_whole():
    decks = draft_decks(1)[:2]
    record = record_game(decks, 9)
    assert list(map(Counter, record.orders)) == list(map(Counter, decks))
    assert record == record_game(decks, 9)


def test_the_fit_command_gives_the_same_table_for_the_same_seed(kg, tmp_path):
    files = [tmp_path / "first.json", tmp_path / "second.json"]
    for file in files:
        assert kg("fit", "--out", str(file), "--rounds", "1", "--games", "20", "--drafts", "2").status == 0
    assert files[0].read_text() == files[1].read_text()
    assert Table.from_text(files[0].read_text()).to_text() == files[0].read_text()


def test_games_are_the_same_on_any_number_of_cores(monkeypatch):
    monkeypatch.setattr(fitting_games, "_GAMES_AT_A_TIME", 2)
    decks = draft_decks(1)
    alone, shared = (
        list(fitting_games.games(fitting_games.Explorer(guide_for("fra"), Rng(1)), decks, 5, Rng(2), cores))
        for cores in (1, 2)
    )
    assert len(alone) == 5
    assert alone == shared


def test_the_shipped_table_covers_the_set_and_names_the_default_recipe():
    table = fitted_table("FRA")
    assert set(table.strength) == set(table.wheels[1]) == set(table.wheels[2]) == set(set_facts("fra"))
    assert table.recipe == Recipe()._asdict()
