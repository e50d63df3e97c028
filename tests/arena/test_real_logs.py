import gzip
import json
import random

from kg.arena.library import library
from kg.arena.log.reader import LogReader


def test_every_real_log_gives_the_games_in_its_index(real_logs):
    for entry, games, reader in real_logs.values():
        expected = [
            (
                *(match["event"], match["player_seat"], tuple(game["final_life"].values())),
                *(
                    game[key]
                    for key in ("player_won", "turns", "decisions", "first_player_seat", "state_gaps")
                ),
            )
            for match in entry["matches"]
            for game in match["games"]
        ]
        assert expected == [
            (g.event, g.seat, g.board.life, g.won, g.board.turn, len(g.decisions), g.first_seat, g.gaps)
            for g in games
        ]
        assert reader.problems() == []


def test_every_real_draft_gives_its_packs_and_picks(real_logs, shared):
    for draft in json.loads((shared / "arena/draft/picks.json").read_text())["drafts"]:
        (read,) = real_logs[draft["log"].removesuffix(".log.gz")][2].drafts
        assert (read.event, read.kind) == (draft["event"], draft["kind"])
        assert read.picks == [
            (each["pack"], each["pick"], tuple(each["offered"] or ()), tuple(each["picked"]))
            for each in draft["picks"]
        ]
    assert len(real_logs["sos-sealed-pool"][2].drafts[0].pool) == 85


def test_every_real_log_reads_the_same_in_random_pieces(real_logs, shared):
    rng = random.Random(10)
    for entry, games, whole in real_logs.values():
        data = gzip.decompress((shared / "arena/logs" / entry["file"]).read_bytes())
        reader, start = LogReader(), 0
        while start < len(data):
            size = rng.randint(1, rng.choice([10, 1000, 100_000]))
            reader.feed(data[start : start + size])
            start += size
        reader.close()
        assert (reader.take_games(), reader.drafts) == (games, whole.drafts)


def test_at_every_real_decision_the_library_adds_up_and_holds_the_next_card_drawn(real_logs):
    checked = 0
    for game in (game for _, games, _ in real_logs.values() for game in games):
        for board in (each.board for each in game.decisions if each.kind != "start"):
            left = library(game.deck, board, game.seat)
            assert left.size == sum(left.cards.values())
            later = (
                h for h in game.happenings[board.told :] if h.origin == "library" and h.seat == game.seat
            )
            move = next(later, None)
            if (
                board.turn
                and move
                and move.kind == "Draw"
                and move.amounts == board.ids("library", game.seat)[:1]
            ):
                assert not move.grp_id or left.next_draw[move.grp_id] > 0
                checked += 1
    assert checked > 500
