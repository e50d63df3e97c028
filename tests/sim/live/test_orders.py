"""The engine against every legal order of land drops, shuffle by shuffle."""

import random
import re

import numpy as np
import pytest

from kg.cards.card import Card, Face
from kg.cards.reading.words import words_of
from kg.sim.live.known import Known
from kg.sim.live.now import face_now
from kg.sim.live.orders.boards import Boards
from kg.sim.live.orders.bounds import MostMana
from kg.sim.live.position import InPlay, Position
from kg.sim.live.shuffles import Shuffles
from tests.decklists import cards_of
from tests.sim.live.orders import brute_force
from tests.sim.live.positions import chip

PLAIN = "Island; Mountain; Plains; Temple of Epiphany; Steam Vents; Raugrin Triome"
FAMILIES = {
    "check": "Sulfur Falls; Glacial Fortress; Castle Vantress; Mystic Sanctuary",
    "fast and slow": "Spirebluff Canal; Seachrome Coast; Stormcarved Coast; Sundown Pass; Starting Town",
    "battle": "Prairie Stream; Sulfur Falls; Snow-Covered Island",
    "reveal": "Frostboil Snarl; Port Town; Furycalm Snarl",
    "Verge": "Riverpyre Verge; Floodfarm Verge; Nimbus Maze",
    "filter": "Cascade Bluffs; Mystic Gate; Skycloud Expanse; Shimmering Grotto",
    "bounce": "Izzet Boilerworks; Azorius Chancery; Crosis's Catacombs; Lotus Field",
    "two mana": "Ancient Tomb; Temple of the False God; Maze of Ith; Spirebluff Canal",
    "Tron": "Urza's Mine; Urza's Power Plant; Urza's Tower",
    "Pathway": "Riverglide Pathway; Needleverge Pathway; Thriving Isle; Spikefield Hazard",
    "fetch": "Scalding Tarn; Evolving Wilds; Fabled Passage; Arid Mesa; Sulfur Falls; Riverpyre Verge",
    "other": "Urborg, Tomb of Yawgmoth; Maze of Ith; Reflecting Pool; Cavern of Souls; Dragonskull Summit",
}
FAMILIES["all"] = "; ".join(FAMILIES.values())
SYMBOLS = ["{U}", "{U}", "{R}", "{R}", "{W}", "{1}", "{1}", "{2}", "{U/R}", "{2/W}", "{C}", "{B}"]


def random_position(chance, lands):
    lands = chance.sample(lands, min(len(lands), chance.randint(3, 7)))
    cost = "".join(chance.choices(SYMBOLS, k=chance.randint(1, 3)))
    spell = Card("Spell", (Face("Spell", cost, chance.choice(["Sorcery", "Creature — Elf"])),))
    turn = chance.randint(0, 3)
    in_play = chance.choices(lands, k=chance.randint(0, min(2, turn)))
    return Position(
        turn,
        (spell, *chance.choices(lands, k=chance.randint(0, 3))),
        (*chance.choices(lands, k=8), *[spell] * 3),
        tuple(InPlay(card, card.faces.index(chance.choice(card.land_faces))) for card in in_play),
        land_played=chance.random() < 0.4,
        first_draw=chance.random() < 0.5,
        seed=chance.randrange(1000),
        shuffles=8,
    )


def compare(position, turn):
    """Assert that the engine and the brute force agree, and return the answers."""
    known = Known(position)
    spell, shuffles = known.spells[0], Shuffles(known, turn)
    ((face, cost),) = spell.costs
    by_number = {shuffles.number(card): known.lands[card.name] for card in known.library}
    answer = brute_force(known, spell, turn)
    expected = [answer([by_number.get(number) for number in draws]) for draws in shuffles.draws.T.tolist()]
    assert shuffles.pay(spell, cost, words_of(face), turn).tolist() == expected, (face.mana_cost, turn)
    return expected


@pytest.mark.parametrize("family", FAMILIES)
def test_a_shuffle_counts_exactly_when_some_order_of_land_drops_pays(pool, family):
    chance = random.Random(family)
    lands, answers = cards_of(pool, f"{PLAIN}; {FAMILIES[family]}; {FAMILIES[family]}"), []
    for _ in range(60):
        position = random_position(chance, lands)
        answers += compare(position, position.turn + chance.randint(1, 3))
    assert 0.15 < sum(answers) / len(answers) < 0.85


def test_now_is_what_the_reference_rules_say_of_this_turn(pool):
    chance, answers = random.Random(0), []
    # A fetchland on the battlefield is cracked this turn, so what it finds is not simply untapped.
    lands = cards_of(pool, "; ".join([PLAIN, *[FAMILIES["filter"]] * 4, *FAMILIES.values()]))
    lands = [card for card in lands if "Search" not in card.front.text]
    for _ in range(400):
        position = random_position(chance, lands)._replace(turn=3)
        more = tuple(InPlay(card) for card in chance.choices(lands, k=2))
        known = Known(position._replace(battlefield=position.battlefield + more))
        answers.append(brute_force(known, known.spells[0], 3)([]))
        assert (face_now(known, known.spells[0]) is not None) == answers[-1]
    assert 0.15 < sum(answers) / len(answers) < 0.85


def test_a_search_that_is_given_up_says_how_low_the_chip_may_be(oracle, monkeypatch):
    asked = (oracle, "Cryptic Command; Island; Izzet Boilerworks", "9 Island; 9 Opt")
    whole = chip(*asked)
    monkeypatch.setattr("kg.sim.live.orders.boards.WIDTHS", ())
    monkeypatch.setattr("kg.sim.live.orders.search._STEPS_A_SHUFFLE", 0)
    cut = chip(*asked)
    given_up = int(re.match(r"Up to (\d+) of 1,000 shuffles", *cut.notes)[1])
    assert not whole.notes
    assert 0 < round(1000 * (whole.chance - cut.chance)) <= given_up


@pytest.mark.parametrize("few_branches", [0, 2000])
def test_long_games_come_out_the_same_when_every_shuffle_is_played_out(oracle, monkeypatch, few_branches):
    """Too long for the brute force, which checks the search that this checks against."""
    chance, answers = random.Random(few_branches), []
    monkeypatch.setattr("kg.sim.live.orders.boards._FEW_BRANCHES", few_branches)
    for family in [*FAMILIES] * 8:
        other = FAMILIES[chance.choice(["bounce", "bounce", "filter", "other"])]
        position = random_position(chance, cards_of(oracle, f"Island; {FAMILIES[family]}; {other}"))
        known, turn = Known(position._replace(shuffles=20)), position.turn + chance.randint(3, 5)
        ((face, cost),) = known.spells[0].costs
        asked = known.spells[0], cost.plus(chance.randint(1, 4)), words_of(face), turn, chance.random() < 0.3
        found = Shuffles(known, turn).pay(*asked).tolist()
        with monkeypatch.context() as patch:
            patch.setattr(
                Boards,
                "settle",
                lambda _, seen, *__: [np.full(seen.shape[1], is_open) for is_open in (False, True)],
            )
            patch.setattr(MostMana, "with_enough", lambda _, seen, *__: np.arange(seen.shape[1]))
            assert found == Shuffles(known, turn).pay(*asked).tolist()
        answers += found
    assert 0.15 < sum(answers) / len(answers) < 0.85
