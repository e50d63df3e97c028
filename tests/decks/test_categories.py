import pytest

from kg.decks.categories import categories_of
from kg.decks.reading import read_listing

OWN = {"Sol Ring": ("Ramp",), "Opt": ("Card draw",)}


@pytest.mark.parametrize(
    "text",
    [
        "1x Sol Ring (c21) 263 [Ramp] ^Have,#37d67a^\n1x Opt (xln) 65 [Card draw,Instant]\n1x Island [Land]",
        "1 Sol Ring (C21) 263 #!Ramp\n1 Opt (XLN) 65 *F* #card draw\n1 Island [M21] [Foil]",
        "//NAME: Mine\n//ramp\n1 Sol Ring\n\n//Card draw (1)\n1 Opt\n\n//Lands\n1 Island",
        "Ramp:\n1 Sol Ring\n\nCard draw (1)\n1 Opt\n\nSideboard\n1 Island",
        'Quantity,Name,Categories\n1,Sol Ring,Ramp\n1,Opt,"Card draw,Instant"\n1,Island,',
    ],
)
def test_each_way_of_marking_categories_gives_the_same_ones(pool, text):
    assert categories_of(read_listing(text, pool.names)) == OWN


def test_a_lone_remark_is_no_category(pool):
    assert categories_of(read_listing("// my best deck\n4 Opt\n20 Island", pool.names)) == {}
