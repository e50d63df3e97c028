from collections import Counter

import pytest

from kg.draft.facts import set_facts
from kg.draft.fitting import games as fitting_games
from kg.draft.fitting.decks import DeckDealer
from kg.draft.fitting.design import design_of
from kg.draft.fitting.games import Record, played, record_game
from kg.draft.fitting.recipes import MODEL_SETS
from kg.draft.fitting.regression import Study, regress
from kg.draft.fitting.sets import written_set
from kg.draft.model.weights import fitted_model
from kg.draft.table import Table, fitted_codes, fitted_table
from kg.mana.colours import BASIC_TYPE
from kg.rng import Rng
from tests.draft.tables import link, toy_guide

FACTS = {name: card._replace(rarity="common") for name, card in toy_guide().facts.items() if not card.is_land}


def planted(effect, count=4000):
    """Games that are decided by the first 14 cards of each deck."""
    rng, spells = Rng(5), list(FACTS)
    for _ in range(count):
        orders = [[spells[rng.below(len(spells))] for _ in range(23)] + ["Plains"] * 17 for _ in range(2)]
        for order in orders:
            rng.shuffle(order)
        lead = effect(orders[0][:14]) - effect(orders[1][:14])
        yield Record(tuple(orders), ((), ()), (0, 0), 16, float(rng.fraction() < 0.5 + lead))


def fitted(records, links=(), liked="nothing"):
    features = {name: {"spell": 1.0, "a bomb": 10.0 * ("bomb" in name)} for name in FACTS}
    habits = {name: [float(liked in name)] for name in FACTS}
    return regress([Study(design_of(list(records), FACTS, links), FACTS, features, habits)])


def test_the_regression_finds_a_planted_strength_unless_it_is_a_habit_of_the_bot():
    records = list(planted(lambda top: 0.08 * sum("bomb" in name for name in top)))
    for liked, lead in (("nothing", 0.08 * 14 / 40), ("bomb", 0)):
        strength = fitted(records, liked=liked).strengths[0]
        assert strength["White bomb"] - strength["White dud"] == pytest.approx(lead, abs=0.006)


def test_the_regression_finds_only_the_planted_synergy():
    def of(colour):
        return [name for name in FACTS if colour in name]

    def effect(top):
        return 0.04 * sum("Red" in name for name in top) * sum("Blue" in name for name in top)

    real = link(0, of("Red"), of("Blue"), 4)._replace(name="artifacts")
    idle = link(0, of("Green"), of("Black"), 4)._replace(name="ramp")
    meetings = fitted(planted(effect), [real, idle]).meetings
    assert meetings["artifacts"] > 3 * abs(meetings["ramp"])


def test_dealt_decks_are_forty_castable_cards_and_a_record_holds_each_whole():
    facts, rng = set_facts("fra"), Rng(1)
    dealer = DeckDealer(facts.values())
    decks = [dealer.deal(rng) for _ in range(40)]
    assert any(deck.splashed for deck in decks)
    for deck in decks:
        colours = sum({BASIC_TYPE[name] for name in deck.names if name in BASIC_TYPE})
        assert len(deck.names) == 40
        assert all(facts[name].fits(colours) for name in deck.names if not facts[name].is_land)
    assert [*map(Counter, record_game(decks[:2], 9).orders)] == [Counter(deck.names) for deck in decks[:2]]


def test_the_fit_command_gives_the_same_table_from_the_games_that_it_kept(kg, tmp_path, monkeypatch):
    files = [tmp_path / "first.txt", tmp_path / "second.txt"]
    for file in files:
        options = ("--keep", str(tmp_path), "--rounds", "1", "--games", "20", "--drafts", "1")
        assert kg("fit", "--out", str(file), *options).status == 0
        monkeypatch.setattr(fitting_games, "play_batch", None)
    assert files[0].read_text() == files[1].read_text()
    assert Table.from_text(files[0].read_text()).to_text() == files[0].read_text()


def test_the_fit_command_names_a_set_that_the_cards_lack(kg, tmp_path):
    assert "no set XYZ" in kg("fit", "--set", "xyz", "--out", str(tmp_path / "xyz.json")).err


def test_games_are_the_same_on_any_number_of_cores():
    batches = [batch._replace(games=2) for batch in written_set().batches(200, 1)]
    alone, shared = (list(played(batches, None, cores)) for cores in (1, 2))
    assert [*map(len, alone)] == [2, 2]
    assert alone == shared


def test_each_shipped_table_covers_its_set_and_the_model_has_played_it():
    assert fitted_codes() == ("ECL", "FRA", "SOS", "TMT")
    assert fitted_model().recipe["sets"] == list(MODEL_SETS)
    for code in fitted_codes():
        table = fitted_table(code)
        assert set(table.strength) == set(table.wheels[1]) == {*table.rarities, *BASIC_TYPE}
    assert set(fitted_table("FRA").strength) == set(set_facts("fra"))
