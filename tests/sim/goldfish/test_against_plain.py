"""The batch engine plays each game as the plain loop does."""

import random

import pytest

from kg.decks.decoding import decode
from kg.decks.reading import read_deck
from kg.decks.samples.catalogue import SAMPLES
from kg.mana.board import Board
from kg.rng import game_seed
from kg.sim.dealing import game_seeds
from kg.sim.goldfish import arrays
from kg.sim.goldfish.casting import search
from kg.sim.goldfish.games import play
from kg.sim.goldfish.model import Model
from kg.sim.goldfish.rules import GivenHand, KeepRule, Mulligans, RandomHand
from kg.sim.goldfish.setup import set_up
from tests.decklists import cards_of, deck_of, sample_deck
from tests.mana.plain_board import pays
from tests.sim.goldfish.plain import Game, ManaPool, land_mana, with_filters

FIELDS = ("mana", "lands", "cast", "seen", "mulligans", "bottomed")
LANDS = """Plains; Island; Swamp; Mountain; Forest; Wastes; Snow-Covered Forest; Steam Vents;
    Temple of Malady; Blackcleave Cliffs; Deserted Beach; Glacial Fortress; Cinder Glade; Port Town;
    Starting Town; Polluted Delta; Wooded Foothills; Evolving Wilds; Fabled Passage; Blazemire Verge;
    Tainted Wood; Reflecting Pool; Urborg, Tomb of Yawgmoth; Graven Cairns; Shadowblood Ridge;
    Shimmering Grotto; Golgari Rot Farm; Lotus Field; Ancient Tomb; Urza's Tower; Urza's Mine;
    Urza's Power Plant; Cavern of Souls; Ancient Ziggurat; Eldrazi Temple; Riverglide Pathway;
    Thriving Isle; Maze of Ith; Bala Ged Recovery; Spikefield Hazard; Temple of the False God"""
SPELLS = """Lightning Bolt; Opt; Duress; Savannah Lions; Counterspell; Terminate; Kitchen Finks;
    Fire // Ice; Bonecrusher Giant; Spectral Procession; Dismember; Gitaxian Probe; Ornithopter;
    Thought-Knot Seer; Icehide Golem; Siege Rhino; Mantis Rider; Ancestral Vision; Fireball;
    Solemn Simulacrum; Grizzly Bears"""
RAMP = """Sol Ring; Mox Pearl; Lotus Petal; Dark Ritual; Seething Song; Mind Stone; Izzet Signet;
    Fire Diamond; Llanowar Elves; Birds of Paradise; Rampant Growth; Cultivate; Nature's Lore; Harrow;
    Wayfarer's Bauble; Exploration; Explore; Azusa, Lost but Seeking; Strike It Rich; Prosperous Innkeeper;
    Beanstalk Giant; Tangled Florahedron; Burning-Tree Emissary"""
YIELDS = """Lotus Cobra; Tireless Provisioner; Omnath, Locus of Creation; Birgi, God of Storytelling;
    Storm-Kiln Artist; Rashmi and Ragavan; Ragavan, Nimble Pilferer; Fable of the Mirror-Breaker;
    Black Market Connections; Binding the Old Gods; Mox Opal; Mox Amber; Bloom Tender; Springleaf Drum;
    Urza, Lord High Artificer; Cryptolith Rite; Selvala, Heart of the Wilds; Chrome Mox; Mox Diamond;
    Magma Opus; Greater Tanuki; Simian Spirit Guide; Fertilid; Biotech Specialist; Sakura-Tribe Scout;
    Beastcaller Savant; Arbor Elf; Frantic Search; Mirari's Wake; Ashnod's Altar; Wight of the Reliquary;
    Gilded Goose; Everflowing Chalice; Wilderness Reclamation; Kinnan, Bonder Prodigy; Druids' Repository;
    Burgeoning; Smothering Tithe; Mana Geyser; Jeska's Will; Culling the Weak"""


def agree(setup, opening, games, turns, seed=9):
    batch = play(Model(setup), opening, game_seeds(seed, 0, games), turns)
    for game in range(games):
        plain = Game(setup, opening, game_seed(seed, game), turns)
        played = {field: getattr(batch, field)[..., game].tolist() for field in FIELDS}
        assert played == {field: getattr(plain, field) for field in FIELDS}, f"game {game}"
    return batch


def odd_deck(pool, seed, ramp):
    """A few kinds of land and spell, many copies of each, so that they meet."""
    rng = random.Random(seed)
    lands, spells, ramps = (cards_of(pool, " ".join(text.split())) for text in (LANDS, SPELLS, RAMP))
    cards = [*lands[3:5], *rng.sample(lands, 6), *rng.sample(spells, 5), *rng.sample(ramps, 4 * ramp)]
    return deck_of(pool, "; ".join(f"{rng.randint(1, 4)} {card.name}" for card in cards))


@pytest.mark.parametrize("ramp", [False, True])
def test_real_decks_play_alike(shared, oracle, ramp):
    files = sorted((shared / "decks").glob("arena*/*.txt"))[::2]
    assert len(files) >= 6
    for file in files:
        deck = read_deck(decode(file.read_bytes()), oracle).deck
        agree(set_up(deck, ramp=ramp), Mulligans(first_free=deck.format.free_mulligan), 12, 5)


@pytest.mark.parametrize("ramp", [False, True])
@pytest.mark.parametrize("sample", SAMPLES)
def test_the_sample_decks_play_alike(pool, sample, ramp):
    deck = sample_deck(pool, sample)
    agree(set_up(deck, ramp=ramp), Mulligans(first_free=deck.format.free_mulligan), 6, 5)


@pytest.mark.parametrize("ramp", [False, True])
def test_decks_of_every_odd_land_and_spell_play_alike(pool, ramp):
    for seed in range(40):
        agree(set_up(odd_deck(pool, seed, ramp), draw=seed % 2, ramp=ramp), Mulligans(), 8, 5)


def yielding_deck(pool, seed):
    """Two of the yields in turn and two at random, on lands that can cast anything."""
    rng = random.Random(seed)
    lands, spells, ramps, yields = (
        cards_of(pool, " ".join(t.split())) for t in (LANDS, SPELLS, RAMP, YIELDS)
    )
    cards = [*rng.sample(lands, 3), *rng.sample(spells, 4), *rng.sample(ramps, 2), *rng.sample(yields, 2)]
    cards += [yields[(2 * seed + step) % len(yields)] for step in (0, 1)]
    listed = "; ".join(f"{rng.randint(2, 4)} {card.name}" for card in cards)
    return deck_of(pool, f"8 City of Brass; 5 Forest; 2 Wooded Foothills; {listed}")


def test_ramp_that_triggers_or_counts_plays_alike(pool):
    for seed in range(22):
        agree(set_up(yielding_deck(pool, seed), draw=seed % 2, ramp=True), Mulligans(), 6, 6)


@pytest.mark.parametrize("sample", ["skies", "abzan", "tatyova"])
def test_every_kind_of_opening_plays_alike(pool, sample):
    deck = sample_deck(pool, sample)
    given = GivenHand(tuple(deck.library[::7][:5]), tuple(deck.library[1:3]))
    fussy = Mulligans(KeepRule((3, 3), (3, 3), (2, 2), 50), first_free=True)
    for opening in (given, RandomHand(6, 6), RandomHand(5, 7)):
        agree(set_up(deck, ramp=True), opening, 8, 4)
    assert agree(set_up(deck), fussy, 20, 4).mulligans.max() >= 3


def test_a_library_that_runs_out_plays_alike(pool):
    for main in ("2 Forest; Llanowar Elves", "3 Forest; 4 Evolving Wilds; 3 Cultivate"):
        agree(set_up(deck_of(pool, main), ramp=True), Mulligans(), 10, 8)


def test_a_signature_spell_plays_alike(pool):
    deck = deck_of(pool, "30 Mountain; 28 Shock", commander="Chandra, Pyromaster; Lightning Bolt")
    assert (agree(set_up(deck), Mulligans(), 10, 6).cast & 2).any()


def test_a_batch_too_wide_for_memory_is_split_with_no_change(pool, monkeypatch):
    model, seeds = Model(set_up(sample_deck(pool, "izzet"))), game_seeds(1, 0, 200)
    whole = play(model, Mulligans(), seeds, 5)
    for module in (arrays, search):
        monkeypatch.setattr(module, "MOST_CELLS", 300)
    assert all((a == b).all() for a, b in zip(whole, play(model, Mulligans(), seeds, 5), strict=True))


def test_the_path_taken_in_webassembly_plays_the_same_games(pool, monkeypatch):
    model, seeds = Model(set_up(sample_deck(pool, "tatyova"), ramp=True)), game_seeds(1, 0, 300)
    native = play(model, Mulligans(), seeds, 6)
    monkeypatch.setattr(arrays, "IN_WEBASSEMBLY", True)
    assert all((a == b).all() for a, b in zip(native, play(model, Mulligans(), seeds, 6), strict=True))


def test_the_plain_loop_pays_as_the_land_model_says(pool):
    rng, answers = random.Random(3), set()
    setup = set_up(deck_of(pool, " ".join(f"{LANDS}; {SPELLS}".split())))
    lands = [option.land for card in setup.lands.values() for option in card.options]
    costs = [cost for card in setup.library for _, cost in card.spells if not cost.twobrid]
    for _ in range(400):
        board, cost = rng.sample(lands, rng.randint(1, 4)), rng.choice(costs)
        pool = ManaPool().add(unit for land in board if not land.filter for unit in land_mana(land, board))
        pools = with_filters(pool, [land for land in board if land.filter], board)
        paid = any(pool.pay(cost.pips + (63,) * cost.generic) for pool in pools)
        assert paid == pays(Board(tuple(board)), cost)
        answers.add(paid)
    assert answers == {True, False}
