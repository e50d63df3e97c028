from tests.duel.lowering.moving.cards_in_play import holding

DELVER = "Artifact: {0}: Venture into the dungeon. | As long as you've completed a dungeon, ~ has hexproof."


def test_venturing_follows_the_arrows_to_the_last_room_and_then_starts_again():
    board = holding(DELVER).play("Card").use("Card", "Lost Mine", "done").use("Card", "Goblin Lair")
    assert board.use("Card", "Dark Pool").life == (21, 19)
    assert board.use("Card").names("hand") == ["Plains"] and board.card("Card").keywords
    assert board.use("Card", "Tomb").life == (20, 18)


def test_the_initiative_goes_on_in_the_dungeon_that_you_are_in():
    board = holding(DELVER, "hand: Lead", Lead="{W} Instant: You take the initiative.").play("Card")
    assert board.use("Card", "Tomb").play("Lead", "Veils").life == (17, 17)
