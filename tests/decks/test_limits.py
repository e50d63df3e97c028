import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.decks.legality import warnings
from kg.decks.reading import read_deck
from kg.errors import RefusedError

REFUSALS = {
    "empty": (b"", "empty"),
    "blank": (" \r\n\ufeff\n", "empty"),
    "a huge count": ("999999999 Island", "2,000 cards"),
    "a card too many": ("2000 Island\nSB: 1 Opt", "Line 2 takes the list past 2,000 cards"),
    "a huge count in CSV": ("Count,Name\n" + "9" * 6000 + ",Island", "2,000 cards"),
    "a huge count in XML": ('<Deck><Cards Quantity="2001" Name="Opt"/></Deck>', "2,000 cards"),
    "a byte too many": (b"1 Opt".ljust(1_000_001), "1 MB"),
    "too many bytes pasted": ("é" * 500_001, "1 MB"),
    "a line too many": ("1 Opt" + "\n// note" * 5000, "5,000 lines"),
    "a picture": (b"\x89PNG\r\n\x1a\n" + bytes(2_000_000), "picture"),
    "a photo": (b"\0\0\0\x18ftypheic", "picture"),
    "a workbook": (b"PK\3\4\x14\0", "CSV"),
    "a program": (b"\x7fELF\2\1\1\0\0\0\3", "isn't a text file"),
    "half a character": ("4 Opt".encode("utf-16")[:-1], "isn't a text file"),
    "prose": ("Dear diary,\nnothing happened.", "No cards were found"),
    "headings alone": ("Deck\n\nSideboard", "No cards were found"),
    "entities": ('<!DOCTYPE Deck [<!ENTITY a "aa">]><Deck>&a;</Deck>', "entities"),
    "a DTD": ('<!DOCTYPE Deck SYSTEM "deck.dtd"><Deck/>', "entities"),
    "deep XML": ("<Deck>" * 50_000, "nested"),
    "cut XML": ('<Deck>\n<Cards Quantity="4" Name="Opt"/>\n<Car', "line 3"),
    "other XML": ("<svg/>", "neither"),
    "a web page": ("<!DOCTYPE html><html>", "web page"),
    "JSON": ('{"main": []}', "JSON"),
    "an open quotation": ('Count,Name\n4,"Opt\n4,Shock\n20,Island', "Line 2 has a quotation mark"),
    "a Moxfield link": ("https://www.moxfield.com/decks/abc", "from Moxfield"),
    "a shared link": ("My deck!\nLook: archidekt.com/decks/1", "from Archidekt"),
    "another link": ("https://example.org/deck", "Export"),
}


@pytest.mark.parametrize(("data", "words"), REFUSALS.values(), ids=REFUSALS)
def test_what_is_no_deck_is_refused_in_one_clear_line(pool, data, words):
    with pytest.raises(RefusedError, match=words) as refusal:
        read_deck(data, pool)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize("padding", ["", "\n// note" * 4999, " " * 999_989], ids=["cards", "lines", "bytes"])
def test_a_list_at_the_limit_is_read(pool, padding):
    assert read_deck("2000 Island" + padding, pool).deck.size == 2000


PIECES = st.sampled_from(
    [
        *"\n\n\n\r\t ,;|\"'#*()[]<>/:=-x0149²٣é\0\ud800",
        *("4 Opt\n", "Island", "Fire // Ice", "1 Talrand, Sky Summoner\n", "99 Island\n", "Nonesuch", "60"),
        *(
            "Deck",
            "Sideboard",
            "SB: ",
            "Commander\n",
            "Companion: ",
            "// ",
            "Name",
            "Quantity,Name\n",
            "Réserve",
        ),
        *("(M11) 149", "*CMDR*", "{noDeck}", "Main,Side,Card\n", "Lands (3)", "http://", "&amp;", "Name "),
        *("<Deck>", "</Deck>", '<Cards Quantity="', '" Name="', '"/>', '<zone name="side">', "</zone>"),
    ]
)
SOUP = st.lists(PIECES, max_size=25).map("".join)
XML = st.lists(st.tuples(SOUP | st.just("2"), SOUP | st.just("Opt")), max_size=3).map(
    lambda rows: "<Deck>" + "".join(f'<Cards Quantity="{n}" Name="{name}"/>' for n, name in rows) + "</Deck>"
)


@pytest.mark.parametrize(
    "inputs",
    [st.binary(), st.text(), SOUP, SOUP.map("Quantity,Name,Board\n{}".format), XML],
    ids=["bytes", "text", "list", "sheet", "XML"],
)
@given(data=st.data())
def test_any_input_gives_a_deck_or_a_named_error(pool, inputs, data):
    try:
        deck, problems, notes = read_deck(data.draw(inputs), pool)
    except RefusedError as error:
        messages = [str(error)]
    else:
        messages = [*(problem.message for problem in problems), *notes, *warnings(deck)]
        assert deck.cards
        assert {card.name for card in deck.cards if card.is_unknown} <= {problem.name for problem in problems}
    assert all(message and "\n" not in message for message in messages)
