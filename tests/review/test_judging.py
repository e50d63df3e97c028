import json

import pytest

from kg.bot import jobs as bot_jobs
from kg.bot.findings import Findings, Tally
from kg.bot.guessing import quiet_world
from kg.bot.moves import candidates, indices_of, move_of
from kg.bot.planning.plans import plan_of
from kg.bot.positions import game_at
from kg.codec import from_json
from kg.duel.places import ATTACKERS, SECOND_MAIN
from kg.review import jobs, judging
from kg.review.continuity import leads_to
from kg.review.judging import SecondLook
from kg.review.record import Verdict, grade_of
from kg.review.slips import is_slip
from kg.review.wording import describe, describe_plan
from tests.bot.games import finished, game_of, midgame, simulator


def verdict_on(game, words):
    taken = next(move for move in candidates(game) if describe(game, move) == words)
    return finished(judging.judge(simulator(game), simulator(game, deals=range(8, 16)), taken))[0]


def test_removal_on_ones_own_creature_is_a_blunder():
    game = game_of("hand: Last Gasp; mana: BB; field: Angel | field: Angel", turn=7)
    verdict = verdict_on(game, "Cast Last Gasp (your Angel)")
    assert (verdict.mark, verdict.same, verdict.moment) == ("Blunder", False, "Turn 7, first main phase")


def test_a_missed_lethal_attack_is_marked_even_in_a_game_that_is_won_anyway():
    game = game_of("field: 3 Dragon | life: 2", turn=9, step=ATTACKERS, begin_step=True)
    verdict = verdict_on(game, "No attack")
    assert (verdict.chance, verdict.mark) == (1, "Inaccuracy")
    assert verdict.loss < 3
    assert verdict.best.endswith("for the win")


def test_the_same_plays_in_another_order_are_the_same_as_the_bots():
    game = game_of("hand: Campus Crier, Plains; mana: WW", turn=5)
    assert verdict_on(game, "Cast Campus Crier").same


@pytest.mark.parametrize(
    ("board", "move"),
    [
        ("hand: Forest, Wrecking Gecko; mana: GGGG", "Pass"),
        ("field: Evolving Wilds; hand: Campus Crier", "Pass"),
    ],
)
def test_putting_off_what_can_still_be_done_costs_nothing(board, move):
    verdict = verdict_on(game_of(board, turn=5), move)
    assert (verdict.same, verdict.loss, verdict.routine) == (True, 0, True)


def test_a_missed_play_is_charged_at_the_last_chance_to_make_it():
    game = game_of("hand: 5 Wrecking Gecko; mana: GGGGG | field: Dragon", turn=9)
    early, late = verdict_on(game, "Pass"), verdict_on(game.copy().replay([0]), "Pass")
    assert (early.loss, late.step, late.routine) == (0, "second main phase", False)
    assert late.loss > 1


def test_a_mark_gives_the_better_line():
    game = game_of(
        "hand: 2 Unsummon; mana: UU; field: Beast; life: 2 | field: 2 Living Library, Angel[tapped]; life: 4"
    )
    unsummon = "Unsummon (their Living Library)"
    assert verdict_on(game, "Cast Unsummon (your Beast)").best == (
        f"Cast {unsummon}, then cast {unsummon}, then attack with Beast, for the win"
    )


def test_what_can_still_be_had_at_the_next_decision_was_not_lost():
    game = game_of("hand: Last Gasp; mana: BB; field: Angel | field: Angel", turn=7)
    taken = next(move for move in candidates(game) if "your Angel" in describe(game, move))

    def as_good():
        return judging.searched(simulator(game), None)

    work = judging.judge(simulator(game), simulator(game, deals=range(8, 16)), taken, None, as_good)
    assert finished(work)[0].loss == 0


@pytest.mark.parametrize(
    ("board", "is_straight"),
    [("hand: Plains, Campus Crier; mana: WW", True), ("field: Jace[loyalty=4]; library: 9 Forest", False)],
)
def test_one_decision_leads_straight_to_the_next_unless_a_card_is_drawn(board, is_straight):
    game = game_of(board, turn=5)
    then = game.copy().replay(indices_of(game, move_of(game)))
    assert leads_to(quiet_world(game, 0), move_of(game), then) == is_straight


def test_one_way_to_win_costs_nothing_against_another():
    game = game_of("field: 2 Dragon | life: 2", turn=9, step=ATTACKERS, begin_step=True)
    verdict = verdict_on(game, "Attack with Dragon")
    assert (verdict.loss, verdict.grade) == (0, 0)


def test_a_skipped_land_drop_is_marked_when_the_hand_needs_the_land():
    game = game_of("hand: Forest, Wrecking Gecko; mana: GG", turn=5, step=SECOND_MAIN)
    verdict = verdict_on(game, "Pass")
    assert (verdict.best, verdict.mark) == ("Play Forest", "Inaccuracy")
    assert grade_of(verdict.loss, verdict.chance) == 0


def test_killing_ones_own_creature_is_marked_even_in_a_game_that_is_won_anyway():
    game = game_of(
        "hand: Last Gasp; mana: BB; field: 6 Living Library, Angel; life: 70 | field: Cadet", turn=7
    )
    verdict = verdict_on(game, "Cast Last Gasp (your Angel)")
    assert (verdict.chance > 0.99, verdict.loss < 1, verdict.mark) == (True, True, "Inaccuracy")


@pytest.mark.parametrize(
    ("words", "slips"),
    [
        ("Cast Last Gasp (your Angel)", True),
        ("Cast Last Gasp (your Dragon)", False),
        ("Cast Last Gasp (their Angel)", False),
        ("Cast Unsummon (your Angel)", True),  # a token
        ("Cast Unsummon (your Rank Rat)", False),
    ],
)
def test_a_spell_is_a_slip_if_it_only_kills_its_casters_creature(words, slips):
    game = game_of("hand: Last Gasp, Unsummon; mana: BBU; field: Angel, Dragon, Rank Rat | field: Angel")
    move = next(move for move in candidates(game) if describe(game, move) == words)
    assert is_slip(quiet_world(game, 0), move) == slips


def test_a_loss_within_the_noise_is_not_marked():
    def look(*losses):
        return SecondLook(Tally(len(losses), sum(losses), sum(loss * loss for loss in losses)))

    assert look(*[0.6, -0.4] * 10).cost == 0
    assert look(*[0.11, 0.09] * 10).cost == pytest.approx(0.1)


def test_a_live_search_is_used_in_place_of_another():
    position = midgame(3)
    game = game_at(position)
    live, _ = finished(bot_jobs.think({"position": position, "simulations": 1}))
    request = {"position": position, "taken": indices_of(game, move_of(game)), "live": [live]}
    verdict = from_json(Verdict, json.loads(json.dumps(finished(jobs.judge(request))[0])))
    assert (verdict.same, verdict.loss, verdict.grade) == (True, 0, 0)
    assert verdict.chance == round(live["tallies"][0][1], 4)


def test_a_better_line_names_every_spell_where_casting_them_all_is_the_point():
    game = game_of("hand: Forest, Campus Crier, Rank Rat; mana: WBB", turn=5, step=SECOND_MAIN)
    best, own = (
        plan_of(game, next(move for move in candidates(game) if describe(game, move) == words))
        for words in ("Play Forest", "Cast Rank Rat")
    )
    words = describe_plan(quiet_world(game, 0), best, own)
    assert all(name in words for name in ("Play Forest", "cast Campus Crier", "cast Rank Rat"))


def test_a_loss_is_on_the_scale_of_the_chances_that_are_shown():
    game = game_of("hand: Last Gasp; mana: BB; field: Angel | field: Angel", turn=7)
    taken = next(move for move in candidates(game) if "your Angel" in describe(game, move))
    halved = judging.judge(
        simulator(game), simulator(game, deals=range(8, 16)), taken, as_shown=lambda chance: 0.25 + chance / 2
    )
    plain, shown = verdict_on(game, describe(game, taken)), finished(halved)[0]
    assert (shown.chance, shown.loss) == pytest.approx((0.25 + plain.chance / 2, plain.loss / 2), rel=0.01)


@pytest.mark.parametrize(("move", "mark"), [("Pass", "Inaccuracy"), ("Cast Last Gasp (their Cadet)", "")])
def test_a_small_loss_is_marked_only_if_the_player_got_nothing_for_it(monkeypatch, move, mark):
    def five_points(*_):
        yield 0.8
        return 0.05, False

    monkeypatch.setattr(judging, "_loss", five_points)
    game = game_of("hand: Last Gasp; mana: BB | field: Cadet, Angel", turn=8, step=SECOND_MAIN)
    best = next(one for one in candidates(game) if "their Angel" in describe(game, one))
    live = Findings((plan_of(game, best),), (0.5,), (Tally(1, 0.5, 0.25),), done=True)
    taken = next(one for one in candidates(game) if describe(game, one) == move)
    monkeypatch.setattr(judging, "is_postponed", lambda *_: False)
    verdict = finished(judging.judge(simulator(game), simulator(game), taken, live))[0]
    assert (verdict.loss, verdict.mark) == (5, mark)
