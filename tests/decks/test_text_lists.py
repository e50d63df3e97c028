import pytest

from kg.cards.importing.scryfall import BulkReader
from kg.cards.pool import Pool
from kg.decks.reading import read_deck
from tests.decklists import counts
from tests.mock_scryfall import card, json_lines

CLEAN = "4 Lightning Bolt\n2 Lim-Dûl's Vault\n20 Island\n\nSideboard\n2 Duress\n"


def sections(pool, text):
    """The sections that hold cards, for a list with no problem."""
    deck, problems, _ = read_deck(text, pool)
    assert not problems
    return {
        name: counts(part) for name, part in deck._asdict().items() if name not in ("name", "format") and part
    }


@pytest.mark.parametrize(
    "line",
    [
        "4 Opt", "4x Opt", "4X opt", "x4 Opt", "4 x Opt", "4× Opt", "4xOpt", "4Opt", "04 OPT",
        "4 - Opt", "4. Opt",
        "Opt x4", "Opt X 4", "Opt 4", "Opt 4x", "Opt (4)", "Opt (x4)", "Opt, 4", "Opt: 4", "Opt - 4",
        "4\tOpt", "Opt\t4", "4;Opt", "Opt;4;", "4,Opt,,", '"4","Opt"', '"4 Opt"', "4.0\tOpt\tXLN\t65",
        "- 4 Opt", "• 4x Opt", "* 4 Opt", "  4\u00a0Opt  ", "4   Opt", "Opt|4", "4.0E+00;Opt", "4 Opt+|XLN",
        "4 Opt (XLN) 65", "4 Opt (xln)", "4 Opt () 65", "4 Opt (PLST) DOM-60 *F*", "4 Opt (XLN) 65★ *E*",
        "4 Opt [XLN]", "4 Opt <borderless> [XLN] (F)", "4 [XLN:65] Opt", "4 [] Opt", "4 Opt|XLN|1",
        "4 Opt [XLN:65] [foil]", "4 [XLN#65] Opt", "Opt (XLN) 65 x4", "4 Opt (MD1) 3",
        "4 Opt #!Card Advantage #general", "4 Opt // cantrip", "4 Opt - the best one", "4 Opt (for now)",
        "4 Opt FOIL",
        "4x Opt (xln) 65 [Draw,Sideboard] ^Have,#37d67a^", "2 Opt\n2 Opt (DOM) 60", "Opt\nOpt\nOpt\nOpt",
    ],
)  # fmt: skip
def test_every_way_to_write_four_copies_gives_four(pool, line):
    assert sections(pool, line) == {"main": {"Opt": 4}}


@pytest.mark.parametrize(
    "name",
    ["Pain 101", "+2 Mace", "Hazmat Suit (Used)", "Spider-Man 2099",
     "Summon: Anima", '"Ach! Hans, Run!"',
     "Kongming, \"Sleeping Dragon\"", "Borrowing 100,000 Arrows", "Conspiracy", "Big Apple, 3 a.m."],
)  # fmt: skip
@pytest.mark.parametrize(("form", "count"), [("{}", 1), ("3 {}", 3), ("3x {} (SET) 12", 3), ("{} x3", 3)])
def test_a_name_that_looks_like_a_count_or_a_mark_is_still_a_name(pool, name, form, count):
    assert sections(pool, form.format(name)) == {"main": {name: count}}


@pytest.mark.parametrize("typed", ["Fire // Ice", "Fire/Ice", "fire / ice", "Fire /// Ice", "Fire", "Ice"])
def test_any_spelling_of_a_two_part_name_is_the_same_card(pool, typed):
    assert sections(pool, f"1 {typed} (APC) 128") == {"main": {"Fire // Ice": 1}}


def test_a_set_and_number_stay_out_of_the_name(pool):
    assert sections(pool, "1 Thrash // Threat (RNA) 229") == {"main": {"Thrash // Threat": 1}}


def test_an_adventure_is_the_same_card_by_either_name(pool):
    assert sections(pool, "1 Murderous Rider // Swift End") == sections(pool, "1 Murderous Rider")


def test_a_heading_is_not_a_card(pool):
    assert sections(pool, "Deck\n25 Island") == {"main": {"Island": 25}}


@pytest.mark.parametrize(
    "data",
    [
        *(
            CLEAN.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
        ),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\n\n", "\u2028", " \t\n", ";\n")),
        CLEAN.replace("'", "’").encode("cp1252"),
        CLEAN.encode("mac_roman"),
        CLEAN.encode().decode("cp1252"),
        CLEAN.replace("û", "u").replace("'", "&#39;"),
        CLEAN.replace("û", "u\u0302").upper(),
        CLEAN + "\x1a",
        CLEAN.replace("Island", "\x1b[34mIsland\x1b[0m"),
        CLEAN.replace("Island", "<b>Island</b>&nbsp;"),
        "\n\n" + CLEAN,
    ],
)
def test_encodings_and_line_ends_give_the_same_deck_as_the_clean_file(pool, data):
    assert sections(pool, data) == sections(pool, CLEAN)


@pytest.mark.parametrize(
    ("section", "tail"),
    [
        *(
            ("sideboard", f"{mark}2 Duress")
            for mark in ("SB: ", "SB ", "sb:", "Sideboard:\n", "\n", "// Sideboard\n")
        ),
        *(
            ("sideboard", f"{mark}\n\n2 Duress")
            for mark in ("SIDEBOARD (2)", "[Sideboard]", "**Side board**")
        ),
        *(
            ("sideboard", f"2 Duress{mark}")
            for mark in (" [Sideboard,Sorcery]", "\tside", " (SB)", ";Sideboard")
        ),
        ("sideboard", "Sideboard\nSorceries (1)\n1 Duress\n\nAgainst control\n1 Duress"),
        ("sideboard", "2 Sideboard\n2 Duress"),
        *(("maybeboard", f"{mark}\n2 Duress") for mark in ("Maybeboard", "// maybe", "Considering:")),
        ("maybeboard", "2x Duress [Cuts{noDeck}{noPrice},Sorcery]"),
    ],
)
def test_every_way_to_mark_cards_outside_the_deck(pool, section, tail):
    assert sections(pool, f"60 Swamp\n{tail}") == {"main": {"Swamp": 60}, section: {"Duress": 2}}


def test_a_companion_stays_in_the_sideboard_where_arena_lists_it_twice(pool):
    text = "Companion\n1 Yorion, Sky Nomad\n\nDeck\n80 Island\n\nSideboard\n1 Yorion, Sky Nomad"
    yorion = {"Yorion, Sky Nomad": 1}
    assert sections(pool, text) == {"main": {"Island": 80}, "sideboard": yorion, "companion": yorion}


@pytest.mark.parametrize(
    "text",
    [
        "36 Opt\n\n24 Island",
        "Creatures & spells\n36 Opt\n\nLands (24)\n24 Island\n\nTotal: 60",
        "36 INSTANTS and SORC.\n36 Opt\n24 LANDS\n24 Island\n60 cards",
        "20 Opt\n\n16 Opt\n\n24 Island",
        "Ramp\n20 Opt\n\ncool stuff\n16 Opt\n\nSacrifice\n24 Island",
        "Sacrifice (36)\n36 Opt\n24 Island",
        "1. 30 Opt\n2. 6 Opt\n3. 24 Island",
        "36 Opt; 24 Island",
        "Burn\n36 Opt\n24 Islands",
        "36 Opt, 24 Island",
        "```\n# my list\n36 Opt\n-----\n24 Island\n```",
    ],
)
def test_headings_and_blank_lines_that_only_group_cards_leave_them_in_the_deck(pool, text):
    assert sections(pool, text) == {"main": {"Opt": 36, "Island": 24}}


@pytest.mark.parametrize(("main", "side"), [(61, 15), (40, 60), (60, 20)])
def test_a_blank_line_after_a_whole_deck_starts_the_sideboard(pool, main, side):
    read = sections(pool, f"Deck\n{main} Opt\n\n{side} Duress")
    assert read == {"main": {"Opt": main}, "sideboard": {"Duress": side}}


def test_a_deck_may_run_straight_on_from_its_companion(pool):
    read = sections(pool, "Companion\n1 Yorion, Sky Nomad\n80 Island")
    assert read == {"main": {"Island": 80}, "companion": {"Yorion, Sky Nomad": 1}}


def test_twenty_lands_after_forty_spells_are_no_sideboard(pool):
    assert sections(pool, "40 Opt\n\n20 Island") == {"main": {"Opt": 40, "Island": 20}}


@pytest.mark.parametrize("title", ["Mono Blue", "Scapeshift", "8 Rack", "2024 Worlds"])
@pytest.mark.parametrize("form", ["{}\n\n", "{}\nDeck\n", "About\nName {}\n\nDeck\n", "// NAME: {}\n"])
def test_a_title_names_the_deck_and_is_no_card(pool, title, form):
    deck, problems, _ = read_deck(form.format(title) + "36 Opt\n24 Island", pool)
    assert (deck.name, deck.size, problems) == (title, 60, ())


def test_a_line_taken_for_a_heading_is_named_in_a_note(pool):
    notes = read_deck("Deck\n4 Opt\n\nLightnig Bolt\n4 Shock", pool).notes
    assert notes == ("Line 4, “Lightnig Bolt”, was read as a heading.",)


@pytest.mark.parametrize(
    ("line", "name", "count", "near"),
    [
        ("3 Lightnig Bolt (M11) 149", "Lightnig Bolt", 3, "Lightning Bolt"),
        ("Lightnig Bolt", "Lightnig Bolt", 1, "Lightning Bolt"),
        ("3\tLightnig Bolt", "Lightnig Bolt", 3, "Lightning Bolt"),
        ("20 Iland", "Iland", 20, "Island"),
        ("1 Atraxa, Preators' Voice", "Atraxa, Preators' Voice", 1, "Atraxa, Praetors' Voice"),
    ],
)
def test_an_unknown_card_stays_in_the_deck_with_its_line_and_the_nearest_names(pool, line, name, count, near):
    deck, (problem,), _ = read_deck(f"4 Opt\n{line}\n20 Island", pool)
    assert counts(deck.main) == {"Opt": 4, name: count, "Island": 20}
    assert (problem.line, problem.name) == (2, name)
    assert near in problem.nearest
    assert near in problem.message


def test_a_slip_for_plains_is_not_forges_heading(pool):
    assert read_deck("20 Planes\n4 Opt", pool).deck.size == 24


def test_an_unknown_name_is_echoed_exactly_as_typed(pool):
    deck, (problem,), _ = read_deck("1 Nobody's Card", pool)
    assert counts(deck.main) == {"Nobody's Card": 1}
    assert "Nobody's Card" in problem.message


@pytest.mark.parametrize(
    "line", ["-1 Opt", "Opt,XLN,65,4", "1.5 Opt", "4\tOpt\t2\tDuress", "4 " + "Opt " * 300]
)
def test_a_line_that_cant_be_read_is_a_problem_and_the_rest_is_kept(pool, line):
    deck, (problem,), _ = read_deck(f"20 Island\n{line}", pool)
    assert counts(deck.main) == {"Island": 20}
    assert problem.line == 2


def test_a_list_in_another_language_says_so_where_the_pool_has_no_printings(pool):
    problems = read_deck("Deck\n4 Foudre (M11) 149\n20 Montagne (ELD) 265", pool).problems
    assert "isn't in English" in problems[0].message


@pytest.fixture(scope="module")
def printed():
    """A pool that knows one printing."""
    mace = card("+2 Mace", "Artifact", "{1}{W}", set="afr", collector_number="1")
    reader = BulkReader("cards")
    reader.feed(json_lines([mace, card("Opt"), card("Island", "Basic Land — Island", "")]))
    return Pool(reader.files().__getitem__)


def test_a_list_in_another_language_is_read_by_set_and_number(printed):
    deck, problems, notes = read_deck(
        "Deck\n4 Masse d'armes (AFR) 1\n\nRéserve\n2 Masse d'armes (AFR) 1", printed
    )
    assert (counts(deck.main), counts(deck.sideboard), problems) == ({"+2 Mace": 4}, {"+2 Mace": 2}, ())
    assert "set and collector number" in notes[0]


def test_in_an_english_list_a_printing_only_suggests_a_name(printed):
    deck, (problem,), _ = read_deck("4 Opt\n20 Island\n1 Nonesuch (AFR) 1", printed)
    assert "Nonesuch" in counts(deck.main)
    assert problem.nearest[0] == "+2 Mace"
