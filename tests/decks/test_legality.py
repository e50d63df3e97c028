import pytest

from kg.decks.editing import adjusted
from kg.decks.legality import can_add, warnings
from tests.decklists import deck_of


@pytest.mark.parametrize(
    ("main", "options"),
    [
        ("4 Opt; 56 Island", {"sideboard": "15 Swamp"}),
        ("30 Relentless Rats; 7 Seven Dwarves; 23 Snow-Covered Swamp", {}),
        ("23 Opt; 17 Island", {"format": "limited", "sideboard": "40 Duress"}),
        ("9 Nazgûl; ?Nonesuch; 89 Swamp", {"commander": "Sheoldred, the Apocalypse", "sideboard": "2 Opt"}),
        ("58 Island", {"commander": "Jace Beleren; Opt", "format": "oathbreaker"}),
        ("4 Black Lotus; 56 Island", {"format": "modern"}),  # the snapshot has no ban lists
    ],
)
def test_a_legal_deck_has_no_warning(pool, main, options):
    assert warnings(deck_of(pool, main, **options)) == []


@pytest.mark.parametrize(
    ("main", "options", "words"),
    [
        ("59 Island", {}, "59 cards; Constructed needs at least 60"),
        ("100 Island", {"commander": "Talrand, Sky Summoner"}, "101 cards; Commander needs exactly 100"),
        ("60 Island", {"sideboard": "15 Swamp", "companion": "Lurrus of the Dream-Den"}, "sideboard has 16"),
        ("4 Opt; 56 Island", {"sideboard": "Opt"}, "5 Opt (at most 4)"),
        ("8 Seven Dwarves; 52 Mountain", {}, "8 Seven Dwarves (at most 7)"),
        ("2 Opt; 97 Island", {"commander": "Talrand, Sky Summoner"}, "2 Opt (at most 1)"),
        ("Mountain; 98 Island", {"commander": "Talrand, Sky Summoner"}, "colour identity (U): Mountain"),
        ("99 Forest", {"commander": "Grizzly Bears"}, "Grizzly Bears can't lead"),
        ("100 Forest", {"format": "commander"}, "needs a commander"),
    ],
)
def test_each_broken_rule_gets_one_warning(pool, main, options, words):
    (warning,) = warnings(deck_of(pool, main, **options))
    assert words in warning


@pytest.mark.parametrize(
    ("format", "words"),
    [
        ("legacy", "Banned in Legacy: Sol Ring"),
        ("modern", "Not legal in Modern: Sol Ring"),
        ("vintage", "2 Sol Ring (at most 1)"),
    ],
)
def test_bans_are_checked_where_the_pool_has_them(pool, format, words):
    ring = pool.find("Sol Ring")._replace(legal="commander vintage", banned="legacy", restricted="vintage")
    (warning,) = warnings(adjusted(deck_of(pool, "58 Island", format=format), "main", ring, 2))
    assert words in warning


@pytest.mark.parametrize(
    ("commanders", "lands", "identity"),
    [
        ("The Tenth Doctor; Clara Oswald", "49 Forest; 49 Island", "URG"),
        ("The Prismatic Piper; Kraum, Ludevic's Opus", "98 Swamp", "UBR"),
        ("Faceless One; Raised by Giants", "98 Plains", "WG"),
        ("The Tenth Doctor; Clara Oswald", "98 Island", "UR"),
    ],
)
def test_a_commander_whose_colour_is_chosen_takes_the_one_that_the_deck_needs(
    pool, commanders, lands, identity
):
    deck = deck_of(pool, lands, commander=commanders)
    assert (deck.identity, warnings(deck)) == (identity, [])


def test_a_chosen_colour_is_only_one(pool):
    deck = deck_of(pool, "96 Forest; Cultivate; Duress", commander="The Tenth Doctor; Clara Oswald")
    assert warnings(deck) == ["Outside the commander's colour identity (URG): Duress."]


@pytest.mark.parametrize(
    ("name", "options", "allowed"),
    [
        ("Opt", {}, True),
        ("Opt", {"sideboard": "Opt"}, False),
        ("Island", {"sideboard": "15 Island"}, True),
        ("Opt", {"commander": "Talrand, Sky Summoner"}, False),
        ("Ponder", {"commander": "Talrand, Sky Summoner", "sideboard": "Ponder"}, True),
        ("Shock", {"commander": "Talrand, Sky Summoner"}, False),
        ("Talrand, Sky Summoner", {"commander": "Talrand, Sky Summoner"}, False),
        ("Opt", {"format": "limited"}, False),
        ("Opt", {"format": "limited", "sideboard": "Opt"}, True),
        ("Swamp", {"format": "limited"}, True),
        ("Snow-Covered Swamp", {"format": "limited"}, False),
    ],
)
def test_one_more_copy_is_allowed_by_the_format_with_the_sideboard_counted(pool, name, options, allowed):
    assert can_add(deck_of(pool, "3 Opt; 57 Island", **options), pool.find(name)) == allowed
