import pytest


def test_a_duel_reports_wins_with_their_range_and_the_simulations(kg):
    result = kg("duel", "--a", "search:4", "--b", "random", "--games", "2", "--json").json
    assert result.keys() == {"games", "a_wins", "seconds", "simulations"}
    assert result["games"] == 2
    assert result["a_wins"]["low"] < result["a_wins"]["mean"] == result["a_wins"]["high"] == 1
    assert result["simulations"] > 0


def test_each_deal_is_played_from_both_seats(kg):
    result = kg("duel", "--a", "heuristic", "--b", "heuristic", "--games", "10", "--seed", "3")
    assert "heuristic won 5 of 10 against heuristic: 50.0%" in result.out


@pytest.mark.parametrize("player", ["search", "search:0", "search:many", "oracle"])
def test_an_unknown_player_is_refused(kg, player):
    result = kg("duel", "--a", player, "--b", "random", "--games", "2")
    assert result.status == 2
    assert "--a: needs" in result.err
