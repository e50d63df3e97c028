def test_a_known_hand_has_a_known_kill_turn_goal_and_difference(kg, tmp_path):
    slower = tmp_path / "slower.txt"
    slower.write_text("20 Mountain\n7 Lava Spike\n33 Cancel")
    hand = ["Mountain"] * 3 + ["Lava Spike"] * 7
    words = [
        "--games",
        4,
        "--turns",
        4,
        "--goal",
        '3 "Lava Spike" cast',
        "--against",
        slower,
        "--hand",
        *hand,
    ]
    data = kg("goldfish", "-", "--json", *words, stdin="3 Mountain\n57 Lava Spike").json
    assert (data["games"], data["unread"]) == (4, [])
    assert [each["mean"] for each in data["won_by"]] == [0, 0, 0, 1]
    assert [each["mean"] for each in data["goals"][0]["by"]] == [0, 1, 1, 1]
    assert {each["name"]: each["cast_by"] for each in data["cards"]}["Lava Spike"] == [1, 1, 1, 1]
    assert [each["mean"] for each in data["difference"]["won_by"]] == [0, 0, 0, 0]


def test_a_goal_that_names_no_card_of_the_deck_is_refused(kg):
    ran = kg("goldfish", "-", "--goal", '"Opt" cast', stdin="20 Mountain\n40 Lava Spike")
    assert (ran.status != 0, "no card called “Opt”" in ran.err) == (True, True)
