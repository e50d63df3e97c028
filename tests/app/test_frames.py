import pytest

from kg.views.parts.cards import frame_colours


@pytest.mark.parametrize(
    ("name", "colours"),
    [
        ("Island", "U"),
        ("Steam Vents", "UR"),
        ("Windswept Heath", "WG"),
        ("Dalkovan Encampment", "W"),
        ("Kessig Wolf Run", ""),
        ("Command Tower", "WUBRG"),
    ],
)
def test_a_land_shows_the_colours_that_it_gives(pool, name, colours):
    assert frame_colours(pool.find(name).front) == colours
