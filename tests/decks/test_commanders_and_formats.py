import pytest

from kg.decks.commanders import can_lead, candidates
from kg.decks.formats import FORMATS
from kg.decks.legality import warnings
from kg.decks.reading import read_deck
from kg.decks.samples.catalogue import SAMPLES
from tests.decklists import cards_of, counts, sample_deck

TATYOVA = "Tatyova, Benthic Druid"


@pytest.fixture(scope="module")
def library(pool):
    return "\n".join(f"{count} {card.name}" for card, count in sample_deck(pool, "tatyova").main)


@pytest.mark.parametrize(
    "form",
    [
        "Commander\n1 {c}\n\nDeck\n{d}", "// COMMANDER\n1 {c}\n\n{d}", "Commander\n1 {c}\n{d}",
        "{d}\nGeneral:\n{c}", "{d}\n1 {c} !Commander",
        "COMMANDER: 1 {c} [foil]\n{d}", "Commander: {c}\n{d}", "[Commander]\n1 {c}|DOM\n[Main]\n{d}",
        "{d}\n1x {c} *CMDR*", "{d}\n1 {c} # !Commander", "1x {c} (dom) 206 [Commander{{top}}]\n{d}",
        "1 {c} (Commander)\n{d}", "Commander (1)\n1 {c}\nCreatures (30)\n{d}", "Commander: {c}\n\n{d}\n1 {c}",
    ],
)  # fmt: skip
def test_every_way_to_mark_a_commander(pool, library, form):
    deck, problems, _ = read_deck(form.format(c=TATYOVA, d=library), pool)
    assert (deck._replace(name="Tatyova's Tides"), problems) == (sample_deck(pool, "tatyova"), ())


@pytest.mark.parametrize("form", ["1 {c}\n{d}", "{c}\n\n{d}", "{d}\n1 {c}", "{d}\n\n1 {c}", "{d}\nSB: 1 {c}"])
def test_an_unmarked_commander_is_taken_from_where_tools_put_it_and_a_note_says_so(pool, library, form):
    deck, _, notes = read_deck(form.format(c=TATYOVA, d=library), pool)
    assert (counts(deck.commanders), deck.size, deck.sideboard) == ({TATYOVA: 1}, 100, ())
    assert TATYOVA in notes[0]


def test_a_sorted_list_leaves_the_commander_to_be_asked_for(pool, library):
    lines = sorted([*library.splitlines(), f"1 {TATYOVA}"], key=lambda line: line.partition(" ")[2])
    deck = read_deck("\n".join(lines), pool).deck
    assert (deck.format.key, deck.commanders) == ("commander", ())
    fitting = ["Aesi, Tyrant of Gyre Strait", "Koma, Cosmos Serpent", TATYOVA]
    assert [card.name for card in candidates(deck)[:3]] == fitting


def test_a_legend_at_the_top_in_the_wrong_colours_is_no_commander(pool, library):
    assert read_deck(f"1 Kaalia of the Vast\n{library}", pool).deck.commanders == ()


def test_a_chosen_format_without_commanders_takes_none(pool, library):
    assert read_deck(f"1 {TATYOVA}\n{library}", pool, FORMATS["legacy"]).deck.commanders == ()


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("23 Opt\n17 Island", "limited"),
        ("36 Opt\n24 Island", "constructed"),
        ("60 Opt\n40 Island", "constructed"),
        ("// Format: Modern\n60 Island", "modern"),
        (f"Commander\n1 {TATYOVA}\nDeck\n99 Island", "commander"),
        (f"Commander\n1 {TATYOVA}\nDeck\n59 Island", "standardbrawl"),
        ("Commander\n1 Jace Beleren\nDeck\n99 Island", "brawl"),
        ("Oathbreaker\n1 Jace Beleren\nSignature Spell\n1 Opt\nDeck\n58 Island", "oathbreaker"),
    ],
)
def test_the_format_is_detected(pool, text, key):
    assert read_deck(text, pool).deck.format.key == key


@pytest.mark.parametrize(
    ("names", "legal"),
    [
        ("Thrasios, Triton Hero; Tymna the Weaver", True),
        ("Pir, Imaginative Rascal; Toothy, Imaginary Friend", True),
        ("Wilson, Refined Grizzly; Raised by Giants", True),
        ("The Tenth Doctor; Rose Tyler", True),
        ("Bjorna, Nightfall Alchemist; Wernog, Rider's Chaplain", True),
        ("Teferi, Temporal Archmage", True),
        ("Grist, the Hunger Tide", True),
        ("Thrasios, Triton Hero; Pir, Imaginative Rascal", False),
        ("Thrasios, Triton Hero; Bjorna, Nightfall Alchemist", False),
        (f"Thrasios, Triton Hero; {TATYOVA}", False),
        ("Raised by Giants", False),
        ("Jace Beleren", False),
        ("Grizzly Bears", False),
    ],
)
def test_which_cards_can_lead_a_commander_deck(pool, names, legal):
    assert can_lead(cards_of(pool, names), FORMATS["commander"]) is legal


@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
def test_each_sample_is_a_whole_legal_deck_of_complete_cards(pool, sample):
    deck, problems, notes = read_deck(sample.text, pool)
    assert (deck.name, problems, notes, warnings(deck)) == (sample.name, (), (), [])
    assert not any(card.incomplete for card in deck.cards)
    assert {colour for card in deck.cards for colour in card.identity} == set(sample.colours)
