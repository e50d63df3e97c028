import json

import pytest

from kg.arena.events import is_casual, set_code, title
from kg.arena.log.drafts import Pick
from tests.arena.script import pack, pick, read, reply, request

PREMIER, QUICK = "PremierDraft_FRA_20260929", "QuickDraft_FRA_20261008"


def join(event):
    return request("EventJoin", EventName=event)


def bot_pack(number, place, cards, held=(), status="PickNext"):
    payload = {"EventName": QUICK, "DraftStatus": status, "PackNumber": number, "PickNumber": place}
    payload |= {"DraftPack": [*map(str, cards)], "PickedCards": [*map(str, held)]}
    return reply("BotDraftDraftPick", Payload=json.dumps(payload))


def bot_pick(number, place, card):
    info = {"CardIds": [str(card)], "PackNumber": number, "PickNumber": place}
    return request("BotDraftDraftPick", EventName=QUICK, PickInfo=info)


def test_a_second_draft_without_its_first_pack_shows_nothing_of_the_first():
    first = join(PREMIER), pack("a", 1, 1, [1, 2]), pick("a", 1, 1, 1), pack("a", 3, 14, [9])
    reader = read(*first, join("TradDraft_FRA_20260929"), pick("b", 1, 1, 5))
    assert [draft.event[:4] for draft in reader.drafts] == ["Prem", "Trad"]
    second = reader.lobby.latest
    assert (second.picks, second.pool, second.on_offer) == ([Pick(1, 1, (), (5,))], (5,), None)
    assert second.missing() == ["Pack 1, pick 1: the pack is missing, as Arena did not log it."]


def test_joining_a_draft_puts_the_last_ones_pack_away():
    assert read(join(PREMIER), pack("a", 3, 14, [9]), join(PREMIER)).lobby.latest is None


def test_a_first_pack_logged_after_its_pick_is_joined_to_it():
    (draft,) = read(join(PREMIER), pick("a", 1, 1, 2), pack("a", 1, 1, [1, 2])).drafts
    assert (draft.picks, draft.missing()) == ([Pick(1, 1, (1, 2), (2,))], [])


def test_a_log_starting_at_pack_two_shows_that_pack_and_says_what_is_missing():
    running = reply(
        "EventGetCoursesV2", Courses=[{"InternalEventName": PREMIER, "CurrentModule": "PlayerDraft"}]
    )
    (draft,) = read(running, pack("a", 2, 1, [7, 8])).drafts
    assert (draft.event, draft.on_offer) == (PREMIER, Pick(2, 1, (7, 8)))
    assert draft.missing() == ["The log starts at pack 2, pick 1: earlier picks are missing."]


def test_a_pick_two_draft_takes_two_cards():
    (draft,) = read(
        join("PickTwoDraft_FRA_20260929"), pack("a", 1, 1, [1, 2, 3]), pick("a", 1, 1, 3, 1)
    ).drafts
    assert (draft.cards_a_pick, draft.pool) == (2, (3, 1))


def test_a_bot_draft_counts_from_one_and_a_resumed_one_keeps_its_pool():
    (draft,) = read(
        bot_pack(1, 0, [4, 5], held=[1, 2]), bot_pick(1, 0, 5), bot_pack(1, 1, [6], [1, 5, 2])
    ).drafts
    assert (draft.picks, draft.pool) == ([Pick(2, 1, (4, 5), (5,)), Pick(2, 2, (6,))], (1, 5, 2))


def test_two_bot_drafts_of_one_event_stay_apart():
    first = bot_pack(0, 0, [1, 2]), bot_pick(0, 0, 1), bot_pack(0, 0, [], [1], "Completed")
    drafts = read(*first, bot_pack(0, 0, [3, 4])).drafts
    assert [(draft.done, draft.pool) for draft in drafts] == [(True, (1,)), (False, ())]


def test_a_sealed_pool_is_listed_once_however_often_arena_repeats_it():
    course = {"InternalEventName": "Sealed_FRA_20260929", "CardPool": [3, 1, 1]}
    (pool,) = read(reply("EventJoin", Course=course), reply("EventGetCoursesV2", Courses=[course])).drafts
    assert (pool.kind, pool.pool) == ("sealed", (3, 1, 1))


@pytest.mark.parametrize(
    "event",
    f"{PREMIER} {QUICK} TradDraft_FRA_20260929 PickTwoDraft_TMT_20260303 Sealed_SOS_20260421 "
    "PickTwoTradDraft_FRA_20260929 PickTwoQuickDraft_FRA_20260929 "
    "TradSealed_FRA_20260929 Play Ladder Traditional_Ladder Explorer_Ladder Historic_Play AIBotMatch".split(),
)
def test_drafts_sealed_and_the_ladder_are_casual(event):
    assert is_casual(event)


@pytest.mark.parametrize(
    "event",
    """
    ArenaDirect_FRA_Play_Sealed_20261023 ArenaOpen_Day2_DraftOne_20240623 QualifierPlayIn_Bo1_MH3_20240707
    ContenderDraft_FRA_20261001 ArenaChampionship_Draft Showcase_Sealed_FRA DirectGameTournamentMode
    PremierDraft_FRA_Qualifier_20261001 Sealed_OPEN_20261001 SomethingNew_FRA_20270101
    """.split(),  # noqa: SIM905
)
def test_tournaments_and_events_that_we_do_not_know_are_not_casual(event):
    assert not is_casual(event)


def test_a_pick_two_events_title_is_written_as_arena_writes_it():
    assert title("PickTwoTradDraft_FRA_20260929") == "Pick-Two Traditional Draft FRA"


def test_an_events_name_gives_its_set_and_title():
    assert [set_code(e) for e in (PREMIER, "QualifierPlayIn_Bo1_MH3_20240707", "Ladder")] == [
        "FRA",
        "MH3",
        "",
    ]
    titles = [title(e) for e in ("TradDraft_MH3_20260929", "PickTwoDraft_TMT_20260303", "")]
    assert titles == ["Traditional Draft MH3", "Pick-Two Draft TMT", "Unknown event"]
