import pytest


def test_a_duel_reports_wins_with_their_range_and_the_simulations(kg):
    result = kg("duel", "--a", "search:4", "--b", "random", "--games", "2", "--json").json
    assert result.keys() == {"games", "a_wins", "seconds", "simulations", "unread", "faults"}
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


def test_player_a_always_has_deck_a_and_unread_cards_are_named(kg, tmp_path):
    (tmp_path / "a").write_text("20 Forest\n40 Grizzly Bears\n")
    (tmp_path / "b").write_text("56 Island\n4 No Such Card\n")
    decks = "--deck-a", str(tmp_path / "a"), "--deck-b", str(tmp_path / "b"), "--cards", "snapshot"
    result = kg("duel", "--a", "heuristic", "--b", "heuristic", "--games", "4", *decks, "--json").json
    assert (result["a_wins"]["mean"], result["unread"], result["faults"]) == (1, ["No Such Card"], 0)


def test_one_deck_alone_is_refused(kg):
    result = kg("duel", "--a", "random", "--b", "random", "--games", "2", "--deck-a", "-")
    assert (result.status, "both --deck-a and --deck-b" in result.err) == (2, True)
