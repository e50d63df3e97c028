import json

import pytest

from kg.cards.card import Card, Face
from kg.draft.advice import rank_pack
from kg.draft.facts import facts_of
from kg.draft.guide import guide_for
from kg.draft.ratings import read_ratings
from kg.errors import RefusedError
from kg.mana.colours import W
from tests.draft.tables import known_of

EXPORT = """\ufeff"Name","Color","Rarity","# GIH","GIH WR","IWD"
"Beluna's Gatekeeper","U","C","9000","55.1%","1.0pp"
"Bone Saw","","U","700","48.0%","-2.0pp"
"Ash, Party Crasher","WR","U","8000","61.5%","4.0pp"
"Hardened Scales","G","R","12","",""
"""
RATES = {"belunasgatekeeper": 0.551, "bonesaw": 0.48, "ashpartycrasher": 0.615}


@pytest.mark.parametrize(
    "file",
    [
        EXPORT,
        EXPORT.encode("utf-16"),
        "My ratings\n\n" + EXPORT.replace('","', '";"').replace(".", ","),
        EXPORT.replace("%", ""),
        json.dumps([{"name": name, "ever_drawn_win_rate": rate} for name, rate in RATES.items()]),
    ],
)
def test_a_17lands_file_reads_the_same_however_it_was_saved(file):
    assert read_ratings(file).win_rates == RATES


def test_an_adventure_card_has_the_rating_under_its_front_name():
    assert read_ratings(EXPORT).win_rate("Beluna's Gatekeeper // Entry Denied") == 0.551


def test_one_gap_or_bad_figure_leaves_only_its_own_card_unrated():
    ratings = read_ratings(EXPORT.replace("48.0%", "great"))
    assert (len(ratings.win_rates), ratings.unrated) == (2, 1)
    assert ratings.problems == ("Line 3: “great” isn't a win rate, so Bone Saw is unrated.",)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n", "isn't a text file"),
        (b"4 Opt\n20 Island", "no Name and GIH WR"),
        (b"Name,GIH WR\nOpt,\n", "No card in that file"),
        (b"Name,GIH WR\nAsh, Party Crasher,61%\n", "Line 2 has more cells"),
        (b"[{", "isn't"),
        (b"[1]", "Entry 1"),
        (b"x" * 1_000_001, "over 1 MB"),
    ],
    ids=range(8),
)
def test_a_file_that_is_not_ratings_is_refused_with_its_cause(file, cause):
    with pytest.raises(RefusedError, match=cause):
        read_ratings(file)


def test_imported_win_rates_are_strengths_and_colour_still_counts(pool):
    ratings = read_ratings("Name,GIH WR\nShock,56%\nOpt,58%\nGrizzly Bears,57%\nBone Saw,48%")
    known = known_of([*map(pool.find, ("Shock", "Opt", "Grizzly Bears", "Bone Saw", "Murder"))])
    guide, pack = guide_for("WOE", ratings=ratings, known=known), ["Bone Saw", "Shock", "Opt"]
    assert [card.name for card in rank_pack(guide, pack, []).cards] == ["Opt", "Shock", "Bone Saw"]
    assert rank_pack(guide, pack, ["Shock", "Grizzly Bears"] * 10).take == ("Shock",)
    assert [guide.source_of(name) for name in ("Opt", "Murder")] == ["17lands", "model"]


def test_a_card_that_nothing_is_known_of_has_no_data_and_never_a_zero_or_an_f():
    advice = rank_pack(guide_for("WOE"), ["Bone Saw"], [])
    assert (advice.call, advice.cards[0].value, advice.cards[0].grade) == ("", None, None)


def test_an_imported_file_goes_before_our_table_for_the_cards_that_it_rates():
    pack = ["Rank Rat", "Last Gasp", "Academic Ascent"]
    ratings = read_ratings("Name,GIH WR\nRank Rat,45%\nAcademic Ascent,70%")
    ours, theirs = (rank_pack(guide_for("FRA", ratings=file), pack, []).cards for file in (None, ratings))
    assert ours[0].name != "Academic Ascent"
    assert [(card.name, card.rating) for card in theirs] == [(pack[2], 0.7), (pack[1], None), (pack[0], 0.45)]


def test_an_adventure_card_needs_only_the_colours_of_its_front():
    faces = (
        Face("Giant Killer", "{W}", "Creature — Human"),
        Face("Chop Down", "{2}{B}", "Instant — Adventure"),
    )
    assert facts_of(Card("Giant Killer // Chop Down", faces, "adventure")).colours == W


def test_a_name_copied_from_a_web_page_is_rated():
    assert read_ratings("Name,GIH WR\n<b>Opt</b>&nbsp;,55%").win_rate("Opt") == 0.55


def test_an_entry_with_an_empty_name_is_refused():
    with pytest.raises(RefusedError, match="Entry 1 of that JSON has no name"):
        read_ratings('[{"name": "", "ever_drawn_win_rate": 0.5}]')
