import random
from collections import Counter
from itertools import combinations

import pytest

from kg.mana.colours import SNOW, mask_of
from kg.mana.cost import parse_cost
from kg.mana.payment import can_pay
from kg.odds.exact import Library, Start, castability
from kg.odds.land_sets import Source


def sources(text):
    """`8 U, 8 tUR, 4 sG`: t marks taplands and s snow."""
    found = Counter()
    for group in text.split(", "):
        copies, word = group.split()
        mana = mask_of(word.lstrip("ts")) | (SNOW if "s" in word else 0)
        found[Source(mana, 0 if "t" in word else mana)] += int(copies)
    return found


REFERENCE = [
    ("24 U", "{R}", 1, False, 60, 4, 0, 0, 0),
    ("10 U, 10 R", "{R}", 1, False, 60, 4, 27.946, 69.953, 74.137),
    ("6 U, 6 R, 4 UR, 4 UR", "{U}", 1, False, 60, 4, 33.076, 82.794, 86.141),
    ("6 U, 6 R, 4 RW, 4 UR", "{R}{W}", 3, False, 60, 4, 18.526, 37.999, 41.692),
    ("24 U", "{4}{U}{U}", 6, False, 60, 4, 15.791, 26.276, 31.917),
    ("8 U, 8 R, 8 UR", "{U}{U}", 2, False, 60, 4, 28.256, 63.523, 69.110),
    ("8 U, 8 R, 8 UR", "{1}{U}{R}", 3, True, 60, 4, 42.228, 80.020, 83.926),
    ("4 W, 4 U, 4 B, 4 WU, 4 UB, 4 WUB", "{W}{U}{B}", 3, False, 60, 4, 29.906, 61.343, 67.249),
    ("8 W, 8 U, 8 B", "{W/U}{W/U}", 2, False, 60, 4, 28.256, 63.523, 69.110),
    ("8 W, 16 U", "{2/W}{2/W}{2/W}", 4, False, 60, 4, 15.528, 29.425, 33.894),
    ("10 B, 14 G", "{1}{B/P}{B/P}", 1, False, 60, 4, 38.660, 96.771, 97.839),
    ("8 C, 4 WUBRG, 12 R", "{3}{C}", 4, False, 60, 4, 26.004, 49.277, 55.547),
    ("8 sG, 4 sU, 12 GU", "{S}{G}", 2, False, 60, 4, 34.052, 76.552, 80.819),
    ("9 W, 8 U", "{1}{W}{W}", 3, True, 40, 1, 16.374, 65.494, 71.280),
    ("8 U, 8 R, 8 tUR", "{R}", 1, False, 60, 4, 24.374, 61.011, 65.359),
    ("8 U, 8 R, 8 tUR", "{U}{R}", 2, False, 60, 4, 33.113, 74.441, 79.242),
    ("8 U, 8 R, 8 tUR", "{U}{R}", 3, False, 60, 4, 41.061, 84.223, 87.289),
    ("4 W, 4 U, 4 B, 4 tWU, 4 tUB, 4 tWB", "{W}{U}{B}", 3, False, 60, 4, 23.983, 49.193, 55.264),
    ("9 W, 9 B, 10 G, 10 WBG", "{1}{W}{B}{G}", 4, True, 99, 1, 5.879, 52.909, 60.979),
    ("9 W, 9 B, 10 G, 2 WBG, 8 tWBG", "{1}{W}{B}{G}", 4, True, 99, 1, 5.610, 50.489, 58.532),
]


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: f"{row[0]} {row[1]} turn {row[2]}")
def test_the_reference_values_hold(row):
    lands, cost, turn, draw, size, copies, *expected = row
    found = castability(Library(size, sources(lands)), parse_cost(cost), copies, [turn], Start(draw))
    figures = [100 * figure[0] for figure in (found.joint, found.conditional, found.lands_only)]
    assert figures == pytest.approx(expected, abs=0.00051)


def pays(cost, turn, early, last):
    """Try every last land drop, with every choice of the lands before it."""
    for index, final in [*enumerate(early), (None, last), (None, None)]:
        rest = [land.mana for place, land in enumerate(early) if place != index]
        fresh = [final.at_once] if final and final.at_once else []
        if any(can_pay(cost, [*before, *fresh]) for before in combinations(rest, min(turn - 1, len(rest)))):
            return True
    return False


def by_brute_force(cards, cost, turn, start):
    """Joint and lands-only over every hand and last draw. A card is (its land or None, is it the spell)."""
    seen = min(start.seen(turn), len(cards))
    first = next(index for index, (_, is_spell) in enumerate(cards) if is_spell)
    known = {}

    def paid(hand, last, cast):
        early = sorted(cards[n][0] for n in hand if cards[n][0] and n not in (last, cast))
        final = None if last in (None, cast) else cards[last][0]
        if (key := (*early, final)) not in known:
            known[key] = pays(cost, turn, early, final)
        return known[key]

    deals = [
        (hand, last)
        for hand in combinations(range(len(cards)), seen)
        for last in (hand if start.seen(turn) <= len(cards) else [None])
    ]
    joint = sum(any(cards[n][1] and paid(hand, last, n) for n in hand) for hand, last in deals)
    return joint / len(deals), sum(paid(hand, last, first) for hand, last in deals) / len(deals)


@pytest.mark.parametrize("seed", range(4))
def test_small_random_decks_agree_with_every_hand_listed(seed):
    chance = random.Random(seed)
    symbols = ["{W}", "{W}", "{U}", "{U}", "{B}", "{W/U}", "{2/W}", "{2/B}", "{1}", "{C}", "{S}", "{B/P}"]

    def land():
        mana = mask_of(chance.choice(["W", "U", "B", "C", "WU", "UB", "WB", "WUB", "WS"]))
        return Source(mana, chance.choice([mana, mana, 0, mana & chance.randrange(8)]))

    interesting = 0
    for _ in range(60):
        cost = parse_cost("".join(chance.choices(symbols, k=chance.randint(1, 3))))
        copies, own = chance.randint(1, 3), land() if chance.random() < 0.3 else None
        cards = [(land(), False) for _ in range(chance.randint(2, 5))] + [
            (None, False),
            *[(own, True)] * copies,
        ]
        library = Library(len(cards), Counter(source for source, _ in cards if source))
        start, turns = Start(chance.random() < 0.5, chance.randint(2, 3)), [1, 2, 3, 4]
        found = castability(library, cost, copies, turns, start, own)
        for turn, joint, lands_only in zip(turns, found.joint, found.lands_only, strict=True):
            assert (joint, lands_only) == pytest.approx(by_brute_force(cards, cost, turn, start))
            interesting += 0 < joint < 1
    assert interesting > 60


def test_a_commander_is_always_held():
    found = castability(Library(99, sources("38 G")), parse_cost("{3}{G}"), 0, [4], Start(True))
    assert found.conditional == found.joint == found.lands_only


def test_a_fetchland_that_reaches_red_only_through_a_tapland_has_no_red_on_turn_one():
    library = Library(60, {Source(mask_of("UR"), mask_of("U")): 24})
    red, blue = (castability(library, parse_cost(cost), 4, [1, 2], Start()) for cost in ("{R}", "{U}"))
    assert red.lands_only == [0, blue.lands_only[0]]
