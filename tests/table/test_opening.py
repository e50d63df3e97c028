import pytest

from kg.errors import RefusedError
from kg.rng import Rng, deal_seed
from kg.table.game import Game
from kg.table.opening import at_position
from kg.table.pieces import EVERYONE, Piece, Seat
from kg.table.setup import Setup, sideboarded
from tests.decklists import cards_of, counts, deck_of, sample_deck
from tests.table.tables import id_of, library, names, piece

LIST = "4 Opt; 4 Lightning Bolt; 6 Island; 6 Mountain"


def solo(deck, seed=7, **options):
    return Game(Setup((deck,), seed, **options))


def keep(game):
    view = game.view()
    game.do("keep", bottom=[piece.id for piece in view.me.hand[: view.to_bottom]])
    return game.view()


@pytest.mark.parametrize("mulligans", [0, 1, 3])
def test_a_deal_is_the_sorted_library_shuffled_and_drawn_from_its_end(pool, mulligans):
    expected = sorted(card.name for card in cards_of(pool, LIST))
    Rng(deal_seed(7, mulligans)).shuffle(expected)
    game = solo(deck_of(pool, LIST))
    for _ in range(mulligans):
        game.do("mulligan")
    assert names(game.view().me.hand) + library(game) == expected[::-1]


def test_kg_deal_gives_the_tables_deal_whatever_the_order_of_the_list(kg, pool):
    lines = LIST.split("; ")
    dealt = kg("deal", "-", "--seed", 7, "--json", stdin="\n".join(lines)).json
    game = solo(deck_of(pool, LIST))
    assert dealt == {"seed": 7, "hand": names(game.view().me.hand), "library": library(game)}
    assert kg("deal", "-", "--seed", 7, "--json", stdin="\n".join(reversed(lines))).json == dealt
    assert f"1     {dealt['library'][0]}" in kg("deal", "-", "--seed", 7, stdin="\n".join(lines)).out


def test_kg_deal_takes_a_forced_card_out_before_the_shuffle(kg):
    dealt = kg("deal", "-", "--seed", 42, "--force", "opt", "--json", stdin="1 Opt\n5 Island\n5 Swamp").json
    rest = ["Island"] * 5 + ["Swamp"] * 5
    assert dealt["hand"] + dealt["library"] == ["Opt", *(rest[i] for i in (6, 4, 9, 8, 1, 2, 5, 3, 7, 0))]


@pytest.mark.parametrize("words", [("--force", "Ponder"), ("--seed", "-1"), ("--force", "Opt") * 2])
def test_kg_deal_refuses_what_it_cannot_deal(kg, words):
    ran = kg("deal", "-", *words, stdin="1 Opt\n59 Island")
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (2, "", 1)


def test_a_forced_card_is_in_every_hand(pool):
    game = solo(deck_of(pool, "Opt; 59 Island"), forced=("Opt",))
    game.do("mulligan")
    assert names(game.view().me.hand) == ["Opt"] + ["Island"] * 6


def test_three_mulligans_are_three_presses_and_then_one_choice_of_three_cards(pool):
    game = solo(deck_of(pool, LIST))
    for _ in range(3):
        game.do("mulligan")
    hand = game.view().me.hand
    assert len(hand) == 7
    with pytest.raises(RefusedError, match="choose 3 cards"):
        game.do("keep", bottom=[hand[0].id, hand[1].id])
    assert len(keep(game).me.hand) == 4
    assert library(game)[-3:] == names(hand[:3])


def test_with_one_free_mulligan_two_leave_six(pool):
    game = solo(deck_of(pool, LIST), free_mulligans=1)
    assert [game.do("mulligan"), game.do("mulligan")] == [
        "You took a free mulligan.",
        "You took a mulligan to 6.",
    ]
    assert len(keep(game).me.hand) == 6


def test_mulligans_end_at_a_hand_of_nothing(pool):
    game = solo(deck_of(pool, LIST))
    while game.view().may_mulligan:
        game.do("mulligan")
    assert (game.cursor, keep(game).me.hand) == (7, ())


def test_the_mulligan_key_does_nothing_once_the_game_is_on(pool):
    game = Game.kept(Setup((deck_of(pool, LIST),), 7))
    with pytest.raises(RefusedError, match="kept already"):
        game.do("mulligan")


def test_nothing_is_played_before_the_keep(pool):
    with pytest.raises(RefusedError, match="Keep your hand"):
        solo(deck_of(pool, LIST)).do("draw")


@pytest.mark.parametrize(
    ("format", "options", "hand", "life", "opponents"),
    [
        ("constructed", {}, 6, 20, 1),
        ("constructed", {"on_draw": True}, 7, 20, 1),
        ("commander", {}, 8, 40, 3),
        ("commander", {"multiplayer": False, "opponents": 1, "life": 30}, 6, 30, 1),
        ("oathbreaker", {}, 8, 20, 3),
        ("brawl", {}, 7, 25, 1),
        ("brawl", {"multiplayer": False}, 7, 25, 1),
    ],
)
def test_the_format_sets_the_first_turn_after_one_mulligan(pool, format, options, hand, life, opponents):
    game = solo(deck_of(pool, LIST, format=format), **options)
    game.do("mulligan")
    view = keep(game)
    assert (len(view.me.hand), view.me.life, len(view.others), view.me.turn) == (hand, life, opponents, 1)


def test_a_simulated_game_opens_with_its_mulligans_taken(pool):
    setup = Setup((sample_deck(pool, "izzet"),), 99)
    game = Game(setup)
    game.do("mulligan")
    seven = names(game.view().me.hand)
    opened = Game.kept(setup, 1, [seven[2]])
    assert sorted([*names(opened.view().me.hand), seven[2]]) == sorted(seven)
    assert library(opened) == [*library(game), seven[2]]


def test_a_companion_listed_in_the_sideboard_too_is_one_card(pool):
    lurrus = "Lurrus of the Dream-Den"
    game = Game.kept(Setup((deck_of(pool, LIST, sideboard=f"{lurrus}; Duress", companion=lurrus),), 1))
    assert (names(game.view().me.command), names(game.view().me.sideboard)) == ([lurrus], ["Duress"])
    game.do("companion", id=id_of(game, lurrus))
    assert not piece(game, lurrus, "hand").companion


def test_sideboarding_swaps_copies_and_keeps_an_unknown_card(pool):
    deck = deck_of(pool, "2 ?Nonesuch; 4 Opt", sideboard="2 Duress")
    after = sideboarded(deck, ["Nonesuch", "Nonesuch"], ["Duress"])
    assert (counts(after.main), counts(after.sideboard)) == (
        {"Duress": 1, "Opt": 4},
        {"Duress": 1, "Nonesuch": 2},
    )
    assert after.sideboard[1][0].is_unknown
    with pytest.raises(RefusedError, match="too few copies of “Duress”"):
        sideboarded(deck, [], ["Duress"] * 3)


def test_a_position_opens_with_its_zones_life_attachments_and_known_cards(pool):
    bear, aura, opt, swamp, *islands = cards_of(pool, "Grizzly Bears; Pacifism; Opt; Swamp; 9 Island")
    deck = (*map(Piece, islands), Piece(opt), Piece(swamp, known=EVERYONE))
    mine = Seat("Me", 11, deck, battlefield=(Piece(bear, 500, counters=(("+1/+1", 2),)),), turn=5)
    theirs = Seat("Opponent", 3, hand=(Piece(opt),), battlefield=(Piece(aura, owner=1, host=500),))
    game = Game.replay(Game(at_position(deck_of(pool, LIST), [mine, theirs], 4)).export())
    me, other = game.view().sides
    assert (me.life, me.turn, other.life, other.hand, other.hand_size) == (11, 5, 3, (), 1)
    assert (me.battlefield[0].size, library(game)[0]) == (("4", "4"), "Swamp")
    game.do("move", ids=[500], to="hand")
    assert names(game.view().others[0].graveyard) == ["Pacifism"]


@pytest.mark.parametrize(
    "options",
    [{"seed": -1}, {"seed": 2**32}, {"opponents": 0}, {"life": 0}, {"free_mulligans": 8}, {"first": 1}],
)
def test_a_set_up_out_of_range_is_refused(pool, options):
    with pytest.raises(RefusedError, match="must be a whole number"):
        solo(deck_of(pool, LIST), **options)
