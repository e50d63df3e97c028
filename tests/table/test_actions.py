import pytest

from kg.codec import to_json
from kg.errors import RefusedError
from kg.table.game import Game
from kg.table.proposals.tokens import custom_token
from kg.table.setup import MAX_PIECES, Setup
from kg.table.view import stacks
from tests.decklists import deck_of
from tests.table.tables import id_of, library, names, piece, table

BIRD = to_json(custom_token("Bird", "2", "2"))
FIVE = "Opt; Ponder; Duress; Shock; Swamp"


def looked(game):
    return [piece.id for piece in game.view().looking.pieces]


def known(game):
    return [(depth, piece.card.name) for depth, piece in game.view().me.known]


def test_the_next_turn_untaps_draws_and_empties_the_pool(pool):
    game = table(pool, hand="Forest", battlefield="Island")
    game.do("play", id=id_of(game, "Forest"))
    game.do("mana", tap=[id_of(game, "Island")], add="U")
    assert game.do("next_turn") == "You began turn 4 and drew Wastes."
    me = game.view().me
    assert (me.pool, me.lands_played, piece(game, "Island").tapped) == ("", 0, False)


def test_a_held_or_stunned_permanent_stays_tapped(pool):
    game = table(pool, battlefield="Mana Vault; Grizzly Bears")
    vault, bears = (piece.id for piece in game.view().me.battlefield)
    game.do("tap", ids=[vault, bears])
    game.do("hold", ids=[vault])
    game.do("counter", ids=[bears], kind="stun")
    for tapped in ([True, True], [True, False]):
        game.do("next_turn")
        assert [piece.tapped for piece in game.view().me.battlefield] == tapped


def test_the_pool_goes_up_and_down_but_not_below_nothing(pool):
    game = table(pool)
    game.do("mana", add="GG")
    game.do("mana", spend="G")
    with pytest.raises(RefusedError, match="doesn’t hold"):
        game.do("mana", spend="GG")
    assert game.view().me.pool == "G"


def test_milling_three_of_two_cards_is_no_loss_but_the_next_draw_is(pool):
    game = table(pool, library="2 Island")
    game.do("mill", count=3)
    assert (len(game.view().me.graveyard), game.view().me.losing) == (2, "")
    assert game.do("draw") == "You drew nothing: the library is empty."
    assert game.view().me.losing == "drew from an empty library"


def test_a_card_goes_third_from_the_top_with_nothing_else_shown(pool):
    game = table(pool, battlefield="Grizzly Bears", library=FIVE)
    line = game.do("move", ids=[id_of(game, "Grizzly Bears")], to="top", position=3)
    assert line == "You put Grizzly Bears from the battlefield 3rd from the top of your library."
    assert (library(game)[2], known(game)) == ("Grizzly Bears", [(2, "Grizzly Bears")])
    game.do("draw")
    assert known(game) == [(1, "Grizzly Bears")]


def test_scried_cards_stay_known_until_a_shuffle(pool):
    game = table(pool, library=FIVE)
    a, b, c, d, e = library(game)
    game.do("look", how="scry", count=3)
    first, second, third = looked(game)
    game.do("arrange", top=[third, first], bottom=[second])
    assert (library(game), game.view().looking) == ([c, a, d, e, b], None)
    assert known(game) == [(0, c), (1, a), (4, b)]
    game.do("shuffle")
    assert known(game) == []


def test_surveil_leaves_what_is_not_put_into_the_graveyard(pool):
    game = table(pool, library=FIVE)
    before = library(game)
    game.do("look", how="surveil", count=2)
    game.do("arrange", graveyard=looked(game)[:1])
    assert names(game.view().me.graveyard) + library(game) == before


def test_cards_on_the_bottom_in_a_random_order_are_known_but_their_order_is_not(pool):
    game = table(pool, library=f"{FIVE}; Island; Forest; Plains")
    before = library(game)
    game.do("look", count=6)
    game.do("arrange", bottom=looked(game), random=True)
    assert [name for _, name in known(game)] == before[:6] != library(game)[2:]
    assert sorted(library(game)[2:]) == sorted(before[:6])


def test_a_search_shows_the_library_by_name_and_a_tutor_shuffles_before_it_puts_on_top(pool):
    game = table(pool, library=FIVE)
    game.do("look", how="search")
    assert names(game.view().looking.pieces) == sorted(FIVE.split("; "))
    assert looked(game) == sorted(looked(game))
    game.do("arrange", top=[looked(game)[1]], shuffle=True)
    assert (library(game)[0], known(game)) == ("Opt", [(0, "Opt")])


def test_a_card_exiled_face_down_unseen_still_counts_among_the_unseen(pool):
    game = table(pool, library=FIVE)
    top, unseen = library(game)[0], game.view().unseen
    assert top not in game.do("move_top", to="exile", face_down=True)
    (exiled,) = game.view().me.exile
    assert (exiled.is_hidden, game.view().unseen) == (True, unseen)
    game.do("peek", id=exiled.id)
    assert (names(game.view().me.exile), len(game.view().unseen)) == ([top], 4)


def test_plus_and_minus_counters_cancel_in_pairs(pool):
    game = table(pool, battlefield="Grizzly Bears")
    game.do("counter", ids=[id_of(game, "Grizzly Bears")], by=3)
    game.do("counter", ids=[id_of(game, "Grizzly Bears")], kind="−1/−1", by=1)
    bears = piece(game, "Grizzly Bears")
    assert (bears.counters, bears.size) == ((("+1/+1", 2),), ("4", "4"))


def test_a_suspended_card_has_counters_in_exile(pool):
    game = table(pool, exile="Rift Bolt")
    game.do("counter", ids=[id_of(game, "Rift Bolt")], kind="time")
    assert piece(game, "Rift Bolt").counters == (("time", 1),)


def test_a_planeswalker_enters_with_its_loyalty(oracle):
    game = table(oracle, hand="Jace Beleren")
    game.do("play", id=id_of(game, "Jace Beleren"))
    assert piece(game, "Jace Beleren").counters == (("loyalty", 3),)


def test_a_permanent_that_leaves_takes_nothing_with_it(oracle):
    game = table(oracle, battlefield="Delver of Secrets; Rancor; Bonesplitter")
    delver, rancor, axe = (piece.id for piece in game.view().me.battlefield)
    game.do("transform", id=delver)
    game.do("counter", ids=[delver])
    game.do("tap", ids=[delver])
    game.do("attach", id=rancor, host=delver)
    game.do("attach", id=axe, host=delver)
    assert piece(game, "Delver of Secrets").size == ("4", "3")
    assert game.do("move", ids=[delver], to="hand").endswith("; Rancor went to the graveyard.")
    (card,) = game.view().me.hand
    assert (card.face, card.counters, card.tapped) == (0, (), False)
    assert (piece(game, "Bonesplitter", "battlefield").host, piece(game, "Rancor", "graveyard").host) == (
        0,
        0,
    )


def test_attachments_cannot_form_a_loop(pool):
    game = table(pool, battlefield="Rancor; Bonesplitter")
    rancor, axe = (piece.id for piece in game.view().me.battlefield)
    game.do("attach", id=rancor, host=axe)
    with pytest.raises(RefusedError, match="attached to itself"):
        game.do("attach", id=axe, host=rancor)


def test_a_copy_has_no_counters_and_is_gone_when_it_leaves(pool):
    game = table(pool, battlefield="Grizzly Bears")
    game.do("counter", ids=[id_of(game, "Grizzly Bears")])
    game.do("copy", id=id_of(game, "Grizzly Bears"))
    copy = game.view().me.battlefield[1]
    assert (copy.token, copy.size) == (True, ("2", "2"))
    game.do("move", ids=[copy.id], to="graveyard")
    assert (len(game.view().me.battlefield), game.view().me.graveyard) == (1, ())


def test_like_lands_and_tokens_stack_but_face_down_cards_never_do(pool):
    game = table(pool, battlefield="3 Forest; 2 Zoetic Cavern; 2 Grizzly Bears")
    ids = [piece.id for piece in game.view().me.battlefield]
    game.do("tap", ids=ids[:1])
    game.do("turn_down", ids=ids[3:5])
    game.do("token", card=BIRD, count=200)
    assert [len(stack) for stack in stacks(game.view().me.battlefield)] == [1, 2, 1, 1, 1, 1, 200]


def test_cards_come_from_the_sideboard_or_from_anywhere_by_name(pool):
    game = Game.kept(Setup((deck_of(pool, "20 Island", sideboard="Duress"),), 1))
    game.do("move", ids=[id_of(game, "Duress")], to="hand")
    game.do("add", card=to_json(pool.find("Black Lotus")))
    assert names(game.view().me.hand)[-2:] == ["Duress", "Black Lotus"]


def test_each_partner_has_its_own_tax(pool):
    game = table(pool, commander="Thrasios, Triton Hero; Tymna the Weaver")
    for _ in range(2):
        game.do("play", id=id_of(game, "Thrasios, Triton Hero"))
        game.do("move", ids=[id_of(game, "Thrasios, Triton Hero")], to="command")
    assert [commander.tax for commander in game.view().me.commanders] == [4, 0]
    assert game.view().me.spells_cast == 2
    assert game.do("tax", commander=0, by=-1) == "You set the tax on Thrasios, Triton Hero to 2."


def test_poison_and_commander_damage_are_lethal_at_ten_and_twenty_one(pool):
    game = table(pool, commander="Isamaru, Hound of Konda", opponents=3)
    game.do("commander_damage", name="Isamaru, Hound of Konda", by=20, of=1)
    game.do("player_counter", kind="poison", by=9, of=2)
    assert [(side.life, side.losing) for side in game.view().others] == [(20, ""), (40, ""), (40, "")]
    game.do("commander_damage", name="Isamaru, Hound of Konda", by=1, of=1)
    game.do("player_counter", kind="poison", of=2)
    game.do("life", by=-40, of=3)
    reasons = ["21 damage from one commander", "10 poison counters", "no life left"]
    assert [side.losing for side in game.view().others] == reasons


def test_dice_show_every_side_and_never_change_a_shuffle(pool):
    game, plain = table(pool, library=FIVE), table(pool, library=FIVE)
    rolls = game.do("roll", sides=4, count=100).partition(": ")[2].partition(" (")[0]
    assert set(rolls.replace(" and", ",").split(", ")) == {"1", "2", "3", "4"}
    assert all(side in game.do("coin", count=20) for side in ("heads", "tails"))
    game.do("shuffle")
    plain.do("shuffle")
    assert library(game) == library(plain)


def test_undo_never_rolls_again(pool):
    game = table(pool, hand=FIVE)
    line = game.do("discard_random", count=2)
    game.undo()
    assert game.do("discard_random", count=2) == line
    assert len(game.view().me.graveyard) == 2


def test_a_second_tap_on_a_card_that_has_moved_is_refused(pool):
    game = table(pool, hand="2 Opt")
    opt = id_of(game, "Opt")
    game.do("play", id=opt)
    with pytest.raises(RefusedError, match="no longer there"):
        game.do("play", id=opt)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ([], "no action"),
        ({"do": "cheat"}, "no action “cheat”"),
        ({"do": "draw", "count": 0}, "“count” must be a whole number"),
        ({"do": "draw", "count": True}, "“count” must be a whole number"),
        ({"do": "draw", "cards": 2}, "takes no “cards”"),
        ({"do": "life"}, "needs “by”"),
        ({"do": "life", "by": 1, "of": 5}, "no such player"),
        ({"do": "mana", "add": "Q"}, "letters WUBRGC"),
        ({"do": "tap", "ids": [0]}, "no longer there"),
        ({"do": "move_top", "to": "sky"}, "must be one of"),
        ({"do": "move_top", "to": "hand", "face_down": True}, "face down only"),
        ({"do": "token", "card": {"name": "X", "faces": [{"name": 3}]}}, "card is damaged"),
        ({"do": "token", "card": BIRD, "count": MAX_PIECES}, "at most 5,000"),
        ({"do": "fetch", "found": [{"name": "Opt"}], "pay": {"life": 1}}, "has no “Opt”"),
        ({"do": "arrange"}, "aren’t looking"),
        ({"do": "pass_device"}, "nobody"),
    ],
)
def test_a_bad_action_names_its_fault_and_changes_nothing(pool, action, cause):
    game = table(pool)
    before = game.state
    with pytest.raises(RefusedError, match=cause):
        game.apply(action)
    assert (game.state, game.log()) == (before, [])
