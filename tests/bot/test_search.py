import json
from collections import Counter

import pytest

from kg.bot import jobs
from kg.bot.evaluation import BoardCount
from kg.bot.findings import Findings, Tally, merged, win_chance
from kg.bot.guessing import guess_unseen
from kg.bot.match import play
from kg.bot.moves import candidates, indices_of, move_of, starts_move
from kg.bot.planning.forcing import is_forced
from kg.bot.planning.plans import plan_of
from kg.bot.players import SearchPlayer, heuristic_player
from kg.bot.positions import game_at, moves_made
from kg.bot.search import search
from kg.bot.simulation import Dealer, Depth, Memory, Simulator
from kg.duel.places import ATTACKERS, FIRST_MAIN
from kg.duel.sets.registry import definition_of
from kg.errors import RefusedError
from kg.mana.colours import mask_of
from kg.review.wording import describe
from tests.bot.games import QUICK, finished, game_of, heuristic_move, midgame, played, simulator
from tests.bot.heuristic.turns import board_of


def test_the_candidates_hold_each_spell_with_each_target():
    game = game_of("hand: Last Gasp, Rank Rat; mana: BB; field: Cadet | field: Angel")
    assert [describe(game, move) for move in candidates(game)] == [
        "Cast Last Gasp (their Angel)",
        "Cast Rank Rat",
        "Pass",
        "Cast Last Gasp (your Cadet)",
    ]


def test_the_candidates_for_an_attack_are_whole_declarations():
    game = game_of("field: Angel, Cadet | field: Mowu", step=ATTACKERS, begin_step=True)
    assert {describe(game, move) for move in candidates(game)} == {
        "Attack with Angel",
        "No attack",
        "Attack with Angel and Cadet",
    }


def test_the_search_finds_a_win_that_the_heuristic_misses():
    game = game_of(
        "hand: 2 Unsummon; mana: UU; field: Beast; life: 2 | field: 2 Living Library, Angel[tapped]; life: 4"
    )
    *_, findings = search(simulator(game), 100)
    assert heuristic_move(game) != describe(game, findings.best) == "Cast Unsummon (their Living Library)"
    assert findings.chance > 0.9


@pytest.mark.parametrize("simulations", [1, 7, 40])
def test_a_search_keeps_to_its_simulations(simulations):
    *earlier, last = search(simulator(game_at(midgame(3))), simulations, precision=0)
    assert simulations / 2 <= last.simulations <= simulations
    assert last.done
    assert not any(findings.done for findings in earlier)


def test_changing_the_hidden_cards_changes_no_number():
    position = midgame(5)
    game = game_at(position)
    other = game.redeal(0, 99, ["Last Gasp"] * 40)
    assert [card.name for card in other.players[1].hand] != [card.name for card in game.players[1].hand]
    ours, theirs = (list(search(simulator(one, depth=Depth.of(400)), 40, 0)) for one in (game, other))
    assert ours == theirs


def test_another_seed_deals_other_cards():
    game = game_at(midgame(5))
    plans = [plan_of(game, move_of(game))]
    assert len({simulator(game, seed).round(plans)[0] for seed in range(6)}) > 1


def test_the_guess_is_a_deck_in_the_colours_shown():
    game = game_of("| field: Rank Rat; mana: BG; hand: Unsummon; library: 36 Island")
    guess = Counter(guess_unseen(game, 0, "fra", 1))
    assert guess.total() == 37
    assert guess["Swamp"] + guess["Forest"] == 15
    assert all(pip & mask_of("BG") for name in guess for pip in definition_of(name).cost.pips)


def test_workers_share_the_deals_and_their_findings_add_up():
    request = {"position": midgame(3), "parts": 2, "simulations": 40, "precision": 0}
    parts = [json.loads(json.dumps(finished(jobs.think({**request, "part": part}))[0])) for part in (0, 1)]
    assert parts[0] != parts[1]
    assert (
        30 <= merged(parts).simulations == sum(Findings.from_json(part).simulations for part in parts) <= 40
    )
    assert 0 < win_chance(parts) < 1
    assert win_chance([None, None]) is None


def test_a_search_that_is_out_of_time_gives_what_it_has():
    findings, _ = finished(jobs.think({"position": midgame(3), "seconds": 0}))
    assert not findings["done"]
    assert 0 < merged([findings]).simulations < 100


def test_a_lucky_round_is_not_enough_to_overrule_the_heuristic():
    moves = ((("pass", "", -1, 0),), (("cast", "Opt", -1, 0),))
    plans = tuple((((), move),) for move in moves)
    assert Findings(plans, (0.5, 0.5), (Tally(1, 0.5, 0.25), Tally().counting(0.01))).best == moves[0]
    assert Findings(plans, (0.5, 0.5), (Tally(50, 25, 12.5), Tally(50, 0.5, 0.005))).best == moves[1]


def test_no_plan_is_dropped_or_chosen_on_one_sample():
    game = game_of("hand: Last Gasp, Rank Rat; mana: BB; field: Cadet | field: Angel", turn=7)
    *_, findings = search(simulator(game), 100)
    assert len(findings.plans) > 2
    assert min(tally.rounds for tally in findings.tallies) >= 3


def test_a_land_drop_that_every_plan_begins_with_takes_no_simulation():
    game = game_of("hand: Plains")
    *_, findings = search(simulator(game, depth=Depth.of(5)), 100)
    assert (describe(game, findings.best), findings.simulations) == ("Play Plains", 0)


def test_a_search_of_the_library_leaves_the_draws_as_they_were():
    game = game_of(
        "field: Evolving Wilds; library: Forest, 4 Rank Rat, 4 Last Gasp, 4 Angel, 4 Dragon", turn=5
    )
    drawn = []

    class Watching(BoardCount):
        def encode(self, game, seat):
            drawn.append([card.name for card in game.players[0].library if card.name != "Forest"])
            return 0.5

    dealer = Dealer(game, 1)
    before = [card.name for card in Dealer(game, 1).deal().players[0].library if card.name != "Forest"]
    Simulator(dealer, Memory(Watching()), QUICK).round([plan_of(game, move_of(game))])
    assert drawn == [before[: len(drawn[0])]]
    assert 10 < len(drawn[0]) < len(before)


@pytest.mark.parametrize(
    ("board", "chance"),
    [
        ("field: 2 Dragon | life: 2; field: Cadet", 1),
        ("field: 2 Dragon | life: 2; hand: Forest", 1),
        ("field: 2 Dragon | life: 2; hand: Forest; mana: G", 0.999),
        ("field: Cadet; life: 1 | field: 3 Dragon", 0.001),
    ],
)
def test_the_chance_is_certain_only_when_the_result_is_forced(board, chance):
    game = game_of(board, turn=9, step=ATTACKERS, begin_step=True)
    *_, findings = search(simulator(game), 100, precision=0.02)
    assert findings.chance == pytest.approx(chance)


def test_a_win_is_not_proved_by_repeating_a_free_ability_for_ever():
    cards = {"Orb": "{1} Artifact: {0}: You gain 1 life.", "Rod": "{1} Artifact: {T}: You gain 1 life."}
    assert not is_forced(board_of("field: Orb | field: Rod", **cards).game, 0)


def test_a_lethal_attack_that_no_block_stops_is_a_forced_loss():
    game = game_of(
        "field: Cadet; life: 2 | field: 2 Beast", turn=8, active=1, step=ATTACKERS, begin_step=True
    )
    *_, findings = search(simulator(game.replay([1, 1])), 100, precision=0.02)
    assert findings.chance == 0


def test_the_move_job_gives_a_whole_move():
    position = played(3, lambda game: game.decision.kind == "attack" and len(move_of(game)) > 1)
    game = game_at(position)
    move, _ = finished(jobs.move({"position": position, "simulations": 20}))
    assert len(move) > 1
    assert starts_move(game.replay(move))


@pytest.mark.parametrize("request_", [{"simulations": 0}, {"simulations": 1601}, {"parts": 9}, {"part": 1}])
def test_a_request_past_the_limits_is_refused(request_):
    with pytest.raises(RefusedError, match="A search"):
        next(jobs.think({"position": midgame(3), **request_}))


def test_a_finished_game_has_nothing_to_search():
    with pytest.raises(RefusedError, match="over"):
        next(jobs.think({"position": played(3)}))


def test_a_history_splits_into_the_moves_that_made_it():
    position = played(4)
    made = moves_made(position)
    assert any(len(taken) > 1 for _, taken in made)
    for at, taken in made[::3]:
        game = game_at({**position, "history": position["history"][:at]})
        assert game.decision.seat == 0
        assert indices_of(game, move_of(game)) == taken


def test_a_player_drops_the_rest_of_a_move_that_someone_else_took_over():
    game = game_of("field: Cadet, Angel, Beast | life: 6", step=ATTACKERS, begin_step=True)
    player = SearchPlayer(8, BoardCount(), 1)
    game.choose(player(game))
    spent = player.spent
    game.choose(0)
    game.choose(player(game))
    assert player.spent > spent


def test_a_move_left_half_made_is_not_one_of_them():
    position = played(4)
    made = moves_made(position)
    place = next(place for place, (_, taken) in enumerate(made) if len(taken) > 1)
    assert moves_made({**position, "history": position["history"][: made[place][0] + 1]}) == made[:place]


def test_a_game_seen_elsewhere_is_dealt_from_its_seed_and_can_be_played_on():
    player = {"mulligans": 0, "tally": {}, "last_tally": {}, "mana": ""}
    objects = [
        {"key": 2, "seat": 0, "zone": "hand", "name": "Swamp"},
        *({"key": 3 + card, "seat": 0, "zone": "library", "name": "Rank Rat"} for card in range(9)),
        {"seat": 1, "zone": "hand", "unknown": 5},
        {"seat": 1, "zone": "library", "unknown": 30},
    ]
    snapshot = {"turn": 3, "active": 0, "step": FIRST_MAIN, "life": [20, 20], "players": [player, player]}
    snapshot |= {"objects": objects, "effects": [], "stack": [], "asking": {"kind": "priority"}}
    position = {"start": {"snapshot": snapshot, "seed": 4}, "history": [], "seat": 0, "set": "fra"}
    game = game_at(position)
    assert heuristic_move(game) == "Play Swamp"
    assert play(game, (heuristic_player, heuristic_player)) == 1
    assert game_at({**position, "history": game.history}).view(0) == game.view(0)


def test_a_searching_player_replays_from_its_seed():
    games = [game_at(midgame(7)) for _ in range(2)]
    for game in games:
        play(game, (SearchPlayer(8, BoardCount(), 1), heuristic_player))
    assert games[0].history == games[1].history


def test_a_card_whose_unread_line_may_be_a_drawback_is_not_searched(monkeypatch):
    game = game_of("hand: Last Gasp; mana: BB; field: Cadet")
    assert len(candidates(game)) == 2
    monkeypatch.setattr(definition_of("Last Gasp"), "may_hide_drawback", True)
    assert [describe(game, move) for move in candidates(game)] == ["Pass"]


def test_many_rounds_outweigh_a_plan_that_won_against_an_empty_hand():
    usual, worse = Tally.of([0.95] * 60), Tally.of([0.05, 0.05, -0.65] * 20)
    assert Findings((("usual",), ("all in",)), (0.95, 1.0), (usual, worse)).leader == 0


@pytest.mark.parametrize(
    ("depth", "turns"),
    [
        (Depth.of_move(25), [9]),
        (Depth.of_move(100), [9, 10]),
        (Depth.of_move(400), [10, 11, 12, 13]),
        (Depth.of(1600), [10, 11]),
    ],
)
def test_a_simulation_is_worth_the_mean_of_its_last_turns(depth, turns):
    class ByTurn(BoardCount):
        def encode(self, game, seat):
            return game.turn / 100

    game = game_of("hand: Plains; library: 9 Plains | library: 9 Plains", turn=7)
    values = Simulator(Dealer(game, 1), Memory(ByTurn()), depth).round([plan_of(game, move_of(game))])
    assert values == pytest.approx([sum(turns) / len(turns) / 100])


def test_a_search_runs_longer_when_its_simulations_cost_less():
    def spent(price):
        depth = QUICK._replace(price=price)
        found = (list(search(simulator(game_at(midgame(seed)), depth=depth), 100)) for seed in (3, 5, 7))
        return sum(findings[-1].simulations for findings in found)

    assert spent(0.001) > spent(0.1)
