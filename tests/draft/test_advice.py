import pytest

from kg.draft.advice import rank_pack
from kg.draft.building import builds
from kg.draft.picks import Pick
from kg.draft.pod import taken_since
from kg.draft.review import review
from kg.draft.signals import passing
from kg.draft.worth import Outlook
from tests.draft.tables import link, toy_guide

GUIDE = toy_guide()
GRUUL = ["Red good", "Green good"] * 12
REDS = ("Red good", "Red bomb", "Red fine", "Blue good")


def order(pack, pool=(), guide=GUIDE):
    return [card.name for card in rank_pack(guide, pack, pool).cards]


def test_a_bomb_is_a_clear_first_pick():
    advice = rank_pack(GUIDE, ["Red filler", "Blue bomb", "Red good"], [])
    assert (advice.call, advice.take, advice.close) == ("clear", ("Blue bomb",), ())
    assert [card.behind for card in advice.cards] == [
        pytest.approx(advice.cards[0].value - card.value) for card in advice.cards
    ]


def test_a_close_call_names_the_cards_within_a_point_of_the_best():
    advice = rank_pack(GUIDE, ["Red dud", "Blue fine", "Red good"], [])
    assert (advice.call, advice.close) == ("close", ("Red good", "Blue fine"))


def test_a_card_that_fits_more_decks_is_the_better_first_pick():
    flexible_first = ["Artifact good", "Hybrid good", "Red good", "Gold good"]
    assert order(sorted(flexible_first)) == flexible_first


def test_colour_matters_more_as_the_draft_goes_on():
    pack = ["Blue bomb", "Red good"]
    assert order(pack, GRUUL[:2])[0] == "Blue bomb"
    assert order(pack, GRUUL)[0] == "Red good"


def test_with_colours_settled_a_card_is_worth_its_lead_over_the_one_it_replaces():
    pool = ["Red good"] * 11 + ["Green good"] * 11 + ["Red filler"] * 2 + ["Plains"] * 17
    assert Outlook(GUIDE, pool).worth("Red bomb") == pytest.approx(0.09 - 0.002, abs=1e-4)


def test_a_crowded_curve_lowers_a_card_and_its_partners_raise_it():
    crowded = toy_guide(links=[link(-0.001, ["Red good"], ["Red good"])])
    helped = toy_guide(links=[link(0.001, ["Green good"], ["Red fine"])])
    assert order(["Red good", "Red fine"], GRUUL) == ["Red good", "Red fine"]
    for guide in (crowded, helped):
        assert order(["Red good", "Red fine"], GRUUL, guide) == ["Red fine", "Red good"]
    assert Outlook(crowded, GRUUL).parts("Red good").curve == pytest.approx(-0.024)
    assert Outlook(helped, GRUUL).parts("Red fine").synergy == pytest.approx(0.012)


def test_an_unknown_card_is_listed_without_a_value():
    *_, last = rank_pack(GUIDE, ["Bone Saw", "Red dud"], ["Ornithopter"]).cards
    assert (last.name, last.value, last.behind) == ("Bone Saw", None, None)


@pytest.mark.parametrize(("size", "wheels"), [(14, 0.1), (9, 0.6), (8, None), (15, None)])
def test_wheels_are_given_only_when_the_pack_comes_back(size, wheels):
    assert rank_pack(GUIDE, ["Red good"] * size, []).cards[0].wheels == wheels


def test_pick_two_takes_the_second_card_with_the_first_in_mind():
    advice = rank_pack(toy_guide(2), ["Blue good", "Red fine", "Red bomb"], [])
    assert advice.take == ("Red bomb", "Red fine")


def test_a_colour_is_passing_when_packs_hold_more_of_it_than_usual():
    signals = passing(GUIDE, [Pick(1, 11, REDS)])
    assert signals["R"] > 0 > signals["G"]
    assert passing(GUIDE, [Pick(1, 1, ("Red bomb",) * 14), Pick(1, 2)]) == {}


def test_the_pool_names_the_pairs_that_it_builds_best():
    assert [build.pair for build in builds(GUIDE, [*GRUUL, "Blue bomb"])][:1] == ["RG"]


def test_a_review_counts_the_same_picks_and_finds_the_costliest():
    picks = [
        Pick(1, 1, (), ("Blue good",)),
        Pick(1, 2, ("Blue bomb", "Blue dud"), ("Blue bomb",)),
        Pick(1, 3, ("Blue good", "Blue filler"), ("Blue filler",)),
        Pick(1, 4, ("Blue bomb", "Blue dud"), ("Blue dud",)),
        Pick(1, 5, ("Blue bomb", "Bone Saw"), ("Bone Saw",)),
        Pick(1, 6, ("Blue bomb",)),
    ]
    result = review(GUIDE, picks)
    assert (len(result.verdicts), len(result.judged), result.same) == (5, 3, 1)
    assert [verdict.pick.pick for verdict in result.costliest] == [4, 3]
    fourth = rank_pack(GUIDE, picks[3].offered, ["Blue good", "Blue bomb", "Blue filler"])
    weakest_played = GUIDE.table.supply.strengths[0]
    assert result.costliest[0].lost == pytest.approx(fourth.cards[0].value - weakest_played)
    assert result.lost == pytest.approx(sum(verdict.lost for verdict in result.costliest))


@pytest.mark.parametrize(("taken", "tag"), [("Red good", "R"), ("Green good", ""), ("Blue bomb", "")])
def test_taking_the_passing_colour_when_the_table_would_not_is_tagged(taken, tag):
    picks = [
        Pick(1, 11, REDS, ("Blue good",)),
        Pick(1, 12, ("Blue bomb", "Red good", "Green good"), (taken,)),
    ]
    assert review(GUIDE, picks).verdicts[1].signal == tag


def test_each_further_copy_of_a_legend_is_worth_less():
    legend = GUIDE.facts["Red good"]._replace(is_legendary=True)
    guide = GUIDE._replace(
        table=GUIDE.table._replace(twins=-0.002), facts=GUIDE.facts | {legend.name: legend}
    )
    assert order(["Red good", "Red fine"], ["Red good"] * 2, guide) == ["Red fine", "Red good"]
    deck = builds(guide, ["Red good"] * 4 + ["Red fine", "Green fine"] * 11)[0].names
    assert deck.count("Red good") in (1, 2)


def test_a_close_call_leads_with_three_and_keeps_them_all():
    advice = rank_pack(GUIDE, ["Red good", "Blue good", "Red fine", "Blue fine", "Green fine", "Red dud"], [])
    assert len(advice.close) == 5
    assert advice.verdict == "Blue good, just ahead of Red good and Blue fine"


def test_a_grade_is_of_the_card_whatever_the_pool():
    pack = ["Blue bomb", "Blue filler", "Blue dud", "Plains"]
    for pool in ([], GRUUL):
        grades = {card.name: card.grade for card in rank_pack(GUIDE, pack, pool).cards}
        assert [*map(grades.get, pack)] == ["A+", "C", "F", None]


@pytest.mark.parametrize(
    ("pack", "pool", "why"),
    [
        (["Blue bomb", "Red good"], [], "The strongest card here."),
        (["Red bomb", "Blue good"], GRUUL, "The strongest card here, and in your colours."),
        (["Blue bomb", "Red good"], GRUUL, "The best in your colours."),
        (["Blue dud", "Black dud"], GRUUL, "Nothing here is likely to make your deck."),
    ],
)
def test_the_advice_says_why(pack, pool, why):
    assert rank_pack(GUIDE, pack, pool).why == why


def test_a_pack_that_comes_back_shows_what_was_taken_from_it():
    first = Pick(1, 1, ("A", "B", "B", "C", "D"), ("A",))
    assert taken_since([first, Pick(1, 9, ("B", "D"))], 1) == ["B", "C"]
    assert taken_since([first, Pick(1, 5, ("B", "D"))], 2) == ["B", "C"]
    for other in (Pick(1, 8, ("B",)), Pick(2, 9, ("B",)), Pick(1, 9, ("E",)), Pick(1, 9)):
        assert taken_since([first, other], 1) == []
