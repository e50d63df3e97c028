from collections import Counter
from itertools import pairwise
from zlib import crc32

import pytest

from kg.draft.drafters import RarityDrafter, bot, bots, draft_pools, drafting
from kg.draft.guide import guide_for
from kg.draft.pod import Pod
from kg.errors import RefusedError
from kg.rng import Rng

GUIDE = guide_for("fra")


@pytest.mark.parametrize(("per_pick", "seats"), [(1, 8), (2, 4)])
def test_a_draft_loses_no_card_and_gives_each_seat_42(per_pick, seats):
    first, *_, last = drafting(Pod.new(3, per_pick), bots(GUIDE._replace(per_pick=per_pick), 3))
    assert [len(pool) for pool in last.pools] == [42] * seats
    assert Counter(sum(last.pools, ())) == Counter(sum(first.packs, ()))


def test_packs_pass_left_then_right_then_left_and_wheel_after_eight_picks():
    pods = list(drafting(Pod.new(3), bots(GUIDE, 3)))
    for start, neighbour in ((0, 1), (14, 7), (28, 1)):
        opened = Counter(pods[start].packs[0])
        assert Counter(pods[start + 1].packs[neighbour]) < opened
        assert Counter(pods[start + 8].packs[0]) < opened


def test_only_cards_of_the_pack_can_be_taken():
    pod = Pod.new(3)
    with pytest.raises(RefusedError, match="one card from the pack"):
        pod.after([["Black Lotus"]] * 8)


def test_a_bot_rebuilt_from_its_pool_drafts_on_as_it_would_have():
    pods = list(drafting(Pod.new(4), bots(GUIDE, 4)))
    for pod, after in pairwise(pods[10:31]):
        assert bot(GUIDE, 4, 2, pod.pools[2]).best(pod.packs[2]) == after.pools[2][-1]


def test_the_rarity_drafter_takes_the_rarest_card_and_then_its_own_colour():
    drafter = RarityDrafter(GUIDE, Rng(1))
    drafter.take("Last Gasp")
    assert drafter.best(["Rank Rat", "Emrakul, the Exigent Doom"]) == "Emrakul, the Exigent Doom"
    assert drafter.best(["Academic Ascent", "Rank Rat"]) == "Rank Rat"


@pytest.mark.parametrize(("seed", "digest"), [(0, 1379421632), (2, 2739749628)])
def test_the_bots_draft_a_seed_as_they_did_in_the_first_release(seed, digest):
    assert crc32(repr(draft_pools(seed, bots(guide_for("fra"), seed))).encode()) == digest
