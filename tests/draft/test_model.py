import pytest

from kg.cards.card import Card, Face
from kg.draft.advice import rank_pack
from kg.draft.guide import Known, guide_for, likeliest_set
from kg.draft.model.features import features_of
from kg.draft.model.reading import definition_for, read
from kg.draft.model.weights import fitted_model
from kg.draft.table import draftable
from tests.draft.tables import known_of


def card(cost, text="", size=None, kind="Instant", name="Spoiled card"):
    power, toughness = size.split("/") if size else ("", "")
    return Card(name, (Face(name, cost, "Creature — Elf" if size else kind, text, power, toughness),))


def reading(*args, **kwargs):
    return read(definition_for(card(*args, **kwargs)), fitted_model().weights)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (("{1}{G}", "", "3/3"), ("{1}{G}", "", "1/1")),
        (("{2}{W}", "Flying", "3/2"), ("{2}{W}", "", "3/2")),
        (("{2}{U}", "When this creature enters, draw a card.", "2/2"), ("{2}{U}", "", "2/2")),
        (("{G}", "{3}: This creature has base power and toughness 5/5.", "1/1"), ("{G}", "", "2/1")),
        (("{2}{U}", "Draw two cards."), ("{2}{U}", "Each player draws three cards.")),
        (("{1}{B}", "Destroy target creature."), ("{5}{B}", "Destroy target creature.")),
        (("{1}{B}", "Destroy target creature."), ("{1}{B}", "Destroy target creature with flying.")),
        (("{1}{B}", "Target creature gets +3/-3 until end of turn."), ("{1}{B}", "You gain 3 life.")),
        (("{1}{U}", "Counter target creature spell."), ("{1}{U}", "Counter target noncreature spell.")),
    ],
)
def test_a_card_that_no_game_has_seen_ranks_above_a_plainly_worse_one(better, worse):
    assert reading(*better).strength > reading(*worse).strength


@pytest.mark.parametrize(
    ("role", "args"),
    [
        ("cheap removal", ("{1}{R}", "Spoiled card deals 3 damage to any target.")),
        ("sweeper", ("{2}{W}{W}", "Destroy all creatures.")),
        ("combat trick", ("{G}", "Target creature gets +3/+3 until end of turn.")),
        ("card draw", ("{2}{U}", "Draw two cards.")),
        ("flyer", ("{2}{U}", "Flying", "2/2")),
        ("ramp", ("{G}", "{T}: Add {G}.", "1/1")),
    ],
)
def test_a_card_gets_the_role_that_a_player_would_give_it(role, args):
    assert reading(*args).role == role


def test_what_is_done_for_the_opponent_is_no_credit_to_the_card():
    gift = "Destroy target creature. Its controller draws a card."
    assert "any draw" not in features_of(definition_for(card("{W}", gift)))
    assert reading("{W}", gift).strength < reading("{W}", "Destroy target creature.").strength


def test_a_lord_takes_from_the_creature_type_that_others_give():
    assert "Elf" in reading("{1}{G}", "Other Elves you control get +1/+1.", "2/2").takes
    assert "Elf" in set(reading("{1}{G}", "", "2/2").gives) - set(reading("{1}{G}", "", "2/2").takes)


def test_a_card_with_unread_text_is_valued_by_the_rest_and_marked():
    cards = [
        card("{2}{W}", "Flying\nWhenever the moon waxes, hum a tune.", "3/3", name="Odd Bird"),
        card("{2}{W}", "", "2/2", name="Plain Bear"),
    ]
    guide = guide_for("NEW", known=known_of(cards))
    assert rank_pack(guide, ["Plain Bear", "Odd Bird"], []).take == ("Odd Bird",)
    assert [guide.is_partial(one.name) for one in cards] == [True, False]


def test_a_bonus_sheet_card_is_valued_beside_a_sets_table(pool):
    guide = guide_for("FRA", known=known_of([pool.find("Murder")]))
    assert [guide.source_of(name) for name in ("Murder", "Last Gasp")] == ["model", "table"]
    assert guide_for("FRA", known=Known()).table.strength.items() < guide.table.strength.items()


def test_a_pack_names_its_set_only_if_half_is_from_it():
    sets = draftable([])
    names = list(sets["TMT"].rarities)[:3]
    assert likeliest_set([*names, "Opt", "Plains"], sets) == "TMT"
    assert likeliest_set([names[0], "Opt", "Ponder"], sets) == ""
