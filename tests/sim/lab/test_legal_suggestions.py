"""Whatever the lab suggests for a legal deck leaves it legal."""

import gzip
import json
import random
from collections import Counter

import pytest

from kg.decks.deck import Deck, copies, counted
from kg.decks.formats import FORMATS
from kg.decks.legality import warnings
from kg.decks.reading import read_deck
from kg.decks.samples.catalogue import SAMPLES
from kg.mana.colours import BASIC_TYPE
from kg.sim.lab.candidates import BASICS, is_allowed
from kg.sim.lab.swaps import SIDES, is_stand_in, steps, traded
from tests.decklists import cards_of, deck_of, sample_deck

FOUR_OFS = (
    "4 Steam Vents; 4 Spirebluff Canal; 4 Shivan Reef; 4 Sulfur Falls; 4 Ancient Tomb; 4 Opt; 4 Shock; "
    "4 Ponder; 4 Preordain; 4 Counterspell; 4 Negate; 4 Lightning Bolt; 4 Brainstorm; 4 Daze; 4 Remand"
)


def suggestions(deck, pool, rng, tried=10):
    """Decks that the lab could save: by Land count, as it comes and with random choices, and by Improve."""
    knows, basics = bool(pool.find("Plains").legal), [pool.find(name) for name in BASICS]
    spells = cards_of(
        pool, "Opt; Shock; Duress; Sol Ring; Fog; Disenchant; Ornithopter; Bonesplitter; Millstone"
    )
    for side in SIDES:
        usual = steps(deck, side, basics)
        assert len(usual) == 3
        same = dict.fromkeys(((step, True) for step in range(3)), rng.choice(usual[0].coming).name)
        for step in (*usual, *steps(deck, side, basics, same)):
            named = step.deck
            for stand_in in filter(is_stand_in, step.deck.library):
                offered = [card for card in (*spells, *deck.cards) if not card.is_land]
                if allowed := [card for card in offered if is_allowed(named, card, knows)]:
                    named = traded(named, stand_in, rng.choice(allowed))
            yield named
    own = [card for card in deck.cards if card.is_land]
    lands = pool.lands()
    for land in [
        *own,
        *basics,
        *rng.sample(lands, tried),
        *(land for land in lands if knows and not land.legal),
    ]:
        if is_allowed(deck, land, knows):
            assert land.legal or not knows or deck.format.key == "limited"
            yield traded(deck, rng.choice([card for card, _ in deck.main if card.is_land]), land)


def opened(deck):
    return Counter(card.name for card in copies(deck.main + deck.sideboard) if card.name not in BASIC_TYPE)


def check(decks, pool):
    rng, lands = random.Random(1), pool.lands()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pool, "lands", lambda: lands)
        for deck in decks:
            for changed in suggestions(deck, pool, rng):
                assert (warnings(changed), changed.size) == ([], deck.size), deck.name
                if deck.format.key == "limited" and not any(map(is_stand_in, changed.library)):
                    assert opened(changed) == opened(deck), deck.name


def test_our_own_decks_stay_legal(pool):
    decks = [
        *(sample_deck(pool, key) for key in SAMPLES),
        deck_of(pool, FOUR_OFS, sideboard="4 Volcanic Island; 3 Pyroblast"),
        deck_of(pool, FOUR_OFS.replace("4 Ancient Tomb", "3 Ancient Tomb; Wastes"), sideboard="Ancient Tomb"),
        deck_of(
            pool, "16 Forest; Evolving Wilds; 23 Grizzly Bears", sideboard="Taiga; 2 Fog", format="limited"
        ),
    ]
    assert [warnings(deck) for deck in decks] == [[]] * len(decks)
    check(decks, pool)


def test_real_decks_stay_legal(shared, oracle):
    rows = json.loads((shared / "decks" / "index.json").read_text(encoding="utf-8"))["decks"]
    files = [
        *(shared / "decks" / row["file"] for row in rows),
        *sorted((shared / "precons").glob("*.txt"))[::6],
    ]
    decks = [read_deck(file.read_bytes(), oracle, name=file.name).deck for file in files]
    with gzip.open(shared / "tournaments" / "decks.jsonl.gz", "rt", encoding="utf-8") as lines:
        for row in map(json.loads, list(lines)[::500]):
            main, side = (
                counted(Counter({card: n for name, n in row[part].items() if (card := oracle.find(name))}))
                for part in ("main", "side")
            )
            decks.append(Deck(row["format"], FORMATS[row["format"].lower()], main, side))
    legal = [deck for deck in decks if not warnings(deck) and sum(card.is_land for card in deck.library) > 3]
    assert len(legal) > 80
    check(legal, oracle)


def test_a_singleton_deck_gets_a_stand_in_spell_and_a_basic_land(pool):
    deck = sample_deck(pool, "kaalia")
    assert all(is_stand_in(step.into) for step in steps(deck, "fewer", ()))
    assert all(step.into.front.has_type("Basic") for step in steps(deck, "more", ()))


def test_a_deck_without_basics_gets_the_one_that_its_spells_need_most(pool):
    basics = [pool.find(name) for name in BASICS]
    assert {step.into.name for step in steps(deck_of(pool, FOUR_OFS), "more", basics)} == {"Island"}


def test_a_land_that_is_legal_nowhere_is_offered_only_when_the_pool_has_no_legalities(pool):
    deck, land = deck_of(pool, "60 Island", format="pauper"), pool.find("Tundra")
    assert [is_allowed(deck, land, knows) for knows in (False, True)] == [True, False]
    assert not is_allowed(deck, land._replace(legal="legacy"), True)
    assert is_allowed(deck, land._replace(legal="legacy pauper"), True)
