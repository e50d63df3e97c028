import pytest

from kg.decks.reading import read_deck
from tests.decklists import counts

JACE = "Jace, the Mind Sculptor"
DEK = f"""<?xml version="1.0" encoding="utf-8"?>
<Deck><NetDeckID>0</NetDeckID>
  <Cards CatID="1" Quantity="4" Sideboard="false" Name="{JACE}" />
  <Cards CatID="2" Quantity="2" Sideboard="true" Name="Duress" />
</Deck>"""
COD = f"""<cockatrice_deck version="1"><deckname>Jace &amp; co</deckname>
  <zone name="main"><card number="4" name="{JACE}"/></zone>
  <zone name="side"><card number="2" name="Duress"/></zone>
  <zone name="tokens"><card number="1" name="Soldier"/></zone>
</cockatrice_deck>"""


@pytest.mark.parametrize(
    "data",
    [
        f'Quantity,Name,Board\n4,"{JACE}",main\n2,Duress,side',
        f"Quantity,Name,Board\n4,{JACE},main\n2,Duress,side",
        f'"Count","Tradelist Count","Name","Section"\n"4","1","{JACE}",""\n"2","0","Duress","Sideboard"',
        f"sep=;\nCard Name;Qty;Sideboard\n{JACE};4,0;No\nDuress;2;Yes\n;;\nTotal;6;",
        f"My deck\t\n\t\nNAME\tNumber\n{JACE}\t4\nSideboard\t\nDuress\t2",
        f"Card\tMain\tSide\n{JACE}\t4\t\nDuress\t\t2",
        f'Quantity,Name,Category,Notes\n4,"{JACE}",Draw,"two\nlines"\n2,Duress,"Sideboard,Sorcery",',
        f"| Qty | Card | Board |\n|---|---|---|\n| 4 | {JACE} | Main |\n| 2 | Duress | Side |",
        DEK,
        ("\n" + DEK).encode("utf-16"),
        COD,
    ],
)
def test_sheets_and_xml_give_the_same_deck(pool, data):
    deck, problems, _ = read_deck(data, pool)
    assert (counts(deck.main), counts(deck.sideboard), problems) == ({JACE: 4}, {"Duress": 2}, ())


def test_a_cockatrice_deck_keeps_its_name_and_says_that_its_tokens_are_left_out(pool):
    deck, _, notes = read_deck(COD, pool)
    assert deck.name == "Jace & co"
    assert "tokens" in notes[0]


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (DEK.replace("Duress", "Nonesuch"), 4),
        (DEK.replace('"2" S', '"two" S'), 4),
        ('Quantity,Name,Notes\n4,Opt,"two\nlines"\n2,Nonesuch,', 4),
        ("Quantity,Name\n4,Opt\nsome,Duress", 3),
        ("Quantity,Name\n4,Opt\n2,", 3),
    ],
)
def test_a_problem_names_its_line(pool, data, line):
    assert [problem.line for problem in read_deck(data, pool).problems] == [line]


def test_a_sheet_without_counts_says_that_each_row_is_one_copy(pool):
    deck, _, notes = read_deck("Name,Wanted\nOpt,4", pool)
    assert counts(deck.main) == {"Opt": 1}
    assert "one copy" in notes[0]


def test_a_sheet_saved_from_a_coloured_terminal_is_read(pool):
    data = "Quantity,Name,Section\n4,\x1b[32mOpt\x1b[0m,Main\n4,Lim-Dûl's Vault,Main\n".encode()
    assert [card.name for card in read_deck(data, pool).deck.cards] == ["Lim-Dûl's Vault", "Opt"]
