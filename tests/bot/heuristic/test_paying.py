import pytest

from tests.bot.heuristic.turns import after_the_turn, names


@pytest.mark.parametrize(
    ("line", "buried", "life"),
    [
        ("hand: Fling; mana: RR; field: Wall, Giant[tapped] | life: 5", ["Fling", "Giant"], 0),
        ("hand: Fling; mana: RR; field: Wall[tapped], Giant[tapped] |", [], 20),
        ("field: Catapult, Wall[tapped], Giant[tapped] | life: 5", ["Giant"], 0),
    ],
)
def test_it_sacrifices_what_makes_the_damage_lethal(line, buried, life):
    own, other = after_the_turn(line).players
    assert (names(own.graveyard), other.life) == (buried, life)


def test_it_reveals_the_card_that_makes_its_spell_work():
    game = after_the_turn("hand: Quake, Bear, Giant; mana: R | field: Ogre, Giant")
    assert names(game.players[1].graveyard) == ["Giant", "Ogre"]


def test_its_x_matches_the_best_target_and_not_all_its_mana():
    game = after_the_turn("hand: Match; mana: BBBBBBBB; field: Craw Wurm[tapped] | field: Serra Angel, Bear")
    assert [names(player.graveyard) for player in game.players] == [["Match"], ["Serra Angel"]]
