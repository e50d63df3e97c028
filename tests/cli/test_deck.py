import pytest

from kg.decks.samples.catalogue import SAMPLES

LIST = "Commander\n1 talrand, sky summoner\n\nDeck\n2 Nonesuch\n97 Island\n\nSideboard\n1 Opt\n"


def test_a_deck_is_printed_by_section_with_its_problems(kg):
    ran = kg("deck", "-", "--json", stdin=LIST)
    assert ran.json["main"] == {"Island": 97, "Nonesuch": 2}
    assert ran.json["commanders"] == {"Talrand, Sky Summoner": 1}
    assert (ran.json["sideboard"], ran.json["companion"]) == ({"Opt": 1}, {})
    assert [problem["line"] for problem in ran.json["problems"]] == [5]
    assert "line 5: Unknown card “Nonesuch”" in ran.err


def test_a_file_is_named_after_itself_and_shown_as_a_table(kg, tmp_path):
    (tmp_path / "Drakes.txt").write_text(LIST, encoding="utf-16")
    assert kg("deck", tmp_path / "Drakes.txt").out.startswith("Drakes: Commander, 100 cards, 97 lands\n")


def test_a_deck_that_breaks_its_format_is_warned_of_and_still_read(kg):
    ran = kg("deck", "-", "--json", "--format", "Modern", stdin="5 Opt\n20 Island")
    assert (ran.json["format"], ran.json["problems"]) == ("modern", [])
    assert "Modern needs at least 60" in ran.err
    assert "5 Opt (at most 4)" in ran.err


def test_an_unmarked_commander_is_asked_for_and_can_be_named(kg):
    cards = [line for line in SAMPLES["kaalia"].text.splitlines() if line[:1].isdigit()]
    text = "\n".join(sorted(cards, key=lambda line: line.partition(" ")[2]))
    assert "Which card is the commander?" in kg("deck", "-", stdin=text).err
    named = kg("deck", "-", "--json", "--commander", "kaalia of the vast", stdin=text)
    assert (named.json["commanders"], sum(named.json["main"].values())) == ({"Kaalia of the Vast": 1}, 99)
    assert named.err == ""


def test_a_list_is_exported(kg):
    assert kg("deck", "-", "--export", "mtgo", stdin="4x opt (XLN) 65").out == "4 Opt\n"


@pytest.mark.parametrize(
    ("words", "stdin"),
    [
        (["-"], ""),
        (["-"], "999999999 Island"),
        (["missing.txt"], ""),
        (["."], ""),
        (["-", "--commander=Zz"], LIST),
    ],
)
def test_refused_input_gets_one_line_and_status_two(kg, words, stdin):
    ran = kg("deck", *words, stdin=stdin)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
