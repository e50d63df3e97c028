import gzip
import json

from tests.arena.script import BEAR, HEAD, NAMES, SWAMP, Match, pack, pick, request, told

DRAFT = (
    request("EventJoin", EventName="PremierDraft_FRA_20260929")
    + pick("d", 1, 1, BEAR)
    + pack("d", 1, 2, [3, 4])
)


def test_it_lists_games_and_picks_as_json(kg, tmp_path):
    game = str(Match([SWAMP, BEAR] * 20).end(2, lives=(0, 5)))
    (tmp_path / "log.gz").write_bytes(gzip.compress((HEAD + DRAFT + game + game).encode()))
    (tmp_path / "names").write_text(json.dumps({"cards": NAMES}))
    found = kg("arena", tmp_path / "log.gz", "--names", tmp_path / "names", "--json").json
    (game,), (draft,) = found["games"], found["drafts"]
    assert [game[key] for key in ("event", "won", "life", "decisions")] == [
        "PremierDraft_ECL_20260120",
        False,
        [0, 5],
        1,
    ]
    assert (game["status"], game["unknown_cards"]) == ("ok", [])
    assert draft["picks"] == [
        {"pack": 1, "pick": 1, "offered": [], "taken": [BEAR]},
        {"pack": 1, "pick": 2, "offered": [3, 4], "taken": []},
    ]


def test_for_people_it_prints_tables_and_warns_of_what_it_skipped(kg):
    ran = kg(
        "arena", "-", stdin=HEAD + DRAFT + told("NewReq") + str(Match([SWAMP, BEAR] * 20)) + told("X")[:-9]
    )
    assert all(
        each in ran.out
        for each in ("unfinished", "names couldn't be read", "Unknown card 6", "pack is missing")
    )
    assert (ran.status, "cut off" in ran.err, "NewReq" in ran.err) == (0, True, True)


def test_what_it_cannot_read_is_refused_in_one_line(kg, tmp_path):
    for ran in (kg("arena", tmp_path), kg("arena", tmp_path / "none"), kg("arena", "-", stdin="4 Opt")):
        assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)


def test_it_gives_win_rates_with_their_ranges(kg):
    log = HEAD + "".join(str(Match([SWAMP] * 60, "Ladder", f"m{n}").end(1 + n // 2)) for n in range(3))
    (event,) = kg("arena", "-", "--stats", "--json", stdin=log).json["statistics"]["events"]
    assert (event["name"], event["games"]["won"], event["matches"]["rate"]) == ("Ladder", 2, None)
    assert "21% to 94%" in kg("arena", "-", "--stats", stdin=log).out
