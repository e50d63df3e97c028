import random
from itertools import permutations, product

import pytest

from kg.cards.mana.scene import Permanent, Scene
from kg.cards.mana.sources import sources
from kg.cards.reading.words import words_of
from kg.mana.autotap import plan_payment
from kg.mana.colours import ANY_COLOUR, ANY_TYPE, SNOW, B, C, G, R, U, W, bits
from kg.mana.cost import Cost, parse_cost
from kg.mana.description import described
from kg.mana.payment import can_pay
from kg.mana.source import Source, Use
from tests.cards.scenes import faces


@pytest.fixture
def pay(pool):
    """The names tapped for a cost or a spell, sorted, and the plan. A name after "*" arrived this turn."""

    def plan(board, cost, *, hand="", mana=(), life=20):
        mine = [Permanent(id, face, new=new) for id, (face, new) in enumerate(faces(pool, board))]
        spell = None if cost.startswith("{") else pool.find(cost).front
        found = plan_payment(
            spell.cost if spell else parse_cost(cost),
            sources(Scene(mine)),
            mana,
            spell=words_of(spell) if spell else frozenset(),
            hand=[face.cost for face, _ in faces(pool, hand)],
            life=life,
        )
        return (sorted(mine[step.id].face.name for step in found.steps), found) if found else (None, None)

    return plan


def test_endbringer_needs_a_colourless_source(pay):
    assert pay("6 Forest", "Endbringer")[0] is None
    assert pay("5 Forest; Wastes", "Endbringer")[0] == ["Forest"] * 5 + ["Wastes"]


def test_gaeas_cradle_stays_untapped_without_creatures(pay):
    assert pay("Gaea's Cradle; 2 Forest", "{1}{G}")[0] == ["Forest", "Forest"]


def test_gaeas_cradle_counts_creatures_that_are_summoning_sick(pay):
    assert pay("Gaea's Cradle; 3 *Grizzly Bears", "{2}{G}")[0] == ["Gaea's Cradle"]


def test_ancient_tomb_leaves_a_forest_and_floats_nothing(pay):
    tapped, plan = pay("Ancient Tomb; 4 Forest", "{4}{G}")
    assert (tapped, plan.floating, plan.life) == (["Ancient Tomb", "Forest", "Forest", "Forest"], (), 2)


def test_a_bounce_land_is_not_tapped_beside_a_needless_land(pay):
    assert pay("Rakdos Carnarium; 2 Mountain", "{1}{R}")[0] in (["Rakdos Carnarium"], ["Mountain"] * 2)


def test_a_ready_mana_creature_pays(pay):
    assert pay("Noble Hierarch", "Tamiyo's Safekeeping")[0] == ["Noble Hierarch"]


def test_a_summoning_sick_archdruid_makes_no_mana(pay):
    assert pay("2 Forest; *Elvish Archdruid", "{3}")[0] is None
    assert pay("2 Forest; Elvish Archdruid", "{3}")[0] == ["Elvish Archdruid", "Forest", "Forest"]


def test_a_treasure_goes_before_a_creature_does(pay):
    tapped, plan = pay("Treasure; Food Chain; Grizzly Bears; Ashnod's Altar; Blood Pet", "Carrion Feeder")
    assert tapped == ["Treasure"]
    assert plan.steps[0].use.sacrifices


def test_a_mox_is_a_source_on_the_turn_it_arrives(pay):
    assert pay("*Mox Pearl; *Plains", "White Knight")[0] == ["Mox Pearl", "Plains"]


def test_treasures_and_life_are_spent_last(pay):
    assert pay("Treasure; City of Brass; Llanowar Elves; Forest", "{1}{G}")[0] == ["Forest", "Llanowar Elves"]
    assert pay("Adarkar Wastes; Island", "{1}{U}")[1].life == 0


def test_a_treasure_is_spent_rather_than_the_last_life(pay):
    assert pay("Treasure; Mana Confluence", "{G}", life=1)[0] == ["Treasure"]
    assert pay("Mana Confluence", "{G}", life=0)[0] is None


def test_phyrexian_mana_takes_life_only_when_the_colour_is_missing(pay):
    assert pay("2 Swamp; Forest", "Dismember")[1].life == 0
    assert pay("Swamp; Forest", "Dismember")[1].life == 2


def test_the_colours_that_the_hand_wants_are_kept(pay):
    board = "2 Island; 2 Mountain"
    assert pay(board, "{2}", hand="Counterspell")[0] == ["Mountain", "Mountain"]
    assert pay(board, "{2}", hand="Expressive Iteration")[0] == ["Island", "Mountain"]


def test_the_pool_is_spent_first(pay):
    tapped, plan = pay("2 Forest", "{1}{G}", mana=[R, U])
    assert (tapped, len(plan.pool)) == (["Forest"], 1)


def test_signets_feed_each_other_and_never_themselves(pay):
    assert pay("Izzet Signet; Orzhov Signet", "{1}")[0] is None
    assert len(pay("Izzet Signet; Orzhov Signet; Forest", "{U}{R}{W}")[0]) == 3
    assert len(pay("Izzet Signet; Orzhov Signet; Forest", "{U}{W}{B}")[0]) == 3
    assert pay("Izzet Signet; Orzhov Signet; Forest", "{U}{R}{G}")[0] is None


def test_a_filter_land_needs_one_of_its_colours(pay):
    assert pay("Mystic Gate; Plains", "{U}{U}")[0] == ["Mystic Gate", "Plains"]
    assert pay("Mystic Gate; Forest", "{U}{U}")[0] is None


def test_restricted_mana_pays_only_for_its_spells(pay):
    assert pay("Mishra's Workshop", "Worn Powerstone")[0] == ["Mishra's Workshop"]
    assert pay("Mishra's Workshop", "{3}")[0] is None
    assert pay("Ancient Ziggurat; Selesnya Signet", "Watchwolf")[0] is None


def test_cabal_coffers_turns_five_swamps_into_eight_mana(pay):
    assert pay("Cabal Coffers; 5 Swamp", "{8}")[1].floating == ()
    assert pay("Cabal Coffers; 5 Swamp", "{9}")[0] is None


def test_gilded_lotus_makes_three_of_one_colour(pay):
    assert pay("Gilded Lotus", "{W}{U}")[0] is None
    assert pay("Gilded Lotus", "{W}{W}")[1].pool == (W,)


def test_a_snow_symbol_takes_a_snow_source(pay):
    assert pay("Forest; Snow-Covered Island", "{S}")[1].steps[0].made == (U | SNOW,)


USES = [
    *([Use((kinds,))] for kinds in (W, U, B, W | U, G | SNOW)),
    [Use((C, C), life=2)],
    [Use((C,)), Use((W | B,), life=1)],
    [Use((U, B))],
    [Use((ANY_COLOUR,), sacrifices=True)],
    [Use((W, U), Cost(1))],
    [Use((B, G), Cost(1))],
    [Use((C,)), Use((U | B, U | B), Cost(0, (U | B,)))],
    [Use((C,)), Use((ANY_COLOUR,), Cost(1))],
    [Use((C,)), Use((ANY_COLOUR,), only=described("creature"))],
]


def carried_out(uses, mana):
    """Every list of (kind, restricted) that is left after making these uses in order."""
    if not uses:
        yield mana
        return
    use, rest = uses[0], uses[1:]
    inputs = [*use.pay.pips, *[ANY_TYPE] * use.pay.generic]
    for spent in permutations(range(len(mana)), len(inputs)):
        if all(mana[at][0] & need and not mana[at][1] for at, need in zip(spent, inputs, strict=True)):
            left = [unit for at, unit in enumerate(mana) if at not in spent]
            yield from carried_out(rest, left + [(mask, bool(use.only)) for mask in use.makes])


def pays(uses, cost):
    return any(can_pay(cost, [mask for mask, _ in mana]) for mana in carried_out(uses, []))


def burden(uses, cost):
    floating = sum(len(use.makes) - use.pay.mana_value for use in uses) - cost.mana_value
    return sum(use.sacrifices for use in uses), sum(use.life for use in uses), floating


def brute_force(board, cost):
    burdens = []
    for chosen in product(*([None, *source.uses] for source in board)):
        plain = [use for use in chosen if use and not use.pay.mana_value]
        filters = [use for use in chosen if use and use.pay.mana_value]
        if any(pays([*plain, *order], cost) for order in permutations(filters)):
            burdens.append(burden(plain + filters, cost))
    return min(burdens, default=None)


def test_the_plan_can_be_carried_out_and_is_as_cheap_as_any_that_brute_force_finds():
    rng, paid = random.Random(1), 0
    for _ in range(500):
        board = [Source(id, tuple(rng.choice(USES))) for id in range(rng.randint(1, 5))]
        cost = Cost(rng.randint(0, 2), tuple(rng.choices([W, U, B, G, C, W | B, SNOW], k=rng.randint(0, 3))))
        least = brute_force(board, cost)
        plan = plan_payment(cost, board, spell={"creature"})
        assert (plan and burden([step.use for step in plan.steps], cost)) == least
        # For a spell in hand it may float more mana, and gives up nothing else.
        plan = plan_payment(cost, board, spell={"creature"}, hand=[Cost(1, (U,))])
        assert (plan and burden([step.use for step in plan.steps], cost)[:2]) == (least and least[:2])
        if plan:
            paid += 1
            assert pays([step.use._replace(makes=step.made) for step in plan.steps], cost)
            assert all(len(bits(kind & ANY_TYPE)) == 1 for step in plan.steps for kind in step.made)
            assert len({step.id for step in plan.steps}) == len(plan.steps)
    assert paid > 150


def test_one_land_starts_a_chain_of_ten_different_signets(pay):
    guilds = (
        "Azorius",
        "Boros",
        "Dimir",
        "Golgari",
        "Gruul",
        "Izzet",
        "Orzhov",
        "Rakdos",
        "Selesnya",
        "Simic",
    )
    board = "Wastes" + "".join(f"; {guild} Signet" for guild in guilds)
    assert len(pay(board, "{1}{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}")[0]) == 11


@pytest.mark.parametrize("lands", ["Swamp; Forest; Mountain", "Swamp; Stomping Ground; Mountain"])
def test_henzie_is_paid_for_so_that_the_rest_still_casts_putrefy(pay, lands):
    board = [*lands.split("; "), "Sol Ring", "Golgari Signet"]
    tapped, plan = pay("; ".join(board), "{B}{R}{G}", hand="Putrefy")
    left = "; ".join(name for name in board if name not in tapped)
    assert pay(left, "Putrefy", mana=plan.pool)[1]


def test_mana_floats_rather_than_strand_a_spell_in_hand(pay):
    tapped, plan = pay("Swamp; Forest; Sol Ring", "{1}", hand="Putrefy")
    assert (tapped, plan.floating) == (["Sol Ring"], (C,))


def test_no_treasure_is_spent_just_to_keep_a_spell_castable(pay):
    assert pay("Island; Lotus Petal", "{1}", hand="Opt")[0] == ["Island"]


def test_a_second_spell_stays_castable_whenever_both_can_be_paid_for():
    chance, kept = random.Random(3), 0
    uses = [
        Use((W,)),
        Use((U,)),
        Use((B,)),
        Use((W | U,)),
        Use((C, C)),
        Use((W, B), Cost(1)),
        Use((U, B), Cost(1)),
    ]
    for _ in range(300):
        board = [Source(id, (chance.choice(uses),)) for id in range(chance.randint(3, 6))]
        first, second = (
            Cost(chance.randint(0, 1), tuple(chance.choices([W, U, B], k=chance.randint(1, 2)))) for _ in "12"
        )
        if plan_payment(Cost(first.generic + second.generic, first.pips + second.pips), board):
            plan = plan_payment(first, board, hand=[second])
            left = [source for source in board if source.id not in {step.id for step in plan.steps}]
            assert plan_payment(second, left, plan.pool), (board, first, second)
            kept += 1
    assert kept > 50
