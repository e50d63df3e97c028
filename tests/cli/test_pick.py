from kg.draft.sealed import sealed_pool

PACK = sealed_pool(2)[:14]


def test_pick_ranks_a_pack_best_first_and_makes_the_call(kg):
    answer = kg("pick", "--pack", *PACK, "--json").json
    values = [card["value"] for card in answer["cards"]]
    assert sorted(card["name"] for card in answer["cards"]) == sorted(PACK)
    assert values == sorted(values, reverse=True)
    assert answer["call"] == ("clear" if values[0] - values[1] >= 0.01 else "close")
    assert all(0 <= card["wheels"] <= 1 for card in answer["cards"])
    assert "bots are not people" in kg("pick", "--pack", *PACK).out


def test_pick_takes_any_spelling_and_lists_a_stranger_as_unknown(kg):
    run = kg("pick", "--pack", "Bone Sawhorse", "last gasp", "--pool", "RANK RAT", "--json")
    assert [(card["name"], card["unknown"]) for card in run.json["cards"]] == [
        ("Last Gasp", False),
        ("Bone Sawhorse", True),
    ]
    assert run.json["cards"][1]["value"] is None
    assert run.json["cards"][0]["wheels"] is None
    assert run.err.count("warning") == 1


def test_pick_ranks_another_set_by_a_ratings_file(kg, tmp_path):
    file = tmp_path / "ratings.csv"
    file.write_text("Name,GIH WR\nOpt,52%\nShock,58%\n")
    run = kg("pick", "--set", "XYZ", "--ratings", str(file), "--pack", "Opt", "Shock")
    assert "Clear pick: Shock" in run.out
    assert "Ranked by the 17Lands file" in run.out
    assert kg("pick", "--ratings", str(tmp_path / "absent.csv"), "--pack", "Opt").status == 2


def test_pick_ranks_any_cards_with_or_without_a_set(kg):
    for options in ((), ("--set", "xyz")):
        answer = kg("pick", "--pack", "Healing Salve", "Murder", "Grizzly Bears", *options, "--json").json
        assert [card["name"] for card in answer["cards"]] == ["Murder", "Grizzly Bears", "Healing Salve"]
        assert (answer["source"], answer["why"]) == ("model", "Removal: the strongest card here.")


def test_pick_finds_the_set_of_a_pack(kg):
    answer = kg("pick", "--pack", "Figure of Fable", "Glamer Gifter", "--json").json
    assert (answer["set"], answer["source"], answer["take"]) == ("ECL", "table", ["Figure of Fable"])
